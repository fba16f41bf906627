"""What a building's next level would bring."""

from collections.abc import Iterator

from crownmarch.content.kinds import BuildingKind
from crownmarch.content.terms import Stat
from crownmarch.core.text import Text, listed, say
from crownmarch.kingdom import construction, research, spells
from crownmarch.state.world import Address, World
from crownmarch.views.wording import sentences

STATS = {Stat.SHOT_ATTACK: say("Ranged"), Stat.MAX_HEALTH: say("Health")}


def gains(world: World, here: Address) -> Text | None:
    kind, level = here.kind, world.level_of(here.id) + 1
    opened = [*_wares(world, kind, level), *_powers(world, here, level)]
    return sentences(
        say("Opens: {things}.", things=listed(opened)) if opened else None,
        say("Adds: {things}.", things=listed(added)) if (added := list(_more(world, kind, level))) else None,
    )


def _wares(world: World, kind: BuildingKind, level: int) -> Iterator[Text]:
    goods = (world.content.goods[good] for good in kind.sells)
    return (good.label for good in goods if good.level == level)


def _powers(world: World, here: Address, level: int) -> Iterator[Text]:
    yield from (each.label for each in research.offered_at(world, here.id) if each.level == level)
    if here.kind.seat:
        yield from (each.label for each in construction.offered(world) if each.castle_level == level)
        yield from (each.label for each in spells.offered(world) if each.castle_level == level)


def _more(world: World, kind: BuildingKind, level: int) -> Iterator[Text]:
    counts = [(world.content.units[unit].label, places) for unit, places in kind.residents.items()]
    counts += [(say("Beds"), kind.beds), (say("Wagons"), kind.convoys if world.level.armies else ())]
    rises = [(label, by_level[level - 1] - by_level[level - 2]) for label, by_level in counts if by_level]
    if kind.income:
        rises.append((say("Income"), kind.income.gold))
    rises += [(label, kind.upgrades[level - 2].effect.stats.get(stat, 0)) for stat, label in STATS.items()]
    return (say("{what} +{more}", what=label, more=more) for label, more in rises if more > 0)
