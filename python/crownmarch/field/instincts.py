"""The orders of units with no mind: one policy for all of them, by motive."""

import numpy as np

from crownmarch.content.terms import Motive
from crownmarch.core.arrays import ZERO, Ints, any_true, ints, where_true
from crownmarch.core.geometry import within
from crownmarch.core.ids import ROW_MASKS
from crownmarch.field import orders, sight, targeting
from crownmarch.state.units import ATTACK, FACTIONS, GO, STAND, Build
from crownmarch.state.world import World

HUNT, FOLLOW = int(Motive.HUNT), int(Motive.FOLLOW)
PREY = ints(*(sight.hostile(faction, (Build.CARRIER,)) for faction in range(FACTIONS)))


def _keep_to_masters(world: World, rows: Ints) -> None:
    """A follower's post is wherever its master is."""
    units = world.units
    rows = rows[units.all_exist(units.home[rows])]
    masters = units.home[rows] & ROW_MASKS
    units.post_x[rows], units.post_y[rows] = units.x[masters], units.y[masters]
    strayed = (
        np.abs(units.goal_x[rows] - units.post_x[rows]) + np.abs(units.goal_y[rows] - units.post_y[rows]) > 6
    )
    behind = rows[strayed & (units.foe[rows] == ZERO)]
    orders.send(world, behind, units.post_x[behind], units.post_y[behind], 2)


def _stroll(world: World, rows: Ints) -> None:
    """Pick somewhere near the post. A hunter who scents a carrier makes for it instead."""
    units, last = world.units, world.land.size - 1
    roam, _, pause = world.content.habits.take(units.motive[rows], axis=0).T
    keys = world.dice("stroll").keys(units.id[rows], rows)
    x = units.post_x[rows] - roam + keys % (2 * roam + 1)
    y = units.post_y[rows] - roam + (keys >> 16) % (2 * roam + 1)
    units.wake_at[rows] = world.tick + pause // 2 + (keys >> 32) % (pause // 2 + 1)
    if len(hunters := where_true(units.motive[rows] == HUNT)):
        pack = rows[hunters]
        scent = np.full(len(pack), world.rules.monsters.scent)
        prey = targeting.nearest(world, pack, scent, PREY[units.faction[pack]])
        x[hunters] = np.where(prey, units.x[prey & ROW_MASKS], x[hunters])
        y[hunters] = np.where(prey, units.y[prey & ROW_MASKS], y[hunters])
    orders.send(world, rows, np.minimum(np.maximum(x, ZERO), last), np.minimum(np.maximum(y, ZERO), last), 1)


def _unprovoked(world: World, rows: Ints) -> Ints:
    """Leave out those who have eyes only for a challenger. When its time is up, they come to their senses."""
    units = world.units
    if any_true(fights := units.fights[rows]) == len(rows):
        return rows
    provoked = (units.order[rows] == ATTACK) & (fights == ZERO)
    calmed = rows[provoked & (units.wake_at[rows] <= world.tick)]
    units.order[calmed], units.target[calmed], units.fights[calmed] = STAND, 0, 1
    others: Ints = rows[~provoked]
    return others


def _keep_on_the_leash(world: World, rows: Ints) -> None:
    """One who is lured too far turns back, and fights nobody until it is half way home."""
    units = world.units
    dx, dy = units.x[rows] - units.post_x[rows], units.y[rows] - units.post_y[rows]
    fights, leash = units.fights[rows] > ZERO, world.content.habits[units.motive[rows], 1]
    if len(lured := rows[fights & ~within(dx, dy, leash)]):
        orders.send(world, lured, units.post_x[lured], units.post_y[lured], 2)
        units.fights[lured] = 0
    units.fights[rows[~fights & ((units.order[rows] != GO) | within(dx, dy, leash // 2))]] = 1


def follow_instincts(world: World) -> None:
    units, turn = world.units, sight.this_ticks_turn(world)
    motive, foe, fights = units.motive[turn], units.foe[turn], units.fights[turn]
    idle = (units.order[turn] == STAND) & (units.wake_at[turn] <= world.tick)
    wanting = np.logical_or(foe, idle) | (fights == ZERO) | (motive == FOLLOW)
    if not len(rows := where_true(np.logical_and(wanting, motive))):
        return
    rows = _unprovoked(world, rows * turn.step + turn.start)
    rows = rows[world.content.habits[:, 1][units.motive[rows]] > ZERO]
    if not len(rows):
        return
    if len(followers := rows[units.motive[rows] == FOLLOW]):
        _keep_to_masters(world, followers)
    foe = units.foe[rows]
    if len(astray := rows[(foe > ZERO) | (units.fights[rows] == ZERO)]):
        _keep_on_the_leash(world, astray)
    rows = rows[(units.order[rows] == STAND) & (foe == ZERO) & (units.wake_at[rows] <= world.tick)]
    if len(rows):
        _stroll(world, rows)
