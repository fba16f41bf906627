"""Details of a building: the crown's own, a rival's, a landmark or a lair."""

from collections.abc import Iterator

from crownmarch import commands
from crownmarch.content.terms import Role
from crownmarch.core.text import say
from crownmarch.economy import claims, directory, shops
from crownmarch.field import sight
from crownmarch.kingdom import construction, research, residents, spells
from crownmarch.minds import caravans, collectors
from crownmarch.state.gold import Holder
from crownmarch.state.records import Crown, Job, Purpose
from crownmarch.state.units import WILD
from crownmarch.state.world import Address, World
from crownmarch.views import army_details, gold, provisions, siege_details, wagon_details
from crownmarch.views.actions import action, purchase
from crownmarch.views.sheet import Buttons, Line, Meter, Offer, Row, Switch, Tone, section
from crownmarch.views.things import (
    busy_line,
    line_for,
    meter,
    sees_a_threat,
    work_percent,
    work_state,
)
from crownmarch.views.unit_details import fighting_rows, health_meter
from crownmarch.views.upgrades import gains
from crownmarch.views.wording import about, clock, figure, icon_of, out_of

MOST_ON_THE_WAY = 6
RESIDENTS = {
    Role.HERO: say("Heroes"),
    Role.WORKER: say("Crew"),
    Role.COLLECTOR: say("Collector"),
    Role.CARAVAN: say("Caravan"),
    Role.VILLAGER: say("Villagers"),
    Role.MONSTER: say("Guards"),
}
SERVICES = {
    "lodging": (say("A bed"), "lodging"),
    "leisure": (say("An evening's leisure"), "leisure"),
    "read": (say("An hour with the books"), "study"),
    "train": (say("Training"), "training"),
}


def building_rows(world: World, crown: Crown, building: int) -> list[Row]:
    here = directory.address(world, building)
    if here.kind.landmark:
        return [*siege_details.landmark_rows(world, crown, here), *_lair(world, crown, here)]
    if world.faction_of(building) != crown.faction:
        return list(_foreign(world, crown, here))
    rows: list[Row] = [health_meter(world, building), *_work(world, crown, here)]
    if (siege := crown.army.siege) and building in {siege.warstone, siege.camp}:
        field_rows = siege_details.camp_rows if building == siege.camp else siege_details.warstone_rows
        return [*rows, *field_rows(world, crown, siege)]
    if here.record.standing:
        rows += [
            *_upgrade(world, crown, here),
            *army_details.training_rows(world, crown, here),
            *provisions.yield_rows(world, crown, here),
            *(wagon_details.convoy_rows(world, crown) if _orders_wagons(world, here) else ()),
            *(_seat(world, crown) if here.kind.seat else ()),
            *_residents(world, here),
            *section(say("Research"), _research(world, crown, here)),
            *section(say("The fallen"), _revival(world, crown, here)),
            *section(say("On sale"), _wares(world, here)),
            *section(say("Till"), _till(world, crown, here)),
            *_custom(world, here),
            *section(say("In a fight"), fighting_rows(world, building) if here.kind.ranged else ()),
            *(army_details.champion_rows(world, crown) if here.kind.seat and world.level.armies else ()),
        ]
    return [*rows, *section(say("The site"), _site(world, crown, here))]


def _orders_wagons(world: World, here: Address) -> bool:
    return world.level.armies and bool(here.kind.seat or here.kind.convoys or here.kind.makes_wagons)


