# cython: initializedcheck=False
# mypy: always-false=compiled
"""Offsets and directions from points to squares."""

import cython

from crownmarch.core import geometry

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
else:
    from crownmarch.core.arrays import Int, Ints

BY_SIGNS = cython.declare(Ints, geometry.FACING_BY_SIGNS)


def gaps(along: Ints, size: Ints, points: Ints, squares: Ints, out: Ints) -> None:
    """On one axis, the offset from each point to the nearest tile of its square: a `Spot.footprint`."""
    index: Int
    for index in range(out.shape[0]):
        offset: Int = along[squares[index]] - along[points[index]]
        across: Int = max(size[squares[index]], 1)
        out[index] = offset - min(max(offset, -((across - 1) >> 1)), across >> 1)


def facings(dx: Ints, dy: Ints, out: Ints) -> None:
    """The nearest of the eight directions."""
    index: Int
    for index in range(out.shape[0]):
        x: Int = dx[index]
        y: Int = dy[index]
        sign_x: Int = (1 if x > 0 else -1) if 2 * abs(x) > abs(y) else 0
        sign_y: Int = (1 if y > 0 else -1) if 2 * abs(y) > abs(x) else 0
        out[index] = BY_SIGNS[sign_y * 3 + sign_x + 4]
