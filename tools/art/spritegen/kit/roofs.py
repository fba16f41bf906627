"""Roofs, laid shingle by shingle. Each starts at its eaves, at Z = 0."""

import itertools
import math
from collections.abc import Callable

from spritegen.kit.mesh import Mesh, Point
from spritegen.kit.paint import GOLD, OAK, Paint
from spritegen.kit.stonework import walls

BELL_CAST = 1.22  # a gable's slope is steepest at the ridge


def _shingle(m: Mesh, paint: Paint, width: float, down: float) -> None:
    """`down` runs from 0 at the ridge, where the paint is lightest, to 1 at the eaves."""
    with m.at(rx=m.between(-13, -8), rz=m.jitter(3)):
        m.box(
            (0, m.jitter(0.02), 0),
            (width - 0.008, 0.29, 0.045),
            m.vary(paint.tone(1.16 - 0.32 * down)),
            0.018,
        )


def _thatch(m: Mesh, paint: Paint, width: float, down: float) -> None:
    for i in range(4):
        x, tint = width * (i - 1.5) / 4, m.vary(paint.tone(1.12 - 0.25 * down), 0.13)
        m.rod((x, 0.2, -0.02), (x + m.jitter(0.03), -m.between(0.14, 0.22), 0.07), 0.04, tint, 0.034)


def gable_roof(
    m: Mesh, length: float, span: float, rise: float, paint: Paint, thatched: bool = False
) -> None:
    """A sagging, bell-cast roof with its ridge along X."""

    def on_slope(x: float, down: float, lift: float = 0) -> Point:
        sag = 0.03 * length * (1 - 0.6 * down) * math.cos(x / length * math.pi)
        return x, -span / 2 * down, rise * (1 - down) ** BELL_CAST - sag + lift

    rows, columns = max(2, round(math.hypot(span / 2, rise) / 0.22)), max(2, round(length / 0.24))
    width, cover = length / columns, _thatch if thatched else _shingle
    for _ in m.around(2):
        m.surface(lambda u, v: on_slope((u - 0.5) * length, v, -0.06), 6, 6, paint.tone(0.3))
        for row in range(rows):
            down = (row + 0.6) / rows
            pitch = math.degrees(math.atan2(rise * BELL_CAST * (1 - down) ** (BELL_CAST - 1), span / 2))
            for i in range(columns - row % 2):
                with m.at(*on_slope((i + 0.5 + row % 2 / 2) * width - length / 2, down), rx=pitch):
                    cover(m, paint, width, down)
        for x, i in itertools.product((-length / 2, length / 2), range(4)):
            m.beam(on_slope(x, i / 4), on_slope(x, min(1, i / 4 + 0.27)), min(0.13, span * 0.08), OAK)
    for i in range(columns):
        x, cap = i * width - length / 2, m.vary(paint.tone(0.85 if thatched else 1.18))
        m.rod(on_slope(x, 0, 0.03), on_slope(x + width, 0, 0.03), 0.12 if thatched else 0.085, cap, 0.075)


def finial(m: Mesh, z: float) -> None:
    m.rod((0, 0, z - 0.22), (0, 0, z + 0.16), 0.11, GOLD, 0.02)
    m.ball((0, 0, z + 0.16), 0.065, GOLD)


def _courses(reach: Callable[[float], float], rise: float) -> list[tuple[float, float, float, float]]:
    """For each row of a pointed roof: how far down it is, its reach, its height and its pitch."""
    rows = round(math.hypot(rise, reach(1)) / 0.2)
    downs = [(row + 1) / rows for row in range(rows)]
    pitches = [math.degrees(math.atan2(rise * 0.01, reach(down) - reach(down - 0.01))) for down in downs]
    return [(down, reach(down), rise * (1 - down), pitch) for down, pitch in zip(downs, pitches, strict=True)]


def _flared(radius: float) -> Callable[[float], float]:
    return lambda down: radius * (0.62 * down + 0.38 * down**3)


def cone_roof(m: Mesh, radius: float, rise: float, paint: Paint) -> None:
    courses = _courses(_flared(radius), rise)
    m.lathe([(0, rise), *((reach * 0.93, z) for _, reach, z, _ in courses), (0, 0)], paint.tone(0.45))
    for row, (down, reach, z, pitch) in enumerate(courses):
        count = max(5, round(reach * math.tau / 0.2))
        for _ in m.around(count, reach, start=row % 2 * 180 / count):
            with m.at(z=z, rx=pitch):
                _shingle(m, paint, (reach + 0.04) * math.tau / count, down)
    finial(m, rise)


def pyramid_roof(m: Mesh, width: float, rise: float, paint: Paint) -> None:
    courses = _courses(_flared(width / 2), rise)
    with m.at(rz=45):
        m.lathe([(0, rise), *((reach * 1.34, z) for _, reach, z, _ in courses)], paint.tone(0.45), 4, False)
    for down, reach, z, pitch in courses:
        count = max(1, round(reach * 2 / 0.23))
        for length in walls(m, reach * 2, reach * 2):
            for i in range(count):
                with m.at(length * ((i + 0.5) / count - 0.5), 0, z, rx=pitch):
                    _shingle(m, paint, length / count + 0.01, down)
    for _ in m.around(4):
        m.tube([(reach + 0.03, reach + 0.03, z + 0.03) for _, reach, z, _ in courses], 0.055, paint.tone(1.2))
    finial(m, rise)


def dome(m: Mesh, radius: float, paint: Paint, rib: Paint = GOLD) -> None:
    turns = [math.radians(turn) for turn in range(-10, 91, 10)]
    profile = [
        (radius * math.cos(t), radius * (0.17 + math.sin(t) + 0.22 * max(0, t / 1.57) ** 5)) for t in turns
    ]
    m.lathe(profile, lambda _, row: m.vary(paint.tone(0.88 + row * 0.02), 0.05), 24)
    for _ in m.around(8, start=22):
        m.tube([(0, reach, z) for reach, z in profile], 0.035, rib)
    m.hoop(radius, 0.06, rib, 24)
    finial(m, profile[-1][1])


def lean_to(m: Mesh, length: float, reach: float, height: float, paint: Paint) -> None:
    """An open shed on posts, standing out from a wall's frame; `height` is at the wall."""
    drop, rows, columns = reach * 0.45, max(2, round(reach / 0.2)), round(length / 0.24)
    for x in (-length / 2 + 0.06, length / 2 - 0.06):
        m.beam((x, 0.1 - reach, 0), (x, 0.1 - reach, height - drop), 0.1, OAK)
        m.beam((x, 0, height - 0.07), (x, -reach, height - drop - 0.07), 0.1, OAK)
    for row, i in itertools.product(range(rows), range(columns)):
        down = (row + 0.6) / rows
        with m.at(
            length * ((i + 0.4 + row % 2 * 0.2) / columns - 0.5), -reach * down, height - drop * down, rx=24
        ):
            _shingle(m, paint, length / columns, down)
