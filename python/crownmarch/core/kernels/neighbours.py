# cython: initializedcheck=False
# mypy: always-false=compiled
"""Finds points near a point: square cells, each with a linked list for each group of points."""

import cython
import numpy as np

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
else:
    from crownmarch.core.arrays import Int, Ints, SmallInts

CELL_BITS = cython.declare(cython.int, 2)
CELL = cython.declare(cython.int, 4)
BLOCK_BITS = cython.declare(cython.int, 2)
UNBEATEN = cython.declare(cython.longlong, 1 << 60)


@cython.final
@cython.cclass
class CellIndex:
    """A snapshot of points on `planes` square grids. Queries name the groups wanted as a bit mask."""

    side: cython.int
    groups: cython.int
    present: SmallInts
    blocks: SmallInts  # `present`, for squares of cells: most searches find nothing, and end here
    head: SmallInts
    following: SmallInts
    xs: SmallInts
    ys: SmallInts

    def __init__(self, size: int, planes: int, groups: int) -> None:
        self.side = (size + CELL - 1) >> CELL_BITS
        self.groups = groups
        self.present = np.zeros(planes * self.side * self.side, dtype=np.int32)
        self.blocks = np.zeros(planes * ((self.side >> BLOCK_BITS) + 1) ** 2, dtype=np.int32)
        self.head = np.zeros(planes * self.side * self.side * groups, dtype=np.int32)
        self.following = self.xs = self.ys = np.zeros(0, dtype=np.int32)

    def fill(self, x: Ints, y: Ints, plane: Ints, group: Ints, first: Int) -> None:
        """Index every point whose group is not negative. Varying `first` rotates the lists."""
        count: Int = x.shape[0]
        if self.xs.shape[0] != count:
            self.following = np.zeros(count, dtype=np.int32)
            self.xs = np.zeros(count, dtype=np.int32)
            self.ys = np.zeros(count, dtype=np.int32)
        self.present[:] = 0
        self.blocks[:] = 0
        turn: Int
        for turn in range(count):
            point: Int = turn + first if turn + first < count else turn + first - count
            if group[point] < 0:
                continue
            self.xs[point] = x[point]
            self.ys[point] = y[point]
            row: Int = plane[point] * self.side + (y[point] >> CELL_BITS)
            cell: Int = row * self.side + (x[point] >> CELL_BITS)
            slot: Int = cell * self.groups + group[point]
            self.following[point] = self.head[slot] if self.present[cell] >> group[point] & 1 else -1
            self.head[slot] = point
            self.present[cell] |= 1 << group[point]
            self.blocks[self._block(plane[point], x[point] >> CELL_BITS, y[point] >> CELL_BITS)] |= (
                1 << group[point]
            )

    def nearest(
        self, points: Ints, plane: Ints, radius: Ints, wanted: Ints, cap: Ints, penalty: Ints, out: Ints
    ) -> None:
        """For each of `points`, the point within its radius with the least squared distance plus penalty.

        At most `cap` points of each list are tried. `out` is -1 where there is none.
        """
        index: Int
        for index in range(points.shape[0]):
            point: Int = points[index]
            out[index] = self._search(
                self.xs[point],
                self.ys[point],
                plane[index],
                radius[index],
                wanted[index],
                cap[index],
                penalty,
                None,
            )

    def gather(self, x: int, y: int, plane: int, radius: int, wanted: int, most: int) -> list[int]:
        """Up to `most` points within `radius`, nearer cells first."""
        found: list[int] = []
        self._search(x, y, plane, radius, wanted, most, NO_PENALTY, found)
        return found

    @cython.cfunc
    @cython.inline
    def _block(self, plane: Int, cell_x: Int, cell_y: Int) -> Int:
        across: Int = (self.side >> BLOCK_BITS) + 1
        return (plane * across + (cell_y >> BLOCK_BITS)) * across + (cell_x >> BLOCK_BITS)

    @cython.cfunc
    def _groups_about(self, plane: Int, left: Int, top: Int, right: Int, bottom: Int) -> Int:
        groups: Int = 0
        block_y: Int
        block: Int
        for block_y in range(top >> BLOCK_BITS, (bottom >> BLOCK_BITS) + 1):
            cell_y: Int = block_y << BLOCK_BITS
            for block in range(self._block(plane, left, cell_y), self._block(plane, right, cell_y) + 1):
                groups |= self.blocks[block]
        return groups

    @cython.cfunc
    def _search(
        self,
        x: Int,
        y: Int,
        plane: Int,
        radius: Int,
        wanted: Int,
        cap: Int,
        penalty: Ints,
        found: list[int] | None,
    ) -> Int:
        """Walk rings of cells outward; collect into `found` if it is given, else keep the best."""
        best: Int = -1
        best_score: Int = UNBEATEN
        centre_x: Int = x >> CELL_BITS
        centre_y: Int = y >> CELL_BITS
        left: Int = max(x - radius, 0) >> CELL_BITS
        right: Int = min((x + radius) >> CELL_BITS, self.side - 1)
        top: Int = max(y - radius, 0) >> CELL_BITS
        bottom: Int = min((y + radius) >> CELL_BITS, self.side - 1)
        if left > right or top > bottom or not self._groups_about(plane, left, top, right, bottom) & wanted:
            return -1
        ring: Int
        cell_y: Int
        group: cython.int
        for ring in range(((radius + CELL - 1) >> CELL_BITS) + 1):
            if ring > 1 and (ring - 1) * (ring - 1) * CELL * CELL >= best_score:
                break
            for cell_y in range(max(centre_y - ring, top), min(centre_y + ring, bottom) + 1):
                stride: Int = 1 if cell_y in (centre_y - ring, centre_y + ring) else 2 * ring
                cell_x: Int = centre_x - ring - stride
                while cell_x + stride <= min(centre_x + ring, right):
                    cell_x += stride
                    if cell_x < left:
                        continue
                    cell: Int = (plane * self.side + cell_y) * self.side + cell_x
                    lists: Int = self.present[cell] & wanted
                    if lists == 0:
                        continue
                    for group in range(self.groups):
                        point: cython.int = (
                            self.head[cell * self.groups + group] if lists >> group & 1 else -1
                        )
                        tried: Int = 0
                        while point >= 0 and (tried < cap or found is not None):
                            dx: Int = self.xs[point] - x
                            dy: Int = self.ys[point] - y
                            if dx * dx + dy * dy <= radius * radius:
                                if found is not None:
                                    found.append(int(point))
                                    if len(found) >= cap:
                                        return -1
                                elif dx * dx + dy * dy + penalty[point] < best_score:
                                    best, best_score = point, dx * dx + dy * dy + penalty[point]
                            point = self.following[point]
                            tried += 1
        return best


NO_PENALTY = cython.declare(Ints, np.zeros(0, dtype=np.int64))
