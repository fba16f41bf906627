"""The walking dead."""

from functools import partial

from spritegen.kit import arms, costume
from spritegen.kit.clutter import skull
from spritegen.kit.figure import Figure
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import BLOOD, BONE, IRON, LIVERY, OAK, SOOT, WITCHLIGHT, Finish, hue
from spritegen.kit.poses import CLAW, Pose
from spritegen.kit.specs import Unit

GRAVE = hue("5c4c80")


def skeleton(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        m.rod((0, 0.06, 0), (0, 0.06, 0.52), 0.045, BONE)
        m.ball((0, 0, 0.3), (0.14, 0.12, 0.16), SOOT)
        for z, radius in ((0.18, 0.13), (0.28, 0.17), (0.38, 0.18)):
            with m.at(z=z, scale=(1.1, 0.85, 1)):
                m.hoop(radius, 0.03, BONE)
        m.tube([(-0.26, 0, 0.39), (0, 0, 0.45), (0.26, 0, 0.39)], 0.04, BONE)
        with m.at(z=-0.03, scale=0.78):
            costume.loincloth(m, LIVERY)

    def head(m: Mesh) -> None:
        skull(m, (0, 0, 0.04), 1.6, eyes=WITCHLIGHT)

    def buckler(m: Mesh) -> None:
        with m.at(0.02, -0.07, rz=24):
            arms.round_shield(m, OAK, 0.2)

    rusty = partial(arms.sword, length=0.62, hilt=IRON, blade=hue("c0a088", Finish.METAL))
    Figure(
        torso, head, rusty, buckler, sleeves=BONE, hands=BONE, legs=BONE, boots=BONE, limb=0.042, size=0.88
    ).build(m, pose)


def zombie(m: Mesh, pose: Pose) -> None:
    flesh, rags = hue("9cc0b8"), hue("6c4c78")

    def torso(m: Mesh) -> None:
        m.ball((0, 0, 0.24), (0.25, 0.21, 0.28), rags)
        costume.loincloth(m, rags.tone(0.8))
        m.ball((0.08, -0.15, 0.24), (0.1, 0.07, 0.11), BLOOD)
        for z in (0.2, 0.27):
            m.rod((0, -0.22, z), (0.16, -0.19, z), 0.018, BONE)

    def head(m: Mesh) -> None:
        with m.at(ry=16):
            m.ball((0, -0.02, 0), 0.245, flesh)
            m.ball((0.07, 0, 0.17), (0.14, 0.15, 0.1), hue("e08898"))
            m.ball((0, -0.21, -0.14), (0.09, 0.05, 0.06), SOOT)
            for x, radius in ((-0.1, 0.075), (0.1, 0.045)):
                m.ball((x, -0.215, 0.02), (radius + 0.02, 0.04, radius + 0.02), GRAVE)
                m.ball((x, -0.235, 0.02), (radius, 0.04, radius), hue("f8f0a0"))

    Figure(
        torso, head, style=CLAW, sleeves=flesh, hands=flesh, legs=IRON, boots=flesh, limb=0.068, stoop=12
    ).build(m, pose)


UNITS = {"skeleton": Unit(skeleton, GRAVE, 0.9), "zombie": Unit(zombie, GRAVE, 0.9)}
