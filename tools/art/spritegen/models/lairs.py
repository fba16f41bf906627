"""Where monsters come from."""

from spritegen.kit import arms, clutter, yards
from spritegen.kit.cloth import hide_tent, rag, ridge_tent
from spritegen.kit.houses import Hall, log, log_walls
from spritegen.kit.mesh import Mesh
from spritegen.kit.openings import arch, archway
from spritegen.kit.paint import (
    BLOOD,
    BONE,
    CANVAS,
    CREAM,
    DARK_STONE,
    EMBER,
    FLAME,
    IRON,
    LEATHER,
    OAK,
    PLANK,
    RED,
    ROCK,
    SOOT,
    STRAW,
    WITCHLIGHT,
    hue,
)
from spritegen.kit.plants import boulder, shrub, toadstool
from spritegen.kit.roofs import pyramid_roof
from spritegen.kit.specs import Building
from spritegen.kit.stonework import front, walls
from spritegen.kit.wilds import cave_mouth, mound, tusk_gate, watching_eyes
from spritegen.models.beasts import SLIME

HIDES = (hue("9c6638"), hue("d0a868"), hue("b03026"))


def goblin_camp(m: Mesh, _level: int) -> None:
    yards.palisade(m, 1.95, 85, 215, 0.8)
    with m.at(-0.35, 0.45, rz=12):
        hide_tent(m, 1.25, 2.5, HIDES)
        with front(m, 2.6):
            tusk_gate(m, 1.15, 1.05)
            clutter.skull(m, (0, -0.08, 1.4), 1.4, horned=True)
    with m.at(1.2, 0.55, rz=20):
        hide_tent(m, 0.62, 1.4, HIDES[1:])
    clutter.campfire(m, 0.85, -1.1)
    with m.at(0.85, -1.1, rz=30):
        for _ in m.mirrored():
            m.rod((0.5, 0, 0), (0.46, 0, 0.8), 0.03, OAK)
        m.rod((-0.58, 0, 0.74), (0.58, 0, 0.74), 0.022, OAK)
        m.ball((0, 0, 0.74), (0.24, 0.12, 0.12), hue("b85830"))
    yards.totem(m, -1.4, -1.2, BLOOD)
    clutter.bones(m, -0.3, -1.5)
    clutter.crate(m, 1.7, -0.45, size=0.36)
    clutter.sack(m, 1.65, -0.9, size=0.85)


def bandit_camp(m: Mesh, _level: int) -> None:
    yards.palisade(m, 1.95, 130, 150, 1.05)
    with m.at(-0.75, 0.55):
        ridge_tent(m, 1.9, 1.9, 1.6, hue("b04434"))
    with m.at(1.15, 0.75, rz=15):
        ridge_tent(m, 1.3, 1.4, 1.15, CANVAS)
    with m.at(0.3, 1.6, rz=25):
        m.rod((0, 0, 0), (0, 0, 3), 0.04, OAK)
        with m.at(z=2.9):
            rag(m, 0.75, 1, hue("302c38"))
        clutter.skull(m, (0, -0.1, 2.58), 1)
    clutter.campfire(m, 0.25, -1)
    log(m, (-0.5, -1.5, 0.11), (-0.55, -0.75, 0.11), 0.12)
    with m.at(1.35, -0.75, rz=35):
        clutter.chest(m, opened=True)
    clutter.sack(m, 1.75, -0.3)
    clutter.barrel(m, -1.75, -0.75)
    clutter.crate(m, -1.35, -1.15)
    arms.weapon_rack(m, -1.2, -1.65)


