"""A hero with no guild shelters at the castle, and in the end leaves."""

from typing import ClassVar

from crownmarch.content.terms import Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text, say
from crownmarch.economy import directory
from crownmarch.field import ground
from crownmarch.field.orders import Order
from crownmarch.kingdom import deaths, people
from crownmarch.minds.errand import Option, Travel, Visit
from crownmarch.state.facts import Weight
from crownmarch.state.world import World


class Shelter(Visit):
    indoors: ClassVar[bool] = True

    def arrive(self, world: World, me: int) -> int:
        return 2 * world.rules.habits.rest_ticks

    def describe(self, world: World, me: int) -> Text:
        return say("Sheltering at the castle")


class Leave(Travel):
    def resume(self, world: World, me: int) -> Order | None:
        if people.find_guild(world, me):
            return None
        if order := super().resume(world, me):
            return order
        text = say("{hero} had no guild, and has left the kingdom.", hero=world.name_of(me))
        world.tell(world.faction_of(me), Topic.HEROES, Weight.GRAVE, text)
        deaths.vanish(world, me)
        return None

    def describe(self, world: World, me: int) -> Text:
        return say("Leaving the kingdom")


def _way_out(world: World, me: int) -> Spot:
    here, last = world.units.spot(me), world.land.size - 1
    edges = [here._replace(x=0), here._replace(x=last), here._replace(y=0), here._replace(y=last)]
    return min(
        (edge for edge in edges if ground.can_reach(world, me, edge, 6)), key=here.distance, default=here
    )


def offer_shelter(world: World, me: int) -> Option | None:
    hero, castle = world.heroes[me], world.crown_of(me).castle
    if hero.guildless_since is None or people.find_guild(world, me):
        return None
    if people.is_leaving(world, hero):
        return Option(Leave(_way_out(world, me), 6), say("It has waited long enough for a guild."))
    if hero.bounty or not directory.is_standing(world, castle):
        return None
    why = (
        "It has no guild, and is thinking of leaving."
        if people.thinks_of_leaving(world, hero)
        else "It has no guild."
    )
    return Option(Shelter(building=castle), say(why))
