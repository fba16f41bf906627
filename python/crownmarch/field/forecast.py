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
    breath = np.where(abilities & combat.FIRE_BREATH, combat.FIRE, combat.BREATH)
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


def _sides(world: World, ours: list[int], theirs: list[int]) -> list[list[int]]:
    """For each row: what it deals by a shot and by a melee blow, its ammunition, then VITALS.

    Each side is reckoned against the first of the other. Paces are remembered by the stats behind them.
    """
    rows, paces = ours + theirs, world.derived.paces
    lines = world.units.data[COLUMNS, rows].T.tolist()
    if len(paces) > MOST_REMEMBERED:
        paces.clear()
    sides = []
    for index, line in enumerate(lines):
        enemy = len(ours) if index < len(ours) else 0
        key = (line[0] > 0, line[1] > 0, *line[2:-6], line[-1], *lines[enemy][-2:])
        if (pace := paces.get(key)) is None:
            (melee,), (shot,) = mean_blows(world, ints(rows[index]), ints(rows[enemy]))
            pace = paces[key] = shot, melee
        sides.append([*pace, line[0], *line[-7:-2]])
    return sides


def risk(world: World, ours: list[int], theirs: list[int], spare_health: int = 0, fresh: bool = False) -> int:
    """The percentage of its health that our side would lose in beating theirs. Over 100, it is beaten.

    Their side is taken to fall one by one, nearest first, with every blow spread over all of ours.
    `fresh` reckons our side at full health.
    """
    if not theirs:
        return 0
    lines = _sides(world, ours, theirs)
    our_side, their_side = lines[: len(ours)], lines[len(ours) :]
    life, our_blows, swords, archers = spare_health, 0, [], []
    for shot, melee, ammo, figures, health, most_figures, most_health, _ in our_side:
        life += most_figures * most_health if fresh else (figures - 1) * most_health + health
        our_blows += melee
        if shot:
            archers.append((ammo * SCALE, shot, melee))
        elif melee:
            swords.append(melee)
    archers.sort(reverse=True)
    shots, their_own = sum(each[1] for each in archers), sum(each[0] or 2 * each[1] for each in their_side)
    their_swords = sum(not each[0] for each in their_side)
    # A round holds a shot or two melee attacks, and every melee attack is answered.
    our_back, most = 2 * our_blows // len(ours), world.rules.combat.most_attackers
    lost = elapsed = head_start = outpaced = 0
    if archers and not swords and their_swords:  # Nobody closes with them, so they must cross open ground.
        fastest = max(1, *map(world.units.moves.item, theirs))
        reach = min(world.units.shot_range.item(ours[0]), world.units.sight.item(ours[0]))
        head_start = max(reach - 1, 0) * SCALE // fastest
        outpaced = their_swords == len(theirs) and world.units.moves.item(ours[0]) > fastest
    for shot, melee, _, figures, health, _, most_health, regeneration in their_side:
        left = ((figures - 1) * most_health + health) * SCALE
        while left > 0:
            # Strikes back at the others wear them down too, before their turn comes.
            answers = our_back * (their_swords + 1) // 2 * (their_swords > 0)
            dealing = shots + 2 * sum(swords[:most]) + answers - regeneration * SCALE
            if dealing <= 0:
                return CERTAIN_DEATH
            span = -(-left * SCALE // dealing)  # in thousandths of a round
            taking = their_own + 2 * melee * min(len(swords), most)
            if archers and archers[-1][0] - elapsed < span:
                empty_at, last_shot, knife = archers.pop()
                span, shots = empty_at - elapsed, shots - last_shot
                swords.append(knife)
                left -= span * dealing // SCALE
            else:
                left = 0
            elapsed, lost = elapsed + span, lost + span * taking
        their_own -= shot or 2 * melee
        their_swords -= not shot
    lost -= min(head_start, elapsed) * sum(2 * each[1] for each in their_side if not each[0])
    lost = max(lost, 0) >> outpaced  # Stepping back from the slow spares them about half.
    return min(100 * lost // (SCALE * SCALE * max(life, 1)), CERTAIN_DEATH)
