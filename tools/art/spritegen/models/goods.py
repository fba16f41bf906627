"""Icons of each tier of what the shops sell, and of the champions' magic items."""

from functools import partial

from spritegen.kit import arms, clutter, costume, emblems, yards
from spritegen.kit.emblems import arc, put, sparkle, star
from spritegen.kit.figure import Part
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    ARCANE,
    BLADE,
    BLUE,
    CREAM,
    DARK_STEEL,
    FLAME,
    GOLD,
    GREEN,
    IRON,
    LEATHER,
    OAK,
    PLANK,
    PURPLE,
    RED,
    STEEL,
    Paint,
    gloss,
    glow,
    hue,
)

CUIRASS = [(0.27, -0.08), (0.21, 0.08), (0.27, 0.3), (0.21, 0.43), (0.12, 0.47), (0, 0.4)]


def weapon(m: Mesh, blade: Paint = BLADE, hilt: Paint = GOLD, width: float = 1.25) -> None:
    with m.at(ry=42, scale=(width, 1, 1)):
        arms.sword(m, 0.8, hilt, blade)


def enchanted_weapon(m: Mesh, light: Paint) -> None:
    weapon(m, light, width=1.6)
    sparkle(m, 0.05, 0.5, 0.15, light)
    sparkle(m, 0.5, 0.1, 0.11, light)


def armour(m: Mesh, paint: Paint, trim: Paint, pauldrons: bool = False) -> None:
    m.lathe(CUIRASS, paint, 20)
    costume.belt(m, OAK)
    if pauldrons:
        costume.pauldrons(m, paint)
        m.ball((0, -0.255, 0.29), (0.06, 0.03, 0.07), trim)
    with m.at(z=0.47):
        m.hoop(0.125, 0.025, trim)


def leather_armour(m: Mesh) -> None:
    armour(m, hue("a86834"), OAK)
    for z in (0.19, 0.27, 0.35):
        m.box((0, -0.255, z), (0.13, 0.03, 0.025), CREAM)


def mail_armour(m: Mesh, links: Paint = STEEL, trim: Paint = LEATHER) -> None:
    armour(m, IRON, trim)
    for row, (radius, z) in enumerate(
        ((0.255, -0.06), (0.235, 0.17), (0.255, 0.24), (0.26, 0.31), (0.23, 0.38))
    ):
        for _ in m.around(20, radius, start=row * 9):
            m.ball((0, 0, z), (0.034, 0.02, 0.04), links, 6)
    for _ in m.mirrored():
        m.rod((0.2, 0, 0.38), (0.4, 0, 0.24), 0.1, links.tone(0.7))


def lesson(m: Mesh, cover: Paint, subject: Part) -> None:
    """A shut book with its subject on the cover."""
    m.box((0.03, 0.12, 0), (0.82, 0.2, 1), CREAM)
    m.rod((-0.42, 0.12, -0.54), (-0.42, 0.12, 0.54), 0.14, cover.tone(0.8))
    for y in (0, 0.24):
        m.box((0, y, 0), (0.9, 0.05, 1.08), cover)
    with put(m, 0.04, y=-0.1):
        subject(m)


def footwork(m: Mesh) -> None:
    with put(m, -0.1, -0.2, (0.65, 0.3, 0.65)):
        emblems.boot(m, CREAM)


def giants_axe(m: Mesh) -> None:
    with put(m, turn=35), m.at(rz=90):
        arms.axe(m, 0.6, blades=2)


def troll_heart(m: Mesh) -> None:
    emblems.heart(m, gloss("5c9c68"))
    for x in (-0.14, 0.12):
        m.rod((x, 0.1, 0.2), (x * 1.5, 0.1, 0.58), 0.075, gloss("7896b4"))


def seven_league_boots(m: Mesh) -> None:
    emblems.boot(m, RED)
    for i in range(3):
        with put(m, -0.08, 0.35, turn=-35 - i * 28, y=-0.25):
            m.ball((0, 0, 0.26), (0.08, 0.03, 0.28 - i * 0.03), CREAM)


def salamander_cloak(m: Mesh) -> None:
    folds = [(0.5, -0.5), (0.46, -0.36), (0.3, 0.15), (0.14, 0.36)]
    m.lathe(folds, lambda i, j: (RED if j else hue("f89820")).tone(1 - i % 2 * 0.2), 14, False)
    with put(m, 0, 0.5, 0.75):
        costume.hood(m, RED)
        m.ball((0, -0.05, 0), 0.22, OAK.tone(0.4))
    m.ball((0, -0.24, 0.24), 0.08, GOLD)


def true_eye(m: Mesh) -> None:
    emblems.badge(m, [(0, 0.75), (0.72, -0.45), (-0.72, -0.45)], PURPLE)
    with put(m, 0, -0.1, 0.72, y=-0.18):
        emblems.eye(m, GOLD)


def mirror_charm(m: Mesh) -> None:
    with put(m, 0, 0.45):
        m.tube(arc(0.3, -150, 150), 0.035, GOLD)
    emblems.badge(m, star(4, 0.42, 0.42), glow("a8dcf8"))
    sparkle(m, -0.08, 0.08, 0.22, glow("ffffff"))


def roc_feather(m: Mesh) -> None:
    with put(m, turn=40):
        emblems.plume(m, hue("e09030"))


def death_ward(m: Mesh) -> None:
    with m.at(rx=70):
        m.hoop(0.36, 0.085, GOLD, 28)
    with m.at(0, 0.08, 0.4, rx=20):
        m.rod((0, 0, -0.05), (0, 0, 0.08), 0.15, GOLD, 0.23)
        m.lathe([(0.12, 0), (0.25, 0.17), (0.15, 0.31), (0, 0.31)], gloss("a050f0"), 8, False)


def fire_flask(m: Mesh) -> None:
    yards.flask(m, gloss("f07818"))
    clutter.flames(m, (0, 0, 0.92), 0.42)


ICONS: dict[str, Part] = {
    "weapon": weapon,
    "weapon_1": partial(weapon, blade=DARK_STEEL.tone(1.25), hilt=PLANK),
    "weapon_2": partial(weapon, hilt=BLUE, width=1.6),
    "weapon_3": partial(enchanted_weapon, light=ARCANE),
    "armour_3": partial(armour, paint=STEEL, trim=GOLD, pauldrons=True),
    "armour_1": leather_armour,
    "armour_2": mail_armour,
    "lesson_1": partial(lesson, cover=GREEN, subject=footwork),
    "lesson_2": partial(lesson, cover=PURPLE, subject=arms.kite_shield),
    "lesson_3": partial(lesson, cover=RED, subject=partial(clutter.skull, centre=(0, 0, 0), size=1.7)),
    "healing_potion": partial(yards.flask, liquid=gloss("e82838")),
    "speed_potion": partial(yards.flask, liquid=gloss("38d058")),
    "fire_flask": fire_flask,
    "death_ward": death_ward,
    "sunblade": partial(enchanted_weapon, light=FLAME),
    "giants_axe": giants_axe,
    "adamant_mail": partial(mail_armour, links=gloss("58c8b8"), trim=GOLD),
    "troll_heart": troll_heart,
    "seven_league_boots": seven_league_boots,
    "salamander_cloak": salamander_cloak,
    "true_eye": true_eye,
    "mirror_charm": mirror_charm,
    "roc_feather": roc_feather,
}
