"""What each crown last saw of the buildings, chests and roads that are out of its sight."""

from crownmarch.core.arrays import Ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import sight
from crownmarch.state.records import Chest, Crown, Seen
from crownmarch.state.units import WILD
from crownmarch.state.world import World


def rulers_of(world: World) -> list[Crown]:
    return [crown for crown in world.crowns.values() if crown.faction != WILD]


def glimpse(world: World, building: int) -> Seen:
    """A building as it looks now."""
    units, record, row = world.units, world.buildings[building], building & ROW_MASK
    return Seen(
        record.kind,
        units.spot(row),
        units.faction.item(row),
        units.level.item(row),
        units.life(row),
        units.full_life(row),
        100 if record.standing else min(100 - 100 * record.work_left // max(record.work_total, 1), 99),
        units.band.item(row),
        record.raid_at * record.gathering,
        bool(world.portals) and units.door(row) in world.portals,
    )


def note(world: World, faction: int, building: int) -> None:
    world.crowns[faction].memory.buildings[building] = glimpse(world, building)


def _foreign_rows(world: World, faction: int) -> Ints:
    rows = world.building_rows()
    foreign: Ints = rows[world.units.faction[rows] != faction]
    return foreign


def _known_standing(world: World, faction: int) -> list[int]:
    rows = _foreign_rows(world, faction)
    known: list[int] = world.units.id[rows[sight.visible(world, faction, rows)]].tolist()
    return known


def recall(world: World, faction: int, thing: int) -> Seen | None:
    """How a building that is out of sight last looked, whether or not it still stands."""
    seen = world.crowns[faction].memory.buildings.get(thing)
    if not seen and thing in world.buildings and sight.can_see(world, faction, thing):
        seen = glimpse(world, thing)  # It has come to be known since the crown last looked about.
    ours = thing in world.buildings and world.faction_of(thing) == faction
    return None if not seen or ours or sight.in_sight(world, faction, seen.spot) else seen


def out_of_sight(world: World, faction: int) -> dict[int, Seen]:
    """Everything that `recall` knows."""
    noted = world.crowns[faction].memory.buildings
    fresh = {each: glimpse(world, each) for each in _known_standing(world, faction) if each not in noted}
    return {
        thing: seen
        for thing, seen in (noted | fresh).items()
        if not sight.in_sight(world, faction, seen.spot)
    }


def foreign_buildings(world: World, faction: int) -> dict[int, Seen]:
    """All that a crown believes to stand and are not its own, in the order of their rows."""
    recalled = out_of_sight(world, faction)
    watched = {each: glimpse(world, each) for each in _known_standing(world, faction) if each not in recalled}
    return dict(sorted((recalled | watched).items(), key=lambda each: each[0] & ROW_MASK))


def knows_of(world: World, faction: int, thing: int) -> bool:
    """It is the crown's, or in sight, or a building that the crown believes to stand."""
    return sight.can_see(world, faction, thing) or recall(world, faction, thing) is not None


def misjudged(world: World, faction: int, around: Spot, tiles: int) -> tuple[list[int], list[Seen]]:
    """Near a spot: the buildings that a crown has never seen, and those that it wrongly thinks are there."""
    units, rows = world.units, _foreign_rows(world, faction)
    rows = rows[(abs(units.x[rows] - around.x) <= tiles) & (abs(units.y[rows] - around.y) <= tiles)]
    rows = rows[units.plane[rows] == around.plane]
    unseen = units.id[rows[~sight.visible(world, faction, rows)]].tolist() if len(rows) else []
    box = around.around(tiles)
    return unseen, [
        seen
        for thing, seen in world.crowns[faction].memory.buildings.items()
        if thing not in world.buildings
        and seen.spot.plane == around.plane
        and box.holds(seen.spot.x, seen.spot.y)
        and not sight.in_sight(world, faction, seen.spot)
    ]


def knows_of_chest(world: World, faction: int, key: int, chest: Chest) -> bool:
    unseen = key in world.crowns[faction].memory.unseen_chests
    return (
        sight.in_sight(world, faction, chest.spot) if unseen else sight.explored(world, faction, chest.spot)
    )


def chests(world: World, crown: Crown) -> dict[int, Spot]:
    """Where a crown believes chests to lie."""
    faction = crown.faction
    lying = {
        key: each.spot for key, each in world.chests.items() if knows_of_chest(world, faction, key, each)
    }
    taken = {
        key: spot
        for key, spot in crown.memory.taken_chests.items()
        if not sight.in_sight(world, faction, spot)
    }
    return dict(sorted((lying | taken).items()))


def unseen_roads(world: World, crown: Crown) -> list[Spot]:
    return [tile for tile in crown.memory.unseen_roads if not sight.in_sight(world, crown.faction, tile)]


def learn(world: World, crown: Crown, centre: Spot | None = None, radius: int = 0) -> list[Seen]:
    """Take in what is in sight, and a disc that has been uncovered. Returns the buildings found gone."""
    memory, faction = crown.memory, crown.faction

    def shows(spot: Spot) -> bool:
        return sight.in_sight(world, faction, spot) or (centre is not None and centre.near(spot, radius))

    for building in _known_standing(world, faction):
        if building not in memory.buildings or shows(memory.buildings[building].spot):
            note(world, faction, building)
    if memory.unseen_chests:
        lying = (key for key in memory.unseen_chests if key in world.chests)
        memory.unseen_chests = [key for key in lying if not shows(world.chests[key].spot)]
    memory.taken_chests = {key: spot for key, spot in memory.taken_chests.items() if not shows(spot)}
    memory.unseen_roads = [tile for tile in memory.unseen_roads if not shows(tile)]
    gone = [
        thing for thing, seen in memory.buildings.items() if thing not in world.buildings and shows(seen.spot)
    ]
    return [memory.buildings.pop(thing) for thing in gone]


def forget(world: World, faction: int, building: int) -> None:
    world.crowns[faction].memory.buildings.pop(building, None)
