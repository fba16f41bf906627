"""Minds sleep until something wakes them. Then each reacts, resumes its errand, and gives one order."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Role
from crownmarch.core.arrays import ZERO, where_true
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.field import orders
from crownmarch.field.orders import Order, Stay, Wait
from crownmarch.minds import (
    caravans,
    carriers,
    choosing,
    collectors,
    crew,
    danger,
    distance,
    errand,
    rally,
    robbers,
    wagons,
)
from crownmarch.minds.errand import Linger, Option
from crownmarch.state.units import NO_WAY
from crownmarch.state.world import World

MOST_WOKEN = 500
"""In one tick, so that a mass alarm is spread over several."""
MOST_ERRANDS = 4
"""Finished in one waking, before the mind pauses for breath."""


class Nature(NamedTuple):
    react: Callable[[World, int, int], Order | None]
    choose: Callable[[World, int], Option]


def _heed_nothing(_world: World, _me: int, _wake: int) -> None:
    return None


def _react_as_hero(world: World, me: int, wake: int) -> None:
    hero = world.heroes[me]
    called = hero.bounty and world.bounties[hero.bounty].manned and not hero.recovering
    if called and (task := errand.current(world, me)) and task.idle:
        errand.end(world, me)
    danger.react(world, me, wake)


NATURES = {
    Role.HERO: Nature(_react_as_hero, choosing.choose),
    Role.WORKER: Nature(carriers.run_if_alarmed, crew.choose),
    Role.COLLECTOR: Nature(carriers.run_if_alarmed, collectors.choose),
    Role.CARAVAN: Nature(caravans.react, caravans.choose),
    Role.VILLAGER: Nature(carriers.run_if_alarmed, carriers.choose_for_villager),
    Role.MONSTER: Nature(_heed_nothing, robbers.choose),
    Role.WAGON: Nature(_heed_nothing, wagons.choose),
}


def _next_order(world: World, me: int, nature: Nature) -> Order | None:
    """None if the unit has left the game."""
    for _ in range(MOST_ERRANDS):
        if not (task := errand.current(world, me)):
            task, why, *_ = nature.choose(world, me)
            errand.start(world, me, task, why)
        if (order := task.resume(world, me)) or me not in world.minds:
            return order
        errand.end(world, me)
    inside = world.units.indoors.item(me & ROW_MASK)
    return Stay(inside, TICKS_A_ROUND) if inside else Wait(TICKS_A_ROUND)


def think(world: World, me: int, wake: int) -> None:
    kind = world.unit_kind(me)
    nature = NATURES[kind.role]
    if wake & NO_WAY:
        if me in world.heroes and world.heroes[me].bounty:
            world.bounties[world.heroes[me].bounty].poll_at = world.tick
        errand.start(world, me, Linger(world.tick + 2 * TICKS_A_ROUND), say("It can find no way there."))
    if order := nature.react(world, me, wake) or _next_order(world, me, nature):
        careful = kind.hero and kind.hero.keeps_distance
        orders.give(world, me, distance.keep(world, me, order) if careful else order)


def wake_minds(world: World) -> None:
    rally.call_to_arms(world)
    units = world.units
    rows = where_true(units.minded)
    rows = rows[
        ((units.wake[rows] > ZERO) | (units.wake_at[rows] <= world.tick)) & (units.figures[rows] > ZERO)
    ]
    if len(rows) > MOST_WOKEN:  # The rest keep their alarms, and come first on the next tick.
        units.wake_at[rows] = np.minimum(units.wake_at[rows], world.tick)
        rows = np.sort(rows[units.wake_at[rows].argsort(kind="stable")[:MOST_WOKEN]])
    minds, alarms = units.id[rows].tolist(), units.wake[rows].tolist()
    units.wake[rows] = 0
    world.work["wake-ups"] += len(rows)
    # Those who have the same thing to think about go one after another, which a processor runs faster.
    errands = [type(task).__name__ for task in map(world.errands.get, minds)]
    for _, wake, me in sorted(zip(errands, alarms, minds, strict=True)):
        if units.exists(me) and units.figures.item(me & ROW_MASK):
            think(world, me, wake)
