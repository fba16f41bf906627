"""Bounty flags, missiles and things to find."""

import math
from functools import partial

from spritegen.kit import arms, clutter
from spritegen.kit.cloth import crown_emblem
from spritegen.kit.figure import Part
from spritegen.kit.mesh import Mesh, Point
from spritegen.kit.paint import (
    ARCANE,
    BLUE,
    CANVAS,
    CREAM,
    GOLD,
    IRON,
    OAK,
    PLANK,
    RED,
    SOOT,
    YELLOW,
    Paint,
    glow,
    hue,
)
from spritegen.kit.plants import boulder
from spritegen.kit.specs import Prop

FLAG_FRAMES = 8


def _compass_star(m: Mesh) -> None:
    reaches = (0.46, 0.14, 0.27, 0.14) * 4
    m.plate(
        [(r * math.sin(i * math.tau / 16), r * math.cos(i * math.tau / 16)) for i, r in enumerate(reaches)],
        0.04,
        CREAM,
    )


def _cross_blades(m: Mesh) -> None:
    for _ in m.mirrored():
        with m.at(ry=42):
            m.plate([(-0.06, -0.44), (0.06, -0.44), (0.07, 0.36), (0, 0.52), (-0.07, 0.36)], 0.04, CREAM)
            m.box((0, 0, -0.24), (0.32, 0.07, 0.09), YELLOW, 0.01)


def _shield_shape(m: Mesh) -> None:
    m.plate([(x * 1.35, z * 1.25) for x, z in arms.KITE], 0.04, CREAM)
    m.plate([(x * 0.7, z * 0.68) for x, z in arms.KITE], 0.08, YELLOW)


def _exclamation(m: Mesh) -> None:
    m.plate([(-0.06, -0.12), (0.06, -0.12), (0.12, 0.42), (-0.12, 0.42)], 0.04, SOOT)
    m.ball((0, 0, -0.3), (0.1, 0.03, 0.1), SOOT)


def flag(m: Mesh, frame: int, paint: Paint, device: Part, notch: float, pole: float = 1.75) -> None:
    """Flags differ in device and in outline as well as colour: `notch` forks or points the fly."""
    phase = math.tau * frame / FLAG_FRAMES

    def cloth(u: float, v: float) -> Point:
        ripple = math.sin(u * 6 - phase)
        return (
            u * (0.9 - notch * (1 - abs(2 * v - 1))),
            0.07 * u * ripple,
            pole - 0.1 - v * 0.72 + 0.035 * u * ripple,
        )

    with m.at(rz=25):
        m.rod((0, 0, 0), (0, 0, pole), 0.036, PLANK)
        m.ball((0, 0, pole + 0.04), 0.075, GOLD)
        m.surface(cloth, 14, 12, lambda _, j: paint.mix(CREAM, 0.75) if j in (0, 11) else paint)
        with m.at(0.38, -0.075, pole - 0.46 + 0.014 * math.sin(2.4 - phase), scale=0.62):
            device(m)


def _crown_device(m: Mesh) -> None:
    with m.at(z=-0.08, scale=1.45):
        crown_emblem(m)


FLAGS = {
    "flag_banner": partial(flag, paint=hue("7838b8"), device=_crown_device, notch=-0.08),
    "flag_explore": partial(flag, paint=hue("14a89c"), device=_compass_star, notch=-0.2),
    "flag_kill": partial(flag, paint=hue("d82c24"), device=_cross_blades, notch=0.2),
    "flag_defend": partial(flag, paint=hue("3064d8"), device=_shield_shape, notch=0),
    "flag_warn": partial(flag, paint=hue("f8c020"), device=_exclamation, notch=0.32),
}


def planted_flag(m: Mesh, frame: int, name: str) -> None:
    FLAGS[name](m, frame)
    for _ in m.around(5, 0.13):
        boulder(m, (0, 0, 0.04), 0.1, cap=None)


def chest(m: Mesh, variant: int) -> None:
    with m.at(rz=12, scale=1.15):
        clutter.chest(m, opened=variant == 1)


def arrow(m: Mesh, _: int) -> None:
    with m.at(rz=45, ry=90), m.at(z=-0.33):
        arms.arrow(m, 0.66, CREAM, 0.022)


def bolt(m: Mesh, _: int) -> None:
    with m.at(rz=45):
        m.ball((0.14, -0.04, 0.02), 0.1, glow("f0fcff"))
        m.tube([(0.13, 0.05, -0.02), (-0.1, 0.05, -0.02), (-0.42, 0.05, -0.02)], 0.135, ARCANE, 0)


