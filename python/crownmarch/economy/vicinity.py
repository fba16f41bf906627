"""The buildings near a spot, without looking at every building in the realm."""

from collections.abc import Callable

from crownmarch.core.geometry import Spot
from crownmarch.economy import directory
from crownmarch.state.world import Address, World

CELL = 16
CELL_RADIUS = 12
"""No tile of a cell is farther than this from its middle."""
SHORTLIST = 4


def _from_the_cell(world: World, faction: int, what: str, spot: Spot) -> list[tuple[int, Address]]:
    """What `directory.having` lists, by distance from the middle of the spot's cell."""
    key = faction, what, spot.x // CELL, spot.y // CELL, spot.plane
    found = world.derived.vicinities.get(key)
    if found is None:
        middle = Spot(key[2] * CELL + CELL // 2, key[3] * CELL + CELL // 2)
        here = (each for each in directory.having(world, faction, what) if each.spot.plane == spot.plane)
        found = sorted(((middle.distance(each.spot), each) for each in here), key=lambda pair: pair[0])
        world.derived.vicinities[key] = found
    return found


def within(world: World, faction: int, what: str, spot: Spot, radius: int) -> list[Address]:
    found = []
    for distance, each in _from_the_cell(world, faction, what, spot):
        if distance > radius + CELL_RADIUS:
            break
        if each.spot.near(spot, radius):
            found.append(each)
    return found


def shortlist(
    world: World, faction: int, what: str, spot: Spot, wanted: Callable[[Address], object] = bool
) -> list[Address]:
    """The nearest few that are wanted. The nearest of all, as the crow flies, is always among them."""
    found: list[Address] = []
    limit = 0
    for distance, each in _from_the_cell(world, faction, what, spot):
        if len(found) >= SHORTLIST and distance > limit:
            break
        if wanted(each):
            limit = limit or distance + 2 * CELL_RADIUS
            found.append(each)
    return found
