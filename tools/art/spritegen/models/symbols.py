"""Still lifes for the interface's icons. Any size will do: each is scaled to fill its frame."""

import itertools
import math
from functools import partial

from spritegen.kit import arms, clutter, yards
from spritegen.kit.emblems import BAD, GOOD, UP_ARROW, badge, boot, drop, heart, plus, star
from spritegen.kit.figure import Part
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    ARCANE,
    BLOOD,
    BLUE,
    BONE,
    CANVAS,
    CREAM,
    CUT_WOOD,
    EMBER,
    GOLD,
    GREEN,
    IRON,
    OAK,
    PLANK,
    PURPLE,
    RED,
    SOOT,
    STEEL,
    STONE,
    YELLOW,
    Paint,
    gloss,
    glow,
    hue,
)
from spritegen.kit.stonework import masonry
from spritegen.models.markers import FLAGS, flag, food_pile


def gold(m: Mesh) -> None:
    for x, y, count in ((-0.32, 0.2, 7), (0.28, 0.3, 5), (-0.42, -0.3, 2)):
        for i in range(count):
            with m.at(x + m.jitter(0.025), y, i * 0.105):
                clutter.coin(m, 0.3)
    with m.at(0.22, -0.25, 0.3, rx=72, rz=8):
        clutter.coin(m, 0.36)
        with m.at(z=0.08, rx=-90):
            m.plate(star(5, 0.2, 0.09), 0.04, YELLOW.tone(1.1), dome=0.03)


def crown(m: Mesh) -> None:
    m.ball((0, 0, 0.25), (0.42, 0.42, 0.34), BLOOD)
    m.lathe([(0.46, 0), (0.48, 0.25)], GOLD, 24)
    m.hoop(0.47, 0.06, GOLD, 24)
    for i in m.around(6, 0.47, start=14):
        with m.at(z=0.22, rx=12):
            m.plate([(-0.25, 0), (0.25, 0), (0, 0.42)], 0.04, GOLD)
            m.ball((0, 0, 0.44), 0.06, CREAM)
        m.ball((0, -0.01, 0.16), 0.07, gloss("3878e8") if i % 2 else BAD)


def road(m: Mesh) -> None:
    with m.at(rx=42, rz=14):
        m.box((0, 0, -0.08), (1.5, 1.5, 0.16), hue("508428"), 0.06)
        for row, i in itertools.product(range(6), range(3)):
            x = (i - 1) * 0.27 + 0.16 * math.sin(row * 1.1)
            m.box((x, row * 0.25 - 0.625, 0.02), (0.26, 0.24, 0.09), m.vary(STONE.tone(0.75)), 0.04)


def demolish(m: Mesh) -> None:
    for width, z in ((1.1, 0), (0.7, 0.24), (0.36, 0.48)):
        with m.at(width / 2 - 0.55, 0, z):
            masonry(m, width, 0.3, 0.24, hue("c87858"))
    with m.at(0.75, -0.25, 0.25, ry=-35):
        m.rod((0, 0, -0.2), (0, 0, 0.8), 0.05, PLANK)
        for _ in m.mirrored():
            m.tube([(0, 0, 0.76), (0.24, 0, 0.72), (0.48, 0, 0.58)], 0.085, STEEL, 0.01)


def repair(m: Mesh) -> None:
    with m.at(ry=-48):
        m.box((0, 0.12, 0), (0.24, 0.06, 1.15), CUT_WOOD)
        for z in (-0.45, 0.45):
            m.ball((0, 0.09, z), 0.04, IRON)
    with m.at(-0.28, -0.05, -0.3, ry=42), m.at(rz=90, scale=1.4):
        arms.hammer(m, 0.52, 1.25)


def lodging(m: Mesh) -> None:
    with m.at(rx=14, rz=-22):
        m.box((0, 0, 0.24), (1.2, 0.66, 0.2), CREAM, 0.06)
        m.box((0.2, 0, 0.26), (0.82, 0.72, 0.26), RED, 0.08)
        m.ball((-0.4, 0, 0.39), (0.16, 0.26, 0.09), CREAM)
        for x, height in ((-0.63, 0.72), (0.63, 0.46)):
            m.box((x, 0, height / 2 + 0.03), (0.06, 0.66, height - 0.2), PLANK)
            for y in (-0.34, 0.34):
                m.tube([(x, y, height), (x, y, 0)], 0.06, OAK.tone(1.3))


def till(m: Mesh) -> None:
    with m.at(rx=12):
        m.box((0, 0, 0.15), (1, 0.7, 0.3), PLANK)
        m.box((0, -0.35, 0.16), (0.2, 0.04, 0.14), STEEL)
        for x in (-0.2, 0.2):
            clutter.coin_heap(m, x, 0, 0.3, 0.3)
    with m.at(0, 0, 0.78, rx=80):
        clutter.coin(m, 0.2)


def tax(m: Mesh) -> None:
    clutter.sack(m, 0, 0, size=2)
    with m.at(0, -0.39, 0.34, rx=82):
        clutter.coin(m, 0.19)
    clutter.coin_heap(m, 0.38, -0.25, 0.03, 0.24)


def caravan(m: Mesh) -> None:
    with m.at(rz=70):
        yards.handcart(m)
        clutter.sack(m, 0, -0.22, 0.34, 1.1)
        clutter.crate(m, 0, 0.2, 0.34, 0.46)


