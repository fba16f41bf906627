"""Nodes, portals, and the lairs of the greater monsters."""

import itertools
from functools import partial

from spritegen.kit import clutter, yards
from spritegen.kit.mesh import Mesh, polar
from spritegen.kit.openings import archway
from spritegen.kit.paint import (
    CREAM,
    DARK_STONE,
    EMBER,
    FLAME,
    OAK,
    PLANK,
    PURPLE,
    ROCK,
    SANDSTONE,
    WITCHLIGHT,
    Paint,
    glow,
    hue,
)
from spritegen.kit.plants import boulder, ivy, shrub
from spritegen.kit.roofs import gable_roof
from spritegen.kit.specs import Building
from spritegen.kit.stonework import column, front, masonry, paving, steps
from spritegen.kit.wilds import cave_mouth, crystal, menhir, watching_eyes


def node(m: Mesh, _level: int, light: Paint) -> None:
    paving(m, 2.2, 2.2, DARK_STONE.tone(1.3))
    with m.at(z=0.06):
        m.hoop(0.5, 0.035, light, 24)
    for i in m.around(4, 0.85):
        menhir(m, 1.45 if i > 1 else 0.85, 0.36, ROCK, light)
    with m.at(z=0.35):
        crystal(m, 1.6, light)
    for _ in m.around(5, 0.15):
        with m.at(rx=32):
            crystal(m, 0.5, light)


def portal(m: Mesh, _level: int) -> None:
    light = glow("b070f8")
    paving(m, 2.2, 2.2, DARK_STONE)
    with m.at(rz=15):
        steps(m, 1.3, paint=DARK_STONE)
        with m.at(z=1.08, rx=90):
            rings = [(i * 0.06, 0) for i in range(13)]
            m.lathe(
                rings,
                lambda i, j: light.mix(CREAM, 1 - j / 5).tone(0.5 if (i + j * 2) % 12 < 5 else 0.85),
                36,
            )
            for _ in m.around(13, 0.84):
                m.box((0, 0, 0), (0.42, 0.3, 0.42), m.vary(DARK_STONE), 0.05)
                m.box((0, 0, 0.2), (0.09, 0.14, 0.04), light)
        for x in (-0.85, 0.85):
            boulder(m, (x, 0, 0.15), 0.34, DARK_STONE)


def _web(m: Mesh, radius: float) -> None:
    with m.at(rx=90):
        for turn, ring in itertools.product(range(0, 360, 40), (0.3, 0.55, 0.8)):
            m.rod(polar(radius * ring, turn), polar(radius * ring, turn + 40), 0.013, CREAM)
        for _ in m.around(9, start=10):
            m.rod((0, 0, 0), (0, radius, 0), 0.014, CREAM)


def spider_nest(m: Mesh, _level: int) -> None:
    silk = hue("d4d4dc")
    boulder(m, (0, 0.2, 0.1), (1, 0.95, 0.95), DARK_STONE, silk)
    with m.at(y=-0.75):
        cave_mouth(m, 0.7, 0.6, DARK_STONE)
        for z in (0.22, 0.36):
            watching_eyes(m, (0, -0.02, z), EMBER)
    for x, y in ((-1.05, 0.1), (0.55, 1.1)):
        yards.dead_tree(m, x, y, 2.7)
    with m.at(-0.25, 0.6, 1.7, rz=32):
        _web(m, 0.98)
    for x, y, size in ((1.05, -0.5, 0.2), (1.25, -0.15, 0.16), (0.8, -0.95, 0.15), (-0.95, -0.9, 0.2)):
        m.ball((x, y, size), (size, size, size * 1.3), silk)
    clutter.bones(m, 0.1, -1.25)


def harpy_roost(m: Mesh, _level: int) -> None:
    for x, y, height in (
        (-0.5, 0.3, 1.1),
        (0.5, 0.55, 0.8),
        (0.75, -0.3, 0.5),
        (-0.4, -0.55, 0.55),
        (0.1, -0.2, 0.7),
    ):
        boulder(m, (x, y, 0.1), (0.68, 0.62, height), ROCK.mix(SANDSTONE, 0.3))
    yards.dead_tree(m, -0.15, 0.2, 3.5)
    with m.at(0.2, -0.05, 1.45):
        m.lathe([(0.2, -0.3), (0.68, 0.2), (0, 0.1)], OAK)
        for _ in m.around(60, 0.68, sweep=1000):
            m.rod(
                (-0.4, m.jitter(0.15), m.between(0, 0.35)),
                (0.4, m.jitter(0.15), m.between(0, 0.35)),
                0.035,
                m.vary(PLANK, 0.3),
                0.015,
            )
        for _ in m.around(3, 0.2):
            m.ball((0, 0, 0.32), (0.16, 0.16, 0.22), hue("b8e0e0"))
    yards.totem(m, 1, -1.1, PURPLE, 1.1)
    clutter.bones(m, 0, -1.2, 6)


