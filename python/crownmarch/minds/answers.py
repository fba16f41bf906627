"""Each hero's answer to a flag, and the price at which it would go."""

import numpy as np
from msgspec.structs import replace

from crownmarch.content.terms import FlagKind, Topic
from crownmarch.core.arrays import where_true
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field import ground
from crownmarch.kingdom import bounties, expeditions
from crownmarch.minds import danger
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.records import Answer, Bounty, Verdict
from crownmarch.state.units import Build
from crownmarch.state.world import World

SILENT = (Verdict.PREFERS_ANOTHER, Verdict.ENOUGH_TAKERS, Verdict.NOT_MY_TRADE)
COMPLAINT_TICKS = 100


def _hearers(world: World, bounty: Bounty) -> list[int]:
    """Its takers, and then the heroes nearest to it."""
    units = world.units
    fighters = (units.build == Build.FIGHTER) | (units.build == Build.FLYER)
    rows = where_true(fighters & (units.minded > 0) & (units.faction == bounty.escrow.crown))
    gap = (units.x[rows] - bounty.spot.x) ** 2 + (units.y[rows] - bounty.spot.y) ** 2
    nearest = units.id[rows[np.argsort(gap, kind="stable")[: world.rules.bounties.hearers]]].tolist()
    return [*bounty.takers, *(hero for hero in nearest if hero in world.heroes and hero not in bounty.takers)]


