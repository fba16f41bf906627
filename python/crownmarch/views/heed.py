"""What the ruler should look at: warnings, and gold that is doing nothing."""

from collections.abc import Iterator

from crownmarch.content.effects import Good
from crownmarch.content.terms import Flow
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.economy import directory, shops
from crownmarch.kingdom import bounties, construction, people
from crownmarch.minds import answers, collectors
from crownmarch.state.records import Crown
from crownmarch.state.world import Address, World
from crownmarch.views import feeding, gold, provisions
from crownmarch.views.sheet import Line, Link, Tone
from crownmarch.views.things import flag_line, line_for, link_to, sees_a_threat
from crownmarch.views.wording import clock, figure
from crownmarch.war import hosts, upkeep

RECENT_TICKS = 600
"""How long a lost caravan is worth a warning."""
MOST_OF_A_KIND = 3


def things_to_heed(world: World, crown: Crown) -> list[Line]:
    threatened = [shop for shop in trading(world, crown) if sees_a_threat(world, shop)]
    full = [till for till in gold.tills(world, crown) if gold.is_full(world, till)]
    return [
        *_armies(world, crown),
        *_castle(world, crown),
        *_no_collector_out(world, crown),
        *_lost_caravan(world, crown),
        *(
            line_for(world, shop.id, note=say("A monster is near, and keeps customers away."), tone=Tone.BAD)
            for shop in threatened[:MOST_OF_A_KIND]
        ),
        *(
            line_for(world, till.id, note=say("Its till is full. Any more is lost."), tone=Tone.BAD)
            for till in full[:MOST_OF_A_KIND]
        ),
        *_unsold(world, crown),
    ]


def trading(world: World, crown: Crown) -> list[Address]:
    """The buildings that take heroes' money."""
    return [each for each in directory.having(world, crown.faction, "till") if each.record.custom]


def _armies(world: World, crown: Crown) -> Iterator[Line]:
    if not world.level.armies:
        return
    yield from provisions.shortfalls(world, crown, upkeep.due(world, crown)).values()
    for flag in hosts.banners_of(world, crown.faction):
        if (fed := feeding.supply_line(world, crown, flag)).tone in {Tone.WARN, Tone.BAD}:
            note = say("{state}. {why}", state=fed.label, why=fed.tooltip or "")
            yield flag_line(world, flag, note, fed.tone)


def _castle(world: World, crown: Crown) -> Iterator[Line]:
    if crown.castle not in world.buildings or world.buildings[crown.castle].job:
        return
    upgrade = construction.next_upgrade(world, crown.castle)
    if upgrade and all(met for _, met in construction.requirements(world, crown.castle)):
        tone = Tone.GOOD if upgrade.price <= crown.treasury.gold else Tone.PLAIN
        link = link_to(world, crown.castle)
        yield Line(say("The castle can be upgraded"), figure(upgrade.price), "upgrade", tone=tone, link=link)


def _no_collector_out(world: World, crown: Crown) -> Iterator[Line]:
    living = collectors.of_crown(world, crown.faction)
    due = any(collectors.is_due(crown, till) for till in gold.tills(world, crown))
    if not living:
        yield Line(say("No collector is out"), icon="tax", note=say("None is left alive."), tone=Tone.BAD)
    elif due and all(world.units.indoors.item(unit & ROW_MASK) for unit in living):
        note, link = say("Gold is waiting, but all are indoors."), link_to(world, living[0])
        yield Line(say("No collector is out"), icon="tax", note=note, tone=Tone.WARN, link=link)


def _lost_caravan(world: World, crown: Crown) -> Iterator[Line]:
    if (since := world.tick - crown.caravan_lost_at) < RECENT_TICKS:
        yield Line(say("A caravan was lost"), say("{time} ago", time=clock(since)), "caravan", tone=Tone.BAD)


def _unsold(world: World, crown: Crown) -> Iterator[Line]:
    """Gear and potions that heroes have the gold for. Of each sort, the cheapest is named."""
    stocked = {good.id for shop in trading(world, crown) for good in shops.stock(world, shop.id)}
    sellers = {good: kind for kind in construction.offered(world) for good in kind.sells}
    missing = [world.content.goods[good] for good in sellers if good not in stocked]
    heroes = people.heroes_of(world, crown.faction)

    def buyers(good: Good) -> int:
        able = (hero for hero in heroes if world.heroes[hero].purse.gold >= good.price)
        return sum(shops.wants(world, hero, good) > 0 for hero in able)

    for flow, label in (
        (Flow.EQUIPMENT, say("Heroes want gear")),
        (Flow.SUPPLIES, say("Heroes want potions")),
    ):
        goods = sorted(
            (good for good in missing if good.flow is flow and not good.research), key=lambda good: good.price
        )
        if wanted := next((good for good in goods if buyers(good)), None):
            seller = sellers[wanted.id]
            note = say(
                "No building sells: {good}. A {shop} of level {level} would.",
                good=wanted.label,
                shop=seller.label,
                level=wanted.level,
            )
            standing = (shop for shop in trading(world, crown) if shop.kind is seller)
            link = next((Link(*shop.spot, shop.id) for shop in standing), None)
            yield Line(label, figure(buyers(wanted)), wanted.icon, note, Tone.WARN, link)


def idle_gold(world: World, crown: Crown) -> list[Line]:
    lines = []
    holding = [till for till in gold.tills(world, crown) if collectors.waiting(till)]
    idle = [till for till in holding if not collectors.is_due(crown, till)]
    if skipped := [till for till in idle if till.record.skipped]:
        note = say("The fullest till that is left out of the rounds.")
        lines.append(line_for(world, skipped[0].id, figure(collectors.waiting(skipped[0])), note, Tone.WARN))
    if small := [till for till in idle if not till.record.skipped]:
        label = say("Tills too small to fetch: {count}", count=len(small))
        note = say("Each holds less than {least}.", least=crown.threshold)
        total = figure(sum(map(collectors.waiting, small)))
        lines.append(Line(label, total, "till", note, link=link_to(world, small[0].id)))
    untaken = [
        (bounty.escrow.gold, flag)
        for flag, bounty in bounties.of_crown(world, crown.faction).items()
        if bounty.escrow.gold
        and not bounty.takers
        and world.tick - bounty.untaken_since >= world.rules.bounties.idle_ticks
    ]
    if untaken:
        flag = max(untaken)[1]
        bounty = world.bounties[flag]
        note = say(
            "Untaken for {time}. {why}",
            time=clock(world.tick - bounty.untaken_since),
            why=answers.standing(bounty),
        )
        lines.append(flag_line(world, flag, note, Tone.WARN))
    return lines
