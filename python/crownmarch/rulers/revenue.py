"""What the steward builds for its income, when it has the time to earn the price back."""

from collections.abc import Iterator

from crownmarch.commands import Command, Upgrade
from crownmarch.content.kinds import BuildingKind
from crownmarch.content.terms import Role
from crownmarch.views.war_knowledge import WarKnowledge


def _hourly(known: WarKnowledge, kind: BuildingKind) -> int:
    return kind.income.gold * known.content.war.ticks_an_hour // kind.income.ticks if kind.income else 0


def rents(known: WarKnowledge) -> int:
    """What its buildings put in their own tills in a war hour, sites included."""
    return sum(_hourly(known, each.kind) * each.level for each in known.buildings)


def _collectors(known: WarKnowledge) -> int:
    return sum(
        places[each.level - 1]
        for each in known.buildings
        for kind, places in each.kind.residents.items()
        if known.content.units[kind].role is Role.COLLECTOR
    )


def wishes(known: WarKnowledge) -> Iterator[Command | str]:
    """Another collector if the tills are too many, and then whatever earns its price back soonest."""
    plan = known.content.steward.war.long_war
    kinds = [kind for kind in known.content.buildings.values() if known.can_build(kind.id)]
    tills = sum(each.kind.till for each in known.buildings)
    if tills > plan.tills_a_collector * _collectors(known):
        yield from (kind.id for kind in kinds if known.content.houses(kind, Role.COLLECTOR))
    outlays: list[tuple[Command | str, int, BuildingKind]] = [
        (kind.id, known.price(kind.id) + plan.till_price, kind) for kind in kinds if kind.income
    ]
    upgrades = ((Upgrade(each.id), each.kind) for each in known.buildings if each.kind.income)
    outlays += [(upgrade, known.price(upgrade), kind) for upgrade, kind in upgrades]
    yield from (
        wish for wish, _, _ in sorted(outlays, key=lambda each: 100 * each[1] // _hourly(known, each[2]))
    )
