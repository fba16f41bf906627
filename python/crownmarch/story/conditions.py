"""The conditions that goals, defeats and triggers share."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.content.level import Condition
from crownmarch.content.terms import Role
from crownmarch.economy import directory, ledger
from crownmarch.kingdom import bounties, construction, people
from crownmarch.state.records import Crown
from crownmarch.state.units import WILD
from crownmarch.state.world import World
from crownmarch.story import names
from crownmarch.war import landmarks, recruiting, wagons


class Measure(NamedTuple):
    """One part of a condition. `key` is its key in the level file; `need` is 0 for a plain yes or no."""

    key: str
    met: bool
    have: int = 0
    need: int = 0


def _in_role(world: World, crown: Crown, role: Role) -> int:
    troops = world.units.id[recruiting.troops_of(world, crown.faction)].tolist()
    return sum(world.unit_kind(unit).role is role for unit in troops)


WAR_COUNTS: dict[str, Callable[[World, Crown], int]] = {
    "troops": lambda world, crown: _in_role(world, crown, Role.COMPANY),
    "summons": lambda world, crown: _in_role(world, crown, Role.SUMMON),
    "champions": lambda world, crown: len(recruiting.champions_of(world, crown.faction)),
    "portals": lambda world, _: len(world.portals) // 2,
    "wagons": lambda world, crown: len(wagons.of_crown(world, crown.faction)),
    "sieges": lambda _, crown: int(crown.army.siege is not None),
    "camps": lambda _, crown: int(bool(crown.army.siege and crown.army.siege.camp)),
}


def _counts(world: World, crown: Crown, condition: Condition) -> Iterator[tuple[str, int, int]]:
    if condition.time is not None:
        yield "time", world.tick // TICKS_A_SECOND, condition.time // TICKS_A_SECOND
    for kind, count in condition.built.items():
        standing = (
            each for each in directory.having(world, crown.faction, "everything") if each.kind.id == kind
        )
        yield "built", sum(1 for _ in standing), count
    for kind, count in condition.begun.items():
        yield "begun", construction.copies(world, crown.faction, world.content.buildings[kind]), count
    if condition.heroes is not None:
        yield "heroes", len(people.heroes_of(world, crown.faction)), condition.heroes
    if condition.castle_level is not None:
        yield "castle_level", world.level_of(crown.castle), condition.castle_level
    if condition.gold is not None:
        yield "gold", crown.treasury.gold, condition.gold
    if condition.tax is not None:
        yield "tax", ledger.tax_delivered(crown), condition.tax
    if condition.caravan_trips is not None:
        yield "caravan_trips", crown.tally.get("caravan trips", 0), condition.caravan_trips
    if condition.caravans_lost is not None:
        yield "caravans_lost", crown.tally.get("caravans lost", 0), condition.caravans_lost
    for key, counter in WAR_COUNTS.items():
        if (need := getattr(condition, key)) is not None:
            yield key, counter(world, crown), need
    if condition.nodes is not None:
        since = world.tick - (condition.held_for or 0)
        held = sum(node.record.held_since <= since for node in landmarks.nodes_of(world, crown.faction))
        yield "nodes", held, condition.nodes
    for flag_kind, count in condition.flags.items():
        yield "flags", crown.tally.get(f"{flag_kind} flags", 0), count


def _lairs(world: World, crown: Crown) -> tuple[int, int]:
    """How many are left, and razed. Those of finds count as neither: they are optional, and secret."""
    hidden = [names.of_find(index) for index, find in enumerate(world.level.finds) if find.lair]
    fallen = sum(names.is_destroyed(world, name) for name in hidden)
    left = len(directory.having(world, WILD, "lair")) - (len(hidden) - fallen)
    ruins = (seen.kind for thing, seen in crown.memory.buildings.items() if thing not in world.buildings)
    unseen = sum(world.content.buildings[kind].lair is not None for kind in ruins)
    return left, max(crown.tally.get("lairs razed", 0) + unseen - fallen, 0)


def measures(world: World, crown: Crown, condition: Condition) -> Iterator[Measure]:
    units = world.units
    if condition.after:
        index = next(
            index for index, trigger in enumerate(world.level.triggers) if trigger.name == condition.after
        )
        fired = world.story.fired.get(index)
        yield Measure("after", fired is not None and world.tick >= fired + (condition.wait or 0))
    for key, have, need in _counts(world, crown, condition):
        yield Measure(key, have >= need, have, need)
    if condition.seen:
        known = (units.known[names.rows_named(world, condition.seen)] >> crown.faction & 1).any()
        yield Measure("seen", bool(known) or names.is_destroyed(world, condition.seen))
    if condition.flagged:
        bearers = units.id[names.rows_named(world, condition.flagged)].tolist()
        flags = bounties.of_crown(world, crown.faction).values()
        yield Measure("flagged", any(flag.target in bearers for flag in flags))
    if condition.destroyed:
        yield Measure("destroyed", names.is_destroyed(world, condition.destroyed))
    if condition.standing:
        yield Measure("standing", names.first_named(world, condition.standing) != 0)
    for name, percent in condition.health.items():
        thing = names.first_named(world, name)
        yield Measure("health", thing != 0 and units.life_percent(thing) <= percent)
    if condition.lairs_left is not None:
        left, razed = _lairs(world, crown)
        yield Measure(
            "lairs_left", left <= condition.lairs_left, razed, razed + max(left - condition.lairs_left, 0)
        )


def holds(world: World, crown: Crown, condition: Condition) -> bool:
    return all(measure.met for measure in measures(world, crown, condition))
