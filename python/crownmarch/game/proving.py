"""What can be wrong with a level that shows only once its world is built."""

from collections.abc import Iterator
from functools import cached_property

from crownmarch.content.catalog import Content
from crownmarch.content.level import Goal, Level
from crownmarch.content.level_checks import actions_of, goals_of
from crownmarch.content.level_sites import Problems, sites_of
from crownmarch.content.reading import Path
from crownmarch.content.terms import Role, Way
from crownmarch.core.geometry import Spot
from crownmarch.economy import directory
from crownmarch.field import ground
from crownmarch.game import setup
from crownmarch.game.landscape import CLOSED, among, grown
from crownmarch.kingdom import construction
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.world import World
from crownmarch.story import conditions
from crownmarch.war import landmarks

SEEDS_TRIED = (1, 2, 3)
"""For a map that the game's seed makes."""
FOOTING = 2
"""A place counts as reached from this near."""


def _places(level: Level) -> Iterator[tuple[Path, str, Spot]]:
    yield from ((("chests", index), "chest", chest.at) for index, chest in enumerate(level.chests))
    yield from (
        (("finds", index), "find", find.at) for index, find in enumerate(level.finds) if not find.lair
    )
    for path, action in actions_of(level):
        if action.wave and action.wave.at:
            yield (*path, "wave"), "wave", action.wave.at
        if action.boss and action.boss.at:
            yield (*path, "boss"), "boss", action.boss.at


