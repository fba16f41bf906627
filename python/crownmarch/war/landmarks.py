"""Nodes are taken and retaken by standing at them unopposed. Portals open once their guards are dead."""

from crownmarch.content.terms import Topic
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.economy import directory
from crownmarch.field import effects, sight
from crownmarch.kingdom import bounties, discoveries, memory
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.units import WILD
from crownmarch.state.world import Address, World
from crownmarch.war import recruiting


def nodes_of(world: World, faction: int) -> list[Address]:
    return [each for each in directory.having(world, faction, "landmark") if each.kind.realm]


def _challenger(world: World, node: Address) -> int | None:
    """The faction that stands at a node while nobody else is near."""
    rules = world.content.war.armies
    for faction in world.crowns:
        there = sight.near(world, node.spot, rules.node_tiles, sight.own(faction), 1)
        if there and not sight.enemy_near(world, node.spot, rules.node_guard_tiles, faction):
            return faction
    return None


def _take(world: World, node: Address, faction: int) -> None:
    units, row, loser = world.units, node.id & ROW_MASK, world.faction_of(node.id)
    bounties.target_gone(world, node.id, destroyed=False)
    units.faction[row] = faction
    units.known[row] |= 1 << faction
    first_time, node.record.held_since = not node.record.held_since, world.tick
    directory.outdate(world)
    memory.forget(world, faction, node.id)
    if loser != WILD:
        memory.note(world, loser, node.id)
    world.tell(
        loser, Topic.THREATS, Weight.GRAVE, say("The {node} has been lost.", node=node.kind.label), node.spot
    )
    if faction != WILD:
        text = say("The {node} is yours, and its mana with it.", node=node.kind.label)
        world.tell(faction, Topic.CROWN, Weight.NOTABLE, text, node.spot, Cue.DISCOVERY)
        if first_time:
            recruiting.find_item(world, world.crowns[faction], node.id)


def _strengthen_summons(world: World, node: Address) -> None:
    rules = world.content.war.armies
    anyone = sight.own(WILD) | sight.hostile(WILD)
    for unit in sight.ids_near(world, node.spot, rules.node_guard_tiles, anyone, len(world.units)):
        if world.units.exists(unit) and world.unit_kind(unit).realm == node.kind.realm:
            effects.bestow(world, unit, rules.node_boon, "node")


def _open(world: World, portal: Address) -> None:
    """A portal and its twin open together, when a crown's fighter stands at one and the guards are dead."""
    opener = _challenger(world, portal)
    ends = (each for each in directory.having(world, WILD, "landmark") if each.spot[:2] == portal.spot[:2])
    if opener and not any(len(world.units.belonging_to(end.id)) for end in ends):
        world.portals += [portal.door._replace(plane=plane) for plane in range(world.land.planes)]
        text = say("The portal is open. It will carry anyone between the planes.")
        world.tell(opener, Topic.CROWN, Weight.NOTABLE, text, portal.spot, Cue.DISCOVERY)
        discoveries.uncover(
            world, opener, portal.spot._replace(plane=1 - portal.spot.plane), portal.kind.sight
        )


def contest_landmarks(world: World) -> None:
    for each in [each for faction in world.crowns for each in directory.having(world, faction, "landmark")]:
        if each.kind.portal:
            if each.door not in world.portals:
                _open(world, each)
            continue
        _strengthen_summons(world, each)
        if (faction := _challenger(world, each)) is not None and faction != world.faction_of(each.id):
            _take(world, each, faction)
