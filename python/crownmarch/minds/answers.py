"""Each hero's answer to a flag, and the price at which it would go."""

from functools import partial

import numpy as np
from msgspec.structs import replace

from crownmarch.content.terms import FlagKind, Topic
from crownmarch.core.arrays import where_true
from crownmarch.core.ids import ROW_BITS, ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field import ground, sight
from crownmarch.kingdom import bounties, expeditions, people
from crownmarch.minds import danger
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.records import Answer, Bounty, Verdict
from crownmarch.state.world import World

SILENT = (Verdict.PREFERS_ANOTHER, Verdict.ENOUGH_TAKERS, Verdict.NOT_MY_TRADE)
EXCUSES = (Verdict.DRIVEN_OFF, Verdict.ABSENT)


def _hearers(world: World, bounty: Bounty) -> list[int]:
    """Its takers, and then the heroes nearest to it."""
    units = world.units
    most, rows = world.rules.bounties.hearers, where_true(units.minded)
    dx, dy = units.x[rows] - bounty.spot.x, units.y[rows] - bounty.spot.y
    ours = sight.IS_ARMED[units.build[rows]] & (units.faction[rows] == bounty.escrow.crown)
    nearest = units.id[np.sort((dx * dx + dy * dy << ROW_BITS | rows)[ours])[:most] & ROW_MASK].tolist()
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


def _slack(world: World, bounty: Bounty) -> int:
    return 2 if bounty.kind is FlagKind.EXPLORE else 1 + bounties.target_size(world, bounty) // 2


def _bar(world: World, hero: int, bounty: Bounty) -> Verdict | None:
    """Why no price would do, danger aside."""
    faction, before = bounty.escrow.crown, bounty.answers.get(hero)
    if not danger.class_of(world, hero).flag_price_percent or people.is_leaving(world, world.heroes[hero]):
        return Verdict.NOT_MY_TRADE
    if before and before.verdict in EXCUSES and world.tick < world.minds[hero].ready_at[bounties.EXCUSED]:
        return before.verdict
    if bounties.is_forbidden(world, faction, bounty.spot):
        return Verdict.FORBIDDEN
    return None if ground.can_reach(world, hero, bounty.spot, _slack(world, bounty)) else Verdict.UNREACHABLE


def _walk(world: World, hero: int, bounty: Bounty) -> int:
    """Its price must not give away the lie of the land, nor what another crown has built there."""
    if not (sight.in_sight if world.level.rival else sight.explored)(world, bounty.escrow.crown, bounty.spot):
        return world.units.spot(hero).distance(bounty.spot)
    return ground.walk(world, hero, bounty.spot, _slack(world, bounty)) or 0


def _stands_by_its_word(before: Answer | None, price: int, *, raised: bool) -> int:
    """A price once named holds while things are much the same, and always when the ruler meets it."""
    if not before or before.price is None:
        return price
    if 4 * before.price <= 5 * price <= 7 * before.price + 50:
        return before.price
    return min(price, before.price) if raised else price


def _best_risk(world: World, able: list[int], places: int, enemies: expeditions.Danger) -> int:
    """The risk to the strongest party that could form. It may be twice the usual size, if it must."""
    strongest = sorted(able, key=lambda hero: -world.units.full_life(hero & ROW_MASK))
    risk = expeditions.party_risk(world, strongest[:places], enemies)
    if risk >= world.rules.bounties.hopeless_percent and len(able) > places:
        return expeditions.party_risk(world, strongest[: 2 * places], enemies)
    return risk


