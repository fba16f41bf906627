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
    step_price: Ints
    path_at: Ints
    path_length: Ints
    paths: Bytes
    longest: Int
    size: Int
    ground: Bytes
    grounds: Int
    costs: Bytes
    prices: Ints
    blocker: SmallInts
    climbs: Ints

    def __init__(self, table: Any, ground: Any, costs: Any, prices: Ints, blocker: Any, climbs: Ints) -> None:
        """`ground` and `blocker` are [plane, y, x]. A step costs `costs[way, ground] * prices[direction]`.

        `blocker` is 1 + the row on each tile. One of another faction stops the ways that cannot climb.
        """
        self.x, self.y, self.plane, self.way = table.x, table.y, table.plane, table.way
        self.faction, self.facing, self.points = table.faction, table.facing, table.points
        self.step_price, self.path_at, self.path_length = table.step_price, table.path_at, table.path_length
        self.paths, self.longest = table.paths.ravel(), table.paths.shape[1]
        self.ground, self.size = ground.ravel(), ground.shape[1]
        self.costs, self.grounds, self.prices = costs.ravel(), costs.shape[1], prices
        self.blocker, self.climbs = blocker.ravel(), climbs

    def walk(self, rows: Ints, steps: Ints, stopped_by: Ints) -> None:
        """Each row takes the step that it has priced, if it can pay, and then prices the next."""
        index: Int
        for index in range(rows.shape[0]):
            row: Int = rows[index]
            steps[index] = stopped_by[index] = 0
            while True:
                if self.step_price[row]:
                    if self.points[row] < self.step_price[row]:
                        break
                    self.points[row] -= self.step_price[row]
                    self.x[row] += STEP_X[self.paths[row * self.longest + self.path_at[row]]]
                    self.y[row] += STEP_Y[self.paths[row * self.longest + self.path_at[row]]]
                    self.path_at[row] += 1
                    self.step_price[row] = 0
                    steps[index] += 1
                if self.path_at[row] >= self.path_length[row]:
                    break
                direction: Int = self.paths[row * self.longest + self.path_at[row]]
                line: Int = self.plane[row] * self.size + self.y[row] + STEP_Y[direction]
                tile: Int = line * self.size + self.x[row] + STEP_X[direction]
                self.facing[row] = direction
                if self.blocker[tile] and self.faction[self.blocker[tile] - 1] != self.faction[row]:
                    if not self.climbs[self.way[row]]:
                        stopped_by[index] = self.blocker[tile]
                        break
                cost: Int = self.costs[self.way[row] * self.grounds + self.ground[tile]]
                self.step_price[row] = max(cost * self.prices[direction], 1)
