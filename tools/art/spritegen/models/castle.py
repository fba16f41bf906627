"""The castle and the crown's defences."""

from spritegen.kit import clutter
from spritegen.kit.cloth import banner, pennant
from spritegen.kit.houses import timber_frame, turret
from spritegen.kit.mesh import Mesh
from spritegen.kit.openings import archway, door, round_window, stone_window, tower_windows
from spritegen.kit.paint import (
    ARCANE,
    CREAM,
    GOLD,
    LAMPLIGHT,
    OAK,
    PLANK,
    PLASTER,
    RED,
    STONE,
    YELLOW,
    Paint,
    gloss,
    hue,
)
from spritegen.kit.plants import ivy, shrub
from spritegen.kit.roofs import cone_roof, pyramid_roof
from spritegen.kit.specs import Building
from spritegen.kit.stonework import (
    bastion,
    flank,
    front,
    masonry,
    paving,
    round_tower,
    steps,
    stone_ring,
    walls,
)

ROYAL = hue("386cc4")


def _keep(m: Mesh, level: int, stone: Paint) -> None:
    width, height = 2.7, (3.9, 4.5, 4.9)[level - 1]
    bastion(m, width, width, height, stone)
    for _ in walls(m, width, width, 2):
        m.box((0, 0, height - 1.6), (width + 0.15, 0.16, 0.12), GOLD if level == 3 else stone.tone(1.1))
        banner(m, 0, height - 0.25, RED, 0.54)
        for x in (-0.85, 0.85):
            stone_window(m, x, height - 1.15, 0.25)
            if level > 1:
                stone_window(m, x, height - 2.3)
    with m.at(z=height + 0.2):
        radius, shaft = ((0.78, 1.35), (0.82, 1.7), (0.86, 2.3))[level - 1]
        with m.at(-0.1, 0.1):
            turret(m, radius, shaft, ROYAL, stone)
            pennant(m, (0, 0, shaft + radius * 2.1 + 0.1), RED if level < 3 else YELLOW, length=1)
        for _ in m.around(4, width * 0.68, start=45) if level == 3 else ():
            m.lathe([(0, -1.1), (0.36, -0.5)], stone.tone(0.9))
            with m.at(z=-0.5):
                round_tower(m, 0.28, 1.2, stone)
            with m.at(z=0.7):
                cone_roof(m, 0.5, 0.95, ROYAL)


def _gatehouse(m: Mesh, level: int, stone: Paint) -> None:
    height = 1.75 + 0.3 * level
    bastion(m, 1.9, 1, height, stone)
    with front(m, 1):
        door(m, 1, 1.55)
        steps(m, 1.3)
        ivy(m, 0.85, 0.45, 1.9)
        if level > 1:
            round_window(m, height - 0.36, 0.16, LAMPLIGHT, GOLD)
            for x in (-1.05, 1.05):
                clutter.brazier(m, x, -0.3)


def castle(m: Mesh, level: int) -> None:
    stone = STONE.mix(CREAM, 0.16 * (level - 1))
    paving(m, 6, 6)
    with m.at(-0.15, 0.4):
        _keep(m, level, stone)
    curtain = 1.15 + 0.25 * level
    for side, _ in enumerate(walls(m, 4.3, 4.3)):
        bastion(m, 3.5, 0.5, curtain, stone)
        with front(m, 0.5):
            for x in (-0.7, 0.7) if side == 1 else ():
                banner(m, x, curtain - 0.15, RED)
    for corner in m.around(4, 3.04, start=-45):
        height = (2.45, 2.1, 2.6, 2.45)[corner] + 0.42 * (level - 1)
        with m.at(rz=45 - 90 * corner):
            turret(m, 0.6 + 0.02 * level, height, ROYAL, stone)
            with m.at(rz=-22), front(m, 1.36):
                ivy(m, 0, 0.6, 1.4)
            if level > 1 and corner != 1:
                pennant(m, (0, 0, height + 1.45), YELLOW if level == 3 else RED, 0.55, 0.55)
    with m.at(y=-2.2):
        _gatehouse(m, level, stone)
    for x, y in ((2.7, -1.1), (2.7, 1.1), (-1.4, -2.7), (1.35, -2.7)):
        shrub(m, x, y, blossom=RED if level == 3 else None)


