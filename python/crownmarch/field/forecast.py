"""How a fight is likely to go, from the same chances and defences that the dice use."""

from functools import cache
from math import comb

import numpy as np

from crownmarch.content.terms import Ability
from crownmarch.core.arrays import Ints
from crownmarch.field import combat, targeting
from crownmarch.field.combat import Harm
from crownmarch.state.units import Build
from crownmarch.state.world import World

SCALE = 1000
CERTAIN_DEATH = 999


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
    grounded = (units.build[victims] == Build.FLYER) & (abilities & int(Ability.FLYING) == 0)

    def means(points: Ints, percent: Ints, harm: Ints | int) -> Ints:
        defence = combat.defence_against(world, victims, harm, abilities)
        lines = zip(points.tolist(), percent.tolist(), defence.tolist(), strict=True)
        return figures * np.array([mean_damage(*line, block) for line in lines], dtype=np.int64)

    percent = combat.hit_percent(world, rows)
    melee = means(units.attack[rows], percent, Harm.MELEE) >> grounded
    for column, harm in ((units.thrown, Harm.THROWN), (units.breath, Harm.BREATH)):
        if column[rows].any():
            melee += means(column[rows], percent, harm) // 2  # only when it is the attacker
    if units.poison[rows].any():
        melee += means(units.poison[rows], np.full(len(rows), 100), Harm.POISON)
    shots = np.zeros(len(rows), dtype=np.int64)
    if (shooting := targeting.can_shoot(world, rows)).any():
        distance = np.minimum(units.shot_range[rows], units.sight[rows])
        percent = combat.hit_percent(world, rows, combat.shot_bonus(world, rows, distance))
        shots = means(units.shot_attack[rows] * shooting, percent, combat.SHOT_HARM[units.shot_kind[rows]])
    return melee.tolist(), shots.tolist()


def _pace(world: World, row: int, victim: int) -> tuple[int, int]:
    """What a row deals to a victim by its own attacks in a round, and by each strike back."""
    units = world.units
    key = (
        units.stats[:, row].tobytes(),
        units.figures.item(row),
        units.ammo.item(row) > 0,
        units.stamina.item(row) > 0,
        units.defence.item(victim),
        units.abilities.item(victim),
    )
    paces = world.derived.paces
    if key not in paces:
        if len(paces) > 20_000:
            paces.clear()
        (melee,), (shot,) = mean_blows(world, np.array([row]), np.array([victim]))
        paces[key] = shot or 2 * melee, melee
    return paces[key]


def risk(world: World, ours: list[int], theirs: list[int], spare_health: int = 0, fresh: bool = False) -> int:
    """The percentage of its health that our side would lose in beating theirs. Over 100, it is beaten.

    Their side is taken to fall one by one, nearest first, with every blow spread over all of ours.
    `fresh` reckons our side at full health.
    """
    units = world.units
    if not theirs:
        return 0
    life = spare_health + sum(map(units.full_life if fresh else units.life, ours))
    lead, first = ours[0], theirs[0]
    our_paces = [_pace(world, row, first) for row in ours]
    their_paces = [_pace(world, row, lead) for row in theirs]
    # Each melee attack is answered, so a side's blows also count once for every two that it receives.
    our_melee = sum(own == 2 * back for own, back in our_paces)
    their_melee = sum(own == 2 * back for own, back in their_paces)
    our_back = sum(back for _, back in our_paces) * 2 // len(ours)
    our_own = sum(own for own, _ in our_paces)
    their_own = sum(own for own, _ in their_paces)
    lost = 0
    for row, (own, back) in zip(theirs, their_paces, strict=True):
        dealing = our_own + our_back * min(their_melee, 1) - units.regeneration.item(row) * SCALE
        if dealing <= 0:
            return CERTAIN_DEATH
        # Those whom we strike back at are worn down too, before their turn comes.
        dealing += our_back * max(their_melee - 1, 0) // 2
        lost += units.life(row) * (their_own + 2 * back * our_melee) * 100 // dealing
        their_own -= own
        their_melee -= own == 2 * back
    return min(lost // max(life, 1), CERTAIN_DEATH)
