"""The steward's flags and spells."""

from collections.abc import Iterator

from crownmarch.commands import CancelFlag, Cast, Command, PostFlag, RaiseFlag, Revive
from crownmarch.content.terms import FlagKind
from crownmarch.core.geometry import Spot
from crownmarch.state.records import Verdict
from crownmarch.views.knowledge import Knowledge, Sighting

SURVEY_STEP = 8
"""Tiles between the places that it thinks of exploring."""
SURVEY_BERTH = 22
"""From its other Explore flags, and from known lairs."""
MOST_EXPLORE_FLAGS = 2
CHOICES_WEIGHED = 3


def _tend_flags(known: Knowledge) -> Iterator[Command]:
    """Raise a flag that lacks takers, and give up on one that no price fills, unless a goal hangs on it."""
    plan = known.content.steward
    for flag, bounty in known.flags.items():
        barred = any(answer.verdict is Verdict.DRIVEN_OFF for answer in bounty.answers.values())
        if barred and bounty.kind is FlagKind.EXPLORE:
            yield CancelFlag(flag)
        price, vital = known.next_price(bounty), bounty.target in known.wanted_dead
        grand = vital or any(lair.id == bounty.target for lair in known.lairs)
        if price and (not bounty.manned or (grand and not bounty.departed)) and price <= plan.most_reward:
            yield RaiseFlag(flag, max(price - bounty.escrow.gold, 1))
        patience = plan.give_up_ticks if bounty.takers or price else 0
        if not bounty.manned and not vital and known.tick - bounty.untaken_since > patience:
            yield CancelFlag(flag)


def kill_flag(known: Knowledge, target: int, takers: int, least: int, most_risk: int) -> Iterator[Command]:
    """A flag at the price that brings so many takers, if the heroes like the odds."""
    answers = known.preview(PostFlag(FlagKind.KILL, 1, target=target)).values()
    if prices := sorted(answer.price for answer in answers if answer.price and answer.risk <= most_risk):
        yield PostFlag(FlagKind.KILL, max(prices[:takers][-1], least), target=target)


def _quarry(known: Knowledge) -> list[Sighting]:
    """The lairs that the goals name, if they are known; else any, the nearest first."""
    lairs = sorted(known.lairs, key=lambda lair: known.home.distance(lair.spot))
    if known.wants_a_keep:  # Far lairs are no trouble to its town, and it has other uses for the gold.
        lairs = [each for each in lairs if each.spot.near(known.home, known.content.steward.war.march_tiles)]
    spared = {known.named(name) for name in known.other_plans_targets}
    return [lair for lair in lairs if lair.id in known.wanted_dead] or [
        lair for lair in lairs if lair.id not in spared
    ]


def _attack(known: Knowledge) -> Iterator[Command]:
    plan, flagged = known.content.steward, {bounty.target for bounty in known.flags.values()}
    bosses = [each for each in known.monsters if each.boss]
    for boss in bosses:
        if boss.id not in flagged:
            yield from kill_flag(known, boss.id, plan.party, plan.kill_reward, 100)
    if len(known.heroes) >= plan.party and not bosses and not flagged & {lair.id for lair in known.lairs}:
        for lair in _quarry(known)[:CHOICES_WEIGHED]:
            yield from kill_flag(known, lair.id, plan.party, plan.kill_reward, plan.comfortable_risk)


def _guard_the_road(known: Knowledge) -> Iterator[Command]:
    """One Kill flag at a time, on a monster that a caravan has met."""
    plan, lairs = known.content.steward, {lair.id for lair in known.lairs}
    targets = {bounty.target for bounty in known.flags.values() if bounty.kind is FlagKind.KILL}
    if len(targets - lairs) < 2:
        near = (
            m for m in known.monsters if any(m.spot.near(c.spot, plan.guard_tiles) for c in known.caravans)
        )
        if monster := next((each for each in near if each.id not in targets), None):
            yield from kill_flag(
                known, monster.id, known.content.rules.bounties.flags[FlagKind.KILL].takers, 1, 100
            )


def is_seeking(known: Knowledge) -> bool:
    return any(
        (goal.destroyed and not known.named(goal.destroyed))
        or (goal.lairs_left is not None and len(known.lairs) < min(known.still_to_do(goal), 2))
        or (goal.caravan_trips and not known.caravans)
        for goal in known.goals
    )


def _explore(known: Knowledge, origin: Spot) -> Iterator[Command]:
    """Flag unexplored ground, the nearer to `origin` first."""
    open_flags = [bounty.spot for bounty in known.flags.values() if bounty.kind is FlagKind.EXPLORE]
    if len(open_flags) >= min(len(known.heroes) // 2, MOST_EXPLORE_FLAGS):
        return
    edge = SURVEY_STEP // 2 + 2
    ys, xs = (known.explored[edge::SURVEY_STEP, edge::SURVEY_STEP] == 0).nonzero()
    spots = [
        Spot(edge + SURVEY_STEP * x, edge + SURVEY_STEP * y)
        for x, y in zip(xs.tolist(), ys.tolist(), strict=True)
    ]
    shunned = [*open_flags, *(lair.spot for lair in known.lairs)]
    spots = [spot for spot in spots if not any(spot.near(other, SURVEY_BERTH) for other in shunned)] or spots
    by_distance = sorted((origin.distance(spot) + known.dice.below(SURVEY_BERTH), spot) for spot in spots)
    # The nearest may all lie out at sea, so one from anywhere is weighed too.
    for _, spot in by_distance[:CHOICES_WEIGHED] + ([known.dice.pick(by_distance)] if spots else []):
        answers = known.preview(PostFlag(FlagKind.EXPLORE, 1, *spot)).values()
        if price := min((answer.price for answer in answers if answer.price), default=0):
            yield PostFlag(FlagKind.EXPLORE, max(price, known.content.steward.explore_reward), *spot)


def _work_wonders(known: Knowledge) -> Iterator[Command]:
    spells = known.content.spells.values()
    for hero in known.heroes:
        if hero.fighting and hero.life_percent <= known.content.steward.heal_below_percent:
            yield from (Cast(spell.id, *hero.spot) for spell in spells if spell.effect.heal)
    for monster in known.monsters:
        if monster.boss and monster.fighting:
            yield from (Cast(spell.id, *monster.spot) for spell in spells if spell.effect.strike)


def _revive(known: Knowledge) -> Iterator[Command]:
    least = known.content.steward.revive_from_level
    for temple in (each for each in known.buildings if each.kind.revives):
        yield from (Revive(temple.id, hero) for hero, level in known.fallen if level >= least)


def moves(known: Knowledge, *, search_from: Spot | None) -> Iterator[Command]:
    """The most pressing first."""
    for concern in (_tend_flags, _guard_the_road, _attack, _work_wonders):
        yield from concern(known)
    if search_from:
        yield from _explore(known, search_from)
    yield from _revive(known)
