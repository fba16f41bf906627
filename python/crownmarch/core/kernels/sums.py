# cython: initializedcheck=False
# mypy: always-false=compiled
"""Running counts and stocks by key, with no sorting."""

import cython

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
else:
    from crownmarch.core.arrays import Int, Ints, SmallInts


def count_before(keys: Ints, scratch: SmallInts, out: Ints) -> None:
    """For each element, how many earlier ones have its key. `scratch` is, and is left, zeros."""
    index: Int
    for index in range(keys.shape[0]):
        out[index] = scratch[keys[index]]
        scratch[keys[index]] += 1
    for index in range(keys.shape[0]):
        scratch[keys[index]] = 0


def draw_down(stocks: Ints, keys: Ints, amounts: Ints, found: Ints) -> None:
    """Take each amount in turn from its key's stock, as far as that goes. `found` is what was there."""
    index: Int
    for index in range(keys.shape[0]):
        found[index] = stocks[keys[index]]
        stocks[keys[index]] -= min(max(amounts[index], 0), found[index])
