"""The land as a crown knows it."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from crownmarch.content.terms import Terrain
from crownmarch.core.arrays import Bools, Bytes, Ints
from crownmarch.core.geometry import Box
from crownmarch.kingdom import memory
from crownmarch.state.records import Crown
from crownmarch.state.units import WILD
from crownmarch.state.world import World
from crownmarch.views import scene

UNKNOWN = len(Terrain)
"""In place of the terrain of a tile that has not been explored."""
OVERVIEW_SIDE = 160


class Side(IntEnum):
    """Whose something on the overview is."""

    NOBODY = 0
    OURS = 1
    WILD = 2
    RIVAL = 3


class KnownLand(NamedTuple):
    """Grids of [y, x]."""

    terrain: Bytes
    road: Bools
    watched: Bools


def known_land(world: World, crown: Crown, plane: int, box: Box, stride: int = 1) -> KnownLand:
    """Every `stride`th tile of a box."""
    area = slice(box.top, box.bottom + 1, stride), slice(box.left, box.right + 1, stride)
    return _known(world, crown, plane, area)


def _known(world: World, crown: Crown, plane: int, area: tuple[slice | Ints, ...]) -> KnownLand:
    land = world.land
    explored = land.explored[crown.faction, plane][area] > 0
    road = land.road[plane]
    if unseen := [tile for tile in memory.unseen_roads(world, crown) if tile.plane == plane]:
        road = road.copy()
        road[[tile.y for tile in unseen], [tile.x for tile in unseen]] = 0
    return KnownLand(
        np.where(explored, land.terrain[plane][area], np.uint8(UNKNOWN)),
        explored & (road[area] > 0),
        world.derived.watchers[crown.faction, plane][area] > 0,
    )


def overview(world: World, crown: Crown, plane: int) -> Bytes:
    """A whole plane at a fixed size, as [y, x, 4]: terrain or road, watched, a unit's side, a building's."""
    units, size = world.units, world.land.size
    tiles = (2 * np.arange(OVERVIEW_SIDE) + 1) * size // (2 * OVERVIEW_SIDE)
    land = _known(world, crown, plane, np.ix_(tiles, tiles))
    cells = np.zeros((OVERVIEW_SIDE, OVERVIEW_SIDE, 4), dtype=np.uint8)
    cells[..., 0] = np.where(land.road, np.uint8(Terrain.ROAD), land.terrain)
    cells[..., 1] = land.watched
    rows = scene.shown_rows(world, crown, plane, units.id > 0)
    places = np.stack((units.x[rows], units.y[rows], units.faction[rows]), axis=1)
    recalled = [(each.x, each.y, each.faction) for each in scene.remembered_buildings(world, crown, plane)]
    built = np.concatenate((places[units.size[rows] > 0], np.array(recalled, dtype=np.int64).reshape(-1, 3)))
    for channel, (x, y, faction), reach in ((2, places[units.size[rows] == 0].T, 1), (3, built.T, 2)):
        sides = np.select([faction == crown.faction, faction == WILD], [Side.OURS, Side.WILD], Side.RIVAL)
        marked = np.zeros((OVERVIEW_SIDE + 2 * reach,) * 2, dtype=np.uint8)
        marked[y * OVERVIEW_SIDE // size + reach, x * OVERVIEW_SIDE // size + reach] = sides
        shifts = range(2 * reach + 1)
        taller = np.maximum.reduce([marked[shift : shift + OVERVIEW_SIDE] for shift in shifts])
        cells[..., channel] = np.maximum.reduce(
            [taller[:, shift : shift + OVERVIEW_SIDE] for shift in shifts]
        )
    return cells
