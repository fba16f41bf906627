"""The buildings that raise and feed an army."""

import itertools

from spritegen.kit import arms, clutter, yards
from spritegen.kit.cloth import awning, banner, pennant, ridge_tent
from spritegen.kit.houses import Hall
from spritegen.kit.mesh import Mesh
from spritegen.kit.openings import archway, door, stone_window, window
from spritegen.kit.paint import (
    ARCANE,
    BLUE,
    CANVAS,
    CREAM,
    CUT_WOOD,
    DARK_STEEL,
    DARK_STONE,
    DRESSED_STONE,
    EMBER,
    GOLD,
    IRON,
    LAMPLIGHT,
    LEATHER,
    OAK,
    PLANK,
    RED,
    SANDSTONE,
    SOOT,
    STONE,
    STRAW,
    YELLOW,
    gloss,
    hue,
)
from spritegen.kit.plants import shrub, tuft
from spritegen.kit.roofs import cone_roof, lean_to, pyramid_roof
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
    stone_ring,
)
from spritegen.kit.wilds import crystal, menhir


def barracks(m: Mesh, _level: int) -> None:
    hall = Hall(3.3, 1.7, hue("687890"), 1.3, 0.85, 1.2, gable_in_front=False)
    paving(m, 4.2, 4.2)
    with m.at(0, 0.9):
        hall.build(m)
        for along in (0, 0.95):
            hall.dormer(m, along)
        with front(m, hall.depth), m.at(0.2):
            door(m, 0.75, 1.1)
            stone_window(m, 0.95, 0.5)
        with flank(m, hall.width):
            for x in (-0.45, 0, 0.45):
                with m.at(x, -0.08, 0.75):
                    arms.round_shield(m, RED, 0.19)
    with m.at(-1.25, -0.55):
        bastion(m, 1.1, 1.1, 2.5)
        with front(m, 1.1):
            banner(m, 0, 2.2, RED, 0.52)
        pennant(m, (0, 0, 2.7), BLUE, 1.3)
    m.beam((0.9, -0.75, 0.6), (1.9, -0.75, 0.6), 0.07, OAK)
    for i in range(5):
        with m.at(1 + i * 0.2, -0.85, 0.48, rx=-8):
            arms.spear(m, 0.85)
    yards.dummy(m, 0.9, -1.6)
    clutter.barrel(m, -1.6, -1.6)


def farm(m: Mesh, _level: int) -> None:
    with m.at(-0.65, 0.65):
        round_tower(m, 0.6, 2.1, SANDSTONE)
        with front(m, 1.35):
            door(m, 0.42, 0.85)
        with m.at(z=2.1):
            cone_roof(m, 0.82, 1.05, hue("b85838"))
        with m.at(rz=22), m.at(0, -0.92, 2.1, rx=90):
            m.rod((0, 0, -0.4), (0, 0, 0.08), 0.08, OAK)
            for _ in m.around(4, start=40):
                m.beam((0, 0, 0), (0, 1.2, 0), 0.06, OAK)
                m.box((0.17, 0.75, -0.02), (0.32, 0.85, 0.02), CREAM)
                for rib in range(4):
                    m.beam((0, 0.35 + rib * 0.27, 0), (0.34, 0.35 + rib * 0.27, 0), 0.03, PLANK)
    m.box((0.8, -0.05, 0.02), (1.25, 2.6, 0.07), OAK)
    for row, i in itertools.product(range(4), range(15)):
        x, y = 0.35 + row * 0.3, i * 0.17 - 1.25
        tuft(m, x, y, 0.26, STRAW)
        for _ in range(3):
            m.ball(
                (x + m.jitter(0.07), y + m.jitter(0.08), m.between(0.3, 0.42)),
                (0.03, 0.03, 0.09),
                m.vary(hue("f0c850")),
                6,
            )
    clutter.hay_bale(m, -1.05, -1)
    clutter.sack(m, -0.35, -0.7)


