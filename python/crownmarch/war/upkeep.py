"""Each war hour, champions, companies and summons must be paid for. A shortfall is announced first."""

from collections import Counter

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Flow, Role, Topic
from crownmarch.core.text import say
from crownmarch.economy import ledger
from crownmarch.state.facts import Weight
from crownmarch.state.records import Crown
from crownmarch.state.units import WILD
from crownmarch.state.world import World
from crownmarch.war import recruiting, stores

WARNINGS = {
    "gold": "The treasury is {short} gold short of the next upkeep. The unpaid will leave.",
    "food": "The storehouse is {short} food short of the next upkeep. Hungry companies will disband.",
    "mana": "You are {short} mana short of the next upkeep. Summons will fade.",
}
LOSSES = {
    Role.HERO: "{name} was not paid, and has left your service.",
    Role.COMPANY: "A company has disbanded for want of food or pay: {name}.",
    Role.SUMMON: "A summons has faded for want of mana: {name}.",
}


def cost_of(world: World, unit: int) -> Counter[str]:
    """A champion's gold rises with its level."""
    kind = world.unit_kind(unit)
    assert kind.hiring
    gold = kind.hiring.upkeep * (world.level_of(unit) if kind.is_champion else 1)
    return Counter(gold=gold, food=kind.hiring.food, mana=kind.hiring.mana)


def on_the_books(world: World, crown: Crown) -> list[int]:
    """In the order in which they are paid."""
    troops = world.units.id[recruiting.troops_of(world, crown.faction)].tolist()
    return recruiting.champions_of(world, crown.faction) + sorted(troops)


def due(world: World, crown: Crown) -> Counter[str]:
    return sum((cost_of(world, unit) for unit in on_the_books(world, crown)), Counter())


def in_hand(crown: Crown) -> Counter[str]:
    return Counter(gold=crown.treasury.gold, food=crown.army.food.gold, mana=crown.army.mana)


def to_count_on(world: World, crown: Crown) -> Counter[str]:
    """What it has, and what its farms, shrines and nodes will make before the next upkeep."""
    every, means = world.content.war.armies.harvest_ticks, in_hand(crown)
    harvests = max((crown.army.upkeep_at - 1) // every - world.tick // every, 0)
    food, mana = stores.yields(world, crown)
    room = max(stores.capacity(world, crown) - means["food"], 0)
    return means + Counter(food=min(harvests * food, room), mana=harvests * mana)


def _pay(world: World, crown: Crown) -> None:
    for unit in on_the_books(world, crown):
        cost = cost_of(world, unit)
        if cost <= in_hand(crown):
            ledger.transfer(world, crown.treasury, None, cost["gold"], Flow.UPKEEP)
            ledger.transfer(world, crown.army.food, None, cost["food"], Flow.UPKEEP)
            crown.army.mana -= cost["mana"]
            continue
        text = say(LOSSES[world.unit_kind(unit).role], name=world.name_of(unit))
        world.tell(crown.faction, Topic.CROWN, Weight.GRAVE, text, world.units.spot(unit))
        recruiting.release(world, crown, unit)


def pay_upkeep(world: World) -> None:
    war = world.content.war
    for crown in world.crowns.values():
        army = crown.army
        if crown.faction == WILD or world.tick < army.upkeep_at - war.armies.warning_ticks:
            continue
        for what, short in (due(world, crown) - to_count_on(world, crown)).items():
            if what not in army.warned:
                army.warned.append(what)
                army.upkeep_at = max(army.upkeep_at, world.tick + war.armies.warning_ticks - TICKS_A_ROUND)
                world.tell(crown.faction, Topic.CROWN, Weight.GRAVE, say(WARNINGS[what], short=short))
        if world.tick >= army.upkeep_at:
            _pay(world, crown)
            army.warned = []
            army.upkeep_at = (world.tick // war.ticks_an_hour + 1) * war.ticks_an_hour
