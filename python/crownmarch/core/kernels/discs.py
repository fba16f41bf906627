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
            if (
                radius[disc] == drawn[at + 3]
                and sheet[disc] == drawn[at + 2]
                and abs(y[disc] - drawn[at + 1]) <= 1
            ):
                self._redraw(
                    drawn[at], drawn[at + 1], x[disc], y[disc], sheet[disc], radius[disc], radius[disc]
                )
            else:
                self._redraw(drawn[at], drawn[at + 1], 0, drawn[at + 1], drawn[at + 2], drawn[at + 3], 0)
                self._redraw(0, y[disc], x[disc], y[disc], sheet[disc], 0, radius[disc])
            drawn[at], drawn[at + 1], drawn[at + 2], drawn[at + 3] = (
                x[disc],
                y[disc],
                sheet[disc],
                radius[disc],
            )

    @cython.cfunc
    def _redraw(
        self, old_x: Int, old_y: Int, x: Int, y: Int, sheet: Int, old_radius: Int, radius: Int
    ) -> None:
        """Take one disc away and add another, touching only the tiles that they do not share."""
        old_half: Int = 0
        half: Int = 0
        row: Int
        first: Int = max(min(old_y - old_radius, y - radius), 0)
        for row in range(first, min(max(old_y + old_radius, y + radius), self.size - 1) + 1):
            old_half, half = (
                _half_width(old_radius, row - old_y, old_half),
                _half_width(radius, row - y, half),
            )
            start: Int = (sheet * self.size + row) * self.size
            if old_half < 0 or half < 0 or abs(x - old_x) > old_half + half:
                self._add(start, old_x - old_half, old_x + old_half, -1)
                self._add(start, x - half, x + half, 1)
            else:
                self._add(start, old_x - old_half, x - half - 1, -1)
                self._add(start, x + half + 1, old_x + old_half, -1)
                self._add(start, x - half, old_x - old_half - 1, 1)
                self._add(start, old_x + old_half + 1, x + half, 1)

    @cython.cfunc
    @cython.inline
    def _add(self, start: Int, left: Int, right: Int, change: cython.int) -> None:
        tile: Int
        for tile in range(start + max(left, 0), start + min(right, self.size - 1) + 1):
            self.cover[tile] += change
            if change > 0 and self.cover[tile] == 1:
                self.ever[tile] = 1


@cython.cfunc
@cython.inline
def _half_width(radius: Int, off_centre: Int, guess: Int) -> Int:
    """How far a row of a disc reaches to either side; -1 if the row misses it."""
    room: Int = radius * radius - off_centre * off_centre
    if radius == 0 or room < 0:
        return -1
    while (guess + 1) * (guess + 1) <= room:
        guess += 1
    while guess * guess > room:
        guess -= 1
    return guess
