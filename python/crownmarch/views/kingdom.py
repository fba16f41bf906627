"""The Kingdom tab: where the gold is, why it has not come, and the books."""

from collections.abc import Iterator

from crownmarch import commands
from crownmarch.content.terms import Flow
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger, tills
from crownmarch.field import sight
from crownmarch.kingdom import bounties
from crownmarch.minds import answers, collectors
from crownmarch.state.gold import Entry, Holder
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views import gold, heed
from crownmarch.views.actions import action
from crownmarch.views.sheet import Buttons, Chart, FlowStage, Line, Prose, Row, Tone, section
from crownmarch.views.things import flag_line, line_for, link_to
from crownmarch.views.wording import FLOWS, clock, figure, signed

MOST_LINES = 8
EARNINGS = (Flow.LOOT, Flow.BOUNTY, Flow.CHEST, Flow.PLUNDER)
HOLDERS = {
    Holder.OUTSIDE: say("outside"),
    Holder.TREASURY: say("the treasury"),
    Holder.BOUNTY: say("a flag"),
    Holder.SHOP: say("a counter"),
    Holder.TILL: say("a till"),
    Holder.LOAD: say("a collector"),
    Holder.PURSE: say("a hero"),
    Holder.CHEST: say("a chest"),
}


def kingdom(world: World, crown: Crown) -> list[Row]:
    waiting = [till for till in gold.tills(world, crown) if collectors.waiting(till)]
    flags = bounties.of_crown(world, crown.faction)
    return [
        *section(say("Where the gold is"), gold.split(crown)),
        *section(say("Things to heed"), heed.things_to_heed(world, crown)),
        *section(
            say("Why it has not come"),
            [*(gold.till_line(world, crown, till) for till in waiting[:MOST_LINES]), *_more(len(waiting))]
            or [Prose(say("No till holds any gold. Tills fill when heroes loot and spend."))],
        ),
        *section(say("Collectors"), _first(gold.collector_lines(world, crown))),
        *section(say("Idle gold"), heed.idle_gold(world, crown)),
        *section(
            say("Open bounties"),
            _first(
                [
                    flag_line(world, flag, answers.standing(bounty))
                    for flag, bounty in flags.items()
                    if bounty.escrow.gold
                ]
            ),
        ),
        *section(say("The way of the gold"), _flow(world, crown)),
        *section(say("The treasury over time"), [_chart(world, crown)]),
        *section(say("Tax policy"), _policy(world, crown)),
        *books(crown),
        *section(say("Heroes"), _heroes(crown)),
        *section(say("Caravans"), _caravans(crown)),
        *section(say("Takings by shop"), _takings(world, crown)),
        *section(
            say("Latest entries"),
            (_entry(world, crown, each) for each in crown.ledger.latest[: -MOST_LINES - 1 : -1]),
        ),
    ]


def books(crown: Crown) -> list[Row]:
    """The treasury's income and spending by kind."""
    rows = []
    for label, totals in ((say("Income"), ledger.income(crown)), (say("Spending"), ledger.spending(crown))):
        lines = [
            Line(FLOWS[flow], figure(totals[flow])) for flow in sorted(totals, key=lambda flow: -totals[flow])
        ]
        rows += section(label, lines or [Line(say("None"))], figure(sum(totals.values())))
    if refunds := ledger.refunds(crown):
        rows.append(Line(say("Of that, refunded"), figure(refunds)))
    return rows


def _more(count: int) -> Iterator[Line]:
    if count > MOST_LINES:
        yield Line(say("And {count} more", count=count - MOST_LINES))


def _first(lines: list[Line]) -> list[Line]:
    return [*lines[:MOST_LINES], *_more(len(lines))]


def _earned(crown: Crown) -> int:
    return sum(crown.ledger.total(flow, sink=Holder.PURSE) for flow in EARNINGS)


