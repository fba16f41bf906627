# cython: initializedcheck=False
# mypy: always-false=compiled
"""Takes walkers along their paths, each for as many steps as it can pay for."""

from typing import Any

import cython

from crownmarch.core import geometry

if cython.compiled:
    Int = cython.typedef(cython.longlong)
    Ints = cython.typedef(cython.longlong[::1])
    SmallInts = cython.typedef(cython.int[::1])
    Bytes = cython.typedef(cython.uchar[::1])
else:
    from crownmarch.core.arrays import Bytes, Int, Ints, SmallInts

STEP_X = cython.declare(Ints, geometry.STEP_X)
STEP_Y = cython.declare(Ints, geometry.STEP_Y)


@cython.final
@cython.cclass
class Walkers:
    """The rows of a table, on a stack of square grids. Each has a line of directions in its `paths`."""

    x: Ints
    y: Ints
    plane: Ints
    way: Ints
    faction: Ints
    facing: Ints
    points: Ints
    path_at: Ints
    path_length: Ints
    paths: Bytes
    longest: Int
    size: Int
    ground: Bytes
    grounds: Int
    costs: Bytes
    prices: Ints

    def __init__(self, table: Any, ground: Any, costs: Any, prices: Ints) -> None:
        """`ground` is [plane, y, x]. A step costs `costs[way, ground] * prices[direction]`."""
        self.x, self.y, self.plane, self.way = table.x, table.y, table.plane, table.way
        self.faction, self.facing, self.points = table.faction, table.facing, table.points
        self.path_at, self.path_length = table.path_at, table.path_length
        self.paths, self.longest = table.paths.ravel(), table.paths.shape[1]
        self.ground, self.size = ground.ravel(), ground.shape[1]
        self.costs, self.grounds, self.prices = costs.ravel(), costs.shape[1], prices

    def look_ahead(self, rows: Ints, directions: Ints, prices: Ints) -> None:
        """The direction and the price of each row's next step."""
        index: Int
        for index in range(rows.shape[0]):
            direction: Int = self._direction(rows[index])
            directions[index] = direction
            prices[index] = self._price(
                rows[index], self.ground[self._tile(rows[index], direction)], direction
            )

    def walk(self, rows: Ints, blocker: SmallInts, climbs: Ints, steps: Ints, stopped_by: Ints) -> None:
        """`blocker` is 1 + the row on each tile. One of another faction stops the ways that cannot climb."""
        index: Int
        row: Int
        direction: Int
        tile: Int
        # Most cannot pay for a step. Short passes find them, since those wait on memory many reads at a time.
        for index in range(rows.shape[0]):
            self.facing[rows[index]] = self._direction(rows[index])
        for index in range(rows.shape[0]):
            steps[index] = self._tile(rows[index], self.facing[rows[index]])
        for index in range(rows.shape[0]):
            stopped_by[index], steps[index] = blocker[steps[index]], self.ground[steps[index]]
        for index in range(rows.shape[0]):
            row = rows[index]
            price: Int = self._price(row, steps[index], self.facing[row])
            waits: cython.bint = self.points[row] < price and stopped_by[index] == 0
            steps[index] = stopped_by[index] = 0
            if waits:
                continue
            while self.path_at[row] < self.path_length[row]:
                direction = self._direction(row)
                tile = self._tile(row, direction)
                self.facing[row] = direction
                if blocker[tile] and self.faction[blocker[tile] - 1] != self.faction[row]:
                    if not climbs[self.way[row]]:
                        stopped_by[index] = blocker[tile]
                        break
                price = self._price(row, self.ground[tile], direction)
                if self.points[row] < price:
                    break
                self.points[row] -= price
                self.x[row] += STEP_X[direction]
                self.y[row] += STEP_Y[direction]
                self.path_at[row] += 1
                steps[index] += 1

    @cython.cfunc
    @cython.inline
    def _direction(self, row: Int) -> cython.longlong:
        direction: Int = self.paths[row * self.longest + self.path_at[row]]
        return direction

    @cython.cfunc
    @cython.inline
    def _tile(self, row: Int, direction: Int) -> cython.longlong:
        line: Int = self.plane[row] * self.size + self.y[row] + STEP_Y[direction]
        tile: Int = line * self.size + self.x[row] + STEP_X[direction]
        return tile

    @cython.cfunc
    @cython.inline
    def _price(self, row: Int, ground: Int, direction: Int) -> cython.longlong:
        price: Int = self.costs[self.way[row] * self.grounds + ground] * self.prices[direction]
        return price
