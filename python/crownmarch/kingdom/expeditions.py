"""A Kill flag on a lair: its takers muster outside, and go in together."""

import numpy as np

from crownmarch.content.effects import Moment
from crownmarch.content.terms import Ability, FlagKind
from crownmarch.core.arrays import ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import combat, forecast, ground, sight
from crownmarch.kingdom import bounties, people
from crownmarch.state.records import Bounty
from crownmarch.state.world import World

AT_THE_MUSTER = 5
"""Tiles from the mustering place."""
MOST_RECKONED = 16
SURE_RISK, LOST_RISK = 60, 130


def defenders(world: World, faction: int, target: int) -> list[int]:
    """The rows that whoever attacks `target` must expect to fight."""
    units, spot, row = world.units, world.units.spot(target), target & ROW_MASK
    if target not in world.buildings:
        others = (
            sight.near(world, spot, 6, sight.hostile(faction)) if sight.in_sight(world, faction, spot) else []
        )
        return [row, *(other for other in others if other != row)]
    about = sight.near(
        world, spot, world.rules.bounties.muster_tiles - 5, sight.hostile(faction), MOST_RECKONED
    )
    return about + [row] * bool(units.fights.item(row))


def danger(world: World, bounty: Bounty) -> list[int]:
    """The enemies that a flag's takers know they would meet."""
    faction = bounty.escrow.crown
    if bounty.kind is FlagKind.KILL:
        return defenders(world, faction, bounty.target)
    about = sight.near(world, bounty.spot, 10, sight.hostile(faction), MOST_RECKONED)
    return [row for row in about if sight.in_sight(world, faction, world.units.spot(row))]


def spare_health(world: World, heroes: list[int]) -> int:
    """What their potions would give back."""
    goods = world.content.goods
    return sum(
        count * goods[good].effect.heal
        for hero in heroes
        for good, count in world.heroes[hero].goods.items()
        if goods[good].used is Moment.HURT
    )


def party_risk(world: World, party: list[int], enemies: list[int]) -> int:
    """The share of its health that a rested party would lose."""
    rows = [hero & ROW_MASK for hero in party]
    return forecast.risk(world, rows, enemies, spare_health(world, party), fresh=True) if party else 999


def odds(world: World, bounty: Bounty) -> int:
    """The chance in a hundred that its takers win."""
    risk = party_risk(world, bounty.takers, danger(world, bounty))
    return min(max(100 - (risk - SURE_RISK) * 100 // (LOST_RISK - SURE_RISK), 0), 100)


def immunities(world: World, bounty: Bounty) -> list[Ability]:
    """Those of the defenders that work against some taker's attacks."""
    units, found = world.units, 0
    enemies = ints(*danger(world, bounty))
    for row in (hero & ROW_MASK for hero in bounty.takers):
        harm = combat.SHOT_HARM.item(units.shot_kind.item(row))
        working = combat.immunities_against(world, enemies, harm, units.abilities.item(row))
        found |= int(np.bitwise_or.reduce(working))
    return list(Ability(found))


def is_ready(world: World, bounty: Bounty, hero: int) -> bool:
    units = world.units
    waiting = bounty.muster and units.spot(hero).near(bounty.muster, AT_THE_MUSTER)
    return bool(waiting) and not world.heroes[hero].recovering and not units.indoors.item(hero & ROW_MASK)


def _mustering_place(world: World, bounty: Bounty) -> Spot | None:
    leader = bounty.takers[0]
    routes, here = ground.routes_of(world, leader), world.units.spot(leader)
    castle = world.units.spot(world.crowns[bounty.escrow.crown].castle)
    wished = world.land.clamp(bounty.spot.toward(castle, world.rules.bounties.muster_tiles))
    return ground.nearest_open(world, routes, wished, routes.graph.component_at(here.x, here.y))


def _is_over(world: World, bounty: Bounty) -> bool:
    """Everyone who went in has come out again."""
    reach = world.rules.bounties.muster_tiles + 2 * AT_THE_MUSTER
    return not any(
        world.units.spot(hero).near(bounty.spot, reach) and not world.heroes[hero].recovering
        for hero in bounty.takers
    )


def _marshal(world: World, bounty: Bounty) -> None:
    rules = world.rules.bounties
    if bounty.departed:
        if _is_over(world, bounty):
            bounty.departed, bounty.muster_until = False, 0
        return
    if bounty.takers and not bounty.muster:
        bounty.muster = _mustering_place(world, bounty)
    ready = [hero for hero in bounty.takers if is_ready(world, bounty, hero)]
    if not ready:
        bounty.muster_until = 0
        return
    bounty.muster_until = bounty.muster_until or world.tick + rules.muster_ticks
    waited = len(ready) == len(bounty.takers) or world.tick >= bounty.muster_until
    if waited and party_risk(world, ready, danger(world, bounty)) < rules.hopeless_percent:
        bounty.departed = True
        for hero in bounty.takers:
            people.wake(world, hero)


def marshal(world: World) -> None:
    for bounty in world.bounties.values():
        if bounties.is_expedition(world, bounty):
            _marshal(world, bounty)
