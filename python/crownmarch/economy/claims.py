"""A building's note that someone is on the way: for a bed, to shop, or to empty its till."""

from operator import countOf

from crownmarch.state.records import Building, Purpose
from crownmarch.state.world import World


def hold(world: World, unit: int, building: int, purpose: Purpose) -> None:
    release(world, unit)
    world.minds[unit].claim = building
    world.buildings[building].expected[unit] = purpose


def release(world: World, unit: int) -> None:
    """Run whenever an errand ends, however it ends."""
    mind = world.minds[unit]
    if mind.claim:
        del world.buildings[mind.claim].expected[unit]
        mind.claim = 0


def count(building: Building, purpose: Purpose) -> int:
    return countOf(building.expected.values(), purpose)


def holders(building: Building, purpose: Purpose) -> list[int]:
    return [unit for unit, wanted in building.expected.items() if wanted is purpose]
