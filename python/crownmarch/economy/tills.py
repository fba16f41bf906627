"""The crown's share waits in tills until a collector comes for it."""

from crownmarch.content.terms import Flow
from crownmarch.core.geometry import Spot
from crownmarch.economy import directory, ledger
from crownmarch.field import sight
from crownmarch.state.facts import Cue
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Chest, Memory
from crownmarch.state.units import WILD
from crownmarch.state.world import World


def tax_percent(world: World) -> int:
    rates = (world.content.events[event].tax_percent for event in world.story.events)
    return next((rate for rate in rates if rate is not None), world.rules.tax.percent)


def crowns_share(world: World, gold: int) -> int:
    return gold * tax_percent(world) // 100


def deposit(world: World, source: Account | None, building: int, gold: int, flow: Flow) -> None:
    """Put gold in a till. What does not fit is lost."""
    till = world.buildings[building].till
    assert till
    ledger.transfer(world, source, till, gold, flow)
    ledger.transfer(world, till, None, max(till.gold - world.rules.tax.till_holds, 0), Flow.LOST)


def earn_income(world: World) -> None:
    for faction in world.crowns:
        for each in directory.having(world, faction, "income"):
            if each.record.income_at <= world.tick:
                assert each.kind.income
                each.record.income_at = world.tick + each.kind.income.ticks
                deposit(world, None, each.id, each.kind.income.gold * world.level_of(each.id), Flow.TAX)


def _multiplied(world: World, hero: int, gold: int) -> int:
    gold = gold * world.level.loot_percent // 100
    for trait in world.heroes[hero].traits:
        gold = gold * world.content.traits[trait].loot_percent // 100
    return gold


def give_loot(world: World, hero: int, gold: int) -> None:
    """The hero keeps its loot, less the crown's share, which waits at its guild."""
    purse, gold = world.heroes[hero].purse, _multiplied(world, hero, gold)
    ledger.transfer(world, None, purse, gold, Flow.LOOT)
    guild = world.home_of(hero)
    if guild and world.buildings[guild].till:
        deposit(world, purse, guild, crowns_share(world, gold), Flow.TAX)
    world.cue(Cue.LOOT, hero, gold)


def _unwatching(world: World, spot: Spot) -> list[Memory]:
    """The memories of the crowns that have explored a spot, and cannot see it now."""
    return [
        crown.memory
        for faction, crown in world.crowns.items()
        if sight.explored(world, faction, spot) and not sight.in_sight(world, faction, spot)
    ]


def drop_chest(
    world: World, spot: Spot, source: Account | int, flow: Flow, *, multiplied: bool = True
) -> None:
    """Leave a chest, holding all of an account's gold or a new sum."""
    gold = source if isinstance(source, int) else source.gold
    if gold:
        chest = world.new_id()
        contents = Account(Holder.CHEST, WILD, chest)
        world.chests[chest] = Chest(spot, contents, flow, multiplied)
        for memory in _unwatching(world, spot):
            memory.unseen_chests.append(chest)
        booked = flow if multiplied else Flow.LOST
        ledger.transfer(world, None if isinstance(source, int) else source, contents, gold, booked)


def open_chest(world: World, hero: int, chest_id: int) -> None:
    chest, purse = world.chests.pop(chest_id), world.heroes[hero].purse
    for memory in _unwatching(world, chest.spot):
        if chest_id not in memory.unseen_chests:
            memory.taken_chests[chest_id] = chest.spot
    found = _multiplied(world, hero, chest.contents.gold) if chest.multiplied else chest.contents.gold
    ledger.empty(world, chest.contents, None, chest.flow)
    ledger.transfer(world, None, purse, found, chest.flow)
    world.cue(Cue.CHEST, hero, found)
