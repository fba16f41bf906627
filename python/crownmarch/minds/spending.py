"""The errands on which heroes spend their gold."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from crownmarch.core.text import Text, listed, say
from crownmarch.economy import directory, shops, vicinity
from crownmarch.kingdom import bounties, people
from crownmarch.minds import errand
from crownmarch.minds.errand import Option, Visit
from crownmarch.state.facts import Cue
from crownmarch.state.records import Purpose
from crownmarch.state.world import Address, World

PASTIMES = {
    "leisure": (Cue.LEISURE, say("It has earned an evening off.")),
    "train": (Cue.TRAINING, say("It has gold to spare, and wants to grow stronger.")),
    "read": (Cue.STUDY, say("There is always more to learn.")),
}


class Shop(Visit, kw_only=True):
    purpose: ClassVar[Purpose] = Purpose.CUSTOM

    walked: int = 0

    def arrive(self, world: World, me: int) -> int:
        self.walked = world.tick - self.set_out_at
        return world.rules.shopping.counter_ticks

    def finish(self, world: World, me: int) -> None:
        shops.buy(world, me, self.building, self.walked)

    def describe(self, world: World, me: int) -> Text:
        words = "At the counter of the {place}" if self.until else "Going shopping at the {place}"
        return say(words, place=errand.name_or_ruin(world, self.building))


def _has_something_new(world: World, me: int) -> Callable[[Address], bool]:
    """Shops of one kind and level stock the same, so each such pair is asked once."""
    worth_it: dict[tuple[str, int], bool] = {}
    faction = world.faction_of(me)

    def test(shop: Address) -> bool:
        key = shop.kind.id, world.level_of(shop.id)
        if key not in worth_it:
            worth_it[key] = bool(shops.basket(world, me, shop.id))
        return worth_it[key] and not bounties.is_forbidden(world, faction, shop.spot)

    return test


def _wants_anything(world: World, me: int) -> bool:
    """Spares a search of the town for a hero who could buy nothing in it."""
    if world.heroes[me].purse.gold < world.content.lowest_price:
        return False
    return any(
        shops.basket(world, me, shop.id) for shop in directory.one_of_each_shop(world, world.faction_of(me))
    )


def _go_shopping(world: World, me: int, choice: tuple[Address, int] | None) -> Option | None:
    if not choice:
        return None
    goods = list({good.id: good.label for good, _ in shops.basket(world, me, choice[0].id)}.values())
    return Option(
        Shop(building=choice[0].id), say("It can afford: {goods}.", goods=listed(goods)), walk=choice[1]
    )


def offer_nearby_shop(world: World, me: int) -> Option | None:
    """A hero who stops near a market or a blacksmith shops there before anything else."""
    if world.heroes[me].purse.gold < world.content.lowest_price:
        return None
    reach, tempting = world.rules.shopping.lure_tiles, _has_something_new(world, me)
    close = vicinity.within(world, world.faction_of(me), "goods", world.units.spot(me), reach)
    luring = [shop for shop in close if shop.kind.lures and tempting(shop)]
    return _go_shopping(world, me, shops.nearest(world, me, luring))


def offer_shopping(world: World, me: int) -> Option | None:
    if not _wants_anything(world, me):
        return None
    return _go_shopping(world, me, shops.nearest_having(world, me, "goods", _has_something_new(world, me)))


class Pastime(Visit, kw_only=True):
    """Pay at the door, and spend a while inside."""

    indoors: ClassVar[bool] = True
    purpose: ClassVar[Purpose] = Purpose.CUSTOM

    service: str

    def arrive(self, world: World, me: int) -> int | None:
        service, cue = world.building_kind(self.building).services[self.service], PASTIMES[self.service][0]
        paid = shops.hire(world, me, self.building, service, cue, world.tick - self.set_out_at)
        return service.ticks if paid else None

    def finish(self, world: World, me: int) -> None:
        service = world.building_kind(self.building).services[self.service]
        world.minds[me].ready_at[self.service] = world.tick + service.again_ticks
        people.gain_experience(world, me, service.experience)

    def describe(self, world: World, me: int) -> Text:
        words = "Passing the time in the {place}" if self.until else "On the way to the {place}"
        return say(words, place=errand.name_or_ruin(world, self.building))


def _offer_pastime(service: str, world: World, me: int) -> Option | None:
    if world.minds[me].ready_at.get(service, 0) > world.tick:
        return None
    gold, faction = world.heroes[me].purse.gold, world.faction_of(me)
    if all(
        place.kind.services[service].price > gold
        for place in directory.one_of_each_shop(world, faction)
        if service in place.kind.services
    ):
        return None

    def is_open(place: Address) -> bool:
        affordable = place.kind.services[service].price <= gold
        return affordable and not bounties.is_forbidden(world, faction, place.spot)

    choice = shops.nearest_having(world, me, service, is_open)
    return choice and Option(
        Pastime(building=choice[0].id, service=service), PASTIMES[service][1], walk=choice[1]
    )


URGES = {"shop": offer_shopping, **{service: partial(_offer_pastime, service) for service in PASTIMES}}
