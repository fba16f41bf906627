"""Settles the dead, and what their deaths mean for wagons, sieges, rivals and items."""

from crownmarch.core.arrays import ZERO, where_true
from crownmarch.kingdom import deaths
from crownmarch.state.units import WILD
from crownmarch.state.world import World
from crownmarch.war import recruiting, sieges, wagons


def _plunder_items(world: World) -> None:
    units = world.units
    for row in where_true((units.size > ZERO) & (units.figures == ZERO) & (units.faction == WILD)).tolist():
        if units.exists(razer := units.hurt_by.item(row)) and world.faction_of(razer) != WILD:
            recruiting.find_item(world, world.crown_of(razer), units.id.item(row))


def settle(world: World) -> None:
    if world.level.armies:
        wagons.wreck_wagons(world)
        sieges.judge_sieges(world)
        _plunder_items(world)
    deaths.settle_deaths(world)
    if world.level.rival:
        sieges.surrender(world)
