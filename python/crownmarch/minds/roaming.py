"""Errands in the open: exploring, patrolling, picking up chests and keeping a party company."""

from collections.abc import Callable
from typing import ClassVar

from crownmarch.content.effects import Moment
from crownmarch.core.geometry import Spot, whole_tiles, within
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import tills, vicinity
from crownmarch.field import ground, sight
from crownmarch.field.orders import Go, Order, Wait
from crownmarch.kingdom import bounties, memory
from crownmarch.minds import errand, resting, skills, ways
from crownmarch.minds.errand import Option, Task
from crownmarch.state.units import GO, WILD
from crownmarch.state.world import World

PLACES_TRIED = 3
SURVEY_POINTS = 12
"""An explorer looks at this many spots on each side of its home, along each axis."""


def is_welcome(world: World, me: int, spot: Spot) -> bool:
    """Not under a Warn flag, and not where it was lately beaten."""
    hero = world.heroes[me]
    if hero.shuns and world.tick < hero.shuns_until and spot.near(hero.shuns, world.rules.heroes.shun_tiles):
        return False
    return not bounties.is_forbidden(world, hero.purse.crown, spot)


def is_safe_walk(world: World, me: int, goal: Spot) -> bool:
    """It can get there, clear of Warn flags, of known lairs and of where it was lately beaten."""
    units, hero, berth = world.units, world.heroes[me], world.rules.habits.lair_berth
    here, faction = units.spot(me), hero.purse.crown
    circles = bounties.warnings(world, faction)
    if hero.shuns and world.tick < hero.shuns_until:
        circles.append((hero.shuns, world.rules.heroes.shun_tiles))
    for lair in vicinity.within(world, WILD, "lair", here, here.distance(goal) + berth):
        if units.known.item(lair.id & ROW_MASK) >> faction & 1:
            circles.append((lair.spot, berth))
    if circles and any(ways.passes(here, goal, *circle) for circle in circles):
        return False
    return ground.can_reach(world, me, goal, 2)


def somewhere_near(world: World, me: int, centre: Spot, reach: int) -> Spot | None:
    """A spot picked at random, if it is a safe walk away."""
    dice = world.dice("somewhere", me)
    for _ in range(PLACES_TRIED):
        dy, dx = divmod(dice.below((2 * reach + 1) ** 2), 2 * reach + 1)
        spot = Spot(centre.x + dx - reach, centre.y + dy - reach, centre.plane)
        if world.land.holds(spot) and not world.units.is_at(me, spot, 3) and is_safe_walk(world, me, spot):
            return spot
    return None


def take_heart(world: World, me: int) -> None:
    """It stops shunning the place where it was beaten once that is seen to be clear."""
    hero, tiles = world.heroes[me], world.rules.heroes.shun_tiles
    spot, faction = hero.shuns, hero.purse.crown
    if spot and sight.in_sight(world, faction, spot) and not sight.enemy_near(world, spot, tiles, faction):
        hero.shuns = None


class Outing(Task):
    """Walk from one spot to another until the time is up, or there is nowhere left to go."""

    idle: ClassVar[bool] = True
    pause_ticks: ClassVar[int] = 0
    """At each spot."""

    to: Spot
    until: int = 0
    paused_until: int = 0

    @staticmethod
    def next_spot(world: World, me: int) -> Spot | None:
        raise NotImplementedError

    def begin(self, world: World, me: int) -> None:
        self.until = world.tick + world.rules.habits.outing_ticks

    def resume(self, world: World, me: int) -> Order | None:
        if world.units.is_at(me, self.to, 2):
            self.paused_until = self.paused_until or world.tick + self.pause_ticks
            if world.tick < self.paused_until:
                return Wait(self.paused_until - world.tick)
            if world.tick >= self.until or resting.needs_rest(world, me):
                return None
            if not (spot := self.next_spot(world, me)):
                return None
            self.to, self.paused_until = spot, 0
        elif bounties.is_forbidden(world, world.faction_of(me), self.to):
            return None
        return Go(self.to, 2)


