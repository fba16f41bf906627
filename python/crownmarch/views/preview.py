"""What would happen if the thing in hand were put down here, and how heroes would answer a flag."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from crownmarch import commands
from crownmarch.commands.building import ROAD
from crownmarch.content.terms import FlagKind, Role
from crownmarch.core.geometry import Spot, line
from crownmarch.core.text import Text, say
from crownmarch.field import sight
from crownmarch.kingdom import bounties, spells
from crownmarch.minds import answers, caravans
from crownmarch.state.records import Answer, Crown, Verdict
from crownmarch.state.world import World
from crownmarch.views import layers, marks
from crownmarch.views.actions import action, as_data
from crownmarch.views.flag_details import answer_lines, prospects
from crownmarch.views.help_entries import spell_price
from crownmarch.views.host_odds import odds_line
from crownmarch.views.marks import Mark
from crownmarch.views.palette import is_dragged
from crownmarch.views.sheet import Action, Line, Offer, Row, Tone
from crownmarch.views.tools import CAMP, FLAG, MOVE_BANNER, SPELL, WARSTONE
from crownmarch.views.wording import about, figure, gold
from crownmarch.war import sieges

SNAP_TILES = 6
SLIDER_STEPS = 30
"""The least that the slider of a flag's sum spans."""


class Preview(Struct):
    command: dict[str, Any]
    refusal: Text | None
    x: int
    y: int
    note: list[Row]
    """For beside the pointer."""
    ghost: str = ""
    marks: list[Mark] = []
    needs_sum: bool = False


class FlagOffer(Struct):
    title: Text
    subtitle: Text
    ghost: str
    x: int
    y: int
    step: int
    most: int
    post: Action
    rows: list[Row]
    """An action among these has no command: its price is a sum to try."""


def preview(
    world: World, crown: Crown, tool: str, at: Sequence[int], thing: int = 0, start: Sequence[int] = ()
) -> Preview:
    """`tool` is an id as in `tools.py`, `at` is x, y and plane, and `start` is where a drag began."""
    spot = Spot(*at)
    if tool.startswith(FLAG):
        return _flag(world, crown, _posting(tool, spot, thing, 0))
    if tool.startswith(SPELL):
        if thing not in world.buildings and sight.can_see(world, crown.faction, thing):
            spot = world.units.spot(thing)  # The tile behind a head is not the one under its feet.
        return _spell(world, crown, commands.Cast(tool.removeprefix(SPELL), *spot))
    if tool.startswith(MOVE_BANNER):
        return _march(world, crown, int(tool.removeprefix(MOVE_BANNER)), spot)
    if tool.startswith(WARSTONE):
        return _warstone(world, crown, spot, int(tool.removeprefix(WARSTONE)))
    if tool == CAMP:
        return _camp(world, crown, spot)
    if tool == ROAD or is_dragged(world.content.buildings[tool]):
        first = Spot(start[0], start[1], spot.plane) if start else spot
        return _drag(world, crown, commands.Drag(tool, first.x, first.y, *spot))
    ours = thing in world.buildings and world.faction_of(thing) == crown.faction
    if ours and world.content.buildings[tool].gate and world.building_kind(thing).is_wall:
        spot = world.units.spot(thing)
    return _building(world, crown, commands.Build(tool, *spot))


def _checked(
    world: World, crown: Crown, command: commands.Command, spot: Spot, label: Text, price: int | None = None
) -> Preview:
    refusal = command.check(world, crown, price)
    if refusal:
        note = Line(refusal, tone=Tone.BAD)
    else:
        price = command.price(world, crown) if price is None else price
        note = Line(label, gold(price) if price else None, tone=Tone.GOOD)
    return Preview(as_data(command), refusal, spot.x, spot.y, [note])


def _berth(world: World, crown: Crown, build: commands.Build) -> commands.Build:
    """Few tiles of a shore will take a harbour, so it snaps to the nearest that does."""
    steps = range(-SNAP_TILES, SNAP_TILES + 1)
    shifts = sorted(product(steps, steps), key=lambda shift: shift[0] ** 2 + shift[1] ** 2)
    sites = (replace(build, x=build.x + dx, y=build.y + dy) for dx, dy in shifts)
    return next((site for site in sites if not site.obstacle(world, crown)), build)


