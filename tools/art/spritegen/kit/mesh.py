"""A triangle mesh under construction: nested local frames and a few painted solids."""

import colorsys
import itertools
import math
import random
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from spritegen.kit.paint import Finish, Paint

Point = tuple[float, float, float]
Outline = Sequence[tuple[float, float]]
Floats = NDArray[np.float64]
Indices = NDArray[np.int64]
Pattern = Paint | Callable[[int, int], Paint]
Marker = Literal["smoke", "fire", "blaze", "face"]
ORIGIN: Point = (0, 0, 0)


@dataclass(frozen=True)
class Solid:
    """A finished mesh. `paints` has a row (red, green, blue, finish) for each triangle."""

    points: Floats
    triangles: Indices
    paints: Floats
    smooth: NDArray[np.bool_]


def rotation(rx: float = 0, ry: float = 0, rz: float = 0) -> Floats:
    """Turn about X, then Y, then Z, in degrees."""
    (sx, cx), (sy, cy), (sz, cz) = ((math.sin(a), math.cos(a)) for a in map(math.radians, (rx, ry, rz)))
    return np.array(
        [
            [cy * cz, sx * sy * cz - cx * sz, cx * sy * cz + sx * sz],
            [cy * sz, sx * sy * sz + cx * cz, cx * sy * sz - sx * cz],
            [-sy, sx * cy, cx * cy],
        ]
    )


def polar(radius: float, degrees: float, z: float = 0) -> Point:
    return radius * math.cos(math.radians(degrees)), radius * math.sin(math.radians(degrees)), z


def _fan(polygons: Sequence[Sequence[int]]) -> Indices:
    return np.array([(p[0], p[i], p[i + 1]) for p in polygons for i in range(1, len(p) - 1)])


@cache
def _grid(columns: int, rows: int) -> Indices:
    step = rows + 1
    corners = (i * step + j for i in range(columns) for j in range(rows))
    return _fan([(c, c + step, c + step + 1, c + 1) for c in corners])


@cache
def _bevelled_box() -> tuple[Floats, Floats, Indices]:
    """Each corner splits into three points, one on each face: their signs, their insets, the triangles."""
    keys = [(corner, axis) for corner in itertools.product((-1, 1), repeat=3) for axis in range(3)]

    def point(axis: int, signs: tuple[int, int, int], face: int) -> int:
        return keys.index((tuple(signs[(i - axis) % 3] for i in range(3)), (axis + face) % 3))

    square = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    faces = [[point(axis, (side, u, v), 0) for u, v in square] for axis in range(3) for side in (-1, 1)]
    strip = ((-1, 1), (1, 1), (1, 2), (-1, 2))
    edges = [[point(axis, (end, u, v), face) for end, face in strip] for axis in range(3) for u, v in square]
    tips = [[i, i + 1, i + 2] for i in range(0, 24, 3)]
    signs = np.array([corner for corner, _ in keys], float)
    return signs, 1 - np.eye(3)[[axis for _, axis in keys]], _fan(faces + edges + tips)