def gorgon_ruin(m: Mesh, _level: int) -> None:
    marble = hue("b8c4b0")
    paving(m, 4.2, 4.2, marble)
    with m.at(-0.2, 0.95):
        masonry(m, 2.3, 1.3, 1.7, marble)
        with m.at(-0.4, 0, 1.7):
            masonry(m, 1.5, 1.3, 0.25, marble)
            with m.at(z=0.2, rz=90, rx=4):
                gable_roof(m, 1.5, 1.8, 0.75, hue("508070"))
        with front(m, 1.3):
            archway(m, 0.8, 1.3, marble)
            watching_eyes(m, (0, -0.08, 0.8), WITCHLIGHT)
            ivy(m, 0.85, 0.7, 1.7)
    for x, y, height in (
        (-1.5, -0.3, 2),
        (-1.5, -1.3, 1.1),
        (1.45, 1.3, 2.1),
        (1.45, 0.2, 1.3),
        (1.45, -0.8, 0.5),
    ):
        column(m, x, y, height, marble, 0.17)
    m.rod((0.7, -1.6, 0.17), (1.7, -1.35, 0.17), 0.17, marble)
    for x, y in ((-0.65, -1.1), (0.55, -0.6)):  # those who looked
        with m.at(x, y, rz=m.between(0, 60)):
            m.rod((0, 0, 0), (0, 0, 0.7), 0.22, ROCK, 0.15)
            m.ball((0, 0, 0.87), 0.19, ROCK)
            for _ in m.mirrored():
                m.tube([(0.15, 0, 0.62), (0.32, -0.12, 0.72), (0.16, -0.22, 0.92)], 0.065, ROCK)
    shrub(m, -1.7, 0.6, 0.35)


def dragon_lair(m: Mesh, _level: int) -> None:
    basalt = hue("5c5058")
    for centre, size in (
        ((-0.2, 0.8, 0.6), (1.7, 1.5, 2.6)),
        ((1.35, 0.7, 0.3), (1, 1.3, 1.7)),
        ((-1.6, 0.1, 0.3), (0.85, 1.1, 1.8)),
    ):
        boulder(m, centre, size, basalt, None)
    with m.at(-0.2, 0.7, 2.3):
        m.lathe(
            [(1.15, -0.6), (0.68, 0.65), (0.5, 0.68), (0.42, 0.5)], lambda *_: m.vary(basalt), 9, smooth=False
        )
        m.rod((0, 0, 0.4), (0, 0, 0.56), 0.48, EMBER)
        m.mark("smoke", (0, 0, 0.7))
        m.mark("fire", (0, 0, 0.6))
    with m.at(y=-1.15):
        cave_mouth(m, 1.7, 1.65, basalt)
        with m.at(z=0.95, scale=2.2):
            watching_eyes(m, (0, -0.02, 0), FLAME)
    for x, y, radius in ((0, -1.5, 0.6), (0.75, -1.9, 0.35), (-0.6, -1.95, 0.3)):
        clutter.coin_heap(m, x, y, 0.02, radius)
    with m.at(1.6, -1.5, rz=30):
        clutter.chest(m, opened=True)
    clutter.skull(m, (-1.7, -1.8, 0.24), 1.6, horned=True)


BUILDINGS = {
    "verdance_node": Building(partial(node, light=WITCHLIGHT), 2),
    "ember_node": Building(partial(node, light=EMBER), 2),
    "aether_node": Building(partial(node, light=glow("4898f8")), 2),
    "portal": Building(portal, 2),
    "spider_nest": Building(spider_nest, 3, fabric="den"),
    "harpy_roost": Building(harpy_roost, 3, fabric="den"),
    "gorgon_ruin": Building(gorgon_ruin, 4),
    "dragon_lair": Building(dragon_lair, 5, fabric="den"),
}
