"""Where each way of moving can go, and how far it is."""

import numpy as np

from crownmarch.content.catalog import COST_SCALE
from crownmarch.content.terms import Ability, Terrain, Way
from crownmarch.core.arrays import Bytes, where_true
from crownmarch.core.geometry import Box, Spot, within
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.kernels.routing import RouteMap
from crownmarch.state.units import LONGEST_PATH
from crownmarch.state.world import Routes, World

GATE = 2
"""In `Content.barriers`."""
OVER_WALLS = (Way.FLYING, Way.NON_CORPOREAL)


def survey(world: World) -> None:
    """Derive the ground and its obstacles from the state, after set-up or a load."""
    units, derived = world.units, world.derived
    derived.ground[:] = np.where(world.land.road, np.uint8(Terrain.ROAD), world.land.terrain)
    derived.blocker[:] = 0
    for building in units.id[units.size > 0].tolist():
        derived.blocker[units.spot(building).plane][units.footprint(building).area] = 1 + (
            building & ROW_MASK
        )
    derived.routes.clear()
    derived.has_sea = any((world.land.terrain == sea).any() for sea in world.rules.movement.sea)
    in_use = np.stack((units.plane, units.way, units.faction), axis=1)[units.moves > 0]
    for plane, way, faction in np.unique(in_use, axis=0).tolist():
        routes_for(world, plane, way, faction)


def _costs(world: World, plane: int, way: int, faction: int, box: Box) -> Bytes:
    """A crown's own gates are open to it, and its enemies' walls can be broken."""
    open_ground: Bytes = world.content.step_costs[way][world.derived.ground[plane][box.area]]
    blocker = world.derived.blocker[plane][box.area]
    built = blocker.nonzero()
    rows = blocker[built] - 1
    barrier = world.content.barriers[world.units.kind[rows]]
    own = world.units.faction[rows] == faction
    under = open_ground[built]
    if way in OVER_WALLS:
        open_ground[built] = under * (barrier > 0)
    else:
        breaking = np.uint8(world.rules.movement.barrier_cost) * ((barrier > 0) & (under > 0))
        open_ground[built] = np.where(own, under * (barrier == GATE), breaking)
    return open_ground


def routes_for(world: World, plane: int, way: int, faction: int) -> Routes:
    routes = world.derived.routes.get((plane, way, faction))
    if routes is None:
        size = world.land.size
        costs = _costs(world, plane, way, faction, Box(0, 0, size - 1, size - 1))
        routes = world.derived.routes[plane, way, faction] = Routes(costs, RouteMap(size, costs.reshape(-1)))
    return routes


def routes_of(world: World, unit: int) -> Routes:
    units, row = world.units, unit & ROW_MASK
    return routes_for(world, units.plane.item(row), units.way.item(row), units.faction.item(row))


def changed(world: World, plane: int, box: Box) -> None:
    """Take in a change of roads or buildings. Routes that may cross it are planned afresh."""
    land, derived, units = world.land, world.derived, world.units
    derived.ground[plane][box.area] = np.where(
        land.road[plane][box.area], np.uint8(Terrain.ROAD), land.terrain[plane][box.area]
    )
    for (on_plane, way, faction), routes in derived.routes.items():
        if on_plane == plane:
            routes.costs[box.area] = _costs(world, plane, way, faction, box)
            routes.graph.refresh(*box)
    rows = where_true((units.x >= box.left - LONGEST_PATH) & (units.x <= box.right + LONGEST_PATH))
    rows = rows[units.path_length[rows] > 0]
    steps = np.minimum(units.path_length[rows] - units.path_at[rows] + 1, LONGEST_PATH)
    x, y = units.x[rows], units.y[rows]
    gap = np.maximum(np.maximum(box.left - x, x - box.right), np.maximum(box.top - y, y - box.bottom))
    rows = rows[(gap <= steps) & (units.plane[rows] == plane)]
    units.path_at[rows] = units.path_length[rows] = 0


def crossing(world: World, unit: int, goal: Spot, slack: int) -> Spot | None:
    """Where on its own plane a unit can cross over on its way to a goal on the other.

    With Plane Shift that is where it stands, or else over the goal; without, the nearest open portal.
    """
    units, row, here = world.units, unit & ROW_MASK, world.units.spot(unit)
    ours = routes_of(world, unit).graph
    theirs = routes_for(world, goal.plane, units.way.item(row), units.faction.item(row)).graph
    shifts = (
        [here, goal._replace(plane=here.plane)] if units.abilities.item(row) & Ability.PLANE_SHIFT else []
    )
    portals = sorted((portal for portal in world.portals if portal.plane == here.plane), key=here.distance)
    for spot in (*shifts, *portals):
        if ours.reaches(here.x, here.y, *spot.around()) and theirs.reaches(
            spot.x, spot.y, *goal.around(slack)
        ):
            return spot
    return None


def can_reach(world: World, unit: int, goal: Spot, slack: int = 0) -> bool:
    (plane, way, faction, from_x, from_y), (x, y, goal_plane) = world.units.layers.one(unit & ROW_MASK), goal
    if plane != goal_plane:
        return crossing(world, unit, goal, slack) is not None
    graph = routes_for(world, plane, way, faction).graph
    return graph.reaches(from_x, from_y, x - slack, y - slack, x + slack, y + slack)


def walk(world: World, unit: int, goal: Spot, slack: int = 0) -> int | None:
    """How far `unit` would really walk, in tiles of grass; None if there is no way."""
    units, row, here = world.units, unit & ROW_MASK, world.units.spot(unit)
    cost = 0
    if here.plane != goal.plane:
        if not (over := crossing(world, unit, goal, slack)):
            return None
        cost, here = routes_of(world, unit).graph.distance(here.x, here.y, *over.around()), over
    graph = routes_for(world, goal.plane, units.way.item(row), units.faction.item(row)).graph
    rest = graph.distance(here.x, here.y, *goal.around(slack))
    return None if rest < 0 else (cost + rest) // (2 * COST_SCALE)


def nearest_open(
    world: World, routes: Routes, spot: Spot, component: int | None = None, most: int = 40
) -> Spot | None:
    """The nearest tile that can be stood on, in `component` if one is given."""
    label = routes.graph.component_at(spot.x, spot.y)
    if (
        label >= 0
        and component in {None, label}
        and routes.costs.item(spot.y, spot.x) < world.rules.movement.barrier_cost
    ):
        return spot
    for radius in (min(3, most), min(10, most), most):
        box = spot.around(radius).clipped(world.land.size)
        costs = routes.costs[box.area]
        ys, xs = ((costs > 0) & (costs < world.rules.movement.barrier_cost)).nonzero()
        dx, dy = xs + (box.left - spot.x), ys + (box.top - spot.y)
        order = np.argsort(dx * dx + dy * dy, kind="stable")
        for index in order[within(dx[order], dy[order], radius)].tolist():
            found = Spot(spot.x + dx.item(index), spot.y + dy.item(index), spot.plane)
            if component is None or routes.graph.component_at(found.x, found.y) == component:
                return found
    return None
