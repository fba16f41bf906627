"""Adventurers gone bad: black and blood red, with hidden faces and none of a crown's colour."""

from functools import partial

from spritegen.kit import arms, costume
from spritegen.kit.clutter import skull
from spritegen.kit.figure import Figure
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import BLOOD, BONE, DARK_STEEL, EMBER, IRON, RED, SOOT, gloss, hue
from spritegen.kit.poses import SHOOT, Pose
from spritegen.kit.specs import FOE, Unit

BLACK_IRON, BLACK_CLOTH = gloss("383844"), hue("2c2830")


def warrior(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        costume.tunic(m, BLACK_CLOTH, RED)
        costume.baldric(m, RED)
        costume.pauldrons(m, BLACK_IRON)
        costume.cape(m, pose, BLACK_CLOTH)
        for _ in m.mirrored():
            m.rod((0.3, 0, 0.46), (0.44, 0, 0.66), 0.055, BONE, 0)

    def head(m: Mesh) -> None:
        m.lathe([(0.27, -0.22), (0.27, 0.12), (0.18, 0.24), (0, 0.28)], BLACK_IRON)
        m.box((0, -0.235, 0.02), (0.34, 0.1, 0.1), SOOT)
        for _ in m.mirrored():
            m.ball((0.09, -0.28, 0.02), (0.06, 0.02, 0.035), EMBER, 8)
            m.tube([(0.2, 0, 0.14), (0.38, 0, 0.24), (0.34, 0, 0.52)], 0.075, RED, 0)

    def shield(m: Mesh) -> None:
        with m.at(0.04, -0.1, 0.02, rz=24):
            m.plate(arms.KITE, 0.05, BLACK_IRON)
            m.plate([(x * 0.8, z * 0.82) for x, z in arms.KITE], 0.07, BLOOD)
            skull(m, (0, -0.02, 0.05), 0.85)

    sword = partial(arms.sword, hilt=DARK_STEEL)
    Figure(torso, head, sword, shield, sleeves=IRON, hands=SOOT, legs=IRON, boots=SOOT, hips=0.54).build(
        m, pose
    )


def ranger(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        costume.tunic(m, BLACK_CLOTH, RED)
        costume.baldric(m, BONE)
        costume.cape(m, pose, BLACK_CLOTH, 0.62)
        with m.at(y=0.06):
            arms.quiver(m, SOOT)

    def head(m: Mesh) -> None:
        costume.hood(m, BLOOD)
        skull(m, (0, -0.07, 0.02), 1.45, eyes=EMBER)

    bow = partial(arms.bow, draw=pose.draw, half=0.6, wood=BLACK_CLOTH)
    Figure(
        torso,
        head,
        left=bow,
        style=SHOOT,
        sleeves=IRON,
        legs=IRON,
        boots=SOOT,
        bulk=0.9,
        hips=0.55,
        limb=0.07,
    ).build(m, pose)


UNITS = {
    "renegade_warrior": Unit(warrior, FOE, 1.15, most_frames=15),
    "renegade_ranger": Unit(ranger, FOE, most_frames=15),
}