class Explore(Outing):
    @staticmethod
    def next_spot(world: World, me: int) -> Spot | None:
        """About the nearest unexplored ground in its range. The curious range farther from home."""
        hero, here, dice = world.heroes[me], world.units.spot(me), world.dice("explore", me)
        home = world.units.spot(world.home_of(me) or me)
        habits = world.rules.habits
        roams = habits.explore_tiles + hero.curiosity * habits.curious_tiles // 100
        roams += habits.tiles_a_level * world.level_of(me) + world.tick // habits.ticks_a_tile
        box, step = home.around(roams).clipped(world.land.size), min(roams, world.land.size) // SURVEY_POINTS
        down, across = divmod(dice.below(step * step), step)
        left, top = box.left + across, box.top + down
        area = slice(top, box.bottom + 1, step), slice(left, box.right + 1, step)
        ys, xs = (world.land.explored[hero.purse.crown, here.plane][area] == 0).nonzero()
        if not len(xs):
            return None
        xs, ys = left + xs * step, top + ys * step
        inside = within(xs - home.x, ys - home.y, roams) & (ground.routes_of(world, me).costs[ys, xs] > 0)
        xs, ys = xs[inside], ys[inside]
        # Each hero weighs the spots its own way, so that several do not trail after one another.
        score = whole_tiles(xs - here.x, ys - here.y) + dice.keys(xs, ys) % (2 * roams // 3)
        for index in score.argsort(kind="stable")[:PLACES_TRIED].tolist():
            if is_safe_walk(world, me, spot := Spot(xs.item(index), ys.item(index), here.plane)):
                return spot
        return None

    def resume(self, world: World, me: int) -> Order | None:
        skills.use_skills(world, me, {Moment.EXPLORING})
        return super().resume(world, me)

    def describe(self, world: World, me: int) -> Text:
        return say("Exploring")


def offer_exploring(world: World, me: int) -> Option | None:
    spot, appeal = Explore.next_spot(world, me), 50 + world.heroes[me].curiosity * 2 // 3
    return spot and Option(Explore(spot), say("Nobody has seen what is over there."), appeal)


class Patrol(Outing):
    pause_ticks: ClassVar[int] = 25

    @staticmethod
    def next_spot(world: World, me: int) -> Spot | None:
        return _by_a_building(world, me, "anything", 9)

    def describe(self, world: World, me: int) -> Text:
        return say("Walking the rounds of the town")


class Loiter(Outing):
    pause_ticks: ClassVar[int] = 60

    @staticmethod
    def next_spot(world: World, me: int) -> Spot | None:
        return _by_a_building(world, me, "till", 0)

    def describe(self, world: World, me: int) -> Text:
        return say("Loitering near a till")


class Inspect(Outing):
    pause_ticks: ClassVar[int] = 40

    @staticmethod
    def next_spot(world: World, me: int) -> Spot | None:
        return _by_a_building(world, me, "everything", 2)

    def describe(self, world: World, me: int) -> Text:
        return say("Looking the buildings over")


def _by_a_building(world: World, me: int, having: str, reach: int) -> Spot | None:
    town = vicinity.shortlist(world, world.faction_of(me), having, world.units.spot(me))
    elsewhere = [each.door for each in town if not world.units.is_at(me, each.door, 3)]
    doors = elsewhere or [each.door for each in town]
    return somewhere_near(world, me, world.dice("patrol", me).pick(doors), reach) if doors else None


def offer_outing(outing: type[Outing], why: Text) -> Callable[[World, int], Option | None]:
    def offer(world: World, me: int) -> Option | None:
        spot = outing.next_spot(world, me)
        return spot and Option(outing(spot), why)

    return offer


class OpenChest(Task):
    chest: int

    def resume(self, world: World, me: int) -> Order | None:
        if not (chest := world.chests.get(self.chest)) or not is_welcome(world, me, chest.spot):
            return None
        if not world.units.is_at(me, chest.spot):
            return Go(chest.spot, 1)
        tills.open_chest(world, me, self.chest)
        return None

    def describe(self, world: World, me: int) -> Text:
        return say("Going for a chest")


def offer_chest(world: World, me: int) -> Option | None:
    here, faction = world.units.spot(me), world.faction_of(me)
    close = [
        (here.distance(chest.spot), key)
        for key, chest in world.chests.items()
        if chest.spot.near(here, world.rules.habits.chest_tiles)
    ]
    for distance, key in sorted(close):
        spot = world.chests[key].spot
        if (
            memory.knows_of_chest(world, faction, key, world.chests[key])
            and is_safe_walk(world, me, spot)
            and ground.can_reach(world, me, spot, 1)
        ):
            appeal = 60 + world.heroes[me].greed // 2
            return Option(OpenChest(key), say("Finders keepers."), appeal, 2 * distance)
    return None


class Accompany(Task):
    idle: ClassVar[bool] = True

    leader: int
    until: int

    def resume(self, world: World, me: int) -> Order | None:
        units = world.units
        if (
            world.tick >= self.until
            or not units.exists(self.leader)
            or units.indoors.item(self.leader & ROW_MASK)
        ):
            return None
        if not is_welcome(world, me, spot := units.spot(self.leader)):
            return None
        # Making for where the leader is bound keeps it alongside, with fewer changes of course.
        row, here = self.leader & ROW_MASK, units.spot(me)
        if units.order.item(row) == GO and not units.foe.item(row) and here.near(spot, 6):
            spot = Spot(units.goal_x.item(row), units.goal_y.item(row), spot.plane)
        return Wait(15) if world.units.is_at(me, spot, 3) else Go(spot, 3, ticks=15)

    def describe(self, world: World, me: int) -> Text:
        return say("Following {hero}", hero=errand.name_or_ruin(world, self.leader))


def offer_company(world: World, me: int) -> Option | None:
    """Follow whoever nearby is likeliest to get hurt, and has no follower yet."""
    units = world.units
    nearby = [
        units.id.item(row)
        for row in sight.near(
            world, units.spot(me), world.rules.habits.company_tiles, sight.own(world.faction_of(me))
        )
    ]
    tasks = (errand.current(world, other) for other in nearby if other != me and other in world.heroes)
    followed = {task.leader for task in tasks if isinstance(task, Accompany)}
    daring = [
        (bool(world.heroes[other].bounty), other not in followed, world.heroes[other].glory, other)
        for other in nearby
        if other in world.heroes
        and units.kind.item(other & ROW_MASK) != units.kind.item(me & ROW_MASK)
        and is_welcome(world, me, units.spot(other))
    ]
    if not daring or not ground.can_reach(world, me, units.spot(leader := max(daring)[-1]), 2):
        return None
    return Option(
        Accompany(leader, world.tick + world.rules.habits.outing_ticks),
        say("Sooner or later, they will need mending."),
    )


URGES = {
    "accompany": offer_company,
    "explore": offer_exploring,
    "inspect": offer_outing(Inspect, say("There is always a crack somewhere.")),
    "loiter": offer_outing(Loiter, say("It likes to be near money.")),
    "loot": offer_chest,
    "patrol": offer_outing(Patrol, say("Somebody should keep an eye on the town.")),
}
