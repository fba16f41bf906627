"""How well each of the crowns' fighters is fed, which sets how fast it recovers."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from crownmarch.content.terms import Flow, Topic
from crownmarch.core.arrays import Bools, Ints, any_true, ints, where_true
from crownmarch.core.geometry import Spot, within
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger
from crownmarch.field import sight
from crownmarch.state.facts import Weight
from crownmarch.state.units import GO, WILD
from crownmarch.state.war import Fed, Larder
from crownmarch.state.world import World
from crownmarch.war import territory

HOME_SHARE = 50
CROWD_CELL = 8
"""Outsiders are counted by squares of this many tiles."""
LOW_PERCENT = 15
PINCHED_PERCENT = 80
"""Recovery under this much of the usual rate is worth the ruler's notice."""
FEWEST_HUNGRY_HEROES = 4
"""Fewer than this, astray from a host that is fed, are no cause for alarm."""


class Depot(NamedTuple):
    kind: Fed
    faction: int
    """WILD for food that anyone may eat."""
    spot: Spot
    reach: int
    holds: int
    larder: Larder


def depots(world: World) -> Iterator[Depot]:
    """In the order in which they pay: camps, then wagons, then what lies on the ground."""
    war, spot = world.content.war, world.units.spot
    camp_reach, wagon_reach = war.tiles(war.sieges.camp_reach_metres), war.tiles(war.wagons.reach_metres)
    for crown in world.crowns.values():
        if (siege := crown.army.siege) and siege.larder:
            yield Depot(
                Fed.CAMP, crown.faction, spot(siege.camp), camp_reach, war.sieges.camp_holds, siege.larder
            )
    for wagon, record in world.wagons.items():
        yield Depot(
            Fed.WAGON, world.faction_of(wagon), spot(wagon), wagon_reach, war.wagons.holds, record.larder
        )
    yield from (
        Depot(Fed.SPILL, WILD, each.spot, wagon_reach, 0, each.larder) for each in world.spills.values()
    )


def _near(world: World, rows: Ints, spot: Spot, radius: int) -> Bools:
    units = world.units
    close: Bools = within(units.x[rows] - spot.x, units.y[rows] - spot.y, radius) & (
        units.plane[rows] == spot.plane
    )
    return close


def _served(world: World, rows: Ints, depot: Depot) -> Bools:
    welcome: Bools = (world.units.faction[rows] == depot.faction) | (depot.faction == WILD)
    return welcome & _near(world, rows, depot.spot, depot.reach) & (depot.larder.food.gold > 0)


