"""Goblins, orcs, trolls and outlaws. Goblins are sulphur yellow, since green ones vanish on grass."""

from functools import partial

from spritegen.kit import arms, costume
from spritegen.kit.cloth import rag
from spritegen.kit.clutter import sack, skull
from spritegen.kit.figure import Figure
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    BLOOD,
    BONE,
    CANVAS,
    CREAM,
    DARK_STEEL,
    GOLD,
    IRON,
    LEATHER,
    OAK,
    RED,
    SKIN,
    SOOT,
    YELLOW,
    Paint,
    hue,
)
from spritegen.kit.poses import SHOOT, Pose
from spritegen.kit.specs import FOE, Unit

GOBLIN_SKIN = hue("c8ce3a")


def _tusks(m: Mesh, y: float, z: float, length: float) -> None:
    for _ in m.mirrored():
        m.rod((0.1, y, z), (0.125, y - 0.04, z + length), length * 0.28, CREAM, 0.004)


def _goblin_face(m: Mesh) -> None:
    m.ball((0, -0.04, -0.03), (0.29, 0.25, 0.235), GOBLIN_SKIN, 16)
    costume.eyes(m, (0.115, -0.25, 0.015), 0.066, hue("ff5a28"))
    costume.scowl(m, GOBLIN_SKIN.tone(0.4), -0.27, 0.06)
    m.rod((0, -0.24, -0.02), (0, -0.44, -0.08), 0.06, GOBLIN_SKIN.tone(0.92), 0.015)
    m.ball((0, -0.22, -0.145), (0.16, 0.06, 0.045), SOOT)
    _tusks(m, -0.26, -0.19, 0.11)
    for _ in m.mirrored():
        m.plate([(0.22, -0.11), (0.42, -0.04), (0.62, 0.2), (0.22, 0.1)], 0.05, GOBLIN_SKIN)
        m.plate([(0.29, -0.04), (0.4, 0.01), (0.5, 0.13), (0.29, 0.06)], 0.04, hue("e08060"), y=-0.015)


def _horned_helm(m: Mesh) -> None:
    with m.at(0, -0.02, 0.11, rx=-10):
        m.lathe([(0.275, 0), (0.24, 0.1), (0.14, 0.18), (0.04, 0.21), (0, 0.32)], DARK_STEEL)
        m.hoop(0.27, 0.032, GOLD)
        for _ in m.mirrored():
            m.tube([(0.2, 0, 0.09), (0.36, 0, 0.17), (0.43, -0.02, 0.32), (0.37, -0.05, 0.5)], 0.078, BONE, 0)


def _goblin_torso(m: Mesh, jerkin: Paint) -> None:
    m.ball((0, 0, 0.22), (0.235, 0.21, 0.28), jerkin)
    costume.loincloth(m, jerkin.mix(SOOT, 0.45))
    costume.baldric(m)


_goblin = partial(
    Figure,
    sleeves=GOBLIN_SKIN,
    hands=GOBLIN_SKIN,
    legs=GOBLIN_SKIN,
    hips=0.4,
    limb=0.064,
    stoop=13,
    size=0.86,
)


