"""A Kill flag on a lair: its takers muster outside, and go in together."""

from itertools import pairwise
from typing import NamedTuple

from crownmarch.content.effects import Moment
from crownmarch.content.terms import Ability, FlagKind, Motive
from crownmarch.core.arrays import Ints, ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.kernels.picking import bits_in
from crownmarch.field import combat, forecast, ground, imagining, sight
from crownmarch.kingdom import bounties, memory, people
from crownmarch.state.records import Bounty, Seen, Verdict
from crownmarch.state.units import GO, WILD, Build
from crownmarch.state.world import World

AT_THE_MUSTER = 5
"""Tiles from the mustering place."""
MOST_RECKONED = 16
HURT = Moment.HURT
PACK_TILES, FLAG_TILES = 6, 12
"""Enemies this near a monster, or a flag, would join a fight there."""


def seen_near(world: World, faction: int, spot: Spot, radius: int) -> list[int]:
    """The rows of the enemies that the faction can see round a spot."""
    about = sight.near(world, spot, radius, sight.hostile(faction), MOST_RECKONED)
    return sight.those_in_sight(world, faction, about)


def defenders(world: World, faction: int, target: int) -> list[int]:
    """The rows that whoever attacks `target` must expect to fight.

    Everyone knows what guards a kind of lair keeps. Any other enemy counts only if it is in sight.
    """
    units, spot, row = world.units, world.units.spot(target), target & ROW_MASK
    if target not in world.buildings:
        others = seen_near(world, faction, spot, PACK_TILES) if sight.in_sight(world, faction, spot) else []
        return [row, *(other for other in others if other != row)]
    own = units.belonging_to(target)
    own = own[units.faction[own] == WILD]
    guards = own[(units.motive[own] != Motive.GATHER.value) & (units.build[own] != Build.CARRIER.value)]
    known = dict.fromkeys([*guards.tolist(), *seen_near(world, faction, spot, FLAG_TILES)])
    return [*known, row] if units.fights.item(row) else list(known)


class Danger(NamedTuple):
    rows: list[int]
    imagined: list[Ints]
    """Likenesses of those who are only believed to be there."""


def _as_last_seen(world: World, seen: Seen) -> list[Ints]:
    """A lair's full guard, and a building's own arms."""
    kind, units = world.content.buildings[seen.kind], world.content.units
    guards = [
        imagining.likeness(world, units[guard])
        for guard, by_level in kind.residents.items()
        if kind.lair
        for _ in range(by_level[seen.level - 1])
    ]
    armed = kind.ranged and seen.built_percent == 100
    return [*guards, imagining.likeness(world, kind, seen.level, seen.life)] if armed else guards


def danger(world: World, bounty: Bounty) -> Danger:
    """The enemies that a flag's takers know they would meet: those there now, and those lately seen there.

    Where another crown may have been at work, a building that is out of sight counts as it was last seen.
    """
    units, faction, hunted = world.units, bounty.escrow.crown, bounty.kind is FlagKind.KILL
    recalled = memory.recall(world, faction, bounty.target) if hunted and world.level.rival else None
    if hunted and not (bounty.lost or recalled):
        present = defenders(world, faction, bounty.target)
    else:
        present = seen_near(world, faction, bounty.spot, FLAG_TILES)
    remembered = [enemy & ROW_MASK for enemy in bounty.sighted if units.exists(enemy)]
    rows = list(dict.fromkeys(present + remembered))
    if not recalled:
        return Danger(rows, [])
    others = [row for row in rows if bounty.target not in {units.id.item(row), units.home.item(row)}]
    return Danger(others, _as_last_seen(world, recalled))


def _set_against(world: World, party: list[int], enemies: Danger) -> tuple[World, list[int], list[int]]:
    """A world that holds both sides, and their rows in it."""
    ours = [hero & ROW_MASK for hero in party]
    if not enemies.imagined:
        return world, ours, enemies.rows
    staged = imagining.stage(world, ours + enemies.rows, enemies.imagined)
    rows = list(range(len(staged.units)))
    return staged, rows[: len(ours)], rows[len(ours) :]


def note_sightings(world: World, bounty: Bounty) -> None:
    """An enemy is remembered for a while, unless it is seen to have moved on."""
    units, faction, lately = world.units, bounty.escrow.crown, world.tick - world.rules.heroes.shun_ticks

    def has_moved_on(spot: Spot) -> bool:
        return sight.in_sight(world, faction, spot) and not is_at_the_flag(world, bounty, spot)

    bounty.sighted = {
        enemy: tick
        for enemy, tick in bounty.sighted.items()
        if tick > lately and units.exists(enemy) and not has_moved_on(units.spot(enemy))
    }
    if bounty.kind in {FlagKind.EXPLORE, FlagKind.KILL}:
        for row in seen_near(world, faction, bounty.spot, FLAG_TILES):
            bounty.sighted[units.id.item(row)] = world.tick


def is_at_the_flag(world: World, bounty: Bounty, spot: Spot) -> bool:
    return spot.near(bounty.spot, world.rules.bounties.muster_tiles + AT_THE_MUSTER)


def spare_health(world: World, hero: int) -> int:
    """What its potions would give back."""
    owned, health = world.heroes[hero].goods, 0
    for moment, good in world.content.consumables:
        if moment is HURT:
            health += owned.get(good.id, 0) * good.effect.heal
    return health