def storehouse(m: Mesh, _level: int) -> None:
    hall = Hall(1.7, 2.2, hue("80904c"), 1.25, 0.75, 1.25, plaster=CUT_WOOD)
    paving(m, 3.2, 3.2, SANDSTONE)
    with m.at(-0.4, 0.25):
        hall.build(m)
        with front(m, hall.depth):
            door(m, 0.95, 1.1, PLANK)
            m.beam((0, 0, 2.85), (0, -0.7, 2.85), 0.1, OAK)
            m.rod((0, -0.6, 2.85), (0, -0.6, 2.1), 0.015, CANVAS)
            clutter.sack(m, 0, -0.6, 1.7)
    with m.at(0.95, 0.85):
        round_tower(m, 0.46, 2.1, SANDSTONE)
        with m.at(z=2.1):
            cone_roof(m, 0.68, 0.8, hall.roof)
    for x, y, z in ((0.8, -0.6, 0), (1.2, -0.55, 0), (1, -0.95, 0), (1, -0.68, 0.3)):
        clutter.sack(m, x, y, z)
    clutter.barrel(m, 1.15, 0)
    clutter.crate(m, -1.2, -1.2)


def shrine(m: Mesh, _level: int) -> None:
    paving(m, 2.2, 2.2)
    masonry(m, 1.45, 1.45, 0.22, DRESSED_STONE)
    m.box((0, 0, 0.22), (1.3, 1.3, 0.04), STONE)
    with m.at(z=0.22, rz=35):
        for x, y in itertools.product((-0.44, 0.44), repeat=2):
            column(m, x, y, 1.7, DRESSED_STONE, 0.085)
        m.lathe([(0.16, 0), (0.12, 0.2), (0.32, 0.34), (0, 0.34)], GOLD)
        with m.at(0, -0.15, 0.3):
            crystal(m, 0.95, ARCANE)
        with m.at(z=1.72):
            pyramid_roof(m, 1.3, 0.9, hue("48b0b8"))
    shrub(m, 0.9, 0.5, 0.22, CREAM)


def stable(m: Mesh, _level: int) -> None:
    hall = Hall(3.2, 1.6, hue("8c5c3c"), 1.45, rise=1.3, gable_in_front=False, stone=hue("b86c50"))
    with m.at(0, 1):
        hall.build(m)
        hall.dormer(m, 0)
        with front(m, hall.depth):
            for x, coat in ((-1.05, CREAM), (0, LEATHER), (1.05, IRON)):
                with m.at(x):
                    archway(m, 0.6, 1.1, CUT_WOOD)
                    m.box((0, -0.1, 0.22), (0.6, 0.06, 0.44), PLANK)
                    m.tube([(0, 0, 0.55), (0, -0.3, 0.82), (0.04, -0.58, 0.66)], 0.15, coat, 0.09)
                    m.ball((0.04, -0.58, 0.66), 0.095, coat.tone(0.8))
                    for _ in m.mirrored():
                        m.rod((0.07, -0.28, 0.88), (0.09, -0.26, 1.08), 0.04, coat, 0)
    for start, end in (
        ((1.9, 0.2), (1.9, -1.85)),
        ((0.6, -1.85), (1.9, -1.85)),
        ((-1.9, -1.85), (-0.6, -1.85)),
        ((-1.9, 0.2), (-1.9, -1.85)),
    ):
        clutter.fence(m, start, end, CREAM.tone(0.9))
    m.box((1.4, -0.9, 0.14), (0.4, 0.9, 0.28), PLANK)
    m.box((1.4, -0.9, 0.26), (0.3, 0.8, 0.06), gloss("48a0d0"))
    for y, z in ((-1.35, 0), (-0.95, 0), (-1.15, 0.3)):
        clutter.hay_bale(m, -1.35, y, z)


def wagonwright(m: Mesh, _level: int) -> None:
    hall = Hall(1.5, 2.2, hue("508c88"), 0.4, 1.25, 1.15)
    paving(m, 3.2, 3.2)
    with m.at(-0.6, 0.25):
        hall.build(m)
        with front(m, hall.depth + 0.08):
            door(m, 0.6, 1.1, PLANK)
            with m.at(0, -0.22, 1.95, rx=90):
                clutter.wheel(m, 0.42)
        with flank(m, hall.width), m.at(0.45):
            lean_to(m, 1.3, 1.1, 1.5, hall.roof)
        with m.at(-0.3, 0.6, hall.eaves + 0.4):
            chimney(m, 0.9, 0.36)
    clutter.woodpile(m, 0.8, 0.7, length=1)
    with m.at(0.9, -0.55, rz=10):
        yards.handcart(m)
    with m.at(-1.3, -1.05, 0.3, rx=72):
        clutter.wheel(m, 0.3)


