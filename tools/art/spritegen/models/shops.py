"""Where gold changes hands."""

from spritegen.kit import arms, clutter, yards
from spritegen.kit.cloth import awning, banner, bunting, parasol, pennant
from spritegen.kit.houses import Hall
from spritegen.kit.mesh import Mesh
from spritegen.kit.openings import arch, archway, door, stone_window, window
from spritegen.kit.paint import (
    BLOOD,
    BLUE,
    CREAM,
    CUT_WOOD,
    DRESSED_STONE,
    EMBER,
    GOLD,
    GREEN,
    OAK,
    PLANK,
    PURPLE,
    RED,
    SANDSTONE,
    STONE,
    STRAW,
    YELLOW,
    gloss,
    hue,
)
from spritegen.kit.plants import ivy, shrub
from spritegen.kit.roofs import lean_to, pyramid_roof
from spritegen.kit.specs import Building
from spritegen.kit.stonework import chimney, column, flank, front, masonry, paving, steps

FESTIVE = (RED, YELLOW, BLUE, CREAM)


def market(m: Mesh, level: int) -> None:
    teal = hue("34968c")
    hall = Hall(2, 1.6, teal, (0.5, 1.1, 1.5)[level - 1], 1.25, 1.25, gable_in_front=False)
    paving(m, 4.3, 4.3, SANDSTONE)
    with m.at(-0.85, 1.05):
        hall.build(m)
        if level > 1:
            hall.dormer(m, 0)
        pennant(m, (1.1, 0, hall.eaves + 1.25), YELLOW)
        if level == 3:
            with m.at(-0.2, 0, hall.eaves + 1):
                for _ in m.around(4, 0.3, start=45):
                    m.beam((0, 0, 0), (0, 0, 0.75), 0.08, OAK)
                m.lathe([(0.17, 0.35), (0.11, 0.45), (0.08, 0.62), (0, 0.66)], GOLD)
                with m.at(z=0.75):
                    pyramid_roof(m, 0.8, 0.6, teal)
    with m.at(-1.15, -1.1):
        yards.stall(m, 1.5, RED, (hue("f08a1c"), hue("88c434"), hue("d82c24")))
    with m.at(1.2, 0.95):
        yards.stall(m, 1.4, BLUE, (hue("f4d040"), hue("8c3ca4"), hue("e0b070")))
    with m.at(1.15, -1.15):
        m.lathe([(0.5, 0), (0.5, 0.4), (0.6, 0.4), (0.6, 0.48), (0, 0.48)], PLANK, smooth=False)
        parasol(m, 0.74, 1.95, hue("f0a020"))
        for i in m.around(8, 0.44):
            with m.at(z=0.48, scale=0.3):
                yards.flask(m, gloss(("e03040", "38c868", "4080f0")[i % level]))
    if level > 1:
        m.rod((-1.95, -1.55, 0), (-1.95, -1.55, 2.3), 0.03, OAK)
        bunting(m, (-1.95, -1.55, 2.3), (1.15, -1.15, 2.05), FESTIVE)
    clutter.barrel(m, 0.05, -1.8)
    clutter.crate(m, 1.85, -0.25)
    clutter.sack(m, -1.95, -1.9)
    clutter.sack(m, 0.4, -1.95, size=0.85)


def _forge(m: Mesh, flue: float) -> None:
    brick = hue("ac9884")
    masonry(m, 1.25, 1.15, 1.3, brick)
    with m.at(z=1.3):
        masonry(m, 0.95, 0.95, 0.48, brick)
    with m.at(z=1.78):
        chimney(m, flue, 0.7, brick)
    with front(m, 1.15):
        archway(m, 0.72, 1)
        with m.at(z=0.24):
            m.plate(arch(0.6, 0.66), 0.14, EMBER.tone(0.8))
        m.box((0, -0.2, 0.12), (0.92, 0.45, 0.26), STONE.tone(0.6))
        clutter.flames(m, (0, -0.17, 0.22), 0.5)
        m.mark("fire", (0, -0.2, 0.45))


