"""Finding standing buildings by what they have."""

from collections.abc import Callable

from crownmarch.content.kinds import BuildingKind
from crownmarch.core.arrays import Ints, ints
from crownmarch.core.ids import ROW_MASK
from crownmarch.state.world import Address, World

HAS: dict[str, Callable[[BuildingKind], object]] = {
    "everything": lambda _: True,
    "anything": lambda kind: not (kind.barrier or kind.landmark),
    "till": lambda kind: kind.till,
    "income": lambda kind: kind.income,
    "goods": lambda kind: kind.sells,
    "beds": lambda kind: kind.beds,
    "arms": lambda kind: kind.ranged,
    "revival": lambda kind: kind.revives,
    "relay": lambda kind: kind.relays_spells,
    "lair": lambda kind: kind.lair,
    "landmark": lambda kind: kind.landmark,
    "pull": lambda kind: kind.pull and not kind.barrier,
    "training": lambda kind: kind.trains,
    "yield": lambda kind: kind.food or kind.mana_yield,
    "food store": lambda kind: kind.stores_food,
    "convoys": lambda kind: kind.convoys,
    "wagons": lambda kind: kind.makes_wagons,
}


def having(world: World, faction: int, what: str) -> list[Address]:
    """A faction's standing buildings that have `what`: a key of HAS, a service, or a kind of resident."""
    found = world.derived.directories.get((faction, what))
    if found is None:
        test = HAS.get(what, lambda kind: what in kind.services or what in kind.residents)
        found = world.derived.directories[faction, what] = [
            address(world, building)
            for building, record in world.buildings.items()
            if record.standing
            and world.faction_of(building) == faction
            and test(world.building_kind(building))
        ]
    return found


def rows_having(world: World, faction: int, what: str) -> Ints:
    known = world.derived.directory_rows
    if (faction, what) not in known:
        known[faction, what] = ints(*(each.id for each in having(world, faction, what))) & ROW_MASK
    return known[faction, what]


def one_of_each_shop(world: World, faction: int) -> list[Address]:
    """Shops of one kind and level offer the same, so these show all that the town offers."""
    key, directories = (faction, "one of each shop"), world.derived.directories
    if key not in directories:
        shops = (each for each in having(world, faction, "anything") if each.record.custom)
        directories[key] = list({(each.kind.id, world.level_of(each.id)): each for each in shops}.values())
    return directories[key]


def address(world: World, building: int) -> Address:
    units = world.units
    return Address(
        building,
        units.spot(building),
        units.door(building),
        world.building_kind(building),
        world.buildings[building],
    )


def is_standing(world: World, building: int) -> bool:
    return building in world.buildings and world.buildings[building].standing


def outdate(world: World) -> None:
    """A building has been finished, upgraded or lost."""
    world.derived.directories.clear()
    world.derived.directory_rows.clear()
    world.derived.vicinities.clear()
