"""The things on the map that a crown may be shown. Nothing else may reach the screen."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from crownmarch.content.terms import Flow
from crownmarch.core.arrays import Bools, Ints, ints, where_true
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import sight
from crownmarch.kingdom import bounties, memory
from crownmarch.state.records import Crown, Seen
from crownmarch.state.world import World
from crownmarch.story import finds

WAGON = "stranded_wagon"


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
    intact: float = 1.0
    """Its health as a share of what it would have if unharmed, which is less than the whole for a site."""

    @property
    def footprint(self) -> Box:
        return Spot(self.x, self.y).footprint(self.size)


class Marker(NamedTuple):
    """A flag, a chest, a stranded wagon or spilled food."""

    id: int
    look: str
    spot: Spot
    reward: int = 0
    follows: int = 0
    """The unit that a flag is on, while that can be seen."""
    size: int = 0
    """Of the building that a flag is on."""


def shown_rows(world: World, crown: Crown, plane: int, among: Bools) -> Ints:
    """Those rows of `among` that are out of doors on a plane, and are the crown's or in its sight."""
    units = world.units
    rows = where_true(among & (units.plane == plane) & (units.indoors == 0))
    rows = rows[sight.visible(world, crown.faction, rows)]
    watched = world.derived.watchers[crown.faction, plane][units.y[rows], units.x[rows]] > 0
    shown: Ints = rows[watched | (units.faction[rows] == crown.faction)]
    return shown


def life_shares(world: World, rows: Ints) -> NDArray[np.float64]:
    units = world.units
    each = units.max_health[rows]
    life = (units.figures[rows] - 1) * each + units.health[rows]
    shares: NDArray[np.float64] = life / (units.max_figures[rows] * each)
    return shares.clip(0, 1)


def gear_tiers(world: World, things: Ints) -> Ints:
    """The best tier of weapon or armour that each unit owns; 0 for none, and for all but heroes."""
    gear = (good for good in world.content.goods.values() if good.flow is Flow.EQUIPMENT)
    tiers = {good.id: good.level for good in gear if good.price and good.effect.stats}
    owned = (world.heroes[thing].goods if thing in world.heroes else () for thing in things.tolist())
    return ints(*(max((tiers.get(good, 0) for good in goods), default=0) for goods in owned))


def _state(world: World, thing: int, seen: Seen, *, watched: bool) -> BuildingState:
    x, y, _ = seen.spot
    size, health = world.content.buildings[seen.kind].size, round(min(seen.life / seen.full_life, 1), 2)
    looks = seen.faction, seen.level, seen.built_percent / 100, health, seen.raid_at > world.tick
    start = world.rules.building.site_health_percent / 100
    intact = round(min(1, health / (start + (1 - start) * seen.built_percent / 100)), 2)
    return BuildingState(thing, seen.kind, x, y, size, *looks, watched, intact)


def watched_buildings(world: World, rows: Ints) -> list[BuildingState]:
    """Of buildings from `shown_rows`."""
    things = world.units.id[rows].tolist()
    return [_state(world, thing, memory.glimpse(world, thing), watched=True) for thing in things]


def remembered_buildings(world: World, crown: Crown, plane: int) -> list[BuildingState]:
    """Those out of sight, as they were last seen."""
    recalled = memory.out_of_sight(world, crown.faction).items()
    return [_state(world, thing, seen, watched=False) for thing, seen in recalled if seen.spot.plane == plane]


def markers(world: World, crown: Crown, plane: int) -> list[Marker]:
    """The crown's own flags, the chests and the stranded wagon that it knows of, and the food in sight."""
    flags = []
    for flag, bounty in world.bounties.items():
        if bounty.escrow.crown == crown.faction:
            size = bounties.target_size(world, bounty) if bounty.target else 0
            follows = bounty.target if not size and _is_shown(world, crown, bounty.target) else 0
            spot = world.units.spot(follows) if follows else bounty.spot
            flags.append(Marker(flag, f"flag_{bounty.kind}", spot, bounty.escrow.gold, follows, size))
    found = [Marker(chest, "chest", spot) for chest, spot in memory.chests(world, crown).items()]
    found += [
        Marker(party.id, WAGON, party.spot)
        for party in finds.stranded(world)
        if sight.explored(world, crown.faction, party.spot)
    ]
    found += [
        Marker(key, "wagon_wreck" if pile.wreck else "food_pile", pile.spot)
        for key, pile in world.spills.items()
        if sight.in_sight(world, crown.faction, pile.spot)
    ]
    return [each for each in (*flags, *found) if each.spot.plane == plane]


def _is_shown(world: World, crown: Crown, thing: int) -> bool:
    return sight.can_see(world, crown.faction, thing) and not world.units.indoors.item(thing & ROW_MASK)
