"""Where the realm's gold is, and why what is waiting has not come."""

from crownmarch.content.terms import Role
from crownmarch.core.text import Text, say
from crownmarch.economy import claims, directory
from crownmarch.field import ground
from crownmarch.kingdom import expeditions
from crownmarch.minds import caravans, collectors
from crownmarch.state.gold import Holder
from crownmarch.state.records import Crown, Purpose
from crownmarch.state.world import Address, World
from crownmarch.views.sheet import Line, Tone
from crownmarch.views.things import busy_line, line_for, sees_a_threat
from crownmarch.views.wording import clock, figure


def held(crown: Crown, holder: Holder) -> int:
    """By the books, which always balance, so that no purse has to be counted."""
    return crown.ledger.total(sink=holder) - crown.ledger.total(source=holder)


def heroes_gold(crown: Crown) -> int:
    return held(crown, Holder.PURSE) - sum(fallen.hero.purse.gold for fallen in crown.fallen)


def split(crown: Crown) -> list[Line]:
    """The crown's own gold, by where it is."""
    return [
        Line(say("Spendable"), figure(crown.treasury.gold), "gold"),
        Line(say("Waiting in tills"), figure(held(crown, Holder.TILL)), "till"),
        Line(say("Carried by collectors"), figure(held(crown, Holder.LOAD)), "tax"),
        Line(say("Held in open bounties"), figure(held(crown, Holder.BOUNTY)), "flag_kill"),
    ]


def not_yet_the_crowns(world: World, crown: Crown) -> list[Line]:
    return [
        Line(
            say("Returning caravans will bring"),
            figure(caravans.returning_gold(world, crown.faction)),
            "caravan",
        ),
        Line(say("Heroes carry"), figure(heroes_gold(crown)), "recruit"),
    ]


def tills(world: World, crown: Crown) -> list[Address]:
    """The fullest first."""
    return sorted(directory.having(world, crown.faction, "till"), key=lambda till: -collectors.waiting(till))


def is_full(world: World, till: Address) -> bool:
    return collectors.waiting(till) >= world.rules.tax.till_holds


def till_state(world: World, crown: Crown, till: Address) -> tuple[Text, Tone]:
    """Why its gold is still there. The checks follow the order in which a collector is sent."""
    if claims.holders(till.record, Purpose.TILL):
        return say("A collector is on the way."), Tone.GOOD
    if not collectors.is_due(crown, till):
        if till.record.skipped:
            return say("Left out of the rounds."), Tone.BAD if is_full(world, till) else Tone.WARN
        return say("Too little to fetch: collectors wait for {least}.", least=crown.threshold), Tone.PLAIN
    if collectors.is_put_off(world, crown, till) and (
        sees_a_threat(world, till) or expeditions.seen_near(world, crown.faction, till.door, crown.caution)
    ):
        return say("Put off, while a monster is near."), Tone.BAD
    if not (living := collectors.of_crown(world, crown.faction)):
        return say("There is no collector to fetch it."), Tone.BAD
    if not any(ground.can_reach(world, collector, till.door) for collector in living):
        return say("No collector can reach it."), Tone.BAD
    return say("Waiting for a free collector."), Tone.BAD if is_full(world, till) else Tone.WARN


def till_line(world: World, crown: Crown, till: Address) -> Line:
    return line_for(world, till.id, figure(collectors.waiting(till)), *till_state(world, crown, till))


def load_of(world: World, unit: int) -> int:
    load = world.minds[unit].load
    return load.gold if load else 0


def collector_lines(world: World, crown: Crown) -> list[Line]:
    """Each collector with its load, and each that is being replaced."""
    lines = [
        busy_line(world, unit, figure(load_of(world, unit)))
        for unit in collectors.of_crown(world, crown.faction)
    ]
    for arrival in world.arrivals:
        kind = world.content.units[arrival.kind]
        if kind.role is Role.COLLECTOR and world.faction_of(arrival.building) == crown.faction:
            note = say("A new one comes in {time}.", time=clock(arrival.tick - world.tick))
            lines.append(Line(kind.label, icon=kind.id, note=note, tone=Tone.WARN))
    return lines
