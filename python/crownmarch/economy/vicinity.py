"""The buildings near a spot, without looking at every building in the realm."""

from collections.abc import Callable, Iterator

import numpy as np

from crownmarch.core.geometry import Spot, whole_tiles
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import directory
from crownmarch.state.world import Address, World

CELL = 24
CELL_RADIUS = 17
"""No tile of a cell is farther than this from its middle."""
SHORTLIST = 4


def _from_the_cell(world: World, faction: int, what: str, spot: Spot) -> Iterator[tuple[int, Address]]:
    """What `directory.having` lists, by distance from the middle of the spot's cell."""
    key = faction, what, spot.x // CELL, spot.y // CELL, spot.plane
    found = world.derived.vicinities.get(key)
    if found is None:
        everywhere, units = directory.having(world, faction, what), world.units
        rows = np.fromiter((each.id for each in everywhere), np.int64, len(everywhere)) & ROW_MASK
        middle_x, middle_y = key[2] * CELL + CELL // 2, key[3] * CELL + CELL // 2
        tiles = whole_tiles(units.x[rows] - middle_x, units.y[rows] - middle_y)
        order = tiles.argsort(kind="stable")
        order = order[units.plane[rows[order]] == spot.plane]
        found = tiles[order].tolist(), [everywhere[index] for index in order.tolist()]
        world.derived.vicinities[key] = found
    return zip(found[0], found[1])  # noqa: B905  # The keyword would double the cost of a short search.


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
