"""What a ruler that is a program may know: the same as a player."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from crownmarch.commands import Build, Command, PostFlag
from crownmarch.commands.building import unavailable
from crownmarch.content.kinds import BuildingKind
from crownmarch.content.level import CASTLE, RIVAL, Goal
from crownmarch.content.terms import FlagKind, Role
from crownmarch.core.arrays import Bytes, where_true
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import sight
from crownmarch.kingdom import bounties, memory, people
from crownmarch.minds import answers
from crownmarch.state.records import Answer, Bounty, Crown, Seen
from crownmarch.state.units import PLAYER
from crownmarch.state.world import World
from crownmarch.story import conditions, goals, names
from crownmarch.views import scene_land

RIVALS_GOAL = Goal(text="Take the other keep", destroyed=CASTLE)


class Holding(NamedTuple):
    id: int
    kind: BuildingKind
    spot: Spot
    level: int
    busy: bool


class Sighting(NamedTuple):
    id: int
    spot: Spot
    life_percent: int
    boss: bool = False
    fighting: bool = False


class Knowledge:
    def __init__(self, world: World, crown: Crown) -> None:
        self._world, self._crown = world, crown
        self.tick, self.size, self.content = world.tick, world.land.size, world.content
        self.gold = crown.treasury.gold
        self.castle, self.time_limit = crown.castle, world.level.time_limit
        self.home = world.units.spot(crown.castle)
        self.dice = world.dice("ruler", crown.faction)
        self.fallen = [(fallen.id, fallen.level) for fallen in crown.fallen]

    def allows(self, command: Command) -> bool:
        return command.check(self._world, self._crown) is None

    def allows_but_for_gold(self, command: Command) -> bool:
        return command.obstacle(self._world, self._crown) is None

    def price(self, wish: Command | str) -> int:
        """Of a command, or of a kind of building."""
        command = Build(wish, 0, 0) if isinstance(wish, str) else wish
        return command.price(self._world, self._crown)

    def can_build(self, kind: str) -> bool:
        return unavailable(self._world, self._crown, kind) is None

    def preview(self, flag: PostFlag) -> dict[int, Answer]:
        return answers.hear(self._world, flag.draft(self._world, self._crown), flag.reward)

    def next_price(self, flag: Bounty) -> int | None:
        return answers.next_price(flag.answers)

    @cached_property
    def buildings(self) -> list[Holding]:
        world = self._world
        return [
            Holding(
                each,
                world.building_kind(each),
                world.units.spot(each),
                world.level_of(each),
                bool(record.job),
            )
            for each, record in world.buildings.items()
            if world.faction_of(each) == self._crown.faction
        ]

    def _sighting(self, thing: int) -> Sighting:
        world, units = self._world, self._world.units
        boss = thing not in world.buildings and world.unit_kind(thing).boss
        return Sighting(
            thing,
            units.spot(thing),
            units.life_percent(thing),
            boss,
            bool(units.engaged.item(thing & ROW_MASK)),
        )

    @cached_property
    def heroes(self) -> list[Sighting]:
        return [self._sighting(hero) for hero in people.heroes_of(self._world, self._crown.faction)]

    @cached_property
    def caravans(self) -> list[Sighting]:
        world = self._world
        return [
            self._sighting(unit)
            for unit in world.minds
            if world.unit_kind(unit).role is Role.CARAVAN and world.faction_of(unit) == self._crown.faction
        ]

    @cached_property
    def _foreign_buildings(self) -> dict[int, Seen]:
        return memory.foreign_buildings(self._world, self._crown.faction)

    @cached_property
    def lairs(self) -> list[Sighting]:
        return [
            Sighting(thing, seen.spot, 100 * seen.life // seen.full_life)
            for thing, seen in self._foreign_buildings.items()
            if self.content.buildings[seen.kind].lair
        ]

    @cached_property
    def monsters(self) -> list[Sighting]:
        """Every unit in sight that is not its own."""
        world, units, faction = self._world, self._world.units, self._crown.faction
        rows = where_true((units.faction != faction) & (units.id > 0) & (units.size == 0))
        return list(map(self._sighting, units.id[rows[sight.visible(world, faction, rows)]].tolist()))

    @cached_property
    def flags(self) -> dict[int, Bounty]:
        """All but its Banners."""
        posted = bounties.of_crown(self._world, self._crown.faction)
        return {flag: bounty for flag, bounty in posted.items() if bounty.kind is not FlagKind.BANNER}

    @cached_property
    def explored(self) -> Bytes:
        """[y, x], on the castle's plane."""
        grid: Bytes = self._world.land.explored[self._crown.faction, self.home.plane]
        return grid

    def has_road(self, box: Box) -> bool:
        land = scene_land.known_land(self._world, self._crown, self.home.plane, box.clipped(self.size))
        return bool(land.road.any())

    def coast(self) -> list[Spot]:
        """The explored tiles of sea, the nearest to the castle first."""
        terrain = self._world.land.terrain[self.home.plane]
        ys, xs = (np.isin(terrain, self.content.rules.movement.sea) & (self.explored > 0)).nonzero()
        return sorted(map(Spot, xs.tolist(), ys.tolist()), key=self.home.distance)

    @cached_property
    def goals(self) -> list[Goal]:
        """Those still to be met: the shared ones, and those of its plan."""
        world, level = self._world, self._world.level
        if self._crown.faction != PLAYER:
            return [RIVALS_GOAL]
        return [
            goal for goal in (*level.goals, *self._plan()) if not conditions.holds(world, self._crown, goal)
        ]

    def _plan(self) -> list[Goal]:
        """The one that the game's seed picks, unless that has fallen behind the clock and another has not."""
        plans = [plan.goals for plan in self._world.level.plans]
        if not plans:
            return []
        first = self._world.seed % len(plans)
        on_time = (plan for plan in plans[first:] + plans[:first] if not any(map(self._is_behind, plan)))
        return next(on_time, plans[first])

    def _is_behind(self, goal: Goal) -> bool:
        """Once half of the time has gone, a count is expected to keep pace with it."""
        if not self.time_limit or 2 * self.tick < self.time_limit:
            return False
        _, have, need = goals.progress(self._world, self._crown, goal)
        return have * self.time_limit < need * self.tick

    @property
    def wants_a_keep(self) -> bool:
        keeps = (CASTLE, RIVAL) if self._world.level.rival else ()
        return any(goal.destroyed in keeps for goal in self.goals)

    @cached_property
    def other_plans_targets(self) -> list[str]:
        """What only the plans that it is not following want destroyed."""
        planned = (goal for plan in self._world.level.plans for goal in plan.goals)
        return [goal.destroyed for goal in planned if goal.destroyed and goal not in self.goals]

    @cached_property
    def wanted_dead(self) -> set[int]:
        """What its goals want destroyed, of all that is in view or has a flag on it."""
        return {self.named(goal.destroyed) for goal in self.goals if goal.destroyed} - {0}

    def still_to_do(self, goal: Goal) -> int:
        """By the figures that the top bar shows."""
        _, have, need = goals.progress(self._world, self._crown, goal)
        return need - have

    def named(self, name: str) -> int:
        """What a goal names, if it is in view, remembered or has a flag on it."""
        world = self._world
        band = world.story.names.index(name) + 1 if name in world.story.names else -1
        if building := next((key for key, seen in self._foreign_buildings.items() if seen.band == band), 0):
            return building
        thing = names.first_named(world, name)
        flagged = any(flag.target == thing for flag in self.flags.values())
        return thing if flagged or sight.can_see(world, self._crown.faction, thing) else 0
