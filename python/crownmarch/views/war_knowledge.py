"""What a ruler that is a program may know of war: its own army and stores, and whatever it has seen."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from crownmarch.content.kinds import BuildingKind, UnitKind
from crownmarch.content.terms import Way
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import directory, ledger
from crownmarch.field import ground
from crownmarch.state.units import WILD
from crownmarch.views.knowledge import Knowledge
from crownmarch.war import hosts, recruiting, stores, upkeep, wagons


class Fighter(NamedTuple):
    id: int
    kind: UnitKind
    spot: Spot
    life_percent: int
    crowned: bool
    """It serves a crown."""

    @property
    def worth(self) -> int:
        """A rough measure of what it can still do in a fight."""
        return self.kind.experience * self.life_percent // 100


class Site(NamedTuple):
    id: int
    kind: BuildingKind
    spot: Spot
    crowned: bool


class Banner(NamedTuple):
    id: int
    spot: Spot
    size: int


class WarKnowledge(Knowledge):
    def _fighter(self, unit: int) -> Fighter:
        world = self._world
        spot, life = world.units.spot(unit), world.units.life_percent(unit)
        return Fighter(unit, world.unit_kind(unit), spot, life, world.faction_of(unit) != WILD)

    @cached_property
    def troops(self) -> list[Fighter]:
        """Its companies and summons."""
        rows = recruiting.troops_of(self._world, self._crown.faction)
        return list(map(self._fighter, self._world.units.id[rows].tolist()))

    @cached_property
    def champions(self) -> list[Fighter]:
        return list(map(self._fighter, recruiting.champions_of(self._world, self._crown.faction)))

    @cached_property
    def foes(self) -> list[Fighter]:
        """Every unit in sight that is not its own."""
        return [self._fighter(each.id) for each in self.monsters]

    @cached_property
    def sites(self) -> list[Site]:
        """Every building that it has seen and that is not its own, but for portals that are open."""
        return [
            Site(thing, self.content.buildings[seen.kind], seen.spot, seen.faction != WILD)
            for thing, seen in self._foreign_buildings.items()
            if not seen.open
        ]

    @cached_property
    def open_portals(self) -> list[Spot]:
        kinds = self.content.buildings
        return [
            each.spot.door(kinds[each.kind].size) for each in self._foreign_buildings.values() if each.open
        ]

    @cached_property
    def keep(self) -> Site | None:
        """Another crown's keep, if a goal wants it taken."""
        return next((each for each in self.sites if each.kind.seat and each.id in self.wanted_dead), None)

    @cached_property
    def banners(self) -> list[Banner]:
        """The oldest first."""
        world = self._world
        return [
            Banner(flag, world.bounties[flag].spot, world.hosts[flag].size if flag in world.hosts else 0)
            for flag in hosts.banners_of(world, self._crown.faction)
        ]

    @property
    def banner(self) -> Banner | None:
        """That of its main host."""
        return next((each for each in self.banners if not each.size), None)

    @cached_property
    def host(self) -> list[Fighter]:
        """Its troops, but for those of its other Banners."""
        others = [each.id for each in self.banners if each != self.banner]
        return [each for each in self.troops if self._world.units.host.item(each.id & ROW_MASK) not in others]

    @property
    def stable(self) -> Spot | None:
        """The door from which its wagons set out, if it can order any."""
        stables, yards = (
            directory.having(self._world, self._crown.faction, has) for has in ("convoys", "wagons")
        )
        return stables[0].door if stables and yards else None

    @cached_property
    def in_training(self) -> dict[int, list[str]]:
        return {
            each.id: self._world.buildings[each.id].training for each in self.buildings if each.kind.trains
        }

    @property
    def troops_lost(self) -> int:
        return self._crown.tally.get("troops lost", 0)

    @property
    def mouths(self) -> int:
        return sum(each.kind.figures for each in self.troops)

    def shots_percent(self, troops: list[Fighter]) -> int:
        """Of the ammunition that they can carry."""
        units, rows = self._world.units, [each.id & ROW_MASK for each in troops]
        most = int(units.max_ammo[rows].sum())
        return 100 * int(units.ammo[rows].sum()) // most if most else 100

    def stamina_percent(self, troop: Fighter) -> int:
        stamina: int = self._world.units.stamina.item(troop.id & ROW_MASK)
        return 100 * stamina // troop.kind.stamina

    @cached_property
    def due(self) -> Counter[str]:
        """The gold, food and mana of the next upkeep."""
        return upkeep.due(self._world, self._crown)

    @cached_property
    def stock(self) -> Counter[str]:
        return upkeep.in_hand(self._crown)

    @cached_property
    def hourly(self) -> Counter[str]:
        """What comes in between one upkeep and the next. Gold is the average of the tax so far."""
        war = self.content.war
        food, mana = stores.yields(self._world, self._crown)
        harvests = war.ticks_an_hour // war.armies.harvest_ticks
        tax = ledger.tax_delivered(self._crown) * war.ticks_an_hour // max(self.tick, war.ticks_an_hour)
        return Counter(gold=tax, food=food * harvests, mana=mana * harvests)

    @cached_property
    def wagons(self) -> dict[int, int]:
        """The food in each."""
        ours = wagons.of_crown(self._world, self._crown.faction)
        return {wagon: self._world.wagons[wagon].larder.food.gold for wagon in ours}

    @property
    def warstone(self) -> Spot | None:
        siege = self._crown.army.siege
        return self._world.units.spot(siege.warstone) if siege else None

    @property
    def camp(self) -> Spot | None:
        siege = self._crown.army.siege
        return self._world.units.spot(siege.camp) if siege and siege.camp else None

    @property
    def camp_food(self) -> int:
        siege = self._crown.army.siege
        return siege.larder.food.gold if siege and siege.larder else 0

    def is_overseas(self, site: Site) -> bool:
        """Nobody can walk there, as the preview of any flag would say."""
        world, door = self._world, self._world.units.door(self.castle)
        graph = ground.routes_for(world, door.plane, Way.WALKING, self._crown.faction).graph
        around = site.spot.around(site.kind.size)
        return site.spot.plane == door.plane and not graph.reaches(door.x, door.y, *around)
