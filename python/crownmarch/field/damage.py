"""How blows land: defence, figures, spill-over, wards and who gets the kill."""

from itertools import count
from typing import NamedTuple

import numpy as np

from crownmarch.core.arrays import ONE, ZERO, Bools, Ints, any_true, ints, where_true
from crownmarch.core.dice import successes
from crownmarch.core.kernels import sums
from crownmarch.state.units import HURT
from crownmarch.state.world import World


class Blows(NamedTuple):
    """One element for each attacking figure."""

    striker: Ints  # an id; 0 for a royal spell
    victim: Ints  # a row
    hits: Ints
    defence: Ints
    keys: Ints


def joined(volleys: list[Blows]) -> Blows:
    return volleys[0] if len(volleys) == 1 else Blows(*map(np.concatenate, zip(*volleys, strict=True)))


def _note_hurt(world: World, victims: Ints, strikers: Ints) -> None:
    units, tick = world.units, world.tick
    units.assault_at[victims[tick - units.hurt_at[victims] > world.rules.combat.assault_gap_ticks]] = tick
    units.hurt_at[victims], units.hurt_by[victims] = tick, strikers


def land(world: World, blows: Blows) -> Ints:
    """Land the blows on each victim in order. Returns the health that each blow took.

    A pass lands, on every victim at once, the blows up to the one that kills its lead figure. What is
    left of that blow meets the next figure's defence afresh in the next pass.
    """
    units, block = world.units, ints(world.rules.combat.block_percent)
    taken = np.zeros(len(blows.victim), dtype=np.int64)
    pending = where_true(units.figures[blows.victim])
    strikers, victims, hits, defence, keys = (
        blows if len(pending) == len(taken) else (column[pending] for column in blows)
    )
    _note_hurt(world, struck := victims, strikers)
    for draw in count(1):
        net, left = np.maximum(hits - successes(keys, draw, defence, block), ZERO), np.empty_like(hits)
        sums.draw_down(units.health, victims, net, left)
        taken[pending] += np.minimum(net, left)
        if not len(last := where_true(np.logical_and(net >= left, left))):
            break
        unspent = left == ZERO
        if any_true(wards := units.wards[victims[last]]):
            warded = np.logical_and(wards, units.figures[victims[last]] == ONE)
            saved, last = last[warded], last[~warded]
            units.wards[victims[saved]] -= 1
            units.health[victims[saved]] = left[saved]
            taken[pending[saved]] -= left[saved]
        _fell_lead_figures(world, victims[last], blows.striker[pending[last]])
        hits = hits.copy()
        hits[last] = unspent[last] = net[last] - left[last]
        if not len(again := where_true(np.logical_and(unspent, units.figures[victims]))):
            break
        pending, victims, hits, defence, keys = (
            each[again] for each in (pending, victims, hits, defence, keys)
        )
    if len(struck := struck[where_true(units.minded[struck])]):
        alarmed = (units.fights[struck] == ZERO) | (units.health[struck] << ONE <= units.max_health[struck])
        units.wake[struck[alarmed]] |= HURT
    world.work["blows"] += len(taken)
    return taken


def _fell_lead_figures(world: World, victims: Ints, strikers: Ints) -> None:
    units = world.units
    units.figures[victims] -= 1
    units.health[victims] = units.max_health[victims] * (units.figures[victims] > ZERO)
    units.hurt_by[victims] = strikers


def resists(world: World, rows: Ints, modifier: Ints | int, keys: Ints) -> Bools:
    """A resistance test for each row: a tenth for each point left after the modifier."""
    percent = 10 * (world.units.resistance[rows] + modifier)
    passed: Bools = successes(keys, 0, np.ones(len(rows), dtype=np.int64), percent) > 0
    return passed


def petrify(world: World, strikers: Ints, victims: Ints, tests: Ints, modifier: Ints, keys: Ints) -> None:
    """Put each victim to so many resistance tests. Each one failed costs it a figure."""
    units = world.units
    failed = tests - successes(keys, 0, tests, 10 * (units.resistance[victims] + modifier))
    for index in where_true(failed).tolist():
        victim, lost = victims.item(index), failed.item(index)
        if units.figures.item(victim):
            _note_hurt(world, victims[index : index + 1], strikers[index : index + 1])
            units.wake[victim] |= HURT
            if lost >= units.figures.item(victim) and units.wards.item(victim):
                units.wards[victim] -= 1
            else:
                units.figures[victim] = max(units.figures.item(victim) - lost, 0)
                units.health[victim] = units.max_health.item(victim) * (units.figures.item(victim) > 0)
