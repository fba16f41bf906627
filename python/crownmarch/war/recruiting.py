"""Champions and their items, and companies in training."""

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.kinds import UnitKind
from crownmarch.content.terms import Flow, Topic
from crownmarch.core.arrays import Ints, where_true
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.economy import directory, ledger, shops
from crownmarch.field import orders
from crownmarch.kingdom import deaths, people
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.records import Crown
from crownmarch.state.units import WILD
from crownmarch.state.world import World


def champion_kinds(world: World) -> list[UnitKind]:
    """Those that this level offers."""
    allowed = world.level.champions
    kinds = world.content.units.values()
    return [kind for kind in kinds if kind.is_champion and (allowed is None or kind.id in allowed)]


def champions_of(world: World, faction: int) -> list[int]:
    return [hero for hero in people.heroes_of(world, faction) if world.unit_kind(hero).is_champion]


def serves(world: World, crown: Crown, kind: UnitKind) -> bool:
    """There is only one of each champion. It is a crown's while it lives or awaits revival."""
    living = (world.kind_of(hero).id for hero in champions_of(world, crown.faction))
    return kind.id in {*living, *(each.kind for each in crown.fallen)}


def troops_of(world: World, faction: int) -> Ints:
    """The rows of a crown's companies and summons."""
    units = world.units
    rows = where_true((units.faction == faction) & (units.motive > 0))
    troops: Ints = rows[world.content.troops[units.kind[rows]]]
    return troops


def hire(world: World, crown: Crown, kind: UnitKind) -> None:
    """Only by sending for a champion does a crown learn that another has hired it."""
    assert kind.hiring
    if any(serves(world, other, kind) for other in world.crowns.values()):
        crown.memory.champions_away[kind.id] = world.tick + world.content.war.ticks_an_hour
        text = say("{champion} serves another crown, and sends your gold back.", champion=kind.label)
        world.tell(crown.faction, Topic.HEROES, Weight.GRAVE, text)
        return
    for row in people.spawn(
        world, kind, crown.faction, world.units.door(crown.castle), home=crown.castle
    ).tolist():
        ledger.transfer(world, crown.treasury, None, kind.hiring.price, Flow.HIRING)
        world.cue(Cue.RECRUIT, world.units.id.item(row))


def items_of(world: World, champion: int) -> list[str]:
    return [good for good in world.heroes[champion].goods if good in world.content.items]


def release(world: World, crown: Crown, unit: int) -> None:
    """A champion who leaves hands back its items."""
    if unit in world.heroes:
        crown.army.vault += items_of(world, unit)
    deaths.vanish(world, unit)


def find_item(world: World, crown: Crown, source: int) -> None:
    """A razed lair or a node first taken yields an item that the crown has not found yet."""
    fresh = [item for item in world.content.items.values() if not crown.tally.get(f"found {item.id}")]
    if fresh and world.level.armies:
        item = world.dice("item", source).pick(fresh)
        crown.count(f"found {item.id}")
        crown.army.vault.append(item.id)
        text = say("A magic item for your champions: {item}. {about}", item=item.label, about=say(item.about))
        world.tell(crown.faction, Topic.HEROES, Weight.NOTABLE, text, world.units.spot(source), Cue.DISCOVERY)


def _hand_out_items(world: World, crown: Crown) -> None:
    """Each item goes to the champion of highest level who has room."""
    for champion in sorted(champions_of(world, crown.faction), key=lambda hero: -world.level_of(hero)):
        while crown.army.vault and len(items_of(world, champion)) < world.content.war.armies.champion_items:
            item = crown.army.vault.pop(0)
            shops.acquire(world, champion, world.content.goods[item])
            world.cue(Cue.GEAR, champion, what=item)


def enlist(world: World, building: int, kind: UnitKind) -> None:
    assert kind.hiring
    record = world.buildings[building]
    ledger.transfer(world, world.crown_of(building).treasury, None, kind.hiring.price, Flow.HIRING)
    record.trained_at = record.trained_at if record.training else world.tick + kind.hiring.ticks
    record.training.append(kind.id)


def _pass_out(world: World, building: int) -> None:
    record, units = world.buildings[building], world.units
    kind, faction = world.content.units[record.training.pop(0)], world.faction_of(building)
    rows = people.spawn(world, kind, faction, units.door(building), home=building)
    for unit in units.id[rows].tolist():
        world.cue(Cue.RECRUIT, unit)
    if record.training and (hiring := world.content.units[record.training[0]].hiring):
        record.trained_at = world.tick + hiring.ticks


def _dock_ships(world: World, harbour: int) -> None:
    """A damaged ship with no orders puts into its harbour, the only land that it enters, to be mended."""
    units = world.units
    for ship in units.id[units.belonging_to(harbour)].tolist():
        row = ship & ROW_MASK
        idle = not (units.host.item(row) or units.foe.item(row) or units.travelling.item(row))
        near = units.are_near(ship, harbour, world.content.war.armies.dock_tiles)
        docked = idle and near and units.life_percent(ship) < 100
        if docked:
            orders.give(world, ship, orders.Stay(harbour, 2 * TICKS_A_ROUND))
        else:
            units.indoors[row] = 0
        units.fights[row] |= idle
        world.derived.stale = True


def muster_recruits(world: World) -> None:
    if not world.level.armies:
        return
    for crown in world.crowns.values():
        if crown.faction == WILD:
            continue
        for each in directory.having(world, crown.faction, "training"):
            if each.record.training and each.record.trained_at <= world.tick:
                _pass_out(world, each.id)
            if each.kind.coastal:
                _dock_ships(world, each.id)
        if crown.army.vault:
            _hand_out_items(world, crown)
