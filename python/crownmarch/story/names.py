"""The names that a level gives to buildings, bosses and waves."""

from crownmarch.core.arrays import Ints, ints, where_true
from crownmarch.state.world import World

WANDERERS = " wanderers"
"""A name that no level can use, since levels' names are trimmed."""


def of_find(index: int) -> str:
    return f" find {index}"


def register(world: World, name: str) -> int:
    """The number to put in the `band` of the rows that bear this name."""
    if name not in world.story.names:
        world.story.names.append(name)
    return world.story.names.index(name) + 1


def give(world: World, rows: Ints, name: str | None) -> None:
    """A name counts as having appeared only once something bears it."""
    if name and len(rows):
        world.units.band[rows] = register(world, name)


def rows_named(world: World, name: str) -> Ints:
    return where_true(world.units.band == register(world, name)) if name in world.story.names else ints()


def first_named(world: World, name: str | None) -> int:
    rows = rows_named(world, name) if name else ints()
    return world.units.id.item(rows[0]) if len(rows) else 0


def is_destroyed(world: World, name: str) -> bool:
    """It has appeared, and nothing of it is left."""
    return name in world.story.names and not len(rows_named(world, name))
