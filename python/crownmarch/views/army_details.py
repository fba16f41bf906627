"""What Details says of hiring and training, of those on the crown's books, and of a Banner's host."""

from collections.abc import Iterator

from crownmarch import commands
from crownmarch.content.catalog import Content
from crownmarch.content.kinds import UnitKind
from crownmarch.content.terms import Stat
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, listed, say
from crownmarch.state.records import Crown
from crownmarch.state.war import Host
from crownmarch.state.world import Address, World
from crownmarch.views import feeding, provisions, wagon_details
from crownmarch.views.abilities import meanings
from crownmarch.views.actions import action, purchase
from crownmarch.views.help_entries import unit_entry
from crownmarch.views.host_odds import odds_line
from crownmarch.views.hosts import doing, health_percent, moving, whereabouts
from crownmarch.views.sheet import Buttons, Line, Meter, Offer, Portrait, Row, Tone, section
from crownmarch.views.things import flag_line, health_tone, line_for, troop_line
from crownmarch.views.wording import (
    WAYS,
    abilities,
    about,
    clock,
    figure,
    gold,
    icon_of,
    out_of,
    sentences,
    signed,
)
from crownmarch.war import hosts, recruiting, upkeep

MOST_MEMBERS = 12
SIZE_STEPS = (-5, -1, 1, 5)


def talents(content: Content, kind: UnitKind) -> Text | None:
    """A kind's skills and abilities, by name."""
    skills = [content.skills[skill].label for skill in kind.hero.skills] if kind.hero else []
    names = [*skills, *abilities(kind.stats[Stat.ABILITIES])]
    return say("{sentence}.", sentence=listed(names)) if names else None


def _pitch(content: Content, kind: UnitKind) -> Text | None:
    """What the crown gets for its gold, and what it then owes."""
    assert kind.hiring
    figures = say("{sentence}.", sentence=unit_entry(kind).value or "")
    count = say("{count} figures.", count=kind.figures) if kind.figures > 1 else None
    return sentences(about(kind), count, figures, talents(content, kind), provisions.keep_of(kind.hiring))


def _prospect(content: Content, kind: UnitKind) -> Portrait:
    assert kind.hiring
    note = _pitch(content, kind)
    skills = [content.skills[skill] for skill in kind.hero.skills] if kind.hero else []
    named = [*((each.label, about(each)) for each in skills), *meanings(kind.stats[Stat.ABILITIES])]
    explained = (say("{skill}: {about}", skill=name, about=meaning or "") for name, meaning in named)
    return Portrait(kind.label, gold(kind.hiring.price), icon_of(kind), note, tooltip=sentences(*explained))


def champion_rows(world: World, crown: Crown) -> list[Row]:
    """The crown's own, and those for hire."""
    content, serving = world.content, recruiting.champions_of(world, crown.faction)
    own = [line_for(world, each, say("Level {level}", level=world.level_of(each))) for each in serving]
    own += [
        Line(
            content.items[item].label,
            icon=content.items[item].icon,
            note=sentences(about(content.items[item]), say("Waits for a champion with room for it.")),
        )
        for item in crown.army.vault
    ]
    taken = {world.kind_of(each).id for each in serving} | {fallen.kind for fallen in crown.fallen}
    offers: list[Row] = []
    for kind in recruiting.champion_kinds(world):
        if kind.id not in taken:
            hire = action(world, crown, say("Hire {name}", name=kind.label), commands.Hire(kind.id))
            offers += [_prospect(content, kind), Buttons([hire])]
    if not own and not offers:
        return []
    places = out_of(len(serving), content.war.armies.most_champions)
    rules = Line(say("They answer flags as heroes do. Their upkeep rises with their level."))
    return [*section(say("Champions"), [*own, rules], places), *section(say("For hire"), offers)]


def training_rows(world: World, crown: Crown, here: Address) -> list[Row]:
    content, queue = world.content, here.record.training
    offers, waiting = list[Row](), list[Row]()
    for kind in map(content.units.__getitem__, here.kind.trains):
        note = _pitch(content, kind)
        offers.append(
            Offer(purchase(world, crown, kind.label, commands.Train(here.id, kind.id), icon_of(kind), note))
        )
    for kind in map(content.units.__getitem__, queue):
        assert kind.hiring
        left = here.record.trained_at - world.tick
        waiting.append(
            Line(kind.label, say("Waiting"), icon_of(kind))
            if waiting
            else Meter(kind.label, clock(left), min(1 - left / kind.hiring.ticks, 1))
        )
    return [
        *section(say("Train"), offers, say("{count} in training", count=len(queue)) if queue else None),
        *section(say("In training"), waiting, out_of(len(queue), content.war.armies.longest_queue)),
    ]