def blacksmith(m: Mesh, level: int) -> None:
    tile = hue("dc642c")
    hall = Hall(2.05, 2.6, tile, 1.35, 0.75 + 0.2 * level, 1.55)
    paving(m, 4.2, 4.2)
    with m.at(-0.65, 0.35):
        hall.build(m)
        hall.dormer(m, -0.6)
        with front(m, hall.depth):
            with m.at(-0.2):
                door(m, 0.68, 1.1)
            window(m, 0.65, 0.55)
            ivy(m, -0.95, 0.4, 1.4)
        if level > 1:
            with flank(m, hall.width), m.at(-0.7):
                lean_to(m, 1.1, 0.75, 1.4, tile)
            pennant(m, (0, -1.5, hall.eaves + 1.55), YELLOW if level == 3 else BLUE)
        if level == 3:
            with m.at(-0.5, 0.6, hall.eaves + 0.6):
                chimney(m, 1.5, 0.5)
    with m.at(1.15, 1.05):
        _forge(m, 1.55 + 0.3 * level)
        with flank(m, 1.25):
            for i in range(level):
                with m.at((i - (level - 1) / 2) * 0.36, -0.07, 0.9, scale=0.7):
                    arms.kite_shield(m, (BLUE, RED, GREEN)[i])
    with m.at(1.4, -0.95, rz=35, scale=1.15):
        clutter.anvil(m)
        m.box((0.05, 0, 0.71), (0.3, 0.06, 0.04), EMBER)
    arms.weapon_rack(m, 0.2, -1.55)
    clutter.barrel(m, 1.85, 0.05)
    with m.at(y=-1.55), clutter.signboard(m, -1.55, 1.1, BLOOD), m.at(0.04, 0, -0.2, scale=(0.5, 0.15, 0.5)):
        clutter.anvil(m)


def _ale_table(m: Mesh, x: float, y: float) -> None:
    with m.at(x, y):
        m.lathe(
            [(0.14, 0), (0.07, 0.36), (0.36, 0.36), (0.36, 0.43), (0, 0.43)], PLANK.tone(1.1), smooth=False
        )
        for _ in m.around(3, 0.5, start=10):
            m.rod((0, 0, 0), (0, 0, 0.24), 0.11, OAK.tone(1.3))
            with m.at(0, 0.32, 0.52, scale=0.2):
                yards.tankard(m)


def inn(m: Mesh, level: int) -> None:
    hall = Hall(3.2, 1.8, STRAW, 1.15, 1, 1.4, gable_in_front=False, thatched=True)
    wing = Hall(1.35, 1.5, STRAW, 1.15, 0.95 * (level > 1), 1.05, thatched=True)
    paving(m, 4.2, 4.2, SANDSTONE)
    with m.at(0, 0.8):
        hall.build(m)
        for along in (0.8, 0)[: level - 1]:
            hall.dormer(m, along)
        with front(m, hall.depth):
            with m.at(0.3):
                door(m, 0.62, 1)
            window(m, 1.15, 0.45, (0.36, 0.44))
            clutter.lantern(m, 0.8, 0.85)
        with flank(m, hall.width):
            window(m, -0.3, 0.45, (0.36, 0.44))
            ivy(m, 0.6, 0.6, 1.9)
        with m.at(1.05, 0.3, hall.eaves + 0.6):
            chimney(m, 1.15, 0.5)
    with m.at(-1, -0.7):
        wing.build(m)
        with front(m, wing.depth):
            window(m, 0, 0.45, (0.44, 0.5))
            shrub(m, -0.3, -0.2, 0.22, RED)
            shrub(m, 0.3, -0.2, 0.22, YELLOW)
    _ale_table(m, 1.25, -1)
    if level == 3:
        with m.at(1.25, -1):
            parasol(m, 0.62, 1.6, RED)
    clutter.barrel(m, 1.85, 0.2)
    clutter.barrel(m, 1.9, 0.68)
    with m.at(y=-1.75), clutter.signboard(m, 0.4, 1.15, BLOOD), m.at(-0.03, scale=(0.42, 0.15, 0.42)):
        yards.tankard(m)


