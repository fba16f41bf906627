# cython: initializedcheck=False
# mypy: always-false=compiled
"""Counts how many discs cover each tile, touching only the discs that have changed."""

import cython
import numpy as np

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
    Bytes = cython.typedef(cython.uchar[::1])
else:
    from crownmarch.core.arrays import Bytes, Int, Ints, SmallInts


@cython.final
@cython.cclass
class DiscCover:
    """Discs on a stack of square sheets. `cover` counts them; `ever` is set wherever one has been."""

    size: Int
    cover: SmallInts
    ever: Bytes
    drawn: Ints  # x, y, sheet and radius of each disc as it was last drawn

    def __init__(self, size: int, cover: SmallInts, ever: Bytes) -> None:
        self.size = size
        self.cover = cover
        self.ever = ever
        self.drawn = np.zeros(0, dtype=np.int64)

    def update(self, x: Ints, y: Ints, sheet: Ints, radius: Ints) -> None:
        """Move every disc to where it is now. A radius of 0 is no disc."""
        if self.drawn.shape[0] < 4 * x.shape[0]:
            self.drawn = np.pad(np.asarray(self.drawn), (0, 4 * x.shape[0] - self.drawn.shape[0]))
        drawn: Ints = self.drawn
        disc: Int
        for disc in range(x.shape[0]):
            at: Int = 4 * disc
            if radius[disc] == drawn[at + 3] and (
                radius[disc] == 0
                or (x[disc] == drawn[at] and y[disc] == drawn[at + 1] and sheet[disc] == drawn[at + 2])
            ):
                continue
            self._draw(drawn[at], drawn[at + 1], drawn[at + 2], drawn[at + 3], -1)
            self._draw(x[disc], y[disc], sheet[disc], radius[disc], 1)
            drawn[at], drawn[at + 1], drawn[at + 2], drawn[at + 3] = (
                x[disc],
                y[disc],
                sheet[disc],
                radius[disc],
            )

    @cython.cfunc
    def _draw(
        self,
        x: Int,
        y: Int,
        sheet: Int,
        radius: Int,
        change: cython.int,
    ) -> None:
        if radius == 0:
            return
        cover: SmallInts = self.cover
        ever: Bytes = self.ever
        half: Int = 0
        row: Int
        tile: Int
        for row in range(max(y - radius, 0), min(y + radius, self.size - 1) + 1):
            room: Int = radius * radius - (row - y) * (row - y)
            while (half + 1) * (half + 1) <= room:
                half += 1
            while half * half > room:
                half -= 1
            start: Int = (sheet * self.size + row) * self.size
            for tile in range(start + max(x - half, 0), start + min(x + half, self.size - 1) + 1):
                cover[tile] += change
                ever[tile] = 1
