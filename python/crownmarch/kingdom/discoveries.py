"""What a crown's people see for the first time, and what they see being attacked."""

from crownmarch.content.terms import Role, Topic
from crownmarch.core.arrays import ZERO, Ints, where_true
from crownmarch.core.geometry import Spot
from crownmarch.core.text import say
from crownmarch.field import sight
from crownmarch.kingdom import memory
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.records import Crown, Seen
from crownmarch.state.units import WILD
from crownmarch.state.world import World


def _announce(world: World, faction: int, rows: Ints) -> None:
    for thing in world.units.id[rows].tolist():
        if thing in world.buildings and world.building_kind(thing).lair:
            text = say("A lair has been sighted: {lair}.", lair=world.name_of(thing))
            world.tell(faction, Topic.THREATS, Weight.NOTABLE, text, world.units.spot(thing), Cue.DISCOVERY)


def _report_ruins(world: World, crown: Crown, ruins: list[Seen]) -> None:
    for ruin in ruins:
        if (kind := world.content.buildings[ruin.kind]).lair:
            crown.count("lairs razed")
            text = say("The {lair} is razed.", lair=kind.label)
            world.tell(crown.faction, Topic.THREATS, Weight.NOTABLE, text, ruin.spot)


def look_about(world: World) -> None:
    for crown in memory.rulers_of(world):
        _announce(world, crown.faction, sight.notice(world, crown.faction))
        _report_ruins(world, crown, memory.learn(world, crown))


def uncover(world: World, faction: int, spot: Spot, radius: int) -> None:
    """Show a crown a disc of the map as it is now."""
    crown = world.crowns[faction]
    _announce(world, faction, sight.reveal(world, faction, spot, radius))
    _report_ruins(world, crown, memory.learn(world, crown, spot, radius))


def witness_fall(world: World, building: int) -> None:
    """Those who watch it go know at once. The others remember it until they see its ground again."""
    last = memory.glimpse(world, building)
    for crown in memory.rulers_of(world):
        if sight.in_sight(world, crown.faction, last.spot):
            memory.forget(world, crown.faction, building)
            _report_ruins(world, crown, [last])
        elif seen := memory.recall(world, crown.faction, building):
            crown.memory.buildings[building] = seen


def raise_alarms(world: World) -> None:
    """A new attack on a building or a carrier is noted, and the building goes on the crew's list."""
    units = world.units
    hurt = where_true(units.hurt_at == world.tick)
    if not len(hurt) or not len(hurt := hurt[~sight.IS_ARMED[units.build[hurt]]]):
        return
    rows = hurt[
        (units.assault_at[hurt] == world.tick) & (units.faction[hurt] != WILD) & (units.figures[hurt] > ZERO)
    ]
    for thing in units.id[rows].tolist():
        world.cue(Cue.ALARM, thing)
        if thing in world.buildings:
            world.buildings[thing].attacks += 1
            kind = world.building_kind(thing)
            text = say("The {building} is under attack.", building=kind.label)
            weight = Weight.GRAVE if kind.seat or not kind.pull else Weight.NOTABLE
            world.tell(world.faction_of(thing), Topic.THREATS, weight, text, units.spot(thing))
        elif world.unit_kind(thing).role is Role.CARAVAN:
            text = say("A caravan is under attack.")
            world.tell(world.faction_of(thing), Topic.GOLD, Weight.NOTABLE, text, units.spot(thing))
        elif thing in world.wagons:
            text = say("A supply wagon is under attack.")
            world.tell(world.faction_of(thing), Topic.THREATS, Weight.NOTABLE, text, units.spot(thing))
    for building in units.id[hurt[units.size[hurt] > ZERO]].tolist():
        crown = world.crown_of(building)
        in_town = world.building_kind(building).pull  # The crew does not march out to a siege.
        if crown.faction != WILD and in_town and building not in crown.works:
            crown.works.append(building)
