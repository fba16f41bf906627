"""What the ruler's spells call up. Each wears a band or a crest in its owner's colour."""

import math
from functools import partial

from spritegen.kit import clutter, costume
from spritegen.kit.creatures import coil, horse, hovering, wings
from spritegen.kit.figure import Figure
from spritegen.kit.mesh import Mesh, polar
from spritegen.kit.paint import (
    BLOOD,
    CREAM,
    EMBER,
    FLAME,
    GOLD,
    LIVERY,
    RED,
    ROCK,
    SOOT,
    WITCHLIGHT,
    YELLOW,
    Paint,
    hue,
)
from spritegen.kit.plants import boulder
from spritegen.kit.poses import CLAW, Pose
from spritegen.kit.specs import Unit
from spritegen.models.beasts import hound

_summon = partial(Unit, backdrop=hue("6c58a8"), most_frames=13)


def stone_giant(m: Mesh, pose: Pose) -> None:
    granite = hue("a09888")

    def torso(m: Mesh) -> None:
        boulder(m, (0, 0, 0.26), 0.3, granite)
        costume.loincloth(m, LIVERY)
        for _ in m.mirrored():
            boulder(m, (0.27, 0, 0.43), 0.16, granite)

    def head(m: Mesh) -> None:
        m.box((0, -0.06, -0.03), (0.34, 0.32, 0.34), granite, 0.07)
        m.box((0, -0.21, 0.06), (0.36, 0.1, 0.07), granite.tone(0.7))
        m.box((0, -0.22, -0.12), (0.16, 0.02, 0.025), SOOT)
        for _ in m.mirrored():
            m.ball((0.08, -0.22, -0.01), 0.038, WITCHLIGHT, 8)

    def fist(m: Mesh) -> None:
        boulder(m, (0, 0, 0), 0.19, granite, None)

    Figure(
        torso,
        head,
        fist,
        fist,
        sleeves=granite,
        hands=granite,
        legs=granite,
        boots=ROCK,
        size=1.55,
        bulk=1.35,
        limb=0.115,
        stoop=8,
    ).build(m, pose)


def burrow_wyrm(m: Mesh, pose: Pose) -> None:
    hide, rear = hue("70608c"), 1 - 0.85 * pose.fallen
    reach = 0.3 + 0.35 * pose.lunge + 0.8 * pose.fallen
    path = [
        (
            0.09 * math.sin(pose.cycle + i) * i / 6,
            0.3 - reach * (i / 6) ** 2 * 1.4,
            1.35 * rear * math.sin(i / 4) + 0.1,
        )
        for i in range(7)
    ]
    for _ in m.around(9, 0.42):
        boulder(m, (0, 0, 0.03), m.between(0.14, 0.22), hue("866040"), None)
    for i, joint in enumerate(path):
        with m.at(*joint, rx=i * 11):
            m.ball((0, 0, 0), 0.3, hide.tone(1 - i % 2 * 0.2))
            m.rod((0, 0.2, 0), (0, 0.56, -0.08), 0.13, LIVERY, 0)
            for _ in m.mirrored():
                m.tube([(0.25, 0, 0), (0.45, -0.08, 0.03), (0.5, -0.25, -0.05)], 0.06, YELLOW, 0)
    with m.at(*path[-1], rx=70):
        m.mark("face")
        m.lathe(
            [(0.28, 0), (0.34, 0.28), (0.25, 0.33), (0, 0.2)],
            lambda _, row: BLOOD.tone(0.5) if row == 2 else hide,
        )
        for _ in m.around(9, 0.28):
            m.rod((0, 0, 0.3), (0, 0.1 - 0.16 * abs(pose.lunge), 0.52), 0.05, CREAM, 0)


