"""Lairs gather their raids in plain view, and raiders go for the nearest building."""

from crownmarch.content.terms import Flow, Motive, Topic
from crownmarch.core.arrays import Ints, ints, where_true
from crownmarch.core.geometry import Spot
from crownmarch.core.text import say
from crownmarch.economy import directory, ledger
from crownmarch.field import orders, sight
from crownmarch.kingdom import people
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.units import STAND, WILD, Build
from crownmarch.state.world import Address, World

MOST_RETARGETED = 100
"""Raiders given a new target in one round."""


def settle(world: World, lair: int, *, raids: bool = True, first_raid: int | None = None) -> None:
    """Stock a new lair's hoard and set its first raid."""
    record, kind = world.buildings[lair], world.building_kind(lair).lair
    assert kind
    ledger.transfer(world, None, record.till, kind.hoard, Flow.PLUNDER)
    if raids and kind.raids:
        usual = kind.raids.first_tick + world.dice("first raid", lair).below(kind.raids.every_ticks // 3)
        record.raid_at = world.tick + max(usual if first_raid is None else first_raid, 1)


def warn(world: World, source: Spot, seen: int) -> None:
    """Tell each crown of a raid; only one that knows the lair is told where."""
    for faction in world.crowns:
        if faction == WILD:
            continue
        if sight.can_see(world, faction, seen):
            if recalled := world.crowns[faction].memory.buildings.get(seen):
                recalled.raid_at = world.buildings[seen].raid_at * world.buildings[seen].gathering
            text = say("A raid is gathering at the {lair}.", lair=world.name_of(seen))
            world.tell(faction, Topic.THREATS, Weight.NOTABLE, text, source, Cue.HORN)
        else:
            text = say("A horn sounds, somewhere out of sight. A raid is gathering.")
            world.tell(faction, Topic.THREATS, Weight.NOTABLE, text, None, Cue.HORN)


def _gather(world: World, lair: Address) -> None:
    raids = lair.kind.lair and lair.kind.lair.raids
    assert raids
    for place in range(max(raids.size + world.difficulty.raiders, 1)):
        kind = world.content.units[raids.units[place % len(raids.units)]]
        rows = people.spawn(world, kind, WILD, lair.door, spread=2, home=lair.id)
        people.set_motive(world, rows, Motive.GATHER)
    lair.record.gathering, lair.record.raid_at = True, world.tick + raids.gathering_ticks
    warn(world, lair.spot, lair.id)


def gathered_at(world: World, lair: int) -> Ints:
    rows = world.units.belonging_to(lair)
    gathered: Ints = rows[world.units.motive[rows] == Motive.GATHER.value]
    return gathered


def _set_out(world: World, lair: Address) -> None:
    raids = lair.kind.lair and lair.kind.lair.raids
    assert raids
    rows = gathered_at(world, lair.id)
    launch(world, rows, raids.motive)
    world.units.home[rows] = 0
    lair.record.gathering = False
    lair.record.raid_at = world.tick + raids.every_ticks - raids.gathering_ticks


def launch(world: World, rows: Ints, motive: Motive, target: int = 0) -> None:
    """Give units a motive, and with it a target if one is named."""
    units = world.units
    people.set_motive(world, rows, motive)
    orders.drop_foes(world, rows)
    units.order[rows], units.target[rows], units.fights[rows] = STAND, 0, 1
    if target and motive is Motive.RAID:
        orders.set_on(world, rows, target)
    elif target:
        units.post_x[rows], units.post_y[rows], _ = units.spot(target)
        units.wake_at[rows] = world.tick


def _retarget(world: World) -> None:
    units = world.units
    idle = (
        (units.motive == Motive.RAID.value)
        & (units.order == STAND)
        & (units.foe == 0)
        & (units.wake_at <= world.tick)
    )
    rows = where_true(idle)[:MOST_RETARGETED]
    if not len(rows):
        return
    units.wake_at[rows] = world.tick + 25  # One who can reach nothing lets the others have their turn.
    prizes = where_true((units.build == Build.BUILDING.value) & (units.faction != WILD))
    for row in rows.tolist():
        theirs = prizes[
            (units.faction[prizes] != units.faction[row]) & (units.plane[prizes] == units.plane[row])
        ]
        if len(theirs):
            gap = (units.x[theirs] - units.x[row]) ** 2 + (units.y[theirs] - units.y[row]) ** 2
            orders.set_on(world, ints(row), units.id.item(theirs[gap.argmin()]))


def stir(world: World) -> None:
    for lair in directory.having(world, WILD, "lair"):
        if 0 < lair.record.raid_at <= world.tick:
            (_set_out if lair.record.gathering else _gather)(world, lair)
    _retarget(world)
