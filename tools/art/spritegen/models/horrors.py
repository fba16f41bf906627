"""The greater monsters."""

import math
from functools import partial

from spritegen.kit import clutter, costume
from spritegen.kit.creatures import coil, hovering, reptile_head, wings
from spritegen.kit.figure import Figure
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    ARCANE,
    BLADE,
    BONE,
    CREAM,
    EMBER,
    FLAME,
    GOLD,
    IRON,
    PURPLE,
    RED,
    SOOT,
    YELLOW,
    gloss,
    hue,
)
from spritegen.kit.poses import CLAW, Pose
from spritegen.kit.specs import FOE, Unit

_horror = partial(Unit, backdrop=FOE, most_frames=13)


def spider(m: Mesh, pose: Pose) -> None:
    shell, curl = gloss("403050"), 1 - 0.5 * pose.fallen
    with m.at(
        0,
        -0.14 * pose.lunge,
        0.3 - 0.02 * pose.breath,
        rx=14 * pose.lunge,
        ry=170 * pose.fallen,
        scale=(1, 1, 1 - 0.3 * pose.fallen),
    ):
        m.ball(
            (0, 0.36, 0.12), (0.32, 0.38, 0.3), lambda i, row: RED if row > 3 and i % 6 in (0, 5) else shell
        )
        m.ball((0, -0.12, 0), (0.22, 0.25, 0.18), shell)
        m.mark("face", (0, -0.2, 0.08))
        for side in m.mirrored():
            for x, z, radius in ((0.06, 0.07, 0.05), (0.14, 0.1, 0.032)):
                m.ball((x, x * 0.6 - 0.37, z), radius, EMBER, 8)
            m.tube([(0.08, -0.32, -0.04), (0.1, -0.45, -0.1), (0.04, -0.46, -0.22)], 0.045, BONE, 0)
            for leg in range(4):
                step = side * (-1) ** leg * pose.stride
                with m.at(0.1, -0.1, rz=leg * 33 - 52 + 13 * step):
                    knee = (0.36 * curl, 0, 0.26 - 0.4 * pose.fallen)
                    m.tube(
                        [(0, 0, 0), knee, (0.68 * curl**2, 0, 0.08 * max(0, step) - 0.3)], 0.055, shell, 0.015
                    )
                    m.ball(knee, 0.055, hue("e08830"), 8)


def harpy(m: Mesh, pose: Pose) -> None:
    plumage, skin = hue("7c4c88"), hue("e0b8a8")

    def torso(m: Mesh) -> None:
        m.ball((0, 0, 0.2), (0.21, 0.19, 0.3), plumage)
        for _ in m.around(7, 0.15):
            m.rod((0, 0, 0.08), (0, -0.14, -0.26), 0.09, m.vary(plumage, 0.2), 0)
        with m.at(0, 0.14, 0.36):
            wings(m, pose, 1, plumage.mix(CREAM, 0.3), plumage)

    def head(m: Mesh) -> None:
        costume.face(m, SOOT, skin)
        costume.scowl(m, SOOT)
        costume.hair(m, RED)
        m.rod((0, -0.24, -0.03), (0, -0.42, -0.12), 0.06, YELLOW, 0)
        for _ in m.around(5, 0.12, start=90, sweep=225):
            m.rod((0, 0, 0.1), (0, -0.26, 0.36), 0.1, RED, 0)

    with hovering(m, pose, 0.5):
        Figure(
            torso,
            head,
            style=CLAW,
            sleeves=skin,
            hands=YELLOW,
            legs=YELLOW,
            boots=YELLOW,
            limb=0.05,
            size=0.8,
            stoop=15,
        ).build(m, pose)


def wraith(m: Mesh, pose: Pose) -> None:
    shroud = hue("384858")

    def torso(m: Mesh) -> None:
        m.ball((0, 0, 0.22), (0.26, 0.22, 0.3), shroud)
        for i in m.around(9, 0.15):
            sway = 0.06 * math.sin(pose.cycle + i * 2)
            m.tube(
                [(0, 0, 0.15), (sway, -0.08, -0.2), (-sway, -0.12, -0.5 + i % 2 * 0.12)],
                0.12,
                shroud.mix(hue("80d8d0"), i % 3 * 0.2),
                0,
            )

    def head(m: Mesh) -> None:
        costume.hood(m, shroud)
        m.ball((0, -0.02, 0), 0.23, SOOT)
        for _ in m.mirrored():
            m.ball((0.09, -0.22, 0.01), (0.05, 0.03, 0.035), ARCANE, 8)

    def scythe(m: Mesh) -> None:
        m.rod((0, 0, -0.35), (0, 0, 0.75), 0.028, BONE)
        with m.at(z=0.72, scale=(0.4, 1, 1)):
            m.tube([(0, 0, 0), (0, -0.26, 0.02), (0, -0.55, -0.18)], 0.085, BLADE, 0)

    with hovering(m, pose, 0.25):
        Figure(torso, head, scythe, sleeves=shroud, hands=BONE, legs=None, stoop=10).build(m, pose)


