"""Icons of traits, on wax seals; of researches, on scrolls; and of events, which stand alone."""

from spritegen.kit import arms, clutter, costume, emblems, yards
from spritegen.kit.emblems import BAD, GOOD, UP_ARROW, arc, mounted_on, put, sparkle, star
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    BLUE,
    CANVAS,
    CREAM,
    CUT_WOOD,
    DARK_STEEL,
    EMBER,
    FLAME,
    GOLD,
    GREEN,
    IRON,
    LEATHER,
    OAK,
    PURPLE,
    RED,
    SOOT,
    STEEL,
    WITCHLIGHT,
    YELLOW,
    gloss,
    glow,
    hue,
)
from spritegen.kit.poses import Pose
from spritegen.kit.stonework import masonry
from spritegen.models.beasts import giant_rat


@mounted_on
def on_seal(m: Mesh) -> None:
    wax = hue("5c2848")
    with m.at(y=0.3, rx=90):
        m.rod((0, 0, -0.05), (0, 0, 0), 0.66, wax)
        for _ in m.around(12, 0.64):
            m.ball((0, 0, 0), (0.2, 0.11, 0.08), wax.tone(1.5))


@mounted_on
def on_scroll(m: Mesh) -> None:
    m.box((0, 0.3, 0), (1.24, 0.04, 1.3), hue("e8d4a0"))
    for z in (-0.66, 0.66):
        m.rod((-0.64, 0.25, z), (0.64, 0.25, z), 0.085, CANVAS)
        m.rod((-0.75, 0.25, z), (0.75, 0.25, z), 0.05, OAK)


@on_seal
def brave(m: Mesh) -> None:
    """A lion's face."""
    m.plate(star(11, 0.56, 0.4), 0.1, hue("d87820"), y=0.12)
    m.ball((0, 0, 0), (0.3, 0.15, 0.32), YELLOW)
    costume.eyes(m, (0.12, -0.13, 0.08), 0.06)
    m.ball((0, -0.18, -0.06), (0.075, 0.05, 0.05), SOOT)
    for _ in m.mirrored():
        m.ball((0.08, -0.12, -0.15), 0.095, CREAM)


@on_seal
def timid(m: Mesh) -> None:
    """A hare's face."""
    m.ball((0, 0, -0.2), (0.3, 0.18, 0.26), CREAM)
    costume.eyes(m, (0.13, -0.15, -0.14), 0.065)
    m.ball((0, -0.19, -0.26), 0.045, hue("f09c9c"))
    for _ in m.mirrored():
        with put(m, 0.12, -0.04, turn=14):
            m.ball((0, 0, 0.27), (0.11, 0.06, 0.31), CREAM)
            m.ball((0, -0.04, 0.27), (0.055, 0.04, 0.22), hue("f09c9c"))


@on_seal
def grasping(m: Mesh) -> None:
    with put(m, 0, -0.08, 0.9):
        emblems.hand(m, curl=0.45)
    with m.at(0, -0.2, 0.2, rx=85):
        clutter.coin(m, 0.27)


@on_seal
def vain(m: Mesh) -> None:
    with put(m, 0.08, 0.12, turn=30):
        m.rod((0, 0, -0.66), (0, 0, -0.3), 0.06, GOLD)
        with m.at(rx=90):
            m.hoop(0.33, 0.065, GOLD, 24)
            m.ball((0, 0, 0), (0.32, 0.32, 0.04), glow("a8dcf8"))
    sparkle(m, 0.02, 0.18, 0.2, glow("ffffff"))


@on_seal
def nosy(m: Mesh) -> None:
    """A question mark."""
    with put(m, 0, 0.22):
        m.tube([*arc(0.24, -85, 150), (0, 0, -0.32), (0, 0, -0.42)], 0.08, CREAM)
    m.ball((0, 0, -0.41), 0.1, CREAM)


