"""The army: one figure of each company, and its engines."""

import math
from dataclasses import replace
from functools import partial

from spritegen.kit import arms, clutter, costume, heads
from spritegen.kit.creatures import horse, mounted
from spritegen.kit.figure import Figure
from spritegen.kit.heads import Head
from spritegen.kit.mesh import Mesh, Point
from spritegen.kit.paint import (
    CANVAS,
    CREAM,
    CUT_WOOD,
    DARK_STEEL,
    EMBER,
    GOLD,
    LIVERY,
    OAK,
    PLANK,
    RED,
    SKIN,
    SOOT,
    STEEL,
    STRAW,
    YELLOW,
    hue,
)
from spritegen.kit.plants import boulder
from spritegen.kit.poses import CAST, SHOOT, THRUST, Pose
from spritegen.kit.specs import Unit

_soldier = partial(Figure, partial(costume.tunic, paint=LIVERY, hem=CREAM), size=0.74, sleeves=DARK_STEEL)
_company = partial(Unit, portrait_span=0.85, most_frames=13)


def _buckler(m: Mesh) -> None:
    with m.at(0.03, -0.09, rz=24):
        arms.round_shield(m, LIVERY, 0.22)


def spearmen(m: Mesh, pose: Pose) -> None:
    _soldier(Head(heads.cap), partial(arms.spear, length=1.2), _buckler, THRUST, sleeves=CANVAS).build(
        m, pose
    )


def swordsmen(m: Mesh, pose: Pose) -> None:
    def shield(m: Mesh) -> None:
        with m.at(scale=1.3):
            arms.held_kite(m)

    _soldier(Head(partial(costume.hood, paint=STEEL), beard=0.01), arms.sword, shield).build(m, pose)


def axe_throwers(m: Mesh, pose: Pose) -> None:
    hatchet = partial(arms.axe, length=0.36)
    _soldier(
        Head(heads.headband, hue("d8601c"), beard=0.18), hatchet, hatchet, sleeves=SKIN, bulk=1.12
    ).build(m, pose)


def bowmen(m: Mesh, pose: Pose) -> None:
    bow = partial(arms.bow, draw=pose.draw, half=0.6)
    _soldier(Head(heads.hood), left=bow, style=SHOOT, sleeves=CANVAS).build(m, pose)


def warlocks(m: Mesh, pose: Pose) -> None:
    def staff(m: Mesh) -> None:
        m.rod((0, 0, -0.5), (0, 0, 0.6), 0.032, SOOT)
        m.ball((0, 0, 0.68), 0.11 + 0.05 * abs(pose.lunge), EMBER)

    robe = partial(costume.robe, pose=pose, paint=hue("482030"), trim=LIVERY)
    Figure(robe, Head(heads.pointed, SOOT, beard=0.1), staff, style=CAST, sleeves=LIVERY, size=0.74).build(
        m, pose
    )


def cavalry(m: Mesh, pose: Pose) -> None:
    rider = _soldier(Head(heads.cap), arms.spear, _buckler, THRUST, size=0.8)
    mounted(pose, rider, hue("8c5430"), SOOT, 0.22).build(m, pose)


def paladins(m: Mesh, pose: Pose) -> None:
    rider = Figure(
        partial(costume.tunic, paint=CREAM, hem=GOLD),
        Head(heads.great_helm),
        arms.sword,
        arms.held_kite,
        sleeves=STEEL,
        legs=STEEL,
        size=0.82,
    )
    mounted(pose, rider, hue("e4e0d8"), STRAW, 0.55).build(m, pose)


def _wheels(m: Mesh, pose: Pose, track: float, axles: tuple[float, ...], radius: float) -> None:
    spin = math.degrees(pose.cycle) / 8 if pose.action == "walk" else 0
    for _ in m.mirrored():
        for y in axles:
            with m.at(track + 0.2 * pose.fallen, y, radius, ry=90 + 65 * pose.fallen), m.at(rz=spin):
                clutter.wheel(m, radius)