class _Prover:
    def __init__(self, world: World) -> None:
        self.world, self.level, self.crown = world, world.level, world.crowns[PLAYER]
        self.door = world.units.door(self.crown.castle)
        # Walked as an enemy would, so that the crown's own walls, which can come down, bar nothing.
        self.graphs = [
            ground.routes_for(world, plane, Way.WALKING, WILD).graph for plane in range(world.land.planes)
        ]
        self.graph, self.entrances = self.graphs[self.door.plane], [self.door]
        kinds = world.content.buildings
        portals = [
            each.at.door(kinds[each.kind].size) for each in self.level.landmarks if kinds[each.kind].portal
        ]
        for _ in portals:  # One portal may lead to the next.
            ends = [[each._replace(plane=plane) for plane in range(world.land.planes)] for each in portals]
            self.entrances = [
                self.door,
                *(end for pair in ends if any(map(self._reaches, pair)) for end in pair),
            ]

    def _reaches(self, spot: Spot, slack: int = 0) -> bool:
        """On foot, and through portals."""
        graph, starts = self.graphs[spot.plane], (each for each in self.entrances if each.plane == spot.plane)
        return any(graph.reaches(start.x, start.y, *spot.around(slack)) for start in starts)

    @cached_property
    def _quays(self) -> list[Spot]:
        """A tile of each sea on which the ruler could launch a ship."""
        world, plane = self.world, self.door.plane
        placed = {each.kind for each in self.level.start.buildings}
        kinds = [*construction.offered(world), *(world.content.buildings[kind] for kind in placed)]
        if not any(kind.coastal for kind in kinds):
            return []
        sea = among(world.land.terrain[plane], world.rules.movement.sea)
        graph, quays = ground.routes_for(world, plane, Way.SAILING, WILD).graph, {}
        ys, xs = (sea & grown(~sea, 1, square=True)).nonzero()
        for spot in map(Spot, xs.tolist(), ys.tolist()):
            if (water := graph.component_at(spot.x, spot.y)) not in quays and self._reaches(spot, 1):
                quays[water] = spot
        return list(quays.values())

    def _ships_reach(self, spot: Spot) -> bool:
        """Near enough to take a node, and so to shoot at anything else."""
        world, near = self.world, self.world.content.war.armies.node_tiles
        if spot.plane != self.door.plane or not self._quays:
            return False
        graph = ground.routes_for(world, spot.plane, Way.SAILING, WILD).graph
        return any(graph.reaches(quay.x, quay.y, *spot.around(near)) for quay in self._quays)

    def sites(self) -> Problems:
        world = self.world
        if self.graph.component_at(self.door.x, self.door.y) < 0:
            yield ("start", "castle"), "the castle's door opens onto water or rock"
            return
        for path, kind_id, spot in sites_of(self.level, world.content):
            kind, this = world.content.buildings[kind_id], f"the {kind_id} at [{spot.x}, {spot.y}]"
            if among(world.land.terrain[spot.plane][spot.footprint(kind.size).area], CLOSED).any():
                yield path, f"{this} stands on water or rock"
            elif not (
                self._reaches(spot.door(kind.size)) if kind.has_door else self._reaches(spot, kind.size)
            ) and not ((kind.landmark or kind.lair) and self._ships_reach(spot)):
                yield path, f"{this} cannot be reached on foot from the castle"
        for path, what, spot in _places(self.level):
            built_on = world.derived.blocker.item(spot.plane, spot.y, spot.x) - 1
            slack = (
                0 if what == "chest" else FOOTING + (world.units.size.item(built_on) if built_on >= 0 else 0)
            )
            if not self._reaches(spot, slack) and (what in {"chest", "find"} or not self._ships_reach(spot)):
                yield path, f"the {what} at [{spot.x}, {spot.y}] cannot be reached on foot from the castle"

    def scattered(self) -> Problems:
        level, world = self.level, self.world
        placed = len(level.lairs) + sum(1 for find in level.finds if find.lair)
        nodes = sum(1 for each in level.landmarks if world.content.buildings[each.kind].realm)
        for key, wanted, found in (
            ("lairs", level.scatter.lairs, len(directory.having(world, WILD, "lair")) - placed),
            ("nodes", level.scattered_nodes, len(landmarks.nodes_of(world, WILD)) - nodes),
            ("chests", level.scatter.chests, len(world.chests) - len(level.chests)),
        ):
            if found < wanted:
                yield ("scatter", key), f"the map has room for only {found} of {wanted} scattered {key}"

    def _has_room_for_trade(self) -> bool:
        world, castle = self.world, self.level.start.castle
        posts = [
            kind for kind in world.content.buildings.values() if world.content.houses(kind, Role.CARAVAN)
        ]
        if any(placed.kind == kind.id for placed in self.level.start.buildings for kind in posts):
            return True
        wet = ~among(world.land.terrain[castle.plane], world.rules.movement.dry)
        for kind in posts:
            ys, xs = (~grown(wet, kind.size // 2, square=True)).nonzero()
            spots = (Spot(x, y) for x, y in zip(xs.tolist(), ys.tolist(), strict=True))
            if any(castle.distance(spot) >= kind.least_distance and self._reaches(spot) for spot in spots):
                return True
        return False

    def goals(self) -> Problems:
        world, level = self.world, self.level

        def at_once(goals: list[Goal]) -> bool:
            return all(conditions.holds(world, self.crown, goal) for goal in goals)

        trading = [path for path, goal in goals_of(level) if goal.caravan_trips]
        if trading and not self._has_room_for_trade():
            yield trading[0], "this can never be met: no site for a trading post can be reached"
        for index, defeat in enumerate(level.defeats):
            if at_once([defeat]):
                yield ("defeats", index), "this holds from the start, so the level is lost at once"
        ways: list[tuple[Path, list[Goal]]] = [
            (("plans", n), plan.goals) for n, plan in enumerate(level.plans)
        ]
        for path, goals in ways or [(("goals",), [])] * bool(level.goals):
            if at_once([*level.goals, *goals]):
                yield path, "these goals hold from the start, so the level is won at once"


def world_problems(world: World) -> Problems:
    """For a world at tick 0."""
    prover = _Prover(world)
    for part in (prover.sites, prover.scattered, prover.goals):
        yield from part()


def problems(level: Level, content: Content) -> Problems:
    for seed in SEEDS_TRIED if level.map.seed is None else SEEDS_TRIED[:1]:
        if found := list(world_problems(setup.new_world(content, level, seed, "normal"))):
            note = f" (with seed {seed})" if seed != SEEDS_TRIED[0] else ""
            yield from ((path, cause + note) for path, cause in found)
            return
