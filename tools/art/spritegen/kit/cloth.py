"""Banners, pennants, awnings and tents."""

import math
from collections.abc import Callable, Sequence

from spritegen.kit.mesh import Mesh, Point, polar
from spritegen.kit.openings import arch
from spritegen.kit.paint import CREAM, CUT_WOOD, GOLD, OAK, SOOT, YELLOW, Paint

Emblem = Callable[[Mesh], None]


def crown_emblem(m: Mesh) -> None:
    points = [(-0.2, -0.16), (0.2, -0.16), (0.29, 0.22), (0.11, 0.06), (0, 0.3), (-0.11, 0.06), (-0.29, 0.22)]
    m.plate(points, 0.04, YELLOW)


def banner(
    m: Mesh, x: float, top: float, paint: Paint, width: float = 0.42, emblem: Emblem = crown_emblem
) -> None:
    """A hanging on a wall's frame."""
    drop = width * 2.3

    def cloth(u: float, v: float) -> Point:
        return (u - 0.5) * width, 0.02 * v * math.sin(u * 9), -v * drop * (1 - 0.4 * abs(u - 0.5))

    with m.at(x, -0.14, top):
        m.surface(cloth, 8, 12, lambda i, j: YELLOW if i in (0, 7) or j == 11 else paint)
        m.rod((-width * 0.65, 0, 0), (width * 0.65, 0, 0), 0.03, GOLD)
        with m.at(0, -0.04, -drop * 0.42, scale=width):
            emblem(m)


def pennant(m: Mesh, base: Point, paint: Paint, height: float = 0.75, length: float = 0.8) -> None:
    def cloth(u: float, v: float) -> Point:
        flutter = math.sin(u * 8) * math.sqrt(u)
        return u * length, 0.09 * flutter, height - 0.2 + (v - 0.5) * 0.36 * (1 - 0.85 * u) + 0.04 * flutter

    with m.at(*base, rz=25):
        m.rod((0, 0, 0), (0, 0, height), 0.024, OAK)
        m.ball((0, 0, height), 0.045, GOLD)
        m.surface(cloth, 12, 2, paint)


def rag(m: Mesh, width: float, drop: float, paint: Paint) -> None:
    """A torn cloth hanging from a crossbar at Z = 0."""
    tears = [m.between(0.62, 0.8) if i % 2 else m.between(0.9, 1) for i in range(7)]
    m.surface(
        lambda u, v: ((u - 0.5) * width, 0.03 * v * math.sin(u * 9) - 0.05, -v * drop * tears[round(u * 6)]),
        6,
        3,
        paint,
    )
    m.rod((-width * 0.62, -0.03, 0), (width * 0.62, -0.03, 0), 0.028, OAK)


def bunting(m: Mesh, start: Point, end: Point, paints: Sequence[Paint]) -> None:
    count = round(math.dist(start, end) / 0.2)
    heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    path: list[Point] = []
    for i in range(count + 1):
        x, y, z = (a + (b - a) * i / count for a, b in zip(start, end, strict=True))
        path.append((x, y, z - 0.22 * math.sin(math.pi * i / count)))
    m.tube(path, 0.012, OAK)
    for i, point in enumerate(path[1:-1]):
        with m.at(*point, rz=heading):
            m.plate([(-0.085, 0), (0, -0.22), (0.085, 0)], 0.01, paints[i % len(paints)])


def awning(m: Mesh, width: float, reach: float, height: float, paint: Paint) -> None:
    """A striped canopy on four posts, sloping down to the front from `height`."""
    stripes = round(width / 0.44) * 2 + 1
    stripe, drop = width / stripes, reach * 0.36

    def cloth(u: float, v: float) -> Point:
        return (
            (u - 0.5) * stripe,
            reach * (0.5 - v),
            height - drop * v - 0.08 * math.sin(v * math.pi) + 0.025 * math.sin(u * math.pi),
        )

    for i in range(stripes):
        with m.at((i + 0.5) * stripe - width / 2):
            m.surface(cloth, 3, 6, CREAM if i % 2 else paint)
            with m.at(0, -reach / 2, height - drop + 0.01, ry=180):
                m.plate(arch(stripe, 0.2), 0.02, CREAM if i % 2 else paint)
    for _ in m.mirrored():
        for y, top in ((-0.44 * reach, height - drop), (0.44 * reach, height - 0.05)):
            m.beam((width / 2 - 0.08, y, 0), (width / 2 - 0.08, y, top), 0.075, OAK)


