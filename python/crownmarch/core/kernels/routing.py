# cython: initializedcheck=False
# mypy: always-false=compiled
"""Routes on a square grid of step costs, in two levels.

The labels of the coarse graph of `regions` refuse an unreachable goal at once; a search of that graph
picks the way; a tile search walks three regions ahead.
A straight step costs twice its tile and a diagonal one three times. Cost 0 is closed. A diagonal
step never squeezes past a closed tile or a barrier (a tile of cost BARRIER or more).
"""

from typing import Any

import cython
import numpy as np

from crownmarch.core import geometry
from crownmarch.core.kernels import regions

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
    Bytes = cython.typedef(cython.uchar[::1])
else:
    from crownmarch.core.arrays import Bytes, Int, Ints, SmallInts


BARRIER = cython.declare(cython.int, 200)
CHUNK_BITS = cython.declare(cython.int, regions.LAYOUT[0])
NODE_BITS = cython.declare(cython.int, regions.LAYOUT[1])
MOST_EDGES = cython.declare(cython.int, regions.LAYOUT[2])
CHUNK = cython.declare(cython.int, 1 << CHUNK_BITS)
LOOK_AHEAD = cython.declare(cython.int, 3)
TILED_RANGE = cython.declare(cython.int, 64)
DIRECT_RANGE = cython.declare(cython.int, 60)  # a goal this near is searched for in one leg
HOP = cython.declare(cython.int, 4)  # steps
ITEM_BITS = cython.declare(cython.int, 21)
WAY_BY_SIGNS = cython.declare(Ints, geometry.FACING_BY_SIGNS)
STEP_X = cython.declare(Ints, geometry.STEP_X)
STEP_Y = cython.declare(Ints, geometry.STEP_Y)
LOWEST_BIT = cython.declare(
    Ints, np.array([(bits & -bits).bit_length() - 1 for bits in range(256)], dtype=np.int64)
)
WINDOW = cython.declare(cython.int, 128)
"""No tile search is wider. Its tiles are y << 10 | x, and wrap round a window that stays in cache."""


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)  # type: ignore[no-untyped-call]
def _int(value: Int) -> cython.longlong:
    """Uncompiled, an array's element is a numpy scalar, whose arithmetic would wrap."""
    return value if cython.compiled else int(value)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)  # type: ignore[no-untyped-call]
def _octile(dx: Int, dy: Int) -> cython.longlong:
    return 2 * max(abs(dx), abs(dy)) + min(abs(dx), abs(dy))


@cython.final
@cython.cclass
class Frontier:
    """The open set of an A* search, with each item's best cost and where it came from."""

    heap: Ints
    count: Int
    floor: Int  # falls with each search, so that nothing need be cleared
    wraps: cython.bint
    to_beat: Ints  # by place: `floor` plus its best cost, or less than `floor` once it is closed
    cost: SmallInts
    origin: SmallInts

    def __init__(self, places: int, most_pushes: int, wraps: bool) -> None:
        self.heap = np.zeros(most_pushes, dtype=np.int64)
        self.to_beat = np.zeros(places, dtype=np.int64)
        self.cost = np.zeros(places, dtype=np.int32)
        self.origin = np.zeros(places, dtype=np.int32)
        self.count = self.floor = 0
        self.wraps = wraps

    @cython.cfunc
    @cython.inline
    @cython.exceptval(check=False)  # type: ignore[no-untyped-call]
    def place(self, item: Int) -> cython.longlong:
        return (item >> 10 & 127) << 7 | item & 127 if self.wraps else item

    @cython.cfunc
    def begin(self, item: Int) -> None:
        if self.floor < -(1 << 62):
            self.to_beat[:] = 0
            self.floor = 0
        self.floor -= 1 << 32
        self.count = 0
        self.push(item, 0, 0, -1)

    @cython.cfunc
    def push(self, item: Int, cost: Int, guess: Int, origin: Int) -> None:
        place: Int = self.place(item)
        self.to_beat[place], self.cost[place], self.origin[place] = self.floor + cost, cost, origin
        key: Int = ((cost + guess) << 15 | min(guess, 32767)) << ITEM_BITS | item
        slot: Int = self.count
        self.count += 1
        while slot > 0 and self.heap[(slot - 1) >> 1] > key:
            self.heap[slot] = self.heap[(slot - 1) >> 1]
            slot = (slot - 1) >> 1
        self.heap[slot] = key

    @cython.cfunc
    def pop(self) -> cython.longlong:
        """Close and return the most promising item, or -1."""
        while self.count > 0:
            item: Int = _int(self.heap[0]) & ((1 << ITEM_BITS) - 1)
            self.count -= 1
            key: Int = self.heap[self.count]
            slot: Int = 0
            while 2 * slot + 1 < self.count:
                child: Int = 2 * slot + 1
                child += self.heap[child + 1] < self.heap[child]
                if self.heap[child] >= key:
                    break
                self.heap[slot] = self.heap[child]
                slot = child
            self.heap[slot] = key
            if self.to_beat[self.place(item)] >= self.floor:
                self.to_beat[self.place(item)] = self.floor - 1
                return item
        return -1


