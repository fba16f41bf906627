"""Supply wagons: who leads each, what it carries, and what becomes of food on the ground."""

from crownmarch.content.terms import Flow, Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.economy import directory, ledger
from crownmarch.field import sight
from crownmarch.kingdom import deaths, people
from crownmarch.state.facts import Weight
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Crown
from crownmarch.state.units import WILD
from crownmarch.state.war import Larder, Spill, Wagon
from crownmarch.state.world import World
from crownmarch.war import stores, supply, territory


def of_crown(world: World, faction: int) -> list[int]:
    return [wagon for wagon in world.wagons if world.faction_of(wagon) == faction]


def convoy_places(world: World, faction: int) -> int:
    stables = directory.having(world, faction, "convoys")
    return max((each.kind.convoys[world.level_of(each.id) - 1] for each in stables), default=0)


def load(world: World, crown: Crown, wagon: int) -> None:
    food = world.wagons[wagon].larder.food
    ledger.transfer(
        world,
        crown.army.food,
        food,
        min(world.content.war.wagons.holds - food.gold, crown.army.food.gold),
        Flow.SUPPLIES,
    )


def order(world: World, crown: Crown, flag: int) -> None:
    rules, stable = world.content.war.wagons, directory.having(world, crown.faction, "convoys")[0]
    for row in people.spawn(world, world.content.units[rules.unit], crown.faction, stable.door).tolist():
        wagon = world.units.id.item(row)
        ledger.transfer(world, crown.treasury, None, rules.price, Flow.HIRING)
        world.wagons[wagon] = Wagon(Larder(Account(Holder.WAGON, crown.faction, wagon)), flag)
        load(world, crown, wagon)


def unload(world: World, source: Account, sink: Account, holds: int) -> None:
    ledger.transfer(world, source, sink, min(source.gold, holds - sink.gold), Flow.SUPPLIES)


def _store_if_in_town(world: World, crown: Crown, food: Account, spot: Spot) -> None:
    """As much as the storehouses have room for."""
    if territory.in_town(world, crown.faction, spot):
        unload(world, food, crown.army.food, max(stores.capacity(world, crown), crown.army.food.gold))


def disband(world: World, crown: Crown, wagon: int) -> None:
    food, spot = world.wagons.pop(wagon).larder.food, world.units.spot(wagon)
    _store_if_in_town(world, crown, food, spot)
    stores.spill(world, food, spot)
    deaths.vanish(world, wagon)


def within_reach_of_the_reins(world: World, wagon: int) -> list[int]:
    """The kingdom's people near enough to take over, nearest first."""
    war, spot = world.content.war, world.units.spot(wagon)
    mask = sight.own(world.faction_of(wagon), sight.MOBILE)
    rows = sight.near(world, spot, war.tiles(war.wagons.reins_metres), mask, 30)
    others = [unit for unit in map(world.units.id.item, rows) if unit not in world.wagons]
    return sorted(others, key=lambda unit: (spot.distance(world.units.spot(unit), 10), unit))


def hand_over(world: World, wagon: int, leader: int) -> None:
    record = world.wagons[wagon]
    record.leader, record.hitched, record.flag = leader, True, 0
    record.left_behind = False
    people.wake(world, wagon)


def _head_of(world: World, flag: int) -> int:
    """Whoever heads a flag's host, or took it first; 0 for nobody."""
    if flag in world.hosts:
        head = world.hosts[flag].leader
        return head * (world.units.exists(head) and world.units.host.item(head & ROW_MASK) == flag)
    return next(iter(world.bounties[flag].takers), 0) if flag in world.bounties else 0


def _serves(world: World, unit: int, flag: int) -> bool:
    return world.units.host.item(unit & ROW_MASK) == flag or unit in world.bounties[flag].takers


def _settle_the_reins(world: World, wagon: int, record: Wagon) -> None:
    """The head of its flag takes over on coming near, and is sent for when nobody else will lead."""
    units, war = world.units, world.content.war
    here, head = units.spot(wagon), _head_of(world, record.flag)
    if not units.exists(record.leader):
        near = within_reach_of_the_reins(world, wagon) if record.hitched else []
        record.leader = near[0] if near else head
        record.hitched = bool(near) or (record.hitched and not head)
    elif head and head != record.leader:
        if units.is_near(head, here, war.tiles(war.wagons.reins_metres)):
            record.leader, record.hitched = head, True
        elif not _serves(world, record.leader, record.flag):
            record.leader, record.hitched = head, False
    if record.leader and not record.hitched:
        record.hitched = units.is_near(record.leader, here, war.tiles(war.wagons.reins_metres) + 1)


def _miss_the_leader(world: World, wagon: int, record: Wagon) -> None:
    war, here, behind = world.content.war, world.units.spot(wagon), False
    if record.leader and record.hitched:
        there = world.units.spot(record.leader)._replace(plane=here.plane)
        behind = not there.near(here, war.tiles(war.wagons.lost_metres))
    if behind and not (record.left_behind or record.halted):
        text = say("A supply wagon has been left behind. It will wait where it is.")
        world.tell(world.faction_of(wagon), Topic.THREATS, Weight.NOTABLE, text, here)
    record.left_behind = behind


def _loot(world: World, pile: Spill) -> None:
    """Whoever stands by it takes it: into a wagon or camp that serves the spot, or home if it is in town."""
    rules, food = world.content.war.wagons, pile.larder.food
    for row in sight.near(
        world, pile.spot, rules.loot_tiles, sight.own(WILD, sight.MOBILE) | sight.hostile(WILD, sight.MOBILE)
    ):
        crown = world.crown_of(row)
        if crown.faction == WILD:
            ledger.empty(world, food, None, Flow.THEFT)
        for depot in supply.depots(world):
            if crown.faction == depot.faction != WILD and depot.spot.near(pile.spot, depot.reach):
                unload(world, food, depot.larder.food, depot.holds)
        if crown.faction != WILD:
            _store_if_in_town(world, crown, food, pile.spot)


def tend_wagons(world: World) -> None:
    for wagon, record in world.wagons.items():
        _settle_the_reins(world, wagon, record)
        _miss_the_leader(world, wagon, record)
    for key, pile in list(world.spills.items()):
        _loot(world, pile)
        if world.tick >= pile.until or not (pile.larder.food.gold or pile.wreck):
            ledger.empty(world, world.spills.pop(key).larder.food, None, Flow.LOST)


def wreck_wagons(world: World) -> None:
    """A wagon whose horses are dead leaves its food in the wreck. Run before the dead are cleared away."""
    for wagon in [wagon for wagon in world.wagons if not world.units.figures.item(wagon & ROW_MASK)]:
        spot = world.units.spot(wagon)
        stores.spill(world, world.wagons.pop(wagon).larder.food, spot, wreck=True)
        world.crown_of(wagon).count("wagons lost")
        text = say("A supply wagon has lost its horses. Its food lies in the wreck for anyone to take.")
        world.tell(world.faction_of(wagon), Topic.THREATS, Weight.GRAVE, text, spot)
