"""The crown's workers and carriers."""

import math

from spritegen.kit import arms, costume
from spritegen.kit.clutter import barrel, coin, coin_heap, crate, sack
from spritegen.kit.figure import Figure
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import CANVAS, CREAM, GOLD, LEATHER, LIVERY, OAK, PLANK, RED, STRAW, YELLOW, hue
from spritegen.kit.poses import Pose
from spritegen.kit.quadruped import Quadruped
from spritegen.kit.specs import Unit


def worker(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        costume.tunic(m, LIVERY)
        m.ball((0, -0.13, 0.08), (0.18, 0.15, 0.3), LEATHER)

    def head(m: Mesh) -> None:
        costume.face(m, OAK)
        costume.hair(m, OAK)
        costume.brimmed_hat(m, hue("ecc860"), RED, 0.4, 0.17)

    Figure(torso, head, arms.hammer, sleeves=CREAM, size=0.8, hips=0.46).build(m, pose)


def collector(m: Mesh, pose: Pose) -> None:
    wine, grey = hue("a82848"), hue("d8d4d0")

    def torso(m: Mesh) -> None:
        costume.tunic(m, wine, GOLD)
        m.ball((0, -0.07, 0.16), (0.24, 0.24, 0.22), wine)
        costume.mantle(m, LIVERY)
        with m.at(0, -0.29, 0.27, rx=75):
            coin(m, 0.075)
        m.ball((0, 0.4, 0.28), (0.27, 0.24, 0.3), CANVAS)
        with m.at(0, 0.43, 0.54):
            m.hoop(0.17, 0.04, CANVAS)
            coin_heap(m, 0, 0, 0.01, 0.18)

    def head(m: Mesh) -> None:
        costume.face(m, grey)
        costume.hair(m, grey)
        costume.moustache(m, grey)
        with m.at(0, 0.02, 0.2, rx=-14, ry=-10):
            m.ball((0, 0, 0.07), (0.33, 0.31, 0.12), wine)
            m.hoop(0.22, 0.04, GOLD)
        costume.feather(m, CREAM)

    def purse(m: Mesh) -> None:
        sack(m, 0, -0.02, -0.3, 0.72, YELLOW)

    def tally_book(m: Mesh) -> None:
        m.box((0, -0.05, 0.06), (0.11, 0.24, 0.3), OAK)
        m.box((0, -0.06, 0.07), (0.07, 0.24, 0.3), CREAM)

    Figure(torso, head, purse, tally_book, sleeves=wine, legs=CREAM, size=0.82, hips=0.44, bulk=1.1).build(
        m, pose
    )


def villager(m: Mesh, pose: Pose) -> None:
    def torso(m: Mesh) -> None:
        costume.robe(m, pose, hue("c8683c"), CREAM)
        costume.mantle(m, LIVERY)

    def head(m: Mesh) -> None:
        costume.face(m, PLANK)
        costume.hair(m, CREAM)
        for _ in m.mirrored():
            m.tube([(0.22, -0.05, 0), (0.27, -0.08, -0.16), (0.25, -0.16, -0.34)], 0.065, STRAW, 0.035)

    def loaf(m: Mesh) -> None:
        m.ball((0, 0, 0.16), (0.07, 0.07, 0.27), hue("e0a050"))

    def basket(m: Mesh) -> None:
        with m.at(0.03, -0.02, -0.26):
            m.lathe([(0, 0), (0.12, 0), (0.18, 0.16)], STRAW)
            for _ in m.around(4, 0.075):
                m.ball((0, 0, 0.16), 0.07, RED, 8)

    Figure(torso, head, loaf, basket, sleeves=CREAM, size=0.74, bulk=0.9, limb=0.07).build(m, pose)


def mule(m: Mesh, pose: Pose) -> None:
    coat, pale, mane = hue("9a7450"), hue("ecdcc0"), hue("3a2a22")

    def body(m: Mesh) -> None:
        m.ball((0, 0, 0.18), (0.27, 0.55, 0.27), coat)
        m.rod((0, -0.32, 0.22), (0, -0.58, 0.56), 0.19, coat, 0.14)
        for i in range(5):
            m.ball((0, -0.26 - i * 0.07, 0.44 + i * 0.08), (0.05, 0.09, 0.09), mane, 8)
        with m.at(0, 0.5, 0.28, ry=18 * math.sin(pose.cycle + 1)):
            m.rod((0, 0, 0), (0, 0.17, -0.26), 0.03, coat)
            m.ball((0, 0.18, -0.34), (0.06, 0.06, 0.13), mane, 8)
        m.surface(
            lambda u, v: (0.3 * math.cos(u * math.pi), 0.7 * v - 0.3, 0.16 + 0.32 * math.sin(u * math.pi)),
            8,
            8,
            lambda _, j: YELLOW if j in (0, 7) else LIVERY,
        )
        for _ in m.mirrored():
            sack(m, 0.35, -0.1, -0.02, 0.9)
            barrel(m, 0.35, 0.24, -0.02, 0.7)
        crate(m, 0, 0, 0.45, 0.3)
        m.rod((-0.3, 0.29, 0.54), (0.3, 0.29, 0.54), 0.11, LIVERY)

    def head(m: Mesh) -> None:
        with m.at(rx=22):
            m.ball((0, 0, 0), (0.18, 0.24, 0.18), coat)
            m.ball((0, -0.24, -0.03), (0.15, 0.16, 0.14), pale)
            m.rod((0, -0.15, -0.01), (0, -0.19, -0.01), 0.165, RED)
            costume.eyes(m, (0.125, -0.11, 0.09), 0.052)
            for _ in m.mirrored():
                m.ball((0.06, -0.375, 0.01), 0.022, mane, 6)
                with m.at(0.1, 0.08, 0.12, rx=-25, ry=18):
                    m.ball((0, 0, 0.17), (0.065, 0.04, 0.21), coat)
                    m.ball((0, -0.025, 0.17), (0.035, 0.03, 0.14), pale)

    Quadruped(body, head, (0, -0.66, 0.58), coat, mane, size=0.95).build(m, pose)


UNITS = {
    "worker": Unit(worker, portrait_span=0.9),
    "collector": Unit(collector, portrait_span=0.95),
    "villager": Unit(villager, portrait_span=0.75),
    "mule": Unit(mule),
}
