"""Turns a level into a world at tick 0."""

from crownmarch.content.catalog import Content
from crownmarch.content.level import CASTLE, LairSite, Level
from crownmarch.content.terms import Flow, Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text
from crownmarch.economy import ledger, tills
from crownmarch.field import ground, sight
from crownmarch.game import siting
from crownmarch.kingdom import construction, lairs, residents
from crownmarch.state.facts import Weight
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Crown
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.world import World
from crownmarch.story import events, finds, names


def place(world: World, kind: str, faction: int, spot: Spot, level: int = 1, name: str | None = None) -> int:
    """A finished building, with nobody in it yet."""
    building = construction.found(world, world.content.buildings[kind], faction, spot)
    for _ in range(level - 1):
        construction.raise_level(world, building)
    construction.open_for_business(world, building)
    if name:
        world.units.band[building & ROW_MASK] = names.register(world, name)
    return building


def _add_crown(world: World, faction: int, gold: int) -> Crown:
    policy = world.rules.tax.policies[world.rules.tax.default_policy]
    crown = world.crowns[faction] = Crown(
        faction, Account(Holder.TREASURY, faction), policy.threshold, policy.caution
    )
    ledger.transfer(world, None, crown.treasury, gold, Flow.SAVINGS)
    return crown


def new_world(content: Content, level: Level, seed: int, difficulty: str) -> World:
    world = World(seed, difficulty)
    world.attach(content, level)
    start = level.start
    _add_crown(world, WILD, 0)
    crown = _add_crown(world, PLAYER, start.gold * world.difficulty.gold_percent // 100)
    dens, chests = siting.make_land(world)
    dens, chests = [*level.lairs, *dens], [*level.chests, *chests]
    crown.castle = place(world, content.seat.id, PLAYER, start.castle, start.castle_level, CASTLE)
    for each in start.buildings:
        place(world, each.kind, PLAYER, each.at, each.level, each.name)
    for index, find in enumerate(level.finds):
        if find.lair:
            dens.append(
                LairSite.model_construct(kind=find.lair, at=find.at, name=names.of_find(index), raids=False)
            )
    for den in dens:
        lairs.settle(
            world,
            place(world, den.kind, WILD, den.at, name=den.name),
            raids=den.raids,
            first_raid=den.first_raid,
        )
    ground.survey(world)
    for building in list(world.buildings):
        residents.fill_at_once(world, building)
    for chest in chests:
        tills.drop_chest(world, chest.at, chest.gold, Flow.CHEST)
    finds.hide(world)
    events.schedule(world)
    sight.reveal(world, PLAYER, start.castle, start.explored)
    if level.story:
        world.tell(PLAYER, Topic.CROWN, Weight.ADVICE, Text(level.story))
    return world