def orc_fort(m: Mesh, _level: int) -> None:
    rust = hue("80302c")
    hall = Hall(
        2.1, 2.3, rust, 0.5, 1.7, 1.5, stone=DARK_STONE, plaster=LEATHER, logs=True, framed_gable=False
    )
    with m.at(-0.2, 0.5):
        hall.build(m)
        clutter.skull(m, (0, -1.28, hall.eaves + 0.45), 2.6, horned=True, eyes=EMBER)
        with front(m, hall.depth + 0.1):
            archway(m, 0.8, 1.3, DARK_STONE)
        for y in (-1.1, -0.4, 0.3, 1):
            m.rod((0, y, hall.eaves + 1.35), (0, y, hall.eaves + 1.95), 0.1, BONE, 0)
    for side, length in enumerate(walls(m, 4.3, 4.3)):
        for i in range(21):
            x = length * (i / 21 - 0.5)
            if side or abs(x) > 0.6:
                with m.at(x):
                    clutter.stake(m, m.between(1.05, 1.3), 0.11)
        for _ in m.mirrored():
            m.beam((0.7 * (side == 0), -0.12, 0.75), (length / 2, -0.12, 0.75), 0.09, IRON)
    for x, y in ((-1.85, -1.85), (1.85, 1.85)):
        with m.at(x, y):
            log_walls(m, 0.95, 0.95, 2.1)
            for _ in m.around(4, 0.55, start=45):
                m.beam((0, 0, 2), (0, 0, 2.7), 0.09, OAK)
            with m.at(z=2.7):
                pyramid_roof(m, 1.3, 0.8, rust)
    with front(m, 4.5):
        tusk_gate(m, 1.3, 1.9)
        for x in (-1, 1):
            clutter.brazier(m, x, -0.15, 0.8)
    yards.totem(m, 2.1, -2.1, RED, 2.3)


def wolf_den(m: Mesh, _level: int) -> None:
    boulder(m, (-0.1, 0.5, 0.45), (1.25, 1, 1.45))
    boulder(m, (0.85, 0.4, 0.15), (0.6, 0.7, 0.7))
    with m.at(y=-0.75):
        cave_mouth(m, 1, 0.95, ROCK)
        watching_eyes(m, (-0.12, -0.02, 0.42), FLAME)
        watching_eyes(m, (0.2, -0.02, 0.24), FLAME)
    yards.dead_tree(m, -0.9, 0.7, 2.4)
    shrub(m, 1.25, -0.35)
    clutter.bones(m, 0.6, -1.2, 5)
    clutter.skull(m, (-0.7, -1.2, 0.14), 0.9, horned=True)


def troll_cave(m: Mesh, _level: int) -> None:
    slate = hue("80889c")
    for centre, size in (
        ((-0.2, 0.7, 0.7), (1.4, 1.15, 2.2)),
        ((1.1, 0.7, 0.3), (0.85, 1, 1.45)),
        ((-1.25, 0.2, 0.3), (0.7, 0.9, 1.5)),
        ((1.5, -0.35, 0.1), (0.45, 0.45, 0.45)),
    ):
        boulder(m, centre, size, slate)
    with m.at(y=-0.95):
        cave_mouth(m, 1.35, 1.55, slate)
        watching_eyes(m, (0, -0.02, 0.95), EMBER)
        for x in (-0.4, -0.15, 0.15, 0.4):
            m.rod((x, -0.1, 1.55 - abs(x) * 0.4), (x, -0.1, 1.2 - abs(x) * 0.3), 0.08, BONE, 0)
    with m.at(1.3, -1.45):
        clutter.campfire(m, 0, 0)
        m.lathe([(0, 0.3), (0.26, 0.35), (0.34, 0.55), (0.27, 0.74), (0.31, 0.78)], IRON)
        m.rod((0, 0, 0.7), (0, 0, 0.74), 0.27, hue("90b838"))
        m.mark("smoke", (0, 0, 0.78))
    yards.totem(m, -1.55, -1.5, LEATHER, 1.5)
    clutter.bones(m, 0.1, -1.6, 6)


