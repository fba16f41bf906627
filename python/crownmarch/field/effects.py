"""Stats: a kind's base figures, what its level adds, and a table of modifiers."""

import sys
from functools import cache
from operator import attrgetter

import numpy as np

from crownmarch.content.effects import Effect
from crownmarch.content.kinds import Kind
from crownmarch.content.terms import Ability, Stat, Way
from crownmarch.core.arrays import ONE, Ints, ints, where_true
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import ground
from crownmarch.state.records import Modifier
from crownmarch.state.units import FIGHTER, FLYER
from crownmarch.state.world import World

ATTACKS = (Stat.ATTACK, Stat.SHOT_ATTACK, Stat.THROWN, Stat.BREATH)
MAY_BE_NEGATIVE = (Stat.TO_HIT, Stat.SHOT_TO_HIT, Stat.GAZE, Stat.TOUCH)
BOUNDS = {stat: (0, sys.maxsize) for stat in Stat if stat not in MAY_BE_NEGATIVE} | {
    Stat.HASTE: (-100, 200),
    Stat.MAX_HEALTH: (1, sys.maxsize),
}
ABILITIES, FLYING = Stat.ABILITIES, int(Ability.FLYING)
MOST_REMEMBERED = 20_000
WHAT_IT_DOES = attrgetter("stat", "amount", "grants")
WAYS = (
    (Ability.FLYING | Ability.WIND_WALKING, Way.FLYING),
    (Ability.NON_CORPOREAL, Way.NON_CORPOREAL),
    (Ability.SAILING, Way.SAILING),
    (Ability.PACK_ANIMAL, Way.PACK_ANIMAL),
    (Ability.PATHFINDING, Way.PATHFINDING),
    (Ability.SWIMMING, Way.SWIMMING),
    (Ability.FORESTER, Way.FORESTER),
    (Ability.MOUNTAINEER, Way.MOUNTAINEER),
)


@cache
def way_of(abilities: int) -> Way:
    return next((way for needs, way in WAYS if abilities & needs), Way.WALKING)


def own_stats(kind: Kind, level: int) -> dict[Stat, int]:
    """Its stats at a level, before any modifier."""
    stats = kind.stats.copy()
    stats[Stat.MAX_HEALTH] += kind.health_a_level * (level - 1)
    for stat in ATTACKS:
        if stats[stat]:
            stats[stat] += level // 2 if stat in {Stat.THROWN, Stat.BREATH} else (level - 1) // 2
    return stats


def stats_with(kind: Kind, level: int, modifiers: list[Modifier]) -> dict[Stat, int]:
    stats = own_stats(kind, level)
    if not modifiers:
        return stats
    own = stats.copy()
    granted = {each.stat for each in modifiers if each.grants}
    for each in modifiers:
        if (stat := each.stat) is ABILITIES:
            stats[stat] |= each.amount
        elif own[stat] or stat in granted or stat not in ATTACKS:
            stats[stat] += each.amount
    for stat in {each.stat for each in modifiers} & BOUNDS.keys():
        stats[stat] = min(max(stats[stat], BOUNDS[stat][0]), BOUNDS[stat][1])
    return stats


def _line_of_stats(world: World, row: int, modifiers: list[Modifier]) -> Ints:
    known, level = world.derived.stat_lines, world.units.level.item(row)
    key = world.units.kind.item(row), level, *map(WHAT_IT_DOES, modifiers)
    if (line := known.get(key)) is None:
        if len(known) > MOST_REMEMBERED:
            known.clear()
        line = known[key] = ints(*stats_with(world.kind_of(row), level, modifiers).values())
    return line


