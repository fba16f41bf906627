"""Icons of heroes' and champions' skills: each a symbol on a square tile, coloured by what it is for."""

from spritegen.kit import arms, clutter, costume, emblems
from spritegen.kit.emblems import BAD, Mount, arc, mounted_on, put, sparkle, star
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import (
    ARCANE,
    BONE,
    CREAM,
    CUT_WOOD,
    EMBER,
    FLAME,
    GOLD,
    PLANK,
    RED,
    ROCK,
    SKIN,
    SOOT,
    STEEL,
    WITCHLIGHT,
    gloss,
    glow,
    hue,
)
from spritegen.kit.plants import boulder

FROST, HOLY, VENOM = glow("c8f0ff"), glow("fff0b0"), gloss("70e030")


def on_tile(field: str) -> Mount:
    def tile(m: Mesh) -> None:
        m.box((0, 0.36, 0), (1.44, 0.2, 1.44), hue("8c94a4"), 0.08)
        m.box((0, 0.3, 0), (1.26, 0.12, 1.26), hue(field))

    return mounted_on(tile)


might, woodcraft, sorcery = on_tile("8c2c24"), on_tile("245830"), on_tile("44287c")
guile, valour, grace, shadow = on_tile("34384c"), on_tile("24488c"), on_tile("1c7080"), on_tile("241c30")


@might
def shield_bash(m: Mesh) -> None:
    with put(m, 0.2, 0.16, y=0.18):
        m.plate(star(8, 0.44, 0.22), 0.02, FLAME)
    with put(m, -0.12, -0.08, 1.4, 20):
        arms.kite_shield(m)


@might
def challenge(m: Mesh) -> None:
    """A war horn."""
    with put(m, -0.08, 0.2):
        m.tube(arc(0.46, 265, 130), 0.04, BONE, 0.19)
        throat, _, mouth = arc(0.46, 140, 122)
        m.rod(throat, mouth, 0.19, GOLD, 0.24)
    with put(m, 0.3, 0.02):
        for radius in (0.26, 0.42):
            m.tube(arc(radius, -35, 35), 0.035, FLAME)


@might
def whirlwind(m: Mesh) -> None:
    for turn in (0, 120, 240):
        with put(m, turn=turn):
            m.tube(arc(0.5, 0, -85, 0.1), 0.06, CREAM, 0.01)
            with put(m, z=0.08, scale=(1, 1, 0.68)):
                arms.sword(m)


@woodcraft
def far_sight(m: Mesh) -> None:
    """A spyglass."""
    with put(m, turn=52):
        for low, radius, paint in ((-0.62, 0.085, GOLD), (-0.28, 0.13, PLANK), (0.1, 0.18, GOLD)):
            m.rod((0, 0, low), (0, 0, low + 0.42), radius, paint)
            m.rod((0, 0, low), (0, 0, low + 0.06), radius + 0.025, STEEL)
        m.ball((0, 0, 0.52), (0.19, 0.19, 0.09), ARCANE)


@woodcraft
def pinning_shot(m: Mesh) -> None:
    with put(m, -0.14, -0.38, 0.85):
        emblems.boot(m, PLANK)
    with put(m, 0.48, 0.5, 1.45, 198, -0.2):
        arms.arrow(m, 0.64, CREAM, 0.028)


@woodcraft
def second_quiver(m: Mesh) -> None:
    with put(m, -0.04, -0.06, turn=28):
        m.rod((0, 0, -0.5), (0, 0, 0.15), 0.16, PLANK, 0.21)
        for z in (-0.42, 0.08):
            m.rod((0, 0, z), (0, 0, z + 0.07), 0.21 + z * 0.06, GOLD)
        for i in (-1, 0, 1):
            with put(m, i * 0.19, 0.58, (1.5, 1, 1.2), 180 + i * 12):
                arms.arrow(m, 0.5, CREAM)


@sorcery
def fireball(m: Mesh) -> None:
    with put(m, -0.24, -0.24, turn=45):
        clutter.flames(m, (0, 0.1, 0), 0.78)
        m.ball((0, -0.05, 0), 0.31, EMBER)
        m.ball((0, -0.25, 0), 0.19, FLAME)


