"""A table of integer columns whose rows are reused."""

from typing import ClassVar

import numpy as np

from crownmarch.core.arrays import Ints, where_true
from crownmarch.core.ids import ROW_MASK


class Table:
    """Subclasses declare each column as an `Ints` annotation; all are views of one `data` array.

    A free row is all zeros but for its id, which is the negative of the last id that it had. Adding
    rows may reallocate, so do not hold a column across `add`.
    """

    COLUMNS: ClassVar[tuple[str, ...]] = ("id",)

    id: Ints

    def __init_subclass__(cls) -> None:
        cls.COLUMNS = (*cls.COLUMNS, *(name for name, kind in cls.__annotations__.items() if kind is Ints))

    def __init__(self) -> None:
        self.adopt(np.zeros((len(self.COLUMNS), 0), dtype=np.int64))
        self._grow(1)

    def __len__(self) -> int:
        """The number of rows, free ones included."""
        return len(self.id)

    def adopt(self, data: Ints) -> None:
        self.data = data
        self._lowest = 0
        """No row below this is free."""
        self.used = int(np.count_nonzero(data[0] > 0))
        for name, column in zip(self.COLUMNS, data, strict=True):
            setattr(self, name, column)

    def add(self, count: int) -> Ints:
        """Take the lowest `count` free rows."""
        if count > len(self) - self.used:
            self._grow(count - len(self) + self.used)
        span = 1024  # Free rows are seldom far past the lowest, so a large table is not searched whole.
        while len(rows := where_true(self.id[self._lowest : self._lowest + span] < 0)[:count]) < count:
            span *= 8
        rows += self._lowest
        self.used += count
        self._lowest = rows.item(-1) if count else self._lowest
        self.id[rows] = (-self.id[rows] | ROW_MASK) + (rows + 1)  # the next generation
        return rows

    def remove(self, rows: Ints) -> None:
        self.used -= len(rows)
        self._lowest = min([self._lowest, *rows.tolist()])
        self.data[1:, rows] = 0
        self.id[rows] = -self.id[rows]

    def exists(self, thing: int) -> bool:
        row = thing & ROW_MASK
        return thing > 0 and row < len(self.id) and self.id.item(row) == thing

    def _grow(self, needed: int) -> None:
        more = np.zeros((len(self.COLUMNS), needed + len(self) // 16 + 23), dtype=np.int64)
        more[0] = -1
        self.adopt(np.concatenate((self.data, more), axis=1))
