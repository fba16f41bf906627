"""A table of integer columns whose rows are reused."""

from heapq import heappop, heappush
from typing import ClassVar

import numpy as np

from crownmarch.core.arrays import ONE, Ints, ints, where_true
from crownmarch.core.ids import ROW_MASKS
from crownmarch.core.kernels.picking import Picker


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

    @property
    def used(self) -> int:
        return len(self.id) - len(self._free)

    def adopt(self, data: Ints) -> None:
        self.data = data = np.ascontiguousarray(data)
        self._free = where_true(data[0] < 0).tolist()  # a heap
        for name, column in zip(self.COLUMNS, data, strict=True):
            setattr(self, name, column)
        self.ids = self.picker("id")
        self.exists = self.ids.holds

    def picker(self, *names: str) -> Picker:
        """Reads these columns a row at a time, until the table next grows. Make it in `adopt`."""
        return Picker(self.data, ints(*map(self.COLUMNS.index, names)))

    def add(self, count: int) -> Ints:
        """Take the lowest `count` free rows."""
        if count > len(self._free):
            self._grow(count - len(self._free))
        rows = np.array([heappop(self._free) for _ in range(count)], dtype=np.int64)
        self.id[rows] = (-self.id[rows] | ROW_MASKS) + ONE + rows  # the next generation
        return rows

    def remove(self, rows: Ints) -> None:
        for row in rows.tolist():
            heappush(self._free, row)
        self.data[1:, rows] = 0
        self.id[rows] = -self.id[rows]

    def _grow(self, needed: int) -> None:
        more = np.zeros((len(self.COLUMNS), needed + len(self) // 16 + 23), dtype=np.int64)
        more[0] = -1
        self.adopt(np.concatenate((self.data, more), axis=1))