class Mesh:
    """The same seed and the same calls give the same mesh, so tints hold still between frames."""

    def __init__(self, seed: str) -> None:
        self.dice = random.Random(seed)
        self.markers: list[tuple[Marker, Floats]] = []
        self._basis: Floats = np.eye(3)
        self._origin: Floats = np.zeros(3)
        self._points: list[Floats] = []
        self._triangles: list[Indices] = []
        self._paints: list[Paint] = []
        self._smooth: list[bool] = []
        self._count = 0

    def solid(self) -> Solid:
        points, triangles = np.concatenate(self._points), np.concatenate(self._triangles)
        return Solid(points, triangles, np.array(self._paints, float), np.array(self._smooth))

    def repaint(self, finish: Finish, paint: Paint) -> None:
        """Give everything so far that has this finish another colour."""
        self._paints = [paint if old.finish is finish else old for old in self._paints]

    def between(self, low: float, high: float) -> float:
        return self.dice.uniform(low, high)

    def jitter(self, reach: float) -> float:
        return self.dice.uniform(-reach, reach)

    def vary(self, paint: Paint, amount: float = 0.1) -> Paint:
        """A slightly different tint, as every stone, shingle and leaf has."""
        shade, saturation, value = colorsys.rgb_to_hsv(*paint[:3])
        saturation, value = (min(1, x * (1 + self.jitter(amount))) for x in (saturation, value))
        red, green, blue = colorsys.hsv_to_rgb((shade + self.jitter(amount) / 8) % 1, saturation, value)
        return Paint(red, green, blue, paint.finish)

    @property
    def height(self) -> float:
        """How far the current frame is above the ground."""
        return float(self._origin[2])

    def mark(self, kind: Marker, where: Point = ORIGIN) -> None:
        """Note a place for the scene or the camera: a chimney, a fire, where a site burns, a face."""
        self.markers.append((kind, self._basis @ where + self._origin))

    @contextmanager
    def _frame(self, offset: Point, basis: Floats) -> Iterator[None]:
        outer = self._basis, self._origin
        self._basis, self._origin = self._basis @ basis, self._basis @ offset + self._origin
        yield
        self._basis, self._origin = outer

    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        *,
        rx: float = 0,
        ry: float = 0,
        rz: float = 0,
        scale: float | Point = 1,
    ) -> AbstractContextManager[None]:
        """A local frame, which also serves as a joint."""
        return self._frame((x, y, z), rotation(rx, ry, rz) * scale)

    def toward(self, start: Point, end: Point) -> AbstractContextManager[None]:
        """A frame at `start` whose Z axis points at `end`."""
        x, y, z = (b - a for a, b in zip(start, end, strict=True))
        tilt, turn = math.atan2(math.hypot(x, y), z), math.atan2(x, -y) if x or y else 0
        return self.at(*start, rx=math.degrees(tilt), rz=math.degrees(turn))

    def around(self, count: int, radius: float = 0, start: float = 0, sweep: float = 360) -> Iterator[int]:
        """Frames on a circle, each facing outward; the first is at the front, turned by `start`."""
        for i in range(count):
            turn = start + sweep * i / count
            with self.at(*polar(radius, turn - 90), rz=turn):
                yield i

    def mirrored(self) -> Iterator[int]:
        """The current frame, then its mirror image in X."""
        for side in (1, -1):
            with self.at(scale=(side, 1, 1)):
                yield side

    def add(
        self, points: ArrayLike, triangles: ArrayLike, paints: Sequence[Paint], smooth: bool = False
    ) -> None:
        placed = np.asarray(points, float) @ self._basis.T + self._origin
        self._points.append(placed)
        self._triangles.append(np.asarray(triangles, np.int64) + self._count)
        self._paints.extend(paints)
        self._smooth.extend([smooth] * len(paints))
        self._count += len(placed)

    def box(self, centre: Point, size: Point, paint: Paint, bevel: float = 0.025) -> None:
        """A box whose bevels are painted lighter, like a drybrushed miniature."""
        signs, insets, triangles = _bevelled_box()
        points = signs * (np.multiply(size, 0.5) - insets * min(bevel, min(size) * 0.4)) + centre
        self.add(points, triangles, [paint] * 12 + [paint.tone(1.17)] * 32)

    def _patch(self, points: ArrayLike, columns: int, rows: int, paint: Pattern, smooth: bool) -> None:
        if isinstance(paint, Paint):
            paints = [paint] * (2 * columns * rows)
        else:
            paints = [p for i in range(columns) for j in range(rows) for p in [paint(i, j)] * 2]
        self.add(points, _grid(columns, rows), paints, smooth)

    def surface(
        self, shape: Callable[[float, float], Point], columns: int, rows: int, paint: Pattern
    ) -> None:
        """The smooth surface `shape(u, v)` over 0..1; `paint` may depend on the column and row."""
        points = [shape(i / columns, j / rows) for i in range(columns + 1) for j in range(rows + 1)]
        self._patch(points, columns, rows, paint, smooth=True)

    def lathe(self, profile: Outline, paint: Pattern, sides: int = 14, smooth: bool = True) -> None:
        """Spin (radius, height) pairs about Z."""
        turns = np.linspace(0.5 * np.pi, 2.5 * np.pi, sides + 1)[:, None]
        radii, heights = np.array(profile, float).T
        points = np.stack(np.broadcast_arrays(np.cos(turns) * radii, np.sin(turns) * radii, heights), -1)
        self._patch(points.reshape(-1, 3), sides, len(profile) - 1, paint, smooth)

    def ball(self, centre: Point, radius: float | Point, paint: Pattern, sides: int = 12) -> None:
        turns = np.linspace(0, np.pi, sides // 2 + 2)
        with self.at(*centre, scale=radius):
            self.lathe([(math.sin(turn), -math.cos(turn)) for turn in turns], paint, sides)

    def rod(self, start: Point, end: Point, radius: float, paint: Paint, tip: float | None = None) -> None:
        """A cylinder, or a cone that narrows to the radius `tip`."""
        length, tip = math.dist(start, end), radius if tip is None else tip
        lip = min(0.008, length / 4)
        with self.toward(start, end):
            profile = [(0, 0), (radius, 0), (radius, lip), (tip, length - lip), (tip, length), (0, length)]
            self.lathe(profile, paint, 8 if radius < 0.1 else 16)

    def tube(self, path: Sequence[Point], radius: float, paint: Paint, tip: float | None = None) -> None:
        """A bent, tapering rod with round joints: a limb, a horn, a tail."""
        radii = np.linspace(radius, radius if tip is None else tip, len(path))
        for i, (start, end) in enumerate(itertools.pairwise(path)):
            self.ball(start, radii[i], paint, 8)
            self.rod(start, end, radii[i], paint, radii[i + 1])

    def hoop(self, radius: float, thickness: float, paint: Pattern, sides: int = 16) -> None:
        """A ring lying round Z."""
        section = (polar(thickness, turn) for turn in range(0, 361, 60))
        self.lathe([(radius + x, z) for x, z, _ in section], paint, sides)

    def beam(self, start: Point, end: Point, width: float, paint: Paint) -> None:
        length = math.dist(start, end)
        width += self.jitter(0.003)  # faces that coincide exactly would render black
        with self.toward(start, end):
            self.box((0, 0, length / 2), (width, width, length), self.vary(paint))

    def plate(self, outline: Outline, thickness: float, paint: Paint, y: float = 0, dome: float = 0) -> None:
        """An upright (x, z) outline that can all be seen from its centre; `dome` raises that centre."""
        count, half = len(outline), thickness / 2
        middle_x, middle_z = np.mean(outline, axis=0)
        points = [(x, y + side * half, z) for side in (-1, 1) for x, z in outline]
        points += [(middle_x, y + side * (half + dome), middle_z) for side in (-1, 1)]
        polygons: list[tuple[int, ...]] = []
        for i in range(count):
            j = (i + 1) % count
            polygons += [
                (2 * count, i, j),
                (2 * count + 1, count + j, count + i),
                (i, count + i, count + j, j),
            ]
        self.add(points, _fan(polygons), [paint] * (4 * count))