@on_seal
def lucky(m: Mesh) -> None:
    """A clover of four leaves."""
    m.tube([(0, 0.05, 0), (0.02, 0.05, -0.35), (0.12, 0.05, -0.56)], 0.04, GREEN)
    for turn in range(45, 360, 90):
        with put(m, turn=turn):
            for _ in m.mirrored():
                m.ball((0.085, 0, 0.3), (0.13, 0.06, 0.2), GOOD)


@on_seal
def thorough(m: Mesh) -> None:
    """A spade."""
    with put(m, turn=-145):
        m.rod((0, 0, -0.5), (0, 0, 0.1), 0.05, CUT_WOOD)
        m.rod((-0.14, 0, -0.52), (0.14, 0, -0.52), 0.055, CUT_WOOD)
        m.plate([(-0.22, 0.05), (0.22, 0.05), (0.2, 0.4), (0, 0.6), (-0.2, 0.4)], 0.04, STEEL, dome=0.05)


@on_seal
def hardy(m: Mesh) -> None:
    with put(m, 0, 0.06, 0.85):
        emblems.heart(m)


@on_seal
def keen_eyed(m: Mesh) -> None:
    emblems.eye(m, gloss("e8a020"))


@on_seal
def dogged(m: Mesh) -> None:
    with put(m, -0.14, -0.28, 0.9):
        emblems.boot(m, hue("c88848"))


@on_scroll
def arcane(m: Mesh) -> None:
    m.lathe([(0.3, -0.5), (0.12, -0.36), (0.22, -0.2)], OAK)
    m.ball((0, 0, 0.1), 0.38, gloss("3878e8"), 20)
    with put(m, y=-0.12):
        sparkle(m, 0, 0.1, 0.26, CREAM)


@on_scroll
def quickening(m: Mesh) -> None:
    with put(m, turn=40):
        emblems.plume(m, gloss("2888c0"))


@on_scroll
def hexes(m: Mesh) -> None:
    points = [arc(0.46, turn, turn + 1)[0] for turn in range(0, 721, 144)]
    m.tube(points, 0.045, PURPLE)
    m.tube(arc(0.48, 0, 360), 0.045, PURPLE.tone(0.6))


@on_scroll
def warding(m: Mesh) -> None:
    with put(m, z=0.03, scale=1.5):
        arms.kite_shield(m, BLUE)


@on_scroll
def bone_lore(m: Mesh) -> None:
    m.ball((0, 0.2, 0), (0.52, 0.05, 0.52), hue("302840"), 20)
    clutter.skull(m, (0, -0.1, 0), 2.1, eyes=WITCHLIGHT)


@on_scroll
def alchemy(m: Mesh) -> None:
    with put(m, 0, -0.5, 1.02):
        yards.flask(m, gloss("f07818"))


@on_scroll
def first_blood(m: Mesh) -> None:
    with put(m, -0.3, -0.3, (1.5, 1, 1.2), 42):
        arms.sword(m, 0.78, blade=DARK_STEEL)
    with put(m, 0.3, -0.28, 0.5):
        emblems.drop(m, BAD)


@on_scroll
def trailcraft(m: Mesh) -> None:
    """A signpost."""
    m.rod((0, 0.1, -0.54), (0, 0.1, 0.52), 0.06, OAK)
    for side in m.mirrored():
        with put(m, 0, 0.1 + side * 0.19, turn=-8):
            m.plate([(-0.25, -0.13), (0.32, -0.13), (0.5, 0), (0.32, 0.13), (-0.25, 0.13)], 0.06, GREEN)


@on_scroll
def bodkins(m: Mesh) -> None:
    with put(m, scale=1.35):
        arms.round_shield(m, DARK_STEEL)
    with put(m, -0.45, -0.45, 1.8, 45, -0.2):
        arms.arrow(m, 0.72, RED, 0.026)


