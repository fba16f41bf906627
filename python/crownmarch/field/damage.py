"""How blows land: defence, figures, spill-over, wards and who gets the kill."""

from typing import NamedTuple

import numpy as np

from crownmarch.core.arrays import Bools, Ints, any_true, run_starts, where_true
from crownmarch.core.dice import successes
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
    units = world.units
    taken = np.zeros(len(blows.victim), dtype=np.int64)
    pending = (blows.victim << 24 | np.arange(len(taken))).argsort()  # unique keys, so any sort is stable
    pending = pending[units.figures[blows.victim[pending]] > 0]
    struck = blows.victim[pending]
    _note_hurt(world, struck, blows.striker[pending])
    hits = blows.hits.copy()
    block = np.full(len(hits), world.rules.combat.block_percent)
    draw = 1
    while len(pending):
        victims = blows.victim[pending]
        net = np.maximum(
            hits[pending] - successes(blows.keys[pending], draw, blows.defence[pending], block), 0
        )
        total = net.cumsum() - net
        left = units.health[victims] - (total - total[run_starts(victims)])  # before each blow
        landed, fatal = left > 0, (left > 0) & (net >= left)
        warded = fatal & (units.figures[victims] == 1) & (units.wards[victims] > 0)
        dealt = np.minimum(net, left) * (landed & ~warded)
        taken[pending] += dealt
        np.subtract.at(units.health, victims, dealt)
        if not any_true(fatal):
            break
        units.wards[victims[warded]] -= 1
        fatal &= ~warded
        _fell_lead_figures(world, victims[fatal], blows.striker[pending[fatal]])
        hits[pending[fatal]] = (net - left)[fatal]
        pending = pending[(~landed | fatal & (net > left)) & (units.figures[victims] > 0)]
        draw += 1
    alarmed = (units.fights[struck] == 0) | (2 * units.health[struck] <= units.max_health[struck])
    units.wake[struck[alarmed]] |= HURT
    world.work["blows"] += len(hits)
    return taken


def _fell_lead_figures(world: World, victims: Ints, strikers: Ints) -> None:
    units = world.units
    units.figures[victims] -= 1
    units.health[victims] = units.max_health[victims] * (units.figures[victims] > 0)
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