def parasol(m: Mesh, radius: float, height: float, paint: Paint) -> None:
    m.rod((0, 0, 0), (0, 0, height + 0.1), 0.04, OAK)
    shape = ((1, 0.9), (1, 0.74), (0.6, 0.53), (0.25, 0.28), (0, 0))
    m.lathe(
        [(radius * r, height - radius * z) for r, z in shape],
        lambda i, _: CREAM if i % 2 else paint,
        14,
        False,
    )
    m.ball((0, 0, height + 0.1), 0.06, GOLD)


def ridge_tent(m: Mesh, width: float, length: float, height: float, paint: Paint) -> None:
    """An A-frame tent, open to the front."""

    def slope(u: float, v: float) -> Point:
        return (
            v * width / 2,
            (u - 0.5) * length,
            height * (1 - v) ** 1.15 - 0.09 * math.sin(u * math.pi) * (1 - v),
        )

    panels = [m.vary(paint.tone(1 - i % 2 * 0.18), 0.06) for i in range(6)]
    patch = paint.mix(CUT_WOOD, 0.6).tone(0.8)
    m.plate([(-width * 0.42, 0), (width * 0.42, 0), (0, height * 0.82)], length - 0.1, SOOT)
    for _ in m.mirrored():
        m.surface(
            slope, 12, 8, lambda i, j: patch if (i // 2, j // 2) in ((1, 1), (4, 2)) else panels[i // 2]
        )
        m.plate([(width * 0.2, 0), (width / 2, 0), (0, height * 0.95)], 0.02, paint.tone(1.12), y=-length / 2)
        for y in (-length / 2 - 0.03, length / 2):
            m.rod((width / 2, y, 0), (-width * 0.1, y, height * 1.2), 0.035, OAK)


def hide_tent(m: Mesh, radius: float, height: float, hides: Sequence[Paint]) -> None:
    """A cone of ragged hides on poles, a tier for each paint from the ground up."""

    def hide(low: float, high: float) -> Callable[[float, float], Point]:
        ragged = [m.between(-0.06, 0.01) if i % 2 else m.between(0, 0.03) for i in range(7)]

        def shape(u: float, v: float) -> Point:
            up = low + (high - low) * v + ragged[round(u * 6)] * (1 - v)
            return polar(
                radius * (1 - up) ** 1.1 * (1 - 0.07 * math.sin(u * math.pi)) + 0.08 * (1 - v),
                u * 40,
                up * height,
            )

        return shape

    tier = 0.84 / len(hides)
    for _ in m.around(9):
        for i, paint in enumerate(hides):
            m.surface(hide(i * tier, (i + 1) * tier + 0.08), 6, 4, m.vary(paint, 0.13))
        m.rod(
            (radius * 1.08, 0, 0),
            (-radius * 0.24, m.jitter(0.1), height * m.between(1.12, 1.25)),
            0.042,
            m.vary(OAK),
            0.03,
        )
    with m.at(y=-radius):
        m.plate(
            [(-radius * 0.38, 0), (radius * 0.38, 0), (0, height * 0.47)], radius * 0.6, SOOT, y=radius * 0.28
        )
        for _ in m.mirrored():
            m.surface(
                lambda u, v: (
                    v * radius * 0.46,
                    u * radius * 0.65 - 0.08,
                    height * 0.5 * (1 - v * v * 0.3 - v * 0.7),
                ),
                2,
                4,
                hides[-1],
            )