def reserves(world: World, hero: int, *, in_a_party: bool) -> int:
    """Its potions, and the best that its mana can do: health raised from the ground, given or taken."""
    best, row = 0, hero & ROW_MASK
    mana = (world.units.max_mana if in_a_party else world.units.mana).item(row)
    for skill in people.skills_of(world, hero) if mana else ():
        effect = skill.effect
        raised = world.content.units[effect.summon.unit].health if effect.summon else 0
        best = max(
            best, skill.mana and mana // skill.mana * (raised + (effect.heal + effect.strike) * in_a_party)
        )
    return spare_health(world, hero) + best


def party_risk(world: World, party: list[int], enemies: Danger, *, rested: bool = True) -> int:
    """The share of its health that a party would lose: once rested, or going in as it is."""
    if not party:
        return forecast.CERTAIN_DEATH
    spare = sum(reserves(world, hero, in_a_party=len(party) > 1) for hero in party) if any(enemies) else 0
    return forecast.risk(*_set_against(world, party, enemies), spare, fresh=rested)


def odds(world: World, bounty: Bounty) -> int:
    """The chance in a hundred that its takers win: the forecast, read off a curve fitted to real fights."""
    curve = sorted(world.rules.bounties.odds.items())
    risk = party_risk(world, bounty.takers, danger(world, bounty), rested=not bounty.departed)
    risk += risk * world.rules.bounties.lone_percent // (100 * max(len(bounty.takers), 1))
    for (low, better), (high, worse) in pairwise(curve):
        if risk <= high:
            return better - (better - worse) * (risk - low) // (high - low)
    return curve[-1][1]


def immunities(world: World, bounty: Bounty) -> list[Ability]:
    """Those of the defenders that work against some taker's attacks."""
    staged, ours, theirs = _set_against(world, bounty.takers, danger(world, bounty))
    units, found = staged.units, 0
    for row in ours:
        harm = combat.SHOT_HARM.item(units.shot_kind.item(row))
        found |= bits_in(combat.immunities_against(staged, ints(*theirs), harm, units.abilities.item(row)))
    return list(Ability(found))


def is_ready(world: World, bounty: Bounty, hero: int) -> bool:
    units = world.units
    waiting = bounty.muster and units.is_near(hero, bounty.muster, AT_THE_MUSTER)
    return bool(waiting) and not world.heroes[hero].recovering and not units.indoors.item(hero & ROW_MASK)


def _mustering_place(world: World, bounty: Bounty) -> Spot:
    """On the castle's side of the lair; failing that, wherever the first taker stands."""
    leader = bounty.takers[0]
    routes, here = ground.routes_of(world, leader), world.units.spot(leader)
    castle = world.units.spot(world.crowns[bounty.escrow.crown].castle)
    wished = world.land.clamp(bounty.spot.toward(castle, world.rules.bounties.muster_tiles))
    return ground.nearest_open(world, routes, wished, routes.graph.component_at(here.x, here.y)) or here


def _is_over(world: World, bounty: Bounty) -> bool:
    """Those who are still in are too few to go on, so they fall back to the muster."""
    reach = world.rules.bounties.muster_tiles + 2 * AT_THE_MUSTER
    inside = [
        hero
        for hero in bounty.takers
        if world.units.is_near(hero, bounty.spot, reach) and not world.heroes[hero].recovering
    ]
    if any(world.units.engaged.item(hero & ROW_MASK) for hero in inside):
        return False
    return party_risk(world, inside, danger(world, bounty), rested=False) > max(world.rules.bounties.odds)


def _is_on_the_way(world: World, hero: int, muster: Spot) -> bool:
    units, row = world.units, hero & ROW_MASK
    return units.order.item(row) == GO and (units.goal_x.item(row), units.goal_y.item(row)) == muster[:2]


def _marshal(world: World, bounty: Bounty) -> None:
    rules = world.rules.bounties
    if bounty.departed:
        if _is_over(world, bounty):
            bounty.departed, bounty.muster_until, bounty.poll_at = False, 0, world.tick
        return
    if not bounty.takers:
        bounty.muster_until = 0
        return
    if not bounty.muster or not ground.can_reach(world, bounty.takers[0], bounty.muster, 2):
        bounty.muster = _mustering_place(world, bounty)
    ready = [hero for hero in bounty.takers if is_ready(world, bounty, hero)]
    if not (ready and bounty.manned):
        bounty.muster_until = 0
        return
    bounty.muster_until = bounty.muster_until or world.tick + rules.muster_ticks
    drawn_in = [  # Nobody stands at the muster watching a companion fight at the lair.
        hero
        for hero in bounties.takers_near(world, bounty, bounty.spot)
        if hero not in ready and world.units.engaged.item(hero & ROW_MASK)
    ]
    if drawn_in and party_risk(world, ready + drawn_in, danger(world, bounty)) < rules.hopeless_percent:
        ready += drawn_in
    elif len(ready) < len(bounty.takers) and world.tick < bounty.muster_until:
        return
    if party_risk(world, ready, danger(world, bounty)) < rules.hopeless_percent:
        bounty.departed = True
        for hero in bounty.takers:
            people.wake(world, hero)
        return
    # They are too few to go without the rest. Whoever is not even coming makes room for another.
    bounty.muster_until = 0
    for hero in [hero for hero in bounty.takers if hero not in ready]:
        if not _is_on_the_way(world, hero, bounty.muster):
            bounties.excuse(world, hero, Verdict.ABSENT)


def marshal(world: World) -> None:
    for bounty in world.bounties.values():
        if bounties.is_expedition(world, bounty):
            _marshal(world, bounty)
