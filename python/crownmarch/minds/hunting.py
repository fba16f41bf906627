"""Fights that a hero goes looking for with no flag: monsters in sight and weak lairs. Robbery too."""

from typing import ClassVar

from crownmarch.content.effects import Moment
from crownmarch.content.terms import Flow
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger, vicinity
from crownmarch.field import forecast, ground, sight
from crownmarch.field.orders import Attack, Go, Order, at_most
from crownmarch.kingdom import expeditions
from crownmarch.minds import danger, errand, roaming, skills
from crownmarch.minds.errand import Option, Task, Visit
from crownmarch.state.facts import Cue
from crownmarch.state.units import WILD, Build
from crownmarch.state.world import Address, World

ROBBERY_TICKS = 15
SNEAKING_TILES = 22
"""A thief goes unseen from this near a lair, and slips as far away again."""


class Hunt(Task):
    combative: ClassVar[bool] = True
    idle: ClassVar[bool] = True

    quarry: int
    until: int

    def resume(self, world: World, me: int) -> Order | None:
        busy = world.units.engaged.item(me & ROW_MASK)
        if not world.units.exists(self.quarry) or (world.tick >= self.until and not busy):
            return None
        return Attack(self.quarry) if roaming.is_welcome(world, me, world.units.spot(self.quarry)) else None

    def describe(self, world: World, me: int) -> Text:
        return say("Hunting: {enemy}", enemy=errand.name_or_ruin(world, self.quarry))


class Prowl(roaming.Outing):
    @staticmethod
    def next_spot(world: World, me: int) -> Spot | None:
        """In the country round the town, where monsters come from."""
        home = world.units.spot(world.home_of(me) or me)
        return roaming.somewhere_near(world, me, home, min(22 + 2 * world.level_of(me), 40))

    def describe(self, world: World, me: int) -> Text:
        return say("Looking for a fight")


def known_lairs(world: World, me: int) -> list[Address]:
    """Those within its range that it may go near, nearest first."""
    units, here, faction = world.units, world.units.spot(me), world.faction_of(me)
    close = vicinity.within(world, WILD, "lair", here, world.rules.habits.lair_tiles)
    known = [lair for lair in close if units.known.item(lair.id & ROW_MASK) >> faction & 1]
    return sorted(
        (lair for lair in known if roaming.is_welcome(world, me, lair.spot)),
        key=lambda lair: here.distance(lair.spot),
    )


def _monster_worth_hunting(world: World, me: int) -> int | None:
    """The nearest in sight, if it likes its chances."""
    units, here, faction, habits = world.units, world.units.spot(me), world.faction_of(me), world.rules.habits
    for row in sight.near(world, here, habits.hunting_tiles, sight.hostile(faction, (Build.FIGHTER,)), 4):
        spot, monster = units.spot(row), units.id.item(row)
        if sight.in_sight(world, faction, spot) and roaming.is_safe_walk(world, me, spot):
            risk = danger.risk_against(world, me, expeditions.defenders(world, faction, monster), spot)
            return monster if 100 * risk < danger.stake(world, me) * habits.quarry_percent else None
    return None


def offer_hunt(world: World, me: int) -> Option | None:
    here, glory, habits = world.units.spot(me), world.heroes[me].glory, world.rules.habits
    until = world.tick + habits.hunt_ticks
    if monster := _monster_worth_hunting(world, me):
        why = say("It likes its chances, and there is loot in it.")
        return Option(Hunt(monster, until), why, 60 + glory // 2, here.distance(world.units.spot(monster)))
    for lair in known_lairs(world, me)[:2]:
        risk = forecast.risk(
            world, [me & ROW_MASK], expeditions.defenders(world, world.faction_of(me), lair.id)
        )
        if 100 * risk < danger.stake(world, me) * habits.easy_lair_percent and ground.can_reach(
            world, me, lair.door
        ):
            walk = here.distance(lair.spot) // 2
            return Option(Hunt(lair.id, until), say("That lair looks weak."), 40 + glory // 2, walk)
    spot = Prowl.next_spot(world, me)
    return spot and Option(Prowl(spot), say("It has been too quiet."), 45)


class RobLair(Visit):
    """Slip past the guards, unseen, and dip into the hoard."""

    getaway: Spot | None = None

    def resume(self, world: World, me: int) -> Order | None:
        if self.getaway:
            return None if errand.is_at(world, me, self.getaway, 3) else Go(self.getaway, 3)
        if self.building in world.buildings and world.units.spot(me).near(
            world.units.spot(self.building), SNEAKING_TILES
        ):
            skills.use_skills(world, me, {Moment.ROBBING})
        order = super().resume(world, me)
        return at_most(order, 5) if isinstance(order, Go) and not self.getaway else order

    def arrive(self, world: World, me: int) -> int:
        return ROBBERY_TICKS

    def finish(self, world: World, me: int) -> Order:
        hoard = world.buildings[self.building].till
        assert hoard
        gold = min(hoard.gold, world.rules.heroes.robbery_gold)
        ledger.transfer(world, hoard, world.heroes[me].purse, gold, Flow.PLUNDER)
        world.cue(Cue.LOOT, me, gold)
        here, home = world.units.spot(me), world.units.spot(world.home_of(me) or world.crown_of(me).castle)
        self.getaway = world.land.clamp(here.toward(home, min(SNEAKING_TILES, here.distance(home))))
        return Go(self.getaway, 3)

    def describe(self, world: World, me: int) -> Text:
        if self.getaway:
            return say("Slipping away with the gold")
        return say("Robbing the hoard of the {lair}", lair=errand.name_or_ruin(world, self.building))


def offer_robbery(world: World, me: int) -> Option | None:
    if not skills.ready_for(world, me, {Moment.ROBBING}):
        return None
    for lair in known_lairs(world, me):
        if lair.record.till and lair.record.till.gold and ground.can_reach(world, me, lair.door):
            return Option(
                RobLair(building=lair.id),
                say("They will hardly miss it."),
                walk=world.units.spot(me).distance(lair.spot) // 2,
            )
    return None


URGES = {"hunt": offer_hunt, "rob": offer_robbery}
