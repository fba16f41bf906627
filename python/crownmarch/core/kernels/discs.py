# cython: initializedcheck=False
# mypy: always-false=compiled
"""Counts how many discs cover each tile, touching only the discs that have changed."""

from typing import Any

import cython
import numpy as np

from crownmarch.core.geometry import within

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
    Bytes = cython.typedef(cython.uchar[::1])
else:
    from crownmarch.core.arrays import Bytes, Int, Ints, SmallInts

FULL = cython.declare(cython.int, 255)
WHOLE = cython.declare(cython.int, 4)
"""A disc has nine shapes, by 3 × dy + dx + 4: the rim that it gains in a step, or with no step the whole."""


@cython.final
@cython.cclass
class DiscCover:
    """Discs on a stack of square sheets. `cover` counts them, up to 255; `ever` is set where one has been."""

    size: Int
    cover: Bytes
    excess: SmallInts  # what `cover` has no room for: a small grid stays in the processor's cache
    ever: Bytes
    drawn: SmallInts  # x, y, sheet and radius of each disc as it was last drawn
    offsets: SmallInts  # for each tile of each shape: how far along the sheet it is, its dx and its dy
    bounds: Ints  # ten for each radius: where its shapes begin and end in `offsets`

    def __init__(self, size: int, cover: Any, ever: Bytes) -> None:
        self.size = size
        self.cover = cover.data  # A memoryview gives plain numbers, compiled or not.
        self.excess = np.zeros(cover.shape[0], dtype=np.int32)
        self.ever = ever
        self.drawn = self.offsets = np.zeros(0, dtype=np.int32)
        self.bounds = np.zeros(10 * (size * 3 // 2 + 1), dtype=np.int64)

    def update(self, x: Ints, y: Ints, sheet: Ints, radius: Ints) -> None:
        """Move every disc to where it is now. A radius of 0 is no disc."""
        if self.drawn.shape[0] < 4 * x.shape[0]:
            self.drawn = np.pad(np.asarray(self.drawn), (0, 4 * x.shape[0] - self.drawn.shape[0]))
        drawn: SmallInts = self.drawn
        widest: Int = self.size * 3 // 2  # It covers a whole sheet from anywhere.
        disc: Int
        for disc in range(x.shape[0]):
            at: Int = 4 * disc
            reach: Int = min(radius[disc], widest)
            if reach | drawn[at + 3] == 0:
                continue
            dx: Int = x[disc] - drawn[at]
            dy: Int = y[disc] - drawn[at + 1]
            shape: Int = WHOLE
            if reach == drawn[at + 3] and sheet[disc] == drawn[at + 2]:
                if dx | dy == 0:
                    continue
                if abs(dx) <= 1 and abs(dy) <= 1:
                    shape = 3 * dy + dx + WHOLE
            self._stamp(drawn[at], drawn[at + 1], drawn[at + 2], drawn[at + 3], 8 - shape, -1)
            self._stamp(x[disc], y[disc], sheet[disc], reach, shape, 1)
            drawn[at], drawn[at + 1], drawn[at + 2], drawn[at + 3] = x[disc], y[disc], sheet[disc], reach

    @cython.cfunc
    def _stamp(self, x: Int, y: Int, sheet: Int, radius: Int, shape: Int, change: cython.int) -> None:
        if radius == 0:
            return
        if self.bounds[10 * radius + 9] == 0:
            self._cut_shapes(radius)
        size: Int = self.size
        centre: Int = (sheet * size + y) * size + x
        inside: cython.bint = radius <= min(x, y) and max(x, y) + radius < size
        index: Int
        for index in range(self.bounds[10 * radius + shape], self.bounds[10 * radius + shape + 1], 3):
            if inside or (
                0 <= x + self.offsets[index + 1] < size and 0 <= y + self.offsets[index + 2] < size
            ):
                tile: Int = centre + self.offsets[index]
                before: cython.int = self.cover[tile]
                if before == FULL and self.excess[tile] + change >= 0:
                    self.excess[tile] += change
                else:
                    self.cover[tile] = before + change
                if before == 0:
                    self.ever[tile] = 1

    def _cut_shapes(self, radius: int) -> None:
        ys, xs = np.ogrid[-radius : radius + 1, -radius : radius + 1]
        disc, parts = within(xs, ys, radius), [np.asarray(self.offsets)]
        for shape in range(9):
            before = within(xs + shape % 3 - 1, ys + shape // 3 - 1, radius)
            dy, dx = (np.argwhere(disc if shape == WHOLE else disc & ~before) - radius).T
            parts.append(np.column_stack((dy * self.size + dx, dx, dy)).astype(np.int32).ravel())
        np.asarray(self.bounds)[10 * radius : 10 * radius + 10] = np.cumsum([len(part) for part in parts])
        self.offsets = np.concatenate(parts)
