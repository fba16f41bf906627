"""When the town or a carrier is in danger, the heroes about are called to it: as many as it takes."""

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.core.arrays import where_true
from crownmarch.core.geometry import within
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.field import forecast, ground, sight, targeting
from crownmarch.kingdom import bounties, expeditions
from crownmarch.minds import danger, errand
from crownmarch.minds.resting import Rest
from crownmarch.state.units import WILD, Build
from crownmarch.state.world import World

EVERY_TICKS = 2 * TICKS_A_ROUND
MOST_ALARMS = 3
"""Answered at one time. When there are more, they take turns."""
MOST_CALLED = 16


def _alarms(world: World) -> list[tuple[int, int]]:
    """Each enemy that is in a town or has lately struck something helpless, and what it threatens."""
    units = world.units
    rows = where_true((units.faction != WILD) & (units.id > 0))
    rows = rows[~sight.IS_ARMED[units.build[rows]] & (units.indoors[rows] == 0)]
    struck = rows[units.hurt_at[rows] > world.tick - EVERY_TICKS]
    town = rows[units.build[rows] == Build.BUILDING.value]
    reach = np.minimum(world.rules.habits.town_tiles + units.size[town] // 2, units.sight[town])
    intruders = targeting.nearest(world, town, reach, targeting.THREATS[units.faction[town]])
    enemies = np.concatenate((intruders, units.hurt_by[struck]))
    real = (enemies > 0) & units.all_exist(enemies)
    wards = units.id[np.concatenate((town, struck))[real]]
    return list(dict(zip(enemies[real].tolist(), wards.tolist(), strict=True)).items())


def _would_come(world: World, hero: int, enemy: int) -> bool:
    """It is fit, has nothing better to do, and cares enough to come that far."""
    units, task = world.units, errand.current(world, hero)
    if world.heroes[hero].recovering or units.engaged.item(hero & ROW_MASK):
        return False
    if task and not (task.idle or danger.is_fleeing(world, hero) or (isinstance(task, Rest) and task.hiding)):
        return False
    reach = world.rules.heroes.help_tiles * danger.class_of(world, hero).urges.get("defend", 0) // 100
    spot = units.spot(enemy)
    return reach > 0 and units.is_near(hero, spot, reach) and ground.can_reach(world, hero, spot, 1)


def _answer(world: World, enemy: int, ward: int) -> None:
    units, faction, spot = world.units, world.faction_of(ward), world.units.spot(enemy)
    if bounties.is_forbidden(world, faction, spot):
        return
    enemies, habits = expeditions.defenders(world, faction, enemy), world.rules.habits
    about = sight.ids_near(world, spot, 2 * world.rules.heroes.help_tiles, sight.own(faction), MOST_CALLED)
    inside = where_true(units.indoors)
    close = within(units.x[inside] - spot.x, units.y[inside] - spot.y, habits.rally_tiles)
    about += units.id[inside[close & (units.faction[inside] == faction)][:MOST_CALLED]].tolist()
    side = [each & ROW_MASK for each in about if danger.is_at_it(world, each, spot)]
    side += danger.towers_near(world, faction, spot)
    risk = forecast.risk(world, side, enemies) if side else forecast.CERTAIN_DEATH
    called: list[int] = []
    for hero in about:
        if risk < habits.enough_help_percent and (called or len(side) > 1):
            break
        if hero in world.heroes and hero & ROW_MASK not in side and _would_come(world, hero, enemy):
            called.append(hero)
            side.append(hero & ROW_MASK)
            risk = forecast.risk(world, side, enemies)
    if not called:
        return
    castle = world.crowns[faction].castle
    last_stand = ward == castle and units.life_percent(castle) < habits.last_stand_percent
    if not last_stand and risk * len(called) >= sum(
        danger.stake(world, hero, for_its_own=True) for hero in called
    ):
        return
    why = say("The town is under attack." if ward in world.buildings else "A carrier is under attack.")
    for hero in called:
        errand.assign(world, hero, danger.Defend(units.spot(ward), enemy, ward), why)


def call_to_arms(world: World) -> None:
    if world.tick % EVERY_TICKS or not world.heroes:
        return
    alarms = _alarms(world)
    first = world.tick // EVERY_TICKS * MOST_ALARMS % max(len(alarms), 1)
    for enemy, ward in (alarms[first:] + alarms[:first])[:MOST_ALARMS]:
        if enemy not in world.buildings and world.faction_of(enemy) != world.faction_of(ward):
            _answer(world, enemy, ward)
