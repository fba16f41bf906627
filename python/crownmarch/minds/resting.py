"""Going to bed, or to a guild's books."""

from typing import ClassVar

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import claims, directory, shops, vicinity
from crownmarch.field import ground, sight
from crownmarch.field.orders import Go, Order, Stay, at_most
from crownmarch.kingdom import people
from crownmarch.minds import errand
from crownmarch.minds.errand import Linger, Option, Visit
from crownmarch.state.facts import Cue
from crownmarch.state.records import Purpose
from crownmarch.state.world import Address, World


def stamina_percent(world: World, me: int) -> int:
    return 100 * world.units.stamina.item(me & ROW_MASK) // world.units.max_stamina.item(me & ROW_MASK)


def is_fit(world: World, me: int) -> bool:
    return min(world.units.life_percent(me), stamina_percent(world, me)) >= world.rules.heroes.fit_percent


def is_winded(world: World, me: int) -> bool:
    return stamina_percent(world, me) < world.rules.habits.winded_percent


def needs_rest(world: World, me: int) -> bool:
    hurt = world.units.life_percent(me) < world.rules.heroes.rest_below_percent
    return hurt or world.heroes[me].recovering or is_winded(world, me)


def is_sleepy(world: World, me: int) -> bool:
    return world.tick - world.heroes[me].slept_at >= world.rules.heroes.sleep_ticks


class Rest(Visit, kw_only=True):
    """Go to bed until fit again. An inn's bed is held from setting out, and paid for at the door."""

    indoors: ClassVar[bool] = True

    fleeing: bool = False
    hiding: bool = False
    """It is fit again, but what beat it is still outside."""
    threatened_at: int = 0

    def begin(self, world: World, me: int) -> None:
        super().begin(world, me)
        self.threatened_at = world.tick
        if world.building_kind(self.building).beds:
            claims.hold(world, me, self.building, Purpose.BED)

    def resume(self, world: World, me: int) -> Order | None:
        if self.fleeing and not self.until:
            if world.units.threat.item(me & ROW_MASK):
                self.threatened_at = world.tick
            elif world.tick - self.threatened_at >= world.rules.habits.clear_away_ticks:
                if not needs_rest(world, me):
                    return None
                self.fleeing = False
        order = super().resume(world, me)
        return at_most(order, 2 * TICKS_A_ROUND) if self.fleeing and isinstance(order, Go) else order

    def arrive(self, world: World, me: int) -> int | None:
        lodging, walked = (
            world.building_kind(self.building).services.get("lodging"),
            world.tick - self.set_out_at,
        )
        if lodging and not shops.hire(world, me, self.building, lodging, Cue.LODGING, walked):
            return None
        self.fleeing = False
        shops.draw_ration(world, me)
        return lodging.ticks if lodging else world.rules.habits.rest_ticks

    def finish(self, world: World, me: int) -> Order | None:
        if not is_fit(world, me):
            return Stay(self.building, 3 * TICKS_A_ROUND)
        hero = world.heroes[me]
        hero.recovering, hero.slept_at = False, world.tick
        door, tiles = world.units.door(self.building), world.rules.habits.ally_tiles
        wary = (
            world.tick < hero.shuns_until
            and hero.shuns
            and door.near(hero.shuns, world.rules.heroes.shun_tiles)
        )
        self.hiding = bool(wary) and sight.enemy_near(world, door, tiles, hero.purse.crown)
        return Stay(self.building, 3 * TICKS_A_ROUND) if self.hiding else None

    def describe(self, world: World, me: int) -> Text:
        if self.hiding:
            return say("Waiting for help in the {place}", place=errand.name_or_ruin(world, self.building))
        words = "Resting in the {place}" if self.until else "Going to rest at the {place}"
        return say(
            "Running for the {place}" if self.fleeing else words,
            place=errand.name_or_ruin(world, self.building),
        )


def inns_with_a_bed(world: World, me: int) -> list[Address]:
    gold = world.heroes[me].purse.gold

    def will_do(inn: Address) -> bool:
        return inn.kind.services["lodging"].price <= gold and shops.free_beds(world, inn) > 0

    return vicinity.shortlist(world, world.faction_of(me), "beds", world.units.spot(me), will_do)


def resting_place(world: World, me: int, *, fleeing: bool = False) -> tuple[Address, int] | None:
    """The nearest of its guild and the inns; the castle too, for one who is running or has no guild."""
    guild, castle = world.home_of(me), world.crown_of(me).castle
    own = [place for place in (guild, castle * (fleeing or not guild)) if directory.is_standing(world, place)]
    return shops.nearest(
        world, me, [*(directory.address(world, place) for place in own), *inns_with_a_bed(world, me)]
    )


def offer_rest(world: World, me: int) -> Option | None:
    if not needs_rest(world, me):
        return None
    hero = world.heroes[me]
    hero.recovering = not is_fit(world, me)
    if not hero.recovering:
        return None
    why = say("It is worn out.") if is_winded(world, me) else say("It is too hurt to go on.")
    if place := resting_place(world, me):
        return Option(Rest(building=place[0].id), why)
    return Option(Linger(world.tick + 50), say("It is hurt, and can reach no bed."))


def offer_sleep(world: World, me: int) -> Option | None:
    """A sleepy hero would rather pay for an inn's bed than go home to its guild's."""
    if not is_sleepy(world, me):
        return None
    place = shops.nearest(world, me, inns_with_a_bed(world, me)) or resting_place(world, me)
    return place and Option(
        Rest(building=place[0].id), say("It has not slept for a long while."), walk=place[1]
    )


class Study(Visit):
    idle: ClassVar[bool] = True
    indoors: ClassVar[bool] = True

    def arrive(self, world: World, me: int) -> int:
        return world.rules.habits.study_ticks

    def finish(self, world: World, me: int) -> None:
        people.gain_experience(world, me, world.rules.habits.study_experience)

    def describe(self, world: World, me: int) -> Text:
        words = "Studying in the {place}" if self.until else "Going to study at the {place}"
        return say(words, place=errand.name_or_ruin(world, self.building))


def offer_study(world: World, me: int) -> Option | None:
    """Its guild's books are free, and teach far less than a library's. It takes the air between sittings."""
    guild = world.home_of(me)
    if not guild or world.units.indoors.item(me & ROW_MASK) == guild:
        return None
    walk = ground.walk(world, me, world.units.door(guild))
    why = say("It has been away from its books too long.")
    return None if walk is None else Option(Study(building=guild), why, walk=walk)


URGES = {"sleep": offer_sleep, "study": offer_study}