def stranded_wagon(m: Mesh, _: int) -> None:
    def cover(u: float, v: float) -> Point:
        billow = 1 - 0.05 * abs(math.sin(u * math.tau))
        return (
            0.05 - u * 0.9,
            0.48 * billow * math.cos(v * math.pi),
            0.3 + 0.78 * billow * math.sin(v * math.pi) ** 0.7,
        )

    with m.at(z=0.36, rx=11, ry=9):
        m.box((0, 0, 0), (1.7, 0.9, 0.08), PLANK)
        for y in (-0.46, 0.46):
            for z in (0.1, 0.25):
                m.box((0, y, z), (1.75, 0.06, 0.14), m.vary(PLANK))
            m.beam((0.8, y * 0.6, 0), (1.6, y * 0.5, -0.06), 0.06, OAK)
        m.surface(cover, 8, 10, lambda i, _: BLUE if i in (0, 7) else CREAM)
        m.tube([(0.5, y, z) for _, y, z in (cover(0, i / 8) for i in range(9))], 0.022, OAK)
        for x, y in ((-0.55, -0.55), (-0.55, 0.55), (0.55, 0.55)):
            with m.at(x, y, 0, rx=90):
                clutter.wheel(m, 0.38)
        m.rod((0.55, -0.66, -0.08), (0.55, 0.5, -0.08), 0.045, IRON)
        clutter.barrel(m, -0.1, 0.1, 0.04)
        clutter.sack(m, 0.45, 0.15, 0.04, 0.9)
    with m.at(0.75, -1.05, 0.07, rx=6):
        clutter.wheel(m, 0.38)
    clutter.crate(m, -0.15, -1.15)
    clutter.sack(m, -0.62, -1.1)
    clutter.crate(m, 1.25, 0.8, size=0.36)
    with m.at(1.5, -0.4, 0.2, rx=90, rz=20):
        clutter.barrel(m, 0, 0, size=0.9)
    for _ in range(6):
        m.ball((m.between(1.3, 1.8), m.between(-1.25, -0.9), 0.06), 0.06, m.vary(RED), 8)


def food_pile(m: Mesh, _: int) -> None:
    clutter.sack(m, -0.25, 0.1, size=1.15)
    clutter.barrel(m, 0.2, 0.25)
    m.rod((0.32, -0.2, 0), (0.32, -0.2, 0.14), 0.17, YELLOW)
    for x, y, turn in ((-0.2, -0.3, 20), (-0.12, -0.47, -10)):
        with m.at(x, y, 0.08, rz=turn):
            m.ball((0, 0, 0), (0.23, 0.1, 0.09), hue("d08c40"))
    for x, y in ((0.2, -0.48), (0.35, -0.45), (0.52, -0.02)):
        m.ball((x, y, 0.07), 0.07, m.vary(RED), 8)


def wagon_wreck(m: Mesh, _: int) -> None:
    charred = PLANK.mix(SOOT, 0.5)
    with m.at(z=0.2, rx=20, ry=-8):
        for i in range(5):
            m.box((m.jitter(0.15), (i - 2) * 0.17, 0), (m.between(1, 1.5), 0.16, 0.07), m.vary(charred, 0.2))
        m.box((-0.1, 0.42, 0.15), (1.2, 0.06, 0.26), charred)
        for x in (-0.5, 0):
            m.tube([(x, 0.42, 0.2), (x, 0.36, 0.6), (x, 0.1, 0.82), (x, -0.15, 0.8)], 0.025, OAK)
        with m.at(0.45, 0.52, 0, rx=80):
            clutter.wheel(m, 0.36)
    with m.at(0.45, -0.65, 0.07, rx=8):
        clutter.wheel(m, 0.36)
    m.ball((-0.5, -0.55, 0.02), (0.35, 0.22, 0.07), CANVAS.tone(0.75))


def flying_boulder(m: Mesh, _: int) -> None:
    boulder(m, (0, 0, 0), 0.19, cap=None)


PROPS = {name: Prop(partial(planted_flag, name=name), FLAG_FRAMES, fps=8, ink=1) for name in FLAGS} | {
    "chest": Prop(chest, 2, ink=1),
    "arrow": Prop(arrow, airborne=True),
    "bolt": Prop(bolt, ink=0, airborne=True),
    "stranded_wagon": Prop(stranded_wagon),
    "food_pile": Prop(food_pile, ink=1),
    "wagon_wreck": Prop(wagon_wreck),
    "boulder": Prop(flying_boulder, ink=1, airborne=True),
}
