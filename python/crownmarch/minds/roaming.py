"""Errands in the open: exploring, patrolling, picking up chests and keeping a party company."""

from typing import ClassVar

from crownmarch.content.effects import Moment
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import tills, vicinity
from crownmarch.field import ground, sight
from crownmarch.field.orders import Go, Order, Wait
from crownmarch.kingdom import bounties
from crownmarch.minds import errand, skills
from crownmarch.minds.errand import Option, Task, Travel
from crownmarch.state.world import World

PLACES_TRIED = 10
CHEST_TILES = 45
COMPANY_TILES = 40
COMPANY_TICKS = 300


def is_welcome(world: World, me: int, spot: Spot) -> bool:
    """Not under a Warn flag, and not where it was lately beaten."""
    hero = world.heroes[me]
    if hero.shuns and world.tick < hero.shuns_until and spot.near(hero.shuns, world.rules.heroes.shun_tiles):
        return False
    return not bounties.is_forbidden(world, hero.purse.crown, spot)


def is_safe_walk(world: World, me: int, goal: Spot) -> bool:
    here = world.units.spot(me)
    halfway = here.toward(goal, here.distance(goal) // 2)
    return (
        is_welcome(world, me, goal)
        and is_welcome(world, me, halfway)
        and ground.can_reach(world, me, goal, 2)
    )


class Explore(Travel):
    idle: ClassVar[bool] = True

    def resume(self, world: World, me: int) -> Order | None:
        skills.use_skills(world, me, {Moment.EXPLORING})
        return super().resume(world, me) if is_welcome(world, me, self.to) else None

    def describe(self, world: World, me: int) -> Text:
        return say("Exploring")


def offer_exploring(world: World, me: int) -> Option | None:
    """The nearest unexplored spot of a few picked at random. The curious range farther from the castle."""
    hero, here, dice = world.heroes[me], world.units.spot(me), world.dice("explore", me)
    home = world.units.spot(world.home_of(me) or me)
    roams = 24 + hero.curiosity // 4 + 3 * world.level_of(me) + world.tick // 150
    spots = []
    for attempt in range(PLACES_TRIED):
        reach = 16 + 4 * attempt
        spot = Spot(here.x + dice.between(-reach, reach), here.y + dice.between(-reach, reach), here.plane)
        if (
            world.land.holds(spot)
            and not sight.explored(world, hero.purse.crown, spot)
            and spot.near(home, roams)
        ):
            spots.append(spot)
    for spot in sorted(spots, key=here.distance):
        if is_safe_walk(world, me, spot):
            return Option(
                Explore(spot), say("Nobody has seen what is over there."), 50 + hero.curiosity * 2 // 3
            )
    return None


class Patrol(Travel):
    idle: ClassVar[bool] = True

    until: int = 0

    def resume(self, world: World, me: int) -> Order | None:
        if not self.until:
            if order := super().resume(world, me):
                return order
            self.until = world.tick + world.dice("pause", me).between(15, 45)
        return Wait(self.until - world.tick) if world.tick < self.until else None

    def describe(self, world: World, me: int) -> Text:
        return say("Walking the rounds of the town")


def offer_patrol(world: World, me: int) -> Option | None:
    here, dice = world.units.spot(me), world.dice("patrol", me)
    town = vicinity.shortlist(world, world.faction_of(me), "anything", here)
    if not town:
        return None
    centre = dice.pick(town).spot
    spot = world.land.clamp(
        Spot(centre.x + dice.between(-9, 9), centre.y + dice.between(-9, 9), centre.plane)
    )
    return (
        Option(Patrol(spot), say("Somebody should keep an eye on the town."))
        if is_safe_walk(world, me, spot)
        else None
    )


class OpenChest(Task):
    chest: int

    def resume(self, world: World, me: int) -> Order | None:
        if not (chest := world.chests.get(self.chest)) or not is_welcome(world, me, chest.spot):
            return None
        if not errand.is_at(world, me, chest.spot):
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
        if chest.spot.near(here, CHEST_TILES)
    ]
    for distance, key in sorted(close):
        spot = world.chests[key].spot
        if (
            sight.explored(world, faction, spot)
            and is_welcome(world, me, spot)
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
        spot = units.spot(self.leader)
        return Wait(10) if errand.is_at(world, me, spot, 4) else Go(spot, 2, ticks=10)

    def describe(self, world: World, me: int) -> Text:
        return say("Following {hero}", hero=errand.name_or_ruin(world, self.leader))


def offer_company(world: World, me: int) -> Option | None:
    """Follow whoever nearby is likeliest to get hurt."""
    units = world.units
    nearby = [
        units.id.item(row)
        for row in sight.near(world, units.spot(me), COMPANY_TILES, sight.own(world.faction_of(me)))
    ]
    daring = [
        (bool(world.heroes[other].bounty), world.heroes[other].glory, other)
        for other in nearby
        if other in world.heroes and units.kind.item(other & ROW_MASK) != units.kind.item(me & ROW_MASK)
    ]
    if not daring or not ground.can_reach(world, me, units.spot(leader := max(daring)[2]), 2):
        return None
    return Option(
        Accompany(leader, world.tick + COMPANY_TICKS), say("Sooner or later, they will need mending.")
    )
