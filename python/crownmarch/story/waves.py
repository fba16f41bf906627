"""Units that a level or an event brings on."""

import numpy as np

from crownmarch.content.kinds import UnitKind
from crownmarch.content.level import MOST_HEROES, Side, Wave
from crownmarch.content.terms import MINDLESS, Motive, Role, Way
from crownmarch.core.arrays import Ints, ints
from crownmarch.core.geometry import Spot
from crownmarch.field import ground, sight
from crownmarch.kingdom import lairs, people
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.world import World
from crownmarch.story import names

PLACES_TRIED = 30


def spot_in_the_wild(world: World, purpose: str, faction: int = PLAYER) -> Spot:
    """Somewhere well away from the castle, with a way to it; out of sight, if such a place turns up."""
    castle, dice = world.units.door(world.crowns[faction].castle), world.dice(purpose)
    graph = ground.routes_for(world, castle.plane, Way.WALKING, WILD).graph
    reach, best = world.rules.monsters.wanderer_distance, castle
    for _ in range(PLACES_TRIED):
        bearing = castle._replace(x=castle.x + dice.between(-100, 100), y=castle.y + dice.between(-100, 100))
        spot = world.land.clamp(castle.toward(bearing, dice.between(reach, reach * 3 // 2)))
        if graph.component_at(spot.x, spot.y) == graph.component_at(castle.x, castle.y):
            if not sight.in_sight(world, faction, spot) and not spot.near(castle, reach * 2 // 3):
                return spot
            best = max(best, spot, key=castle.distance)
    return best


def land(
    world: World,
    kind: UnitKind,
    faction: int,
    spot: Spot | None,
    count: int = 1,
    spread: int = 0,
    level: int = 1,
) -> Ints:
    """Units come on at the spot; in the wild if none is given, or if they can find no footing near it."""
    rows = (
        people.spawn(world, kind, faction, spot, count=count, spread=spread, level=level) if spot else ints()
    )
    if len(rows):
        return rows
    wild = spot_in_the_wild(world, "landing")
    return people.spawn(world, kind, faction, wild, count=count, spread=spread, level=level)


def target_for(world: World, name: str | None, spot: Spot) -> int:
    """What bears the name, if it is still there and on the plane of the spot."""
    target = names.first_named(world, name)
    return target if target and world.units.spot(target).plane == spot.plane else 0


def _size(world: World, wave: Wave, count: int, present: int) -> int:
    if wave.side is Side.WILD:
        count = max((count * world.difficulty.wave_percent + 50) // 100, 1)
    return count - present * wave.top_up


def bring(world: World, wave: Wave) -> Spot | None:
    """Returns where the wave came on; None if it was full already, or what it was to stand beside is gone."""
    beside = names.first_named(world, wave.beside)
    if wave.beside and not beside:
        return None
    spot = world.units.spot(beside) if beside else wave.at or spot_in_the_wild(world, "wave")
    faction = WILD if wave.side is Side.WILD else PLAYER
    present = np.bincount(
        world.units.kind[names.rows_named(world, wave.name or "")], None, len(world.content.kinds)
    )
    came: list[Ints] = []
    mindless: list[Ints] = []
    robbing = wave.motive is Motive.ROB  # Robbers get minds when they are launched.
    for kind_id, listed in wave.units.items():
        kind = world.content.units[kind_id]
        count = _size(world, wave, listed, present.item(kind.index))
        if kind.role is Role.HERO or robbing:
            count = min(count, MOST_HEROES - len(world.minds) - sum(map(len, mindless)) * robbing)
        if count > 0 and len(rows := land(world, kind, faction, spot, count, wave.spread, wave.level)):
            came.append(rows)
            if kind.role in MINDLESS:
                mindless.append(rows)
    if not came:
        return None
    names.give(world, np.concatenate(came), wave.name)
    if mindless:
        motive = wave.motive or (Motive.RAID if faction == WILD else Motive.GUARD)
        lairs.launch(world, np.concatenate(mindless), motive, target_for(world, wave.target, spot))
    return spot


def wander_in(world: World) -> None:
    """The level's wandering monsters come in one at a time, and hunt round the edge of each town in turn."""
    wandering = world.level.wandering
    if (
        wandering
        and world.tick % wandering.every == 0
        and world.crowns[PLAYER].tally.get("heroes recruited", 0) >= wandering.after_heroes
        and len(names.rows_named(world, names.WANDERERS)) < wandering.most
    ):
        kind = world.content.units[world.dice("wanderer").pick(wandering.monsters)]
        towns = [
            each.faction
            for each in world.crowns.values()
            if each.faction == PLAYER or (each.castle and world.units.exists(each.castle))
        ]
        faction = towns[world.tick // wandering.every % len(towns)]
        rows = people.spawn(world, kind, WILD, spot_in_the_wild(world, "wanderer's spot", faction))
        names.give(world, rows, names.WANDERERS)
        lairs.launch(world, rows, Motive.HUNT)
