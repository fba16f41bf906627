"""Makes a plane's terrain: country from a seed, or a drawn grid, with the author's features on top."""

from functools import cached_property
from itertools import pairwise

import numpy as np

from crownmarch.content.level import GRID_LETTERS, Feature, Land
from crownmarch.content.terms import Terrain
from crownmarch.core.arrays import Bools, Bytes, Ints
from crownmarch.core.dice import Dice
from crownmarch.core.geometry import Spot, line
from crownmarch.core.kernels.routing import RouteMap
from crownmarch.core.noise import TOP, highest, noise, winding

WATER = (Terrain.SHORE, Terrain.OCEAN)
CLOSED = (*WATER, Terrain.ROCK)
HOME_TILES = 30
"""Woods, hills and sea thin out toward the castle from this far."""
RIVER_BERTH = 12
"""A river tries to keep this far from the places that the level fixes."""
COURSES_TRIED = 8
SWAY, GENTLE_SWAY = 24, 12
RAGGED_RADIUS = 4

Area = tuple[slice, slice]


def among(terrain: Bytes, kinds: tuple[Terrain, ...]) -> Bools:
    table = np.zeros(len(Terrain), dtype=bool)
    table[list(kinds)] = True
    found: Bools = table[terrain]
    return found


def grown(mask: Bools, tiles: int, *, square: bool = False) -> Bools:
    """The mask, wider by so many tiles: about a disc's worth, or a square's."""
    for step in range(tiles):
        wider = mask.copy()
        wider[1:] |= mask[:-1]
        wider[:-1] |= mask[1:]
        tall = wider.copy() if square or step % 2 else mask
        wider[:, 1:] |= tall[:, :-1]
        wider[:, :-1] |= tall[:, 1:]
        mask = wider
    return mask


def _tiles(points: list[Spot]) -> list[Spot]:
    return [points[0], *(tile for start, end in pairwise(points) for tile in line(start, end)[1:])]


