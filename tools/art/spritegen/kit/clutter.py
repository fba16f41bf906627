"""The small things that stand about at the foot of a building."""

import itertools
import math
from collections.abc import Iterator
from contextlib import contextmanager

from spritegen.kit.houses import log
from spritegen.kit.mesh import Mesh, Point, polar
from spritegen.kit.paint import (
    BONE,
    CANVAS,
    CREAM,
    CUT_WOOD,
    EMBER,
    FLAME,
    GOLD,
    IRON,
    LAMPLIGHT,
    OAK,
    PLANK,
    RED,
    SOOT,
    STRAW,
    YELLOW,
    Paint,
    gloss,
)
from spritegen.kit.plants import boulder
from spritegen.kit.stonework import walls


def barrel(m: Mesh, x: float, y: float, z: float = 0, size: float = 1) -> None:
    staves = [m.vary(PLANK, 0.14) for _ in range(12)]
    profile = [
        (0, 0),
        (0.17, 0),
        (0.22, 0.16),
        (0.22, 0.34),
        (0.18, 0.5),
        (0.15, 0.5),
        (0.15, 0.46),
        (0, 0.46),
    ]
    with m.at(x, y, z, scale=size):
        m.lathe(profile, lambda i, _: staves[i], 12, smooth=False)
        m.lathe([(0.21, 0.09), (0.226, 0.15)], IRON)
        m.lathe([(0.226, 0.35), (0.212, 0.41)], IRON)


def crate(m: Mesh, x: float, y: float, z: float = 0, size: float = 0.42) -> None:
    with m.at(x, y, z, rz=m.jitter(18), scale=size):
        m.box((0, 0, 0.5), (0.92, 0.92, 0.96), PLANK.tone(0.88))
        for _ in walls(m, 0.92, 0.92):
            for low, high in ((0.08, 0.08), (0.94, 0.94), (0.1, 0.9)):
                m.beam((-0.46, 0, low), (0.46, 0, high), 0.15, PLANK.tone(1.2))
            m.beam((-0.46, 0, 0), (-0.46, 0, 1), 0.16, PLANK.tone(1.2))


def sack(m: Mesh, x: float, y: float, z: float = 0, size: float = 1, paint: Paint = CANVAS) -> None:
    profile = [(0, 0), (0.16, 0.02), (0.21, 0.14), (0.17, 0.3), (0.05, 0.4), (0.1, 0.5), (0, 0.47)]
    with m.at(x, y, z, ry=m.jitter(8), scale=size):
        m.lathe(profile, m.vary(paint, 0.06))
        m.rod((0, 0, 0.375), (0, 0, 0.415), 0.07, OAK)


def coin(m: Mesh, radius: float) -> None:
    rim = radius * 0.3
    m.lathe(
        [(0, 0), (radius, 0), (radius, rim), (radius * 0.8, rim), (radius * 0.75, rim * 0.7), (0, rim * 0.7)],
        m.vary(GOLD, 0.06),
        18,
        False,
    )


def coin_heap(m: Mesh, x: float, y: float, z: float = 0, radius: float = 0.25) -> None:
    m.ball((x, y, z), (radius * 0.9, radius * 0.9, radius * 0.5), YELLOW)
    for _ in range(26):
        out = math.sqrt(m.between(0, 1))
        dx, dy, dz = polar(radius * out, m.between(0, 360), radius * 0.55 * (1 - out * out))
        with m.at(x + dx, y + dy, z + dz, rx=m.jitter(25), ry=m.jitter(25)):
            coin(m, radius * 0.24)


def chest(m: Mesh, opened: bool = False) -> None:
    wood = OAK.mix(RED, 0.25).tone(1.1)
    m.box((0, 0, 0.15), (0.62, 0.4, 0.3), wood.tone(0.85))
    for x in (-0.25, 0.25):
        m.box((x, 0, 0.15), (0.08, 0.43, 0.31), GOLD)
    m.box((0, -0.21, 0.24), (0.12, 0.04, 0.15), GOLD)
    if opened:
        coin_heap(m, 0, 0, 0.3, 0.22)
    with m.at(0, 0.2, 0.3, rx=-75 * opened), m.at(y=-0.2, scale=(1, 1, 0.8)):
        m.rod((-0.31, 0, 0), (0.31, 0, 0), 0.198, wood)
        for x in (-0.29, 0.21):
            m.rod((x, 0, 0), (x + 0.08, 0, 0), 0.215, GOLD)


