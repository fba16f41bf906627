"""Smooth noise in whole numbers, so that one seed gives one map on any machine."""

import numpy as np

from crownmarch.core.arrays import Bools, Ints
from crownmarch.core.dice import Dice

TOP = 1024


def _octave(dice: Dice, size: int, cell: int) -> Ints:
    knots = size // cell + 2
    lattice = dice.keys(np.arange(knots * knots), np.full(knots * knots, cell)).reshape(knots, knots) % TOP
    knot, along = np.divmod(np.arange(size), cell)
    ease = along * along * (3 * cell - 2 * along) * TOP // cell**3
    rows = lattice[:, knot] * (TOP - ease) + lattice[:, knot + 1] * ease
    blended: Ints = (rows[knot] * (TOP - ease)[:, None] + rows[knot + 1] * ease[:, None]) >> 20
    return blended


def noise(dice: Dice, size: int, cell: int) -> Ints:
    """A [y, x] grid from 0 to about TOP, with features some `cell` tiles across and finer detail."""
    return (
        8 * _octave(dice, size, cell)
        + 4 * _octave(dice, size, cell // 2)
        + 2 * _octave(dice, size, cell // 4)
    ) // 14


def highest(values: Ints, percent: int) -> Bools:
    """Where the values are among the highest `percent` in a hundred."""
    below = values.size - values.size * percent // 100
    if below >= values.size:
        return np.zeros(values.shape, dtype=bool)
    top: Bools = values >= np.partition(values.reshape(-1), below)[below]
    return top
