"""How a fight is likely to go, from the same chances and defences that the dice use."""

from functools import cache
from math import comb

import numpy as np

from crownmarch.content.terms import Ability
from crownmarch.core.arrays import Ints, any_true, ints
from crownmarch.field import combat, targeting
from crownmarch.state.units import Build, Units
from crownmarch.state.world import World

SCALE = 1000
CERTAIN_DEATH = 999
MOST_REMEMBERED = 20_000
OFFENCE = (
    "ammo", "stamina", "attack", "to_hit", "sight", "shot_kind", "shot_attack", "shot_to_hit", "shot_range",
    "thrown", "breath", "poison",
)  # fmt: skip
VITALS = ("figures", "health", "max_figures", "max_health", "regeneration", "defence", "abilities")
COLUMNS = ints(*map(Units.COLUMNS.index, OFFENCE + VITALS))[:, None]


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
    grounded = (units.build[victims] == Build.FLYER.value) & (abilities & int(Ability.FLYING) == 0)

    def means(points: Ints, percent: Ints, harm: Ints | int) -> Ints:
        defence = combat.defence_against(world, victims, harm, abilities)
        lines = zip(points.tolist(), percent.tolist(), defence.tolist(), strict=True)
        return figures * np.array([mean_damage(*line, block) for line in lines], dtype=np.int64)

    percent = combat.hit_percent(world, rows)
    melee = means(units.attack[rows], percent, combat.MELEE) >> grounded
    for column, harm in ((units.thrown, combat.THROWN), (units.breath, combat.BREATH)):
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


def _sides(world: World, ours: list[int], theirs: list[int]) -> list[list[int]]:
    """For each row: what it deals by its own attacks in a round and by each strike back, then VITALS.

    Each side is reckoned against the first of the other. Paces are remembered by the stats behind them.
    """
    rows, paces = ours + theirs, world.derived.paces
    lines = world.units.data[COLUMNS, rows].T.tolist()
    if len(paces) > MOST_REMEMBERED:
        paces.clear()
    for index, (row, line) in enumerate(zip(rows, list(lines), strict=True)):
        enemy = len(ours) if index < len(ours) else 0
        guard = lines[enemy][-2:]
        key = (line[0] > 0, line[1] > 0, *line[2:-6], line[-1], *guard)
        if (pace := paces.get(key)) is None:
            (melee,), (shot,) = mean_blows(world, ints(row), ints(rows[enemy]))
            pace = paces[key] = shot or 2 * melee, melee
        lines[index] = [*pace, *line[-7:]]
    return lines  # type: ignore[no-any-return]


def risk(world: World, ours: list[int], theirs: list[int], spare_health: int = 0, fresh: bool = False) -> int:
    """The percentage of its health that our side would lose in beating theirs. Over 100, it is beaten.

    Their side is taken to fall one by one, nearest first, with every blow spread over all of ours.
    `fresh` reckons our side at full health.
    """
    if not theirs:
        return 0
    lines = _sides(world, ours, theirs)
    life, our_own, our_back, our_melee = spare_health, 0, 0, 0
    for own, back, figures, health, most_figures, most_health, *_ in lines[: len(ours)]:
        life += most_figures * most_health if fresh else (figures - 1) * most_health + health
        our_own, our_back, our_melee = our_own + own, our_back + back, our_melee + (own == 2 * back)
    # Each melee attack is answered, so a side strikes back twice a round for each enemy who closes with it.
    our_back = 2 * our_back // len(ours)
    their_own = sum(line[0] for line in lines[len(ours) :])
    their_melee = sum(line[0] == 2 * line[1] for line in lines[len(ours) :])
    lost = 0
    for own, back, figures, health, _, most_health, regeneration, *_ in lines[len(ours) :]:
        # Strikes back at the others wear them down too, before their turn comes.
        dealing = our_own + our_back * (their_melee + 1) // 2 * (their_melee > 0) - regeneration * SCALE
        if dealing <= 0:
            return CERTAIN_DEATH
        lost += ((figures - 1) * most_health + health) * (their_own + 2 * back * our_melee) * 100 // dealing
        their_own -= own
        their_melee -= own == 2 * back
    return min(lost // max(life, 1), CERTAIN_DEATH)
