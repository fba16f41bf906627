"""Fights that a hero goes looking for with no flag: monsters in sight, weak lairs, the town's defence."""

from typing import ClassVar

from crownmarch.content.effects import Moment
from crownmarch.content.terms import Flow
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger, vicinity
from crownmarch.field import forecast, ground, sight
from crownmarch.field.orders import Attack, Go, Order
from crownmarch.kingdom import expeditions
from crownmarch.minds import danger, errand, roaming, skills
from crownmarch.minds.errand import Option, Task, Travel, Visit
from crownmarch.state.facts import Cue
from crownmarch.state.units import WILD, Build
from crownmarch.state.world import Address, World

HUNTING_TILES = 40
LAIR_TILES = 70
EASY_LAIR_PERCENT = 25
"""Unpaid, a hero takes on a lair only for this share of what it would otherwise risk."""
HUNT_TICKS = 400
SECOND_THOUGHTS_TICKS = 75
"""Having found no quarry to its liking, it does not weigh them again for this long."""
ROBBERY_TICKS = 15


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


class Prowl(Travel):
    idle: ClassVar[bool] = True

    def describe(self, world: World, me: int) -> Text:
        return say("Looking for a fight")


def known_lairs(world: World, me: int) -> list[Address]:
    """Those within its range that it may go near, nearest first."""
    units, here, faction = world.units, world.units.spot(me), world.faction_of(me)
    close = vicinity.within(world, WILD, "lair", here, LAIR_TILES)
    known = [lair for lair in close if units.known.item(lair.id & ROW_MASK) >> faction & 1]
    return sorted(
        (lair for lair in known if roaming.is_welcome(world, me, lair.spot)),
        key=lambda lair: here.distance(lair.spot),
    )


def _monster_worth_hunting(world: World, me: int) -> int | None:
    units, here, faction = world.units, world.units.spot(me), world.faction_of(me)
    for row in sight.near(world, here, HUNTING_TILES, sight.hostile(faction, (Build.FIGHTER,)), 4):
        spot, monster = units.spot(row), units.id.item(row)
        if sight.in_sight(world, faction, spot) and roaming.is_safe_walk(world, me, spot):
            enemies = expeditions.defenders(world, faction, monster)
            return (
                monster
                if danger.risk_against(world, me, enemies, spot) < danger.stake(world, me) * 2 // 3
                else None
            )
    return None


def offer_hunt(world: World, me: int) -> Option | None:
    here, glory, until = world.units.spot(me), world.heroes[me].glory, world.tick + HUNT_TICKS
    ready_at = world.minds[me].ready_at
    if ready_at.get("hunt", 0) > world.tick:
        return _offer_prowl(world, me)
    if monster := _monster_worth_hunting(world, me):
        why = say("It likes its chances, and there is loot in it.")
        return Option(Hunt(monster, until), why, 60 + glory // 2, here.distance(world.units.spot(monster)))
    for lair in known_lairs(world, me)[:2]:
        enemies = expeditions.defenders(world, world.faction_of(me), lair.id)
        easy = (
            100 * forecast.risk(world, [me & ROW_MASK], enemies) < danger.stake(world, me) * EASY_LAIR_PERCENT
        )
        if easy and ground.can_reach(world, me, lair.door):
            return Option(
                Hunt(lair.id, until),
                say("That lair looks weak."),
                40 + glory // 2,
                here.distance(lair.spot) // 2,
            )
    ready_at["hunt"] = world.tick + SECOND_THOUGHTS_TICKS
    return _offer_prowl(world, me)


def _offer_prowl(world: World, me: int) -> Option | None:
    """Range the country outside the town, where monsters come from."""
    home, dice = world.units.spot(world.home_of(me) or me), world.dice("prowl", me)
    reach = 22 + 2 * world.level_of(me)
    spot = world.land.clamp(
        home._replace(x=home.x + dice.between(-reach, reach), y=home.y + dice.between(-reach, reach))
    )
    return (
        Option(Prowl(spot, 3), say("It has been too quiet."), 45)
        if roaming.is_safe_walk(world, me, spot)
        else None
    )


class Defend(Task):
    combative: ClassVar[bool] = True

    ward: int

    def resume(self, world: World, me: int) -> Order | None:
        units, row = world.units, self.ward & ROW_MASK
        if (
            not units.exists(self.ward)
            or world.tick - units.hurt_at.item(row) > world.rules.combat.assault_gap_ticks
        ):
            return None
        if units.exists(attacker := units.hurt_by.item(row)):
            return Attack(attacker, 10)
        spot = units.spot(self.ward)
        return None if errand.is_at(world, me, spot, 5) else Go(spot, 5, fighting=True, ticks=10)

    def describe(self, world: World, me: int) -> Text:
        return say("Going to the defence of the {ward}", ward=errand.name_or_ruin(world, self.ward))


def offer_defence(world: World, me: int) -> Option | None:
    units, here, faction = world.units, world.units.spot(me), world.faction_of(me)
    lately = world.tick - world.rules.combat.assault_gap_ticks // 2
    mask = sight.own(faction, (Build.BUILDING, Build.CARRIER))
    for row in sight.near(world, here, world.rules.heroes.help_tiles, mask, 30):
        if units.hurt_at.item(row) > lately and units.exists(attacker := units.hurt_by.item(row)):
            spot = units.spot(attacker)
            risk = danger.risk_against(world, me, expeditions.defenders(world, faction, attacker), spot)
            if risk < danger.stake(world, me, for_its_own=True) and ground.can_reach(world, me, spot, 1):
                return Option(
                    Defend(units.id.item(row)), say("The town is under attack."), walk=here.distance(spot)
                )
    return None


class RobLair(Visit):
    """Slip past the guards, unseen, and dip into the hoard."""

    def resume(self, world: World, me: int) -> Order | None:
        if self.building in world.buildings and world.units.spot(me).near(
            world.units.spot(self.building), 22
        ):
            skills.use_skills(world, me, {Moment.ROBBING})
        order = super().resume(world, me)
        return order._replace(ticks=5) if isinstance(order, Go) else order

    def arrive(self, world: World, me: int) -> int:
        return ROBBERY_TICKS

    def finish(self, world: World, me: int) -> None:
        hoard = world.buildings[self.building].till
        assert hoard
        gold = min(hoard.gold, world.rules.heroes.robbery_gold)
        ledger.transfer(world, hoard, world.heroes[me].purse, gold, Flow.PLUNDER)
        world.cue(Cue.LOOT, me, gold)

    def describe(self, world: World, me: int) -> Text:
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
