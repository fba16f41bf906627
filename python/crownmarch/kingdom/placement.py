"""Whether a building may stand somewhere, and why not."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from crownmarch.content.kinds import BuildingKind
from crownmarch.content.terms import Topic, Way
from crownmarch.core.arrays import where_true
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.text import Text, say
from crownmarch.field import ground
from crownmarch.kingdom import discoveries, memory
from crownmarch.state.facts import Weight
from crownmarch.state.records import Crown
from crownmarch.state.units import Build
from crownmarch.state.world import Routes, World

SURVEY_TILES = 14
"""From a site's centre to that of any building that could be in its way, or make a town round it."""


@contextmanager
def as_believed(world: World, crown: Crown, spot: Spot) -> Iterator[None]:
    """For a moment, what stands in the way round a spot is what the crown believes to stand there."""
    unseen, ruins = memory.misjudged(world, crown.faction, spot, SURVEY_TILES)
    if not (unseen or ruins):
        yield
        return
    blocker, bare = world.derived.blocker[spot.plane], world.derived.ground[spot.plane]
    routes = ground.routes_for(world, spot.plane, Way.WALKING, crown.faction)
    changes = [(world.units.footprint(each), False) for each in unseen]
    changes += [(each.spot.footprint(world.content.buildings[each.kind].size), True) for each in ruins]
    kept = [(box, blocker[box.area].copy(), routes.costs[box.area].copy()) for box, _ in changes]
    try:
        for box, built in changes:
            blocker[box.area] = built
            routes.costs[box.area] = 0 if built else world.content.step_costs[Way.WALKING][bare[box.area]]
            routes.graph.refresh(*box)
        yield
    finally:
        for box, standing, costs in kept:
            blocker[box.area], routes.costs[box.area] = standing, costs
            routes.graph.refresh(*box)


def survives_survey(world: World, crown: Crown, spot: Spot, reason: Text | None) -> bool:
    """An order is taken by what its crown knows. If the true ground gives a `reason`, nothing is built."""
    if not reason:
        return True
    discoveries.uncover(world, crown.faction, spot, SURVEY_TILES)
    text = say("The surveyors have given up a site, and nothing was paid. {reason}", reason=reason)
    world.tell(crown.faction, Topic.CROWN, Weight.GRAVE, text, spot)
    return False


def ground_refusal(world: World, crown: Crown, plane: int, box: Box) -> Text | None:
    land = world.land
    if box != box.clipped(land.size) or not 0 <= plane < land.planes:
        return say("That is off the map.")
    if not land.explored[crown.faction, plane][box.area].all():
        return say("Nobody has explored that ground.")
    if world.derived.blocker[plane][box.area].any():
        return say("Something already stands there.")
    return None


def way_in(world: World, crown: Crown, spot: Spot) -> Spot | None:
    """Where the crew's walk to a spot begins on its plane: at the castle's door, or at an open portal."""

    def joined(start: Spot, end: Spot) -> bool:
        graph = ground.routes_for(world, end.plane, Way.WALKING, crown.faction).graph
        return graph.component_at(start.x, start.y) == graph.component_at(end.x, end.y)

    door = world.units.door(crown.castle)
    portals = (each for each in world.portals if each.plane == spot.plane and joined(each, door))
    return next(
        (each for each in ([door] if door.plane == spot.plane else portals) if joined(each, spot)), None
    )


def site_refusal(world: World, crown: Crown, kind: BuildingKind, spot: Spot) -> Text | None:
    box = spot.footprint(kind.size)
    if refusal := ground_refusal(world, crown, spot.plane, box):
        return refusal
    if not set(world.land.terrain[spot.plane][box.area].flat) <= set(world.rules.movement.dry):
        return say("The ground there is not dry and firm.")
    around = world.land.terrain[spot.plane][box.grown(1).clipped(world.land.size).area]
    if kind.coastal and not set(around.flat) & set(world.rules.movement.sea):
        return say("It must touch the sea.")
    if (distance := world.units.spot(crown.castle).distance(spot)) < kind.least_distance:
        words = "It must stand at least {least} tiles from the castle; this is {distance}."
        return say(words, least=kind.least_distance, distance=distance)
    if blocked := _doors(world, crown, spot.plane, box):
        return say("It would block the door of the {building}.", building=blocked[0][0])
    routes = ground.routes_for(world, spot.plane, Way.WALKING, crown.faction)
    own_door = spot.door(kind.size)
    if kind.has_door and routes.graph.component_at(own_door.x, own_door.y) < 0:
        return say("Its own door would be blocked.")
    if not (start := way_in(world, crown, spot)):
        return say("The crew cannot walk there from the castle.")
    if kind.gate or not _splits_its_surroundings(routes, box):
        return None
    return _sealing(world, crown, start, box, own_door if kind.has_door else None)


