"""Whose land is whose, by the pull of their buildings; and which ground is a settlement."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from crownmarch.core.arrays import Bools, Ints
from crownmarch.core.geometry import Box, Spot, whole_tiles, within
from crownmarch.economy import directory
from crownmarch.kingdom import memory
from crownmarch.state.records import Seen
from crownmarch.state.units import FACTIONS, WILD
from crownmarch.state.world import Territory, World

CELL = 2
"""Pull is kept for squares of this many tiles."""


def _stamp(world: World, land: Territory, faction: int, spot: Spot, size: int, reach: int, sign: int) -> None:
    cells = Box(*(edge // CELL for edge in spot.around(reach).clipped(world.land.size)))
    ys, xs = np.ogrid[cells.area]
    pull = np.maximum(reach - whole_tiles(xs * CELL - spot.x, ys * CELL - spot.y), 0)
    land.pull[faction, spot.plane][cells.area] += (sign * pull).astype(np.int32)
    tiles, walls = world.content.war.supply.settlement_tiles, spot.footprint(size)
    box = walls.grown(tiles).clipped(world.land.size)
    ys, xs = np.ogrid[box.area]
    inside = within(
        xs - np.clip(xs, walls.left, walls.right), ys - np.clip(ys, walls.top, walls.bottom), tiles
    )
    land.settled[faction, spot.plane][box.area] += (sign * inside).astype(np.int16)


def _territory(world: World) -> Territory:
    """The cached grids, after adding and taking away the buildings that have come and gone."""
    derived, size, planes = world.derived, world.land.size, world.land.planes
    if derived.territory is None:
        cells = -(-size // CELL)
        pull = np.zeros((FACTIONS, planes, cells, cells), dtype=np.int32)
        derived.territory = Territory(
            pull, np.zeros((FACTIONS, planes, size, size), dtype=np.int16), set(), []
        )
    land = derived.territory
    lists = [directory.having(world, faction, "pull") for faction in world.crowns if faction != WILD]
    if len(lists) != len(land.sources) or any(
        now is not then for now, then in zip(lists, land.sources, strict=True)
    ):
        standing = {
            (world.faction_of(each.id), each.spot, each.kind.size, each.kind.pull)
            for found in lists
            for each in found
        }
        for sign, changed in ((-1, land.stamped - standing), (1, standing - land.stamped)):
            for faction, spot, footprint, reach in changed:  # Sums, so the order does not matter.
                _stamp(world, land, faction, spot, footprint, reach, sign)
        land = derived.territory = land._replace(stamped=standing, sources=lists)
    return land


def _pull_of(world: World, building: Seen) -> int:
    kind = world.content.buildings[building.kind]
    return kind.pull * (building.faction != WILD and building.built_percent == 100 and not kind.barrier)


def settles(world: World, building: Seen, spot: Spot) -> bool:
    """Whether a building makes a tile part of its crown's town."""
    walls = building.spot.footprint(world.content.buildings[building.kind].size)
    nearest = Spot(
        min(max(spot.x, walls.left), walls.right),
        min(max(spot.y, walls.top), walls.bottom),
        building.spot.plane,
    )
    return _pull_of(world, building) > 0 and nearest.near(spot, world.content.war.supply.settlement_tiles)


@contextmanager
def as_believed(world: World, faction: int) -> Iterator[None]:
    """Within this, other crowns pull on the land as this one believes them to. For looking only."""
    land = _territory(world)
    believed = {
        (each.faction, each.spot, world.content.buildings[each.kind].size, pull)
        for each in memory.foreign_buildings(world, faction).values()
        if (pull := _pull_of(world, each))
    }
    true = {stamp for stamp in land.stamped if stamp[0] != faction}
    changes = [(stamp, -1) for stamp in true - believed] + [(stamp, 1) for stamp in believed - true]
    for stamp, sign in changes:
        _stamp(world, land, *stamp, sign)
    try:
        yield
    finally:
        for stamp, sign in changes:
            _stamp(world, land, *stamp, -sign)


def shares(world: World, faction: Ints | int, plane: Ints | int, x: Ints, y: Ints) -> Ints:
    """The hundredths of the land at each tile that a faction holds."""
    pull = _territory(world).pull[:, plane, y // CELL, x // CELL].astype(np.int64)
    own = np.take_along_axis(pull, np.broadcast_to(faction, pull.shape[1:])[None], axis=0)[0]
    held: Ints = 100 * own // np.maximum(pull.sum(axis=0), world.content.war.supply.whole_pull)
    return held


def settled(world: World, plane: Ints | int, x: Ints, y: Ints) -> Bools:
    """Whether each tile is in anyone's settlement."""
    found: Bools = _territory(world).settled[:, plane, y, x].sum(axis=0) > 0
    return found


def in_town(world: World, faction: int, spot: Spot) -> bool:
    return bool(_territory(world).settled[faction, spot.plane, spot.y, spot.x])
