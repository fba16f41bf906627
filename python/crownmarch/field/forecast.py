"""How a fight is likely to go, from the same chances and defences that the dice use."""

from functools import cache
from math import comb

import numpy as np

from crownmarch.content.terms import Ability
from crownmarch.core.arrays import Ints, any_true, ints
from crownmarch.core.kernels.attrition import HOPELESS, THOUSANDTHS, Mettle
from crownmarch.field import combat, targeting
from crownmarch.state.units import FLYER
from crownmarch.state.world import World

SCALE = THOUSANDTHS
CERTAIN_DEATH = HOPELESS
MOST_REMEMBERED = 20_000


def _chances(dice: int, percent: int) -> list[int]:
    """The chance of each number of successes, over 100 ** dice."""
    return [
        comb(dice, count) * percent**count * (100 - percent) ** (dice - count) for count in range(dice + 1)
    ]


@cache
def mean_damage(points: int, percent: int, defence: int, block_percent: int) -> int:
    """What one figure's blow deals on average, in thousandths. Exact, so the same on every machine."""
    blocks = _chances(defence, block_percent)
    total = blocked_less = weighted = 0
    for hits, chance in enumerate(_chances(points, percent)):
        weighted += blocked_less  # the sum over fewer blocks than hits of chance × (hits − blocks)
        total += chance * weighted
        blocked_less += blocks[hits] if hits <= defence else 0
    return total * SCALE // int(100 ** (points + defence))


def mean_blows(world: World, rows: Ints, victims: Ints) -> tuple[list[int], list[int]]:
    """What each row's melee, and its shot at its usual range, deal to its victim, in thousandths."""
    units, block = world.units, world.rules.combat.block_percent
    abilities, figures = units.abilities[rows], units.figures[rows]
    grounded = (units.build[victims] == FLYER) & (abilities & int(Ability.FLYING) == 0)

    def means(points: Ints, percent: Ints, harm: Ints | int) -> Ints:
        defence = combat.defence_against(world, victims, harm, abilities)
        lines = zip(points.tolist(), percent.tolist(), defence.tolist(), strict=True)
        return figures * np.array([mean_damage(*line, block) for line in lines], dtype=np.int64)

    percent = combat.hit_percent(world, rows)
    melee = means(units.attack[rows], percent, combat.MELEE) >> grounded
    breath = combat.breath_of(abilities)
    for column, harm in ((units.thrown, combat.THROWN), (units.breath, breath)):
        if column[rows].any():
            melee += means(column[rows], percent, harm) // 2  # only when it is the attacker
    if units.poison[rows].any():
        melee += means(units.poison[rows], np.full(len(rows), 100), combat.POISON)
    shots = np.zeros(len(rows), dtype=np.int64)
    if any_true(shooting := targeting.can_shoot(world, rows)):
        distance = np.minimum(units.shot_range[rows], units.sight[rows])
        percent = combat.hit_percent(world, rows, combat.shot_bonus(world, rows, distance))
        shots = means(units.shot_attack[rows] * shooting, percent, combat.SHOT_HARM[units.shot_kind[rows]])
    return melee.tolist(), shots.tolist()


def _mettle(world: World, row: int) -> Mettle:
    derived, stats = world.derived, tuple(world.units.fighting_stats.one(row))
    if stats not in derived.mettles:
        *arms, abilities, defence, regeneration = stats
        if len(derived.mettles) > MOST_REMEMBERED:
            derived.mettles.clear()
            derived.paces.clear()
        guard = derived.guards.setdefault((defence, abilities), len(derived.guards))
        paces = derived.paces.setdefault((*arms, abilities), {})
        derived.mettles[stats] = Mettle(guard, regeneration, paces)
    return derived.mettles[stats]


def _pace(world: World, row: int, enemy: int) -> tuple[int, int]:
    (melee,), (shot,) = mean_blows(world, ints(row), ints(enemy))
    return shot, melee


def risk(world: World, ours: list[int], theirs: list[int], spare_health: int = 0, fresh: bool = False) -> int:
    """The percentage of its health that our side would lose in beating theirs. Over 100, it is beaten.

    Their side is taken to fall one by one, nearest first, with every blow spread over all of ours.
    `fresh` reckons our side at full health.
    """
    if not theirs:
        return 0
    most = world.rules.combat.most_attackers
    return world.units.attrition.loss(ours, theirs, spare_health, fresh, most, _mettle, _pace, world)