def harbour(m: Mesh, _level: int) -> None:
    hall = Hall(1.4, 1.3, hue("2c7898"), 0.3, 1.05, 1, gable_in_front=False, logs=True)
    for i in range(13):
        m.box((m.jitter(0.05), (i - 6) * 0.22, 0.18), (2.8, 0.2, 0.06), m.vary(PLANK, 0.14))
    for x, y in ((-1.4, -1.4), (-0.45, -1.4), (0.45, -1.4), (1.4, -1.4), (1.4, 0), (1.4, 1.4)):
        m.rod((x, y, 0), (x, y, 0.48), 0.085, OAK)
        m.rod((x, y, 0.32), (x, y, 0.4), 0.1, CANVAS)
    with m.at(-0.6, 0.6, 0.2):
        hall.build(m)
        with front(m, hall.depth + 0.08):
            door(m, 0.5, 0.95, PLANK)
        with flank(m, hall.width + 0.05):
            window(m, 0, 0.6)
    with m.at(0.9, 0.9, 0.2):
        m.lathe([(0.46 - i * 0.03, i * 0.45) for i in range(6)], lambda _, row: RED if row % 2 else CREAM, 18)
        m.rod((0, 0, 2.22), (0, 0, 2.32), 0.45, OAK)
        m.rod((0, 0, 2.3), (0, 0, 2.85), 0.22, LAMPLIGHT)
        m.mark("fire", (0, 0, 2.5))
        with m.at(z=2.85):
            cone_roof(m, 0.4, 0.5, hall.roof)
    with m.at(z=0.2):
        clutter.barrel(m, -1.05, -0.85)
        clutter.crate(m, 1, -0.1)
        with m.at(0.7, -0.9, 0.08, rz=25, rx=-15):
            m.rod((0, 0, 0), (0, 0, 0.8), 0.045, DARK_STEEL)
            for _ in m.mirrored():
                m.tube([(0, 0, 0), (0.2, 0, 0.06), (0.33, 0, 0.3)], 0.055, DARK_STEEL, 0.02)
                m.rod((0, 0, 0.65), (0.2, 0, 0.65), 0.035, DARK_STEEL)


def warstone(m: Mesh, level: int) -> None:
    for radius, z in ((0.9, 0), (0.68, 0.2)):
        stone_ring(m, radius, z, DARK_STONE, depth=0.5)
    height = 1.5 + 0.55 * level
    with m.at(z=0.3):
        menhir(m, height, 0.62 + 0.06 * level, IRON.tone(1.15), EMBER)
    for x, y in ((-0.8, -0.8), (0.8, 0.8), (0.8, -0.8))[:level]:
        clutter.brazier(m, x, y)
    if level > 1:
        pennant(m, (0, 0, height + 0.2), RED if level == 2 else YELLOW)


def siege_camp(m: Mesh, _level: int) -> None:
    yards.palisade(m, 1.95, 95, 190, 0.75)
    with m.at(-0.35, 0.6):
        m.lathe([(1, 0), (0.92, 1.15)], lambda i, _: CREAM if i % 2 else BLUE, 18, smooth=False)
        roof = [(1.05, 1), (1.05, 1.18), (0.55, 1.55), (0.2, 2), (0, 2.35)]
        m.lathe(roof, lambda i, row: YELLOW if row == 0 else BLUE if i % 2 else CREAM, 18, smooth=False)
        m.plate([(-0.36, 0), (0.36, 0), (0, 1)], 0.2, SOOT, y=-0.92)
        pennant(m, (0, 0, 2.25), RED)
    with m.at(1.2, 0.3, rz=10):
        ridge_tent(m, 1.1, 1.3, 1, CANVAS)
    with m.at(-1.3, -0.95):
        awning(m, 1.1, 0.8, 1.15, RED)
        clutter.sack(m, -0.2, -0.3)
        clutter.barrel(m, 0.22, -0.3)
    clutter.campfire(m, 0.3, -1.15)
    arms.weapon_rack(m, 1.4, -1.1)


BUILDINGS = {
    "barracks": Building(barracks, 4, liveried=True),
    "farm": Building(farm, 3),
    "storehouse": Building(storehouse, 3, fabric="timber"),
    "shrine": Building(shrine, 2),
    "stable": Building(stable, 4, fabric="timber"),
    "wagonwright": Building(wagonwright, 3, fabric="timber"),
    "harbour": Building(harbour, 3, fabric="timber"),
    "warstone": Building(warstone, 2, 3),
    "siege_camp": Building(siege_camp, 4, fabric="camp", liveried=True),
}
