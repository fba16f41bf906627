"""Turns a level into a world at tick 0."""

from crownmarch.content.catalog import Content
from crownmarch.content.level import CASTLE, ChestSite, LairSite, Level
from crownmarch.content.level_checks import sites_of
from crownmarch.content.terms import Flow, Terrain, Topic
from crownmarch.core.dice import Dice
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text
from crownmarch.economy import ledger, tills
from crownmarch.field import ground, sight
from crownmarch.game import landscape
from crownmarch.kingdom import construction, lairs, residents
from crownmarch.state.facts import Weight
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Crown
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.world import World
from crownmarch.story import events, finds, names

CASTLE_CLEARING = 15
LAIR_SPACING = 14
LAIR_DISTANCE = 30
TRIES_A_SITE = 60


def _scatter(world: World, dice: Dice, count: int, spacing: int, taken: list[Spot]) -> list[Spot]:
    """Spots on open land, away from the castle and each other, the nearest to the castle first."""
    size, castle, found = world.land.size, world.level.start.castle, list[Spot]()
    for _ in range(count * TRIES_A_SITE):
        spot = Spot(dice.between(6, size - 7), dice.between(6, size - 7))
        dry = world.land.terrain.item(0, spot.y, spot.x) in world.rules.movement.dry
        apart = not castle.near(spot, min(LAIR_DISTANCE, size // 3)) and not any(
            spot.near(each, spacing) for each in taken
        )
        if len(found) < count and dry and apart:
            found.append(spot)
            taken.append(spot)
    return sorted(found, key=castle.distance)


def _scattered_sites(world: World, seed: int) -> tuple[list[LairSite], list[ChestSite]]:
    level, dice = world.level, Dice(seed, 0, "scatter")
    taken = [spot for _, _, spot in sites_of(level, world.content)] + [find.at for find in level.finds]
    kinds = level.scatter.kinds or [kind.id for kind in world.content.buildings.values() if kind.lair]
    spots = _scatter(world, dice, level.scatter.lairs, LAIR_SPACING, taken)
    ranks = [(place * len(kinds) + dice.below(len(kinds))) // len(spots) for place in range(len(spots))]
    dens = [
        LairSite.model_construct(kind=kinds[rank], at=spot) for rank, spot in zip(ranks, spots, strict=True)
    ]
    gold = world.rules.story.chest_gold
    chests = _scatter(world, dice, level.scatter.chests, 6, taken)
    return dens, [
        ChestSite.model_construct(at=spot, gold=dice.between(gold // 2, 3 * gold // 2)) for spot in chests
    ]


def _make_land(world: World) -> tuple[list[LairSite], list[ChestSite]]:
    """Shape the terrain round everything that stands on it. Returns all the lairs and chests."""
    level, land = world.level, world.land
    seed = world.seed if level.map.seed is None else level.map.seed
    planes = [level.map, *filter(None, [level.map.gloam])]
    for plane, spec in enumerate(planes):
        land.terrain[plane] = landscape.country(spec, seed, plane, land.size)
    dens, chests = _scattered_sites(world, seed)
    placed = [(kind, spot) for _, kind, spot in sites_of(level, world.content)] + [
        (den.kind, den.at) for den in dens
    ]
    clearings = [(spot, world.content.buildings[kind].size + 1) for kind, spot in placed]
    clearings[0] = (level.start.castle, CASTLE_CLEARING)
    clearings += [(each.at, 1) for each in (*level.chests, *chests)] + [(find.at, 4) for find in level.finds]
    for plane, spec in enumerate(planes):
        if spec.grid is None:
            here = [(spot, radius) for spot, radius in clearings if spot.plane == plane]
            for spot, radius in here:
                landscape.clear(land.terrain[plane], spec, spot, radius)
            landscape.connect(land.terrain[plane], spec, [spot for spot, _ in here])
        landscape.draw(land.terrain[plane], land.road[plane], spec, seed)
    assert not (land.terrain == Terrain.ROAD).any()
    return [*level.lairs, *dens], [*level.chests, *chests]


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
    dens, chests = _make_land(world)
    crown.castle = place(world, content.seat.id, PLAYER, start.castle, start.castle_level, CASTLE)
    for each in start.buildings:
        place(world, each.kind, PLAYER, each.at, each.level, each.name)
    for index, find in enumerate(level.finds):
        if find.lair:
            dens.append(
                LairSite.model_construct(kind=find.lair, at=find.at, name=finds.name_of(index), raids=False)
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
