"""Movement points, and the steps that they pay for."""

import numpy as np
from numpy.typing import NDArray

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.catalog import COST_SCALE
from crownmarch.content.terms import Ability, Way
from crownmarch.core.arrays import Bools, Ints, any_true, where_true
from crownmarch.core.geometry import STEP_X, STEP_Y
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import ground, orders, routes, targeting
from crownmarch.state.units import GO
from crownmarch.state.world import World

POINT = 200
"""A movement point, in the `points` column. Every share and multiple of one is then whole."""
STEP_PRICES = (2 + np.arange(8) % 2) * (POINT // COST_SCALE // 2)
"""By direction, for each tenth of a point that a tile costs: a diagonal is half as much again."""
TIRELESS = int(Ability.TIRELESS)


def income(world: World, rows: Ints | slice) -> Ints:
    """Movement points a tick: capped, then hastened, and halved by exhaustion."""
    units, rules = world.units, world.rules.movement
    cap = np.where(units.way[rows] == Way.FLYING.value, rules.flight_cap, rules.foot_cap)
    moves = np.minimum(units.moves[rows], cap) + (units.size[rows] > 0)  # A tower has a point to shoot with.
    if any_true(pace := units.pace[rows]):
        moves = np.where((pace > 0) & (units.foe[rows] == 0), np.minimum(moves, pace), moves)
    earned: Ints = moves * (100 + units.haste[rows]) * (POINT // TICKS_A_ROUND) // 100 >> (
        units.stamina[rows] == 0
    )
    return earned


def tire(world: World, rows: Ints, stamina: int) -> None:
    units = world.units
    units.stamina[rows] = np.maximum(
        units.stamina[rows] - stamina * (units.abilities[rows] & TIRELESS == 0), 0
    )


def _next_steps(world: World, rows: Ints) -> tuple[Ints, Ints, Ints]:
    """The direction of each row's next step, the flat index of the tile, and the price."""
    units, size = world.units, world.land.size
    way = units.paths[rows, units.path_at[rows]].astype(np.int64)
    tile = (units.plane[rows] * size + units.y[rows] + STEP_Y[way]) * size + units.x[rows] + STEP_X[way]
    cost = world.content.step_costs[units.way[rows], world.derived.ground.reshape(-1)[tile]]
    return way, tile, cost * STEP_PRICES[way]


def _halt_at_walls(world: World, rows: Ints, blocker: Ints) -> Bools:
    """Turn walkers on the enemy wall in their way. Returns who must stop."""
    units = world.units
    halted: Bools = (blocker >= 0) & (units.faction[blocker] != units.faction[rows])
    halted &= ~np.isin(units.way[rows], ground.OVER_WALLS)
    orders.drop_routes(world, rows[halted])
    units.foe[rows[halted]] = units.id[blocker[halted]]
    return halted


def _step(world: World, rows: Ints) -> Ints:
    """Take one step for each row that can pay. Returns those who have more of their route to walk."""
    units = world.units
    way, tile, price = _next_steps(world, rows)
    units.facing[rows] = way
    able = units.points[rows] >= price
    blocker = world.derived.blocker.reshape(-1)[tile]
    if any_true(blocker):
        able &= ~_halt_at_walls(world, rows, blocker.astype(np.int64) - 1)
    rows, way = rows[able], way[able]
    units.points[rows] -= price[able]
    units.x[rows] += STEP_X[way]
    units.y[rows] += STEP_Y[way]
    units.path_at[rows] += 1
    tire(world, rows, world.rules.recovery.step_stamina)
    more = units.path_at[rows] < units.path_length[rows]
    if any_true(~more):
        _end_legs(world, rows[~more])
    return rows[more]


def _end_legs(world: World, rows: Ints) -> None:
    units = world.units
    units.path_at[rows] = units.path_length[rows] = 0
    rows = rows[
        (units.order[rows] == GO) & (units.foe[rows] == 0) & (units.goal_plane[rows] == units.plane[rows])
    ]
    gap = np.maximum(np.abs(units.x[rows] - units.goal_x[rows]), np.abs(units.y[rows] - units.goal_y[rows]))
    routes.arrive(world, rows[gap <= units.slack[rows]])


def move(world: World) -> None:
    """Points come in evenly. Those not spent on a journey or owed for an attack are not saved up."""
    units = world.units
    walking = units.path_at < units.path_length
    idle = ~walking & (units.travelling == 0)
    rows = where_true(~idle | (units.foe > 0) | (units.points != 0))
    if not len(rows):
        return
    points, active = units.points[rows], (units.foe[rows] > 0) | walking[rows]
    points = np.where(idle[rows], np.minimum(points, 0), points) + income(world, rows)
    units.points[rows] = np.where(active, points, np.minimum(points, units.points[rows] * ~idle[rows]))
    cheapest = POINT // 4
    rows = where_true(walking)
    while len(rows):
        rows = _step(world, rows)
        rows = rows[units.points[rows] > cheapest]


def spread_out(world: World) -> None:
    """A unit that has stopped on another's tile shuffles aside, for nothing, staying in reach of its foe."""
    units, size, taken = world.units, world.land.size, world.derived.scratch
    stopped = where_true((units.moves > 0) & (units.path_length | units.travelling | units.indoors == 0))
    tiles = (units.plane[stopped] * size + units.y[stopped]) * size + units.x[stopped]
    taken[tiles] = stopped + 1
    stacked = taken[tiles] != stopped + 1
    if any_true(stacked):
        rows = stopped[stacked]
        keys = world.dice("spread").keys(units.id[rows], rows)
        way = keys % 8
        x, y, plane = units.x[rows], units.y[rows], units.plane[rows]
        to_x, to_y = np.clip(x + STEP_X[way], 0, size - 1), np.clip(y + STEP_Y[way], 0, size - 1)
        free = (to_x == x + STEP_X[way]) & (to_y == y + STEP_Y[way])
        free &= (taken[(plane * size + to_y) * size + to_x] == 0) | (keys >> 8 & 3 == 0)
        for corner_x, corner_y in ((to_x, to_y), (x, to_y), (to_x, y)):
            free &= (
                world.content.step_costs[units.way[rows], world.derived.ground[plane, corner_y, corner_x]] > 0
            )
            free &= world.derived.blocker[plane, corner_y, corner_x] == 0
        units.x[rows], units.y[rows] = to_x, to_y
        free &= (units.foe[rows] == 0) | targeting.in_reach(world, rows, units.foe[rows] & ROW_MASK)
        units.x[rows], units.y[rows] = np.where(free, to_x, x), np.where(free, to_y, y)
    taken[tiles] = 0


def exact_positions(world: World, rows: Ints) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Where to draw each row: on its tile, plus the part of its next step that it has paid for."""
    units = world.units
    x, y = units.x[rows].astype(np.float64), units.y[rows].astype(np.float64)
    walking = where_true(units.path_at[rows] < units.path_length[rows])
    way, _, price = _next_steps(world, rows[walking])
    part = np.clip(units.points[rows[walking]] / np.maximum(price, 1), 0, 1)
    x[walking] += STEP_X[way] * part
    y[walking] += STEP_Y[way] * part
    return x, y
