"""The errands on which heroes spend their gold."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from crownmarch.core.text import Text, listed, say
from crownmarch.economy import directory, shops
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


def _with_something_new(world: World, me: int, choices: list[Address]) -> list[Address]:
    """Shops of one kind and level stock the same, so each such pair is asked once."""
    worth_it: dict[tuple[str, int], bool] = {}
    faction, found = world.faction_of(me), []
    for shop in choices:
        key = shop.kind.id, world.level_of(shop.id)
        if key not in worth_it:
            worth_it[key] = bool(shops.basket(world, me, shop.id))
        if worth_it[key] and not bounties.is_forbidden(world, faction, shop.spot):
            found.append(shop)
    return found


def _go_shopping(world: World, me: int, choices: list[Address]) -> Option | None:
    if not (choice := shops.nearest(world, me, _with_something_new(world, me, choices))):
        return None
    goods = list({good.id: good.label for good, _ in shops.basket(world, me, choice[0].id)}.values())
    return Option(
        Shop(building=choice[0].id), say("It can afford: {goods}.", goods=listed(goods)), walk=choice[1]
    )


def offer_nearby_shop(world: World, me: int) -> Option | None:
    """A hero who stops near a market or a blacksmith shops there before anything else."""
    here, reach = world.units.spot(me), world.rules.shopping.lure_tiles
    all_shops = directory.having(world, world.faction_of(me), "goods")
    close = [shop for shop in all_shops if shop.kind.lures and shop.spot.near(here, reach)]
    return _go_shopping(world, me, close) if close else None


def offer_shopping(world: World, me: int) -> Option | None:
    return _go_shopping(world, me, directory.having(world, world.faction_of(me), "goods"))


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
    places = [
        place
        for place in directory.having(world, faction, service)
        if place.kind.services[service].price <= gold
        and not bounties.is_forbidden(world, faction, place.spot)
    ]
    choice = shops.nearest(world, me, places)
    return choice and Option(
        Pastime(building=choice[0].id, service=service), PASTIMES[service][1], walk=choice[1]
    )


def offer_pastime(service: str) -> Callable[[World, int], Option | None]:
    return partial(_offer_pastime, service)
