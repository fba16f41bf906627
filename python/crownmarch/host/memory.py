"""The garbage collector's pace, for a process that plays games."""

import gc


def collect_less_often() -> None:
    """A game makes hardly a cycle, and a search of all its objects would stall a large one for several ticks.

    So only the newest objects are searched, and the rest once ten million more have piled up.
    """
    gc.set_threshold(10_000, 1_000)
