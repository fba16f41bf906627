"""The things on the map that a crown may be shown. Nothing else may reach the screen."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crownmarch.content.level import FindKind
from crownmarch.core.arrays import Bools, Ints, ints, where_true
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import sight
from crownmarch.state.records import Crown, FindState, Job
from crownmarch.state.units import WILD
from crownmarch.state.world import World

WAGON = "stranded_wagon"
GEAR_ICONS = ("weapon", "armour")


class BuildingState(NamedTuple):
    id: int
    kind: str
    x: int
    y: int
    size: int
    faction: int
    level: int
    progress: float
    """Below 1 while it is a site."""
    health: float
    gathering: bool
    watched: bool

    @property
    def footprint(self) -> Box:
        return Spot(self.x, self.y).footprint(self.size)


class Marker(NamedTuple):
    """A flag, a chest, a stranded wagon or spilled food."""

    id: int
    """0 for what cannot be selected."""
    look: str
    spot: Spot
    reward: int = 0
    follows: int = 0
    """The unit or building that a flag is on, while that can be seen."""


def shown_rows(world: World, crown: Crown, plane: int, among: Bools) -> Ints:
    """Those rows of `among` that are out of doors on a plane, and that the crown can see or remembers."""
    units = world.units
    rows = where_true(among & (units.plane == plane) & (units.indoors == 0))
    return rows[sight.visible(world, crown.faction, rows)]


def life_shares(world: World, rows: Ints) -> NDArray[np.float64]:
    units = world.units
    each = units.max_health[rows]
    life = (units.figures[rows] - 1) * each + units.health[rows]
    shares: NDArray[np.float64] = life / (units.max_figures[rows] * each)
    return shares.clip(0, 1)


def gear_tiers(world: World, things: Ints) -> Ints:
    """The best tier of weapon or armour that each unit owns; 0 for none, and for all but heroes."""
    tiers = {good.id: good.level for good in world.content.goods.values() if good.icon in GEAR_ICONS}
    owned = (world.heroes[thing].goods if thing in world.heroes else () for thing in things.tolist())
    return ints(*(max((tiers.get(good, 0) for good in goods), default=0) for goods in owned))


def apparent_factions(world: World, crown: Crown, rows: Ints) -> Ints:
    """Whose each of `shown_rows` looks. Out of sight, a node does not show that a rival has taken it."""
    units, factions = world.units, world.units.faction[rows]
    if world.level.rival:
        unwatched = (
            world.derived.watchers[crown.faction][units.plane[rows], units.y[rows], units.x[rows]] == 0
        )
        landmarks = [kind.index for kind in world.content.buildings.values() if kind.landmark]
        factions[unwatched & (factions != crown.faction) & np.isin(units.kind[rows], landmarks)] = WILD
    return factions


def buildings(world: World, crown: Crown, rows: Ints) -> list[BuildingState]:
    """The state of buildings from `shown_rows`. A rival's, out of sight, looks new and whole."""
    units = world.units
    x, y = units.x[rows], units.y[rows]
    watched = world.derived.watchers[crown.faction][units.plane[rows], y, x] > 0
    columns = (
        units.id[rows],
        x,
        y,
        units.size[rows],
        apparent_factions(world, crown, rows),
        units.level[rows],
    )
    states = []
    for thing, left, top, size, faction, level, health, seen in zip(
        *(column.tolist() for column in (*columns, life_shares(world, rows), watched)), strict=True
    ):
        record = world.buildings[thing]
        done = min(1 - record.work_left / max(record.work_total, 1), 0.99) if record.job is Job.BUILD else 1.0
        looks = (level, round(done, 2), round(health, 2), record.gathering, seen)
        if not seen and faction not in {WILD, crown.faction}:
            looks = (1, 1.0, 1.0, False, False)
        states.append(BuildingState(thing, record.kind, left, top, size, faction, *looks))
    return states


def markers(world: World, crown: Crown, plane: int) -> list[Marker]:
    """The crown's own flags, the chests and the stranded wagon on explored land, and the food in sight."""
    flags = []
    for flag, bounty in world.bounties.items():
        if bounty.escrow.crown == crown.faction:
            follows = bounty.target if bounty.target and _is_shown(world, crown, bounty.target) else 0
            spot = world.units.spot(follows) if follows else bounty.spot
            flags.append(Marker(flag, f"flag_{bounty.kind}", spot, bounty.escrow.gold, follows))
    finds = [Marker(chest, "chest", record.spot) for chest, record in world.chests.items()]
    finds += [
        Marker(0, WAGON, progress.spot)
        for find, progress in zip(world.level.finds, world.story.finds, strict=True)
        if find.kind is FindKind.SUPPLY_PARTY and progress.state is FindState.FOUND
    ]
    found = [each for each in finds if sight.explored(world, crown.faction, each.spot)]
    found += [
        Marker(key, "wagon_wreck" if pile.wreck else "food_pile", pile.spot)
        for key, pile in world.spills.items()
        if sight.in_sight(world, crown.faction, pile.spot)
    ]
    return [each for each in (*flags, *found) if each.spot.plane == plane]


def _is_shown(world: World, crown: Crown, thing: int) -> bool:
    return sight.can_see(world, crown.faction, thing) and not world.units.indoors.item(thing & ROW_MASK)
