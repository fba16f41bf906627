"""The buildings near a spot, without looking at every building in the realm."""

from array import array
from collections.abc import Callable

import numpy as np

from crownmarch.core.geometry import Spot, whole_tiles
from crownmarch.core.ids import ROW_BITS, ROW_MASK
from crownmarch.economy import directory
from crownmarch.state.world import Address, World

CELL = 24
CELL_RADIUS = 17
"""No tile of a cell is farther than this from its middle."""
SHORTLIST = 4


def _from_the_cell(world: World, faction: int, what: str, spot: Spot) -> "array[int]":
    """Indices into `directory.having`, each under its distance from the middle of the spot's cell. Sorted."""
    key = faction, what, spot.x // CELL, spot.y // CELL, spot.plane
    found = world.derived.vicinities.get(key)
    if found is None:
        units, rows = world.units, directory.rows_having(world, faction, what)
        middle_x, middle_y = key[2] * CELL + CELL // 2, key[3] * CELL + CELL // 2
        tiles = whole_tiles(units.x[rows] - middle_x, units.y[rows] - middle_y)
        entries = (tiles << ROW_BITS | np.arange(len(rows)))[units.plane[rows] == spot.plane]
        found = world.derived.vicinities[key] = array("q", np.sort(entries).tobytes())
    return found


def within(world: World, faction: int, what: str, spot: Spot, radius: int) -> list[Address]:
    found: list[Address] = []
    if everywhere := directory.having(world, faction, what):
        for entry in _from_the_cell(world, faction, what, spot):
            if entry >> ROW_BITS > radius + CELL_RADIUS:
                break
            if (each := everywhere[entry & ROW_MASK]).spot.near(spot, radius):
                found.append(each)
    return found


def shortlist(
    world: World, faction: int, what: str, spot: Spot, wanted: Callable[[Address], object] = bool
) -> list[Address]:
    """The nearest few that are wanted. The nearest of all, as the crow flies, is always among them."""
    found: list[Address] = []
    everywhere, limit = directory.having(world, faction, what), 0
    for entry in _from_the_cell(world, faction, what, spot):
        if len(found) >= SHORTLIST and entry >> ROW_BITS > limit:
            break
        if wanted(each := everywhere[entry & ROW_MASK]):
            limit = limit or (entry >> ROW_BITS) + 2 * CELL_RADIUS
            found.append(each)
    return found