def _flow(world: World, crown: Crown) -> list[FlowStage]:
    total = crown.ledger.total
    widest = max(_earned(crown), total(sink=Holder.SHOP), total(sink=Holder.TILL), 1)

    def stage(
        holder: Holder, label: Text, icon: str, holds: Text | str, inflow: Text, leak: Text | None
    ) -> FlowStage:
        came = (
            _earned(crown)
            if holder is Holder.PURSE
            else total(source=Holder.LOAD, sink=holder)
            if holder is Holder.TREASURY
            else total(sink=holder)
        )
        lost = total(source=holder, sink=Holder.OUTSIDE) if leak else 0
        inflow = say("{gold} {how}", gold=figure(came), how=inflow)
        leak = say("{gold} {how}", gold=figure(lost), how=leak) if leak and lost else None
        return FlowStage(label, icon, holds, inflow, round(came / widest, 2), leak, round(lost / widest, 2))

    rate = say("{percent}% tax", percent=tills.tax_percent(world))
    in_tills, carried = (figure(gold.held(crown, holder)) for holder in (Holder.TILL, Holder.LOAD))
    return [
        stage(
            Holder.PURSE,
            say("Heroes"),
            "recruit",
            figure(gold.heroes_gold(crown)),
            say("in loot and bounties"),
            say("gone with heroes"),
        ),
        stage(Holder.SHOP, say("Shops"), "market", rate, say("spent"), say("kept by shopkeepers")),
        stage(
            Holder.TILL,
            say("Tills"),
            "till",
            in_tills,
            say("in tax, rents and trade"),
            say("overflowed, stolen or destroyed"),
        ),
        stage(Holder.LOAD, say("Collectors"), "tax", carried, say("fetched"), say("dropped by the slain")),
        stage(
            Holder.TREASURY, say("Treasury"), "gold", figure(crown.treasury.gold), say("brought home"), None
        ),
    ]


def _chart(world: World, crown: Crown) -> Chart:
    samples = [*(crown.ledger.history or [crown.treasury.gold]), crown.treasury.gold]
    most = max(samples)
    return Chart(
        [round(sample / max(most, 1), 3) for sample in samples], figure(most), clock(0), clock(world.tick)
    )


def _policy(world: World, crown: Crown) -> list[Row]:
    policies = world.rules.tax.policies.values()

    def buttons(choices: list[tuple[Text | str, int, int, Text | None]]) -> Buttons:
        now = crown.threshold, crown.caution
        return Buttons(
            [
                action(
                    world,
                    crown,
                    label,
                    commands.SetTax(threshold, caution),
                    about=about,
                    chosen=(threshold, caution) == now,
                )
                for label, threshold, caution, about in choices
            ]
        )

    return [
        buttons([(each.label, each.threshold, each.caution, Text(each.about)) for each in policies]),
        Line(say("Fetch a till once it holds")),
        buttons([(figure(each.threshold), each.threshold, crown.caution, None) for each in policies]),
        Line(say("Carriers run from a monster within")),
        buttons(
            [
                (say("{count} tiles", count=each.caution), crown.threshold, each.caution, None)
                for each in policies
            ]
        ),
    ]


def _heroes(crown: Crown) -> list[Line]:
    return [
        Line(say("Earned"), figure(_earned(crown))),
        Line(say("Spent"), figure(crown.ledger.total(source=Holder.PURSE, sink=Holder.SHOP))),
        Line(say("Paid in tax on loot"), figure(crown.ledger.total(source=Holder.PURSE, sink=Holder.TILL))),
    ]


def _caravans(crown: Crown) -> list[Line]:
    trips, lost = (crown.tally.get(what, 0) for what in ("caravan trips", "caravans lost"))
    return [
        Line(say("Trips"), figure(trips)),
        Line(say("Lost"), figure(lost), tone=Tone.BAD if lost else Tone.PLAIN),
    ]


def _takings(world: World, crown: Crown) -> list[Line]:
    takings = [
        (shop.record.custom.takings, shop.id) for shop in heed.trading(world, crown) if shop.record.custom
    ]
    return _first([line_for(world, shop, figure(gold)) for gold, shop in sorted(takings, reverse=True)])


def _entry(world: World, crown: Crown, entry: Entry) -> Line:
    ends = [(entry.source, entry.source_owner), (entry.sink, entry.sink_owner)]
    there = [owner for _, owner in ends if owner and sight.can_see(world, crown.faction, owner)]
    source, sink = (world.name_of(owner) if owner in there else HOLDERS[holder] for holder, owner in ends)
    note = say("{time}, from {source} to {sink}", time=clock(entry.tick), source=source, sink=sink)
    change = entry.gold * ((entry.sink is Holder.TREASURY) - (entry.source is Holder.TREASURY))
    link = link_to(world, there[0]) if there else None
    return Line(FLOWS[entry.flow], signed(change) if change else figure(entry.gold), note=note, link=link)
