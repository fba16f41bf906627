"""What a crown's people see for the first time, and what they see being attacked."""

from crownmarch.content.terms import Role, Topic
from crownmarch.core.arrays import Ints, where_true
from crownmarch.core.text import say
from crownmarch.field import sight
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.units import WILD, Build
from crownmarch.state.world import World


def announce(world: World, faction: int, rows: Ints) -> None:
    for thing in world.units.id[rows].tolist():
        if thing in world.buildings and world.building_kind(thing).lair:
            text = say("A lair has been sighted: {lair}.", lair=world.name_of(thing))
            world.tell(faction, Topic.THREATS, Weight.NOTABLE, text, world.units.spot(thing), Cue.DISCOVERY)


def look_about(world: World) -> None:
    for faction in world.crowns:
        if faction != WILD:
            announce(world, faction, sight.notice(world, faction))


def raise_alarms(world: World) -> None:
    """A new attack on a building or a carrier is noted, and the building goes on the crew's list."""
    units = world.units
    attacked = (units.assault_at == world.tick) & (units.faction != WILD) & (units.figures > 0)
    rows = where_true(attacked & (units.build != Build.FIGHTER.value) & (units.build != Build.FLYER.value))
    for thing in units.id[rows].tolist():
        world.cue(Cue.ALARM, thing)
        if thing in world.buildings:
            world.buildings[thing].attacks += 1
        elif world.unit_kind(thing).role is Role.CARAVAN:
            text = say("A caravan is under attack.")
            world.tell(world.faction_of(thing), Topic.GOLD, Weight.NOTABLE, text, units.spot(thing))
    for building in units.id[where_true((units.hurt_at == world.tick) & (units.size > 0))].tolist():
        crown = world.crown_of(building)
        in_town = world.building_kind(building).pull  # The crew does not march out to a siege.
        if crown.faction != WILD and in_town and building not in crown.works:
            crown.works.append(building)
