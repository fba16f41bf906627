"""Food and mana: where they come from, and where food is kept."""

from crownmarch.content.terms import Flow
from crownmarch.core.geometry import Spot
from crownmarch.economy import directory, ledger
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Crown
from crownmarch.state.units import WILD
from crownmarch.state.war import Larder, Spill
from crownmarch.state.world import World


def capacity(world: World, crown: Crown) -> int:
    return sum(each.kind.stores_food for each in directory.having(world, crown.faction, "food store"))


def yields(world: World, crown: Crown) -> tuple[int, int]:
    """The food and the mana of one harvest."""
    makers = directory.having(world, crown.faction, "yield")
    return sum(each.kind.food for each in makers), sum(each.kind.mana_yield for each in makers)


def store(world: World, crown: Crown, source: Account | None, food: int, flow: Flow) -> None:
    """Put food in the storehouses. What they cannot keep is lost."""
    kept = crown.army.food
    ledger.transfer(world, source, kept, food, flow)
    ledger.transfer(world, kept, None, max(kept.gold - capacity(world, crown), 0), Flow.LOST)


def harvest(world: World) -> None:
    if not world.level.armies or world.tick % world.content.war.armies.harvest_ticks:
        return
    for crown in world.crowns.values():
        if crown.faction != WILD:
            food, mana = yields(world, crown)
            store(world, crown, None, food, Flow.SUPPLIES)
            crown.army.mana += mana


def spill(world: World, source: Account, spot: Spot, *, wreck: bool = False) -> None:
    """Leave food on the ground, for anyone."""
    if source.gold or wreck:
        war, pile = world.content.war, world.new_id()
        larder = Larder(Account(Holder.SPILL, WILD, pile))
        world.spills[pile] = Spill(spot, larder, world.tick + war.ticks(war.wagons.spill_minutes), wreck)
        ledger.empty(world, source, larder.food, Flow.LOST)
