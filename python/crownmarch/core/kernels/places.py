# cython: initializedcheck=False
# mypy: always-false=compiled
"""Where single rows of a table stand. Minds ask this thousands of times a tick."""

from typing import Any

import cython

from crownmarch.core import ids
from crownmarch.core.geometry import Spot

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    Bytes = cython.typedef(cython.uchar[::1])
else:
    from crownmarch.core.arrays import Bytes, Int, Ints

ROW_MASK = cython.declare(cython.longlong, ids.ROW_MASK)
NEW_TUPLE = tuple.__new__  # skips a named tuple's slow constructor


@cython.final
@cython.cclass
class Places:
    """A `thing` is an id or a row."""

    x: Ints
    y: Ints
    plane: Ints

    def __init__(self, table: Any) -> None:
        """A memoryview gives plain numbers, compiled or not."""
        self.x, self.y, self.plane = table.x.data, table.y.data, table.plane.data

    @cython.ccall
    def spot(self, thing: Int) -> Spot:
        row: Int = thing & ROW_MASK
        return NEW_TUPLE(Spot, (self.x[row], self.y[row], self.plane[row]))

    def spots(self, things: list[int]) -> list[Spot]:
        return [self.spot(thing) for thing in things]

    def is_near(self, thing: Int, spot: Spot, radius: Int) -> bool:
        """As `Spot.near`."""
        return self._is_near(thing & ROW_MASK, spot[0], spot[1], spot[2], radius)

    def are_near(self, thing: Int, other: Int, radius: Int) -> bool:
        row: Int = other & ROW_MASK
        return self._is_near(thing & ROW_MASK, self.x[row], self.y[row], self.plane[row], radius)

    def is_at(self, thing: Int, spot: Spot, slack: Int = 1) -> bool:
        """Whether it is in `spot.around(slack)`."""
        row: Int = thing & ROW_MASK
        x: Int = spot[0]
        y: Int = spot[1]
        plane: Int = spot[2]
        return bool(max(abs(self.x[row] - x), abs(self.y[row] - y)) <= slack and self.plane[row] == plane)

    def covered(self, rows: list[int], grid: Bytes, size: Int) -> list[int]:
        """The rows that stand where a flattened [plane, y, x] grid is not zero."""
        return [row for row in rows if grid[self._tile(row, size)]]

    @cython.cfunc
    def _tile(self, row: Int, size: Int) -> cython.longlong:
        tile: Int = (self.plane[row] * size + self.y[row]) * size + self.x[row]
        return tile

    @cython.cfunc
    def _is_near(self, row: Int, x: Int, y: Int, plane: Int, radius: Int) -> cython.bint:
        x, y = x - self.x[row], y - self.y[row]
        return bool(self.plane[row] == plane and x * x + y * y <= radius * radius)