@on_scroll
def throwing_knives(m: Mesh) -> None:
    for turn in (-36, 0, 36):
        with put(m, turn / 200, -0.32, (1.1, 1, 1.35), turn, abs(turn) / 400):
            arms.sword(m, 0.6, OAK, DARK_STEEL)


@on_scroll
def pavises(m: Mesh) -> None:
    m.box((0, 0, 0), (0.68, 0.08, 1.04), IRON)
    m.box((0, -0.03, 0), (0.56, 0.08, 0.92), BLUE)
    m.box((0, -0.06, 0), (0.16, 0.08, 0.92), CREAM)


@on_scroll
def living_mortar(m: Mesh) -> None:
    with put(m, 0, -0.5):
        masonry(m, 1, 0.25, 0.5, hue("b86848"))
    m.rod((0, 0, 0), (0, 0, 0.26), 0.04, GREEN)
    for _ in m.mirrored():
        with put(m, 0, 0.2, turn=55):
            m.ball((0, 0, 0.22), (0.12, 0.05, 0.24), GOOD.tone(0.8))


@on_scroll
def waders(m: Mesh) -> None:
    with put(m, -0.14, -0.2, 0.95):
        emblems.boot(m, GREEN)
    with put(m, 0, -0.38, (1.05, 1, 0.7), y=-0.22):
        emblems.cloud(m, gloss("3884f8"))


def tax_rise(m: Mesh) -> None:
    clutter.sack(m, 0, 0, size=2)
    with m.at(0, -0.39, 0.34, rx=82):
        clutter.coin(m, 0.19)
    with put(m, 0.45, 0.35, 0.62, y=-0.45):
        emblems.badge(m, UP_ARROW, GOOD)


def black_market(m: Mesh) -> None:
    clutter.sack(m, 0, 0, size=2, paint=hue("484458"))
    with m.at(0, -0.39, 0.34, rx=82):
        clutter.coin(m, 0.19)
    with put(m, 0.45, 0.35, 0.62, 180, -0.45):
        emblems.badge(m, UP_ARROW, BAD)


def windfall(m: Mesh) -> None:
    """A sealed letter, with the legacy."""
    m.box((0, 0.2, 0.45), (1.1, 0.04, 0.72), CREAM)
    m.plate([(-0.53, 0.8), (0.53, 0.8), (0, 0.4)], 0.03, CANVAS, y=0.16)
    m.ball((0, 0.12, 0.45), (0.12, 0.05, 0.12), RED)
    clutter.coin_heap(m, 0.25, -0.15, 0, 0.42)


def lost_baggage(m: Mesh) -> None:
    clutter.crate(m, -0.25, 0.3, size=0.55)
    with m.at(0.1, -0.2, ry=8):
        clutter.chest(m)
    clutter.sack(m, 0.42, 0.25, size=1.3)


def festival(m: Mesh) -> None:
    for side in m.mirrored():
        with put(m, 0.36, 0, 0.85, -18, side * 0.05):
            yards.tankard(m)
    sparkle(m, 0, 0.6, 0.22)


def wanderlust(m: Mesh) -> None:
    """A compass."""
    with m.at(y=0.1, rx=90):
        m.rod((0, 0, -0.08), (0, 0, 0), 0.55, CREAM)
        m.hoop(0.56, 0.07, GOLD, 28)
    with put(m, turn=45, y=0.06):
        m.plate(star(4, 0.36, 0.1), 0.02, IRON)
    m.plate(star(4, 0.5, 0.13), 0.04, RED, dome=0.06)


def tall_tale(m: Mesh) -> None:
    """A speech bubble with a monster in it."""
    m.ball((0, 0.2, 0), (0.66, 0.1, 0.52), hue("6898c8"), 24)
    m.plate([(-0.4, -0.25), (-0.05, -0.4), (-0.55, -0.7)], 0.08, hue("6898c8"), y=0.2)
    clutter.skull(m, (0, -0.1, -0.1), 1.4, horned=True, eyes=EMBER)


