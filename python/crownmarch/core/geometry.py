"""Distances on the square grid. Rules, previews and overlays all measure with these."""

from math import isqrt
from typing import Final, NamedTuple, overload

import numpy as np

from crownmarch.core.arrays import Bools, Ints, ints

STEP_X: Final = ints(1, 1, 0, -1, -1, -1, 0, 1)
STEP_Y: Final = ints(0, 1, 1, 1, 0, -1, -1, -1)
FACING_BY_SIGNS: Final = ints(5, 6, 7, 4, 1, 0, 3, 2, 1)


@overload
def within(dx: int, dy: int, radius: int) -> bool: ...
@overload
def within(dx: Ints, dy: Ints, radius: int | Ints) -> Bools: ...
def within(dx: int | Ints, dy: int | Ints, radius: int | Ints) -> bool | Bools:
    """Whether an offset is within `radius` tiles: in a straight line, and inclusive."""
    return dx * dx + dy * dy <= radius * radius


def whole_tiles(dx: Ints, dy: Ints) -> Ints:
    """Straight-line lengths, rounded down. A correctly rounded root is exact at these sizes."""
    return np.sqrt(dx * dx + dy * dy).astype(np.int64)


class Box(NamedTuple):
    """A rectangle of tiles, both corners included."""

    left: int
    top: int
    right: int
    bottom: int

    def grown(self, by: int) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def clipped(self, size: int) -> "Box":
        return Box(max(self.left, 0), max(self.top, 0), min(self.right, size - 1), min(self.bottom, size - 1))

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    @property
    def area(self) -> tuple[slice, slice]:
        """The index of this box in a [y, x] grid."""
        return slice(self.top, self.bottom + 1), slice(self.left, self.right + 1)


class Spot(NamedTuple):
    """A tile on a plane."""

    x: int
    y: int
    plane: int = 0

    def near(self, other: "Spot", radius: int) -> bool:
        return self.plane == other.plane and within(self.x - other.x, self.y - other.y, radius)

    def distance(self, other: "Spot", scale: int = 1) -> int:
        """The straight-line distance times `scale`, rounded down."""
        dx, dy = self.x - other.x, self.y - other.y
        return isqrt((dx * dx + dy * dy) * scale * scale)

    def around(self, slack: int = 0) -> Box:
        return Box(self.x - slack, self.y - slack, self.x + slack, self.y + slack)

    def footprint(self, size: int) -> Box:
        """The square of `size` tiles that has this spot as its centre tile."""
        left, top = self.x - size // 2, self.y - size // 2
        return Box(left, top, left + size - 1, top + size - 1)

    def door(self, size: int) -> "Spot":
        """The tile before the middle of that square's +y side."""
        return Spot(self.x, self.y - size // 2 + size, self.plane)

    def toward(self, other: "Spot", tiles: int) -> "Spot":
        """The spot `tiles` along the line to `other`; away from it, if negative."""
        length = max(self.distance(other), 1)
        return Spot(
            self.x + (other.x - self.x) * tiles // length,
            self.y + (other.y - self.y) * tiles // length,
            self.plane,
        )


def line(start: Spot, end: Spot) -> list[Spot]:
    """The tiles from `start` to `end`, each sharing a side with the one before."""
    across, down = abs(end.x - start.x), abs(end.y - start.y)
    step_x, step_y = (1 if end.x > start.x else -1), (1 if end.y > start.y else -1)
    tiles, gone_x, gone_y = [start], 0, 0
    while gone_x < across or gone_y < down:
        if (2 * gone_x + 1) * down < (2 * gone_y + 1) * across:
            gone_x += 1
        else:
            gone_y += 1
        tiles.append(Spot(start.x + gone_x * step_x, start.y + gone_y * step_y, start.plane))
    return tiles