def flames(m: Mesh, centre: Point, size: float, outer: Paint = EMBER, inner: Paint = FLAME) -> None:
    with m.at(*centre, scale=size):
        for i in range(9):
            x, y, _ = polar(0.26 if i else 0, i * 45)
            top = m.between(0.5, 0.85) if i else 1.2
            path = [(x, y, 0.12), (x * 1.1 + m.jitter(0.08), y * 1.1, top * 0.5), (x * 0.6, y * 0.6, top)]
            m.tube(path, 0.2, outer.mix(inner, m.between(0, 0.8) if i else 1), 0)


def campfire(m: Mesh, x: float, y: float) -> None:
    with m.at(x, y):
        for _ in m.around(9, 0.32):
            boulder(m, (0, 0, 0.04), 0.11, cap=None)
        for _ in m.around(4, 0.24, start=20):
            m.rod((0, 0, 0.03), (0, 0.22, 0.16), 0.045, SOOT)
        flames(m, (0, 0, 0.05), 0.42)
        m.mark("fire", (0, 0, 0.2))


def brazier(m: Mesh, x: float, y: float, height: float = 0.6) -> None:
    with m.at(x, y):
        m.lathe([(0.13, 0), (0.04, 0.08), (0.04, height - 0.14), (0.17, height), (0, height)], IRON)
        flames(m, (0, 0, height - 0.02), 0.28)
        m.mark("fire", (0, 0, height + 0.1))


def lantern(m: Mesh, x: float, z: float, light: Paint = LAMPLIGHT) -> None:
    """A lamp on a bracket, on a wall's frame."""
    m.beam((x, 0, z + 0.2), (x, -0.26, z + 0.2), 0.04, IRON)
    m.box((x, -0.22, z), (0.12, 0.12, 0.17), light)
    m.rod((x, -0.22, z + 0.08), (x, -0.22, z + 0.19), 0.11, IRON, 0.01)


@contextmanager
def signboard(m: Mesh, x: float, z: float, paint: Paint) -> Iterator[None]:
    """A round sign on a post, turned to the camera. What is built inside sits on its face."""
    with m.at(x, rz=25):
        m.beam((-0.38, 0, 0), (-0.38, 0, z + 0.48), 0.08, OAK)
        m.beam((-0.45, 0, z + 0.38), (0.25, 0, z + 0.38), 0.07, OAK)
        with m.at(z=z):
            m.rod((0, 0.03, 0), (0, -0.03, 0), 0.29, paint)
            with m.at(rx=90):
                m.hoop(0.29, 0.03, GOLD)
            with m.at(y=-0.06):
                yield


def fence(m: Mesh, start: tuple[float, float], end: tuple[float, float], paint: Paint = PLANK) -> None:
    bays = max(1, round(math.dist(start, end) / 0.6))
    posts = [
        (start[0] + (end[0] - start[0]) * i / bays, start[1] + (end[1] - start[1]) * i / bays)
        for i in range(bays + 1)
    ]
    for x, y in posts:
        m.beam((x, y, 0), (x + m.jitter(0.03), y, m.between(0.52, 0.62)), 0.09, paint)
    for (a, b), z in itertools.product(itertools.pairwise(posts), (0.2, 0.42)):
        m.beam((*a, z + m.jitter(0.03)), (*b, z + m.jitter(0.03)), 0.06, paint.tone(1.1))


def stake(m: Mesh, height: float, radius: float = 0.09, lean: float = 0) -> None:
    with m.at(rx=lean, ry=m.jitter(4)):
        m.rod((0, 0, 0), (0, 0, height), radius, m.vary(OAK.tone(1.25), 0.2))
        m.rod((0, 0, height), (0, 0, height + radius * 2.6), radius, CUT_WOOD, 0)