def blessing(m: Mesh) -> None:
    emblems.hand(m)
    with m.at(0, 0, 0.7, rx=12):
        m.hoop(0.36, 0.06, FLAME, 24)
    sparkle(m, 0.5, 0, 0.2)


def thick_fog(m: Mesh) -> None:
    grey = hue("b0b8c8")
    with put(m, 0, 0.2, 1.15):
        emblems.cloud(m, grey)
    for x, z in ((-0.1, -0.12), (0.1, -0.3)):
        m.rod((x - 0.45, 0, z), (x + 0.45, 0, z), 0.055, grey)


def fire(m: Mesh) -> None:
    clutter.flames(m, (0.1, 0.3, 0.25), 0.85)
    m.plate([(-0.36, 0), (0.36, 0), (0.36, 0.36), (0, 0.62), (-0.36, 0.36)], 0.3, CREAM, y=-0.2)
    m.box((0, -0.36, 0.15), (0.18, 0.04, 0.3), OAK)
    for _ in m.mirrored():
        with put(m, 0.23, 0.49, turn=36, y=-0.2):
            m.box((0, 0, 0), (0.62, 0.42, 0.09), OAK)


def sellsword(m: Mesh) -> None:
    with put(m, -0.1, 0, 1.3, 30):
        arms.sword(m, 0.8)
    with m.at(0.35, -0.15, 0.1, rx=80):
        clutter.coin(m, 0.28)


def rat_plague(m: Mesh) -> None:
    for x, y, size in ((-0.3, 0.5, 0.8), (0.35, 0.45, 0.7), (0, -0.2, 1)):
        with m.at(x, y, y * 0.6, rz=x * 60 + 35, scale=size):
            giant_rat(m, Pose())


def war_band(m: Mesh) -> None:
    """A war drum."""
    m.lathe([(0.36, -0.4), (0.46, -0.1), (0.44, 0.2)], lambda i, _: RED.tone(0.9 - i % 2 * 0.35), 14, False)
    with m.at(z=0.2):
        m.ball((0, 0, 0), (0.44, 0.44, 0.04), CANVAS)
        m.hoop(0.44, 0.045, LEATHER, 20)
    clutter.skull(m, (0, -0.44, -0.1), 1.1)
    for _ in m.mirrored():
        m.rod((0.6, 0, 0.75), (0.16, 0, 0.38), 0.035, CUT_WOOD)
        m.ball((0.16, 0, 0.38), 0.1, CREAM)


def renegades(m: Mesh) -> None:
    with put(m, 0, 0, 1.5, y=0.15):
        arms.crossed_swords(m)
    with put(m, 0, -0.05, 1.25):
        arms.kite_shield(m, SOOT)
    clutter.skull(m, (0, -0.14, 0), 1.1, eyes=EMBER)


ICONS = {
    "brave": brave,
    "timid": timid,
    "grasping": grasping,
    "vain": vain,
    "nosy": nosy,
    "lucky": lucky,
    "thorough": thorough,
    "hardy": hardy,
    "keen_eyed": keen_eyed,
    "dogged": dogged,
    "arcane": arcane,
    "quickening": quickening,
    "hexes": hexes,
    "warding": warding,
    "bone_lore": bone_lore,
    "alchemy": alchemy,
    "first_blood": first_blood,
    "trailcraft": trailcraft,
    "bodkins": bodkins,
    "throwing_knives": throwing_knives,
    "pavises": pavises,
    "living_mortar": living_mortar,
    "waders": waders,
    "tax_rise": tax_rise,
    "black_market": black_market,
    "windfall": windfall,
    "lost_baggage": lost_baggage,
    "festival": festival,
    "wanderlust": wanderlust,
    "tall_tale": tall_tale,
    "blessing": blessing,
    "thick_fog": thick_fog,
    "fire": fire,
    "sellsword": sellsword,
    "rat_plague": rat_plague,
    "war_band": war_band,
    "renegades": renegades,
}
