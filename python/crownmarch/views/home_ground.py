"""The marks of the Home ground layer: the crown's own borders, and the reach of its camp and wagons."""

from collections.abc import Iterator

import numpy as np

from crownmarch.core.arrays import Bools
from crownmarch.core.geometry import Box
from crownmarch.economy import directory
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views import marks
from crownmarch.views.marks import Mark
from crownmarch.views.sheet import Tone
from crownmarch.war import supply, territory

SIDES = np.array([(0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)])
"""The middles of a square's top, right, bottom and left."""


def _outline(held: Bools, left: int, top: int) -> list[float]:
    """The ends of the strokes that part held cells from the rest, in tiles."""
    grid = np.pad(held, 1)
    corners = (grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1])
    crossed = np.stack([corners[side] != corners[(side + 1) % 4] for side in range(4)], axis=-1)
    y, x, side = crossed.nonzero()  # A square is crossed on two sides or on four, so these pair off.
    cells = np.stack((x + left - 1, y + top - 1), axis=-1) + SIDES[side]
    ends: list[float] = (cells * territory.CELL + (territory.CELL - 1) / 2).ravel().tolist()
    return ends


def _borders(world: World, crown: Crown) -> Iterator[Mark]:
    for plane in range(world.land.planes):
        pulling = directory.having(world, crown.faction, "pull")
        boxes = np.array([each.spot.around(each.kind.pull) for each in pulling if each.spot.plane == plane])
        if not len(boxes):
            continue
        box = Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())
        cells = Box(*(edge // territory.CELL for edge in box.clipped(world.land.size)))
        y, x = np.mgrid[cells.area] * territory.CELL
        held = territory.shares(world, crown.faction, plane, x, y) >= supply.HOME_SHARE
        yield marks.strokes(_outline(held, cells.left, cells.top), plane, Tone.GOOD)


def depot_ring(depot: supply.Depot) -> Mark:
    tone = Tone.BAD if not depot.larder.food.gold else Tone.WARN if depot.larder.warned else Tone.GOOD
    return marks.ring(depot.spot, depot.reach, tone)


def home_ground(world: World, crown: Crown) -> Iterator[Mark]:
    with territory.as_believed(world, crown.faction):
        borders = list(_borders(world, crown))
    yield from borders
    yield from (depot_ring(depot) for depot in supply.depots(world) if depot.faction == crown.faction)
