"""Names for the array types that the rules use."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Int: TypeAlias = int  # a C integer, in a compiled kernel
Ints: TypeAlias = NDArray[np.int64]
SmallInts: TypeAlias = NDArray[np.int32]
Bytes: TypeAlias = NDArray[np.uint8]
Bools: TypeAlias = NDArray[np.bool_]


ZERO, ONE = np.array(0), np.array(1)
"""Beside a small array these take half the time of plain numbers, which numpy must first convert."""

any_true = np.count_nonzero
"""As a test, several times quicker than `any` on small arrays."""


def ints(*values: int) -> Ints:
    return np.array(values, dtype=np.int64)


def where_true(mask: Bools | Ints) -> Ints:
    """The indices at which `mask` is not zero."""
    if len(mask) > 100:  # Booleans are searched many times faster.
        mask = mask.astype(bool, copy=False)
    return mask.nonzero()[0]


def run_starts(keys: Ints) -> Ints:
    """For each element of a sorted array, the index at which its run of equal keys begins."""
    return keys.searchsorted(keys)