def _foreign(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    if world.faction_of(here.id) == WILD:
        yield from (health_meter(world, here.id), *_lair(world, crown, here))
    else:
        yield from siege_details.rival_rows(world, crown, here)
        yield health_meter(world, here.id)
    yield from section(say("In a fight"), fighting_rows(world, here.id))


def _lair(world: World, crown: Crown, lair: Address) -> Iterator[Row]:
    if lair.record.gathering:
        leaves = say("It sets out in {time}.", time=clock(lair.record.raid_at - world.tick))
        yield Line(say("A raid is gathering"), icon="skull", note=leaves, tone=Tone.BAD)
    units = world.units
    rows = units.belonging_to(lair.id)
    seen = units.id[rows[sight.visible(world, crown.faction, rows)]].tolist()
    yield from section(say("Seen about it"), (line_for(world, unit) for unit in seen))


def _work(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    if here.id not in crown.works:
        return
    (state, tone), percent = work_state(world, here.id), work_percent(world, here.id)
    if here.record.job:
        yield Meter(say("Work"), f"{percent}%", percent / 100)
    place = say("Job {place} of {count}", place=crown.works.index(here.id) + 1, count=len(crown.works))
    yield Line(state, place, "repair", tone=tone)
    buttons = [action(world, crown, say("Do this first"), commands.Hurry(here.id))]
    if here.record.job:
        label = say("Cancel: {gold} back", gold=figure(construction.cancel_refund(world, here.id)))
        buttons.append(action(world, crown, label, commands.CancelWork(here.id)))
    yield Buttons(buttons)


def _upgrade(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    upgrade = construction.next_upgrade(world, here.id)
    if upgrade and here.record.job is not Job.UPGRADE:
        label = say("Upgrade to level {level}", level=world.level_of(here.id) + 1)
        button = purchase(world, crown, label, commands.Upgrade(here.id), "upgrade", gains(world, here))
        needs = list(construction.requirements(world, here.id))
        if not all(met for _, met in needs):
            button.refusal = say("It needs all of these first.")
        yield Offer(button)
        yield from (Line(need, tone=Tone.GOOD if met else Tone.BAD) for need, met in needs)


def _till(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    record = here.record
    if not record.till:
        return
    yield meter(say("Holds"), record.till.gold, world.rules.tax.till_holds)
    if record.till.gold:
        state, tone = gold.till_state(world, crown, here)
        yield Line(state, tone=tone)
    living = collectors.of_crown(world, crown.faction)
    carried = sum(gold.load_of(world, unit) for unit in living if world.minds[unit].load_from == here.id)
    yield Line(say("Being carried from here"), figure(carried), "tax")
    if here.kind.income:
        sum_due = figure(here.kind.income.gold * world.level_of(here.id))
        yield Line(
            say("Its own income, in {time}", time=clock(record.income_at - world.tick)), sum_due, "gold"
        )
    if world.content.houses(here.kind, Role.CARAVAN) and crown.castle in world.buildings:
        yield Line(say("Each round trip earns"), figure(caravans.trip_gold(world, here.id)), "caravan")
    skip, hurry = (
        commands.SetTill(here.id, skipped=not record.skipped),
        commands.SetTill(here.id, urgent=not record.urgent),
    )
    yield Switch(action(world, crown, say("Leave it out of the rounds"), skip, chosen=record.skipped))
    yield Switch(
        action(world, crown, say("Empty it first, however little it holds"), hurry, chosen=record.urgent)
    )


def _seat(world: World, crown: Crown) -> list[Row]:
    return [
        *section(
            say("Gold"),
            [
                Line(say("Waiting in tills"), figure(gold.held(crown, Holder.TILL)), "till"),
                Line(say("On its way"), figure(gold.held(crown, Holder.LOAD)), "tax"),
            ],
        ),
        *section(say("Collectors"), gold.collector_lines(world, crown)),
    ]


def _residents(world: World, here: Address) -> Iterator[Row]:
    for kind in map(world.content.units.__getitem__, here.kind.residents):
        if here.kind.seat and kind.role is Role.COLLECTOR:
            continue
        living = residents.living(world, here.id, kind.id)
        lines = [_resident(world, unit) for unit in living]
        if due := residents.expected(world, here.id, kind.id):
            lines.append(Line(say("The next arrives in"), clock(min(due) - world.tick), "hourglass"))
        yield from section(
            RESIDENTS[kind.role], lines, out_of(len(living), residents.places(world, here.id, kind.id))
        )


def _resident(world: World, unit: int) -> Line:
    if unit in world.heroes:
        return busy_line(world, unit, say("Level {level}", level=world.level_of(unit)))
    if unit not in world.minds:
        return line_for(world, unit)
    return busy_line(world, unit, figure(load) if (load := gold.load_of(world, unit)) else None)


def _research(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    for each in research.offered_at(world, here.id):
        if each.id in crown.researched:
            yield Line(each.label, say("Known"), each.id, about(each), tone=Tone.GOOD)
        elif here.record.research == each.id:
            left = here.record.research_at - world.tick
            yield Meter(each.label, clock(left), 1 - left / each.ticks)
        else:
            yield Offer(
                purchase(world, crown, each.label, commands.Research(here.id, each.id), each.id, about(each))
            )


def _revival(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    if not here.kind.revives:
        return
    for fallen in reversed(crown.fallen):
        kind = world.content.units[fallen.kind]
        who = say("{kind}, level {level}", kind=kind.label, level=fallen.level)
        label = say("Revive {hero}", hero=fallen.hero.name)
        yield Offer(purchase(world, crown, label, commands.Revive(here.id, fallen.id), icon_of(kind), who))
    if not crown.fallen:
        yield Line(say("Nobody needs reviving."))


def _wares(world: World, shop: Address) -> Iterator[Line]:
    for good in shops.stock(world, shop.id):
        yield Line(good.label, figure(good.price), good.icon, tooltip=about(good))
    for name, service in shop.kind.services.items():
        label, icon = SERVICES.get(name, (say("A service"), "gold"))
        yield Line(label, figure(service.price), icon)
    if shop.kind.beds:
        yield Line(say("Free beds"), figure(shops.free_beds(world, shop)))


def _custom(world: World, shop: Address) -> Iterator[Row]:
    if not (custom := shop.record.custom):
        return
    walk = clock(custom.walking_ticks // custom.visits) if custom.visits else "–"
    record = [
        Line(say("Heroes have spent"), figure(custom.takings)),
        Line(say("Visits"), figure(custom.visits)),
        Line(say("Mean time walking here"), walk),
        Line(say("Attacks on it"), figure(shop.record.attacks)),
    ]
    if sees_a_threat(world, shop):
        record.append(Line(say("A monster is near, and keeps customers away."), tone=Tone.BAD))
    yield from section(say("Trade"), record)
    expected = claims.holders(shop.record, Purpose.CUSTOM) + claims.holders(shop.record, Purpose.BED)
    coming = (busy_line(world, hero) for hero in expected[:MOST_ON_THE_WAY])
    yield from section(say("On the way, or here"), coming, figure(len(expected)))
    customers = []
    for each in reversed(custom.customers):
        line = line_for(world, each.hero) if each.hero in world.heroes else Line(each.name, icon="skull")
        line.value, line.tooltip = figure(each.gold), clock(each.tick)
        customers.append(line)
    yield from section(say("Latest customers"), customers)


def _site(world: World, crown: Crown, here: Address) -> Iterator[Row]:
    if here.kind.seat or crown.castle not in world.buildings:
        return
    tiles = world.units.spot(crown.castle).distance(here.spot)
    yield Line(say("From the castle"), say("{count} tiles", count=tiles))
    if here.kind.relays_spells and here.record.standing:
        linked = here.id in spells.network(world, crown)
        yield Line(say("Linked") if linked else say("Not linked"), tone=Tone.GOOD if linked else Tone.BAD)
    if here.record.standing:
        refund = figure(construction.demolition_refund(world, here.id))
        demolish = action(world, crown, say("Demolish: {gold} back", gold=refund), commands.Demolish(here.id))
        demolish.icon = "demolish"
        words = "Demolish the {building}? You get {gold} gold back, and anything in its till is lost."
        demolish.question = say(words, building=here.kind.label, gold=refund)
        yield Offer(demolish)