@sorcery
def blink(m: Mesh) -> None:
    with put(m, 0, -0.2):
        for i, place in enumerate(arc(0.42, -100, 30)):
            m.ball(place, 0.035 + i * 0.008, ARCANE, 8)
    sparkle(m, 0.27, -0.14, 0.38, FROST)
    sparkle(m, -0.4, -0.38, 0.16, ARCANE)


@sorcery
def frost_ring(m: Mesh) -> None:
    for turn in range(0, 360, 60):
        with put(m, turn=turn):
            m.rod((0, 0, 0), (0, 0, 0.58), 0.055, FROST, 0.025)
            for _ in m.mirrored():
                m.rod((0, 0, 0.3), (0.16, 0, 0.46), 0.04, ARCANE, 0.02)


@guile
def sneak(m: Mesh) -> None:
    with put(m, 0, -0.02, 1.7, y=0.1):
        m.ball((0, -0.03, 0), 0.24, SOOT)
        costume.hood(m, hue("8088a8"))
        for _ in m.mirrored():
            m.ball((0.09, -0.26, 0), (0.06, 0.02, 0.03), FLAME, 8)


@guile
def cutpurse(m: Mesh) -> None:
    clutter.sack(m, -0.16, 0.05, -0.4, 1.75)
    with put(m, 0.42, -0.22, turn=-35, y=-0.32):
        arms.sword(m, 0.62)
    for x, z in ((-0.3, -0.42), (0.02, -0.46)):
        with m.at(x, -0.35, z, rx=80):
            clutter.coin(m, 0.13)


@guile
def smoke_bomb(m: Mesh) -> None:
    with put(m, 0.02, 0.24, 1.1, y=0.1):
        emblems.cloud(m, hue("d0d0dc"))
    m.ball((-0.05, -0.12, -0.22), 0.32, gloss("20202c"), 18)
    m.tube([(0.08, -0.2, 0), (0.18, -0.25, 0.12), (0.3, -0.25, 0.1)], 0.045, CUT_WOOD)
    sparkle(m, 0.36, 0.1, 0.2, EMBER)


@guile
def poisoned_blade(m: Mesh) -> None:
    with put(m, -0.3, 0.32, (1.6, 1, 1.15), 125):
        arms.sword(m, 0.76, STEEL, VENOM)
    for x, z, size in ((-0.06, -0.36, 0.36), (0.34, 0.26, 0.28)):
        with put(m, x, z, size):
            emblems.drop(m, VENOM)


@valour
def set_spear(m: Mesh) -> None:
    for x, z in ((-0.36, -0.06), (-0.06, -0.34)):
        with put(m, x, z, (2, 2, 0.95), 42):
            arms.spear(m, 0.86)


@valour
def shield_wall(m: Mesh) -> None:
    for x, y in ((-0.32, 0.1), (0.32, 0.1), (0, -0.08)):
        with put(m, x, y * 0.7, 1.2, y=y):
            arms.kite_shield(m, RED)


@valour
def second_wind(m: Mesh) -> None:
    with put(m, 0.16, 0.02, 0.72):
        emblems.heart(m)
    with put(m, -0.16, scale=(0.8, 1, 1.2), y=0.1):
        emblems.streaks(m)


@grace
def mend_wounds(m: Mesh) -> None:
    """Crossed bandages."""
    for side in m.mirrored():
        with put(m, turn=45, y=side * 0.04):
            m.box((0, 0, 0), (0.36, 0.08, 1.2), CREAM, 0.04)
    with put(m, scale=0.4, y=-0.12):
        emblems.plus(m, BAD)


@grace
def holy_shield(m: Mesh) -> None:
    m.plate(star(12, 0.62, 0.42), 0.02, HOLY, y=0.18)
    with put(m, z=0.02, scale=1.35):
        arms.kite_shield(m, gloss("f0a020"))


