# cython: initializedcheck=False
# mypy: always-false=compiled
"""Running sums by key, with no sorting."""

import cython

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
else:
    from crownmarch.core.arrays import Int, Ints, SmallInts


def sums_before(keys: Ints, values: Ints, scratch: SmallInts, out: Ints) -> None:
    """For each element, the sum of the earlier values with its key. `scratch` is, and is left, zeros."""
    index: Int
    for index in range(keys.shape[0]):
        out[index] = scratch[keys[index]]
        scratch[keys[index]] += values[index]
    for index in range(keys.shape[0]):
        scratch[keys[index]] = 0
