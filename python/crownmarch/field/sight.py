"""Who is near whom, and what each crown can see."""

from functools import cache

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Ability
from crownmarch.core.arrays import ZERO, Bools, Ints, where_true
from crownmarch.core.geometry import Spot, within
from crownmarch.core.ids import ROW_MASK
from crownmarch.state.units import FACTIONS, Build
from crownmarch.state.world import World

ARMED = (Build.FIGHTER, Build.FLYER)
MOBILE = (Build.FIGHTER, Build.FLYER, Build.CARRIER)
BUILDS = len(Build)
IS_ARMED = np.isin(list(Build), ARMED)
"""By build."""
UNSEEN = int(Ability.UNSEEN)


@cache
def own(faction: int, builds: tuple[Build, ...] = ARMED) -> int:
    """The mask of a faction's rows of these builds, for neighbour queries."""
    return sum(1 << faction * BUILDS + build for build in builds)


@cache
def hostile(faction: int, builds: tuple[Build, ...] = ARMED) -> int:
    return sum(own(other, builds) for other in range(FACTIONS) if other != faction)


def this_ticks_turn(world: World) -> slice:
    """The rows whose round begins on this tick. Rounds are staggered, to spread the work."""
    return slice(-world.tick % TICKS_A_ROUND, None, TICKS_A_ROUND)


def refresh(world: World) -> None:
    """Bring the neighbour index and the fog up to date. This ends every tick and every command."""
    units, derived = world.units, world.derived
    outdoors = (units.id > ZERO) & (units.indoors == ZERO)
    group = units.faction * BUILDS + units.build
    group[np.logical_or(units.abilities & UNSEEN, ~outdoors)] = -1
    derived.neighbours.fill(units.x, units.y, units.plane, group, world.tick * 7919 % len(units))
    sheet = units.faction if world.land.planes == 1 else units.faction * world.land.planes + units.plane
    # The wild, which is faction 0, has no eyes.
    derived.eyes.update(units.x, units.y, sheet, units.sight * np.logical_and(outdoors, units.faction))
    derived.stale = False


def near(world: World, spot: Spot, radius: int, mask: int, most: int = 8) -> list[int]:
    """Rows within `radius`, roughly nearest first, as things stood when this tick began."""
    rows = world.derived.neighbours.gather(spot.x, spot.y, spot.plane, radius, mask, most)
    return rows and world.units.living.having(rows)


def ids_near(world: World, spot: Spot, radius: int, mask: int, most: int = 8) -> list[int]:
    """Like `near`, but ids, and those who have died in this tick are still among them."""
    return world.units.ids.firsts(world.derived.neighbours.gather(*spot, radius, mask, most))


def enemy_near(world: World, spot: Spot, radius: int, faction: int) -> bool:
    return bool(world.derived.neighbours.gather(spot.x, spot.y, spot.plane, radius, hostile(faction), 1))


def in_sight(world: World, faction: int, spot: Spot) -> bool:
    return world.derived.watchers.item(faction, spot.plane, spot.y, spot.x) > 0


def those_in_sight(world: World, faction: int, rows: list[int]) -> list[int]:
    return world.units.places.covered(rows, world.derived.watchers[faction].ravel(), world.land.size)


def explored(world: World, faction: int, spot: Spot) -> bool:
    return world.land.explored.item(faction, spot.plane, spot.y, spot.x) > 0


def _watched(world: World, faction: int, rows: Ints) -> Bools:
    watched: Bools = world.derived.watchers[faction].ravel()[world.tiles_of(rows)] > 0
    return watched


def visible(world: World, faction: int, rows: Ints) -> Bools:
    """Which rows a crown may be shown: its own, units in sight, and buildings that it has ever seen."""
    units = world.units
    watched = _watched(world, faction, rows)
    watched &= (units.indoors[rows] == ZERO) & (units.abilities[rows] & UNSEEN == ZERO)
    remembered = (units.size[rows] > ZERO) & (units.known[rows] >> faction & 1 > 0)
    shown: Bools = (units.id[rows] > ZERO) & ((units.faction[rows] == faction) | watched | remembered)
    return shown


def can_see(world: World, faction: int, thing: int) -> bool:
    return world.units.exists(thing) and bool(visible(world, faction, np.array([thing & ROW_MASK]))[0])


def notice(world: World, faction: int) -> Ints:
    """Mark the buildings and named units that a crown now sees for the first time, and return their rows."""
    units = world.units
    rows = where_true((units.size | units.band > ZERO) & (units.known >> faction & 1 == 0))
    seen: Ints = rows[_watched(world, faction, rows)]
    units.known[seen] |= 1 << faction
    return seen


def reveal(world: World, faction: int, spot: Spot, radius: int) -> Ints:
    """Uncover a disc of the map. Returns the rows of the buildings that this makes known."""
    units, box = world.units, spot.around(radius).clipped(world.land.size)
    ys, xs = np.arange(box.top, box.bottom + 1)[:, None], np.arange(box.left, box.right + 1)
    world.land.explored[faction, spot.plane][box.area] |= within(xs - spot.x, ys - spot.y, radius)
    rows = world.building_rows()
    rows = rows[(units.known[rows] >> faction & 1 == 0) & (units.plane[rows] == spot.plane)]
    seen: Ints = rows[within(units.x[rows] - spot.x, units.y[rows] - spot.y, radius)]
    units.known[seen] |= 1 << faction
    return seen
