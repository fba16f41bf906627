"""The army that the steward raises, and the buildings that train and feed it."""

from collections import Counter
from collections.abc import Iterator

from crownmarch.commands import Cast, Command, Hire, Train
from crownmarch.content.kinds import UnitKind
from crownmarch.rulers import aims, town
from crownmarch.views.war_knowledge import WarKnowledge

ROUNDS_OF_THE_LIST = 3


def _can_keep(known: WarKnowledge, kind: UnitKind) -> bool:
    """Its upkeep, with the rest of the army's, is within what comes in and a share of what is in hand.

    Ships are wanted only when nothing else will do, so they are kept whatever they cost.
    """
    plan, hiring = known.content.steward.war, kind.hiring
    assert hiring
    queued = (known.content.units[each].hiring for queue in known.in_training.values() for each in queue)
    wages = known.due["gold"] + hiring.upkeep + sum(each.upkeep for each in queued if each)
    means = known.hourly["gold"] * plan.wages_percent // 100 + known.gold // plan.hours_of_savings
    return (not hiring.upkeep or kind.id in plan.fleet or wages <= means) and (
        not hiring.mana or known.due["mana"] + hiring.mana <= known.hourly["mana"]
    )


def _lacking(known: WarKnowledge, wanted: tuple[str, ...]) -> Iterator[UnitKind]:
    """Those on a list that it neither has nor is training, and could keep."""
    have = Counter(each.kind.id for each in (*known.troops, *known.champions))
    have.update(each for queue in known.in_training.values() for each in queue)
    for kind in wanted:
        have[kind] -= 1
        if have[kind] < 0 and _can_keep(known, known.content.units[kind]):
            yield known.content.units[kind]


def _recruit(known: WarKnowledge, kind: UnitKind) -> Iterator[Command | str]:
    """The order that brings one, or else the kind of building that it needs."""
    if kind.is_champion:
        yield Hire(kind.id)
        return
    yards = [each.id for each in known.buildings if kind.id in each.kind.trains]
    yield from (Train(yard, kind.id) for yard in sorted(yards, key=lambda yard: len(known.in_training[yard])))
    if not yards:
        yield from (each.id for each in known.content.buildings.values() if kind.id in each.trains)


def _army(known: WarKnowledge) -> tuple[str, ...]:
    plan = known.content.steward.war
    if aims.is_long_war(known):
        return plan.long_war.army * ROUNDS_OF_THE_LIST
    return plan.siege_army if aims.is_for_a_siege(known) else plan.army


def _wishes(known: WarKnowledge) -> Iterator[Command | str]:
    plan, kinds = known.content.steward.war, known.content.buildings.values()
    if not any(each.kind.stores_food for each in known.buildings):
        yield from (each.id for each in kinds if each.stores_food)
    farms = [each for each in known.buildings if each.kind.food]
    if not farms or (known.hourly["food"] <= known.due["food"] and not any(each.busy for each in farms)):
        yield from (each.id for each in kinds if each.food)
    fleet = plan.fleet * any(map(known.is_overseas, aims.targets(known)))
    if aims.needs_feeding(known) and aims.is_long_war(known):
        yield from (
            each.id for each in kinds if each.convoys and not any(own.kind.convoys for own in known.buildings)
        )
        if known.hourly["food"] < known.content.war.wagons.holds and not any(each.busy for each in farms):
            yield from (each.id for each in kinds if each.food)
    for kind in _lacking(known, fleet + _army(known)):
        if any(each.busy and kind.id in each.kind.trains for each in known.buildings):
            return
        yield from _recruit(known, kind)


def worth_in_training(known: WarKnowledge) -> int:
    return sum(known.content.units[each].experience for queue in known.in_training.values() for each in queue)


def next_step(known: WarKnowledge, gold: int) -> tuple[Command | None, bool]:
    """The next thing for the army, and whether there is one that it is saving for."""
    return town.first_possible(known, _wishes(known), gold)


def summon(known: WarKnowledge) -> Iterator[Command]:
    for kind in _lacking(known, known.content.steward.war.summons):
        for spell in known.content.spells.values():
            calls = spell.effect.summon and spell.effect.summon.unit == kind.id
            if (
                calls
                and kind.hiring
                and spell.mana + kind.hiring.mana <= known.stock["mana"] - known.due["mana"]
            ):
                yield from (
                    Cast(spell.id, *spot) for spot in (known.banner and known.banner.spot, known.home) if spot
                )


def wages_kept(known: WarKnowledge) -> int:
    """Of the next upkeep, what it does not expect the tax to bring in by then."""
    hour = known.content.war.ticks_an_hour
    wages = known.hourly["gold"] * known.content.steward.war.wages_percent // 100
    return max(known.due["gold"] - wages * (-known.tick % hour) // hour, 0)