@grace
def purify(m: Mesh) -> None:
    with put(m, 0, -0.1, 0.95):
        emblems.drop(m, gloss("d8f4ff"))
    sparkle(m, -0.36, 0.3)
    sparkle(m, 0.38, 0.16, 0.14)


@shadow
def raise_skeleton(m: Mesh) -> None:
    m.plate(star(7, 0.58, 0.3), 0.02, WITCHLIGHT.tone(0.6), y=0.2)
    with put(m, 0.03, 0.04, (0.85, 1, 1)):
        emblems.hand(m, BONE, 0.2)
    m.ball((0, 0, -0.5), (0.52, 0.25, 0.13), hue("6c4c30"))


@shadow
def siphon(m: Mesh) -> None:
    with put(m, 0, -0.06, 0.66):
        emblems.drop(m, BAD)
    for turn in (0, 180):
        with put(m, turn=turn):
            m.tube(arc(0.48, 20, 165), 0.075, WITCHLIGHT, 0.015)


@shadow
def wither(m: Mesh) -> None:
    """A drooping flower."""
    stalk = hue("a09858")
    with put(m, -0.02, 0.2):
        m.tube([(-0.2, 0, -0.74), *arc(0.28, -90, 95)], 0.05, stalk, 0.04)
    for turn in (140, 180, 220):
        with put(m, 0.26, 0.16, turn=turn):
            m.ball((0, 0, 0.2), (0.09, 0.05, 0.22), hue("b878d8"))
    with put(m, -0.27, -0.1, turn=-145):
        m.ball((0, 0, 0.16), (0.08, 0.03, 0.18), stalk)


@valour
def rally(m: Mesh) -> None:
    m.rod((0, 0.05, -0.58), (0, 0.05, 0.5), 0.04, CUT_WOOD)
    m.ball((0, 0, 0.52), 0.07, GOLD)
    m.rod((-0.42, 0, 0.38), (0.42, 0, 0.38), 0.04, GOLD)
    m.plate([(-0.34, 0.36), (0.34, 0.36), (0.34, -0.4), (0, -0.2), (-0.34, -0.4)], 0.04, RED, y=-0.03)
    with put(m, 0, 0.08, y=-0.08):
        m.plate(star(5, 0.22, 0.1), 0.03, GOLD)


@valour
def last_stand(m: Mesh) -> None:
    with put(m, 0, -0.06, 1.5):
        arms.round_shield(m, PLANK)
    for x, z, turn in ((0.5, 0.48, 215), (-0.5, 0.44, 140), (0.58, -0.05, 255)):
        with put(m, x, z, (1.3, 1, 1), turn, -0.2):
            arms.arrow(m, 0.5, CREAM, 0.026)


@shadow
def dread(m: Mesh) -> None:
    m.plate(star(9, 0.6, 0.34), 0.02, EMBER.tone(0.6), y=0.2)
    clutter.skull(m, (0, -0.1, -0.14), 1.75, horned=True, eyes=EMBER)


@might
def sunder(m: Mesh) -> None:
    crack = [(0, -0.35), (0.05, -0.12), (-0.03, 0.06), (0, 0.31)]
    for _ in m.mirrored():
        with put(m, 0.12, -0.04, 1.45, 14):
            m.plate([*arms.KITE[2:5], *crack], 0.06, STEEL, dome=0.03)
    with put(m, 0, 0.05, (0.5, 1, 0.9), y=-0.15):
        emblems.bolt(m)


@might
def frenzy(m: Mesh) -> None:
    for side in m.mirrored():
        with put(m, -0.3, -0.36, 1.15, 32, side * 0.04), m.at(rz=90):
            arms.axe(m, 0.66)


@might
def hurl(m: Mesh) -> None:
    with put(m, 0.1, 0, 1.1, 90):
        emblems.hand(m, SKIN, 1)
    with put(m, 0.34, 0, y=0.2):
        m.plate(star(7, 0.34, 0.2), 0.02, FLAME)


