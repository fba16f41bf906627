"""Moving without walking: between the planes, and in one leap to a foe."""

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Ability
from crownmarch.core.arrays import ints, where_true
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import bodies, ground, movement, orders
from crownmarch.state.units import GO, NO_WAY, STAND
from crownmarch.state.world import World

LEAPS = int(Ability.TELEPORTING | Ability.MERGING)
PORTAL_SLACK = 1


def _cross(world: World, unit: int, goal: Spot) -> None:
    """Shift planes or step through a portal, if it can from here; else make for where it can."""
    units, row, here = world.units, unit & ROW_MASK, world.units.spot(unit)
    way = ground.crossing(world, unit, goal, units.slack.item(row))
    if way is None:
        units.order[row] = STAND
        units.wake[row] |= NO_WAY
        orders.drop_routes(world, ints(row))
    elif max(abs(way.x - here.x), abs(way.y - here.y)) > PORTAL_SLACK:
        units.via_x[row], units.via_y[row] = way.x, way.y
    elif units.points.item(row) >= 0:
        bodies.move_to(world, unit, way._replace(plane=goal.plane))
        if way not in world.portals:  # Shifting takes all of a round's movement.
            units.points[row] = -TICKS_A_ROUND * movement.income(world, ints(row)).item()


def cross_planes(world: World) -> None:
    units = world.units
    if world.land.planes == 1:
        return
    bound = (
        (units.order == GO) & (units.goal_plane != units.plane) & (units.foe == 0) & (units.path_length == 0)
    )
    for row in where_true(bound).tolist():
        units.via_x[row], units.via_y[row] = units.x[row], units.y[row]
        _cross(
            world,
            units.id.item(row),
            Spot(units.goal_x.item(row), units.goal_y.item(row), units.goal_plane.item(row)),
        )


def leap(world: World) -> None:
    """Merging and teleporting: beside any foe within the fight, for one movement point."""
    units = world.units
    if not len(rows := where_true(units.abilities & LEAPS)):
        return
    for row in rows[(units.foe[rows] > 0) & (units.engaged[rows] == 0) & (units.points[rows] >= 0)].tolist():
        unit, foe = units.id.item(row), units.foe.item(row)
        here, beside = units.spot(unit), units.footprint(foe).grown(1).clipped(world.land.size)
        if beside.holds(here.x, here.y):
            continue
        costs = ground.routes_of(world, unit).costs
        tiles = [
            Spot(x, y, here.plane)
            for y in range(beside.top, beside.bottom + 1)
            for x in range(beside.left, beside.right + 1)
            if 0 < costs.item(y, x) < world.rules.movement.barrier_cost
        ]
        if tiles := [tile for tile in tiles if tile.near(here, world.rules.movement.leap_tiles)]:
            bodies.move_to(world, unit, min(tiles, key=lambda tile: here.distance(tile, 10)))
            orders.drop_routes(world, ints(row))
            units.points[row] = -movement.POINT
