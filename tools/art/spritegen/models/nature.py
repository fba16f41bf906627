"""Trees, bushes and rocks. Each column of a sheet is another roll of the same model."""

import math

from spritegen.kit.mesh import Mesh, polar
from spritegen.kit.paint import CREAM, MOSS, OAK, RED, ROCK, SANDSTONE, hue
from spritegen.kit.plants import SUMMER, Foliage, boulder, leaf_clump, shrub, toadstool, tuft
from spritegen.kit.specs import Prop

BARK = hue("70492a")
GREENS: tuple[Foliage, ...] = (SUMMER, (hue("34682c"), hue("b8cc48")), (hue("205434"), hue("7cb444")))
AUTUMN: tuple[Foliage, ...] = (
    (hue("9a3618"), hue("f8b02c")),
    (hue("80201c"), hue("f0702c")),
    (hue("96601c"), hue("f8d448")),
)
# The height of the crown's middle, its radius, and how tall it is for its width.
CROWNS = (
    (1.55, 0.82, 1),
    (1.25, 0.6, 1),
    (1.7, 0.6, 1.5),
    (1.45, 0.9, 0.72),
    (1.4, 0.7, 1.15),
    (1.05, 0.46, 1.2),
)


def _broadleaf(m: Mesh, variant: int, foliage: Foliage) -> None:
    height, radius, tallness = CROWNS[variant]
    girth, lean = 0.07 + radius * 0.1, m.jitter(0.12)
    m.tube(
        [(0, 0, 0), (lean, 0, height * 0.35), (lean / 2, lean, height * 0.8)], girth * 1.15, BARK, girth * 0.7
    )
    for _ in m.around(5, start=m.jitter(36)):
        m.tube(
            [(0, 0, 0.25), (0, girth * 1.3, 0.07), (m.jitter(0.1), girth * 2.8, 0)],
            girth * 0.7,
            m.vary(BARK),
            0.025,
        )
    clumps, turn = round(5 + 16 * radius**2 * tallness), m.jitter(180)
    for i in range(clumps):
        up = 1 - 1.45 * i / clumps
        centre = polar(
            radius * math.sqrt(1 - up * up) * m.between(0.85, 1.1),
            turn + i * 137.5,
            height + up * radius * tallness,
        )
        m.rod((lean, 0, height * 0.4), centre, girth * 0.55, BARK, 0.03)
        light = m.vary(foliage[0].mix(foliage[1], 0.84 + up * 0.22), 0.05)
        leaf_clump(m, centre, m.between(0.34, 0.52), (foliage[0], light), 0.1)


def oak(m: Mesh, variant: int) -> None:
    _broadleaf(m, variant, GREENS[(variant + variant // 3) % len(GREENS)])


def autumn_oak(m: Mesh, variant: int) -> None:
    _broadleaf(m, (4, 1, 2, 0)[variant], AUTUMN[variant % len(AUTUMN)])


def pine(m: Mesh, variant: int) -> None:
    tiers, spread = ((8, 0.92), (6, 0.76), (9, 0.82), (7, 0.9), (5, 0.62))[variant]
    shade, light = hue("225a3e"), (hue("62984a"), hue("4c9468"), hue("78a444"))[variant % 3]
    m.rod((0, 0, 0), (0, 0, tiers * 0.34), 0.15, OAK, 0.04)
    for tier in range(tiers):
        radius, z = spread * (1 - 0.92 * tier / tiers), 0.9 + tier * 0.35
        m.lathe([(radius * 0.75, z - 0.45), (0, z + 0.15)], shade.tone(0.6))
        for _ in m.around(round(12 + radius * 34), start=m.jitter(30)):
            reach, paint = (
                radius * m.between(0.68, 1.06),
                m.vary(shade.mix(light, 0.8 * tier / tiers + m.between(0, 0.4))),
            )
            bough = [
                (0, 0, 0.15),
                (reach * 0.7, -0.13, -0.36),
                (reach * 0.64, 0, -0.25),
                (reach * 0.7, 0.13, -0.36),
                (reach * 1.1, 0, -0.43),
            ]
            with m.at(z=z + m.between(-0.05, 0.1)):
                m.add(
                    bough, [(0, 1, 2), (0, 2, 3), (1, 4, 2), (2, 4, 3)], [paint] * 2 + [paint.tone(1.22)] * 2
                )


def bush(m: Mesh, variant: int) -> None:
    blossom = (None, CREAM, None, hue("e04868"), hue("b890f0"))[variant]
    shrub(m, 0, 0, m.between(0.3, 0.38), blossom)
    for i in range(1 + variant % 3):
        x, y, _ = polar(0.33, variant * 70 + i * 125)
        shrub(m, x, y, m.between(0.18, 0.26), blossom)


def rock(m: Mesh, variant: int) -> None:
    paint = ROCK.mix(SANDSTONE, variant % 3 * 0.14)
    boulder(m, (0, 0, 0.14), (m.between(0.46, 0.6), m.between(0.44, 0.56), 0.45 + 0.1 * variant), paint)
    for _ in m.around(3 + variant % 3, 0.5, start=variant * 50 - 30, sweep=240):
        boulder(m, (0, 0, 0.04), m.between(0.16, 0.38), paint)
    for _ in m.around(3, 0.7, start=m.jitter(50)):
        tuft(m, 0, 0)
    if variant == 1:
        toadstool(m, 0.45, -0.5, 0.2, RED)


def crag(m: Mesh, variant: int) -> None:
    paint, peak = ROCK.mix(SANDSTONE, 0.15), 1.15 + 0.2 * variant
    cap = hue("f0f4fc") if variant > 1 else MOSS
    boulder(m, (0, 0, peak * 0.22), (0.8, 0.8, peak), paint, cap)
    for _ in m.around(5, 0.6, start=m.jitter(45)):
        with m.at(rx=m.between(-14, -4)):
            boulder(m, (0, 0, 0.15), (0.46, 0.42, peak * m.between(0.35, 0.72)), paint, None)
    for _ in m.around(7, 0.98, start=m.jitter(45)):
        boulder(m, (0, m.jitter(0.1), 0.03), m.between(0.1, 0.26), paint)


def reeds(m: Mesh, variant: int) -> None:
    for i in range(16 + 4 * variant):
        x, y, height = m.jitter(0.2), m.jitter(0.2), m.between(0.35, 0.8)
        tip = (x * 2.2, y * 2.2, height)
        m.tube([(x, y, 0), (x * 1.3, y * 1.3, height * 0.6), tip], 0.028, m.vary(hue("8cb440"), 0.2), 0.008)
        if i % 4 == 0:
            m.ball(tip, (0.035, 0.035, 0.1), BARK, 8)


PROPS = {
    "oak": Prop(oak, len(CROWNS)),
    "autumn_oak": Prop(autumn_oak, 4),
    "pine": Prop(pine, 5),
    "bush": Prop(bush, 5),
    "rock": Prop(rock, 5),
    "crag": Prop(crag, 4),
    "reeds": Prop(reeds, 3, ink=0.45),
}