def arrow_tower(m: Mesh, level: int) -> None:
    height = 1.3 + 0.55 * level
    paving(m, 2.1, 2.1)
    masonry(m, 1.4, 1.4, 0.4)
    (bastion if level == 3 else masonry)(m, 1.25, 1.25, height)
    with front(m, 1.3):
        door(m, 0.46, 0.85)
        stone_window(m, 0, height - 0.7, 0.12)
    with flank(m, 1.25):
        banner(m, 0, height - 0.2, RED)
        for _ in m.mirrored():
            m.beam((0.55, 0, height - 0.5), (0.7, -0.16, height), 0.09, OAK)
    with m.at(z=height + 0.25 * (level == 3)):
        width = 1.1 if level == 3 else 1.55
        timber_frame(m, width, width, 0.85, PLANK if level == 1 else PLASTER)
        with m.at(z=0.88):
            pyramid_roof(m, width + 0.3, 0.7 + 0.2 * level, ROYAL)
            if level > 1:
                pennant(m, (0, 0, 0.8 + 0.2 * level), RED, 0.55, 0.6)
    clutter.barrel(m, 0.85, -0.75, size=0.8)


def _wall_top(m: Mesh, height: float) -> None:
    """The same from every side, so that blocks join in either direction."""
    with m.at(z=height):
        masonry(m, 1, 1, 0.16, STONE.tone(1.08))
        m.box((0, 0, 0.15), (0.9, 0.9, 0.05), STONE.tone(0.8))
        for _ in walls(m, 1, 1):
            m.box((0.365, 0.135, 0.3), (0.28, 0.28, 0.3), m.vary(STONE.tone(1.1), 0.05), 0.035)


def wall(m: Mesh, _level: int) -> None:
    masonry(m, 0.98, 0.98, 1.1)
    _wall_top(m, 1.1)


def gate(m: Mesh, _level: int) -> None:
    masonry(m, 0.94, 0.94, 1.55)
    for _ in walls(m, 0.86, 0.86, 2):
        door(m, 0.58, 1)
    _wall_top(m, 1.55)
    pennant(m, (0, 0, 1.7), ROYAL, 0.9, 0.55)


def spire(m: Mesh, _level: int) -> None:
    marble, crystal = hue("c0c0d0"), gloss("70d0f8")
    paving(m, 2.1, 2.1, marble)
    for radius, z in ((0.85, 0), (0.7, 0.2)):
        stone_ring(m, radius, z, marble, depth=0.45)
    round_tower(m, 0.42, 2.9, marble)
    tower_windows(m, 0.42, 1.7, ARCANE)
    with front(m, 1.15):
        archway(m, 0.3, 0.95, marble, ARCANE)
    with m.at(z=1.35):
        m.hoop(0.44, 0.05, GOLD)
    with m.at(z=2.9):
        for _ in m.around(4, 0.42):
            m.tube([(0, 0, 0), (0, -0.2, 0.35), (0, -0.16, 0.7), (0, 0.04, 1)], 0.075, GOLD, 0.01)
        m.lathe(
            [(0, 0.15), (0.3, 0.65), (0.24, 1.1), (0, 1.6)],
            lambda i, _: ARCANE if i % 2 else crystal,
            6,
            False,
        )


BUILDINGS = {
    "castle": Building(castle, 6, 3, liveried=True),
    "arrow_tower": Building(arrow_tower, 2, 3, liveried=True),
    "wall": Building(wall, 1),
    "gate": Building(gate, 1, liveried=True),
    "spire": Building(spire, 2),
}
