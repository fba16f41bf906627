"""Keeping clear of a place on the way to another."""

from crownmarch.core.geometry import Spot
from crownmarch.field import ground
from crownmarch.state.world import World


def passes(start: Spot, goal: Spot, centre: Spot, radius: int) -> bool:
    """Whether a straight walk ends in a circle or goes deeper into it. Walking out of it is fine."""
    if goal.near(centre, radius):
        return True
    dx, dy, to_x, to_y = goal.x - start.x, goal.y - start.y, centre.x - start.x, centre.y - start.y
    length = dx * dx + dy * dy
    return 0 < to_x * dx + to_y * dy < length and (to_x * dy - to_y * dx) ** 2 <= radius * radius * length


def way_round(world: World, me: int, goal: Spot) -> Spot | None:
    """Where a hero should make for first, if the place where it was lately beaten lies in its way."""
    hero = world.heroes.get(me)
    if not (hero and hero.shuns and world.tick < hero.shuns_until):
        return None
    here, shunned = world.units.spot(me), hero.shuns
    berth = world.rules.habits.beaten_berth
    wide = berth + 3
    if (
        not here.near(shunned, 2 * wide)
        or not passes(here, goal, shunned, wide + 2)
        or goal.near(shunned, wide)
    ):
        return None
    # Measured along the line from that place to the goal, it steps out to one side and then goes past.
    dx, dy, length = goal.x - shunned.x, goal.y - shunned.y, shunned.distance(goal)
    along = ((here.x - shunned.x) * dx + (here.y - shunned.y) * dy) // length
    aside = ((here.x - shunned.x) * dy - (here.y - shunned.y) * dx) // length
    if along >= berth // 2:
        return None
    along = max(along, -wide) if abs(aside) < berth else berth
    aside = wide if aside >= 0 else -wide
    x, y = (along * dx + aside * dy) // length, (along * dy - aside * dx) // length
    corner = Spot(shunned.x + x, shunned.y + y, shunned.plane)
    return (
        corner
        if world.land.holds(corner) and ground.can_reach(world, me, corner, 1) and not corner.near(here, 2)
        else None
    )
