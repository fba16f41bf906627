"""How archers and mages stay out of reach while they fight."""

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import ground
from crownmarch.field.orders import Attack, Go, Order, Wait, at_most
from crownmarch.state.world import World

RELOADING = "reload"
"""The key in a mind's `ready_at` for when it will have its shots back."""


def _step_back(world: World, me: int, enemy: int) -> Order | None:
    """Back away from a slower enemy that is closing in, if there is room."""
    units, row, other = world.units, me & ROW_MASK, enemy & ROW_MASK
    here, there, habits = units.spot(me), units.spot(enemy), world.rules.habits
    pressed = (
        units.foe.item(other) == me
        and here.near(there, habits.too_close_tiles)
        and not units.ammo.item(other)
    )
    if not pressed or units.moves.item(row) <= units.moves.item(other):
        return None
    behind = world.land.clamp(here.toward(there, -habits.step_back_tiles))
    walk = ground.walk(world, me, behind, 1)
    return (
        Go(behind, 1, ticks=TICKS_A_ROUND + 2)
        if walk is not None and 2 <= walk <= habits.step_back_tiles + 2
        else None
    )


def _is_reloading(world: World, me: int) -> bool:
    units, row, ready_at = world.units, me & ROW_MASK, world.minds[me].ready_at
    if not units.ammo.item(row) and units.shot_attack.item(
        row
    ) >= world.rules.habits.feeble_blow * units.attack.item(row):
        ready_at[RELOADING] = world.tick + world.rules.combat.reload_after_ticks
    return ready_at.get(RELOADING, 0) > world.tick


def keep(world: World, me: int, order: Order) -> Order:
    """Its errand's order, or a passing one in its place. In a fight it looks again every round."""
    units, row = world.units, me & ROW_MASK
    if not isinstance(order, Attack) and not (units.foe.item(row) and getattr(order, "fighting", False)):
        return order
    enemy, reloading = units.threat.item(row), _is_reloading(world, me)
    threatened = units.exists(enemy)
    if threatened and (reloading or units.ammo.item(row)) and (back := _step_back(world, me, enemy)):
        return back
    if reloading and not (threatened and units.are_near(enemy, me, 1)):
        return Wait(TICKS_A_ROUND)
    in_a_fight = threatened or units.engaged.item(row)
    return at_most(order, TICKS_A_ROUND) if in_a_fight else order