def _crowds(world: World, rows: Ints) -> Ints:
    """For each outsider, the mouths of all the outsiders who live off the same land."""
    units, war = world.units, world.content.war
    side = world.land.size // CROWD_CELL + 1
    keys = (units.plane[rows] * 4 * side + units.y[rows] // CROWD_CELL) * side + units.x[rows] // CROWD_CELL
    cells, cell_of = np.unique(keys, return_inverse=True)
    mouths = np.bincount(cell_of, units.figures[rows]).astype(np.int64)
    y, x = np.divmod(cells, side)
    reach = war.tiles(war.supply.land_metres) // CROWD_CELL
    crowds = np.zeros(len(cells), dtype=np.int64)
    # Cells are sorted by row, so a block need only meet a band of others.
    for start in range(0, len(cells), 128):
        block = slice(start, start + 128)
        band = slice(y.searchsorted(y[block][0] - reach), y.searchsorted(y[block][-1] + reach, "right"))
        crowds[block] = within(x[block, None] - x[band], y[block, None] - y[band], reach) @ mouths[band]
    found: Ints = crowds[cell_of]
    return found


def _eat(world: World, depot: Depot, hunger: int) -> None:
    """`hunger` is in thousandths of a mouth that the land does not feed."""
    war, larder = world.content.war, depot.larder
    larder.hunger = hunger
    food, larder.crumbs = divmod(
        larder.crumbs + hunger * war.supply.food_an_hour * war.supply.update_ticks // war.ticks_an_hour, 1000
    )
    ledger.transfer(world, larder.food, None, min(food, larder.food.gold), Flow.UPKEEP)
    low = 100 * larder.food.gold < LOW_PERCENT * depot.holds
    if low and not larder.warned:
        words = (
            "The siege camp is running out of food."
            if depot.kind is Fed.CAMP
            else "A supply wagon is running out of food."
        )
        world.tell(depot.faction, Topic.THREATS, Weight.NOTABLE, say(words), depot.spot)
    larder.warned = low


def ticks_left(world: World, larder: Larder) -> int | None:
    """How long its food lasts at the present rate; None while nobody draws on it."""
    war = world.content.war
    an_hour = larder.hunger * war.supply.food_an_hour
    return 1000 * larder.food.gold * war.ticks_an_hour // an_hour if an_hour else None


def _why_unfed(world: World, faction: int, spot: Spot) -> Text:
    ours = [depot for depot in depots(world) if depot.faction == faction]
    if empty := next((depot for depot in ours if depot.spot.near(spot, depot.reach)), None):
        return say("The siege camp is empty." if empty.kind is Fed.CAMP else "Their wagon is empty.")
    if territory.settled(world, spot.plane, ints(spot.x), ints(spot.y)).item():
        return say("The siege has closed the town's larders.")
    return say("No camp or wagon is in reach.")


def _warn(world: World, rows: Ints, crowds: Ints) -> None:
    """Tell a crown when its people start on their reserves, at most once in the time that those last."""
    war = world.content.war
    for faction in np.unique(world.units.faction[rows]).tolist():
        army, theirs = world.crowns[faction].army, where_true(world.units.faction[rows] == faction)
        first, troops = theirs.item(0), any_true(world.units.minded[rows[theirs]] == 0)
        alarming = troops or len(theirs) >= FEWEST_HUNGRY_HEROES
        untold = any_true(world.units.hungry_since[rows[theirs]] > army.hunger_told_at)
        if alarming and untold and world.tick - army.hunger_told_at >= war.ticks(war.supply.grace_minutes):
            army.hunger_told_at = world.tick
            spot = world.units.spot(rows.item(first))
            text = say(
                "Your people will soon go hungry: {mouths} mouths live off land that feeds {most}. {why}",
                mouths=crowds.item(first),
                most=war.supply.land_mouths,
                why=_why_unfed(world, faction, spot),
            )
            world.tell(faction, Topic.THREATS, Weight.GRAVE, text, spot)


def _ahead_of_a_wagon(world: World, rows: Ints) -> Bools:
    """The head of a column may be out of its wagon's reach, which is no news while that is rolling up."""
    units, war, ahead = world.units, world.content.war, np.zeros(len(rows), dtype=bool)
    for wagon, record in world.wagons.items():
        following = record.hitched and not record.halted and units.exists(record.leader)
        if following and record.larder.food.gold and units.order.item(record.leader & ROW_MASK) == GO:
            theirs = units.faction[rows] == world.faction_of(wagon)
            ahead |= theirs & _near(world, rows, units.spot(wagon), war.tiles(war.wagons.lost_metres))
    return ahead


def _feed_outsiders(world: World, rows: Ints, share: Ints) -> Ints:
    """Set the rate of those who live off the land. Returns the rows that go without."""
    units, war = world.units, world.content.war
    if int(units.figures[rows].sum()) <= war.supply.land_mouths:
        return ints()
    crowds = _crowds(world, rows)
    # In thousandths: what the land does not give, fading to nothing at the border of home ground.
    lack = (
        1000 * np.maximum(crowds - war.supply.land_mouths, 0) // crowds * (HOME_SHARE - share) // HOME_SHARE
    )
    for depot in depots(world):
        if any_true(served := (lack > 0) & _served(world, rows, depot)):
            _eat(world, depot, int((lack * units.figures[rows])[served].sum()))
            units.fed[rows[served]], lack[served] = depot.kind.value, 0
    unfed = where_true(lack)
    rows, crowds, lack = rows[unfed], crowds[unfed], lack[unfed]
    units.hungry_since[rows[units.hungry_since[rows] == 0]] = world.tick
    lasting = world.tick - units.hungry_since[rows] >= 2 * war.supply.update_ticks  # Not for a passing lapse,
    lasting &= lack > 10 * (100 - PINCHED_PERCENT)  # nor a slight one.
    lasting &= ~_ahead_of_a_wagon(world, rows)
    _warn(world, rows[lasting], crowds[lasting])
    felt = world.tick - units.hungry_since[rows] >= war.ticks(war.supply.grace_minutes)
    units.fed[rows] = np.where(felt, Fed.SHORT.value, Fed.RESERVES.value)
    units.supply[rows] = -((lack + 5) // 10) * felt
    return rows


def _sheltered(world: World, rows: Ints) -> Bools:
    """In a settlement whose larders no siege has closed."""
    units, war = world.units, world.content.war
    fed = territory.settled(world, units.plane[rows], units.x[rows], units.y[rows])
    for siege in filter(None, (crown.army.siege for crown in world.crowns.values())):
        fed &= ~_near(world, rows, units.spot(siege.warstone), war.tiles(war.supply.siege_metres))
    return fed


def _relieve(world: World) -> None:
    """Food that has come within reach of the hungry does not wait for the next count of mouths."""
    units = world.units
    for depot in depots(world):
        if not len(rows := where_true(units.hungry_since)):
            return
        rows = rows[_served(world, rows, depot)]
        units.fed[rows], units.supply[rows], units.hungry_since[rows] = depot.kind.value, 0, 0


def by_place(world: World, rows: Ints) -> tuple[Ints, Ints]:
    """What feeds each unit where it stands, camps and wagons aside; and its kingdom's share of that land."""
    units = world.units
    share = territory.shares(world, units.faction[rows], units.plane[rows], units.x[rows], units.y[rows])
    share[(units.minded[rows] > 0) & (units.home[rows] == 0)] = 0  # A hero with no guild has no home ground.
    fed = np.where(share >= HOME_SHARE, Fed.HOME.value, Fed.SETTLEMENT.value * _sheltered(world, rows))
    for sanctuary in world.level.sanctuaries:
        fed[_near(world, rows, sanctuary.at, sanctuary.radius)] = Fed.SANCTUARY.value
    return fed, share


def feed(world: World) -> None:
    units, war = world.units, world.content.war
    if world.tick % war.supply.update_ticks:
        _relieve(world)
        return
    rows = where_true(sight.IS_ARMED[units.build] & (units.faction != WILD) & (units.figures > 0))
    fed, share = by_place(world, rows)
    units.fed[rows] = fed
    for depot in depots(world):
        depot.larder.hunger = 0
    units.supply[rows] = (
        (war.supply.home_percent - 100) * (share - HOME_SHARE) // (100 - HOME_SHARE) * (fed == Fed.HOME.value)
    )
    outside = fed == Fed.LAND.value
    hungry = _feed_outsiders(world, rows[outside], share[outside])
    since = units.hungry_since[hungry]
    units.hungry_since[rows] = 0
    units.hungry_since[hungry] = since


def state_of(world: World, unit: int) -> tuple[Fed, int]:
    """What feeds a unit, and its recovery in hundredths of the usual rate."""
    return Fed(world.units.fed.item(unit & ROW_MASK)), 100 + world.units.supply.item(unit & ROW_MASK)