def _bid(world: World, hero: int, bounty: Bounty, risk: int, *, raised: bool) -> Answer:
    walk, extra, step = _walk(world, hero, bounty), _to_outbid(world, hero, bounty), world.rules.bounties.step
    price = -(-(_asking_price(world, hero, bounty, walk, risk) + extra) // step) * step
    price = _stands_by_its_word(bounty.answers.get(hero), price, raised=raised)
    return Answer(Verdict.PREFERS_ANOTHER if extra else Verdict.TOO_CHEAP, price, walk, risk)


def _is_weak(world: World, bounty: Bounty, party: list[int], enemies: expeditions.Danger) -> bool:
    hopeless = world.rules.bounties.hopeless_percent
    return not bounty.departed and expeditions.party_risk(world, party, enemies) >= hopeless


def hear(world: World, bounty: Bounty, reward: int, *, raised: bool = False) -> dict[int, Answer]:
    """How the heroes would answer this flag at this reward. It changes nothing, so it is the preview too."""
    if not bounties.rules_of(world, bounty).takers:
        return {}
    rules, places = world.rules.bounties, bounties.most_takers(world, bounty)
    bars = {hero: _bar(world, hero, bounty) for hero in _hearers(world, bounty)}
    able = [hero for hero, bar in bars.items() if bar is None]
    enemies = expeditions.danger(world, bounty)
    risk_together = _best_risk(world, able, places, enemies) if places > 1 else 0
    answers, staying, others = {}, [], []
    for hero, bar in bars.items():
        if bar is not None:
            answers[hero] = Answer(bar)
            continue
        risk = risk_together if places > 1 else expeditions.party_risk(world, [hero], enemies)
        if risk >= rules.hopeless_percent and not (bounty.departed and hero in bounty.takers):
            answers[hero] = Answer(Verdict.HOPELESS, risk=risk)
        elif hero in bounty.takers:
            answers[hero] = bounty.answers[hero]
            staying.append(hero)
        else:
            answers[hero] = Answer(Verdict.ENOUGH_TAKERS, risk=risk)
            others.append(hero)
    if not raised and len(staying) >= places and not _is_weak(world, bounty, staying, enemies):
        return answers  # There is no place to bid for.
    for hero in others:
        answers[hero] = _bid(world, hero, bounty, answers[hero].risk, raised=raised)
    promised = [hero for hero, answer in bounty.answers.items() if raised and answer.price == reward]
    _fill_places(world, bounty, answers, reward, enemies, promised)
    return answers


def _fill_places(
    world: World,
    bounty: Bounty,
    answers: dict[int, Answer],
    reward: int,
    enemies: expeditions.Danger,
    promised: list[int],
) -> None:
    """The cheapest willing heroes take the places, and more while they are too weak for the danger.

    One who was `promised`, whose very price has just been met, always goes.
    """
    taken = [hero for hero, answer in answers.items() if answer.verdict is Verdict.TAKEN]
    places, is_weak = bounties.most_takers(world, bounty), partial(_is_weak, world, bounty, taken, enemies)
    bids = sorted(
        (answer.price, answer.walk, hero)
        for hero, answer in answers.items()
        if answer.price and hero not in taken
    )
    full = len(taken) >= places and not is_weak()
    for price, _, hero in bids:
        if price <= reward and (hero in promised or not full):
            taken.append(hero)
            full = full or (len(taken) >= places and not is_weak())
    weak = not full and is_weak()
    for price, walk, hero in bids:
        answer = answers[hero]
        if hero not in taken:
            answers[hero] = replace(answer, verdict=Verdict.ENOUGH_TAKERS, price=None) if full else answer
        elif answer.verdict is Verdict.TOO_CHEAP:
            answers[hero] = replace(answer, verdict=Verdict.TAKEN)
        elif weak and hero not in promised:  # It leaves no flag for one that would only keep it waiting.
            answers[hero] = replace(answer, price=None)
        else:  # What it asked to change flags is no part of what this one is worth to it.
            asked = min(_asking_price(world, hero, bounty, walk, answer.risk), price)
            answers[hero] = replace(answer, verdict=Verdict.TAKEN, price=asked)


def poll(world: World, flag: int, *, raised: bool = False) -> None:
    """Put a flag to the heroes, and let them act on their answers."""
    bounty, rules = world.bounties[flag], world.rules.bounties
    expeditions.note_sightings(world, bounty)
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
    manned = bool(bounty.takers) and (bounty.departed or risk < rules.hopeless_percent)
    for hero in bounty.takers if manned != bounty.manned else ():
        people.wake(world, hero)
    bounty.manned = manned
    bounty.complained &= not (raised or manned)
    ignored = (
        bounties.rules_of(world, bounty).takers > 0
        and not bounty.manned
        and world.tick - bounty.untaken_since >= rules.complaint_ticks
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
    for verdict in (Verdict.DRIVEN_OFF, Verdict.HOPELESS, Verdict.UNREACHABLE, Verdict.FORBIDDEN):
        if verdict in verdicts:
            return reason(Answer(verdict))
    if bounty.takers or Verdict.PREFERS_ANOTHER in verdicts:
        return say("Too few heroes will take it for the danger.")
    return say("There is no hero to take it.")


def reason(answer: Answer) -> Text:
    """Why one hero answered as it did."""
    price = answer.price or 0
    match answer.verdict:
        case Verdict.TOO_CHEAP if answer.risk >= answer.walk:
            return say("Too dangerous for the money. Would go for {gold}.", gold=price)
        case Verdict.TOO_CHEAP:
            return say("Too far for the money. Would go for {gold}.", gold=price)
        case Verdict.PREFERS_ANOTHER if price:
            return say("Prefers another flag. Would change for {gold}.", gold=price)
    return {
        Verdict.TAKEN: say("Has taken it."),
        Verdict.PREFERS_ANOTHER: say("Keeps to another flag while this one has too few takers."),
        Verdict.DRIVEN_OFF: say("Stronger enemies barred the way. It is too soon to try again."),
        Verdict.ABSENT: say("Did not come to the muster, and has lost its place."),
        Verdict.ENOUGH_TAKERS: say("Enough heroes have taken it."),
        Verdict.HOPELESS: say(
            "The odds are hopeless. No price will do until there are more or stronger heroes."
        ),
        Verdict.UNREACHABLE: say("It cannot be reached. No price will do."),
        Verdict.FORBIDDEN: say("A Warn flag forbids the place."),
        Verdict.NOT_MY_TRADE: say("Takes no flags."),
    }[answer.verdict]