def _asking_price(world: World, hero: int, bounty: Bounty, walk: int, risk: int) -> int:
    """Where reward × greed, fame × glory and novelty × curiosity make up for the walk and danger × safety."""
    rules, flag, drives = world.rules.bounties, bounties.rules_of(world, bounty), world.heroes[hero]
    trouble = (
        100 * rules.base_price
        + 10 * walk * rules.price_in_ten_tiles
        + rules.danger_price * risk * drives.safety // 100
    )
    trouble -= flag.fame * drives.glory + flag.novelty * drives.curiosity
    return max(trouble * danger.class_of(world, hero).flag_price_percent // (100 * drives.greed), 1)


def _to_outbid(world: World, hero: int, bounty: Bounty) -> int:
    """What another flag, already taken, is worth to the hero beyond its price."""
    held = world.bounties.get(world.heroes[hero].bounty)
    if not held or held is bounty:
        return 0
    answer = held.answers.get(hero)
    return (
        max(held.escrow.gold - ((answer and answer.price) or 0), 0) * held.manned
        + world.rules.bounties.loyalty
    )


def _bar(world: World, hero: int, bounty: Bounty) -> Verdict | int:
    """Why no price would do, danger aside; or the walk."""
    if not danger.class_of(world, hero).flag_price_percent:
        return Verdict.NOT_MY_TRADE
    if bounties.is_forbidden(world, bounty.escrow.crown, bounty.spot):
        return Verdict.FORBIDDEN
    slack = 2 if bounty.kind is FlagKind.EXPLORE else 1 + world.units.size.item(bounty.target & ROW_MASK) // 2
    walk = ground.walk(world, hero, bounty.spot, slack)
    return Verdict.UNREACHABLE if walk is None else walk


def _stands_by_its_word(before: Answer | None, price: int, *, raised: bool) -> int:
    """A price once named holds while things are much the same, and always when the ruler meets it."""
    if not before or before.price is None:
        return price
    return (
        before.price
        if 4 * before.price <= 5 * price <= 7 * before.price + 50
        else min(price, before.price)
        if raised
        else price
    )


def hear(world: World, bounty: Bounty, reward: int, *, raised: bool = False) -> dict[int, Answer]:
    """How the heroes would answer this flag at this reward. It changes nothing, so it is the preview too."""
    if bounty.kind is FlagKind.WARN:
        return {}
    rules, places = world.rules.bounties, bounties.most_takers(world, bounty)
    bars = {hero: _bar(world, hero, bounty) for hero in _hearers(world, bounty)}
    able = [hero for hero, bar in bars.items() if not isinstance(bar, Verdict)]
    enemies = expeditions.danger(world, bounty)
    strongest = sorted(able, key=lambda hero: -world.level_of(hero))[:places]
    risk_together = expeditions.party_risk(world, strongest, enemies) if places > 1 else 0
    answers = {}
    for hero, walk in bars.items():
        if isinstance(walk, Verdict):
            answers[hero] = Answer(walk)
            continue
        risk = risk_together if places > 1 else expeditions.party_risk(world, [hero], enemies)
        if risk >= rules.hopeless_percent and not (bounty.departed and hero in bounty.takers):
            answers[hero] = Answer(Verdict.HOPELESS, None, walk, risk)
        elif hero in bounty.takers:
            answers[hero] = bounty.answers[hero]
        else:
            extra = _to_outbid(world, hero, bounty)
            price = -(-(_asking_price(world, hero, bounty, walk, risk) + extra) // rules.step) * rules.step
            price = _stands_by_its_word(bounty.answers.get(hero), price, raised=raised)
            answers[hero] = Answer(Verdict.PREFERS_ANOTHER if extra else Verdict.TOO_CHEAP, price, walk, risk)
    _fill_places(world, bounty, answers, reward, raised=raised)
    return answers


def _fill_places(
    world: World, bounty: Bounty, answers: dict[int, Answer], reward: int, *, raised: bool
) -> None:
    """The cheapest willing heroes take the free places. One whose price has just been met always goes."""
    taken = [hero for hero, answer in answers.items() if answer.verdict is Verdict.TAKEN]
    places, enemies = bounties.most_takers(world, bounty), expeditions.danger(world, bounty)

    def is_full() -> bool:
        weak = (
            places > 1
            and expeditions.party_risk(world, taken, enemies) >= world.rules.bounties.hopeless_percent
        )
        return len(taken) >= places * (2 if weak else 1)

    bids = [
        (answer.price, answer.walk, hero)
        for hero, answer in answers.items()
        if answer.price and hero not in taken
    ]
    for price, _, hero in sorted(bids):
        promised = raised and hero in bounty.answers and bounty.answers[hero].price is not None
        if price <= reward and (promised or not is_full()):
            answers[hero] = replace(answers[hero], verdict=Verdict.TAKEN)
            taken.append(hero)
    if is_full():
        for _, _, hero in bids:
            if hero not in taken:
                answers[hero] = replace(answers[hero], verdict=Verdict.ENOUGH_TAKERS, price=None)


def poll(world: World, flag: int, *, raised: bool = False) -> None:
    """Put a flag to the heroes, and let them act on their answers."""
    bounty, rules = world.bounties[flag], world.rules.bounties
    before, answers = dict(bounty.answers), hear(world, bounty, bounty.escrow.gold, raised=raised)
    for hero, answer in answers.items():
        goes = answer.verdict is Verdict.TAKEN
        if goes and hero not in bounty.takers:
            bounties.take(world, hero, flag)
            world.cue(Cue.FLAG_TAKEN, hero)
        elif not goes:
            if hero in bounty.takers:
                bounties.drop(world, hero)
            if answer.verdict not in SILENT and (
                raised or hero not in before or before[hero].verdict is Verdict.TAKEN
            ):
                world.cue(Cue.FLAG_REFUSED, hero)
    bounty.answers, bounty.poll_at = answers, world.tick + rules.poll_ticks
    risk = expeditions.party_risk(world, bounty.takers, expeditions.danger(world, bounty))
    bounty.manned = bool(bounty.takers) and (bounty.departed or risk < rules.hopeless_percent)
    bounty.complained &= not raised
    ignored = (
        bounty.kind is not FlagKind.WARN
        and not bounty.manned
        and world.tick - bounty.untaken_since >= COMPLAINT_TICKS
    )
    if ignored and not bounty.complained:
        bounty.complained = True
        text = say("{flag}: {why}", flag=bounties.title(world, bounty), why=standing(bounty))
        world.tell(bounty.escrow.crown, Topic.HEROES, Weight.NOTABLE, text, bounty.spot)


def poll_flags(world: World) -> None:
    """One flag a tick at most, the longest overdue."""
    due = [(bounty.poll_at, flag) for flag, bounty in world.bounties.items() if bounty.poll_at <= world.tick]
    if due:
        poll(world, min(due)[1])


def next_price(answers: dict[int, Answer]) -> int | None:
    """The least reward that would bring one more hero."""
    return min(
        (each.price for each in answers.values() if each.price and each.verdict is not Verdict.TAKEN),
        default=None,
    )


def standing(bounty: Bounty) -> Text:
    """How a flag stands, in a sentence."""
    verdicts, price = {answer.verdict for answer in bounty.answers.values()}, next_price(bounty.answers)
    if bounty.manned:
        return say("Taken.")
    if price and bounty.takers:
        return say("Its takers are too few for the danger. {gold} gold would bring another.", gold=price)
    if price:
        return say("Nobody thinks it worth the trouble. {gold} gold would do.", gold=price)
    for verdict in (Verdict.HOPELESS, Verdict.UNREACHABLE, Verdict.FORBIDDEN):
        if verdict in verdicts:
            return reason(Answer(verdict))
    return (
        say("Its takers are too few for the danger.")
        if bounty.takers
        else say("There is no hero to take it.")
    )


def reason(answer: Answer) -> Text:
    """Why one hero answered as it did."""
    price = answer.price or 0
    match answer.verdict:
        case Verdict.TOO_CHEAP if answer.risk >= answer.walk:
            return say("Too dangerous for the money. Would go for {gold}.", gold=price)
        case Verdict.TOO_CHEAP:
            return say("Too far for the money. Would go for {gold}.", gold=price)
        case Verdict.PREFERS_ANOTHER:
            return say("Prefers another flag. Would change for {gold}.", gold=price)
    return {
        Verdict.TAKEN: say("Has taken it."),
        Verdict.ENOUGH_TAKERS: say("Enough heroes have taken it."),
        Verdict.HOPELESS: say(
            "The odds are hopeless. No price will do until there are more or stronger heroes."
        ),
        Verdict.UNREACHABLE: say("It cannot be reached. No price will do."),
        Verdict.FORBIDDEN: say("A Warn flag forbids the place."),
        Verdict.NOT_MY_TRADE: say("Takes no flags."),
    }[answer.verdict]
