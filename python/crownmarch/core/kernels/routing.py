# cython: initializedcheck=False
# mypy: always-false=compiled
"""Routes on a square grid of step costs, in two levels.

Each connected region of a 16x16 chunk is a node of a coarse graph. Component labels refuse an
unreachable goal at once; a coarse search picks the way; a tile search walks three regions ahead.
A straight step costs twice its tile and a diagonal one three times. Cost 0 is closed. A diagonal
step never squeezes past a closed tile or a barrier (a tile of cost BARRIER or more).
"""

import cython
import numpy as np

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
    Bytes = cython.typedef(cython.uchar[::1])
else:
    from crownmarch.core.arrays import Bytes, Int, Ints, SmallInts


BARRIER = cython.declare(cython.int, 200)
CHUNK = cython.declare(cython.int, 16)
CHUNK_BITS = cython.declare(cython.int, 4)
NODE_BITS = cython.declare(cython.int, 7)  # a chequerboard chunk has 128 regions
MOST_EDGES = cython.declare(cython.int, 68)  # one for each tile around a chunk
LOOK_AHEAD = cython.declare(cython.int, 3)
EXACT_RANGE = cython.declare(cython.int, 64)
DIRECT_RANGE = cython.declare(cython.int, 60)  # a goal this near is searched for in one leg
ITEM_BITS = cython.declare(cython.int, 21)
WAY_BY_SIGNS = cython.declare(Ints, np.array([5, 6, 7, 4, 0, 0, 3, 2, 1], dtype=np.int64))
STEP_X = cython.declare(Ints, np.array([1, 1, 0, -1, -1, -1, 0, 1], dtype=np.int64))
STEP_Y = cython.declare(Ints, np.array([0, 1, 1, 1, 0, -1, -1, -1], dtype=np.int64))


@cython.cfunc
@cython.inline
def _int(value: Int) -> Int:
    """Uncompiled, an array's element is a numpy scalar, whose arithmetic would wrap."""
    return value if cython.compiled else int(value)


@cython.cfunc
@cython.inline
def _octile(dx: Int, dy: Int) -> Int:
    return 2 * max(abs(dx), abs(dy)) + min(abs(dx), abs(dy))


