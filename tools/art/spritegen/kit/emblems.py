"""Shapes that icons share. Each stands upright about the origin, faces -Y and is about one unit across."""

import math
from collections.abc import Callable
from contextlib import AbstractContextManager

from spritegen.kit.figure import Part
from spritegen.kit.mesh import Mesh, Outline, Point
from spritegen.kit.paint import CREAM, FLAME, GOLD, LEATHER, OAK, PLANK, SKIN, SOOT, Paint, gloss

GOOD, BAD = gloss("48b840"), gloss("dc3428")
UP_ARROW = ((0, 0.55), (0.5, 0), (0.22, 0), (0.22, -0.45), (-0.22, -0.45), (-0.22, 0), (-0.5, 0))
Mount = Callable[[Part], Part]


def mounted_on(ground: Part) -> Mount:
    """Puts a symbol before a ground that it shares with the rest of its set, square to the camera."""

    def mount(symbol: Part) -> Part:
        def model(m: Mesh) -> None:
            with m.at(rz=14), m.at(rx=-16):
                ground(m)
                symbol(m)

        return model

    return mount


def put(
    m: Mesh, x: float = 0, z: float = 0, scale: float | Point = 1, turn: float = 0, y: float = 0
) -> AbstractContextManager[None]:
    """A frame in the picture's plane. `turn` is clockwise, and a negative `y` is nearer."""
    return m.at(x, y, z, ry=turn, scale=scale)


def star(points: int, outer: float, inner: float) -> Outline:
    turns = [(inner if i % 2 else outer, i * math.pi / points) for i in range(points * 2)]
    return [(reach * math.sin(turn), reach * math.cos(turn)) for reach, turn in turns]


def arc(radius: float, start: float, end: float, y: float = 0) -> list[Point]:
    """A path round the origin, in degrees clockwise from the top."""
    steps = max(2, round(abs(end - start) / 18))
    turns = (math.radians(start + (end - start) * i / steps) for i in range(steps + 1))
    return [(radius * math.sin(turn), y, radius * math.cos(turn)) for turn in turns]


def badge(m: Mesh, outline: Outline, paint: Paint) -> None:
    """A raised shape in a gold rim."""
    m.plate([(x * 1.14, z * 1.14) for x, z in outline], 0.08, GOLD, y=0.04)
    m.plate(outline, 0.1, paint, dome=0.12)


def plus(m: Mesh, paint: Paint) -> None:
    m.box((0, 0, 0), (1, 0.24, 0.34), paint, 0.06)
    m.box((0, 0, 0), (0.34, 0.25, 1), paint, 0.06)


def sparkle(m: Mesh, x: float, z: float, size: float = 0.18, light: Paint = FLAME) -> None:
    with put(m, x, z, y=-0.3):
        m.plate(star(4, size, size * 0.28), 0.02, light)


def heart(m: Mesh, paint: Paint = BAD) -> None:
    outline = [
        (
            16 * math.sin(t) ** 3 / 32,
            (13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)) / 32,
        )
        for t in (i * math.tau / 40 for i in range(40))
    ]
    badge(m, outline, paint)


def drop(m: Mesh, paint: Paint) -> None:
    profile = [(0, -0.4), (0.2, -0.35), (0.34, -0.2), (0.37, -0.02), (0.29, 0.18), (0.13, 0.4), (0, 0.64)]
    m.lathe(profile, paint, 24)


def eye(m: Mesh, iris: Paint) -> None:
    m.ball((0, 0.05, 0), (0.55, 0.14, 0.3), CREAM, 24)
    m.ball((0, -0.05, 0), (0.24, 0.08, 0.24), iris, 20)
    m.ball((0, -0.11, 0), (0.11, 0.05, 0.11), SOOT)


def bolt(m: Mesh, light: Paint = FLAME) -> None:
    m.plate([(-0.05, 0.6), (0.28, 0.6), (0.05, 0.1), (-0.3, -0.08)], 0.08, light)
    m.plate([(-0.3, -0.08), (-0.1, 0.14), (0.34, 0.14), (0.1, -0.08)], 0.09, light)
    m.plate([(0.34, 0.14), (0.02, 0), (-0.2, -0.66)], 0.08, light)


def cloud(m: Mesh, paint: Paint) -> None:
    for x, z, radius in ((-0.34, 0, 0.17), (-0.12, 0.09, 0.24), (0.15, 0.05, 0.21), (0.36, -0.01, 0.15)):
        m.ball((x, 0, z), (radius * 1.15, radius * 0.8, radius), paint)


def streaks(m: Mesh, paint: Paint = CREAM) -> None:
    """The lines that trail to the left of something fast."""
    for z, length in ((0.2, 0.42), (0, 0.55), (-0.2, 0.36)):
        m.rod((0, 0, z), (-length, 0, z), 0.045, paint, 0.012)


def boot(m: Mesh, leather: Paint = LEATHER) -> None:
    m.rod((0, 0, 0), (-0.04, 0, 0.6), 0.19, leather, 0.22)
    m.rod((-0.04, 0, 0.52), (-0.05, 0, 0.7), 0.25, PLANK, 0.27)
    m.ball((0.2, 0, 0.03), (0.42, 0.2, 0.18), leather)
    m.box((0.19, 0, -0.1), (0.8, 0.38, 0.09), OAK, 0.04)
    m.box((0.02, -0.19, 0.22), (0.13, 0.04, 0.13), GOLD)


def hand(m: Mesh, paint: Paint = SKIN, curl: float = 0) -> None:
    """Raised, palm forward. With `curl` at 1 it is a fist."""
    m.rod((0, 0, -0.55), (0, 0, -0.2), 0.15, paint)
    m.ball((0, 0, -0.08), (0.26, 0.13, 0.25), paint)
    for x, length in ((-0.18, 0.36), (-0.06, 0.44), (0.06, 0.42), (0.18, 0.32)):
        knuckle = (x * (1.3 - 0.3 * curl), -0.1 * curl, 0.08 + length * (0.55 - 0.25 * curl))
        tip = (x * (1.6 - 0.6 * curl), -0.2 * curl, 0.08 + length * (1 - 1.2 * curl))
        m.tube([(x, 0, 0.05), knuckle, tip], 0.07, paint, 0.055)
        m.ball(tip, 0.056, paint, 8)
    m.tube([(-0.18, -0.03, -0.18), (-0.34, -0.1, -0.08), (-0.44 + 0.4 * curl, -0.2, 0)], 0.08, paint, 0.06)


def plume(m: Mesh, paint: Paint) -> None:
    """A feather, quill down."""
    m.rod((0, -0.04, -0.6), (0, -0.04, 0.45), 0.024, CREAM, 0.008)
    for _ in m.mirrored():
        for i in range(8):
            length = 0.17 * math.sin(0.7 + i * 0.27) + 0.03
            with put(m, z=i * 0.09 - 0.32, turn=48 - i * 5):
                m.ball((0, 0, length), (0.062, 0.025, length), paint.tone(1 - i % 2 * 0.14), 8)
