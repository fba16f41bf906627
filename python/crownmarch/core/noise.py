"""Smooth noise and winding lines in whole numbers, so that one seed gives one map on any machine."""

from itertools import pairwise

import numpy as np

from crownmarch.core.arrays import Bools, Ints
from crownmarch.core.dice import Dice
from crownmarch.core.geometry import Spot

TOP = 1024
FINEST_CELL = 4
FINE = 16
"""A winding line is worked out in sixteenths of a tile."""


def _octave(dice: Dice, size: int, cell: int) -> Ints:
    """Gradient noise, on a lattice that is shifted so that no two octaves line up."""
    knots = size // cell + 3
    keys = dice.keys(np.arange(knots * knots), np.full(knots * knots, cell)).reshape(knots, knots)
    slopes = keys % 64 - 32, (keys >> 8) % 64 - 32

    def blend(values: Ints, shift: int, *, sloping: bool) -> Ints:
        knot, along = np.divmod(np.arange(size) + shift, cell)
        far = along * along * (3 * cell - 2 * along) * TOP // cell**3
        near = TOP - far
        if sloping:
            near, far = near * along // cell, far * (along - cell) // cell
        blended: Ints = values[knot] * near[:, None] + values[knot + 1] * far[:, None]
        return blended

    across, down = dice.below(cell), dice.below(cell)
    by_x = blend(blend(slopes[0], across, sloping=True).T.copy(), down, sloping=False)
    by_y = blend(blend(slopes[1], across, sloping=False).T.copy(), down, sloping=True)
    return (by_x + by_y) >> 15


def noise(dice: Dice, size: int, cell: int) -> Ints:
    """A [y, x] grid from about -TOP/2 to TOP/2, with features some `cell` tiles across and finer detail."""
    total, share = _octave(dice, size, cell), 100
    while (cell := cell * 3 // 7) >= FINEST_CELL:
        share = share * 11 // 20
        total += _octave(dice, size, cell) * share // 100
    return total


def highest(values: Ints, percent: int) -> Bools:
    """Where the values are among the highest `percent` in a hundred."""
    below = values.size - values.size * percent // 100
    if below >= values.size:
        return np.zeros(values.shape, dtype=bool)
    top: Bools = values >= np.partition(values.reshape(-1), below)[below]
    return top


def _bends(dice: Dice, start: tuple[int, int], end: tuple[int, int], sway: int) -> list[tuple[int, int]]:
    dx, dy = end[0] - start[0], end[1] - start[1]
    if max(abs(dx), abs(dy)) <= 6 * FINE:
        return [end]
    aside = dice.between(sway // 3, sway) * dice.pick((-1, 1))
    middle = start[0] + dx // 2 - dy * aside // 100, start[1] + dy // 2 + dx * aside // 100
    return _bends(dice, start, middle, sway) + _bends(dice, middle, end, sway)


def winding(dice: Dice, points: list[Spot], size: int, sway: int) -> list[Spot]:
    """A line through the points that strays, at every scale, by up to `sway` percent of a stretch."""
    fine = [(point.x * FINE, point.y * FINE) for point in points]
    bends = [fine[0], *(bend for start, end in pairwise(fine) for bend in _bends(dice, start, end, sway))]
    for _ in range(2):  # Cut the corners.
        cuts = (
            ((part * ax + (4 - part) * bx) // 4, (part * ay + (4 - part) * by) // 4)
            for (ax, ay), (bx, by) in pairwise(bends)
            for part in (3, 1)
        )
        bends = [bends[0], *cuts, bends[-1]]
    return [Spot(*(min(max((axis + FINE // 2) // FINE, 0), size - 1) for axis in bend)) for bend in bends]