def service_rows(world: World, crown: Crown, unit: int) -> Iterator[Row]:
    """Of a champion, company or summons."""
    kind = world.unit_kind(unit)
    yield Line(say("Upkeep, a war hour"), provisions.cost_words(upkeep.cost_of(world, unit)), "hourglass")
    if kind.is_champion:
        items = [world.content.items[item] for item in recruiting.items_of(world, unit)]
        yield Line(say("Magic items"), out_of(len(items), world.content.war.armies.champion_items))
        yield from (Line(item.label, icon=item.icon, note=about(item), tone=Tone.GOOD) for item in items)
    elif (flag := world.units.host.item(unit & ROW_MASK)) in world.bounties:
        yield flag_line(world, flag, say("It marches with this host."))
    else:
        yield Line(say("It has no host"), icon="flag_banner", note=say("Post a Banner flag to rally it."))
    if kind.realm:
        nodes = (each for each in world.content.buildings.values() if each.realm == kind.realm)
        yield from (Line(say("Fights better at: {node}", node=node.label), icon=node.id) for node in nodes)
    dismiss = action(world, crown, say("Dismiss"), commands.Dismiss(unit))
    dismiss.question = say("Dismiss {name}? You get nothing back.", name=world.name_of(unit))
    yield Offer(dismiss)


def banner_rows(world: World, crown: Crown, flag: int) -> list[Row]:
    host, rows = world.hosts.get(flag, Host()), hosts.members(world, flag)
    members = world.units.id[rows].tolist()
    move = moving(flag, say("Move it"))
    lines = [troop_line(world, unit) for unit in members[:MOST_MEMBERS]]
    if len(members) > MOST_MEMBERS:
        lines.append(Line(say("And {count} more", count=len(members) - MOST_MEMBERS)))
    return [
        Buttons([move, action(world, crown, say("Take it down"), commands.CancelFlag(flag))]),
        *section(say("The host"), _host(world, crown, flag, host, members), doing(world, crown, flag)[0]),
        *section(say("Size"), _size(world, crown, flag, host.size, len(members)), _wanted(host)),
        *section(say("Wagons"), wagon_details.rows_for_flag(world, crown, flag)),
        *section(say("Members"), lines, figure(len(members))),
    ]


def _wanted(host: Host) -> Text:
    return say("Up to {count}", count=host.size) if host.size else say("An even share")


def _host(world: World, crown: Crown, flag: int, host: Host, members: list[int]) -> Iterator[Row]:
    if host.dealt and not members:
        yield Line(say("Nobody has rallied to it"), note=say("Train companies, or summon."), tone=Tone.WARN)
    if not members:
        return
    health = health_percent(world, hosts.members(world, flag))
    yield Meter(say("Health"), f"{health}%", health / 100, health_tone(health))
    if odds := odds_line(world, crown, flag, whereabouts(world, flag)):
        yield odds
    yield Line(
        say("Mouths"), figure(sum(world.units.figures.item(each & ROW_MASK) for each in members)), "food"
    )
    yield feeding.supply_line(world, crown, flag)
    if host.leader in members:
        leader = line_for(world, host.leader)
        leader.label = say("Leader: {name}", name=world.name_of(host.leader))
        yield leader
        yield Line(say("Moves as"), WAYS[host.way], "movement")
    if host.barred:
        yield Line(say("It has no way to the Banner, and goes as near as it can."), tone=Tone.BAD)
    if host.gather_until > world.tick:
        yield Line(say("Waiting for stragglers"), clock(host.gather_until - world.tick), "hourglass")


def _size(world: World, crown: Crown, flag: int, wanted: int, present: int) -> Iterator[Row]:
    share = say("Split the troops that no other Banner asks for evenly, now.")
    even = action(world, crown, say("Even share"), commands.SizeBanner(flag, 0), share, chosen=not wanted)
    steps = [
        action(world, crown, signed(step), commands.SizeBanner(flag, max((wanted or present) + step, 1)))
        for step in SIZE_STEPS
    ]
    yield Buttons([*steps, even])
