"""The larger fittings of yards, markets and camps."""

import itertools
from collections.abc import Sequence

from spritegen.kit import arms
from spritegen.kit.cloth import awning, rag
from spritegen.kit.clutter import skull, stake, wheel
from spritegen.kit.mesh import Mesh
from spritegen.kit.openings import arch
from spritegen.kit.paint import (
    CANVAS,
    CREAM,
    DRESSED_STONE,
    GOLD,
    IRON,
    LEATHER,
    OAK,
    PLANK,
    RED,
    ROCK,
    STEEL,
    STRAW,
    Paint,
    gloss,
    glow,
    hue,
)


def dummy(m: Mesh, x: float, y: float) -> None:
    """A straw man to hit."""
    with m.at(x, y, rz=25):
        m.beam((0, 0, 0), (0, 0, 1), 0.08, OAK)
        m.beam((-0.38, 0, 0.76), (0.38, 0, 0.76), 0.07, PLANK)
        m.ball((0, 0, 0.62), (0.19, 0.15, 0.27), STRAW)
        m.ball((0, 0, 1), 0.14, CANVAS)
        m.rod((0, 0, 1.03), (0, 0, 1.2), 0.16, STEEL, 0.1)
        with m.at(0.32, -0.07, 0.66):
            arms.round_shield(m, RED, 0.18)


def stall(m: Mesh, width: float, stripe: Paint, wares: Sequence[Paint]) -> None:
    """A counter with a tray of each ware, under an awning."""
    awning(m, width + 0.2, 1.05, 1.72, stripe)
    for i in range(7):
        m.box(((i - 3) * width / 7, -0.5, 0.24), (width / 7 - 0.01, 0.5, 0.48), m.vary(PLANK))
    tray = width / len(wares)
    for i, ware in enumerate(wares):
        with m.at((i + 0.5) * tray - width / 2, -0.56, 0.54, rx=14):
            m.box((0, 0, 0), (tray - 0.03, 0.52, 0.12), PLANK.tone(1.2))
            for a, b in itertools.product((-1, 0, 1), repeat=2):
                m.ball((a * tray * 0.28, b * 0.14, 0.1 if a or b else 0.16), 0.08, m.vary(ware), 8)


def flask(m: Mesh, liquid: Paint) -> None:
    """A potion, one unit tall."""
    glass = gloss("d0e8f0")
    m.ball((0, 0, 0.34), 0.34, lambda _, row: liquid if row < 8 else glass, 22)
    m.rod((0, 0, 0.6), (0, 0, 0.86), 0.11, glass)
    m.rod((0, 0, 0.85), (0, 0, 1), 0.085, PLANK, 0.11)
    m.ball((-0.14, -0.27, 0.46), (0.05, 0.03, 0.07), glow("ffffff"), 8)
    with m.at(z=0.85):
        m.hoop(0.12, 0.035, GOLD)


def tankard(m: Mesh) -> None:
    """One unit tall, about its middle."""
    m.lathe([(0, -0.42), (0.32, -0.42), (0.29, 0.3)], lambda i, _: PLANK.tone(1.1 - i % 2 * 0.18), 12, False)
    for z in (-0.3, 0.15):
        m.lathe([(0.325, z - 0.04), (0.32, z + 0.04)], STEEL)
    m.tube([(0.28, 0, 0.18), (0.52, 0, 0.14), (0.52, 0, -0.18), (0.3, 0, -0.28)], 0.055, PLANK)
    m.ball((0, 0, 0.38), (0.24, 0.24, 0.16), CREAM)
    for _ in m.around(7, 0.22):
        m.ball((0, 0, m.between(0.28, 0.36)), 0.13, CREAM)


def open_book(m: Mesh, cover: Paint) -> None:
    """Upright, one unit wide."""
    for _ in m.mirrored():
        with m.at(rz=-14):
            m.box((0.26, 0.04, 0), (0.54, 0.05, 0.76), cover)
            m.box((0.235, -0.02, 0), (0.46, 0.1, 0.68), CREAM, 0.04)
            for line in range(5):
                m.box((0.24, -0.07, 0.22 - line * 0.11), (m.between(0.24, 0.32), 0.01, 0.028), LEATHER)
    m.box((0.02, -0.07, -0.12), (0.06, 0.02, 0.75), RED)


def handcart(m: Mesh) -> None:
    """Its bed is 0.34 above the ground."""
    m.box((0, 0, 0.3), (0.6, 0.9, 0.08), PLANK)
    for _ in m.mirrored():
        m.box((0.3, 0, 0.42), (0.05, 0.9, 0.2), m.vary(PLANK))
        m.beam((0.25, -0.4, 0.3), (0.22, -0.95, 0.08), 0.05, OAK)
        with m.at(0.38, 0.05, 0.28, ry=90):
            wheel(m, 0.28)


def crane(m: Mesh, height: float) -> None:
    """A mast and jib with a dressed stone on the rope."""
    m.beam((0, 0, 0), (0, 0, height), 0.14, PLANK)
    for _ in m.around(4):
        m.beam((0, -0.42, 0), (0, 0, 0.7), 0.08, OAK)
    tip = (0, -1.15, height + 0.15)
    m.beam((0, 0.45, height - 0.3), tip, 0.11, PLANK)
    m.beam((0, 0, height - 0.9), (0, -0.6, height - 0.05), 0.08, OAK)
    m.rod(tip, (0, -1.15, height - 0.8), 0.016, CANVAS)
    m.box((0, -1.15, height - 0.92), (0.36, 0.3, 0.26), DRESSED_STONE)
    with m.at(0.14, 0, 0.95, ry=90):
        wheel(m, 0.32)


def palisade(m: Mesh, radius: float, start: float, sweep: float, height: float) -> None:
    """An arc of stakes; a `start` of 0 is the front, and it runs on round by the right."""
    for _ in m.around(round(radius * sweep / 11), radius, start, sweep):
        stake(m, height * m.between(0.8, 1.15), lean=m.between(0, 10 / height))


def totem(m: Mesh, x: float, y: float, paint: Paint, height: float = 1.8) -> None:
    with m.at(x, y, rz=25):
        m.rod((0, 0, 0), (0, 0, height), 0.045, OAK)
        skull(m, (0, -0.02, height), 1.1, horned=True)
        with m.at(z=height - 0.25):
            rag(m, 0.48, 0.8, paint)


def gravestone(m: Mesh, x: float, y: float) -> None:
    with m.at(x, y, rx=m.jitter(9), ry=m.jitter(9), rz=m.between(0, 25)):
        m.plate(arch(0.34, m.between(0.48, 0.62)), 0.1, m.vary(ROCK.tone(1.15)))
        for z in (0.22, 0.32):
            m.box((0, -0.05, z), (0.18, 0.01, 0.03), IRON)


def dead_tree(m: Mesh, x: float, y: float, height: float) -> None:
    bark = hue("54443c")
    with m.at(x, y, scale=height):
        m.tube([(0, 0, 0), (0.04, 0, 0.3), (-0.03, 0.02, 0.62), (0.05, 0, 1)], 0.07, bark, 0.01)
        for i in m.around(5, start=m.jitter(60), sweep=700):
            z = 0.32 + i * 0.1
            m.tube(
                [(0, 0, z), (0, 0.17, z + 0.08), (0.05, 0.22, z + 0.2), (0, 0.33, z + 0.28)],
                0.034,
                bark,
                0.005,
            )
