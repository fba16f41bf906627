"""Leaves, rocks and other things that nobody built."""

import itertools
import math
from functools import cache

import numpy as np

from spritegen.kit.mesh import Floats, Indices, Mesh, Point
from spritegen.kit.paint import CREAM, MOSS, ROCK, Paint, hue

Foliage = tuple[Paint, Paint]  # in shade, in light
SUMMER: Foliage = hue("28602f"), hue("9cc43c")
LEAF_POINTS = (
    (0, -1, 0),
    (0.56, -0.3, 0.12),
    (0.44, 0.5, 0.12),
    (0, 0.95, 0),
    (-0.44, 0.5, 0.12),
    (-0.56, -0.3, 0.12),
)
LEAF_TRIANGLES = ((0, 1, 2), (0, 2, 3), (0, 3, 4), (0, 4, 5))


def _direction(m: Mesh) -> Floats:
    vector = [m.dice.gauss(0, 1) for _ in range(3)]
    return np.array([part / math.hypot(*vector) for part in vector])


def leaf(m: Mesh, paint: Paint) -> None:
    m.add(LEAF_POINTS, LEAF_TRIANGLES, [paint] * 4)


def leaf_clump(m: Mesh, centre: Point, radius: float, foliage: Foliage = SUMMER, size: float = 0.08) -> None:
    """A dark core under leaves that follow its surface, lighter on top."""
    shade, light = foliage
    with m.at(*centre):
        m.ball((0, 0, 0), (radius * 0.9, radius * 0.9, radius * 0.74), shade, 8)
        for _ in range(int(13 * (radius / size) ** 2)):
            x, y, z = _direction(m)
            if z > -0.5:
                reach = radius * m.between(0.9, 1.07)
                root = (x * reach, y * reach, z * reach * 0.82)
                facing = (
                    root[0] + x + m.jitter(0.35),
                    root[1] + y + m.jitter(0.35),
                    root[2] + z + m.between(0.1, 0.7),
                )
                with m.toward(root, facing), m.at(rz=m.jitter(40), scale=size):
                    leaf(m, m.vary(shade.mix(light, 0.36 + 0.64 * z), 0.07))


def shrub(m: Mesh, x: float, y: float, radius: float = 0.28, blossom: Paint | None = None) -> None:
    leaf_clump(m, (x, y, radius * 0.5), radius)
    for _ in range(int(radius * 60) if blossom else 0):
        dx, dy, dz = _direction(m) * radius * 1.05
        m.ball((x + dx, y + dy, radius * 0.55 + abs(dz) * 0.85), 0.04, m.vary(blossom or CREAM), 6)


def ivy(m: Mesh, x: float, width: float, height: float) -> None:
    """Leaves climbing a wall's frame."""
    for _ in range(int(width * height * 240)):
        up = m.between(0, 1) ** 1.5
        across = x + m.jitter(width / 2) * (1.1 - up) + 0.1 * math.sin(up * height * 5)
        with m.at(
            across, m.between(-0.13, -0.06), up * height, rx=m.between(40, 90), ry=m.jitter(50), scale=0.075
        ):
            leaf(m, SUMMER[0].mix(SUMMER[1], m.between(0, 0.85)))


def tuft(m: Mesh, x: float, y: float, height: float = 0.22, paint: Paint = SUMMER[1]) -> None:
    for _ in range(7):
        tip = (x + m.jitter(height * 0.6), y + m.jitter(height * 0.6), height * m.between(0.6, 1))
        m.rod((x + m.jitter(0.04), y + m.jitter(0.04), 0), tip, 0.022, m.vary(paint.tone(0.85), 0.2), 0.004)


def toadstool(m: Mesh, x: float, y: float, size: float, cap: Paint) -> None:
    with m.at(x, y, rx=m.jitter(10), ry=m.jitter(10), scale=size):
        m.rod((0, 0, 0), (0, 0, 0.8), 0.17, CREAM, 0.12)
        m.lathe([(0, 0.7), (0.55, 0.66), (0.48, 0.88), (0.26, 1.04), (0, 1.08)], cap)
        for _ in m.around(5, 0.36, start=m.jitter(40)):
            m.ball((0, 0, 0.95), 0.08, CREAM, 6)


@cache
def _cube_sphere(steps: int) -> tuple[Floats, Indices]:
    """Directions through a grid on each face of a cube, and their triangles."""
    ticks = np.linspace(-1, 1, steps + 1)
    faces = itertools.product(range(3), (-1, 1), ticks, ticks)
    points = np.array([np.roll((side, u, v), axis) for axis, side, u, v in faces])
    row = steps + 1
    corners = [
        face * row * row + i * row + j for face in range(6) for i in range(steps) for j in range(steps)
    ]
    triangles = [t for c in corners for t in ((c, c + row, c + row + 1), (c, c + row + 1, c + 1))]
    return points / np.linalg.norm(points, axis=1, keepdims=True), np.array(triangles)


def boulder(
    m: Mesh, centre: Point, size: float | Point, paint: Paint = ROCK, cap: Paint | None = MOSS
) -> None:
    """A ball chiselled by random planes, with worn edges and a ragged `cap` of moss or snow."""
    directions, triangles = _cube_sphere(14 if np.max(size) > 0.3 else 4)
    planes = np.array([_direction(m) / m.between(0.58, 0.8) for _ in range(26)])
    cuts = np.c_[directions @ planes.T, np.full(len(directions), 0.9)]
    points = directions / (np.maximum(cuts, 0) ** 90).sum(axis=1, keepdims=True) ** (1 / 90)
    facets = cuts.argmax(axis=1)[triangles]
    tints = [m.vary(paint, 0.14) for _ in range(cuts.shape[1])]
    phase, paints = m.jitter(9), []
    for (a, b, c), (x, y, z) in zip(facets, points[triangles].mean(axis=1), strict=True):
        tint = tints[a].tone(
            (0.86 + 0.2 * z + 0.04 * math.sin(z * 17 + x * 4 + phase)) * (1 if a == b == c else 1.13)
        )
        cover = z + 0.16 * math.sin(x * 6 + phase) + 0.16 * math.sin(y * 7 - phase) + m.jitter(0.05)
        paints.append(tint.mix(cap, (cover - 0.62) * 6) if cap else tint)
    with m.at(*centre, scale=size), m.at(scale=1.25):
        m.add(points, triangles, paints)
