"""Turns a level into a world at tick 0."""

from crownmarch.content.catalog import Content
from crownmarch.content.level import CASTLE, RIVAL, LairSite, Level, Start
from crownmarch.content.level_sites import landmark_spots
from crownmarch.content.terms import Flow, Motive, Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import ledger, tills
from crownmarch.field import effects, ground, sight
from crownmarch.game import siting
from crownmarch.kingdom import construction, lairs, memory, people, residents
from crownmarch.minds import choosing
from crownmarch.state.facts import Weight
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Crown
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.units import RIVAL as RIVAL_CROWN
from crownmarch.state.war import Army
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
    army = Army(Account(Holder.STOREHOUSE, faction), upkeep_at=world.content.war.ticks_an_hour)
    crown = Crown(faction, Account(Holder.TREASURY, faction), policy.threshold, policy.caution, army)
    world.crowns[faction] = crown
    ledger.transfer(world, None, crown.treasury, gold, Flow.SAVINGS)
    return crown


def _found_town(world: World, crown: Crown, start: Start, name: str) -> None:
    crown.castle = place(world, world.content.seat.id, crown.faction, start.castle, start.castle_level, name)
    if start.castle_change:
        effects.bestow(world, crown.castle, start.castle_change.effect, "level")
        world.units.health[crown.castle & ROW_MASK] = world.units.max_health[crown.castle & ROW_MASK]
    for each in start.buildings:
        place(world, each.kind, crown.faction, each.at, each.level, each.name)
    ledger.transfer(world, None, crown.army.food, start.food, Flow.SAVINGS)
    crown.army.mana = start.mana


def _station(world: World, troops: dict[str, int], faction: int, building: int, home: int) -> None:
    for kind, count in troops.items():
        door = world.units.door(building)
        rows = people.spawn(world, world.content.units[kind], faction, door, count=count, spread=3, home=home)
        lairs.launch(world, rows, Motive.GUARD)


def new_world(content: Content, level: Level, seed: int, difficulty: str) -> World:
    choosing.check_urges(content)
    world = World(seed, difficulty)
    world.attach(content, level)
    _add_crown(world, WILD, 0)
    gold = level.start.gold * world.difficulty.gold_percent // 100
    towns = [(_add_crown(world, PLAYER, gold), level.start, CASTLE)]
    if level.rival:
        towns.append((_add_crown(world, RIVAL_CROWN, level.rival.gold), level.rival, RIVAL))
    dens, chests, nodes = siting.make_land(world)
    dens, chests = [*level.lairs, *dens], [*level.chests, *chests]
    for town in towns:
        _found_town(world, *town)
    marks = [
        (
            mark,
            [place(world, mark.kind, WILD, spot, name=mark.name) for spot in landmark_spots(mark, content)],
        )
        for mark in (*level.landmarks, *nodes)
    ]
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
    for mark, (first, *_) in marks:
        _station(world, mark.guards, WILD, first, first)
    for crown, start, _ in towns:
        _station(world, start.troops, crown.faction, crown.castle, 0)
        sight.reveal(world, crown.faction, start.castle, start.explored)
        memory.learn(world, crown)
    if level.story:
        world.tell(PLAYER, Topic.CROWN, Weight.ADVICE, level.text(level.story))
    return world
