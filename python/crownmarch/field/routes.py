"""Who needs a route, and planning it within the tick's budget."""

import numpy as np

from crownmarch.content.terms import Way
from crownmarch.core.arrays import ONE, ZERO, Ints, any_true, ints, where_true
from crownmarch.core.ids import ROW_MASK, ROW_MASKS
from crownmarch.field import ground, orders, targeting
from crownmarch.state.units import ARRIVED, FACTIONS, GO, LONGEST_PATH, NO_WAY, STAND
from crownmarch.state.world import World

THERE, CLOSED, WAITING = 0, -1, -2


def _chasers(world: World) -> Ints:
    """Halt those whose foe is in reach. Returns those who need a new route to theirs."""
    units = world.units
    rows = where_true(units.foe)
    if not len(rows):
        return rows
    foes = units.foe[rows] & ROW_MASKS
    engaged = targeting.in_reach(world, rows, foes)
    units.engaged[rows] = engaged
    orders.drop_routes(world, rows[np.logical_and(engaged, units.travelling[rows])])
    if not len(chasing := where_true(np.logical_and(~engaged, units.moves[rows]))):
        return chasing
    rows, foes = rows[chasing], foes[chasing]
    drift = np.abs(units.x[foes] - units.aim_x[rows]) + np.abs(units.y[foes] - units.aim_y[rows])
    outdated: Ints = rows[4 * drift >= units.path_length[rows] - units.path_at[rows]]
    return outdated


def _goals(world: World, rows: Ints) -> Ints:
    """The box that each row is making for: next to its foe, or within its slack of its goal."""
    units = world.units
    x, y, margin, foe = units.goal_x[rows], units.goal_y[rows], units.slack[rows], units.foe[rows]
    if world.land.planes > 1 and len(crossing := where_true(units.goal_plane[rows] != units.plane[rows])):
        x[crossing], y[crossing], margin[crossing] = (
            units.via_x[rows[crossing]],
            units.via_y[rows[crossing]],
            1,
        )
    before, after = margin, margin.copy()
    if len(chasing := where_true(foe)):
        foes = foe[chasing] & ROW_MASKS
        x[chasing], y[chasing], size = units.x[foes], units.y[foes], units.size[foes]
        before[chasing], after[chasing] = (size >> ONE) + ONE, np.maximum(size + ONE >> ONE, ONE)
    units.aim_x[rows], units.aim_y[rows] = x, y
    return np.array((x - before, y - before, x + after, y + after)).T


def _search(world: World, rows: Ints) -> Ints:
    """Plan each row's next leg, the longest waiting first."""
    units = world.units
    boxes = _goals(world, rows)
    layers = (units.plane[rows] * len(Way) + units.way[rows]) * FACTIONS + units.faction[rows]
    lengths = np.empty(len(rows), dtype=np.int64)
    budget = world.rules.movement.route_budget
    for layer in where_true(np.bincount(layers)).tolist():
        some = where_true(layers == layer)
        walkers, found = rows[some], np.empty(len(some), dtype=np.int64)
        plane, way = divmod(layer // FACTIONS, len(Way))
        graph = ground.routes_for(world, plane, way, layer % FACTIONS).graph
        share = max(budget * len(some) // len(rows), budget // 8)
        paths = units.paths.reshape(-1)
        graph.plan(
            walkers,
            units.x[walkers],
            units.y[walkers],
            boxes[some].ravel(),
            paths,
            LONGEST_PATH,
            share,
            found,
        )
        lengths[some] = found
    return lengths


def arrive(world: World, rows: Ints) -> None:
    units = world.units
    units.order[rows] = STAND
    units.wake[rows] |= ARRIVED
    orders.drop_routes(world, rows)


def _give_up(world: World, rows: Ints) -> None:
    """A foe that cannot be reached is let go; so is an order that cannot be carried out."""
    units = world.units
    foe = units.foe[rows]
    stuck = rows[(foe == ZERO) | (foe == units.target[rows])]
    units.order[stuck], units.target[stuck] = STAND, 0
    units.wake[stuck] |= NO_WAY
    orders.drop_foes(world, rows)


def plan_routes(world: World) -> None:
    units = world.units
    targeting.fall_back_on_targets(world)
    going = where_true((units.order == GO) & (units.foe == ZERO) & (units.path_at >= units.path_length))
    rows = np.concatenate((_chasers(world), going)) if len(going) else _chasers(world)
    if not len(rows):
        return
    asked = units.asked_at[rows]
    asked[asked == ZERO] = world.tick + 1
    queue = asked.argsort(kind="stable")
    rows, asked = rows[queue], asked[queue]
    lengths = _search(world, rows)
    waiting = lengths == WAITING
    units.asked_at[rows] = asked * waiting
    units.travelling[rows] = 1
    if any_true(waiting):
        rows, lengths = rows[~waiting], lengths[~waiting]
    world.work["routes"] += len(rows)
    units.path_at[rows] = units.step_price[rows] = 0
    units.path_length[rows] = np.maximum(lengths, ZERO)
    if any_true(lengths <= THERE):
        there = rows[lengths == THERE]
        arrive(world, there[(units.foe[there] == ZERO) & (units.goal_plane[there] == units.plane[there])])
        _give_up(world, rows[lengths == CLOSED])


def plan_ahead(world: World, unit: int) -> Ints:
    """The directions left on a unit's present leg."""
    units, row = world.units, unit & ROW_MASK
    return ints(*units.paths[row, units.path_at[row] : units.path_length[row]].tolist())
