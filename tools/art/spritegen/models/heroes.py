"""The guilds' heroes. Each has its own hat and its own colour, and wears its owner's somewhere."""

from functools import partial

from spritegen.kit import arms, costume
from spritegen.kit.clutter import skull
from spritegen.kit.figure import Figure
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    ARCANE,
    BONE,
    CREAM,
    CUT_WOOD,
    DARK_STEEL,
    GOLD,
    IRON,
    LEATHER,
    LIVERY,
    OAK,
    PLANK,
    PURPLE,
    RED,
    SKIN,
    SOOT,
    STEEL,
    WITCHLIGHT,
    YELLOW,
    Finish,
    gloss,
    hue,
)
from spritegen.kit.poses import CAST, SHOOT, THRUST, Pose
from spritegen.kit.specs import Unit

MAIL = hue("7c889c", Finish.METAL)
AUBURN = hue("8a4a1e")


def warrior(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        costume.tunic(m, LIVERY, GOLD)
        costume.pauldrons(m)
        costume.cape(m, pose, RED)

    def head(m: Mesh) -> None:
        costume.face(m, AUBURN)
        costume.moustache(m, AUBURN)
        m.ball((0, 0.08, 0), (0.255, 0.22, 0.235), STEEL)
        for _ in m.mirrored():
            m.ball((0.225, 0, -0.03), (0.07, 0.15, 0.17), STEEL)
        with m.at(z=0.09, rx=-10):
            m.lathe([(0.27, 0), (0.255, 0.09), (0.18, 0.19), (0, 0.26)], STEEL, 18)
            m.hoop(0.265, 0.03, GOLD, 18)
        for y, z, radius in ((0.02, 0.39, 0.08), (0.12, 0.43, 0.1), (0.24, 0.39, 0.1), (0.33, 0.28, 0.085)):
            m.ball((0, y, z), (radius * 0.8, radius * 1.2, radius), RED)

    Figure(torso, head, arms.sword, arms.held_kite, sleeves=MAIL, hands=PLANK, legs=MAIL, hips=0.54).build(
        m, pose
    )


def ranger(m: Mesh, pose: Pose) -> None:
    forest = hue("1c6a48")

    def torso(m: Mesh) -> None:
        costume.tunic(m, forest.tone(1.25), LIVERY)
        costume.baldric(m, LIVERY)
        costume.cape(m, pose, LIVERY, 0.62)
        with m.at(y=0.06):
            arms.quiver(m, CREAM)

    def head(m: Mesh) -> None:
        costume.face(m, AUBURN)
        costume.hair(m, hue("e8a838"))
        with m.at(0, 0, 0.16, rx=-16, scale=(0.9, 1.2, 1)):
            m.lathe([(0, 0), (0.29, -0.01), (0.31, 0.09), (0.25, 0.06)], forest.tone(1.3))
            m.tube([(0, 0, 0.02), (0, 0.05, 0.16), (0, 0.18, 0.32)], 0.23, forest, 0.02)
        costume.feather(m, RED)

    bow = partial(arms.bow, draw=pose.draw, half=0.6, wood=hue("c06820"))
    Figure(
        torso, head, left=bow, style=SHOOT, sleeves=PLANK, legs=LEATHER, bulk=0.9, hips=0.55, limb=0.07
    ).build(m, pose)


def mage(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        costume.robe(m, pose, PURPLE, YELLOW)
        costume.mantle(m, LIVERY)

    def head(m: Mesh) -> None:
        costume.face(m, CREAM)
        costume.hair(m, CREAM)
        costume.beard(m, CREAM, 0.24)
        costume.brimmed_hat(m, PURPLE, GOLD, 0.42)
        m.tube([(0, 0.07, 0.3), (0, 0.13, 0.52), (0.03, 0.24, 0.68), (0.1, 0.38, 0.66)], 0.19, PURPLE, 0.02)

    def staff(m: Mesh) -> None:
        m.tube([(0, 0, -0.55), (0, 0, 0.5), (0.09, 0, 0.6), (0.11, 0, 0.74), (0.02, 0, 0.84)], 0.034, PLANK)
        m.ball((-0.01, 0, 0.69), 0.1 + 0.06 * abs(pose.lunge), ARCANE)

    Figure(torso, head, staff, style=CAST, sleeves=PURPLE, legs=PURPLE, size=0.9).build(m, pose)


def thief(m: Mesh, pose: Pose) -> None:
    dusk = hue("3c3a4c")

    def torso(m: Mesh) -> None:
        costume.tunic(m, dusk.tone(1.25))
        costume.baldric(m, PLANK)
        costume.cape(m, pose, LIVERY, 0.45)
        m.ball((0.22, -0.12, -0.02), 0.1, YELLOW)

    def head(m: Mesh) -> None:
        costume.face(m, SOOT)
        costume.hood(m, dusk)
        m.ball((0, -0.09, -0.13), (0.235, 0.215, 0.115), LIVERY)

    dagger = partial(arms.sword, length=0.44, hilt=DARK_STEEL)
    Figure(
        torso, head, dagger, dagger, sleeves=dusk, legs=dusk, size=0.86, bulk=0.88, limb=0.068, stoop=14
    ).build(m, pose)


def guard(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        profile = [(0.27, -0.16), (0.22, 0.08), (0.255, 0.3), (0.2, 0.43), (0, 0.48)]
        m.lathe(profile, lambda i, j: CREAM if (i // 4 + (j > 0)) % 2 else LIVERY, 16)
        costume.belt(m)
        costume.pauldrons(m, MAIL)

    def head(m: Mesh) -> None:
        costume.face(m, OAK)
        costume.hood(m, MAIL)
        costume.brimmed_hat(m, STEEL, DARK_STEEL, 0.42, 0.24)

    def pavise(m: Mesh) -> None:
        with m.at(0.03, -0.11, -0.04, rz=24):
            m.box((0, 0, 0), (0.44, 0.05, 0.74), STEEL)
            m.box((0, -0.015, 0), (0.36, 0.05, 0.66), LIVERY)
            m.box((0, -0.03, 0), (0.11, 0.04, 0.66), CREAM)

    Figure(torso, head, arms.spear, pavise, THRUST, sleeves=MAIL, legs=IRON, bulk=1.06).build(m, pose)


def builder(m: Mesh, pose: Pose) -> None:
    ginger = hue("d8601c")

    def torso(m: Mesh) -> None:
        costume.tunic(m, LIVERY)
        m.ball((0, -0.13, 0.1), (0.2, 0.16, 0.32), LEATHER)
        with m.at(0, 0.28, 0.25, ry=25):
            for x in (-0.07, 0.07):
                m.box((x, 0, x), (0.13, 0.06, 0.85), m.vary(CUT_WOOD))

    def head(m: Mesh) -> None:
        costume.face(m, ginger)
        costume.hair(m, ginger)
        costume.beard(m, ginger, 0.2)
        m.ball((0, 0.02, 0.13), (0.275, 0.275, 0.19), LEATHER)
        for _ in m.mirrored():
            with m.at(0.1, -0.205, 0.22, rx=52):
                m.hoop(0.07, 0.026, GOLD)
                m.ball((0, 0, 0), (0.06, 0.06, 0.025), gloss("90d8f0"))

    maul = partial(arms.hammer, length=0.56, size=1.5)
    Figure(torso, head, maul, sleeves=SKIN, hands=LEATHER, hips=0.38, bulk=1.25, limb=0.095).build(m, pose)


def cleric(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        costume.robe(m, pose, CREAM, YELLOW)
        costume.mantle(m, LIVERY)

    def head(m: Mesh) -> None:
        costume.face(m, AUBURN)
        costume.hair(m, AUBURN)
        with m.at(0, 0.03, 0.15, rx=-12):
            mitre = [(0.23, 0), (0.26, 0.18), (0.16, 0.36), (0, 0.5)]
            m.lathe(mitre, lambda i, _: YELLOW if i in (0, 7, 8, 15) else CREAM, 16)
            m.hoop(0.24, 0.035, GOLD)

    def sun_staff(m: Mesh) -> None:
        m.rod((0, 0, -0.55), (0, 0, 0.6), 0.03, GOLD)
        with m.at(z=0.7, scale=1 + 0.25 * abs(pose.lunge)):
            arms.sunburst(m)

    Figure(torso, head, sun_staff, style=CAST, sleeves=CREAM, legs=CREAM, size=0.9).build(m, pose)


def necromancer(m: Mesh, pose: Pose) -> None:
    night = hue("2e2640")

    def torso(m: Mesh) -> None:
        costume.robe(m, pose, night, hue("58c078"))
        costume.cape(m, pose, LIVERY, 0.8)
        for _ in m.mirrored():
            skull(m, (0.28, 0, 0.47), 0.75)

    def head(m: Mesh) -> None:
        costume.face(m, SOOT, hue("d0d4d8"))
        costume.hood(m, night)
        for _ in m.mirrored():
            m.ball((0.092, -0.268, 0.015), 0.032, WITCHLIGHT, 8)
            m.tube([(0.17, 0, 0.22), (0.27, 0, 0.34), (0.22, 0, 0.52)], 0.055, BONE, 0)

    def skull_staff(m: Mesh) -> None:
        m.rod((0, 0, -0.55), (0, 0, 0.6), 0.03, BONE)
        skull(m, (0, 0, 0.66), 0.85, eyes=WITCHLIGHT)
        m.tube([(0, 0, 0.8), (0.02, 0, 0.88), (-0.02, 0, 1)], 0.08 + 0.06 * abs(pose.lunge), WITCHLIGHT, 0)

    Figure(torso, head, skull_staff, style=CAST, sleeves=night, hands=BONE, legs=night, size=0.9).build(
        m, pose
    )


UNITS = {
    "warrior": Unit(warrior),
    "ranger": Unit(ranger),
    "mage": Unit(mage, portrait_span=1.15),
    "thief": Unit(thief, portrait_span=0.9),
    "guard": Unit(guard),
    "builder": Unit(builder),
    "cleric": Unit(cleric, portrait_span=1.1),
    "necromancer": Unit(necromancer),
}