@might
def quake(m: Mesh) -> None:
    for side in m.mirrored():
        with put(m, 0.3, -0.3, turn=14):
            m.box((0, 0, 0), (0.48, 0.3, 0.4), hue("b08850"), 0.05)
        boulder(m, (0.32, 0, 0.24 + side * 0.1), 0.15, ROCK.tone(1.4), None)
    with put(m, 0, -0.02, (0.7, 1, 0.85), y=-0.2):
        emblems.bolt(m)


@woodcraft
def call_wolves(m: Mesh) -> None:
    """A paw print."""
    m.ball((0, 0, -0.22), (0.3, 0.1, 0.24), CREAM)
    for _ in m.mirrored():
        for x, z in ((0.15, 0.28), (0.39, 0.06)):
            with put(m, x, z, turn=x * 70):
                m.ball((0, 0, 0), (0.11, 0.08, 0.16), CREAM)
                m.rod((0, 0, 0.14), (0, 0, 0.3), 0.045, STEEL, 0)


@woodcraft
def volley(m: Mesh) -> None:
    for x, z in ((-0.5, 0.34), (-0.2, 0.5), (0.14, 0.54)):
        with put(m, x, z, 1.35, 156):
            arms.arrow(m, 0.7, CREAM, 0.026)


@sorcery
def quicken(m: Mesh) -> None:
    for x, light in ((-0.36, ARCANE.tone(0.7)), (-0.04, ARCANE), (0.28, FROST)):
        m.tube([(x - 0.1, 0, 0.38), (x + 0.2, 0, 0), (x - 0.1, 0, -0.38)], 0.08, light)


@grace
def smite(m: Mesh) -> None:
    with put(m, 0, -0.12, (1, 1, 0.75)):
        emblems.bolt(m)
    with put(m, 0, 0.32, y=-0.15):
        emblems.cloud(m, CREAM)


@grace
def benediction(m: Mesh) -> None:
    for x, z, size in ((0, 0.2, 0.66), (-0.34, -0.3, 0.4), (0.34, -0.3, 0.4)):
        with put(m, x, z, size):
            emblems.plus(m, glow("b8f0b0"))


@grace
def guardian_ward(m: Mesh) -> None:
    for _ in m.mirrored():
        for i in range(4):
            with put(m, 0.1, -0.1, turn=38 + i * 24, y=0.1):
                m.ball((0, 0, 0.28), (0.085, 0.04, 0.32 - i * 0.035), CREAM)
    with put(m, 0, -0.14, 0.5, y=-0.05):
        emblems.heart(m)
    with m.at(0, 0, 0.42, rx=25):
        m.hoop(0.19, 0.04, FLAME)


@grace
def hallow(m: Mesh) -> None:
    with put(m, 0, 0.18, 1.9, y=0.12):
        arms.sunburst(m)
    with put(m, 0, -0.38, (1.4, 1, 1.25), y=-0.12):
        arms.sword(m, 0.76)


ICONS = {
    "shield_bash": shield_bash,
    "challenge": challenge,
    "whirlwind": whirlwind,
    "far_sight": far_sight,
    "pinning_shot": pinning_shot,
    "second_quiver": second_quiver,
    "fireball": fireball,
    "blink": blink,
    "frost_ring": frost_ring,
    "sneak": sneak,
    "cutpurse": cutpurse,
    "smoke_bomb": smoke_bomb,
    "poisoned_blade": poisoned_blade,
    "set_spear": set_spear,
    "shield_wall": shield_wall,
    "second_wind": second_wind,
    "mend_wounds": mend_wounds,
    "holy_shield": holy_shield,
    "purify": purify,
    "raise_skeleton": raise_skeleton,
    "siphon": siphon,
    "wither": wither,
    "rally": rally,
    "last_stand": last_stand,
    "dread": dread,
    "sunder": sunder,
    "frenzy": frenzy,
    "hurl": hurl,
    "quake": quake,
    "call_wolves": call_wolves,
    "volley": volley,
    "quicken": quicken,
    "smite": smite,
    "benediction": benediction,
    "guardian_ward": guardian_ward,
    "hallow": hallow,
}
