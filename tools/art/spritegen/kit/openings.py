"""Doors and windows, set on a wall's frame."""

import math

from spritegen.kit.mesh import Mesh, Outline, polar
from spritegen.kit.paint import DRESSED_STONE, GOLD, IRON, LAMPLIGHT, OAK, PLANK, SOOT, Paint


def arch(width: float, height: float) -> Outline:
    curve = (polar(width / 2, turn * 22.5) for turn in range(9))
    return [(-width / 2, 0), (width / 2, 0), *((x, height - width / 2 + z) for x, z, _ in curve)]


def window(
    m: Mesh,
    x: float,
    z: float,
    size: tuple[float, float] = (0.26, 0.46),
    frame: Paint = OAK,
    light: Paint = LAMPLIGHT,
) -> None:
    width, height = size
    with m.at(x, 0, z - 0.05):
        m.plate(arch(width + 0.14, height + 0.12), 0.14, frame)
        m.box((0, -0.07, 0), (width + 0.2, 0.16, 0.07), frame)
    with m.at(x, -0.07, z):
        m.plate(arch(width, height), 0.02, light)
        m.box((0, -0.01, height / 2), (0.035, 0.035, height), SOOT)
        m.box((0, -0.01, height / 2), (width, 0.035, 0.035), SOOT)


def stone_window(m: Mesh, x: float, z: float, width: float = 0.2, light: Paint = LAMPLIGHT) -> None:
    window(m, x, z, (width, width + 0.26), DRESSED_STONE, light)


def tower_windows(m: Mesh, radius: float, z: float, light: Paint = LAMPLIGHT) -> None:
    for _ in m.around(2, radius, start=5, sweep=160):
        stone_window(m, 0, z, 0.15, light)


def round_window(m: Mesh, z: float, radius: float, light: Paint, frame: Paint = DRESSED_STONE) -> None:
    with m.at(0, -0.06, z, rx=90):
        m.rod((0, 0, -0.05), (0, 0, 0.01), radius, light)
        m.hoop(radius, 0.06, frame)
        for _ in m.around(6):
            m.rod((0, 0, 0.02), (0, radius, 0.02), 0.02, SOOT)


def archway(m: Mesh, width: float, height: float, stone: Paint = DRESSED_STONE, inside: Paint = SOOT) -> None:
    m.plate(arch(width, height), 0.12, inside)
    spring = height - width / 2
    for i in range(9):
        with m.at(0, -0.06, spring, ry=(i - 4) * 22.5):
            depth = 0.3 if i == 4 else 0.22
            m.box((0, 0, width / 2 + 0.08), (width * 0.2 + 0.04, depth, depth - 0.02), m.vary(stone, 0.06))
    course = (spring - 0.1) / 3
    for _ in m.mirrored():
        for i in range(3):
            size = (0.19 + i % 2 * 0.06, 0.22, course)
            m.box((width / 2 + 0.09, -0.06, (i + 0.5) * course), size, m.vary(stone, 0.06))


def door(m: Mesh, width: float = 0.62, height: float = 1.05, stone: Paint = DRESSED_STONE) -> None:
    archway(m, width, height, stone)
    for i in range(6):
        x = (i - 2.5) * width / 6
        top = height - width / 2 + math.sqrt(width**2 / 4 - x**2)
        m.box((x, -0.07, top / 2), (width / 6 - 0.01, 0.05, top), m.vary(PLANK.tone(0.88)), 0.012)
    for share in (0.22, 0.62):
        m.box((0, -0.1, height * share), (width, 0.03, 0.065), IRON)
    m.ball((width * 0.2, -0.11, height * 0.42), 0.04, GOLD)