def _building(world: World, crown: Crown, build: commands.Build) -> Preview:
    kind = world.content.buildings[build.kind]
    build = _berth(world, crown, build) if kind.coastal else build
    shown = _checked(world, crown, build, build.spot, kind.label)
    shown.ghost = kind.id
    if kind.has_door:
        shown.marks.append(marks.tiles([build.spot.door(kind.size)]))
    if kind.ranged:
        shown.marks.append(marks.ring(build.spot, kind.ranged.range))
    if kind.relays_spells:
        shown.marks += [
            marks.ring(build.spot, world.rules.magic.link_tiles),
            *layers.spell_reach(world, crown),
        ]
    if kind.least_distance and crown.castle in world.buildings:
        shown.marks.append(marks.ring(world.units.spot(crown.castle), kind.least_distance, Tone.WARN))
    if world.content.houses(kind, Role.CARAVAN) and not shown.refusal:
        shown.note.append(Line(say("Each round trip"), gold(caravans.gold_from(world, crown, build.spot))))
    return shown


def _siege_ground(world: World, crown: Crown) -> list[Mark]:
    """The ring within which a warstone must stand."""
    rival = sieges.rival_of(world, crown)
    if crown.army.siege or not (rival and sight.can_see(world, crown.faction, rival.castle)):
        return []
    return [marks.ring(world.units.spot(rival.castle), world.content.war.sieges.town_tiles, Tone.WARN)]


def _march(world: World, crown: Crown, flag: int, spot: Spot) -> Preview:
    shown = _checked(world, crown, commands.MoveBanner(flag, *spot), spot, say("March here"))
    shown.ghost, shown.marks = FLAG + FlagKind.BANNER, _siege_ground(world, crown)
    if not shown.refusal and (odds := odds_line(world, crown, flag, spot)):
        shown.note.append(odds)
    return shown


def _warstone(world: World, crown: Crown, spot: Spot, tier: int) -> Preview:
    rules = world.content.war.sieges
    raising = commands.RaiseWarstone(spot.x, spot.y, tier, spot.plane)
    shown = _checked(world, crown, raising, spot, world.content.buildings[rules.warstone].label)
    shown.ghost, shown.marks = (
        rules.warstone,
        [marks.ring(spot, rules.escort_tiles), *_siege_ground(world, crown)],
    )
    return shown


def _camp(world: World, crown: Crown, spot: Spot) -> Preview:
    war, siege = world.content.war, crown.army.siege
    shown = _checked(
        world, crown, commands.PitchCamp(*spot), spot, world.content.buildings[war.sieges.camp].label
    )
    reach = war.tiles(war.sieges.camp_reach_metres)
    shown.ghost, shown.marks = (
        war.sieges.camp,
        [marks.ring(spot, reach, Tone.BAD if shown.refusal else Tone.GOOD)],
    )
    shown.note.append(Line(say("Feeds your people within"), say("{count} tiles", count=reach)))
    if siege:
        shown.marks.append(
            marks.ring(world.units.spot(siege.warstone), war.tiles(war.sieges.camp_metres), Tone.WARN)
        )
    return shown


def _drag(world: World, crown: Crown, drag: commands.Drag) -> Preview:
    start, end = Spot(drag.x, drag.y, drag.plane), Spot(drag.to_x, drag.to_y, drag.plane)
    laid = drag.tiles(world, crown)
    price = drag.tile_price(world, crown) * len(laid)
    shown = _checked(world, crown, drag, end, say("{count} tiles", count=len(laid)), price)
    left_out = sorted(set(line(start, end)) - set(laid))
    for tiles, tone in ((laid, Tone.WARN if shown.refusal else Tone.GOOD), (left_out, Tone.BAD)):
        if tiles:
            shown.marks.append(marks.tiles(tiles, tone))
    return shown