def woodpile(m: Mesh, x: float, y: float, rows: int = 3, length: float = 0.6) -> None:
    for row in range(rows):
        for i in range(rows - row):
            across, z = x + (i - (rows - row - 1) / 2) * 0.19, 0.09 + row * 0.16
            log(m, (across, y - length / 2 + m.jitter(0.05), z), (across, y + length / 2, z), 0.095)


def hay_bale(m: Mesh, x: float, y: float, z: float = 0) -> None:
    with m.at(x, y, z + 0.15, rz=m.jitter(20)):
        m.box((0, 0, 0), (0.55, 0.34, 0.3), m.vary(STRAW), 0.06)
        for band in (-0.14, 0.14):
            m.box((band, 0, 0), (0.03, 0.35, 0.31), OAK)


def wheel(m: Mesh, radius: float) -> None:
    """A cartwheel lying round Z."""
    m.hoop(radius * 0.9, radius * 0.13, PLANK)
    m.lathe([(radius * 1.03, -radius * 0.1), (radius * 1.03, radius * 0.1)], IRON, 16)
    m.rod((0, 0, -radius * 0.2), (0, 0, radius * 0.2), radius * 0.2, OAK)
    for _ in m.around(8):
        m.rod((0, 0, 0), (0, radius * 0.9, 0), radius * 0.07, CUT_WOOD)


def archery_target(m: Mesh, x: float, y: float, turn: float = 20) -> None:
    with m.at(x, y, rz=turn):
        for foot in ((-0.28, -0.1, 0), (0.28, -0.1, 0), (0, 0.4, 0)):
            m.beam(foot, (0, 0.12, 0.9), 0.06, OAK)
        with m.at(0, -0.02, 0.56, rx=74):
            for i, paint in enumerate((STRAW, CREAM, RED, CREAM, RED)):
                m.rod((0, 0, 0), (0, 0, 0.08 + i * 0.006), 0.34 - i * 0.068, paint)
            m.rod((0.06, 0.04, 0), (0.1, 0.08, 0.45), 0.014, CUT_WOOD)


def anvil(m: Mesh) -> None:
    iron = gloss("98a4b8")
    m.rod((0, 0, 0), (0, 0, 0.34), 0.27, PLANK, 0.23)
    m.box((0, 0, 0.38), (0.38, 0.24, 0.09), iron)
    m.box((0, 0, 0.48), (0.19, 0.14, 0.16), iron)
    m.box((0.03, 0, 0.62), (0.48, 0.22, 0.15), iron)
    m.rod((-0.2, 0, 0.62), (-0.5, 0, 0.67), 0.08, iron, 0.01)


def skull(m: Mesh, centre: Point, size: float = 1, horned: bool = False, eyes: Paint = SOOT) -> None:
    with m.at(*centre, scale=size):
        m.ball((0, 0, 0), 0.15, BONE)
        m.box((0, -0.055, -0.125), (0.16, 0.13, 0.11), BONE, 0.03)
        m.rod((0, -0.14, -0.075), (0, -0.15, -0.03), 0.02, SOOT, 0.004)
        for _ in m.mirrored():
            m.ball((0.06, -0.118, -0.005), (0.046, 0.03, 0.048), SOOT)
            m.ball((0.058, -0.14, -0.005), 0.018, eyes, 6)
            m.box((0.022, -0.12, -0.145), (0.01, 0.01, 0.06), SOOT)
            if horned:
                m.tube([(0.1, 0, 0.05), (0.25, 0, 0.1), (0.31, 0, 0.22), (0.28, 0, 0.35)], 0.055, BONE, 0)


def bones(m: Mesh, x: float, y: float, count: int = 4) -> None:
    for _ in range(count):
        with m.at(x + m.jitter(0.25), y + m.jitter(0.25), 0.04, rz=m.jitter(180)):
            m.rod((-0.15, 0, 0), (0.15, 0, 0), 0.026, BONE)
            for end, side in itertools.product((-0.15, 0.15), (-0.025, 0.025)):
                m.ball((end, side, 0), 0.036, BONE, 6)
