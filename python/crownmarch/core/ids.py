"""An id is a table row and a generation, so the id of something dead never names its successor."""

from typing import Final

ROW_BITS: Final = 20
ROW_MASK: Final = (1 << ROW_BITS) - 1


def rowless_id(serial: int) -> int:
    """An id for a record that has no row. It never equals a row's id."""
    return serial << ROW_BITS | ROW_MASK
