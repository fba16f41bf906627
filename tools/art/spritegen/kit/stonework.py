"""Walls, towers and paving, laid stone by stone. A wall's own frame lies in XZ and faces -Y."""

import itertools
import math
from collections.abc import Iterator
from contextlib import AbstractContextManager

from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import SOOT, STONE, Paint, hue

COURSE = 0.24
STAINS = (hue("8f98a4"), hue("d4ba8c"))
DAMP = hue("66724a")


def front(m: Mesh, depth: float) -> AbstractContextManager[None]:
    """The sunlit wall, at the lower left of the screen, which holds the door."""
    return m.at(y=-depth / 2)


def flank(m: Mesh, width: float) -> AbstractContextManager[None]:
    """The shaded wall, at the lower right of the screen."""
    return m.at(width / 2, rz=90)


def walls(m: Mesh, width: float, depth: float, count: int = 4) -> Iterator[float]:
    """A frame on each wall, giving its length. The first two are the ones that the camera sees."""
    for i in range(count):
        length, across = (depth, width) if i % 2 else (width, depth)
        with m.at(rz=90 * i), front(m, across):
            yield length


def weathered(m: Mesh, paint: Paint, z: float) -> Paint:
    """One stone's tint: stained at random, and damp near the ground."""
    stained = paint.mix(m.dice.choice((paint, paint, *STAINS)), m.between(0.1, 0.5))
    return m.vary(stained.mix(DAMP, (0.7 - m.height - z) * m.between(0.2, 0.8)), 0.08)


def masonry(m: Mesh, width: float, depth: float, height: float, paint: Paint = STONE) -> None:
    m.box((0, 0, height / 2), (width - 0.04, depth - 0.04, height - 0.02), paint.tone(0.42))
    rows = max(1, round(height / COURSE))
    for length in walls(m, width, depth):
        for row in range(rows):
            z, left = (row + 0.5) * height / rows, length
            while left > 0:
                stone = m.between(1.1, 2.2) * COURSE
                stone = left if left - stone < COURSE * 0.7 else stone
                centre = (length / 2 - left + stone / 2, m.between(0.04, 0.06), z + m.jitter(0.004))
                m.box(centre, (stone - 0.008, 0.16, height / rows - 0.008), weathered(m, paint, z))
                left -= stone


def stone_ring(m: Mesh, radius: float, z: float, paint: Paint, fill: float = 1, depth: float = 0.18) -> None:
    """One round course. With `fill` under 1 it has gaps: corbels or merlons."""
    count = max(6, round(radius * (17 if fill == 1 else 12)))
    size = (2 * radius * math.tan(math.pi / count) * fill - 0.01, depth, COURSE - 0.008)
    for _ in m.around(count, radius - depth / 2, start=round(z / COURSE) % 2 * 180 / count):
        m.box((0, m.jitter(0.012), z + COURSE / 2 + m.jitter(0.004)), size, weathered(m, paint, z))


def round_tower(m: Mesh, radius: float, height: float, paint: Paint = STONE) -> None:
    """A shaft with a flared foot and a corbelled rim, whose top is at `height`."""
    m.lathe(
        [(radius - 0.07, 0), (radius - 0.07, height - 0.03), (0, height - 0.03)],
        paint.tone(0.5),
        smooth=False,
    )
    for row in range(math.ceil(height / COURSE) - 1):
        stone_ring(m, radius + max(0, 3 - row) * 0.04, row * COURSE, paint)
    stone_ring(m, radius + 0.09, height - 1.8 * COURSE, paint.tone(0.9), 0.45, 0.25)
    stone_ring(m, radius + 0.14, height - COURSE, paint.tone(1.08), depth=0.36)


def battlements(m: Mesh, width: float, depth: float, paint: Paint = STONE) -> None:
    """An overhanging parapet with a flagged floor, to sit on a wall of this size."""
    masonry(m, width + 0.2, depth + 0.2, COURSE, paint.tone(1.08))
    across, along = max(1, round(width / 0.4)), max(1, round(depth / 0.4))
    for i, j in itertools.product(range(across), range(along)):
        centre = (width * ((i + 0.5) / across - 0.5), depth * ((j + 0.5) / along - 0.5), 0.22)
        m.box(centre, (width / across, depth / along, 0.06), m.vary(paint.tone(0.76)))
    for length in walls(m, width + 0.2, depth + 0.2):
        count = max(1, round(length / 0.54))
        for i in range(count):
            x = (length - 0.28) * (i / count - 0.5)
            m.box((x, 0.11, 0.38), (0.3, 0.27, 0.3), m.vary(paint.tone(1.1), 0.05), 0.035)
            m.box((x, 0.08, -0.08), (0.14, 0.16, 0.18), paint.tone(0.9))


def bastion(m: Mesh, width: float, depth: float, height: float, paint: Paint = STONE) -> None:
    """Masonry topped with battlements."""
    masonry(m, width, depth, height, paint)
    with m.at(z=height):
        battlements(m, width, depth, paint)


def chimney(m: Mesh, height: float, width: float = 0.45, paint: Paint = STONE) -> None:
    masonry(m, width, width, height, paint.tone(0.88))
    with m.at(z=height):
        masonry(m, width + 0.14, width + 0.14, 0.18, paint)
        m.box((0, 0, 0.18), (width * 0.62, width * 0.62, 0.04), SOOT)
        m.mark("smoke", (0, 0, 0.2))


def column(m: Mesh, x: float, y: float, height: float, paint: Paint, radius: float = 0.12) -> None:
    with m.at(x, y):
        m.lathe([(radius * 1.1, 0), (radius * 0.9, height)], lambda i, _: paint.tone(1 - i % 2 * 0.12), 12)
        for z in (0.06, height - 0.06):
            m.box((0, 0, z), (radius * 2.8, radius * 2.8, 0.12), paint)


def steps(m: Mesh, width: float, count: int = 2, paint: Paint = STONE) -> None:
    """Stairs down from a wall's frame."""
    for i in range(count):
        rise = 0.09 * (count - i)
        m.box((0, -0.1 - i * 0.08, rise / 2), (width + i * 0.16, 0.3 + i * 0.16, rise), m.vary(paint, 0.04))


def paving(m: Mesh, width: float, depth: float, paint: Paint = STONE) -> None:
    """Loose flagstones that thin out at the rim, so that a building melts into any ground."""
    step = 0.34
    for i, j in itertools.product(range(round(width / step)), range(round(depth / step))):
        x, y = (i + 0.25 + j % 2 / 2) * step - width / 2, (j + 0.5) * step - depth / 2
        if (2 * x / width) ** 6 + (2 * y / depth) ** 6 < m.between(0.35, 1.1):
            with m.at(x, y, rz=m.jitter(8)):
                size = (step * m.between(0.8, 0.97), step * m.between(0.8, 0.97), m.between(0.05, 0.09))
                m.box((0, 0, 0.005), size, weathered(m, paint, 1).tone(0.85), 0.03)