def gorgon(m: Mesh, pose: Pose) -> None:
    scales, skin = hue("1c7c78"), hue("a0d0b8")

    def torso(m: Mesh) -> None:
        m.ball((0, 0, 0.22), (0.22, 0.19, 0.29), GOLD)

    def head(m: Mesh) -> None:
        costume.face(m, scales, skin)
        costume.hair(m, scales)
        for _ in m.mirrored():
            m.ball((0.092, -0.268, 0.015), 0.036 + 0.03 * abs(pose.lunge), FLAME, 8)
        for i in m.around(9, 0.16):
            tip = (0.06 * math.sin(pose.cycle + i), -0.27, 0.42 - i % 2 * 0.14)
            m.tube([(0, 0, 0.15), (0, -0.16, 0.18), (0, -0.14, 0.32), tip], 0.05, scales, 0.035)
            m.ball(tip, (0.05, 0.07, 0.045), PURPLE, 8)

    Figure(
        torso, head, style=CLAW, sleeves=skin, hands=skin, legs=None, hips=0.62, size=1.05, limb=0.065
    ).build(m, pose)
    waist = (0.0, -0.1 * pose.fallen, 0.68 - 0.48 * pose.fallen)
    tail = [
        (0.2 * math.sin(pose.cycle + i * 1.3) * min(1, i), i * 0.2 - 0.1, 0.19 - i * 0.025) for i in range(6)
    ]
    coil(m, [waist, *tail], 0.22, scales, PURPLE, 0.02)


def sea_serpent(m: Mesh, pose: Pose) -> None:
    hide, fin = gloss("28a088"), hue("f07838")
    with m.at(z=-0.15 * pose.fallen, scale=(1, 1, 1 - 0.7 * pose.fallen)):
        head = (0.06 * math.sin(pose.cycle), -0.6 - 0.3 * pose.lunge, 1.3 - 0.2 * pose.lunge)
        coil(
            m, [(0, -0.5, 0), (0, -0.4, 0.4), (0, -0.36, 0.8), (0, -0.42, 1.12), head], 0.23, hide, fin, 0.16
        )
        with m.at(*head, scale=1.25):
            reptile_head(m, pose, hide, fin)
        hump = 0.42 + 0.08 * math.sin(pose.cycle + 2)
        coil(
            m,
            [
                (0, 0.42 - 0.36 * math.cos(i * math.pi / 4), hump * math.sin(i * math.pi / 4))
                for i in range(5)
            ],
            0.19,
            hide,
            fin,
            0.15,
        )
        coil(m, [(0, 1.1, 0), (0, 1.14, 0.25), (0.1 * pose.stride, 1.3, 0.55)], 0.12, hide, fin, 0.02)
    for y, radius in ((-0.5, 0.3), (0.06, 0.24), (0.78, 0.21), (1.1, 0.16)):
        with m.at(0, y, 0.02):
            m.hoop(radius, 0.03, CREAM)


def dragon(m: Mesh, pose: Pose) -> None:
    hide, belly = hue("c03028"), hue("f0c068")
    with hovering(m, pose, 0.65), m.at(0, 0.1, 0.35, rx=8 * pose.lunge, ry=25 * pose.fallen, scale=1.3):
        head = (0.0, -0.68 - 0.08 * pose.lunge, 0.68 - 0.15 * pose.lunge - 0.75 * pose.fallen)
        with m.at(*head, rx=22 * pose.lunge, scale=1.15):
            reptile_head(m, pose, hide, BONE)
            if pose.lunge > 0.5:
                with m.at(0, -0.3, -0.12, rx=125):
                    clutter.flames(m, (0, 0, 0), 0.36)
        m.ball((0, 0, 0), (0.33, 0.5, 0.33), hide)
        m.ball((0, -0.12, -0.05), (0.28, 0.42, 0.31), belly)
        coil(m, [(0, -0.25, 0.1), (0, -0.48, head[2] * 0.5), head], 0.22, hide, BONE, 0.15)
        coil(
            m,
            [
                (0.035 * i * math.sin(pose.cycle + i), i * 0.22, 0.1 - 0.2 * math.sin(i * 0.6))
                for i in range(7)
            ],
            0.26,
            hide,
            BONE,
            0.02,
        )
        with m.at(0, -0.15, 0.24):
            wings(m, pose, 1.3, hue("e88038"), hide)
        for _ in m.mirrored():
            for y, girth in ((-0.28, 0.09), (0.25, 0.15)):
                m.tube([(0.24, y, -0.05), (0.34, y + 0.08, -0.3), (0.3, y - 0.1, -0.45)], girth, hide, 0.06)
                m.rod((0.3, y - 0.08, -0.44), (0.3, y - 0.24, -0.52), 0.055, BONE, 0)


UNITS = {
    "spider": _horror(spider),
    "harpy": _horror(harpy, winged=True),
    "wraith": _horror(wraith, backdrop=hue("7c8ca8")),
    "gorgon": _horror(gorgon, portrait_span=1.2),
    "sea_serpent": _horror(sea_serpent, portrait_span=1.2),
    "dragon": _horror(dragon, backdrop=IRON.tone(1.4), portrait_span=1.5, winged=True),
}