def _doors(world: World, crown: Crown, plane: int, box: Box) -> list[tuple[Text, Spot]]:
    """The buildings that the crown believes to have their doors in a box."""
    units = world.units
    rows = world.building_rows()
    rows = rows[
        (units.size[rows] > 1) & (units.known[rows] >> crown.faction & 1 > 0) & (units.plane[rows] == plane)
    ]
    x, y, size = units.x[rows], units.y[rows], units.size[rows]
    close = (x >= box.left) & (x <= box.right) & (y + size >= box.top) & (y <= box.bottom)
    sites = [(world.building_kind(each), units.spot(each)) for each in units.id[rows[close]].tolist()]
    sites += [
        (world.content.buildings[seen.kind], seen.spot)
        for thing, seen in crown.memory.buildings.items()
        if thing not in world.buildings and seen.spot.plane == plane
    ]
    doors = ((kind.label, spot.door(kind.size)) for kind, spot in sites if kind.has_door or kind.portal)
    return [(name, door) for name, door in doors if box.holds(door.x, door.y)]


def _splits_its_surroundings(routes: Routes, box: Box) -> bool:
    """False if the open tiles round the box form one arc, so that it can cut nothing off."""
    ring = box.grown(1)
    if ring != ring.clipped(len(routes.costs)):
        return True
    around = routes.costs[ring.area] > 0
    loop = np.concatenate((around[0, :-1], around[:-1, -1], around[-1, :0:-1], around[::-1, 0]))
    return int(np.count_nonzero(loop[1:] != loop[:-1])) > 2


def _cut_off(routes: Routes, start: Spot, box: Box, spots: list[Spot]) -> set[Spot]:
    """Close the box for a moment, and see which of the spots are no longer reached from `start`."""

    def reached() -> set[Spot]:
        home = routes.graph.component_at(start.x, start.y)
        return {spot for spot in spots if routes.graph.component_at(spot.x, spot.y) == home}

    before, costs = reached(), routes.costs[box.area].copy()
    routes.costs[box.area] = 0
    routes.graph.refresh(*box)
    after = reached()
    routes.costs[box.area] = costs
    routes.graph.refresh(*box)
    return before - after


def _sealing(world: World, crown: Crown, start: Spot, box: Box, own_door: Spot | None) -> Text | None:
    """Whether it would cut off a door or a person. It cannot, if it cuts off no tile beside it."""
    routes = ground.routes_for(world, start.plane, Way.WALKING, crown.faction)
    ring = box.grown(1)
    beside = [Spot(x, y) for y in range(ring.top, ring.bottom + 1) for x in range(ring.left, ring.right + 1)]
    if not _cut_off(routes, start, box, [each for each in beside if not box.holds(each.x, each.y)]):
        return None
    units = world.units
    walkers = (units.faction == crown.faction) & (units.moves > 0) & (units.build != Build.FLYER)
    rows = where_true(walkers & (units.plane == start.plane))
    people = {
        unit: spot
        for unit, spot in zip(units.id[rows].tolist(), units.spots(rows), strict=True)
        if not box.holds(spot.x, spot.y)
    }
    doors = _doors(world, crown, start.plane, Box(0, 0, world.land.size, world.land.size))
    own = [own_door] if own_door else []
    lost = _cut_off(routes, start, box, [*(door for _, door in doors), *own, *people.values()])
    names = [name for name, door in doors if door in lost]
    if not names and own_door in lost:
        return say("Its own door would be blocked.")
    names += [world.name_of(unit) for unit, spot in people.items() if spot in lost][:1]
    words = "It would cut {name} off from the castle. Leave a gap or a gate."
    return say(words, name=names[0]) if names else None
