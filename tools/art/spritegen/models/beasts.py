"""Wild animals, and things that ooze."""

import math
from functools import partial

from spritegen.kit import arms, costume
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import CREAM, EMBER, FLAME, IRON, RED, SOOT, Paint, gloss, hue
from spritegen.kit.poses import Pose
from spritegen.kit.quadruped import Quadruped
from spritegen.kit.specs import FOE, Unit

SLIME = gloss("b040c0")


def hound(m: Mesh, pose: Pose, coat: Paint, pale: Paint, dark: Paint) -> None:
    """`pale` is for its bib and muzzle; `dark` for its hackles, ears, tail and paws."""

    def body(m: Mesh) -> None:
        m.ball((0, 0.14, 0.1), (0.2, 0.4, 0.19), coat)
        m.ball((0, -0.24, 0.16), (0.27, 0.32, 0.29), coat)
        m.ball((0, -0.42, 0.08), (0.18, 0.17, 0.22), pale)
        for i in range(7):
            y, z = i * 0.11 - 0.4, 0.38 - i * 0.028
            m.rod((0, y, z - 0.05), (0, y + 0.2, z + 0.14), 0.11 - i * 0.006, dark, 0)
        with m.at(0, -0.36, 0.22, rx=90):
            for i in m.around(10, 0.2):
                m.rod((0, 0, 0.05), (0, -0.14, -0.22), 0.1, pale if i in (0, 1, 9) else m.vary(coat), 0)
        with m.at(0, 0.5, 0.16, rz=16 * math.sin(pose.cycle + 1), rx=-18):
            m.ball((0, 0.18, 0), (0.095, 0.25, 0.1), dark)
            m.rod((0, 0.33, 0), (0, 0.54, 0.03), 0.075, pale, 0)

    def head(m: Mesh) -> None:
        m.ball((0, 0, 0), (0.21, 0.21, 0.185), coat)
        m.tube([(0, -0.12, -0.03), (0, -0.36, -0.04)], 0.115, coat.mix(pale, 0.5), 0.068)
        m.ball((0, -0.37, -0.01), 0.05, SOOT, 8)
        with m.at(0, -0.08, -0.1, rx=14 + 26 * abs(pose.lunge)):
            m.rod((0, 0, 0), (0, -0.26, 0), 0.08, pale, 0.04)
            m.ball((0, -0.12, 0.04), (0.05, 0.11, 0.035), RED, 8)
        costume.eyes(m, (0.1, -0.155, 0.075), 0.045, FLAME)
        costume.scowl(m, dark, -0.17, 0.1)
        for _ in m.mirrored():
            m.rod((0.12, 0.05, 0.1), (0.17, 0.07, 0.37), 0.09, dark, 0)
            m.rod((0.15, 0, -0.05), (0.31, 0.08, -0.1), 0.09, pale, 0)
            m.rod((0.055, -0.31, -0.07), (0.055, -0.32, -0.18), 0.024, CREAM, 0)

    Quadruped(body, head, (0, -0.6, 0.32), coat, dark, legs=0.44, limb=0.062).build(m, pose)


def giant_rat(m: Mesh, pose: Pose) -> None:
    fur, pink = hue("74584c"), hue("f09c9c")

    def body(m: Mesh) -> None:
        m.ball((0, 0.16, 0.17), (0.32, 0.42, 0.31), fur)
        m.ball((0, -0.2, 0.12), (0.24, 0.32, 0.23), fur)
        for i in range(6):
            m.rod((0, i * 0.1 - 0.15, 0.36), (m.jitter(0.1), i * 0.12, 0.54), 0.08, fur.tone(0.6), 0)
        m.tube(
            [(0.035 * i * math.sin(i - pose.cycle), 0.52 + i * 0.13, 0.04 + 0.01 * i * i) for i in range(6)],
            0.06,
            pink,
            0.018,
        )

    def head(m: Mesh) -> None:
        m.tube([(0, 0, 0), (0, -0.33, -0.06)], 0.2, fur.tone(1.15), 0.05)
        m.ball((0, -0.35, -0.05), 0.058, pink, 8)
        m.box((0, -0.29, -0.15), (0.08, 0.03, 0.12), CREAM, 0.01)
        costume.eyes(m, (0.1, -0.15, 0.09), 0.05, EMBER)
        for _ in m.mirrored():
            m.ball((0.18, 0.05, 0.2), (0.125, 0.04, 0.135), fur)
            m.ball((0.18, 0.025, 0.2), (0.09, 0.03, 0.1), pink)
            for z in (-0.08, 0.02):
                m.rod((0.04, -0.28, -0.04), (0.28, -0.3, z), 0.008, CREAM)

    Quadruped(body, head, (0, -0.52, 0.18), fur, pink, legs=0.24, limb=0.05, size=0.85, topple=150).build(
        m, pose
    )


def slime(m: Mesh, pose: Pose) -> None:
    stretch = (1 + 0.2 * pose.stride - 0.08 * pose.breath - 0.3 * pose.lunge) * (1 - 0.84 * pose.fallen)
    spread = min(1.5, stretch**-0.5)
    with m.at(0, -0.22 * pose.lunge, 0.16 * max(0, pose.stride), scale=(spread, spread, stretch)):
        m.lathe(
            [(0, 0), (0.4, 0.01), (0.45, 0.1), (0.42, 0.28), (0.35, 0.46), (0.2, 0.6), (0, 0.64)],
            SLIME,
            20,
        )
        for _ in m.around(7, 0.4, start=25):
            m.ball((0, 0, 0.04), (m.between(0.1, 0.15), 0.12, 0.075), SLIME.tone(0.85))
            m.ball(
                (m.jitter(0.1), 0.13, m.between(0.46, 0.52)), m.between(0.03, 0.06), SLIME.mix(CREAM, 0.5), 8
            )
        m.mark("face", (0, 0, 0.38))
        if not pose.fallen:
            for x, y, z, radius in (
                (-0.1, -0.3, 0.43, 0.125),
                (0.16, -0.31, 0.4, 0.08),
                (0.08, -0.2, 0.58, 0.06),
            ):
                m.ball((x, y, z), radius, hue("f8f090"))
                m.ball(
                    (x, y - radius * 0.75, z + radius * 0.2), (radius * 0.3, radius * 0.3, radius * 0.6), SOOT
                )
            m.ball((0, -0.41, 0.2), (0.18, 0.05, 0.04 + 0.06 * abs(pose.lunge)), hue("40103c"))
            with m.at(0.22, 0.1, 0.78, ry=-150):
                arms.sword(m, 0.5, hilt=IRON)


dire_wolf = partial(hound, coat=hue("747c92"), pale=hue("dcdce0"), dark=hue("3a3e50"))

UNITS = {
    "dire_wolf": Unit(dire_wolf, FOE, 0.95),
    "giant_rat": Unit(giant_rat, FOE, 0.85),
    "slime": Unit(slime, FOE, 1.1),
}
