"""The panel over the minimap: what each host is doing, how a siege goes, and the buttons that move them."""

from collections.abc import Iterator

from crownmarch.commands import MoveBanner
from crownmarch.content.terms import FlagKind
from crownmarch.core.arrays import Ints, any_true
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field import sight
from crownmarch.kingdom import memory
from crownmarch.state.records import Crown
from crownmarch.state.war import Host, Siege
from crownmarch.state.world import World
from crownmarch.views.actions import action
from crownmarch.views.host_odds import odds_line
from crownmarch.views.sheet import Action, HostCard, Link, Tone
from crownmarch.views.things import health_tone
from crownmarch.views.tools import FLAG, MOVE_BANNER
from crownmarch.views.wording import clock, figure, icon_of
from crownmarch.war import hosts, recruiting, supply

MOST_CARDS = 5
BANNER = FLAG + FlagKind.BANNER


def doing(world: World, crown: Crown, flag: int) -> tuple[Text, Tone]:
    host, rows, units = world.hosts.get(flag, Host()), hosts.members(world, flag), world.units
    if not len(rows):
        return (say("No troops"), Tone.WARN) if host.dealt else (say("Rallying"), Tone.PLAIN)
    if any_true(units.foe[rows] > 0):
        odds = odds_line(world, crown, flag, whereabouts(world, flag))
        return (say("Losing"), Tone.BAD) if odds and odds.tone is Tone.BAD else (say("Fighting"), Tone.WARN)
    if host.barred:
        return say("No way"), Tone.BAD
    if world.tick < host.gather_until:
        return say("Gathering"), Tone.PLAIN
    if not whereabouts(world, flag).near(world.bounties[flag].spot, world.content.war.armies.host_tiles):
        return say("Falling back") if world.tick < host.breaks_off_until else say("Marching"), Tone.PLAIN
    return say("Resting") if any_true(units.life_percents(rows) < 100) else say("Ready"), Tone.PLAIN


def whereabouts(world: World, flag: int) -> Spot:
    """Of a host's leader. A fleet has none, and an empty host is at its Banner."""
    members: list[int] = world.units.id[hosts.members(world, flag)].tolist()
    leader = world.hosts.get(flag, Host()).leader
    if not members:
        return world.bounties[flag].spot
    return world.units.spot(leader if leader in members else members[0])


def health_percent(world: World, rows: Ints) -> int:
    return int(world.units.life_percents(rows).sum()) // max(len(rows), 1)


def moving(flag: int, label: Text) -> Action:
    return Action(label, None, tool=f"{MOVE_BANNER}{flag}", about=say("Then click the map."))


def sending(world: World, crown: Crown, label: Text, spot: Spot) -> Action | None:
    """The button that moves the Banner of the largest host to a spot, if there is a Banner."""
    banners = hosts.banners_of(world, crown.faction)
    largest = max(banners, key=lambda flag: len(hosts.members(world, flag)), default=0)
    about = say("Moves the Banner of your largest host there.") if len(banners) > 1 else None
    return action(world, crown, label, MoveBanner(largest, *spot), about) if largest else None


def _card(label: Text, tone: Tone, icon: str, link: Link, health: int, button: Action | None) -> HostCard:
    """Beside a figure there is room for an icon or a warning sign, but not for both."""
    card = HostCard(label, icon=icon if tone is Tone.PLAIN else "", tone=tone, link=link, action=button)
    card.share, card.colour = health / 100, health_tone(health)
    return card


def _troops_card(world: World, rows: Ints, state: tuple[Text, Tone], link: Link, button: Action) -> HostCard:
    fleet = len(rows) and (world.units.abilities[rows] & hosts.SAILING).all()
    icon = icon_of(world.kind_of(rows.item(0))) if fleet else BANNER
    card = _card(*state, icon, link, health := health_percent(world, rows), button)
    card.value = figure(len(rows))
    card.tooltip = say("Troops: {count}. Health: {percent}%.", count=len(rows), percent=health)
    return card


def _is_pinched(world: World, rows: Ints) -> bool:
    return any(supply.state_of(world, row)[1] < supply.PINCHED_PERCENT for row in rows.tolist())


def _host_cards(world: World, crown: Crown) -> Iterator[HostCard]:
    """A card's link goes to its host, wherever the Banner is. Troops with no Banner at all share one."""
    banners = hosts.banners_of(world, crown.faction)
    for flag in banners[:MOST_CARDS]:
        state, link = doing(world, crown, flag), Link(*whereabouts(world, flag), flag)
        rows = hosts.members(world, flag)
        if state[1] is Tone.PLAIN and _is_pinched(world, rows):
            state = say("Hungry"), Tone.BAD
        yield _troops_card(world, rows, state, link, moving(flag, say("Move")))
    if not banners and len(idle := recruiting.troops_of(world, crown.faction)):
        about = say("Post a Banner: click the map, and your troops will march there.")
        rally = Action(Text("Rally", context="host"), None, tool=BANNER, about=about)
        link = Link(*world.units.spot(idle.item(0)))
        yield _troops_card(world, idle, (say("No Banner"), Tone.PLAIN), link, rally)


def _target_card(world: World, crown: Crown, building: int, label: Text, tone: Tone) -> Iterator[HostCard]:
    """An enemy's keep or warstone, as it was last seen."""
    if sight.can_see(world, crown.faction, building):
        seen = memory.recall(world, crown.faction, building) or memory.glimpse(world, building)
        health, storm = 100 * seen.life // seen.full_life, sending(world, crown, say("Storm"), seen.spot)
        card = _card(label, tone, seen.kind, Link(*seen.spot, building), health, storm)
        card.value = f"{health}%"
        yield card


def _works_card(world: World, crown: Crown, siege: Siege) -> HostCard:
    """The camp; or the warstone, if there is no camp or only the warstone is under attack."""
    units, calm = world.units, world.rules.combat.assault_gap_ticks
    works = [each for each in (siege.camp, siege.warstone) if each]
    attacked = [each for each in works if world.tick - units.hurt_at.item(each & ROW_MASK) < calm]
    shown = (attacked or works)[0]
    label, tone = say("Camp") if shown == siege.camp else say("Warstone"), Tone.PLAIN
    if attacked:
        label, tone = say("Attacked"), Tone.BAD
    elif siege.larder and not siege.larder.food.gold:
        label, tone = say("No food"), Tone.BAD
    guard = sending(world, crown, Text("Guard", context="host"), units.door(shown))
    link = Link(*units.spot(shown), shown)
    card = _card(label, tone, world.kind_of(shown).id, link, units.life_percent(shown), guard)
    card.icon, card.tooltip = world.kind_of(shown).id, world.name_of(shown)
    if tone is Tone.PLAIN and siege.larder and (left := supply.ticks_left(world, siege.larder)):
        card.value = clock(left)
        card.tooltip = say("At this rate the camp's food lasts {time}.", time=clock(left))
    return card


def _siege_cards(world: World, crown: Crown) -> Iterator[HostCard]:
    if siege := crown.army.siege:
        yield from _target_card(world, crown, world.crowns[siege.defender].castle, say("Keep"), Tone.PLAIN)
        yield _works_card(world, crown, siege)
    for other in world.crowns.values():
        if (theirs := other.army.siege) and theirs.defender == crown.faction:
            yield from _target_card(world, crown, theirs.warstone, say("Siege"), Tone.BAD)


def hosts_panel(world: World, crown: Crown) -> list[HostCard]:
    """The hosts come last, next to the minimap, so that their buttons stay put when a siege begins."""
    return [*_siege_cards(world, crown), *_host_cards(world, crown)][:MOST_CARDS]
