"""Homes, schools and holy places."""

from spritegen.kit import arms, clutter, yards
from spritegen.kit.cloth import banner, pennant
from spritegen.kit.houses import Hall, turret
from spritegen.kit.mesh import Mesh
from spritegen.kit.openings import archway, door, round_window, stone_window, window
from spritegen.kit.paint import (
    ARCANE,
    BLUE,
    CANVAS,
    CREAM,
    DARK_STONE,
    DRESSED_STONE,
    FLAME,
    GOLD,
    GREEN,
    OAK,
    PURPLE,
    RED,
    SANDSTONE,
    WITCHLIGHT,
    gloss,
    hue,
)
from spritegen.kit.plants import ivy, leaf_clump, shrub
from spritegen.kit.roofs import dome, pyramid_roof
from spritegen.kit.specs import Building
from spritegen.kit.stonework import (
    bastion,
    chimney,
    column,
    flank,
    front,
    masonry,
    paving,
    round_tower,
    steps,
    walls,
)


def house(m: Mesh, _level: int) -> None:
    hall = Hall(1.7, 1.9, hue("b47444"), 0.35, 1, 1.25)
    paving(m, 1.4, 3)
    with m.at(-0.3, 0.25):
        hall.build(m)
        with front(m, hall.depth + 0.08):
            door(m, 0.5, 1, OAK.tone(1.2))
        with m.at(0.45, 0.45, hall.eaves + 0.3):
            chimney(m, 1.05, 0.4)
    m.box((1.05, 0, 0.02), (0.65, 1.8, 0.08), OAK)
    for i in range(4):
        leaf_clump(m, (0.92, i * 0.42 - 0.62, 0.13), 0.14)
        m.ball((1.2, i * 0.42 - 0.55, 0.13), (0.12, 0.12, 0.1), m.vary(hue("f08820")))
    clutter.fence(m, (1.45, -1.1), (1.45, 1.1))
    clutter.fence(m, (0.5, -1.1), (1.45, -1.1))
    shrub(m, -1.1, -0.95, 0.25, RED)
    clutter.barrel(m, 0.25, -0.92, size=0.75)


def library(m: Mesh, level: int) -> None:
    indigo = hue("48508c")
    hall = Hall(
        2.1,
        2.9,
        indigo,
        1.7 + 0.2 * level,
        rise=1.3,
        stone=SANDSTONE,
        plaster=SANDSTONE.tone(1.1),
        framed_gable=False,
    )
    paving(m, 4.2, 4.2)
    with m.at(-0.5, 0.25):
        hall.build(m)
        hall.dormer(m, -0.65)
        with front(m, hall.depth):
            door(m, 0.7, 1.2)
            steps(m, 1.1)
            for x in (-0.85, 0.85):
                column(m, x, -0.16, hall.eaves - 0.15, CREAM)
            with m.at(0, -0.18, hall.eaves + 0.2, scale=0.95):
                yards.open_book(m, RED)
        with flank(m, hall.width):
            for x in (-1, -0.35):
                window(m, x, 0.6, (0.3, 0.95), DRESSED_STONE)
    with m.at(1.1, 1):
        height = 1.9 + 0.6 * level
        round_tower(m, 0.78, height, SANDSTONE)
        for _ in m.around(3, 0.78, start=0, sweep=150):
            stone_window(m, 0, height - 1.1)
        with m.at(rz=60), front(m, 1.65):
            ivy(m, 0, 0.8, 1.5)
        with m.at(z=height):
            dome(m, 0.84, indigo)
            if level > 1:
                m.rod((0.2, 0, 0.5), (1.1, 0.3, 1.15), 0.08, GOLD, 0.15)
    if level == 3:
        with m.at(-1.6, -1.05):
            turret(m, 0.36, 2.9, indigo, SANDSTONE)
    for i, cover in enumerate((RED, BLUE, GREEN, PURPLE)):
        with m.at(1.2, -1.1, 0.1 + i * 0.13, rz=m.jitter(30)):
            m.box((0, 0, 0), (0.42, 0.54, 0.12), cover)
            m.box((0.02, 0, 0), (0.41, 0.55, 0.07), CREAM)
    shrub(m, 1.65, -0.3, blossom=CREAM)


def training_yard(m: Mesh, _level: int) -> None:
    hall = Hall(2.1, 1.1, hue("a84c34"), 0.3, 1.1, 0.9, gable_in_front=False)
    with m.at(-0.7, 1.25):
        hall.build(m)
    for start, end in (
        ((-1.9, 0.6), (-1.9, -1.85)),
        ((-1.9, -1.85), (-0.55, -1.85)),
        ((0.55, -1.85), (1.9, -1.85)),
        ((1.9, -1.85), (1.9, 1.85)),
        ((0.5, 1.85), (1.9, 1.85)),
    ):
        clutter.fence(m, start, end)
    for x, paint in ((-0.55, RED), (0.55, BLUE)):
        pennant(m, (x, -1.85, 0), paint, 1.6, 0.6)
    with m.at(0.2, -0.55):
        m.rod((0, 0, 0), (0, 0, 0.02), 0.85, CANVAS)
        m.hoop(0.85, 0.04, CREAM, 24)
    yards.dummy(m, -1.25, -0.9)
    yards.dummy(m, 0.25, -0.4)
    clutter.archery_target(m, 0.95, 1.35, 5)
    clutter.archery_target(m, 1.5, 0.7, 15)
    arms.weapon_rack(m, -1.1, 0.35)
    clutter.hay_bale(m, 1.45, -1.35)
    clutter.hay_bale(m, 1.45, -0.9)
    clutter.hay_bale(m, 1.45, -1.1, 0.3)


