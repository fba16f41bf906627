"""Trees, bushes and rocks. They are not in the state: each follows from its tile and a hash."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from crownmarch.content.terms import Terrain
from crownmarch.core.arrays import Bools, Ints, ints
from crownmarch.core.geometry import Box
from crownmarch.host.frames_camera import Floats, projected
from crownmarch.host.frames_sprites import PROPS, Sprites, Style, sprites_at
from crownmarch.views.scene_land import UNKNOWN, KnownLand

GROWTH: dict[Terrain, dict[str, int]] = {
    Terrain.GRASS: {"bush": 9, "oak": 2, "autumn_oak": 1, "rock": 1},
    Terrain.DESERT: {"rock": 5},
    Terrain.FOREST: {"oak": 50, "autumn_oak": 8, "pine": 36, "bush": 6},
    Terrain.HILLS: {"rock": 10, "bush": 7, "pine": 4},
    Terrain.MOUNTAIN: {"crag": 92, "rock": 5, "pine": 3},
    Terrain.VOLCANO: {"crag": 55, "rock": 20},
    Terrain.SWAMP: {"reeds": 65, "bush": 10},
    Terrain.TUNDRA: {"pine": 9, "rock": 5},
    Terrain.ROCK: {"crag": 55, "rock": 45},
}
"""Of 100 sites on each terrain, how many bear each prop."""
BANK_GROWTH = {"reeds": 45, "rock": 6}
"""In its place, on grass beside water."""
PLANTS = ints(*map(PROPS.index, ("oak", "autumn_oak", "pine", "bush", "reeds")))
WATERS = (Terrain.RIVER, Terrain.RIVER_MOUTH, Terrain.SHORE)
HEIGHTS = (Terrain.MOUNTAIN, Terrain.VOLCANO)
PEAK_SCALE = 1.35
RIVALS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1))
"""A tile is a site if its hash beats those of these neighbours, which spaces sites evenly, 1 in 7."""
GROVE_TILES = 9
BARE = -1


class _Sites(NamedTuple):
    x: Ints
    y: Ints
    spaced: Bools
    lot: Ints
    """From 0 to 99: which of a terrain's props grows here."""
    sprites: Sprites


def _lots(growth: dict[str, int]) -> list[int]:
    props = [PROPS.index(prop) for prop, share in growth.items() for _ in range(share)]
    return props + [BARE] * (100 - len(props))


_BANK = UNKNOWN + 1
_BY_LOT = np.array([*(_lots(GROWTH.get(terrain, {})) for terrain in Terrain), _lots({}), _lots(BANK_GROWTH)])


def _hashed(x: Ints, y: Ints) -> Ints:
    mixed = (x * 0x9E3779B1 ^ y * 0x85EBCA77) & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 15) * 0x2C1B3C6D & 0xFFFFFFFF
    mixed = (mixed ^ mixed >> 13) * 0x297A2D39 & 0xFFFFFFFF
    return mixed ^ mixed >> 16


def _signed(keys: Ints, shift: int) -> Floats:
    return (keys >> shift & 31) / 15.5 - 1


@lru_cache(maxsize=1)
def _sites(box: Box) -> _Sites:
    """The spaced sites, and every other tile besides, for ground that must look closed."""
    rows, columns = np.ogrid[box.top - 1 : box.bottom + 2, box.left - 1 : box.right + 2]
    keys = _hashed(columns, rows)
    spaced = np.logical_and.reduce([keys > np.roll(keys, shift, (0, 1)) for shift in RIVALS])[1:-1, 1:-1]
    down, across = (spaced | ((rows + columns) % 2 == 0)[1:-1, 1:-1]).nonzero()
    x, y = across + box.left, down + box.top
    keys = _hashed(y + 7, x + 3)
    sprites = sprites_at(projected(x + 0.28 * _signed(keys, 0), y + 0.28 * _signed(keys, 5)), Style.STILL)
    sprites["variant"], sprites["shade"] = keys >> 10 & 63, _signed(keys, 16)
    sprites["scale"] = 0.96 + 0.12 * _signed(keys, 21)
    # Neighbours draw near lots, so that woods fall into groves of one kind.
    grove = _hashed((x + y // 3) // GROVE_TILES, (y - x // 3) // GROVE_TILES)
    lot = np.where(keys >> 27 & 3 > 0, grove + keys % 23, keys // 7) % 100
    return _Sites(x, y, spaced[down, across], lot, sprites)


def _widened(grid: Bools) -> Bools:
    padded = np.pad(grid, 1)
    return grid | padded[2:, 1:-1] | padded[:-2, 1:-1] | padded[1:-1, 2:] | padded[1:-1, :-2]


def scenery(land: KnownLand, box: Box, clearings: list[Box]) -> tuple[Sprites, Ints, Ints]:
    """The props on the known land of a box, with their tiles. They keep clear of roads and clearings."""
    sites = _sites(box)
    at = sites.y - box.top, sites.x - box.left
    ground = land.terrain[at]
    cleared = _widened(land.road)
    for left, top, right, bottom in clearings:
        # More is left open on the sides that face the viewer, where a tree would hide the door.
        rows = slice(max(top - 1 - box.top, 0), max(bottom + 5 - box.top, 0))
        cleared[rows, max(left - 1 - box.left, 0) : max(right + 5 - box.left, 0)] = True
    bank = (ground == Terrain.GRASS) & _widened(np.isin(land.terrain, WATERS))[at]
    scattered = _hashed(sites.x + 11, sites.y) % 100
    look = _BY_LOT[np.where(bank, _BANK, ground), np.where(ground == Terrain.FOREST, sites.lot, scattered)]
    kept = (look != BARE) & (sites.spaced | (ground == Terrain.ROCK) | bank & (scattered % 3 == 0))
    kept &= ~cleared[at] | (ground == Terrain.ROCK) & ~land.road[at]
    sprites = sites.sprites[kept]
    sprites["look"] = look[kept]
    sprites["scale"][np.isin(ground[kept], HEIGHTS) & (look[kept] == PROPS.index("crag"))] *= PEAK_SCALE
    sprites["style"] = np.where(np.isin(look[kept], PLANTS), Style.PLANT, Style.STILL)
    return sprites, sites.x[kept], sites.y[kept]
