# cython: initializedcheck=False
# mypy: always-false=compiled
"""Reads a few cells of a table at once. In a large table each is a wait on memory, and here they overlap."""

from typing import Any

import cython

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
else:
    from crownmarch.core.arrays import Int, Ints


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)  # type: ignore[no-untyped-call]
def _int(value: Int) -> cython.longlong:
    """Uncompiled, an array's element is a numpy scalar, which the state must never hold."""
    return value if cython.compiled else int(value)


@cython.final
@cython.cclass
class Picker:
    """Some columns of a table, whose `data` is [column, row]."""

    cells: Ints
    rows: Int
    starts: Ints

    def __init__(self, data: Any, columns: Any) -> None:
        self.cells, self.rows, self.starts = data.ravel(), data.shape[1], columns * data.shape[1]

    @cython.ccall
    def one(self, row: Int) -> list[int]:
        if not 0 <= row < self.rows:
            raise IndexError(row)
        return [_int(self.cells[self.starts[column] + row]) for column in range(self.starts.shape[0])]

    def each(self, rows: list[int]) -> list[list[int]]:
        return [self.one(row) for row in rows]

    def having(self, rows: list[int]) -> list[int]:
        """The rows whose first column is not zero."""
        return [row for row in rows if self._first(row)]

    def firsts(self, rows: list[int]) -> list[int]:
        return [self._first(row) for row in rows]

    @cython.cfunc
    @cython.inline
    def _first(self, row: Int) -> cython.longlong:
        return _int(self.cells[self.starts[0] + row])


def bits_in(values: Ints) -> int:
    """Every bit that is set in any of them."""
    bits: Int = 0
    index: Int
    for index in range(values.shape[0]):
        bits |= values[index]
    return _int(bits)
