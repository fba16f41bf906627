# cython: initializedcheck=False
# mypy: always-false=compiled
"""Reads a few cells of a table at once. In a large table each is a wait on memory, and here they overlap."""

from typing import Any

import cython

from crownmarch.core import ids

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
else:
    from crownmarch.core.arrays import Int, Ints

ROW_MASK = cython.declare(cython.longlong, ids.ROW_MASK)
LARGEST = 2**63 - 1


@cython.final
@cython.cclass
class Picker:
    """Some columns of a table, whose `data` is [column, row]."""

    cells: Ints
    rows: Int
    starts: Ints

    def __init__(self, data: Any, columns: Any) -> None:
        """A memoryview gives plain numbers, compiled or not."""
        self.cells, self.rows, self.starts = data.ravel().data, data.shape[1], (columns * data.shape[1]).data

    def one(self, row: Int) -> list[int]:
        if not 0 <= row < self.rows:
            raise IndexError(row)
        return [self.cells[self.starts[column] + row] for column in range(self.starts.shape[0])]

    def holds(self, thing: int) -> bool:
        """Whether this id is in the first column, at its own row."""
        if not 0 < thing <= LARGEST:
            return False
        name: Int = thing
        return name & ROW_MASK < self.rows and self._first(name & ROW_MASK) == name

    def having(self, rows: list[int]) -> list[int]:
        """The rows whose first column is not zero."""
        return [row for row in rows if self._first(row)]

    def firsts(self, rows: list[int]) -> list[int]:
        return [self._first(row) for row in rows]

    @cython.cfunc
    @cython.inline
    def _first(self, row: Int) -> cython.longlong:
        first: Int = self.cells[self.starts[0] + row]
        return first


def bits_in(values: Ints) -> int:
    """Every bit that is set in any of them."""
    bits: Int = 0
    index: Int
    for index in range(values.shape[0]):
        bits |= values[index]
    return int(bits)
