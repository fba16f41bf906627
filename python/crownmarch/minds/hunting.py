"""Fights that a hero goes looking for with no flag: monsters in sight and weak lairs."""

from typing import ClassVar

from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import vicinity
from crownmarch.field import forecast, ground, sight
from crownmarch.field.orders import Attack, Order
from crownmarch.kingdom import expeditions
from crownmarch.minds import danger, errand, roaming
from crownmarch.minds.errand import Option, Task
from crownmarch.state.units import WILD, Build
from crownmarch.state.world import Address, World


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


URGES = {"hunt": offer_hunt}