def temple(m: Mesh, level: int) -> None:
    marble, gilt = hue("dcd4c4"), gloss("f0b028")
    porch = Hall(1.7, 1, hue("e8b030"), 1.6, rise=0.8, stone=marble, plaster=marble, framed_gable=False)
    paving(m, 4.2, 4.2, marble)
    with m.at(0, 0.4):
        bastion(m, 2.6, 2.6, 1.9, marble)
        with flank(m, 2.6):
            for x in (-0.75, 0, 0.75):
                window(m, x, 0.65, (0.28, 0.9), gilt, ARCANE)
        with m.at(z=2.1):
            drum = 0.7 + 0.25 * level
            round_tower(m, 0.98, drum, marble)
            for _ in m.around(8, 0.98) if level > 1 else ():
                stone_window(m, 0, 0.25, 0.15, ARCANE)
            with m.at(z=drum):
                dome(m, 1.08, gilt, CREAM)
                with m.at(z=1.95, rz=25, scale=1.8):
                    arms.sunburst(m)
    with m.at(y=-1.1):
        porch.build(m)
        with front(m, porch.depth):
            door(m, 0.62, 1.15, gilt)
            steps(m, 1.3, 3, marble)
            round_window(m, 1.8, 0.17, FLAME, gilt)
            for x in (-0.72, 0.72):
                column(m, x, -0.14, 1.55, marble)
    for x, y in ((1.45, 1.6), (-1.5, -0.95))[: level - 1]:
        with m.at(x, y):
            turret(m, 0.42, 2.7, porch.roof, marble, ARCANE)
    for x in (-1.25, 1.25):
        clutter.brazier(m, x, -1.7)
    for y in (-0.6, 0.4):
        shrub(m, 1.7, y, blossom=CREAM)


def crypt(m: Mesh, level: int) -> None:
    plum, stone = hue("503468"), DARK_STONE.tone(1.15)
    hall = Hall(1.9, 2.4, plum, 1.3 + 0.2 * level, rise=1.7, stone=stone, plaster=stone, framed_gable=False)
    paving(m, 3.6, 4.1, stone)
    with m.at(-0.4, 0.4):
        hall.build(m)
        with front(m, hall.depth):
            archway(m, 0.7, 1.15, stone.tone(1.25), WITCHLIGHT.tone(0.45))
            steps(m, 1, paint=stone)
            clutter.skull(m, (0, -0.12, hall.eaves + 0.4), 2, eyes=WITCHLIGHT)
        with flank(m, hall.width):
            for x in (-0.6, 0.2):
                window(m, x, 0.6, (0.2, 0.6), stone, WITCHLIGHT)
        for x in (-1, 1):
            with m.at(x, -1.2):
                masonry(m, 0.36, 0.36, hall.eaves + 0.1, stone)
                m.lathe([(0.27, hall.eaves + 0.1), (0, hall.eaves + 0.9)], plum, 4, False)
    if level > 1:
        with m.at(1.1, 1.3):
            height = 1.5 + 0.6 * level
            masonry(m, 0.95, 0.95, height, stone)
            for _ in walls(m, 0.95, 0.95, 2):
                window(m, 0, height - 0.8, frame=stone, light=WITCHLIGHT)
                if level == 3:
                    banner(m, 0, 2.2, plum, 0.4, lambda m: clutter.skull(m, (0, 0, 0), 1.6))
            with m.at(z=height):
                pyramid_roof(m, 1.25, 1.5, plum)
    else:
        yards.dead_tree(m, 1.3, 1.3, 2.4)
    for x, y in ((1.2, 0.2), (1.7, -0.3), (1.15, -0.9), (1.6, -1.45), (-1.6, -1.5)):
        yards.gravestone(m, x, y)
    for x in (-1.05, 0.3):
        m.rod((x, -1.5, 0), (x, -1.5, 0.5), 0.1, stone, 0.14)
        clutter.flames(m, (x, -1.5, 0.48), 0.3, WITCHLIGHT.tone(0.7), WITCHLIGHT)


BUILDINGS = {
    "house": Building(house, 3, fabric="timber"),
    "library": Building(library, 4, 3),
    "training_yard": Building(training_yard, 4, fabric="timber"),
    "temple": Building(temple, 4, 3),
    "crypt": Building(crypt, 4, 3),
}
