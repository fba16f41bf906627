# cython: initializedcheck=False
# mypy: always-false=compiled
"""The coarse graph of a square grid of step costs: each connected region of a 16x16 chunk is a node."""

import cython
import numpy as np

from crownmarch.core import geometry

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
    Bytes = cython.typedef(cython.uchar[::1])
else:
    from crownmarch.core.arrays import Bytes, Int, Ints, SmallInts


CHUNK = cython.declare(cython.int, 16)
CHUNK_BITS = cython.declare(cython.int, 4)
NODE_BITS = cython.declare(cython.int, 7)  # a chequerboard chunk has 128 regions
MOST_EDGES = cython.declare(cython.int, 68)  # one for each tile around a chunk
LAYOUT = CHUNK_BITS, NODE_BITS, MOST_EDGES
"""For other kernels, which cannot see the constants above."""
STEP_X = cython.declare(Ints, geometry.STEP_X)
STEP_Y = cython.declare(Ints, geometry.STEP_Y)


@cython.cfunc
@cython.inline
@cython.exceptval(check=False)  # type: ignore[no-untyped-call]
def _int(value: Int) -> cython.longlong:
    """Uncompiled, an array's element is a numpy scalar, whose arithmetic would wrap."""
    return value if cython.compiled else int(value)


@cython.final
@cython.cclass
class RegionGraph:
    """The graph of `cost`, which the caller edits in place and then reports with `refresh`."""

    size: Int
    chunks: Int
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
    stack: SmallInts
    tally: SmallInts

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
        self.stack = np.zeros(node_count + CHUNK * CHUNK, dtype=np.int32)
        self.tally = np.zeros(256, dtype=np.int32)
        self.refresh(0, 0, size - 1, size - 1)

    def nodes(self) -> tuple[SmallInts, ...]:
        return self.region, self.hub, self.pace, self.component

    def links(self) -> tuple[SmallInts, ...]:
        return self.cheapest, self.edges, self.edge_from, self.edge_to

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

    @cython.cfunc
    @cython.inline
    def _node_at(self, x: Int, y: Int) -> cython.longlong:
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
            across: Int = abs(x - left - CHUNK // 2)
            down: Int = abs(y - top - CHUNK // 2)
            score: Int = _int(self.cost[tile]) * 64 + across + down + max(across, down)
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

    def find_components(self) -> int:
        """Give nodes that can reach each other one label. Returns the lowest pace of any."""
        chunk: Int
        node: Int
        edge: Int
        lowest_pace: Int = 255
        for chunk in range(self.chunks * self.chunks):
            for node in range(chunk << NODE_BITS, (chunk << NODE_BITS) + self.regions[chunk]):
                self.component[node] = -1
                lowest_pace = min(lowest_pace, _int(self.pace[node]))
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
        return lowest_pace
