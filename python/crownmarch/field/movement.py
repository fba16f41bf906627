"""Movement points, and the steps that they pay for."""

import sys
from functools import cache

import numpy as np
from numpy.typing import NDArray

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.catalog import COST_SCALE
from crownmarch.content.terms import Ability, Way
from crownmarch.core.arrays import ZERO, Ints, any_true, ints, where_true
from crownmarch.core.geometry import STEP_X, STEP_Y
from crownmarch.core.ids import ROW_MASKS
from crownmarch.core.kernels.walking import Walkers
from crownmarch.field import ground, orders, routes, targeting
from crownmarch.state.units import GO
from crownmarch.state.world import World

POINT = 200
"""A movement point, in the `points` column. Every share and multiple of one is then whole."""
STEP_PRICES = (2 + np.arange(8) % 2) * (POINT // COST_SCALE // 2)
"""By direction, for each tenth of a point that a tile costs: a diagonal is half as much again."""
TIRELESS = np.array(Ability.TIRELESS.value)
CLIMBS = ints(*(way in ground.OVER_WALLS for way in Way))


@cache
def _caps(on_foot: int, in_flight: int) -> Ints:
    """By way of moving."""
    return ints(*(in_flight if way is Way.FLYING else on_foot for way in Way))


def _income_at(world: World, rows: Ints, pace: Ints | int) -> Ints:
    units, rules = world.units, world.rules.movement
    cap = _caps(rules.foot_cap, rules.flight_cap)[units.way[rows]]
    # A tower has a point to shoot with.
    moves = np.minimum(units.moves[rows], cap) + np.sign(units.size[rows])
    earned: Ints = np.minimum(moves, pace) * (POINT // TICKS_A_ROUND) * (100 + units.haste[rows]) // 100
    return earned


def income(world: World, rows: Ints) -> Ints:
    """Movement points a tick: capped, held to a host's pace, then hastened, and halved by exhaustion."""
    units = world.units
    earned: Ints = units.incomes[rows]
    if len(new := where_true(earned < ZERO)):
        earned[new] = units.incomes[rows[new]] = _income_at(world, rows[new], sys.maxsize)
    if any_true(pace := units.pace[rows]) and len(led := where_true(pace * (units.foe[rows] == ZERO))):
        earned[led] = _income_at(world, rows[led], pace[led])
    if any_true(stamina := units.stamina[rows]) < len(earned):
        earned >>= stamina == ZERO
    return earned


def tire(world: World, rows: Ints, stamina: Ints | int) -> None:
    units = world.units
    spent = stamina * np.logical_not(units.abilities[rows] & TIRELESS)
    units.stamina[rows] = np.maximum(units.stamina[rows] - spent, ZERO)


def _walkers(world: World) -> Walkers:
    units, derived = world.units, world.derived
    if not derived.walkers or derived.walkers[0] is not units.data:
        costs = world.content.step_costs
        derived.walkers = (
            units.data,
            Walkers(units, derived.ground, costs, STEP_PRICES, derived.blocker, CLIMBS),
        )
    return derived.walkers[1]


def _walk(world: World, rows: Ints) -> None:
    """Those who meet an enemy's wall turn on it."""
    units, steps, wall = world.units, np.empty_like(rows), np.empty_like(rows)
    _walkers(world).walk(rows, steps, wall)
    if len(moved := where_true(steps)):
        walked = rows[moved]
        tire(world, walked, world.rules.recovery.step_stamina * steps[moved])
        if len(ended := walked[units.path_at[walked] == units.path_length[walked]]):
            _end_legs(world, ended)
    if len(halted := where_true(wall)):
        orders.drop_routes(world, rows[halted])
        units.foe[rows[halted]] = units.id[wall[halted] - 1]


def _end_legs(world: World, rows: Ints) -> None:
    units = world.units
    units.path_at[rows] = units.path_length[rows] = 0
    rows = rows[
        (units.order[rows] == GO) & (units.foe[rows] == ZERO) & (units.goal_plane[rows] == units.plane[rows])
    ]
    gap = np.maximum(np.abs(units.x[rows] - units.goal_x[rows]), np.abs(units.y[rows] - units.goal_y[rows]))
    routes.arrive(world, rows[gap <= units.slack[rows]])


def move(world: World) -> None:
    """Points come in evenly. Those not spent on a journey or owed for an attack are not saved up."""
    units = world.units
    walking = units.path_at < units.path_length
    rows = where_true(units.travelling | units.foe | units.points | walking)
    if not len(rows):
        return
    before, afoot = units.points[rows], walking[rows]
    active, kept = (
        np.logical_or(units.foe[rows], afoot),
        before * np.logical_or(units.travelling[rows], afoot),
    )
    points = np.minimum(before, kept) + income(world, rows)
    units.points[rows] = points = np.where(active, points, np.minimum(points, kept))
    if len(rows := rows[where_true(afoot & (points >= units.step_price[rows]))]):
        _walk(world, rows)


def spread_out(world: World) -> None:
    """A unit that has stopped on another's tile shuffles aside, for nothing, staying in reach of its foe."""
    units, size, taken = world.units, world.land.size, world.derived.scratch
    stopped = where_true(
        (units.moves > ZERO) & (units.path_length | units.travelling | units.indoors == ZERO)
    )
    tiles = world.tiles_of(stopped)
    taken[tiles] = stopped + 1
    stacked = taken[tiles] != stopped + 1
    if any_true(stacked):
        rows = stopped[stacked]
        keys = world.dice("spread").keys(units.id[rows], rows)
        at_a_wall = (units.foe[rows] > ZERO) & (units.size[units.foe[rows] & ROW_MASKS] > ZERO)
        way = keys % 8 & ~at_a_wall.astype(np.int64)  # No diagonal step leads along one.
        x, y, plane = units.x[rows], units.y[rows], units.plane[rows]
        to_x, to_y = (x + STEP_X[way]) % size, (y + STEP_Y[way]) % size
        free = (to_x == x + STEP_X[way]) & (to_y == y + STEP_Y[way])
        free &= (taken[(plane * size + to_y) * size + to_x] == 0) | (keys >> 8 & 3 == 0)
        for corner_x, corner_y in ((to_x, to_y), (x, to_y), (to_x, y)):
            free &= (
                world.content.step_costs[units.way[rows], world.derived.ground[plane, corner_y, corner_x]] > 0
            )
            free &= world.derived.blocker[plane, corner_y, corner_x] == 0
        units.x[rows], units.y[rows] = to_x, to_y
        free &= (units.foe[rows] == ZERO) | targeting.in_reach(world, rows, units.foe[rows] & ROW_MASKS)
        units.x[rows], units.y[rows] = np.where(free, to_x, x), np.where(free, to_y, y)
    taken[tiles] = 0


def exact_positions(world: World, rows: Ints) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Where to draw each row: on its tile, plus the part of its next step that it has paid for."""
    units = world.units
    x, y = units.x[rows].astype(np.float64), units.y[rows].astype(np.float64)
    walking = where_true(
        np.logical_and(units.path_at[rows] < units.path_length[rows], units.step_price[rows])
    )
    rows = rows[walking]
    way, part = (
        units.paths[rows, units.path_at[rows]],
        np.clip(units.points[rows] / units.step_price[rows], 0, 1),
    )
    x[walking] += STEP_X[way] * part
    y[walking] += STEP_Y[way] * part
    return x, y
