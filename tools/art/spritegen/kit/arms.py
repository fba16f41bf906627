"""Weapons, tools and shields. Each is gripped at the origin and points up Z."""

import math

from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    BLADE,
    BONE,
    CREAM,
    CUT_WOOD,
    DARK_STEEL,
    FLAME,
    GOLD,
    LIVERY,
    OAK,
    PLANK,
    RED,
    STEEL,
    Paint,
)

KITE = (
    (-0.24, 0.26),
    (0, 0.31),
    (0.24, 0.26),
    (0.23, -0.03),
    (0.14, -0.22),
    (0, -0.35),
    (-0.14, -0.22),
    (-0.23, -0.03),
)


def sword(m: Mesh, length: float = 0.72, hilt: Paint = GOLD, blade: Paint = BLADE) -> None:
    m.rod((0, 0, -0.11), (0, 0, 0.1), 0.03, OAK)
    m.ball((0, 0, -0.13), 0.045, hilt, 8)
    m.box((0, 0, 0.11), (0.28, 0.07, 0.06), hilt)
    outline = [(-0.062, 0.12), (0.062, 0.12), (0.07, length - 0.13), (0, length), (-0.07, length - 0.13)]
    m.plate(outline, 0.03, blade, dome=0.025)


def kite_shield(m: Mesh, field: Paint = LIVERY) -> None:
    m.plate(KITE, 0.05, GOLD)
    m.plate([(x * 0.8, z * 0.82) for x, z in KITE], 0.07, field)
    m.box((0, -0.02, 0), (0.07, 0.06, 0.42), CREAM, 0.01)
    m.box((0, -0.02, 0.07), (0.32, 0.062, 0.07), CREAM, 0.01)


def held_kite(m: Mesh) -> None:
    with m.at(0.04, -0.1, 0.02, rz=24):
        kite_shield(m)


def round_shield(m: Mesh, field: Paint, radius: float = 0.27) -> None:
    with m.at(rx=90):
        m.lathe(
            [(0, -0.02), (radius, -0.02), (radius, 0.02), (0, 0.06)],
            lambda i, _: field.tone(1 - i // 2 % 2 * 0.14),
            16,
            False,
        )
        m.hoop(radius, 0.03, DARK_STEEL)
        m.ball((0, 0, 0.05), radius * 0.28, STEEL)


def arrow(m: Mesh, length: float = 0.7, fletching: Paint = RED, thickness: float = 0.018) -> None:
    m.rod((0, 0, 0), (0, 0, length - 0.1), thickness, CUT_WOOD)
    m.rod((0, 0, length - 0.15), (0, 0, length), thickness * 2.8, BLADE, 0)
    for _ in m.around(2, sweep=180):
        m.plate(
            [(0, 0.03), (0.065, -0.02), (0.06, 0.1), (0, 0.18), (-0.06, 0.1), (-0.065, -0.02)],
            0.012,
            fletching,
        )


def bow(m: Mesh, draw: float = 0, half: float = 0.52, wood: Paint = PLANK) -> None:
    """The string is behind the grip, and `draw` pulls it further back with an arrow on it."""
    bend, reach = 0.16 + draw * 0.25, half - draw * 0.12
    for side in (-1, 1):
        limb = [(0.0, bend * (1 - math.cos(i * math.pi / 10)), side * reach * i / 5) for i in range(6)]
        m.tube([*limb, (0, bend - 0.02, side * (reach + 0.07))], 0.05, wood, 0.026)
        m.rod(limb[-1], (0, 0.16 + draw, 0), 0.01, CREAM)
    if draw:
        with m.at(0, 0.16 + draw, 0.02, rx=90):
            arrow(m)


def quiver(m: Mesh, fletching: Paint) -> None:
    """Slung across a figure's back."""
    with m.at(0, 0.29, 0.24, ry=-28):
        m.rod((0, 0, -0.24), (0, 0, 0.24), 0.075, PLANK, 0.09)
        for _ in m.around(3, 0.045):
            m.rod((0, 0, 0.22), (0, -0.03, 0.46), 0.02, fletching, 0.042)


def hammer(m: Mesh, length: float = 0.46, size: float = 1, head: Paint = STEEL) -> None:
    m.rod((0, 0, -0.12), (0, 0, length), 0.032, CUT_WOOD)
    m.box((0, 0, length), (0.15 * size, 0.3 * size, 0.15 * size), head, 0.03)


def club(m: Mesh, length: float = 0.52, girth: float = 0.11) -> None:
    m.rod((0, 0, -0.12), (0, 0, length), 0.035, PLANK.tone(0.8), girth)
    m.ball((0, 0, length), girth, PLANK.tone(0.8))
    for i in m.around(6):
        z = length - i % 2 * 0.11
        m.rod((0, 0, z), (0, girth + 0.09, z + 0.03), 0.05, BONE, 0)


def axe(m: Mesh, length: float = 0.6, blades: int = 1) -> None:
    """Its edge leads toward -Y."""
    m.rod((0, 0, -0.16), (0, 0, length + 0.1), 0.035, OAK)
    for _ in m.around(blades, start=-90):
        with m.at(z=length - 0.08):
            m.plate(
                [(0, -0.06), (0.1, -0.07), (0.21, -0.17), (0.25, 0), (0.21, 0.17), (0.1, 0.07), (0, 0.06)],
                0.05,
                DARK_STEEL,
            )
            m.plate(
                [(0.19, -0.21), (0.29, -0.11), (0.31, 0), (0.29, 0.11), (0.19, 0.21), (0.21, 0)], 0.035, BLADE
            )


def spear(m: Mesh, length: float = 1) -> None:
    m.rod((0, 0, -0.5), (0, 0, length - 0.2), 0.028, PLANK)
    m.plate(
        [(0, length - 0.3), (0.085, length - 0.2), (0, length + 0.04), (-0.085, length - 0.2)],
        0.025,
        BLADE,
        dome=0.03,
    )
    m.ball((0, 0, length - 0.32), (0.055, 0.055, 0.06), RED, 8)


def sunburst(m: Mesh) -> None:
    """The temple's sign, about its middle."""
    m.ball((0, 0, 0), 0.09, FLAME)
    with m.at(rx=90):
        for _ in m.around(8, 0.07):
            m.rod((0, 0, 0), (0, -0.15, 0), 0.045, GOLD, 0)


def weapon_rack(m: Mesh, x: float, y: float, turn: float = 0) -> None:
    with m.at(x, y, rz=turn):
        for post in (-0.42, 0.42):
            m.beam((post, 0, 0), (post, 0, 0.7), 0.08, OAK)
        m.beam((-0.5, 0, 0.56), (0.5, 0, 0.56), 0.08, OAK)
        for slot in (-0.26, 0, 0.26):
            with m.at(slot, -0.07, 0.7, rx=170, scale=0.9):
                sword(m)


def crossed_swords(m: Mesh) -> None:
    for side in m.mirrored():
        with m.at(-0.2, side * 0.015, -0.2, ry=42, scale=0.85):
            sword(m)
