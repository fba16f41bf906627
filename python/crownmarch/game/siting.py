"""Shapes a level's land round what stands on it, and finds places for what its seed scatters."""

import numpy as np

from crownmarch.content.level import ChestSite, LairSite, Landmark
from crownmarch.content.level_sites import sites_of
from crownmarch.content.terms import Terrain
from crownmarch.core.dice import Dice
from crownmarch.core.geometry import Spot
from crownmarch.game.landscape import CLOSED, Landscape, among, grown
from crownmarch.state.world import World

CASTLE_CLEARING = 8
FIND_CLEARING = 3
LAIR_DISTANCE = 30
"""From the castle."""
LAIR_ROOM = 4
"""Open tiles on each side of a scattered lair's centre, so that it can block no way."""
LAIR_SPACINGS = (22, 13, 7)
CHEST_SPACINGS = (9, 4)
"""Each is tried in turn, until there is room for all."""
MOST_CANDIDATES = 20_000
Scattered = tuple[list[LairSite], list[ChestSite], list[Landmark]]


def _shape(world: World, seed: int, plane: int) -> Landscape:
    level, content = world.level, world.content
    land = level.map.gloam if plane and level.map.gloam else level.map
    shaped = Landscape(land, seed, plane, world.land.terrain[plane], world.land.road[plane])
    if land.grid is not None:
        shaped.lay_grid()
    else:
        clearings = [(spot, content.buildings[kind].size) for _, kind, spot in sites_of(level, content)]
        clearings[0] = level.start.castle, CASTLE_CLEARING
        clearings += [(level.rival.castle, CASTLE_CLEARING)] if level.rival else []
        clearings += [(find.at, FIND_CLEARING) for find in level.finds]
        clearings += [(chest.at, 0) for chest in level.chests]
        clearings = [(spot, radius) for spot, radius in clearings if spot.plane == plane]
        home = None if plane else level.start.castle
        shaped.grow_country(home, [spot for spot, radius in clearings if radius])
        for spot, radius in clearings:
            shaped.clear(spot, radius)
        shaped.connect([spot for spot, _ in clearings])
    shaped.draw_features()
    return shaped


def _candidates(world: World, shaped: Landscape, dice: Dice) -> list[Spot]:
    """Dry spots with open ground all round, well away from the castle but with a way to it, shuffled."""
    size, castle = shaped.size, world.level.start.castle
    crowded = among(shaped.terrain, (*CLOSED, Terrain.RIVER)) | (shaped.road > 0)
    crowded[[0, -1]] = crowded[:, [0, -1]] = True
    roomy = ~grown(crowded, LAIR_ROOM, square=True) & among(shaped.terrain, world.rules.movement.dry)
    tiles = np.flatnonzero(roomy)
    tiles = np.ascontiguousarray(tiles[:: len(tiles) // MOST_CANDIDATES + 1])
    graph = shaped.routes()
    home, berth = graph.component_at(castle.x, castle.y), min(LAIR_DISTANCE, size // 3)
    shuffled = tiles[np.argsort(dice.keys(tiles, tiles), kind="stable")].tolist()
    spots = (Spot(tile % size, tile // size) for tile in shuffled)
    rival = world.level.rival.castle if world.level.rival else castle
    return [
        spot
        for spot in spots
        if graph.component_at(spot.x, spot.y) == home
        and not (castle.near(spot, berth) or rival.near(spot, berth))
    ]


def _pick(
    size: int, candidates: list[Spot], count: int, spacings: tuple[int, ...], taken: list[Spot]
) -> list[Spot]:
    found: list[Spot] = []
    for spacing in spacings:
        crowded = np.zeros((size, size), dtype=bool)
        for spot in (*taken, *found):
            crowded[spot.around(spacing).clipped(size).area] = True
        for spot in candidates:
            if len(found) == count:
                return found
            if not crowded.item(spot.y, spot.x):
                found.append(spot)
                crowded[spot.around(spacing).clipped(size).area] = True
    return found


def _scatter(world: World, shaped: Landscape) -> Scattered:
    """As many as fit. The later kinds of lair stand farther out."""
    level, dice, size = world.level, Dice(shaped.seed, 0, "scatter"), shaped.size
    candidates = _candidates(world, shaped, dice)
    taken = [spot for _, _, spot in sites_of(level, world.content)]
    taken += [each.at for each in level.finds] + [each.at for each in level.chests]
    kinds = level.scatter.kinds or [
        kind.id for kind in world.content.buildings.values() if kind.lair and kind.for_armies <= level.armies
    ]
    spots = _pick(size, candidates, level.scatter.lairs, LAIR_SPACINGS, taken)
    dens = []
    for place, spot in enumerate(sorted(spots, key=level.start.castle.distance)):
        rank = (place * len(kinds) + dice.below(len(kinds))) // len(spots)
        dens.append(LairSite.model_construct(kind=kinds[rank], at=spot))
        if shaped.land.grid is None:
            shaped.clear(spot, LAIR_ROOM - 2)
    gold = world.rules.story.chest_gold
    chests = [
        ChestSite.model_construct(at=spot, gold=dice.between(gold // 2, 3 * gold // 2))
        for spot in _pick(size, candidates, level.scatter.chests, CHEST_SPACINGS, taken + spots)
    ]
    realms = [kind.id for kind in world.content.buildings.values() if kind.realm]
    taken += spots + [chest.at for chest in chests]
    nodes = [
        Landmark.model_construct(kind=realms[place % len(realms)], at=spot, guards=level.scatter.node_guards)
        for place, spot in enumerate(_pick(size, candidates, level.scattered_nodes, LAIR_SPACINGS, taken))
    ]
    return dens, chests, nodes


def make_land(world: World) -> Scattered:
    """Fill in the terrain and the roads. Returns what the seed has scattered."""
    level = world.level
    seed = world.seed if level.map.seed is None else level.map.seed
    planes = [_shape(world, seed, plane) for plane in range(level.planes)]
    return (
        _scatter(world, planes[0])
        if level.scatter.lairs or level.scatter.chests or level.scattered_nodes
        else ([], [], [])
    )