def cockatrices(m: Mesh, pose: Pose) -> None:
    plumage = hue("d8a038")
    with hovering(m, pose, 0.4), m.at(0, -0.15 * pose.lunge, 0.2, rx=20 * pose.lunge, ry=80 * pose.fallen):
        m.ball((0, 0, 0), (0.2, 0.28, 0.21), plumage)
        coil(
            m,
            [(0, 0.2, 0), (0.05, 0.42, -0.05), (-0.04, 0.6, 0.08), (0, 0.66, 0.3)],
            0.1,
            hue("288878"),
            RED,
            0.01,
        )
        m.tube([(0, -0.15, 0.05), (0, -0.26, 0.34)], 0.13, LIVERY, 0.09)
        for _ in m.mirrored():
            m.tube([(0.09, 0, -0.12), (0.1, 0.04, -0.3), (0.1, -0.08, -0.36)], 0.035, YELLOW, 0.02)
        with m.at(z=0.1):
            wings(m, pose, 0.58, hue("38a890"), plumage)
        with m.at(0, -0.28, 0.42):
            m.mark("face")
            m.ball((0, 0, 0), 0.145, CREAM)
            m.rod((0, -0.1, 0), (0, -0.32, -0.05), 0.065, YELLOW, 0)
            costume.eyes(m, (0.08, -0.105, 0.04), 0.042, WITCHLIGHT)
            for y, z in ((-0.07, 0.16), (0.02, 0.19), (0.11, 0.14), (-0.11, -0.14)):
                m.ball((0, y, z), (0.035, 0.06, 0.08), RED, 8)


def hell_hounds(m: Mesh, pose: Pose) -> None:
    with m.at(scale=0.85):
        hound(m, pose, coat=hue("48282c"), pale=LIVERY, dark=EMBER)


def unicorns(m: Mesh, pose: Pose) -> None:
    horse(hue("ece8f0"), LIVERY, horn=GOLD).build(m, pose)


def _spirit(m: Mesh, pose: Pose, body: Paint, bright: Paint, fiery: bool) -> None:
    def crest(m: Mesh, size: float) -> None:
        if fiery:
            with m.at(rz=math.degrees(pose.cycle)):
                clutter.flames(m, (0, 0, 0), size)
        else:
            for _ in m.around(5, size * 0.3):
                m.ball((0, 0, size * 0.25), size * m.between(0.2, 0.3), CREAM, 8)

    def torso(m: Mesh) -> None:
        m.ball((0, 0, 0.26), (0.27, 0.22, 0.26), body)
        m.tube(
            [polar(0.02 * i, math.degrees(pose.cycle) + i * 80, 0.1 - i * 0.14) for i in range(5)],
            0.21,
            body,
            0.02,
        )
        m.hoop(0.21, 0.05, LIVERY)
        for _ in m.mirrored():
            with m.at(0.28, 0, 0.38):
                crest(m, 0.3)

    def head(m: Mesh) -> None:
        m.ball((0, 0, 0), 0.21, body)
        costume.scowl(m, SOOT, -0.2, 0.03)
        for _ in m.mirrored():
            m.ball((0.085, -0.185, 0), (0.05, 0.03, 0.04), bright, 8)
        with m.at(0, 0.04, 0.08):
            crest(m, 0.48)

    with hovering(m, pose, 0.08 if fiery else 0.4):
        Figure(torso, head, style=CLAW, sleeves=body, hands=bright, legs=None, size=1.1, limb=0.095).build(
            m, pose
        )


UNITS = {
    "stone_giant": _summon(stone_giant, portrait_span=1.5),
    "burrow_wyrm": _summon(burrow_wyrm, portrait_span=1.3),
    "cockatrices": _summon(cockatrices, portrait_span=0.9, winged=True),
    "hell_hounds": _summon(hell_hounds, portrait_span=0.85),
    "unicorns": _summon(unicorns),
    "fire_elemental": _summon(
        partial(_spirit, body=hue("e04814"), bright=FLAME, fiery=True), portrait_span=1.3
    ),
    "storm_spirit": _summon(
        partial(_spirit, body=hue("7c90b8"), bright=FLAME, fiery=False), portrait_span=1.2
    ),
}