def restat(world: World, unit: int) -> None:
    """Work a unit's stats out again, after a change of level or modifiers. New health comes filled."""
    units, row = world.units, unit & ROW_MASK
    modifiers = world.modifiers.get(unit, [])
    health_before, way_before = units.max_health.item(row), units.way.item(row)
    units.stats[:, row] = _line_of_stats(world, row, modifiers)
    abilities = units.abilities.item(row)
    units.outdate(row)
    units.way[row] = shared - 1 if (shared := units.shared_way.item(row)) else way_of(abilities)
    most = units.max_health.item(row)
    if units.figures.item(row):
        units.health[row] = min(units.health.item(row) + max(most - health_before, 0), most)
    units.effects_end[row] = min((each.expiry for each in modifiers if each.expiry), default=0)
    if units.build.item(row) in {FIGHTER, FLYER}:
        units.build[row] = FLYER if abilities & FLYING else FIGHTER
    if units.way.item(row) != way_before:
        _find_footing(world, unit)
    world.derived.stale = True


def _find_footing(world: World, unit: int) -> None:
    """A unit whose way of moving has changed drops its route, and is not left on ground closed to it."""
    units, row = world.units, unit & ROW_MASK
    units.path_at[row] = units.path_length[row] = 0
    if spot := ground.nearest_open(
        world, ground.routes_of(world, unit), units.spot(unit), most=world.land.size
    ):
        units.x[row], units.y[row] = spot.x, spot.y


def share_way(world: World, rows: Ints, way: Way | None, pace: int) -> None:
    """Lend units their group's way of moving and its pace, or with None give them back their own.

    One who goes anywhere already, or stands where the group's way cannot, keeps its own.
    """
    units = world.units
    units.pace[rows] = pace
    for row in rows[units.shared_way[rows] != (0 if way is None else way + 1)].tolist():
        own, before = way_of(units.abilities.item(row)), units.way.item(row)
        under = world.derived.ground.item(units.plane.item(row), units.y.item(row), units.x.item(row))
        lent = (
            way is not None and own not in ground.OVER_WALLS and world.content.step_costs.item(way, under) > 0
        )
        units.shared_way[row], units.way[row] = (way + 1, way) if way is not None and lent else (0, own)
        if units.way.item(row) != before:
            units.outdate(row)
            _find_footing(world, units.id.item(row))
            world.derived.stale = True


def modifiers_of(effect: Effect, source: str, tick: int) -> list[Modifier]:
    expiry = effect.ticks and tick + effect.ticks
    made = [
        Modifier(stat, amount, source, expiry, effect.grants_attacks) for stat, amount in effect.stats.items()
    ]
    return made + [Modifier(Stat.ABILITIES, int(ability), source, expiry) for ability in effect.abilities]


def bestow(world: World, unit: int, effect: Effect, source: str) -> None:
    """Give a unit an effect's stats, abilities and wards. The same source renews; it does not stack."""
    row = unit & ROW_MASK
    world.units.wards[row] += effect.wards
    if effect.stats or effect.abilities:
        others = [each for each in world.modifiers.get(unit, ()) if each.source != source]
        world.modifiers[unit] = others + modifiers_of(effect, source, world.tick)
        restat(world, unit)


def is_under(world: World, unit: int, source: str) -> bool:
    return any(each.source == source for each in world.modifiers.get(unit, ()))


def _keep(world: World, unit: int, kept: list[Modifier]) -> None:
    if kept:
        world.modifiers[unit] = kept
    else:
        world.modifiers.pop(unit, None)
    restat(world, unit)


def cleanse(world: World, unit: int) -> None:
    modifiers = world.modifiers.get(unit, [])
    curses = {each.source for each in modifiers if each.amount < 0 and each.expiry}
    if curses:
        _keep(world, unit, [each for each in modifiers if each.source not in curses])


def expire(world: World) -> None:
    ends = world.units.effects_end
    rows = where_true(ends)
    for unit in world.units.id[rows[ends[rows] <= world.tick]].tolist() if len(rows) else ():
        _keep(world, unit, [each for each in world.modifiers[unit] if not 0 < each.expiry <= world.tick])


def heal(world: World, rows: Ints, amount: Ints | int) -> None:
    """Bring back health, and then lost figures."""
    units = world.units
    each = units.max_health[rows]
    life = np.minimum(
        (units.figures[rows] - ONE) * each + units.health[rows] + amount, units.max_figures[rows] * each
    )
    whole, rest = np.divmod(life - ONE, each)
    units.figures[rows], units.health[rows] = whole + ONE, rest + ONE
