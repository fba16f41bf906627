# cython: initializedcheck=False
# mypy: always-false=compiled
"""Numbers from a hash, so that a draw depends on what it is for and not on what was drawn before."""

from typing import Any
from zlib import crc32

import cython

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
else:
    from crownmarch.core.arrays import Int, Ints

ALL_BITS = cython.declare(cython.ulonglong, 0xFFFFFFFFFFFFFFFF)
GOLDEN = cython.declare(cython.ulonglong, 0x9E3779B97F4A7C15)
FIRST_ODD = cython.declare(cython.ulonglong, 0xBF58476D1CE4E5B9)
SECOND_ODD = cython.declare(cython.ulonglong, 0x94D049BB133111EB)


@cython.cfunc
@cython.inline
def _int(value: Int) -> cython.longlong:
    """Uncompiled, an array's element is a numpy scalar, whose arithmetic would wrap."""
    return value if cython.compiled else int(value)


@cython.ccall
def mix(state: Int, value: Int) -> cython.longlong:
    """Fold a non-negative `value` into a hash: SplitMix64's finalizer, cut to 63 bits."""
    bits: cython.ulonglong = value
    bits = ((bits + 1) * GOLDEN + state) & ALL_BITS
    bits = ((bits ^ (bits >> 30)) * FIRST_ODD) & ALL_BITS
    bits = ((bits ^ (bits >> 27)) * SECOND_ODD) & ALL_BITS
    return (bits ^ (bits >> 31)) >> 1


@cython.cclass
class Draws:
    """A run of numbers that follows from what it is made of."""

    key = cython.declare(cython.longlong, visibility="readonly")
    drawn: Int

    def __init__(self, seed: Int, tick: Int, purpose: Any, subject: Int = 0) -> None:
        """`purpose` is a string. Declared as one, a compiled kernel would refuse a StrEnum."""
        self.key, self.drawn = mix(mix(mix(seed, tick), crc32(purpose.encode())), subject), 0

    def below(self, limit: Int) -> int:
        self.drawn += 1
        return int(mix(self.key, self.drawn) % limit)


def mix_each(state: Int, first: Ints, second: Ints, by_place: Int, out: Ints) -> None:
    """Each element's index counts too, times `by_place`."""
    index: Int
    for index in range(out.shape[0]):
        out[index] = mix(mix(state, _int(first[index])), _int(second[index]) ^ index * by_place)


def count_successes(keys: Ints, draw: Int, dice: Ints, percent: Ints, out: Ints) -> None:
    """Throw `dice[i]` dice from `keys[i]`, each succeeding `percent[i]` times in a hundred.

    One percentage may serve for all.
    """
    each: Int = percent.shape[0] > 1
    index: Int
    die: Int
    for index in range(out.shape[0]):
        key: Int = mix(_int(keys[index]), draw)
        chance: Int = _int(percent[index * each])
        successes: Int = 0
        bits: Int = 0
        for die in range(dice[index]):  # One hash serves three dice of 21 bits.
            bits = mix(key, die) if die % 3 == 0 else bits >> 21
            successes += ((bits & 0x1FFFFF) * 100) >> 21 < chance
        out[index] = successes
