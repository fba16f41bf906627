"""The isometric camera, as arithmetic."""

import math
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from spritegen.kit.mesh import Floats, Solid, rotation

CAMERA_DEGREES = (60, 0, 45)
PIXELS_PER_TILE = 64 / math.sqrt(2)  # so that a tile is drawn 64 wide and 32 high
RIGHT, UP, BACK = rotation(*CAMERA_DEGREES).T
SUN = (-0.5, -0.88, 1.0)
FACINGS = 8
_TO_SCREEN: Floats = np.stack([RIGHT, -UP], axis=1) * PIXELS_PER_TILE


class Rect(NamedTuple):
    """Whole pixels from the model's origin."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def size(self) -> tuple[int, int]:
        return self.right - self.left, self.bottom - self.top


def project(points: Floats) -> Floats:
    return points @ _TO_SCREEN


def bounds(points: Floats, margin: int = 2) -> Rect:
    pixels = project(points)
    (left, top), (right, bottom) = np.floor(pixels.min(axis=0)), np.ceil(pixels.max(axis=0))
    return Rect(int(left) - margin, int(top) - margin, int(right) + margin, int(bottom) + margin)


def transformed(solid: Solid, matrix: Floats) -> Solid:
    return replace(solid, points=solid.points @ matrix.T)


def facing(solid: Solid, direction: int) -> Solid:
    """Facing 0 looks along the map's +x, to the lower right; each next one turns clockwise on screen."""
    return transformed(solid, rotation(rz=90 - 45 * direction))


def grounded(solid: Solid) -> Solid:
    """Flatten whatever is below the ground."""
    return replace(solid, points=np.maximum(solid.points, (-np.inf, -np.inf, 0)))
