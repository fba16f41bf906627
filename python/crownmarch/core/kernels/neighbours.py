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
LOWEST_BIT = cython.declare(Ints, np.array([0, *np.argsort(2 ** np.arange(36) % 37)], dtype=np.int64))
"""Which bit a power of two is, by its remainder from 37."""
UNBEATEN = cython.declare(cython.longlong, 1 << 60)


@cython.final
@cython.cclass
class CellIndex:
    """A snapshot of points on `planes` square grids. Queries name the groups wanted as a bit mask."""

    side: Int
    cells: Int
    used: Int  # a bit for each group that has a point
    present: SmallInts  # by cell: a bit for each group
    blocks: SmallInts  # `present`, for squares of cells: most searches find nothing, and end here
    head: SmallInts  # by group and cell
    links: SmallInts  # by point: its x and y in one number, and the next point in its list

    def __init__(self, size: int, planes: int, groups: int) -> None:
        self.side = (size + CELL - 1) >> CELL_BITS
        self.cells = planes * self.side * self.side
        self.present = np.zeros(self.cells, dtype=np.int32)
        self.blocks = np.zeros(planes * ((self.side >> BLOCK_BITS) + 1) ** 2, dtype=np.int32)
        self.head = np.full(self.cells * groups, -1, dtype=np.int32)
        self.used = 0
        self.links = np.zeros(0, dtype=np.int32)

    def fill(self, x: Ints, y: Ints, plane: Ints, group: Ints, first: Int) -> None:
        """Index every point whose group is not negative. Varying `first` rotates the lists."""
        count: Int = x.shape[0]
        if self.links.shape[0] != 2 * count:
            self.links = np.zeros(2 * count, dtype=np.int32)
        across: Int = (self.side >> BLOCK_BITS) + 1
        mine: Int
        for mine in range(self.head.shape[0] // self.cells):  # Clearing in order also fetches them fastest.
            if self.used >> mine & 1:
                self.head[mine * self.cells : (mine + 1) * self.cells] = -1
        used: Int = 0
        self.present[:] = 0
        self.blocks[:] = 0
        turn: Int
        for turn in range(count):
            point: Int = turn + first if turn + first < count else turn + first - count
            mine = group[point]
            if mine < 0:
                continue
            cell_x: Int = x[point] >> CELL_BITS
            cell_y: Int = y[point] >> CELL_BITS
            cell: Int = (plane[point] * self.side + cell_y) * self.side + cell_x
            self.blocks[
                (plane[point] * across + (cell_y >> BLOCK_BITS)) * across + (cell_x >> BLOCK_BITS)
            ] |= 1 << mine
            self.links[2 * point] = x[point] << 16 | y[point]
            self.links[2 * point + 1] = self.head[mine * self.cells + cell]
            self.head[mine * self.cells + cell] = point
            self.present[cell] |= 1 << mine
            used |= 1 << mine
        self.used = used

    def nearest(
        self,
        points: Ints,
        plane: Ints,
        names: Ints,
        radius: Ints,
        wanted: Ints,
        cap: Ints,
        penalty: Ints,
        out: Ints,
    ) -> None:
        """For each of `points`, name the one in its radius with the least squared distance plus penalty.

        `plane`, `names` and `penalty` are by point. No penalty is negative, and there may be none at all.
        At most `cap` points of each list are tried; one cap may serve for all. `out` is 0 for no point.
        """
        each: Int = cap.shape[0] > 1
        index: Int
        for index in range(points.shape[0]):
            point: Int = points[index]
            place: Int = self.links[2 * point]
            best: Int = self._search(
                place >> 16,
                place & 0xFFFF,
                plane[point],
                radius[index],
                wanted[index],
                cap[index * each],
                penalty,
                None,
            )
            out[index] = names[best] if best >= 0 else 0

    def groups_about(self, points: Ints, plane: Ints, radius: Ints, out: Ints) -> None:
        """For each of `points`, at least the groups within its radius. `plane` and `radius` are by point."""
        index: Int
        for index in range(points.shape[0]):
            point: Int = points[index]
            place: Int = self.links[2 * point]
            out[index] = self._groups_about(place >> 16, place & 0xFFFF, plane[point], radius[point])

    def gather(self, x: int, y: int, plane: int, radius: int, wanted: int, most: int) -> list[int]:
        """Up to `most` points within `radius`, nearer cells first."""
        found: list[int] = []
        self._search(x, y, plane, radius, wanted, most, NO_PENALTY, found)
        return found

    @cython.cfunc
    def _groups_about(self, x: Int, y: Int, plane: Int, radius: Int) -> cython.longlong:
        groups: Int = 0
        across: Int = (self.side >> BLOCK_BITS) + 1
        bits: Int = CELL_BITS + BLOCK_BITS
        block_x: Int
        block_y: Int
        for block_y in range(max(y - radius, 0) >> bits, min((y + radius >> bits) + 1, across)):
            for block_x in range(max(x - radius, 0) >> bits, min((x + radius >> bits) + 1, across)):
                groups |= self.blocks[(plane * across + block_y) * across + block_x]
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
    ) -> cython.longlong:
        """Walk rings of cells outward; collect into `found` if it is given, else keep the best."""
        best: Int = -1
        best_score: Int = UNBEATEN
        centre_x: Int = x >> CELL_BITS
        centre_y: Int = y >> CELL_BITS
        left: Int = max(x - radius, 0) >> CELL_BITS
        right: Int = min((x + radius) >> CELL_BITS, self.side - 1)
        top: Int = max(y - radius, 0) >> CELL_BITS
        bottom: Int = min((y + radius) >> CELL_BITS, self.side - 1)
        if left > right or top > bottom or not self._groups_about(x, y, plane, radius) & wanted:
            return -1
        ring: Int
        cell_y: Int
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
                    dx: Int = max((cell_x << CELL_BITS) - x, x - (cell_x << CELL_BITS) - CELL + 1, 0)
                    dy: Int = max((cell_y << CELL_BITS) - y, y - (cell_y << CELL_BITS) - CELL + 1, 0)
                    if dx * dx + dy * dy >= min(best_score, radius * radius + 1):
                        continue
                    while lists:
                        point: Int = self.head[LOWEST_BIT[(lists & -lists) % 37] * self.cells + cell]
                        lists &= lists - 1
                        tried: Int = 0
                        while point >= 0 and (tried < cap or found is not None):
                            dx = (self.links[2 * point] >> 16) - x
                            dy = (self.links[2 * point] & 0xFFFF) - y
                            if dx * dx + dy * dy <= radius * radius:
                                if found is not None:
                                    found.append(point if cython.compiled else int(point))
                                    if len(found) >= cap:
                                        return -1
                                elif dx * dx + dy * dy < best_score:
                                    score: Int = (
                                        dx * dx + dy * dy + (penalty[point] if penalty.shape[0] else 0)
                                    )
                                    if score < best_score:
                                        best, best_score = point, score
                            point = self.links[2 * point + 1]
                            tried += 1
        return best


NO_PENALTY = cython.declare(Ints, np.zeros(0, dtype=np.int64))
