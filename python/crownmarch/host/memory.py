"""The garbage collector's pace, for a process that plays games."""

import gc


def collect_less_often() -> None:
    """A tick makes thousands of short-lived tuples and hardly a cycle, so few searches are needed."""
    gc.set_threshold(50_000)
