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


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)  # type: ignore[no-untyped-call]
def _gap(offset: Int, size: Int) -> cython.longlong:
    return offset - min(max(offset, -((size - 1) >> 1)), size >> 1) if size else offset


def gaps(x: Ints, y: Ints, size: Ints, points: Ints, squares: Ints, dx: Ints, dy: Ints) -> None:
    """The offset from each point to the nearest tile of its square: a `Spot.footprint`."""
    index: Int
    for index in range(points.shape[0]):
        point: Int = points[index]
        square: Int = squares[index]
        dx[index] = _gap(x[square] - x[point], size[square])
        dy[index] = _gap(y[square] - y[point], size[square])


def facings(dx: Ints, dy: Ints, out: Ints) -> None:
    """The nearest of the eight directions."""
    index: Int
    for index in range(out.shape[0]):
        x: Int = dx[index]
        y: Int = dy[index]
        sign_x: Int = (1 if x > 0 else -1) if 2 * abs(x) > abs(y) else 0
        sign_y: Int = (1 if y > 0 else -1) if 2 * abs(y) > abs(x) else 0
        out[index] = BY_SIGNS[sign_y * 3 + sign_x + 4]