def tax_office(m: Mesh, _level: int) -> None:
    wine = hue("883048")
    paving(m, 3.2, 3.2)
    with m.at(0, 0.3):
        masonry(m, 2.1, 1.9, 2.1, DRESSED_STONE)
        m.box((0, 0, 2.1), (2.3, 2.1, 0.12), DRESSED_STONE)
        with m.at(z=2.18):
            pyramid_roof(m, 2.4, 1.25, wine)
        with flank(m, 2.1):
            banner(m, 0, 1.9, BLUE)
            for x in (-0.6, 0.6):
                stone_window(m, x, 0.95)
        with front(m, 1.9):
            door(m)
            steps(m, 1.4, 3)
            for x in (-0.62, 0.62):
                column(m, x, -0.4, 1.4, CREAM, 0.1)
            m.box((0, -0.25, 1.45), (1.6, 0.62, 0.14), CREAM)
            m.plate([(-0.82, 1.52), (0.82, 1.52), (0, 2)], 0.55, wine, y=-0.24)
            with m.at(0, -0.54, 1.85, rx=90):
                clutter.coin(m, 0.32)
    with m.at(1.15, -1.05, rz=30):
        clutter.chest(m, opened=True)
    clutter.sack(m, 1.35, -0.4, paint=YELLOW)
    shrub(m, -1.2, -0.95)


def trading_post(m: Mesh, _level: int) -> None:
    orange = hue("dc7c2c")
    hall = Hall(2.3, 1.7, orange, 0.3, 1.4, 1.15, gable_in_front=False, plaster=CUT_WOOD, logs=True)
    paving(m, 3.4, 3.4, SANDSTONE)
    with m.at(-0.55, 0.9):
        hall.build(m)
        hall.dormer(m, 0.3)
        with front(m, hall.depth + 0.1), m.at(0.5):
            door(m, 0.7, 1.15, PLANK)
        with flank(m, hall.width + 0.05):
            window(m, 0, 0.7)
    with m.at(-1.15, -0.85):
        awning(m, 1.5, 1.1, 1.6, GREEN)
        for i, paint in enumerate((RED, PURPLE, YELLOW, BLUE, CREAM)):
            x, z = (i % 3 + i // 3 / 2) * 0.24 - 0.55, 0.12 + i // 3 * 0.2
            m.rod((x, -0.85, z), (x, -0.1, z), 0.12, paint)
        clutter.sack(m, 0.45, -0.55)
    with m.at(1.25, -0.85, rz=15):
        yards.handcart(m)
        clutter.sack(m, 0, -0.2, 0.34)
        clutter.barrel(m, 0, 0.2, 0.34, 0.85)
    for x, y, z in ((1.2, 1.35, 0), (1.7, 1.3, 0), (1.45, 1.33, 0.42), (1.3, 0.75, 0)):
        clutter.crate(m, x, y, z)
    clutter.hay_bale(m, 1.75, 0.35)
    pennant(m, (1, 1.8, 0), orange, 3.3, 1)
    with m.at(0.25, -1.7, rz=25):
        m.beam((0, 0, 0), (0, 0, 1.25), 0.08, OAK)
        for side in m.mirrored():
            with m.at(0, -0.05, 0.98 + side * 0.12):
                m.plate([(-0.15, -0.08), (0.3, -0.08), (0.42, 0), (0.3, 0.08), (-0.15, 0.08)], 0.04, CUT_WOOD)


BUILDINGS = {
    "market": Building(market, 4, 3, fabric="timber"),
    "blacksmith": Building(blacksmith, 4, 3),
    "inn": Building(inn, 4, 3, fabric="timber"),
    "tax_office": Building(tax_office, 3),
    "trading_post": Building(trading_post, 4, fabric="timber"),
}
