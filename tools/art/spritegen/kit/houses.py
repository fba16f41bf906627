"""Timber frames, log walls, turrets, and the whole gabled hall that most buildings start from."""

from dataclasses import dataclass

from spritegen.kit.mesh import Mesh, Point
from spritegen.kit.openings import tower_windows, window
from spritegen.kit.paint import CUT_WOOD, LAMPLIGHT, OAK, PLANK, PLASTER, STONE, Paint
from spritegen.kit.roofs import BELL_CAST, cone_roof, gable_roof
from spritegen.kit.stonework import flank, masonry, round_tower, walls


def log(m: Mesh, start: Point, end: Point, radius: float, bark: Paint = PLANK) -> None:
    m.rod(start, end, radius, m.vary(bark.tone(0.8), 0.14))
    for tip, other in ((start, end), (end, start)):
        with m.toward(tip, other):
            m.rod((0, 0, -0.012), (0, 0, 0.01), radius * 0.82, m.vary(CUT_WOOD))


def log_walls(m: Mesh, width: float, depth: float, height: float) -> None:
    m.box((0, 0, height / 2), (width - 0.2, depth - 0.2, height), OAK)
    rows = round(height / 0.19)
    for side, length in enumerate(walls(m, width - 0.16, depth - 0.16)):
        for row in range(rows):
            z, reach = (row + 0.3 + side % 2 * 0.45) * height / rows, length / 2 + m.between(0.16, 0.24)
            log(m, (-reach, 0, z), (reach, 0, z), 0.1)


def timber_frame(m: Mesh, width: float, depth: float, height: float, plaster: Paint = PLASTER) -> None:
    """A plastered storey: braces in the end bays and windows in the others."""
    m.box((0, 0, height / 2), (width, depth, height), plaster)
    for length in walls(m, width, depth):
        bays = max(3, round(length / 0.68))
        posts = [length * (i / bays - 0.5) for i in range(bays + 1)]
        for z in (0.04, height - 0.04):
            m.beam((-length / 2 - 0.08, 0, z), (length / 2 + 0.08, 0, z), 0.13, OAK)
        for x in posts[:-1]:
            m.beam((x, 0, 0), (x + m.jitter(0.025), 0, height), 0.11, OAK)
        for _ in m.mirrored():
            m.beam((posts[0], 0, 0), (posts[1], 0, height), 0.08, OAK)
        for x in posts[1:-2]:
            window(m, x + length / bays / 2, height * 0.27, (min(0.3, length / bays - 0.26), height * 0.48))


def gable_end(m: Mesh, span: float, rise: float, paint: Paint, framed: bool) -> None:
    m.plate([(span * i / 8, rise * (1 - abs(i) / 4) ** BELL_CAST) for i in range(-4, 5)], 0.12, paint, y=0.05)
    if framed:
        collar = rise * 0.46
        m.beam((-span * 0.23, 0, collar), (span * 0.23, 0, collar), 0.1, OAK)
        m.beam((0, 0, collar), (0, 0, rise * 0.9), 0.1, OAK)
        for _ in m.mirrored():
            m.beam((span * 0.13, 0, 0), (span * 0.13, 0, collar), 0.09, OAK)
            m.beam((span * 0.34, 0, 0), (span * 0.13, 0, collar), 0.08, OAK)
        window(m, 0, 0.14, (min(0.28, span * 0.13), rise * 0.27))


def turret(
    m: Mesh, radius: float, height: float, roof: Paint, stone: Paint = STONE, light: Paint = LAMPLIGHT
) -> None:
    """A round tower with lit windows under a pointed roof, whose tip is 2.1 radii above `height`."""
    round_tower(m, radius, height, stone)
    tower_windows(m, radius, height - 1.05, light)
    with m.at(z=height):
        cone_roof(m, radius + 0.26, radius * 2.1, roof)


@dataclass(frozen=True)
class Hall:
    """A stone ground floor, a timber floor that overhangs it, and a gabled roof."""

    width: float
    depth: float
    roof: Paint
    stone_height: float = 1.2
    timber_height: float = 0
    rise: float = 1.4
    gable_in_front: bool = True
    stone: Paint = STONE
    plaster: Paint = PLASTER
    thatched: bool = False
    logs: bool = False
    framed_gable: bool = True

    @property
    def eaves(self) -> float:
        return self.stone_height + self.timber_height

    def build(self, m: Mesh) -> None:
        masonry(m, self.width, self.depth, self.stone_height, self.stone)
        jetty = 0.2 if self.timber_height and self.stone_height > 0.9 else 0
        width, depth = self.width + jetty, self.depth + jetty
        with m.at(z=self.stone_height):
            if self.logs:
                log_walls(m, width, depth, self.timber_height)
            elif self.timber_height:
                timber_frame(m, width, depth, self.timber_height, self.plaster)
        length, span = (depth, width) if self.gable_in_front else (width, depth)
        with m.at(z=self.eaves, rz=-90 if self.gable_in_front else 0):
            with flank(m, length):
                gable_end(m, span + 0.2, self.rise - 0.2, self.plaster, self.framed_gable)
            with m.at(z=-0.1):
                gable_roof(m, length + 0.36, span + 0.55, self.rise + 0.1, self.roof, self.thatched)

    def dormer(self, m: Mesh, along: float) -> None:
        """A window in the slope that the camera sees, `along` the ridge from the middle."""
        span = self.width if self.gable_in_front else self.depth
        with (
            m.at(z=self.eaves + self.rise * 0.2, rz=0 if self.gable_in_front else -90),
            m.at(span * 0.27, along),
        ):
            m.box((0, 0, 0.2), (0.8, 0.55, 0.6), self.plaster)
            with flank(m, 0.8):
                window(m, 0, 0.1, (0.24, 0.34))
                with m.at(z=0.48):
                    gable_end(m, 0.6, 0.28, self.plaster, framed=False)
            with m.at(z=0.44):
                gable_roof(m, 1.05, 0.85, 0.42, self.roof, self.thatched)
