"""Whole heads from a few choices, for the many soldiers and champions."""

from dataclasses import dataclass

from spritegen.kit import costume
from spritegen.kit.figure import Part
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import BONE, CREAM, FLAME, GOLD, IRON, LIVERY, OAK, SKIN, SOOT, STEEL, Paint


def cap(m: Mesh) -> None:
    """A pointed steel cap."""
    with m.at(0, 0.01, 0.1, rx=-10):
        m.lathe([(0.275, 0), (0.25, 0.11), (0.14, 0.23), (0, 0.33)], STEEL)
        m.hoop(0.27, 0.03, LIVERY)


def horned(m: Mesh) -> None:
    cap(m)
    for _ in m.mirrored():
        m.tube([(0.2, 0, 0.2), (0.38, 0, 0.28), (0.4, 0, 0.54)], 0.07, BONE, 0)


def winged(m: Mesh) -> None:
    cap(m)
    for _ in m.mirrored():
        for tilt in (15, 40, 65):
            with m.at(0.24, 0, 0.16, ry=tilt):
                m.ball((0, 0, 0.18), (0.055, 0.035, 0.22 - tilt / 900), CREAM, 8)


def plumed(m: Mesh) -> None:
    cap(m)
    m.tube([(0, 0.03, 0.44), (0, 0.18, 0.54), (0, 0.36, 0.42), (0, 0.42, 0.16)], 0.11, LIVERY, 0.05)


def great_helm(m: Mesh) -> None:
    m.lathe([(0.32, -0.22), (0.315, 0.14), (0.25, 0.2)], STEEL)
    m.box((0, -0.28, 0.03), (0.36, 0.1, 0.06), SOOT)
    m.box((0, -0.315, -0.1), (0.06, 0.03, 0.2), GOLD)
    plumed(m)


def hood(m: Mesh) -> None:
    costume.hood(m, LIVERY)


def masked(m: Mesh) -> None:
    hood(m)
    m.ball((0, -0.09, -0.13), (0.235, 0.215, 0.115), IRON)


def pointed(m: Mesh) -> None:
    costume.brimmed_hat(m, LIVERY, GOLD, 0.42)
    m.tube([(0, 0.07, 0.3), (0, 0.14, 0.52), (0.08, 0.3, 0.66)], 0.19, LIVERY, 0.02)


def feathered(m: Mesh) -> None:
    costume.brimmed_hat(m, LIVERY, OAK, 0.34)
    costume.feather(m, CREAM)


def tiara(m: Mesh) -> None:
    with m.at(z=0.19, rx=-8):
        m.hoop(0.245, 0.028, GOLD)
        for i in m.around(5, 0.245, start=-60, sweep=150):
            m.rod((0, 0, 0), (0, -0.04, 0.28 - 0.06 * abs(i - 2)), 0.05, GOLD, 0)


def halo(m: Mesh) -> None:
    with m.at(0, 0.2, 0.14, rx=75):
        m.hoop(0.38, 0.035, FLAME, 20)


def headband(m: Mesh) -> None:
    with m.at(z=0.14, rx=-8):
        m.hoop(0.255, 0.04, LIVERY)


@dataclass(frozen=True)
class Head:
    hat: Part
    hair: Paint = OAK
    skin: Paint = SKIN
    beard: float = 0
    tresses: bool = False

    def __call__(self, m: Mesh) -> None:
        costume.face(m, self.hair, self.skin)
        if self.hat not in (hood, masked, great_helm):
            costume.hair(m, self.hair)
        if self.beard:
            costume.beard(m, self.hair, self.beard)
        for _ in m.mirrored() if self.tresses else ():
            m.tube([(0.19, -0.02, 0.03), (0.24, -0.06, -0.18), (0.24, -0.17, -0.42)], 0.1, self.hair, 0.04)
        self.hat(m)
