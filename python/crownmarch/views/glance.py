"""A few words beside the pointer, on whatever it rests on."""

from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.details import details
from crownmarch.views.sheet import Line, Row
from crownmarch.views.things import busy_line


def glance(world: World, crown: Crown, thing: int) -> list[Row]:
    """It is the head of the thing's details, so it gives away no more than they do."""
    shown = details(world, crown, thing)
    if not shown.title:
        return []
    if thing in world.minds and world.faction_of(thing) == crown.faction:
        line = busy_line(world, thing, shown.subtitle if thing in world.heroes else None)
        line.link = None
        return [line]
    return [Line(shown.title, icon=shown.icon, note=shown.subtitle)]