def goblin(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        _goblin_torso(m, RED)
        m.ball((-0.25, 0, 0.41), (0.14, 0.14, 0.1), DARK_STEEL)

    def head(m: Mesh) -> None:
        _goblin_face(m)
        for y in (-0.1, 0.01, 0.12, 0.2):
            m.rod((0, y, 0.12 - y * 0.2), (0, y * 1.9, 0.4 - y * 0.3), 0.08, hue("e03818"), 0)

    _goblin(torso, head, arms.club).build(m, pose)


def goblin_archer(m: Mesh, pose: Pose) -> None:
    plum = hue("7a2c84")

    def torso(m: Mesh) -> None:
        _goblin_torso(m, plum)
        arms.quiver(m, RED)

    def head(m: Mesh) -> None:
        _goblin_face(m)
        m.ball((0, 0.05, 0.04), (0.29, 0.26, 0.25), plum)
        m.tube([(0, 0.02, 0.13), (0, 0.12, 0.36), (0, 0.3, 0.46), (0, 0.42, 0.36)], 0.22, plum, 0.02)

    _goblin(torso, head, left=partial(arms.bow, draw=pose.draw, half=0.44, wood=BONE), style=SHOOT).build(
        m, pose
    )


def gnashfang(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        _goblin_torso(m, DARK_STEEL)
        costume.mantle(m, hue("5c4030"))
        costume.pauldrons(m, DARK_STEEL)
        skull(m, (0, -0.24, 0.1), 0.55)
        with m.at(0, 0.3, rx=-16 * (1 - pose.fallen), scale=(1, 1, 1 - 0.35 * pose.fallen)):
            m.rod((0, 0, 0), (0, 0, 1.62), 0.028, OAK)
            skull(m, (0, 0, 1.68), 0.62, horned=True)
            with m.at(0, 0.02, 1.55, rx=8 * pose.stride):
                rag(m, 0.5, 0.6, RED)
                m.plate([(-0.11, -0.1), (0, -0.38), (0.11, -0.1)], 0.07, BONE, y=-0.05)

    def head(m: Mesh) -> None:
        _goblin_face(m)
        _tusks(m, -0.27, -0.2, 0.19)
        _horned_helm(m)

    def shield(m: Mesh) -> None:
        with m.at(0.03, -0.1, rz=24):
            arms.round_shield(m, RED, 0.3)

    _goblin(
        torso, head, partial(arms.axe, length=0.55, blades=2), shield, size=1.25, bulk=1.2, limb=0.085
    ).build(m, pose)


def bandit(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        costume.tunic(m, hue("4c3428"), BLOOD)
        costume.baldric(m, RED)
        sack(m, 0.04, 0.32, 0.02, 1.05)

    def head(m: Mesh) -> None:
        costume.face(m, SOOT, SKIN.tone(0.92))
        costume.scowl(m, SOOT)
        costume.beard(m, hue("2c2220"), 0.02)
        m.ball((0.095, -0.245, 0.015), (0.075, 0.04, 0.07), SOOT)
        m.ball((0, 0.035, 0.1), (0.265, 0.265, 0.2), RED)
        for x in (-0.1, 0.12):
            m.tube([(0, 0.29, 0.08), (x, 0.4, 0), (x * 1.5, 0.42, -0.16)], 0.06, RED, 0.015)

    cutlass = partial(arms.sword, length=0.62, hilt=DARK_STEEL)
    Figure(torso, head, cutlass, sleeves=CANVAS, legs=hue("50485c"), stoop=6, size=0.9).build(m, pose)


def orc_brute(m: Mesh, pose: Pose) -> None:
    skin = hue("c05a3c")

    def torso(m: Mesh) -> None:
        m.ball((0, -0.02, 0.26), (0.27, 0.22, 0.28), skin)
        costume.loincloth(m, IRON)
        costume.baldric(m, SOOT)
        costume.pauldrons(m, DARK_STEEL)
        for _ in m.mirrored():
            m.rod((0.3, 0, 0.46), (0.4, 0, 0.7), 0.055, BONE, 0)

    def head(m: Mesh) -> None:
        m.ball((0, -0.04, -0.02), 0.23, skin)
        m.ball((0, -0.12, -0.15), (0.23, 0.19, 0.11), skin.tone(0.9))
        m.ball((0, -0.27, -0.035), (0.065, 0.04, 0.04), skin.tone(0.75))
        costume.eyes(m, (0.095, -0.235, 0.03), 0.045, YELLOW)
        costume.scowl(m, SOOT, -0.245, 0.06)
        _tusks(m, -0.28, -0.14, 0.16)
        m.tube([(0, 0, 0.2), (0, 0.05, 0.34), (0, 0.2, 0.34), (0, 0.3, 0.14)], 0.085, SOOT, 0.03)

    Figure(
        torso,
        head,
        arms.axe,
        sleeves=skin,
        hands=skin,
        legs=OAK,
        boots=IRON,
        size=1.1,
        bulk=1.35,
        limb=0.105,
        stoop=10,
    ).build(m, pose)


def troll(m: Mesh, pose: Pose) -> None:
    hide = hue("7896b4")

    def torso(m: Mesh) -> None:
        m.ball((0, 0.02, 0.3), (0.27, 0.24, 0.33), hide)
        m.ball((0, -0.08, 0.16), (0.21, 0.19, 0.21), hide.mix(CREAM, 0.4))
        costume.loincloth(m, LEATHER)
        for _ in range(8):
            m.ball(
                (m.jitter(0.16), m.between(0.15, 0.2), m.between(0.3, 0.52)),
                0.06,
                m.vary(IRON.mix(hide, 0.4)),
                6,
            )

    def head(m: Mesh) -> None:
        with m.at(0, -0.14, -0.06, scale=0.9):
            m.ball((0, 0, 0), 0.22, hide)
            m.ball((0, -0.09, -0.15), (0.24, 0.2, 0.11), hide.tone(0.9))
            m.ball((0, -0.25, -0.03), (0.07, 0.1, 0.08), hide.mix(RED, 0.3))
            costume.eyes(m, (0.1, -0.185, 0.06), 0.042, YELLOW)
            costume.scowl(m, IRON, -0.2, 0.09)
            _tusks(m, -0.25, -0.14, 0.17)
            for _ in m.around(5, 0.06):
                m.rod((0, 0, 0.17), (0, -0.08, 0.36), 0.06, hue("e07828"), 0)
            for _ in m.mirrored():
                m.rod((0.19, 0, 0.02), (0.38, 0.04, -0.04), 0.075, hide, 0.01)

    trunk = partial(arms.club, length=0.52, girth=0.13)
    Figure(
        torso,
        head,
        trunk,
        sleeves=hide,
        hands=hide,
        legs=hide,
        boots=hide.tone(0.8),
        size=1.45,
        hips=0.42,
        bulk=1.45,
        limb=0.11,
        stoop=18,
    ).build(m, pose)


UNITS = {
    "goblin": Unit(goblin, FOE),
    "goblin_archer": Unit(goblin_archer, FOE),
    "gnashfang": Unit(gnashfang, FOE, 1.55),
    "bandit": Unit(bandit, FOE, 0.9),
    "orc_brute": Unit(orc_brute, IRON.tone(1.4), 1.15),
    "troll": Unit(troll, FOE, 1.4),
}
