"""Details of a flag: who took it and who would not, and for an expedition, how ready it is."""

from collections.abc import Iterator

from crownmarch import commands
from crownmarch.content.effects import Aim
from crownmarch.content.terms import FlagKind, Stat
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, listed, say
from crownmarch.economy import directory, shops
from crownmarch.kingdom import bounties, expeditions, people
from crownmarch.minds import answers, errand, resting
from crownmarch.state.records import Answer, Bounty, Crown, Verdict
from crownmarch.state.world import Address, World
from crownmarch.views import army_details, wagon_details
from crownmarch.views.actions import action
from crownmarch.views.sheet import Buttons, Line, Offer, Row, Tone, section
from crownmarch.views.things import line_for, meter
from crownmarch.views.wording import ABILITIES, WAYS, clock, figure, out_of
from crownmarch.war import wagons

RAISES = (1, 5, 10)
"""In steps of a reward."""
UNPOSTED = {Verdict.TAKEN: say("Would go."), Verdict.ENOUGH_TAKERS: say("Would not be needed.")}
GOOD_ODDS, POOR_ODDS = 75, 40


def flag_rows(world: World, crown: Crown, flag: int) -> list[Row]:
    bounty = world.bounties[flag]
    if bounty.kind is FlagKind.BANNER:
        return army_details.banner_rows(world, crown, flag)
    if bounty.kind is FlagKind.WARN:
        return [Offer(action(world, crown, say("Take it down"), commands.CancelFlag(flag)))]
    raises = [
        action(world, crown, f"+{more}", commands.RaiseFlag(flag, more))
        for more in (steps * world.rules.bounties.step for steps in RAISES)
    ]
    cancel = action(
        world, crown, say("Cancel"), commands.CancelFlag(flag), about=say("The reward comes back.")
    )
    rows: list[Row] = [
        Line(say("Reward"), figure(bounty.escrow.gold), "gold"),
        Buttons([*raises, cancel]),
        Line(answers.standing(bounty), tone=Tone.GOOD if bounty.manned else Tone.WARN),
    ]
    if (price := answers.next_price(bounty.answers)) and price > bounty.escrow.gold:
        label = say("Raise to {gold} for one more hero", gold=figure(price))
        rows.append(Offer(action(world, crown, label, commands.RaiseFlag(flag, price - bounty.escrow.gold))))
    if ticks := bounties.rules_of(world, bounty).ticks:
        served = meter(say("Served"), bounty.served_ticks, ticks)
        served.value = f"{clock(bounty.served_ticks)} / {clock(ticks)}"
        rows.append(served)
    if len(bounty.takers) > 1:
        rows.append(
            Line(say("Moves as"), WAYS[world.units.way.item(bounty.takers[0] & ROW_MASK)], "movement")
        )
    if wagons.convoy_places(world, crown.faction):
        rows += wagon_details.rows_for_flag(world, crown, flag)
    others = bounty.answers
    if bounties.is_expedition(world, bounty):
        rows += _expedition(world, bounty)
        others = {hero: answer for hero, answer in others.items() if hero not in bounty.takers}
    return [*rows, *section(say("Answers"), answer_lines(world, others))]


def answer_lines(world: World, given: dict[int, Answer], *, posted: bool = True) -> list[Line]:
    """Takers first, and then the cheapest."""

    def order(hero: int) -> tuple[bool, bool, int]:
        answer = given[hero]
        return answer.verdict is not Verdict.TAKEN, answer.price is None, answer.price or 0

    lines = []
    for hero in sorted(given, key=order):
        answer = given[hero]
        taken = answer.verdict is Verdict.TAKEN
        tone = (
            Tone.GOOD
            if taken
            else Tone.WARN
            if answer.price
            else Tone.PLAIN
            if answer.verdict in answers.SILENT
            else Tone.BAD
        )
        price = figure(answer.price) if answer.price else None
        reason = (
            UNPOSTED[answer.verdict] if not posted and answer.verdict in UNPOSTED else answers.reason(answer)
        )
        lines.append(line_for(world, hero, price, reason, tone))
    return lines


def _expedition(world: World, bounty: Bounty) -> list[Row]:
    party = bounty.takers
    ready = [hero for hero in party if bounty.departed or expeditions.is_ready(world, bounty, hero)]
    members = [
        line_for(
            world,
            hero,
            f"{world.units.life_percent(hero)}%",
            errand.doing(world, hero),
            Tone.GOOD if hero in ready else Tone.WARN,
        )
        for hero in party
    ]
    state = say("Gone in") if bounty.departed else say("{count} ready", count=out_of(len(ready), len(party)))
    if not party:
        return []
    rows = [*_odds(world, bounty), *_immunities(world, bounty), *members, *_support(world, party)]
    return section(say("Expedition"), rows, state)


def _odds(world: World, bounty: Bounty) -> Iterator[Line]:
    odds = expeditions.odds(world, bounty)
    tone = Tone.GOOD if odds >= GOOD_ODDS else Tone.WARN if odds >= POOR_ODDS else Tone.BAD
    yield Line(say("Odds of winning"), f"{odds}%", "attack", tone=tone)
    if bounty.muster_until > world.tick and not bounty.departed:
        yield Line(say("They wait for the rest"), clock(bounty.muster_until - world.tick), "hourglass")


def _immunities(world: World, bounty: Bounty) -> Iterator[Line]:
    if immune := [ABILITIES[ability] for ability in expeditions.immunities(world, bounty)]:
        yield Line(say("Among its defenders"), icon="resistance", note=listed(immune), tone=Tone.WARN)


def _support(world: World, party: list[int]) -> Iterator[Line]:
    leader, potion = party[0], world.content.goods[world.rules.shopping.ration]
    sellers = directory.having(world, world.faction_of(leader), "goods")
    shop = shops.nearest(world, leader, (each for each in sellers if potion in shops.stock(world, each.id)))
    yield _place(world, say("Potions"), potion.icon, shop)
    yield _place(world, say("Rest"), "lodging", resting.resting_place(world, leader))
    aid = {
        hero: [
            skill.effect for skill in people.skills_of(world, hero) if skill.target in {Aim.ALLY, Aim.ALLIES}
        ]
        for hero in party
    }
    healers = [hero for hero in party if any(effect.heal for effect in aid[hero])]
    shields = [
        hero for hero in party if any(effect.wards or effect.stats.get(Stat.DEFENCE) for effect in aid[hero])
    ]
    for label, icon, able in ((say("Healing"), "heal", healers), (say("Ally shield"), "ward", shields)):
        names = listed([world.name_of(hero) for hero in able]) if able else say("Nobody")
        yield Line(say("{what}: {who}", what=label, who=names), icon=icon)


def _place(world: World, what: Text, icon: str, found: tuple[Address, int] | None) -> Line:
    if not found:
        return Line(say("{what}: none within reach", what=what), icon=icon, tone=Tone.WARN)
    line = line_for(world, found[0].id, say("{count} tiles", count=found[1]))
    line.label, line.icon = say("{what}: {who}", what=what, who=world.name_of(found[0].id)), icon
    return line
