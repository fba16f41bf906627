"""How a fight is likely to go, from the same chances and defences that the dice use."""

from functools import cache
from math import comb

import numpy as np

from crownmarch.content.terms import Ability
from crownmarch.core.arrays import Ints, any_true, ints
from crownmarch.field import combat, targeting
from crownmarch.state.units import FLYER, Mettle
from crownmarch.state.world import World

SCALE = 1000
CERTAIN_DEATH = 999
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
    """Units with the same stats share one, and so share what has been reckoned for it."""
    derived, stats = world.derived, tuple(world.units.fighting_stats.one(row))
    if stats not in derived.mettles:
        defence, abilities, figures, health, regeneration = stats[-5:]
        if len(derived.mettles) > MOST_REMEMBERED:
            derived.mettles.clear()
            derived.paces.clear()
        paces = derived.paces.setdefault((*stats[:-5], abilities), {})
        derived.mettles[stats] = Mettle(abilities << 24 | defence, figures, health, regeneration, paces)
    mettle = world.units.mettles[row] = derived.mettles[stats]
    return mettle


def _side(world: World, rows: list[int], enemy: int) -> list[tuple[int, int, int, int, Mettle]]:
    """For each row: what it deals to the enemy by a shot and by a melee blow, its ammunition and its life."""
    units, known, side = world.units, world.units.mettles, []
    guard = (known[enemy] or _mettle(world, enemy)).guard
    for row, (figures, health, ammo, stamina) in zip(rows, units.vitals.each(rows)):  # noqa: B905
        mettle, key = known[row] or _mettle(world, row), (guard, figures, ammo > 0, stamina > 0)
        if (pace := mettle.paces.get(key)) is None:
            (melee,), (shot,) = mean_blows(world, ints(row), ints(enemy))
            pace = mettle.paces[key] = shot, melee
        side.append((pace[0], pace[1], ammo, (figures - 1) * mettle.max_health + health, mettle))
    return side


def risk(world: World, ours: list[int], theirs: list[int], spare_health: int = 0, fresh: bool = False) -> int:
    """The percentage of its health that our side would lose in beating theirs. Over 100, it is beaten.

    Their side is taken to fall one by one, nearest first, with every blow spread over all of ours.
    `fresh` reckons our side at full health.
    """
    if not theirs:
        return 0
    their_side = _side(world, theirs, ours[0])  # Each side is reckoned against the first of the other.
    life, our_blows, shots, swords, archers = spare_health, 0, 0, [], []
    for shot, melee, ammo, left, mettle in _side(world, ours, theirs[0]):
        life += mettle.max_figures * mettle.max_health if fresh else left
        our_blows += melee
        if shot:
            archers.append((ammo * SCALE, shot, melee))
            shots += shot
        elif melee:
            swords.append(melee)
    archers.sort(reverse=True)
    their_shots = their_blows = their_swords = 0
    for shot, melee, _, _, _ in their_side:
        if shot:
            their_shots += shot
        else:
            their_blows, their_swords = their_blows + 2 * melee, their_swords + 1
    # A round holds a shot or two melee attacks, and every melee attack is answered.
    our_back, most = 2 * our_blows // len(ours), world.rules.combat.most_attackers
    lost = elapsed = head_start = outpaced = 0
    if archers and not swords and their_swords:  # Nobody closes with them, so they must cross open ground.
        fastest = max(1, *map(world.units.moves.item, theirs))
        reach = min(world.units.shot_range.item(ours[0]), world.units.sight.item(ours[0]))
        head_start = max(reach - 1, 0) * SCALE // fastest
        outpaced = their_swords == len(theirs) and world.units.moves.item(ours[0]) > fastest
    their_own, closed, closing = their_shots + their_blows, 2 * min(len(swords), most), 2 * sum(swords[:most])
    for shot, melee, _, health, mettle in their_side:
        left = health * SCALE
        # Strikes back at the others wear them down too, before their turn comes.
        answers = (their_swords and our_back * (their_swords + 1) // 2) - mettle.regeneration * SCALE
        while left > 0:
            dealing, taking = shots + closing + answers, their_own + melee * closed
            if dealing <= 0:
                return CERTAIN_DEATH
            span = -(-left * SCALE // dealing)  # in thousandths of a round
            if archers and archers[-1][0] - elapsed < span:
                empty_at, last_shot, knife = archers.pop()
                span, shots = empty_at - elapsed, shots - last_shot
                if closed < 2 * most:
                    closed, closing = closed + 2, closing + 2 * knife
                left -= span * dealing // SCALE
            else:
                left = 0
            elapsed, lost = elapsed + span, lost + span * taking
        their_own -= shot or 2 * melee
        their_swords -= not shot
    lost -= min(head_start, elapsed) * their_blows
    lost = max(lost, 0) >> outpaced  # Stepping back from the slow spares them about half.
    return min(100 * lost // (SCALE * SCALE * max(life, 1)), CERTAIN_DEATH)