def catapult(m: Mesh, pose: Pose) -> None:
    swing = -68 if pose.beat is None else (-72, -86, -30, 2, -30)[pose.beat]
    m.mark("face", (0, 0, 0.45))
    _wheels(m, pose, 0.42, (-0.4, 0.4), 0.22)
    with m.at(z=0.26 - 0.2 * pose.fallen + 0.015 * math.sin(pose.cycle), ry=14 * pose.fallen):
        for _ in m.mirrored():
            m.beam((0.3, -0.62, 0), (0.3, 0.62, 0), 0.12, PLANK)
            with m.at(0.3, -0.2, rx=70 * pose.fallen):
                m.beam((0, 0, 0), (0, 0, 0.62), 0.1, PLANK)
                m.beam((0, -0.38, 0), (0, 0, 0.52), 0.07, OAK)
                m.box((-0.15, 0, 0.58), (0.42, 0.14, 0.16), LIVERY)
        for y in (-0.55, 0, 0.55):
            m.rod((-0.34, y, 0), (0.34, y, 0), 0.075, OAK)
        with m.at(rx=swing):
            m.beam((0, 0, 0), (0, 0, 0.85), 0.09, CUT_WOOD)
            m.ball((0, 0, 0.9), (0.17, 0.07, 0.17), DARK_STEEL)
            if swing < -60:
                boulder(m, (0, -0.12, 0.9), 0.13, cap=None)


def ship(m: Mesh, pose: Pose) -> None:
    def hull(u: float, v: float) -> Point:
        along = 2 * u - 1
        return (
            0.42 * (1 - along**2) ** 0.7 * (0.6 + 0.4 * v),
            along * (0.85 + 0.2 * v),
            v * (0.36 + 0.28 * along**2),
        )

    def sail(u: float, v: float) -> Point:
        return (u - 0.5) * 1.1, -0.06 - 0.24 * math.sin(v * math.pi) * (1 - (u - 0.5) ** 2), 1.55 - 0.9 * v

    m.mark("face", (0, 0, 0.85))
    with m.at(
        0,
        -0.1 * pose.lunge,
        -0.04 * pose.fallen,
        rx=3 * math.sin(pose.cycle) + 6 * pose.fallen,
        ry=62 * pose.fallen + 2 * math.cos(pose.cycle),
    ):
        for _ in m.mirrored():
            m.surface(hull, 12, 4, lambda _, row: PLANK.tone(0.72 + row % 2 * 0.18))
            m.tube([hull(i / 10, 1) for i in range(11)], 0.035, YELLOW)
            for y in (-0.3, 0, 0.3):
                with m.at(0.43, y, 0.3, rz=90):
                    arms.round_shield(m, LIVERY, 0.11)
        m.ball((0, 0, 0.25), (0.37, 0.92, 0.04), CUT_WOOD)
        m.box((0, 0.58, 0.48), (0.46, 0.36, 0.34), OAK.tone(1.3))
        m.rod((0, 0, 0.2), (0, 0, 1.8), 0.04, OAK)
        m.rod((-0.62, -0.05, 1.55), (0.62, -0.05, 1.55), 0.028, OAK)
        m.surface(sail, 7, 6, lambda i, _: CREAM if i % 2 else LIVERY)
        with m.at(z=1.7, rz=90):
            m.plate([(0, -0.09), (0.42, 0), (0, 0.09)], 0.02, RED)


def supply_wagon(m: Mesh, pose: Pose) -> None:
    def cover(u: float, v: float) -> Point:
        return 0.4 * math.cos(v * math.pi), (u - 0.5) * 1.05, 0.2 + 0.62 * abs(math.sin(v * math.pi)) ** 0.7

    m.mark("face", (0, -0.3, 0.6))
    for x, coat in ((-0.21, hue("8c5430")), (0.21, hue("c8b8a0"))):
        with m.at(x, -0.62):
            replace(horse(coat, SOOT), size=0.66).build(m, pose)
    with m.at(y=0.58):
        _wheels(m, pose, 0.46, (-0.32, 0.32), 0.27)
        with m.at(
            z=0.34 - 0.3 * pose.fallen + 0.015 * pose.stride,
            ry=35 * pose.fallen,
            scale=(1, 1, 1 - 0.4 * pose.fallen),
        ):
            m.box((0, 0, 0.1), (0.8, 1.15, 0.24), PLANK)
            m.beam((0, -0.5, 0.02), (0, -1.4, 0.06), 0.05, OAK)
            m.surface(cover, 7, 10, lambda i, _: CREAM if i % 3 else LIVERY)
            for y in (-0.36, 0.36):
                clutter.sack(m, 0, y, 0.2)


UNITS = {
    "spearmen": _company(spearmen),
    "swordsmen": _company(swordsmen),
    "axe_throwers": _company(axe_throwers),
    "bowmen": _company(bowmen),
    "warlocks": _company(warlocks),
    "cavalry": _company(cavalry, portrait_span=1.3),
    "paladins": _company(paladins, portrait_span=1.3),
    "catapult": _company(catapult, portrait_span=1.5, rigid=True),
    "ship": _company(ship, portrait_span=2.1),
    "supply_wagon": _company(supply_wagon, portrait_span=1.7, rigid=True),
}