@cython.final
@cython.cclass
class Frontier:
    """The open set of an A* search over `items`, with each item's best cost and where it came from."""

    heap: Ints
    count: Int
    search: cython.int
    mark: SmallInts  # `search` when reached, `search + 1` when closed
    cost: SmallInts
    origin: SmallInts

    def __init__(self, items: int, most_pushes: int) -> None:
        self.heap = np.zeros(most_pushes, dtype=np.int64)
        self.mark = np.zeros(items, dtype=np.int32)
        self.cost = np.zeros(items, dtype=np.int32)
        self.origin = np.zeros(items, dtype=np.int32)
        self.count = self.search = 0

    @cython.cfunc
    def begin(self, item: Int) -> None:
        if self.search > 1 << 30:
            self.mark[:] = 0
            self.search = 0
        self.search += 2
        self.count = 0
        self.push(item, 0, 0, -1)

    @cython.cfunc
    @cython.inline
    def improves(self, item: Int, cost: Int) -> cython.bint:
        mark: Int = _int(self.mark[item])
        return mark < self.search or (mark == self.search and cost < _int(self.cost[item]))

    @cython.cfunc
    def push(self, item: Int, cost: Int, guess: Int, origin: Int) -> None:
        self.mark[item], self.cost[item], self.origin[item] = self.search, cost, origin
        key: Int = ((cost + guess) << 15 | min(guess, 32767)) << ITEM_BITS | item
        slot: Int = self.count
        self.count += 1
        while slot > 0 and self.heap[(slot - 1) >> 1] > key:
            self.heap[slot] = self.heap[(slot - 1) >> 1]
            slot = (slot - 1) >> 1
        self.heap[slot] = key

    @cython.cfunc
    def pop(self) -> Int:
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
            if self.mark[item] == self.search:
                self.mark[item] = self.search + 1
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
    region: SmallInts  # by tile: its node, or -1
    regions: SmallInts  # by chunk: how many
    cheapest: SmallInts  # by chunk
    edges: SmallInts  # by chunk: how many
    edge_from: SmallInts
    edge_to: SmallInts
    hub: SmallInts  # by node: its cheapest tile near the chunk's middle
    pace: SmallInts  # by node: the cost of a tile on a good way through
    component: SmallInts  # by node
    lowest_pace: Int
    stack: SmallInts
    tally: SmallInts
    tiles: Frontier
    nodes: Frontier
    left: Int  # the goal of the current search
    top: Int
    right: Int
    bottom: Int

    def __init__(self, size: int, cost: Bytes) -> None:
        self.size, self.cost = size, cost
        self.chunks = (size + CHUNK - 1) >> CHUNK_BITS
        chunk_count: int = _int(self.chunks * self.chunks)
        node_count: int = chunk_count << NODE_BITS
        self.region = np.zeros(size * size, dtype=np.int32)
        self.regions = np.zeros(chunk_count, dtype=np.int32)
        self.cheapest = np.zeros(chunk_count, dtype=np.int32)
        self.edges = np.zeros(chunk_count, dtype=np.int32)
        self.edge_from = np.zeros(chunk_count * MOST_EDGES, dtype=np.int32)
        self.edge_to = np.zeros(chunk_count * MOST_EDGES, dtype=np.int32)
        self.hub = np.zeros(node_count, dtype=np.int32)
        self.pace = np.zeros(node_count, dtype=np.int32)
        self.component = np.zeros(node_count, dtype=np.int32)
        self.stack = np.zeros(node_count + (EXACT_RANGE + 4 * CHUNK) ** 2, dtype=np.int32)
        self.tally = np.zeros(256, dtype=np.int32)
        self.tiles = Frontier(size * size, 8 * (EXACT_RANGE + 4 * CHUNK) ** 2)
        self.nodes = Frontier(node_count, chunk_count * MOST_EDGES + 2)
        self.work = 0
        self.refresh(0, 0, size - 1, size - 1)

    def refresh(self, left: Int, top: Int, right: Int, bottom: Int) -> None:
        """Bring the graph up to date after the costs in a box have changed."""
        chunk_x: Int
        chunk_y: Int
        for chunk_y in range(top >> CHUNK_BITS, (bottom >> CHUNK_BITS) + 1):
            for chunk_x in range(left >> CHUNK_BITS, (right >> CHUNK_BITS) + 1):
                self._label(chunk_x, chunk_y)
        for chunk_y in range(max((top >> CHUNK_BITS) - 1, 0), min((bottom >> CHUNK_BITS) + 2, self.chunks)):
            for chunk_x in range(
                max((left >> CHUNK_BITS) - 1, 0), min((right >> CHUNK_BITS) + 2, self.chunks)
            ):
                self._link(chunk_x, chunk_y)
        self.lowest_pace = 0  # The components are found again when they are next asked for.

    @cython.ccall
    def component_at(self, x: Int, y: Int) -> Int:
        """A label shared by tiles that can reach each other; -1 if closed or off the grid."""
        if self.lowest_pace == 0:
            self._find_components()
        node: Int = self._node_at(x, y)
        return _int(self.component[node]) if node >= 0 else -1

    def reaches(self, x: Int, y: Int, left: Int, top: Int, right: Int, bottom: Int) -> bool:
        return bool(self._aim(x, y, left, top, right, bottom) >= 0)

    def distance(self, x: Int, y: Int, left: Int, top: Int, right: Int, bottom: Int) -> int:
        """The cost of the way into a box, or -1. Exact within EXACT_RANGE, else by the coarse graph."""
        goal: Int = self._aim(x, y, left, top, right, bottom)
        if goal < 0:
            return -1
        goal_x: Int = goal % self.size
        goal_y: Int = goal // self.size
        if max(abs(goal_x - x), abs(goal_y - y)) <= EXACT_RANGE:
            end: Int = self._search_tiles(
                x, y, min(x, goal_x), min(y, goal_y), max(x, goal_x), max(y, goal_y)
            )
            if end >= 0:
                return _int(self.tiles.cost[end])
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
                goal: Int = self._aim(
                    x[index], y[index], boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]
                )
                lengths[index] = (
                    -1
                    if goal < 0
                    else self._leg(x[index], y[index], goal, paths, rows[index] * longest, longest)
                )
        return _int(self.work)

    @cython.cfunc
    @cython.inline
    def _node_at(self, x: Int, y: Int) -> Int:
        return _int(self.region[y * self.size + x]) if 0 <= x < self.size and 0 <= y < self.size else -1

    @cython.cfunc
    def _label(self, chunk_x: Int, chunk_y: Int) -> None:
        chunk: Int = chunk_y * self.chunks + chunk_x
        left: Int = chunk_x * CHUNK
        top: Int = chunk_y * CHUNK
        x: Int
        y: Int
        self.regions[chunk], self.cheapest[chunk] = 0, 255
        for y in range(top, min(top + CHUNK, self.size)):
            for x in range(left, min(left + CHUNK, self.size)):
                self.region[y * self.size + x] = -1
        for y in range(top, min(top + CHUNK, self.size)):
            for x in range(left, min(left + CHUNK, self.size)):
                if self.cost[y * self.size + x] != 0 and self.region[y * self.size + x] < 0:
                    node: Int = (chunk << NODE_BITS) + _int(self.regions[chunk])
                    self.regions[chunk] += 1
                    self._flood(y * self.size + x, node, left, top)
                    self.cheapest[chunk] = min(self.cheapest[chunk], self.cost[self.hub[node]])

    @cython.cfunc
    def _flood(self, first: Int, node: Int, left: Int, top: Int) -> None:
        """Fill one region, and find its hub and pace."""
        self.tally[:] = 0
        self.stack[0], self.region[first] = first, node
        depth: Int = 1
        area: Int = 0
        best: Int = 1 << 30
        way: Int
        while depth > 0:
            depth -= 1
            area += 1
            tile: Int = _int(self.stack[depth])
            x: Int = tile % self.size
            y: Int = tile // self.size
            self.tally[self.cost[tile]] += 1
            score: Int = _int(self.cost[tile]) * 64 + _octile(x - left - CHUNK // 2, y - top - CHUNK // 2)
            if score < best:
                best, self.hub[node] = score, tile
            for way in range(0, 8, 2):
                next_x: Int = x + STEP_X[way]
                next_y: Int = y + STEP_Y[way]
                beside: Int = next_y * self.size + next_x
                inside: cython.bint = left <= next_x < min(left + CHUNK, self.size) and top <= next_y < min(
                    top + CHUNK, self.size
                )
                if inside and self.cost[beside] != 0 and self.region[beside] < 0:
                    self.stack[depth], self.region[beside] = beside, node
                    depth += 1
        pace: Int = 0
        counted: Int = 0
        while counted < min(area, CHUNK):  # enough tiles this cheap to cross the chunk on
            pace += 1
            counted += self.tally[pace]
        self.pace[node] = pace

    @cython.cfunc
    def _link(self, chunk_x: Int, chunk_y: Int) -> None:
        chunk: Int = chunk_y * self.chunks + chunk_x
        left: Int = chunk_x * CHUNK
        top: Int = chunk_y * CHUNK
        last: Int = CHUNK - 1
        along: Int
        way: Int
        self.edges[chunk] = 0
        for along in range(CHUNK):
            self._join(chunk, left + along, top, 0, -1)
            self._join(chunk, left + along, top + last, 0, 1)
            self._join(chunk, left, top + along, -1, 0)
            self._join(chunk, left + last, top + along, 1, 0)
        for way in range(1, 8, 2):
            x: Int = left + (last if STEP_X[way] > 0 else 0)
            y: Int = top + (last if STEP_Y[way] > 0 else 0)
            if self._node_at(x + STEP_X[way], y) >= 0 and self._node_at(x, y + STEP_Y[way]) >= 0:
                self._join(chunk, x, y, STEP_X[way], STEP_Y[way])

    @cython.cfunc
    def _join(self, chunk: Int, x: Int, y: Int, dx: Int, dy: Int) -> None:
        here: Int = self._node_at(x, y)
        there: Int = self._node_at(x + dx, y + dy)
        if here < 0 or there < 0:
            return
        end: Int = chunk * MOST_EDGES + _int(self.edges[chunk])
        edge: Int
        for edge in range(chunk * MOST_EDGES, end):
            if self.edge_from[edge] == here and self.edge_to[edge] == there:
                return
        self.edge_from[end], self.edge_to[end] = here, there
        self.edges[chunk] += 1

    @cython.cfunc
    def _find_components(self) -> None:
        chunk: Int
        node: Int
        edge: Int
        self.lowest_pace = 255
        for chunk in range(self.chunks * self.chunks):
            for node in range(chunk << NODE_BITS, (chunk << NODE_BITS) + self.regions[chunk]):
                self.component[node] = -1
                self.lowest_pace = min(self.lowest_pace, _int(self.pace[node]))
        for chunk in range(self.chunks * self.chunks):
            for node in range(chunk << NODE_BITS, (chunk << NODE_BITS) + self.regions[chunk]):
                if self.component[node] >= 0:
                    continue
                self.stack[0], self.component[node] = node, node
                depth: Int = 1
                while depth > 0:
                    depth -= 1
                    here: Int = _int(self.stack[depth])
                    first: Int = (here >> NODE_BITS) * MOST_EDGES
                    for edge in range(first, first + self.edges[here >> NODE_BITS]):
                        if self.edge_from[edge] == here and self.component[self.edge_to[edge]] < 0:
                            self.stack[depth], self.component[self.edge_to[edge]] = self.edge_to[edge], node
                            depth += 1

    @cython.cfunc
    def _aim(self, x: Int, y: Int, left: Int, top: Int, right: Int, bottom: Int) -> Int:
        """Make a box the goal. Returns its nearest tile that can be reached from (x, y), or -1."""
        self.left, self.top, self.right, self.bottom = left, top, right, bottom
        self.work += 1
        home: Int = self.component_at(x, y)
        if home < 0:
            return -1
        goal_x: Int = min(max(x, left), right)
        goal_y: Int = min(max(y, top), bottom)
        if self.component_at(goal_x, goal_y) == home:
            return goal_y * self.size + goal_x
        goal: Int = -1
        best: Int = 1 << 30
        for goal_y in range(top, bottom + 1):
            for goal_x in range(left, right + 1):
                if _octile(goal_x - x, goal_y - y) < best and self.component_at(goal_x, goal_y) == home:
                    goal, best = goal_y * self.size + goal_x, _octile(goal_x - x, goal_y - y)
        return goal

    @cython.cfunc
    def _span(self, tile: Int, other: Int) -> Int:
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
                    if nodes.improves(there, cost):
                        guess: Int = (
                            self._span(_int(self.hub[there]), _int(self.hub[start])) * self.lowest_pace
                        )
                        nodes.push(there, cost, guess, here)
            here = nodes.pop()

    @cython.cfunc
    def _search_tiles(self, x: Int, y: Int, left: Int, top: Int, right: Int, bottom: Int) -> Int:
        """A* into the goal box, within a chunk's width of the given window. Returns the last tile, or -1."""
        size: Int = self.size
        lowest: Int = self._lowest_cost(left, top, right, bottom)
        left, top = max(left - CHUNK, 0), max(top - CHUNK, 0)
        right, bottom = min(right + CHUNK, size - 1), min(bottom + CHUNK, size - 1)
        costs: Bytes = self.cost
        tiles: Frontier = self.tiles
        tiles.begin(y * size + x)
        way: Int
        tile: Int = tiles.pop()
        while tile >= 0:
            self.work += 1
            y = cython.cdiv(tile, size)
            x = tile - y * size
            if self.left <= x <= self.right and self.top <= y <= self.bottom:
                break
            so_far: Int = _int(tiles.cost[tile])
            for way in range(8):
                next_x: Int = x + STEP_X[way]
                next_y: Int = y + STEP_Y[way]
                beside: Int = next_y * size + next_x
                if not (left <= next_x <= right and top <= next_y <= bottom) or costs[beside] == 0:
                    continue
                if way & 1 and not (
                    0 < costs[y * size + next_x] < BARRIER and 0 < costs[next_y * size + x] < BARRIER
                ):
                    continue
                cost: Int = so_far + _int(costs[beside]) * (2 + (way & 1))
                if tiles.improves(beside, cost):
                    dx: Int = max(self.left - next_x, next_x - self.right, 0)
                    dy: Int = max(self.top - next_y, next_y - self.bottom, 0)
                    tiles.push(beside, cost, _octile(dx, dy) * lowest, way)
            tile = tiles.pop()
        return tile

    @cython.cfunc
    def _straight(
        self, x: Int, y: Int, goal_x: Int, goal_y: Int, paths: Bytes, offset: Int, longest: Int
    ) -> Int:
        """Write the straight way, if it is short and runs on the cheapest ground about. Else -1."""
        if max(abs(goal_x - x), abs(goal_y - y)) > min(CHUNK, longest):
            return -1
        lowest: Int = self._lowest_cost(min(x, goal_x), min(y, goal_y), max(x, goal_x), max(y, goal_y))
        steps: Int = 0
        while not (self.left <= x <= self.right and self.top <= y <= self.bottom):
            dx: Int = (1 if goal_x > x else 0) - (1 if goal_x < x else 0)
            dy: Int = (1 if goal_y > y else 0) - (1 if goal_y < y else 0)
            here: Int = y * self.size + x
            if not lowest == self.cost[here + dy * self.size + dx] < BARRIER:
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
    def _lowest_cost(self, left: Int, top: Int, right: Int, bottom: Int) -> Int:
        chunk_x: Int
        chunk_y: Int
        lowest: Int = 255
        for chunk_y in range(top >> CHUNK_BITS, (bottom >> CHUNK_BITS) + 1):
            for chunk_x in range(left >> CHUNK_BITS, (right >> CHUNK_BITS) + 1):
                lowest = min(lowest, _int(self.cheapest[chunk_y * self.chunks + chunk_x]))
        return lowest

    @cython.cfunc
    def _leg(self, x: Int, y: Int, goal: Int, paths: Bytes, offset: Int, longest: Int) -> Int:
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
        straight: Int = self._straight(x, y, goal_x, goal_y, paths, offset, longest)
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
    def _write_path(self, tile: Int, node: Int, paths: Bytes, offset: Int, longest: Int) -> Int:
        """Write the way just found to `tile`, as far as its first step into the region `node`."""
        steps: Int = 0
        spare: Int = 0  # the steps inside that region, which the next leg will plan better
        while self.tiles.origin[tile] >= 0:
            way: Int = _int(self.tiles.origin[tile])
            self.stack[steps] = way
            if self.region[tile] == node:
                spare = steps
            steps += 1
            tile -= STEP_Y[way] * self.size + STEP_X[way]
        length: Int = min(steps - spare, longest)
        index: Int
        for index in range(length):
            paths[offset + index] = self.stack[steps - 1 - index]
        return length
