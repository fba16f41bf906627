"""A building keeps its places filled: a guild's heroes, the castle's crew, a lair's guards."""

from bisect import insort

from crownmarch.content.terms import Motive, Role
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import directory
from crownmarch.kingdom import people
from crownmarch.state.facts import Cue
from crownmarch.state.records import Arrival
from crownmarch.state.world import World


def places(world: World, building: int, kind: str) -> int:
    by_level = world.building_kind(building).residents.get(kind)
    return by_level[world.level_of(building) - 1] if by_level else 0


def living(world: World, building: int, kind: str) -> list[int]:
    units = world.units
    rows = units.belonging_to(building)
    rows = rows[
        (units.kind[rows] == world.content.units[kind].index) & (units.motive[rows] != Motive.GATHER.value)
    ]
    return units.id[rows].tolist()  # type: ignore[no-any-return]


def expected(world: World, building: int, kind: str) -> list[int]:
    """The ticks at which those on their way will arrive."""
    return [each.tick for each in world.arrivals if each.building == building and each.kind == kind]


def refill(world: World, building: int, *, replacing: bool) -> None:
    """Send for whoever is missing. Newcomers follow one another; a replacement takes its own time."""
    if not directory.is_standing(world, building):
        return
    for kind in map(world.content.units.__getitem__, world.building_kind(building).residents):
        due = expected(world, building, kind.id)
        for _ in range(places(world, building, kind.id) - len(living(world, building, kind.id)) - len(due)):
            tick = (
                world.tick + kind.replace_ticks if replacing else max([world.tick, *due]) + kind.arrival_ticks
            )
            due.append(tick)
            insort(world.arrivals, Arrival(tick, building, kind.id))


def fill_at_once(world: World, building: int) -> None:
    """For the buildings that a level starts with."""
    for kind in world.building_kind(building).residents:
        _admit(world, building, kind, places(world, building, kind))


def _admit(world: World, building: int, kind_id: str, count: int) -> list[int]:
    units, kind = world.units, world.content.units[kind_id]
    spread = 3 if kind.role is Role.MONSTER and count > 1 else 0
    faction, door = world.faction_of(building), units.door(building)
    rows = people.spawn(world, kind, faction, door, count=count, spread=spread, home=building)
    units.post_x[rows], units.post_y[rows] = units.x[building & ROW_MASK], units.y[building & ROW_MASK]
    if kind.role in {Role.WORKER, Role.COLLECTOR}:
        units.indoors[rows] = building
    return units.id[rows].tolist()  # type: ignore[no-any-return]


def welcome(world: World) -> None:
    while world.arrivals and world.arrivals[0].tick <= world.tick:
        arrival = world.arrivals.pop(0)
        building, kind = arrival.building, arrival.kind
        if len(living(world, building, kind)) < places(world, building, kind):
            for unit in _admit(world, building, kind, 1):
                if unit in world.heroes:
                    world.cue(Cue.RECRUIT, unit)
