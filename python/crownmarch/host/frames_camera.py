"""The part of the map that the scenes ask to see, and the map's projection."""

from enum import IntEnum
from math import ceil, floor
from typing import NamedTuple, TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from crownmarch.core.arrays import Bools, Ints
from crownmarch.core.geometry import Box

Floats: TypeAlias = NDArray[np.float64]
HALF_WIDTH, HALF_HEIGHT = 32, 16
"""Of a tile, in the map's pixels."""
MOST_TEXELS = 256
"""Along the side of a window."""
WINDOW_STEP = 8


class Detail(IntEnum):
    DOTS = 0
    SCENERY = 1  # buildings and trees, with dots for units
    SPRITES = 2


class Window(NamedTuple):
    """The tiles that the ground's textures hold: every `stride`th of a box."""

    plane: int
    box: Box
    stride: int


def projected(x: Floats | Ints, y: Floats | Ints) -> Floats:
    """The middles of these tiles in the map's pixels, as [n, 2]."""
    return np.stack(((x - y) * HALF_WIDTH, (x + y + 1) * HALF_HEIGHT), axis=-1).astype(np.float64)


class Camera(Struct, frozen=True):
    """A rectangle in the map's pixels, margin included."""

    viewer: int
    """A new viewer has been sent nothing yet."""
    plane: int
    left: float
    top: float
    right: float
    bottom: float
    zoom: float
    detail: Detail

    def holds(self, x: Ints, y: Ints, margin: int = 0) -> Bools:
        across, down = (x - y) * HALF_WIDTH, (x + y + 1) * HALF_HEIGHT
        inside: Bools = (across >= self.left - margin) & (across <= self.right + margin)
        return inside & (down >= self.top - margin) & (down <= self.bottom + margin)

    def window(self, size: int) -> Window:
        """The tiles under the rectangle, in whole steps so that a small move keeps the same window."""
        left, right = self.left / (2 * HALF_WIDTH), self.right / (2 * HALF_WIDTH)
        top, bottom = self.top / (2 * HALF_HEIGHT), self.bottom / (2 * HALF_HEIGHT)
        firsts = (floor(each / WINDOW_STEP) * WINDOW_STEP for each in (top + left, top - right))
        lasts = (ceil(each / WINDOW_STEP) * WINDOW_STEP - 1 for each in (bottom + right, bottom - left))
        box = Box(*(min(max(each, 0), size - 1) for each in (*firsts, *lasts)))
        longest = max(box.right - box.left, box.bottom - box.top, 0) + 1
        return Window(self.plane, box, 1 << ((longest - 1) // MOST_TEXELS).bit_length())