def _spell(world: World, crown: Crown, cast: commands.Cast) -> Preview:
    spell = world.content.spells[cast.spell]
    shown = _checked(world, crown, cast, cast.spot, spell.label)
    if spell.mana and not shown.refusal:
        shown.note = [Line(spell.label, spell_price(spell), tone=Tone.GOOD)]
    radius = spell.effect.radius or spell.effect.reveal or spells.AIMING_SLACK
    aim = marks.ring(cast.spot, radius, Tone.BAD if shown.refusal else Tone.GOOD)
    shown.marks = [aim, *layers.spell_reach(world, crown)]
    return shown


def _posting(tool: str, spot: Spot, thing: int, reward: int) -> commands.PostFlag:
    return commands.PostFlag(FlagKind(tool.removeprefix(FLAG)), reward, *spot, thing)


def _flag(world: World, crown: Crown, post: commands.PostFlag) -> Preview:
    rules, spot = world.rules.bounties.flags[post.kind], Spot(post.x, post.y, post.plane)
    if rules.fee:
        shown = _checked(world, crown, post, spot, rules.label)
        shown.marks = [marks.ring(spot, rules.radius, Tone.WARN if post.kind is FlagKind.WARN else Tone.GOOD)]
    elif refusal := post.misplaced(world, crown):
        shown = Preview(as_data(post), refusal, spot.x, spot.y, [Line(refusal, tone=Tone.BAD)])
    else:
        bounty = post.draft(world, crown)
        price = answers.next_price(answers.hear(world, bounty, 0))
        note = (
            say("A hero would go for {gold} gold.", gold=price)
            if price
            else say("No hero would go just now.")
        )
        told = Line(bounties.title(world, bounty), note=note, tone=Tone.GOOD if price else Tone.WARN)
        shown = Preview(as_data(post), None, bounty.spot.x, bounty.spot.y, [told], needs_sum=True)
    shown.ghost = FLAG + post.kind
    return shown


def flag_offer(
    world: World, crown: Crown, tool: str, at: Sequence[int], thing: int = 0, reward: int | None = None
) -> FlagOffer:
    """With no reward, it suggests the least at which enough heroes would go, or as many as can be paid."""
    rules, spot = world.rules.bounties, Spot(*at)
    post = _posting(tool, spot, thing, 0)
    flag = rules.flags[post.kind]
    title, given, prices = say("{kind} flag", kind=flag.label), dict[int, Answer](), list[int]()
    odds: list[Row] = []
    if not post.misplaced(world, crown):
        bounty = post.draft(world, crown)
        title, spot = bounties.title(world, bounty), bounty.spot
        prices = sorted(each.price for each in answers.hear(world, bounty, 0).values() if each.price)
        if reward is None and prices:
            enough = prices[: bounties.most_takers(world, bounty)]
            reward = max((price for price in enough if price <= crown.treasury.gold), default=enough[0])
        given = answers.hear(world, bounty, reward or 0)
        bounty.takers = [hero for hero, answer in given.items() if answer.verdict is Verdict.TAKEN]
        if bounty.takers and bounties.is_expedition(world, bounty):
            odds += prospects(world, bounty)
    reward = reward or 5 * rules.step
    takers = sum(answer.verdict is Verdict.TAKEN for answer in given.values())
    unlinked: list[Row] = [replace(each, link=None) for each in answer_lines(world, given)]
    rows = unlinked or [Line(say("There is no hero to take it yet."), tone=Tone.WARN)]
    if (price := answers.next_price(given)) and price > reward:
        rows.insert(0, Offer(Action(say("Offer {gold} for one more hero", gold=figure(price)), None, price)))
    label = say("Post for {gold} gold", gold=figure(reward))
    most = min(
        max(SLIDER_STEPS * rules.step, 2 * max(prices, default=0), reward + rules.step), rules.most_reward
    )
    subtitle = say("Heroes who would go: {count}", count=takers)
    posting = action(world, crown, label, _posting(tool, Spot(*at), thing, reward), about(flag))
    return FlagOffer(title, subtitle, tool, spot.x, spot.y, rules.step, most, posting, odds + rows)
