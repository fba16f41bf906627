"""Faces, hats and clothes that fit a Figure."""

import math

from spritegen.kit.mesh import Mesh, Point
from spritegen.kit.paint import CREAM, GOLD, OAK, SKIN, SOOT, STEEL, Paint
from spritegen.kit.poses import Pose


def eyes(m: Mesh, centre: Point, radius: float = 0.056, white: Paint = CREAM) -> None:
    """A pair; `centre` is that of the one on the +X side."""
    x, y, z = centre
    for _ in m.mirrored():
        m.ball(centre, (radius, radius * 0.6, radius * 1.12), white, 10)
        m.ball(
            (x - radius * 0.08, y - radius * 0.42, z), (radius * 0.6, radius * 0.4, radius * 0.82), SOOT, 10
        )


def scowl(m: Mesh, paint: Paint, y: float = -0.25, z: float = 0.07) -> None:
    for _ in m.mirrored():
        m.rod((0.035, y - 0.02, z), (0.18, y + 0.045, z + 0.065), 0.028, paint)


def face(m: Mesh, brows: Paint, skin: Paint = SKIN) -> None:
    m.ball((0, -0.02, 0), 0.25, skin, 18)
    eyes(m, (0.095, -0.232, 0.015))
    m.ball((0, -0.272, -0.05), 0.046, skin.tone(0.95), 8)
    for _ in m.mirrored():
        m.tube([(0, -0.23, -0.14), (0.035, -0.23, -0.135), (0.07, -0.23, -0.112)], 0.011, skin.mix(SOOT, 0.6))
        m.rod((0.045, -0.252, 0.095), (0.15, -0.212, 0.1), 0.017, brows)
        m.ball((0.245, 0, -0.02), (0.035, 0.045, 0.06), skin, 8)


def hair(m: Mesh, paint: Paint) -> None:
    m.ball((0, 0.06, 0.05), (0.265, 0.245, 0.245), paint)
    for _ in m.around(5, 0.18, start=-60, sweep=150):
        m.ball((0, 0, 0.17), (0.085, 0.07, 0.06), m.vary(paint), 8)


def moustache(m: Mesh, paint: Paint) -> None:
    for _ in m.mirrored():
        m.tube([(0.02, -0.26, -0.095), (0.1, -0.245, -0.125), (0.18, -0.21, -0.1)], 0.042, paint, 0.012)


def beard(m: Mesh, paint: Paint, length: float = 0.12) -> None:
    moustache(m, paint)
    m.ball((0, -0.12, -0.165), (0.2, 0.15, 0.12), paint)
    m.rod((0, -0.16, -0.18), (0, -0.26, -0.24 - length), 0.13, paint, 0.03)


def hood(m: Mesh, paint: Paint) -> None:
    m.ball((0, 0.075, 0.03), (0.295, 0.265, 0.29), paint, 16)
    m.tube([(0, 0.16, 0.16), (0, 0.34, 0.2), (0, 0.47, 0.08)], 0.15, paint, 0.015)
    with m.at(0, -0.1, 0.01, rx=80):
        m.hoop(0.245, 0.05, paint.tone(1.15))


def brimmed_hat(m: Mesh, paint: Paint, band: Paint, brim: float = 0.38, crown: float = 0.2) -> None:
    with m.at(0, 0.03, 0.15, rx=-16):
        m.lathe(
            [(0, 0), (brim, -0.03), (brim, 0), (0.23, 0.04), (0.2, crown * 0.8), (0.13, crown), (0, crown)],
            paint,
            18,
        )
        m.lathe([(0.242, 0.03), (0.226, 0.11)], band, 18)


def feather(m: Mesh, paint: Paint) -> None:
    for i, (y, z) in enumerate(((0.02, 0.3), (0.1, 0.4), (0.21, 0.46), (0.32, 0.45))):
        m.ball((0.2, y, z), (0.04, 0.09, 0.085 - i * 0.008), paint.tone(1 - i % 2 * 0.1), 8)


def belt(m: Mesh, paint: Paint = OAK, buckle: Paint = GOLD) -> None:
    m.lathe([(0.2, 0.03), (0.24, 0.04), (0.243, 0.125), (0.2, 0.135)], paint)
    m.box((0, -0.235, 0.085), (0.11, 0.05, 0.1), buckle)


def tunic(m: Mesh, paint: Paint, hem: Paint | None = None) -> None:
    m.lathe([(0, -0.08), (0.26, -0.1), (0.215, 0.08), (0.25, 0.3), (0.2, 0.43), (0, 0.48)], paint)
    if hem:
        m.lathe([(0.272, -0.11), (0.254, -0.04)], hem)
    belt(m)


def robe(m: Mesh, pose: Pose, paint: Paint, trim: Paint) -> None:
    m.lathe([(0.215, 0.06), (0.245, 0.3), (0.2, 0.43), (0, 0.48)], paint)
    with m.at(z=0.08, rx=4 * pose.stride, rz=-14 * pose.stride):
        profile = [(0.345, -0.47), (0.33, -0.4), (0.28, -0.2), (0.215, 0)]
        m.lathe(profile, lambda i, j: trim if j == 0 or i in (7, 8) else paint.tone(1 - i % 2 * 0.1), 16)
    belt(m, trim)


def mantle(m: Mesh, paint: Paint) -> None:
    """A short collar over the shoulders."""
    with m.at(scale=(1.15, 1, 1)):
        m.lathe([(0.285, 0.33), (0.255, 0.42), (0.12, 0.5)], lambda i, _: paint.tone(1 - i % 2 * 0.1))


def cape(m: Mesh, pose: Pose, paint: Paint, drop: float = 0.7) -> None:
    billow = (0.26 if pose.action == "walk" else 0.14) * (1 - pose.fallen)

    def cloth(u: float, v: float) -> Point:
        folds = 0.035 * v * math.sin(u * 12 + pose.cycle) - 0.45 * (u - 0.5) ** 2
        return (u - 0.5) * (0.44 + 0.24 * v), 0.27 + billow * v + folds, 0.46 - drop * v

    m.surface(cloth, 10, 4, paint)


def pauldrons(m: Mesh, paint: Paint = STEEL) -> None:
    for _ in m.mirrored():
        m.ball((0.27, 0, 0.4), (0.15, 0.15, 0.115), paint)


def baldric(m: Mesh, paint: Paint = OAK) -> None:
    with m.at(z=0.25, ry=38, scale=(1.12, 1, 1.4)):
        m.hoop(0.24, 0.028, paint)


def loincloth(m: Mesh, paint: Paint) -> None:
    m.lathe(
        [(0.27, -0.15), (0.22, 0.1), (0, 0.1)], lambda i, _: paint.tone(1 - i % 2 * 0.22), 10, smooth=False
    )
    belt(m, OAK, CREAM)