@cython.final
@cython.cclass
class RouteMap:
    """Routes over `cost`, which the caller edits in place and then reports with `refresh`."""

    size: Int
    chunks: Int
    work: Int
    cost: Bytes
    graph: Any
    region: SmallInts  # These eight are the graph's.
    hub: SmallInts
    pace: SmallInts
    component: SmallInts
    cheapest: SmallInts
    edges: SmallInts
    edge_from: SmallInts
    edge_to: SmallInts
    lowest_pace: Int
    trail: SmallInts
    tiles: Frontier
    nodes: Frontier
    left: Int  # the goal of the current search
    top: Int
    right: Int
    bottom: Int

    def __init__(self, size: int, cost: Bytes) -> None:
        self.size, self.cost = size, cost
        self.chunks = (size + CHUNK - 1) >> CHUNK_BITS
        self.graph = graph = regions.RegionGraph(size, cost)
        self.region, self.hub, self.pace, self.component = graph.nodes()
        self.cheapest, self.edges, self.edge_from, self.edge_to = graph.links()
        self.trail = np.zeros(WINDOW * WINDOW, dtype=np.int32)
        self.tiles = Frontier(WINDOW * WINDOW, 8 * WINDOW * WINDOW, True)
        self.nodes = Frontier(self.hub.shape[0], self.edge_to.shape[0] + 2, False)
        self.work = self.lowest_pace = 0

    def refresh(self, left: Int, top: Int, right: Int, bottom: Int) -> None:
        """Take in a change of the costs in a box."""
        self.graph.refresh(left, top, right, bottom)
        self.lowest_pace = 0  # The components are found again when they are next asked for.

    @cython.ccall
    def component_at(self, x: Int, y: Int) -> cython.longlong:
        """A label shared by tiles that can reach each other; -1 if closed or off the grid."""
        if self.lowest_pace == 0:
            self.lowest_pace = self.graph.find_components()
        node: Int = self.region[y * self.size + x] if 0 <= x < self.size and 0 <= y < self.size else -1
        return _int(self.component[node]) if node >= 0 else -1

    def reaches(self, x: Int, y: Int, left: Int, top: Int, right: Int, bottom: Int) -> bool:
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        return bool(self._aim(x, y) >= 0)

    def distance(self, x: Int, y: Int, left: Int, top: Int, right: Int, bottom: Int) -> int:
        """The cost of the way into a box, or -1. By tiles within TILED_RANGE, else by the coarse graph."""
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        goal: Int = self._aim(x, y)
        if goal < 0:
            return -1
        goal_x: Int = goal % self.size
        goal_y: Int = goal // self.size
        if max(abs(goal_x - x), abs(goal_y - y)) <= TILED_RANGE:
            end: Int = self._search_tiles(
                x, y, min(x, goal_x), min(y, goal_y), max(x, goal_x), max(y, goal_y)
            )
            if end >= 0:
                return _int(self.tiles.cost[self.tiles.place(end)])
        start: Int = self.region[y * self.size + x]
        self._search_nodes(self.region[goal], start)
        return _int(self.nodes.cost[start])

    def plan(
        self,
        rows: Ints,
        x: Ints,
        y: Ints,
        boxes: Ints,
        paths: Bytes,
        longest: Int,
        budget: Int,
        lengths: Ints,
    ) -> int:
        """Write each row's next leg toward its box (left, top, right, bottom) as directions in `paths`.

        `lengths` gets the number of steps: 0 when already there, -1 when there is no way, and -2 for
        the requests left over once `budget` nodes have been searched. Returns the work done.
        """
        self.work = 0
        index: Int
        for index in range(rows.shape[0]):
            lengths[index] = -2
            if self.work < budget:
                at: Int = 4 * index
                self.left, self.top = boxes[at], boxes[at + 1]
                self.right, self.bottom = boxes[at + 2], boxes[at + 3]
                lengths[index] = self._leg(x[index], y[index], paths, rows[index] * longest, longest)
        return _int(self.work)

    @cython.cfunc
    def _aim(self, x: Int, y: Int) -> cython.longlong:
        """The goal's nearest tile that can be reached from (x, y), or -1."""
        home: Int = self.component_at(x, y)
        if home < 0:
            return -1
        goal_x: Int = min(max(x, self.left), self.right)
        goal_y: Int = min(max(y, self.top), self.bottom)
        if self.component_at(goal_x, goal_y) == home:
            return goal_y * self.size + goal_x
        goal: Int = -1
        best: Int = 1 << 30
        for goal_y in range(self.top, self.bottom + 1):
            for goal_x in range(self.left, self.right + 1):
                if _octile(goal_x - x, goal_y - y) < best and self.component_at(goal_x, goal_y) == home:
                    goal, best = goal_y * self.size + goal_x, _octile(goal_x - x, goal_y - y)
        return goal

    @cython.cfunc
    def _span(self, tile: Int, other: Int) -> cython.longlong:
        return _octile(tile % self.size - other % self.size, tile // self.size - other // self.size)

    @cython.cfunc
    def _search_nodes(self, goal: Int, start: Int) -> None:
        """Search back from the goal, so that each node's origin is its next step toward it."""
        nodes: Frontier = self.nodes
        nodes.begin(goal)
        edge: Int
        here: Int = nodes.pop()
        while here != start and here >= 0:
            self.work += 1
            first: Int = (here >> NODE_BITS) * MOST_EDGES
            for edge in range(first, first + self.edges[here >> NODE_BITS]):
                if self.edge_from[edge] == here:
                    there: Int = _int(self.edge_to[edge])
                    span: Int = self._span(_int(self.hub[here]), _int(self.hub[there]))
                    cost: Int = _int(nodes.cost[here]) + (
                        span * _int(self.pace[here] + self.pace[there]) >> 1
                    )
                    if nodes.floor + cost < nodes.to_beat[there]:
                        guess: Int = (
                            self._span(_int(self.hub[there]), _int(self.hub[start])) * self.lowest_pace
                        )
                        nodes.push(there, cost, guess, here)
            here = nodes.pop()

    @cython.cfunc
    def _search_tiles(self, x: Int, y: Int, left: Int, top: Int, right: Int, bottom: Int) -> cython.longlong:
        """A* into the goal box, within a chunk's width of the given window. Returns the last tile, or -1.

        It overrates what is left by half, which spares two fifths of the work for ways 1% dearer.
        """
        size: Int = self.size
        lowest: Int = self._lowest_cost(left, top, right, bottom)
        left, top = max(left - CHUNK, 0), max(top - CHUNK, 0)
        right, bottom = min(right + CHUNK, size - 1), min(bottom + CHUNK, size - 1)
        tiles: Frontier = self.tiles
        tiles.begin(y << 10 | x)
        way: Int
        tile: Int = tiles.pop()
        while tile >= 0:
            self.work += 1
            x, y = tile & 1023, tile >> 10
            if self.left <= x <= self.right and self.top <= y <= self.bottom:
                break
            so_far: Int = _int(tiles.cost[tiles.place(tile)])
            # A bit for each direction: in the window; open; worth taking. Bits spare the loop its branches.
            inside: Int = 255 & ~(
                0x83 * (x == right) | 0x0E * (y == bottom) | 0x38 * (x == left) | 0xE0 * (y == top)
            )
            clear: Int = 0
            better: Int = 0
            for way in range(8):
                next_x: Int = x + STEP_X[way] * (inside >> way & 1)
                next_y: Int = y + STEP_Y[way] * (inside >> way & 1)
                step: Int = _int(self.cost[next_y * size + next_x])
                clear |= ((step > 0) & (step < BARRIER)) << way
                cost: Int = tiles.floor + so_far + step * (2 + (way & 1))
                better |= _int((step > 0) & (cost < tiles.to_beat[tiles.place(next_y << 10 | next_x)])) << way
            better &= 0x55 | clear << 1 & (clear >> 1 | clear << 7)
            while better:
                way = LOWEST_BIT[better]
                better &= better - 1
                next_x, next_y = x + STEP_X[way], y + STEP_Y[way]
                dx: Int = max(self.left - next_x, next_x - self.right, 0)
                dy: Int = max(self.top - next_y, next_y - self.bottom, 0)
                cost = so_far + _int(self.cost[next_y * size + next_x]) * (2 + (way & 1))
                tiles.push(next_y << 10 | next_x, cost, _octile(dx, dy) * lowest * 3 >> 1, way)
            tile = tiles.pop()
        return tile

    @cython.cfunc
    def _straight(
        self, x: Int, y: Int, goal_x: Int, goal_y: Int, paths: Bytes, offset: Int, longest: Int
    ) -> cython.longlong:
        """Write the straight way, if it is short and runs on the cheapest ground about. Else -1.

        For a hop, any ground will do that is no worse than the tile that it starts on.
        """
        span: Int = max(abs(goal_x - x), abs(goal_y - y))
        if span > min(CHUNK, longest):
            return -1
        dearest: Int = self.cost[y * self.size + x]
        if span > HOP:
            dearest = self._lowest_cost(min(x, goal_x), min(y, goal_y), max(x, goal_x), max(y, goal_y))
        steps: Int = 0
        while not (self.left <= x <= self.right and self.top <= y <= self.bottom):
            dx: Int = (1 if goal_x > x else 0) - (1 if goal_x < x else 0)
            dy: Int = (1 if goal_y > y else 0) - (1 if goal_y < y else 0)
            here: Int = y * self.size + x
            if not 0 < self.cost[here + dy * self.size + dx] <= min(dearest, BARRIER - 1):
                return -1
            if (
                dx
                and dy
                and not (
                    0 < self.cost[here + dx] < BARRIER and 0 < self.cost[here + dy * self.size] < BARRIER
                )
            ):
                return -1
            paths[offset + steps] = WAY_BY_SIGNS[dy * 3 + dx + 4]
            x, y, steps = x + dx, y + dy, steps + 1
        return steps

    @cython.cfunc
    def _lowest_cost(self, left: Int, top: Int, right: Int, bottom: Int) -> cython.longlong:
        chunk_x: Int
        chunk_y: Int
        lowest: Int = 255
        for chunk_y in range(top >> CHUNK_BITS, (bottom >> CHUNK_BITS) + 1):
            for chunk_x in range(left >> CHUNK_BITS, (right >> CHUNK_BITS) + 1):
                lowest = min(lowest, _int(self.cheapest[chunk_y * self.chunks + chunk_x]))
        return lowest

    @cython.cfunc
    def _leg(self, x: Int, y: Int, paths: Bytes, offset: Int, longest: Int) -> cython.longlong:
        self.work += 1
        near_x: Int = min(max(x, self.left), self.right)
        near_y: Int = min(max(y, self.top), self.bottom)
        if 0 <= near_x < self.size and 0 <= near_y < self.size and self.cost[y * self.size + x] != 0:
            straight: Int = self._straight(x, y, near_x, near_y, paths, offset, longest)
            if straight >= 0:
                return straight
        goal: Int = self._aim(x, y)
        if goal < 0:
            return -1
        node: Int = _int(self.region[y * self.size + x])
        last: Int = _int(self.region[goal])
        left: Int = x
        top: Int = y
        right: Int = x
        bottom: Int = y
        aim: Int = goal
        ahead: Int = 0
        goal_x: Int = goal % self.size
        goal_y: Int = goal // self.size
        if goal_x != near_x or goal_y != near_y:
            straight = self._straight(x, y, goal_x, goal_y, paths, offset, longest)
            if straight >= 0:
                return straight
        if node == last or max(abs(goal_x - x), abs(goal_y - y)) <= DIRECT_RANGE:
            end: Int = self._search_tiles(
                x, y, min(x, goal_x), min(y, goal_y), max(x, goal_x), max(y, goal_y)
            )
            whole: Int = self._write_path(end, -1, paths, offset, longest) if end >= 0 else longest
            if whole < longest or node == last:
                return whole
        self._search_nodes(last, node)
        while True:  # The window takes in each region on the way, so the tile search cannot fail.
            aim = goal if node == last else _int(self.hub[node])
            if ahead > 0 or node == last:
                left, right = min(left, aim % self.size), max(right, aim % self.size)
                top, bottom = min(top, aim // self.size), max(bottom, aim // self.size)
            if node == last or ahead == LOOK_AHEAD:
                break
            node = _int(self.nodes.origin[node])
            ahead += 1
        if node != last:
            self.left = self.right = aim % self.size
            self.top = self.bottom = aim // self.size
        end = self._search_tiles(x, y, left, top, right, bottom)
        return self._write_path(end, node if node != last else -1, paths, offset, longest)

    @cython.cfunc
    def _write_path(self, tile: Int, node: Int, paths: Bytes, offset: Int, longest: Int) -> cython.longlong:
        """Write the way just found to `tile`, as far as its first step into the region `node`."""
        steps: Int = 0
        spare: Int = 0  # the steps inside that region, which the next leg will plan better
        while self.tiles.origin[self.tiles.place(tile)] >= 0:
            way: Int = _int(self.tiles.origin[self.tiles.place(tile)])
            self.trail[steps] = way
            if node >= 0 and self.region[(tile >> 10) * self.size + (tile & 1023)] == node:
                spare = steps
            steps += 1
            tile -= STEP_Y[way] * 1024 + STEP_X[way]
        length: Int = min(steps - spare, longest)
        index: Int
        for index in range(length):
            paths[offset + index] = self.trail[steps - 1 - index]
        return length