class Landscape:
    """Works on `terrain` and `road` in place."""

    def __init__(self, land: Land, seed: int, plane: int, terrain: Bytes, road: Bytes) -> None:
        self.land, self.seed, self.plane, self.terrain, self.road = land, seed, plane, terrain, road
        self.size = len(terrain)

    def _dice(self, purpose: str, number: int = 0) -> Dice:
        return Dice(self.seed, self.plane, purpose, number)

    @cached_property
    def _grain(self) -> Ints:
        """From 0 to TOP. It roughens every edge."""
        return np.clip(noise(self._dice("grain"), self.size, 11) + TOP // 2, 0, TOP)

    def _band(self, points: list[Spot], radius: int, fraying: int = 0) -> tuple[Area, Bools]:
        """The tiles within `radius` of a line through the points, less up to `fraying` at the edge."""
        tiles = _tiles(points)
        xs, ys = [tile.x for tile in tiles], [tile.y for tile in tiles]
        left, top = min(xs) - radius, min(ys) - radius
        gaps = np.full((max(ys) + radius + 1 - top, max(xs) + radius + 1 - left), 2**30, dtype=np.int32)
        squares = np.arange(-radius, radius + 1, dtype=np.int32) ** 2
        stamp, width = squares[:, None] + squares, 2 * radius + 1
        for x, y, _ in [*tiles[:: max(radius // 3, 1)], tiles[-1]]:
            under = gaps[y - radius - top :, x - radius - left :][:width, :width]
            np.minimum(under, stamp, out=under)
        gaps = gaps[max(-top, 0) : self.size - top, max(-left, 0) : self.size - left]
        area = slice(max(top, 0), max(top, 0) + len(gaps)), slice(max(left, 0), max(left, 0) + len(gaps[0]))
        if not fraying:
            return area, gaps <= radius * radius
        reach = 16 * radius - 16 * fraying * self._grain[area] // TOP
        return area, gaps <= reach * reach // 256

    def _mask(self, points: list[Spot], radius: int, fraying: int = 0) -> Bools:
        mask = np.zeros(self.terrain.shape, dtype=bool)
        area, band = self._band(points, radius, fraying)
        mask[area] = band
        return mask

    def lay_grid(self) -> None:
        letters = np.zeros(128, dtype=np.uint8)
        letters[[ord(letter) for letter in GRID_LETTERS]] = list(GRID_LETTERS.values())
        drawn = letters[np.frombuffer("".join(self.land.rows).encode(), dtype=np.uint8)]
        self.terrain[:] = drawn.reshape(self.terrain.shape)

    def _shelter(self, home: Spot | None) -> Ints:
        """TOP at the castle, falling smoothly to nothing."""
        shelter = np.zeros(self.terrain.shape, dtype=np.int64)
        if home:
            reach = min(HOME_TILES, self.size // 3)
            area = home.around(reach).clipped(self.size).area
            ys, xs = np.ogrid[area]
            left = np.maximum(reach * reach - (xs - home.x) ** 2 - (ys - home.y) ** 2, 0)
            shelter[area] = TOP * left * left // reach**4
        return shelter

    def grow_country(self, home: Spot | None, sites: list[Spot]) -> None:
        land, size, terrain, shelter = self.land, self.size, self.terrain, self._shelter(home)
        heights = noise(self._dice("heights"), size, max(size // 3, 48))
        if land.water:  # The land slopes down to one side of the map.
            slope = np.minimum(np.arange(size) * 4 * TOP // size, 2 * TOP)
            heights = heights + np.rot90(np.broadcast_to(slope, (size, size)), self._dice("coast").below(4))
        sea = highest(-heights - shelter, land.water)
        ridges = TOP // 2 - 2 * np.abs(noise(self._dice("ridges"), size, 40 + size // 8))
        rough = ridges // 2 + noise(self._dice("uplands"), size, 56 + size // 8) + heights // 6 - shelter
        damp = noise(self._dice("damp"), size, 26 + size // 16) + self._grain // 4 - shelter
        terrain[:] = land.ground
        terrain[highest(damp, land.woods)] = Terrain.FOREST
        terrain[hills := highest(rough, land.hills)] = Terrain.HILLS
        terrain[peaks := highest(rough, land.hills // 3)] = Terrain.MOUNTAIN
        terrain[peaks & (self._grain > 2 * TOP // 3)] = Terrain.ROCK
        rivers = np.zeros_like(sea)
        for number in range(land.rivers):
            course = self._course(
                self._dice("river", number), hills if hills.any() else ~sea, sea, rivers, sites
            )
            rivers |= self._mask(course, 1) | self._mask(course[len(course) * 2 // 3 :], 2, 1)
        if land.rivers:
            terrain[grown(rivers, 4) & highest(damp, land.woods // 2) & ~hills] = Terrain.SWAMP
            terrain[grown(rivers, 2) & peaks] = Terrain.HILLS
        terrain[grown(sea, 1) | grown(sea, 3) & (self._grain > TOP // 2)] = Terrain.DESERT
        terrain[rivers] = Terrain.RIVER
        terrain[rivers & grown(sea, 2)] = Terrain.RIVER_MOUTH
        terrain[sea] = Terrain.OCEAN

    def _course(self, dice: Dice, springs: Bools, sea: Bools, rivers: Bools, sites: list[Spot]) -> list[Spot]:
        """From the hills to the sea, or to the map's edge if there is none, or into an earlier river."""
        rim = np.ones_like(sea)
        rim[1:-1, 1:-1] = False
        ends = np.flatnonzero(rim & sea if (rim & sea).any() else rim)
        starts, ocean = np.flatnonzero(springs if springs.any() else rim), sea | rivers
        site_x, site_y = np.array([site[:2] for site in sites] or [(-TOP, -TOP)]).T

        def one_of(tiles: Ints) -> Spot:
            y, x = divmod(tiles.item(dice.below(len(tiles))), self.size)
            return Spot(x, y)

        def course() -> list[Spot]:
            spring = one_of(starts)
            mouth = min((one_of(ends) for _ in range(3)), key=spring.distance)
            tiles = _tiles(winding(dice, [spring, mouth], self.size, SWAY))
            joins = (place for place, tile in enumerate(tiles) if rivers.item(tile.y, tile.x))
            return tiles[: next(joins, len(tiles)) + 1]

        def merit(tiles: list[Spot]) -> tuple[int, int]:
            xs, ys, _ = np.array(tiles[::3]).T
            nearest = int(((xs[:, None] - site_x) ** 2 + (ys[:, None] - site_y) ** 2).min())
            return min(nearest, RIVER_BERTH**2), int((~ocean[ys, xs]).sum())

        return max((course() for _ in range(COURSES_TRIED)), key=merit)

    def clear(self, spot: Spot, radius: int) -> None:
        """Plain ground for at least `radius` round a spot. A river that passes near its edge is let be."""
        area, band = self._band([spot], radius + 2, 2)
        self.terrain[area][band & ~among(self.terrain[area], (Terrain.RIVER, Terrain.RIVER_MOUTH))] = (
            self.land.ground
        )

        area, band = self._band([spot], radius * 3 // 4)
        self.terrain[area][band] = self.land.ground

    def routes(self) -> RouteMap:
        return RouteMap(self.size, (~among(self.terrain, CLOSED)).astype(np.uint8).reshape(-1))

    def connect(self, spots: list[Spot]) -> None:
        """Open a way from the first spot to each of the others that generated country has cut off."""
        if len(spots) < 2:
            return
        graph = self.routes()
        ordered = sorted(spots, key=spots[0].distance)
        xs, ys, _ = np.array(ordered).T
        joined = {graph.component_at(spots[0].x, spots[0].y)}
        for number, spot in enumerate(ordered):
            if (part := graph.component_at(spot.x, spot.y)) not in joined:
                joined.add(part)
                nearest = ordered[((xs[:number] - spot.x) ** 2 + (ys[:number] - spot.y) ** 2).argmin()]
                way = winding(self._dice("causeway", number), [nearest, spot], self.size, GENTLE_SWAY)
                area, band = self._band(way, 3, 2)
                self.terrain[area][band & among(self.terrain[area], CLOSED)] = self.land.ground

    def _shape_of(self, feature: Feature, number: int) -> tuple[Area, Bools]:
        radius = feature.radius
        if not feature.natural:
            return self._band(feature.at, radius, radius // 4 if radius >= RAGGED_RADIUS else 0)
        way = winding(
            self._dice("feature", number), feature.at, self.size, GENTLE_SWAY if radius > 1 else SWAY
        )
        return self._band(way, radius + radius // 2, radius if radius > 1 else 0)

    def draw_features(self) -> None:
        """Lay the author's features on, lift the roads out of the terrain, and give the sea its shallows."""
        terrain, road = self.terrain, self.road
        road[terrain == Terrain.ROAD] = 1
        terrain[terrain == Terrain.ROAD] = Terrain.GRASS
        for number, feature in enumerate(self.land.features):
            area, band = self._shape_of(feature, number)
            if feature.terrain is Terrain.ROAD:
                road[area][band & ~among(terrain[area], CLOSED)] = 1
            else:
                terrain[area][band], road[area][band] = feature.terrain, 0
        if self.land.grid is None:
            terrain[(terrain == Terrain.OCEAN) & grown(~among(terrain, CLOSED), 2)] = Terrain.SHORE
