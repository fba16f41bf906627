"""Details of a flag: who took it and who would not, and for an expedition, how ready it is."""

from collections.abc import Iterator

from crownmarch import commands
from crownmarch.content.effects import Aim
from crownmarch.content.terms import FlagKind, Stat
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, listed, say
from crownmarch.economy import directory, shops
from crownmarch.field import ground
from crownmarch.kingdom import bounties, expeditions, people
from crownmarch.minds import answers, errand, resting
from crownmarch.minds.quests import Quest
from crownmarch.state.records import Answer, Bounty, Crown, Verdict
from crownmarch.state.world import Address, World
from crownmarch.views import army_details, wagon_details
from crownmarch.views.actions import action
from crownmarch.views.sheet import Buttons, Line, Offer, Row, Tone, section
from crownmarch.views.things import line_for, meter, with_health
from crownmarch.views.wording import ABILITIES, WAYS, clock, figure, out_of
from crownmarch.war import wagons

RAISES = (1, 5, 10)
"""In steps of a reward."""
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
    if len(bounty.takers) > 1 and world.level.armies:
        rows.append(
            Line(say("Moves as"), WAYS[world.units.way.item(bounty.takers[0] & ROW_MASK)], "movement")
        )
    if wagons.convoy_places(world, crown.faction):
        rows += wagon_details.rows_for_flag(world, crown, flag)
    if bounties.is_expedition(world, bounty):
        rows += _expedition(world, flag)
    else:
        rows += section(say("Taken by"), (_taker(world, flag, hero) for hero in bounty.takers))
    others = {hero: answer for hero, answer in bounty.answers.items() if hero not in bounty.takers}
    return [*rows, *section(say("Answers"), answer_lines(world, others))]


def answer_lines(world: World, given: dict[int, Answer]) -> list[Line]:
    """Those who would go first, and then the cheapest. Those who are not needed share a line."""

    def order(hero: int) -> tuple[bool, bool, int]:
        answer = given[hero]
        return answer.verdict is not Verdict.TAKEN, answer.price is None, answer.price or 0

    spare = [hero for hero, answer in given.items() if answer.verdict is Verdict.ENOUGH_TAKERS]
    lines = [_answer(world, hero, given[hero]) for hero in sorted(given, key=order) if hero not in spare]
    if spare:
        names = listed([world.name_of(hero) for hero in spare])
        lines.append(Line(say("Not needed"), figure(len(spare)), "recruit", names))
    return lines


def _answer(world: World, hero: int, answer: Answer) -> Line:
    price = figure(answer.price) if answer.price else None
    if answer.verdict is Verdict.TAKEN:
        return line_for(world, hero, price, say("Would go."), Tone.GOOD)
    tone = Tone.WARN if answer.price else Tone.PLAIN if answer.verdict in answers.SILENT else Tone.BAD
    return line_for(world, hero, price, answers.reason(answer), tone)


def _taker(world: World, flag: int, hero: int, tone: Tone = Tone.PLAIN) -> Line:
    """How far it is from the flag and what it is doing, without the flag's name each time."""
    bounty, task = world.bounties[flag], errand.current(world, hero)
    if not (isinstance(task, Quest) and task.flag == flag):
        doing = errand.doing(world, hero)
    elif world.units.engaged.item(hero & ROW_MASK):
        doing = say("Fighting")
    elif bounties.is_expedition(world, bounty) and not bounty.departed:
        ready = expeditions.is_ready(world, bounty, hero)
        doing = say("Waiting for the others") if ready else say("Going to the muster")
    else:
        doing = say("On the job")
    away = say("{count} tiles", count=world.units.spot(hero).distance(bounty.spot))
    return with_health(world, line_for(world, hero, away, doing, tone))


def _expedition(world: World, flag: int) -> list[Row]:
    bounty = world.bounties[flag]
    if not (party := bounty.takers):
        return []
    ready = [hero for hero in party if bounty.departed or expeditions.is_ready(world, bounty, hero)]
    members = [_taker(world, flag, hero, Tone.GOOD if hero in ready else Tone.WARN) for hero in party]
    state = say("Gone in") if bounty.departed else say("{count} ready", count=out_of(len(ready), len(party)))
    return section(say("Expedition"), [*prospects(world, bounty), *members, *_support(world, party)], state)


def prospects(world: World, bounty: Bounty) -> Iterator[Line]:
    """How its takers would fare."""
    odds = expeditions.odds(world, bounty)
    tone = Tone.GOOD if odds >= GOOD_ODDS else Tone.WARN if odds >= POOR_ODDS else Tone.BAD
    yield Line(say("Odds of winning"), f"{odds}%", "attack", tone=tone)
    if bounty.muster_until > world.tick and not bounty.departed:
        yield Line(say("They wait for the rest"), clock(bounty.muster_until - world.tick), "hourglass")
    if immune := [ABILITIES[ability] for ability in expeditions.immunities(world, bounty)]:
        yield Line(say("Among its defenders"), icon="resistance", note=listed(immune), tone=Tone.WARN)


def _support(world: World, party: list[int]) -> Iterator[Line]:
    leader, potion = party[0], world.content.goods[world.rules.shopping.ration]
    sellers = directory.having(world, world.faction_of(leader), "goods")
    shop = shops.nearest(world, leader, (each for each in sellers if potion in shops.stock(world, each.id)))
    yield _place(world, leader, say("Potions"), potion.icon, shop)
    yield _place(world, leader, say("Rest"), "lodging", resting.resting_place(world, leader))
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


def _place(world: World, leader: int, what: Text, icon: str, found: tuple[Address, int] | None) -> Line:
    if not found:
        return Line(say("{what}: none within reach", what=what), icon=icon, tone=Tone.WARN)
    walk = ground.walk(world, leader, found[0].door)  # The figure it was chosen by counts monsters as tiles.
    line = line_for(world, found[0].id, say("{count} tiles", count=walk or 0))
    line.label, line.icon = say("{what}: {who}", what=what, who=world.name_of(found[0].id)), icon
    return line
