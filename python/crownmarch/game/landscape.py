"""Makes a level's terrain: country from a seed, or a drawn grid, with the author's features on top."""

from itertools import pairwise

import numpy as np

from crownmarch.content.level import GRID_LETTERS, Feature, Land
from crownmarch.content.level_checks import grid_rows
from crownmarch.content.terms import Terrain
from crownmarch.core.arrays import Bools, Bytes, Ints
from crownmarch.core.dice import Dice
from crownmarch.core.geometry import Spot, line, within
from crownmarch.core.kernels.routing import RouteMap
from crownmarch.core.noise import TOP, highest, noise

CLOSED = (Terrain.SHORE, Terrain.OCEAN, Terrain.ROCK)
RIVER_REACH = 9
"""Tiles between a river's bends."""


def _grown(mask: Bools, tiles: int) -> Bools:
    for _ in range(tiles):
        padded = np.pad(mask, 1)
        mask = mask | padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
    return mask


def _heights(seed: int, plane: int, size: int, *, coast: bool) -> Ints:
    heights = noise(Dice(seed, plane, "heights"), size, 32 if size < 256 else 48)
    if coast:  # The land slopes down to one side of the map.
        slope = np.minimum(np.arange(size) * 3 * TOP // size, TOP)
        heights = heights + np.rot90(
            np.broadcast_to(slope, (size, size)), Dice(seed, plane, "coast").below(4)
        )
    return heights


def _river(dice: Dice, heights: Ints, sea: Bools) -> list[Spot]:
    """From a high spring, in bends, to the nearest sea or else to the far side of the map."""
    size = len(heights)
    tries = [Spot(dice.below(size), dice.below(size)) for _ in range(12)]
    spring = max(tries, key=lambda spot: heights.item(spot.y, spot.x))
    if sea.any():
        ys, xs = sea.nonzero()
        nearest = int(((xs - spring.x) ** 2 + (ys - spring.y) ** 2).argmin())
        mouth = Spot(xs.item(nearest), ys.item(nearest))
    else:
        mouth = Spot(0 if spring.x > size // 2 else size - 1, dice.below(size))
    bends = [spring]
    for along in range(RIVER_REACH, spring.distance(mouth), RIVER_REACH):
        x, y, _ = spring.toward(mouth, along)
        bends.append(
            Spot(
                min(max(x + dice.between(-5, 5), 0), size - 1), min(max(y + dice.between(-5, 5), 0), size - 1)
            )
        )
    return [*bends, mouth]


def _band(size: int, points: list[Spot], radius: int) -> Bools:
    """The tiles within `radius` of a line through the points."""
    mask = np.zeros((size, size), dtype=bool)
    tiles = [tile for start, end in pairwise(points) for tile in line(start, end)] or points
    for tile in [*tiles[:: max(radius // 3, 1)], tiles[-1]]:
        box = tile.around(radius).clipped(size)
        ys, xs = np.ogrid[box.area]
        mask[box.area] |= within(xs - tile.x, ys - tile.y, radius)
    return mask


def country(land: Land, seed: int, plane: int, size: int) -> Bytes:
    """The terrain before anything is placed on it. ROAD stands for a road on grass."""
    if land.grid is not None:
        letters = np.zeros(128, dtype=np.uint8)
        letters[[ord(letter) for letter in GRID_LETTERS]] = list(GRID_LETTERS.values())
        return letters[np.frombuffer("".join(grid_rows(land)).encode(), dtype=np.uint8)].reshape(size, size)
    heights = _heights(seed, plane, size, coast=land.water > 0)
    damp = noise(Dice(seed, plane, "damp"), size, 16)
    terrain = np.full((size, size), land.ground, dtype=np.uint8)
    terrain[highest(damp, land.woods)] = Terrain.FOREST
    rough = heights + noise(Dice(seed, plane, "rough"), size, 16) // 2
    terrain[highest(rough, land.hills)] = Terrain.HILLS
    terrain[peaks := highest(rough, land.hills // 3)] = Terrain.MOUNTAIN
    terrain[peaks & highest(damp, 30)] = Terrain.ROCK
    sea = highest(-heights, land.water)
    for number in range(land.rivers):
        river = _band(size, _river(Dice(seed, plane, "river", number), heights, sea), 1)
        terrain[_grown(river, 3) & highest(damp, land.woods // 3)] = Terrain.SWAMP
        terrain[river] = Terrain.RIVER
    strand = _grown(sea, 2)
    terrain[strand] = np.where(terrain[strand] == Terrain.RIVER, Terrain.RIVER_MOUTH, Terrain.DESERT)
    terrain[sea] = Terrain.OCEAN
    terrain[sea & _grown(~sea, 3)] = Terrain.SHORE
    return terrain


def clear(terrain: Bytes, land: Land, spot: Spot, radius: int) -> None:
    box = spot.around(radius).clipped(len(terrain))
    ys, xs = np.ogrid[box.area]
    terrain[box.area][within(xs - spot.x, ys - spot.y, radius)] = land.ground


def connect(terrain: Bytes, land: Land, spots: list[Spot]) -> None:
    """Open a way from the first spot to each of the others that generated country has cut off."""
    size = len(terrain)
    costs = (~np.isin(terrain, CLOSED)).astype(np.uint8)
    graph = RouteMap(size, costs.reshape(-1))
    for spot in spots[1:]:
        if graph.component_at(spot.x, spot.y) != graph.component_at(spots[0].x, spots[0].y):
            way = _band(size, [spots[0], spot], 1) & (costs == 0)
            terrain[way], costs[way] = land.ground, 1
            graph.refresh(0, 0, size - 1, size - 1)


def draw(terrain: Bytes, road: Bytes, land: Land, seed: int) -> None:
    """Lay the author's features on, and lift the roads out of the terrain."""
    size = len(terrain)
    road[terrain == Terrain.ROAD] = 1
    terrain[terrain == Terrain.ROAD] = Terrain.GRASS
    for number, feature in enumerate(land.features):
        area = _area(feature, Dice(seed, number, "feature"), size)
        if feature.terrain is Terrain.ROAD:
            road[area & ~np.isin(terrain, CLOSED)] = 1
        else:
            terrain[area], road[area] = feature.terrain, 0
            if feature.terrain is Terrain.OCEAN:
                terrain[area & _grown(~np.isin(terrain, CLOSED), 2)] = Terrain.SHORE


def _area(feature: Feature, dice: Dice, size: int) -> Bools:
    """A wide feature has a ragged edge, which takes up to a quarter of its radius."""
    area = _band(size, feature.at, feature.radius)
    if feature.radius < 4:
        return area
    return _band(size, feature.at, feature.radius - feature.radius // 4) | area & highest(
        noise(dice, size, 8), 50
    )
