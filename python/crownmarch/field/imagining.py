"""Enemies that are only believed to be there, so that a forecast can reckon with them."""

import numpy as np

from crownmarch.content.kinds import BuildingKind, Kind
from crownmarch.content.terms import Stat
from crownmarch.core.arrays import Ints
from crownmarch.field import bodies, effects
from crownmarch.state.units import WILD, Units
from crownmarch.state.world import World

STATS, HEALTH = map(Units.COLUMNS.index, (Stat.MAX_FIGURES, "health"))


def likeness(world: World, kind: Kind, level: int = 1, health: int = 0) -> Ints:
    """The columns of one such as anybody knows it, with no crown's researches. With no `health`, unhurt."""
    columns = np.concatenate(([1], bodies.newborn(world, kind, WILD, level)[0].ravel()))
    upgrades = kind.upgrades[: level - 1] if isinstance(kind, BuildingKind) else []
    added = [each for upgrade in upgrades for each in effects.modifiers_of(upgrade.effect, kind.id, 0)]
    if added:
        columns[STATS : STATS + len(Stat)] = list(effects.stats_with(kind, level, added).values())
    columns[HEALTH] = health or columns[HEALTH]
    return columns


def stage(world: World, rows: list[int], likenesses: list[Ints]) -> World:
    """A world with enough in it for a forecast. Its rows are copies of `rows`, and then the likenesses."""
    staged = World(world.seed, world.difficulty_id)
    staged.rules, staged.units, staged.derived = world.rules, Units(), world.derived
    staged.units.adopt(np.column_stack((world.units.data[:, rows], *likenesses)))
    return staged
