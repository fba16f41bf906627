"""The map as a crown believes it to be: without the buildings of a rival that it has never seen."""

from collections.abc import Iterator
from contextlib import contextmanager

from crownmarch.content.terms import Way
from crownmarch.core.arrays import where_true
from crownmarch.core.geometry import Box
from crownmarch.field import ground, sight
from crownmarch.state.records import Crown
from crownmarch.state.units import WILD
from crownmarch.state.world import World
from crownmarch.war import territory


def unseen_buildings(world: World, crown: Crown) -> list[int]:
    units = world.units
    rows = where_true((units.size > 0) & (units.id > 0) & (units.faction != WILD))
    return list(map(units.id.item, rows[~sight.visible(world, crown.faction, rows)]))


@contextmanager
def _open_ground(world: World, crown: Crown, plane: int, boxes: list[Box]) -> Iterator[None]:
    """For a moment nothing stands in these boxes, and the crown's people could walk there."""
    blocker, bare = world.derived.blocker[plane], world.derived.ground[plane]
    routes = ground.routes_for(world, plane, Way.WALKING, crown.faction)
    kept = [(box, blocker[box.area].copy(), routes.costs[box.area].copy()) for box in boxes]
    try:
        for box in boxes:
            blocker[box.area] = 0
            routes.costs[box.area] = world.content.step_costs[Way.WALKING][bare[box.area]]
            routes.graph.refresh(*box)
        yield
    finally:
        for box, standing, costs in kept:
            blocker[box.area], routes.costs[box.area] = standing, costs
            routes.graph.refresh(*box)


@contextmanager
def as_believed(world: World, crown: Crown, plane: int, area: Box) -> Iterator[None]:
    """Within this, unseen buildings claim no land, and those that touch `area` are in nobody's way."""
    units, unseen = world.units, unseen_buildings(world, crown)
    if not unseen or not 0 <= plane < world.land.planes:
        yield
        return
    boxes = [
        box
        for box in (units.footprint(each) for each in unseen if units.spot(each).plane == plane)
        if box.left <= area.right
        and area.left <= box.right
        and box.top <= area.bottom
        and area.top <= box.bottom
    ]
    with territory.without(world, unseen), _open_ground(world, crown, plane, boxes):
        yield