def rat_warren(m: Mesh, _level: int) -> None:
    earth = hue("866040")
    for x, y, radius, height in (
        (-0.25, 0.35, 1.05, 1.15),
        (0.85, 0.3, 0.62, 0.7),
        (-0.1, -0.65, 0.65, 0.62),
    ):
        with m.at(x, y):
            mound(m, radius, height, earth, STRAW.mix(earth, 0.55))
    for x, y, z, turn in ((-0.1, -1.33, 0.22, 0), (1.3, -0.3, 0.24, 50), (0.36, -0.28, 0.82, 40)):
        with m.at(x, y, z, rz=turn, rx=-25):
            m.ball((0, 0, 0), (0.25, 0.1, 0.23), SOOT)
            watching_eyes(m, (0, -0.1, 0), EMBER)
            with m.at(rx=90):
                m.lathe([(0.42, -0.4), (0.31, 0.03), (0.24, 0.05)], lambda *_: m.vary(earth), 9, False)
    with m.at(-0.5, 0.4, 1.15, rx=60, rz=20):
        clutter.wheel(m, 0.42)
    for _ in range(5):
        x, y = m.jitter(0.7), m.between(0.2, 0.9)
        m.beam((x, y, 0.4), (x * 1.6, y + m.jitter(0.4), m.between(1.3, 1.7)), 0.09, PLANK)
    with m.at(0.95, -0.6, 0.2, rx=90, rz=25):
        clutter.barrel(m, 0, 0)
    clutter.sack(m, -1.1, -0.8)
    clutter.bones(m, 0.6, -1.2)


def slime_pool(m: Mesh, _level: int) -> None:
    m.lathe([(1.2, 0), (1.15, 0.1), (0, 0.1)], SLIME, 24)
    for _ in m.around(13, 1.2):
        size = m.between(0.22, 0.34)
        boulder(m, (0, m.jitter(0.07), 0.08), size, DARK_STONE, SLIME)
    boulder(m, (-0.65, 0.8, 0.3), (0.62, 0.55, 1.05), DARK_STONE, SLIME)
    for _ in range(9):
        radius = m.between(0.06, 0.2)
        with m.at(m.jitter(0.65), m.jitter(0.65), 0.1):
            m.ball((0, 0, 0), radius, SLIME.mix(CREAM, 0.25))
            m.hoop(radius * 1.5, 0.018, SLIME.mix(CREAM, 0.4))
    clutter.skull(m, (0.35, -0.4, 0.16), 1.1)
    for x, y, size in ((0.55, 1.15, 1.2), (1.1, 0.85, 0.7), (-1.25, -0.2, 0.8), (-1.1, -0.85, 0.4)):
        toadstool(m, x, y, size, hue("30b8b0"))


def barrow(m: Mesh, _level: int) -> None:
    with m.at(0, 0.15):
        mound(m, 1.25, 1.3, hue("58684c"), hue("748c4c"))
    with m.at(y=-1.05):
        m.box((0, 0.3, 0.42), (0.7, 0.7, 0.85), SOOT)
        m.plate(arch(0.36, 0.62), 0.02, WITCHLIGHT.tone(0.55), y=-0.06)
        for _ in m.mirrored():
            boulder(m, (0.5, 0.1, 0.45), (0.24, 0.4, 0.8), ROCK.tone(1.15), None)
        boulder(m, (0, 0.25, 0.98), (0.95, 0.65, 0.24), ROCK.tone(1.15))
        clutter.skull(m, (0, -0.3, 1.2), 1.3, eyes=WITCHLIGHT)
    for _ in m.around(6, 1.38, start=62, sweep=290):
        height = m.between(0.6, 1)
        boulder(m, (0, 0, height * 0.45), (0.2, 0.17, height * 0.75), ROCK)
    yards.dead_tree(m, -0.2, 0.45, 2.5)
    yards.gravestone(m, 0.85, -1.25)
    clutter.bones(m, -0.75, -1.25, 3)


BUILDINGS = {
    "goblin_camp": Building(goblin_camp, 4, fabric="camp"),
    "wolf_den": Building(wolf_den, 3, fabric="den"),
    "bandit_camp": Building(bandit_camp, 4, fabric="camp"),
    "rat_warren": Building(rat_warren, 3, fabric="den"),
    "slime_pool": Building(slime_pool, 3, fabric="den"),
    "orc_fort": Building(orc_fort, 5, fabric="camp"),
    "troll_cave": Building(troll_cave, 4, fabric="den"),
    "barrow": Building(barrow, 3, fabric="den"),
}
