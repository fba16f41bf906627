"""The steward's flags and spells."""

from collections.abc import Iterator

from crownmarch.commands import CancelFlag, Cast, Command, PostFlag, RaiseFlag, Revive
from crownmarch.content.terms import FlagKind
from crownmarch.core.geometry import Spot
from crownmarch.state.records import Verdict
from crownmarch.views.knowledge import Knowledge, Sighting

SURVEY_STEP = 8
GIVE_UP_TICKS = 300
COMFORTABLE_RISK = 60
DESPERATE_PERCENT = 35
WORTH_REVIVING = 3


def _tend_flags(known: Knowledge) -> Iterator[Command]:
    for flag, bounty in known.flags.items():
        price = known.next_price(bounty)
        short_handed = bounty.kind is FlagKind.KILL and not bounty.departed
        if price and (not bounty.manned or short_handed) and price <= 4 * known.content.steward.kill_reward:
            yield RaiseFlag(flag, max(price - bounty.escrow.gold, 1))
        elif not bounty.manned and known.tick - bounty.untaken_since > GIVE_UP_TICKS * bool(
            bounty.takers or price
        ):
            yield CancelFlag(flag)


def _kill_flag(known: Knowledge, target: Sighting, most_risk: int) -> PostFlag | None:
    """A flag at the price that fills it, if the heroes like the odds."""
    plan = known.content.steward
    answers = known.preview(PostFlag(FlagKind.KILL, 1, target=target.id)).values()
    prices = sorted(answer.price for answer in answers if answer.price and answer.risk <= most_risk)
    if not prices or all(answer.verdict is Verdict.HOPELESS for answer in answers):
        return None
    return PostFlag(FlagKind.KILL, max(prices[: plan.party][-1], plan.kill_reward), target=target.id)


def _quarry(known: Knowledge) -> list[Sighting]:
    """The lairs that the goals name, if they are known; else any, the nearest first."""
    named = {known.named(goal.destroyed) for goal in known.goals if goal.destroyed}
    lairs = sorted(known.lairs, key=lambda lair: known.home.distance(lair.spot))
    return [lair for lair in lairs if lair.id in named] or lairs


def _attack(known: Knowledge) -> Iterator[Command]:
    flagged = {bounty.target for bounty in known.flags.values()}
    for boss in known.monsters:
        if boss.boss and boss.id not in flagged and (flag := _kill_flag(known, boss, 100)):
            yield flag
    if len(known.heroes) >= known.content.steward.party and not flagged & {lair.id for lair in known.lairs}:
        yield from filter(None, (_kill_flag(known, lair, COMFORTABLE_RISK) for lair in _quarry(known)[:3]))


def _explore(known: Knowledge) -> Iterator[Command]:
    """While a goal is still to be found, flag unexplored ground, the nearer first."""
    open_flags = [bounty.spot for bounty in known.flags.values() if bounty.kind is FlagKind.EXPLORE]
    seeking = any(
        (goal.destroyed and not known.named(goal.destroyed))
        or (goal.lairs_left is not None and not known.lairs)
        or goal.caravan_trips
        for goal in known.goals
    )
    if not seeking or len(open_flags) >= min(len(known.heroes) // 2, 2):
        return
    edge = SURVEY_STEP // 2 + 2
    ys, xs = (known.explored[edge::SURVEY_STEP, edge::SURVEY_STEP] == 0).nonzero()
    spots = [
        Spot(edge + SURVEY_STEP * x, edge + SURVEY_STEP * y)
        for x, y in zip(xs.tolist(), ys.tolist(), strict=True)
    ]
    spots = [
        spot
        for spot in spots
        if not any(spot.near(other, 25) for other in (*open_flags, *(lair.spot for lair in known.lairs)))
    ] or spots
    for _, spot in sorted((known.home.distance(spot) + known.dice.below(25), spot) for spot in spots)[:3]:
        answers = known.preview(PostFlag(FlagKind.EXPLORE, 1, *spot)).values()
        if price := min((answer.price for answer in answers if answer.price), default=0):
            yield PostFlag(FlagKind.EXPLORE, max(price, known.content.steward.explore_reward), *spot)


def _work_wonders(known: Knowledge) -> Iterator[Command]:
    spells = known.content.spells.values()
    for hero in known.heroes:
        if hero.fighting and hero.life_percent <= DESPERATE_PERCENT:
            yield from (Cast(spell.id, *hero.spot) for spell in spells if spell.effect.heal)
    for monster in known.monsters:
        if monster.boss and monster.fighting:
            yield from (Cast(spell.id, *monster.spot) for spell in spells if spell.effect.strike)


def _revive(known: Knowledge) -> Iterator[Command]:
    for temple in (each for each in known.buildings if each.kind.revives):
        yield from (Revive(temple.id, hero) for hero, level in known.fallen if level >= WORTH_REVIVING)


def next_move(known: Knowledge) -> Command | None:
    """The most pressing thing that it can pay for."""
    for concern in (_work_wonders, _tend_flags, _attack, _explore, _revive):
        if command := next((each for each in concern(known) if known.allows(each)), None):
            return command
    return None
