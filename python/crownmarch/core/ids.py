"""An id is a table row and a generation, so the id of something dead never names its successor."""

from typing import Final

import numpy as np

ROW_BITS: Final = 20
ROW_MASK: Final = (1 << ROW_BITS) - 1
ROW_MASKS: Final = np.array(ROW_MASK)
"""For arrays of ids, which it masks in half the time."""


def rowless_id(serial: int) -> int:
    """An id for a record that has no row. It never equals a row's id."""
    return serial << ROW_BITS | ROW_MASK
