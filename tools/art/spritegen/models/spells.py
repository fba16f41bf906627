"""Icons of the royal spells: each a symbol on a medallion, so that they read as one set."""

import math

from spritegen.kit import arms, clutter
from spritegen.kit.emblems import Mount, bolt, boot, eye, mounted_on, plus, star
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import ARCANE, CREAM, FLAME, GOLD, SKIN, SOOT, WITCHLIGHT, gloss, glow, hue
from spritegen.models.goods import weapon


def on_medallion(field: str) -> Mount:
    def medallion(m: Mesh) -> None:
        with m.at(y=0.25, rx=90):
            m.rod((0, 0, -0.05), (0, 0, 0), 0.72, hue(field))
            m.hoop(0.72, 0.065, GOLD, 32)

    return mounted_on(medallion)


@on_medallion("207848")
def heal(m: Mesh) -> None:
    with m.at(scale=0.92):
        plus(m, glow("b8f0b0"))


@on_medallion("187888")
def scout(m: Mesh) -> None:
    eye(m, gloss("30a0e8"))


@on_medallion("284898")
def ward(m: Mesh) -> None:
    with m.at(z=0.03, scale=1.55):
        arms.kite_shield(m, ARCANE.tone(0.8))


@on_medallion("343060")
def lightning(m: Mesh) -> None:
    bolt(m)


@on_medallion("2888c0")
def haste(m: Mesh) -> None:
    with m.at(-0.03, 0, -0.28, scale=0.85):
        boot(m)
    for i in range(3):
        with m.at(-0.08, -0.22, 0.02, ry=-35 - i * 28):
            m.ball((0, 0, 0.26), (0.08, 0.03, 0.28 - i * 0.03), CREAM)


@on_medallion("a03828")
def giant_strength(m: Mesh) -> None:
    m.tube([(-0.42, 0, -0.25), (0.28, 0, -0.3), (0.27, 0, 0.22)], 0.18, SKIN, 0.11)
    m.ball((-0.14, 0, -0.13), (0.27, 0.2, 0.23), SKIN)
    m.ball((0.19, 0, 0.35), (0.2, 0.15, 0.16), SKIN)
    m.rod((0.27, 0, 0.06), (0.27, 0, 0.19), 0.15, GOLD)


@on_medallion("5c309c")
def magic_weapon(m: Mesh) -> None:
    with m.at(-0.27, 0, -0.3, scale=1.2):
        weapon(m, ARCANE)
    for x, z in ((-0.28, 0.3), (0.34, -0.2)):
        with m.at(x, 0, z):
            m.plate(star(4, 0.19, 0.05), 0.02, FLAME)


@on_medallion("382040")
def curse(m: Mesh) -> None:
    m.plate(star(9, 0.62, 0.38), 0.02, WITCHLIGHT.tone(0.7), y=0.18)
    clutter.skull(m, (0, -0.1, -0.04), 2.2, eyes=WITCHLIGHT)


@on_medallion("38788c")
def gale(m: Mesh) -> None:
    for x, z, curl in ((0.08, 0.1, 0.17), (0.34, -0.06, 0.13), (0.1, -0.22, -0.12)):
        turns = [(curl * (1 - i / 26), i * math.pi / 7) for i in range(12)]
        spiral = [(x + abs(r) * math.sin(turn), 0, z + curl - r * math.cos(turn)) for r, turn in turns]
        m.tube([(-0.52, 0, z), *spiral], 0.048, CREAM, 0.03)


@on_medallion("3c3050")
def raise_guards(m: Mesh) -> None:
    with m.at(0, 0.1, -0.24, scale=1.15):
        arms.crossed_swords(m)
    clutter.skull(m, (0, -0.1, 0.32), 1.55, eyes=WITCHLIGHT)


@on_medallion("283848")
def wraith_form(m: Mesh) -> None:
    pale = hue("b8e8e8")
    m.tube([(0, 0.1, 0.2), (0.02, 0.1, -0.15), (0.16, 0.1, -0.4), (0.42, 0.1, -0.42)], 0.32, pale, 0.02)
    for _ in m.mirrored():
        m.ball((0.11, -0.19, 0.24), (0.065, 0.04, 0.1), SOOT)
        m.rod((0.2, 0, 0), (0.5, 0, 0.16), 0.1, pale, 0.02)


@on_medallion("4890c8")
def wind_walk(m: Mesh) -> None:
    with m.at(-0.1, 0, -0.05, scale=0.7):
        boot(m)
    for x, radius in ((-0.34, 0.15), (-0.12, 0.2), (0.14, 0.19), (0.36, 0.14)):
        m.ball((x, -0.05, -0.3), (radius * 1.2, radius, radius), CREAM)


@on_medallion("201838")
def plane_shift(m: Mesh) -> None:
    for turn, light in ((0, FLAME), (180, glow("b070f8"))):
        with m.at(ry=turn):
            swirl = [(i * 0.035 + 0.1, i * 0.42) for i in range(12, 0, -1)]
            m.tube([(r * math.cos(angle), 0, r * math.sin(angle)) for r, angle in swirl], 0.075, light, 0.03)


ICONS = {
    "heal": heal,
    "scout": scout,
    "ward": ward,
    "lightning": lightning,
    "haste": haste,
    "giant_strength": giant_strength,
    "magic_weapon": magic_weapon,
    "curse": curse,
    "gale": gale,
    "wraith_form": wraith_form,
    "wind_walk": wind_walk,
    "plane_shift": plane_shift,
    "raise_guards": raise_guards,
}
