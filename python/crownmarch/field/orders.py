"""The orders that a mind can answer with, and how they are written into its row."""

from typing import TypeAlias, TypeVar

from msgspec import Struct, structs

from crownmarch.core.arrays import ZERO, Ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.state.units import ATTACK, GO, STAND
from crownmarch.state.world import World

PATIENCE = 40
"""Unless an order says otherwise, its mind looks again after this many ticks."""


class Go(Struct, frozen=True, gc=False):
    to: Spot
    slack: int = 0
    fighting: bool = False
    ticks: int = PATIENCE


class Attack(Struct, frozen=True, gc=False):
    """Go for a target, and for any enemy met on the way."""

    target: int
    ticks: int = PATIENCE


class Wait(Struct, frozen=True, gc=False):
    ticks: int
    fighting: bool = False


class Stay(Struct, frozen=True, gc=False):
    """Go in at the door, or remain inside."""

    building: int
    ticks: int


Order: TypeAlias = Go | Attack | Wait | Stay
Timed = TypeVar("Timed", bound=Order)


def at_most(order: Timed, ticks: int) -> Timed:
    """The same order, with its mind looking again no later than this."""
    return order if order.ticks <= ticks else structs.replace(order, ticks=ticks)


def give(world: World, unit: int, order: Order) -> None:
    """Giving an order again keeps the route and the fight that it began."""
    units, row, inside, fighting = world.units, unit & ROW_MASK, 0, True
    on_plane, before, target, foe, goal_x, goal_y, goal_plane, slack = units.orders.one(row)
    if type(order) is Attack and units.plane.item(order.target & ROW_MASK) != on_plane:
        order = Go(units.spot(order.target), units.size.item(order.target & ROW_MASK) + 2, True, order.ticks)
    if isinstance(order, Go):
        fighting, same = (
            order.fighting,
            before == GO and order.to == (goal_x, goal_y, goal_plane) and slack == order.slack,
        )
        if not same:
            units.order[row], units.target[row], units.slack[row] = GO, 0, order.slack
            units.goal_x[row], units.goal_y[row], units.goal_plane[row] = order.to
    elif isinstance(order, Attack):
        same = target == order.target
        units.order[row], units.target[row] = ATTACK, order.target
    else:
        if isinstance(order, Stay):
            same, fighting, inside, units.threat[row] = False, False, order.building, 0
        else:
            same, fighting = before == STAND, order.fighting
        units.order[row], units.target[row] = STAND, 0
    units.wake_at[row] = world.tick + (order.ticks if order.ticks > 0 else 1)
    units.indoors[row], units.fights[row] = inside, 1 if fighting else 0
    if foe and not (fighting and (same or not units.size.item(foe & ROW_MASK))):
        units.foe[row] = units.engaged[row] = foe = 0
        same = False
    if not same and not foe:
        units.path_at[row] = units.path_length[row] = units.asked_at[row] = units.travelling[row] = 0


def drop_routes(world: World, rows: Ints) -> None:
    if len(rows):
        units = world.units
        units.path_at[rows] = units.path_length[rows] = units.asked_at[rows] = units.travelling[rows] = ZERO


def drop_foes(world: World, rows: Ints) -> None:
    world.units.foe[rows] = world.units.engaged[rows] = 0
    drop_routes(world, rows)


def send(world: World, rows: Ints, x: Ints | int, y: Ints | int, slack: int) -> None:
    """Order many units to go somewhere."""
    units = world.units
    units.order[rows], units.target[rows], units.goal_plane[rows] = GO, 0, units.plane[rows]
    units.goal_x[rows], units.goal_y[rows], units.slack[rows] = x, y, slack
    drop_foes(world, rows)


def set_on(world: World, rows: Ints, target: int) -> None:
    """Order many units to attack one target."""
    units = world.units
    units.order[rows], units.target[rows], units.fights[rows] = ATTACK, target, 1
    drop_foes(world, rows)
