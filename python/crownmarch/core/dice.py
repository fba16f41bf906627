"""Dice: every draw is a hash of the seed, the tick, its purpose and whom it concerns."""

from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from crownmarch.core.arrays import Ints
from crownmarch.core.kernels import hashing

Item = TypeVar("Item")


class Dice(hashing.Draws):
    """A short run of draws for one purpose. Made where it is needed, and never kept."""

    __slots__ = ()

    def between(self, low: int, high: int) -> int:
        """Both ends included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def keys(self, first: Ints, second: Ints, *, by_place: bool = False) -> Ints:
        """One 63-bit number for each pair, such as a unit and its target. `by_place` parts equal pairs."""
        out = np.empty_like(first)
        hashing.mix_each(self.key, first, second, by_place << 40, out)
        return out


def successes(keys: Ints, draw: int, dice: Ints, percent: Ints) -> Ints:
    """How many of each key's dice succeed. Another `draw` gives a fresh throw from the same keys."""
    out = np.empty_like(keys)
    hashing.count_successes(keys, draw, dice, percent, out)
    return out