def recruit(m: Mesh) -> None:
    m.lathe([(0.4, -0.45), (0.38, 0.1), (0.3, 0.32), (0.15, 0.44), (0, 0.48)], STEEL, 20)
    m.box((0, -0.33, 0.02), (0.5, 0.16, 0.1), SOOT)
    m.box((0, -0.36, -0.18), (0.1, 0.1, 0.42), SOOT)
    m.tube([(0, 0, 0.52), (-0.14, 0.1, 0.66), (-0.38, 0.15, 0.56)], 0.13, RED, 0.05)
    with m.at(0.4, -0.45, -0.25, scale=0.52):
        plus(m, GOOD)


def discovery(m: Mesh) -> None:
    m.surface(lambda u, v: (u - 0.5, 0.04 * math.sin(u * 9), 0.8 * v - 0.4), 12, 1, CANVAS.tone(1.08))
    for _ in m.mirrored():
        m.rod((0.52, 0, -0.46), (0.52, 0, 0.46), 0.07, CANVAS)
    for i in range(5):
        m.ball((i * 0.1 - 0.33, -0.05, 0.1 * math.sin(i * 1.4) + i * 0.05 - 0.22), 0.03, OAK)
    with m.at(0.22, -0.08, 0.13, ry=45, scale=(0.34, 0.1, 0.34)):
        plus(m, RED)


def _plain_flag(m: Mesh, paint: Paint) -> None:
    with m.at(rz=-25):
        flag(m, 1, paint, lambda _: None, notch=0.2, pole=1.15)


def flag_taken(m: Mesh) -> None:
    _plain_flag(m, YELLOW)
    with m.at(0.55, -0.3, 0.3, scale=0.72):
        m.tube(
            [(-0.45, 0, 0), (-0.14, 0, -0.34), (0.48, 0, 0.45), (0.49, 0, 0.46)], 0.15, GOOD.tone(0.85), 0.12
        )


def flag_refused(m: Mesh) -> None:
    _plain_flag(m, hue("84888c"))
    with m.at(0.58, -0.3, 0.3, ry=45, scale=(0.74, 0.4, 0.74)):
        plus(m, BAD)


def item(m: Mesh) -> None:
    """An amulet on its chain."""
    with m.at(0, 0.05, 0.42, rx=75, scale=(0.9, 1.1, 1)):
        m.hoop(0.36, 0.035, GOLD, 24)
    badge(m, star(4, 0.42, 0.3), gloss("30b8d8"))


def stamina(m: Mesh) -> None:
    with m.at(ry=40):
        m.lathe(
            [(0.06, -0.12), (0.2, 0.1), (0.3, 0.35), (0.26, 0.55), (0.12, 0.67), (0, 0.69)],
            gloss("c06c2c"),
            18,
        )
        m.rod((0, 0, -0.4), (0, 0, 0), 0.06, BONE)
        for _ in m.mirrored():
            m.ball((0.06, 0, -0.42), 0.09, BONE)


def mana(m: Mesh) -> None:
    drop(m, gloss("3884f8"))
    m.ball((-0.13, -0.3, 0.08), (0.05, 0.03, 0.1), glow("d8f0ff"))


def resistance(m: Mesh) -> None:
    badge(m, [(x * 1.7, z * 1.6) for x, z in arms.KITE], PURPLE)
    m.plate(star(4, 0.32, 0.1), 0.04, ARCANE, y=-0.17)


def layers(m: Mesh) -> None:
    for i, paint in enumerate((BLUE, GREEN, CANVAS)):
        with m.at(z=i * 0.26, rx=16), m.at(rz=59):
            m.box((0, 0, 0), (0.9, 0.9, 0.09), paint)


def hourglass(m: Mesh) -> None:
    glass, sand = gloss("c4e4f0"), YELLOW
    bulb = [(0.24, -0.45), (0.28, -0.3), (0.2, -0.14), (0.05, 0), (0.2, 0.14), (0.28, 0.3), (0.24, 0.45)]
    m.lathe(bulb, lambda _, row: sand if row in (0, 3) else glass, 20)
    for z in (-0.54, 0.45):
        m.rod((0, 0, z), (0, 0, z + 0.09), 0.42, PLANK)
    for _ in m.around(2, 0.36, start=104):
        m.rod((0, 0, -0.5), (0, 0, 0.5), 0.035, GOLD)


ICONS: dict[str, Part] = {name: partial(model, frame=1, pole=1.05) for name, model in FLAGS.items()} | {
    "gold": gold,
    "food": lambda m: food_pile(m, 0),
    "item": item,
    "road": road,
    "demolish": demolish,
    "upgrade": partial(badge, outline=UP_ARROW, paint=GOOD),
    "repair": repair,
    "study": partial(yards.open_book, cover=BLUE),
    "lodging": lodging,
    "leisure": yards.tankard,
    "training": partial(clutter.archery_target, x=0, y=0, turn=0),
    "till": till,
    "tax": tax,
    "caravan": caravan,
    "recruit": recruit,
    "level_up": partial(badge, outline=star(5, 0.5, 0.24), paint=gloss("ffd848")),
    "chest": partial(clutter.chest, opened=True),
    "discovery": discovery,
    "flag_taken": flag_taken,
    "flag_refused": flag_refused,
    "attack": arms.crossed_swords,
    "defence": arms.kite_shield,
    "resistance": resistance,
    "health": heart,
    "stamina": stamina,
    "mana": mana,
    "movement": boot,
    "layers": layers,
    "crown": crown,
    "skull": partial(clutter.skull, centre=(0, 0, 0)),
    "boss": partial(clutter.skull, centre=(0, 0, 0), horned=True, eyes=EMBER),
    "hourglass": hourglass,
}
