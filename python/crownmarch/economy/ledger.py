"""All gold moves through `transfer`, so the books cannot drift."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from crownmarch.content.terms import Flow
from crownmarch.state.gold import FOOD, Account, Entry, Holder
from crownmarch.state.records import Crown
from crownmarch.state.world import World

REFUNDS = (Flow.REFUND, Flow.DEMOLITION)
NOT_INCOME = (*REFUNDS, Flow.SAVINGS)


def transfer(world: World, source: Account | None, sink: Account | None, gold: int, flow: Flow) -> None:
    """Move gold, or food between holders of food. None is the world outside the game."""
    if not gold:
        return
    if gold < 0 or (source and source.gold < gold):
        raise ValueError(f"{source} cannot pay {gold} for {flow}")
    if source and sink and source.crown != sink.crown:
        transfer(world, source, None, gold, flow)
        source = None
    if source:
        source.gold -= gold
    if sink:
        sink.gold += gold
    booked = source or sink
    assert booked
    crown = world.crowns[booked.crown]
    ledger = crown.army.provisions if booked.holder in FOOD else crown.ledger
    key = (flow, source.holder if source else Holder.OUTSIDE, sink.holder if sink else Holder.OUTSIDE)
    ledger.totals[key] = ledger.totals.get(key, 0) + gold
    if flow is not Flow.SHOPKEEPERS:
        owners = source.owner if source else 0, sink.owner if sink else 0
        ledger.latest.append(Entry(world.tick, flow, gold, key[1], key[2], *owners))
        del ledger.latest[: -world.rules.story.ledger_entries]


def empty(world: World, source: Account, sink: Account | None, flow: Flow) -> int:
    gold = source.gold
    transfer(world, source, sink, gold, flow)
    return gold


def accounts(world: World) -> Iterator[Account]:
    """Every place in the game where gold can be."""
    for crown in world.crowns.values():
        yield crown.treasury
        yield from (fallen.hero.purse for fallen in crown.fallen)
    for building in world.buildings.values():
        if building.till:
            yield building.till
        if building.custom:
            yield building.custom.counter
    yield from (hero.purse for hero in world.heroes.values())
    yield from (mind.load for mind in world.minds.values() if mind.load)
    yield from (bounty.escrow for bounty in world.bounties.values())
    yield from (chest.contents for chest in world.chests.values())


def larders(world: World) -> Iterator[Account]:
    """And every place where food can be."""
    for crown in world.crowns.values():
        yield crown.army.food
        if crown.army.siege and crown.army.siege.larder:
            yield crown.army.siege.larder.food
    yield from (wagon.larder.food for wagon in world.wagons.values())
    yield from (spill.larder.food for spill in world.spills.values())


def holdings(world: World) -> Counter[tuple[int, Holder]]:
    """The gold and food that are really there, by crown and kind of holder."""
    held: Counter[tuple[int, Holder]] = Counter()
    for account in chain(accounts(world), larders(world)):
        held[account.crown, account.holder] += account.gold
    return held


def imbalances(world: World) -> list[str]:
    """Each book whose ins and outs differ from the gold that it should describe."""
    booked: Counter[tuple[int, Holder]] = Counter()
    for crown in world.crowns.values():
        for (_, source, sink), gold in (crown.ledger.totals | crown.army.provisions.totals).items():
            booked[crown.faction, source] -= gold
            booked[crown.faction, sink] += gold
    held = holdings(world)
    return [
        f"unbalanced books: crown {faction}'s {holder} holds {held[faction, holder]}, "
        f"but {booked[faction, holder]} is booked"
        for faction in world.crowns
        for holder in Holder
        if holder is not Holder.OUTSIDE and held[faction, holder] != booked[faction, holder]
    ]


def income(crown: Crown) -> dict[Flow, int]:
    """What has come into the treasury, by kind. Refunds are not income."""
    totals = {flow: crown.ledger.total(flow, sink=Holder.TREASURY) for flow in Flow if flow not in NOT_INCOME}
    return {flow: gold for flow, gold in totals.items() if gold}


def refunds(crown: Crown) -> int:
    """What cancelled flags and works, and demolition, have brought back."""
    return sum(crown.ledger.total(flow, sink=Holder.TREASURY) for flow in REFUNDS)


def spending(crown: Crown) -> dict[Flow, int]:
    totals = {flow: crown.ledger.total(flow, source=Holder.TREASURY) for flow in Flow}
    return {flow: gold for flow, gold in totals.items() if gold}


def tax_delivered(crown: Crown) -> int:
    """All that collectors have brought home."""
    return crown.ledger.total(source=Holder.LOAD, sink=Holder.TREASURY)


def record_history(world: World) -> None:
    """Sample each treasury. When the record is full it is thinned, so it covers the whole game."""
    for crown in world.crowns.values():
        ledger = crown.ledger
        if not ledger.history:  # Tick 0, so that thinning keeps the samples evenly spaced.
            ledger.history.append(ledger.total(Flow.SAVINGS, sink=Holder.TREASURY))
        if world.tick % ledger.history_ticks == 0:
            ledger.history.append(crown.treasury.gold)
            if len(ledger.history) > world.rules.story.history_points:
                ledger.history, ledger.history_ticks = ledger.history[::2], 2 * ledger.history_ticks
