"""A footprint before its building stands."""

from spritegen.kit import clutter, yards
from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import CREAM, CUT_WOOD, PLANK, RED, STONE, Paint
from spritegen.kit.stonework import COURSE, front, paving, walls, weathered

STAGES = 3


def ragged_walls(m: Mesh, width: float, courses: int, paint: Paint, wildness: float, lowest: int = 1) -> None:
    """Four walls of uneven height, the far ones higher, with a gap for the door."""
    count = max(2, round(width / 0.38))
    for side, length in enumerate(walls(m, width - 0.24, width - 0.24)):
        top = float(courses + side // 2)
        for i in range(count):
            top = min(courses + 2, max(lowest, top + m.jitter(wildness)))
            for row in range(round(top)):
                x, z = length * ((i + row % 2 / 2) / count - 0.5), (row + 0.5) * COURSE
                if side or abs(x) > 0.4 or width < 1.5:
                    m.box(
                        (x, m.jitter(0.015), z + m.jitter(0.004)),
                        (length / count - 0.01, 0.26, COURSE - 0.01),
                        weathered(m, paint, z),
                    )


def _scaffold(m: Mesh, width: float, height: float) -> None:
    bays = max(1, round(width / 1.2))
    for side, length in enumerate(walls(m, width, width)):
        for i in range(bays):
            x = length * (i / bays - 0.5)
            m.beam((x, 0, 0), (x + m.jitter(0.04), 0, height + m.between(0.35, 0.55)), 0.075, PLANK)
            if (i + side) % 2:
                m.beam((x, -0.04, 0.1), (x + length / bays, -0.04, height), 0.055, PLANK)
        for y in (0.04, 0.18):
            m.box(
                (m.jitter(0.05), y, height + side % 2 * 0.03), (length + 0.15, 0.13, 0.05), m.vary(CUT_WOOD)
            )
    with front(m, width), m.at(-width * 0.28, -0.3, rx=-12):
        for _ in m.mirrored():
            m.beam((0.13, 0, 0), (0.13, 0, height + 0.3), 0.045, CUT_WOOD)
        for rung in range(1, round(height / 0.2) + 1):
            m.beam((-0.13, 0, rung * 0.2), (0.13, 0, rung * 0.2), 0.035, CUT_WOOD)


def _rafters(m: Mesh, width: float, eaves: float) -> None:
    ridge, count = eaves + width * 0.45, max(2, round(width / 0.6))
    m.beam((0, -width / 2, ridge), (0, width / 2, ridge), 0.11, CUT_WOOD)
    for _ in m.mirrored():
        m.beam((width / 2, -width / 2, eaves), (width / 2, width / 2, eaves), 0.11, CUT_WOOD)
        for i in range(count + 1):
            y = width * (i / count - 0.5)
            m.beam((width / 2, y, eaves), (0, y, ridge), 0.09, CUT_WOOD)


def site(m: Mesh, size: int, stage: int) -> None:
    """Stage 1 is footings and pegs, 2 is walls in scaffolding, 3 has its rafters up."""
    width, courses = size * 0.7, (1, 2 + size // 3, 3 + size * 2 // 3)[stage - 1]
    paving(m, width, width)
    ragged_walls(m, width, courses, STONE, 0.7)
    if stage == 1:
        for length in walls(m, size * 0.9, size * 0.9):
            m.beam((-length / 2, 0, 0), (-length / 2, 0, 0.5), 0.07, CUT_WOOD)
            m.box((-length / 2, 0, 0.42), (0.1, 0.1, 0.09), RED)
            m.rod((-length / 2, 0, 0.3), (length / 2, 0, 0.3), 0.012, CREAM)
    else:
        _scaffold(m, width + min(0.55, size * 0.25), courses * COURSE)
    if stage == 3 and size > 1:
        _rafters(m, width - 0.2, (courses + 1) * COURSE)
    if size > 2:
        edge = size / 2 - 0.25
        clutter.woodpile(m, edge, -edge * 0.35, 4 - stage // 2, 0.9)
        clutter.barrel(m, edge * 0.5, -edge)
        clutter.sack(m, edge * 0.85, -edge * 0.9)
        with m.at(edge, edge * 0.8, rz=-35):
            yards.crane(m, 1.6 + 0.2 * size + 0.25 * stage)
    for x, y, z in ((0, -0.5, 0.7), (0.5, 0, 0.5), (-0.3, 0.4, 1))[: max(1, size - 1)]:
        m.mark("blaze", (x * width, y * width, z * courses * COURSE))
