"""Monsters that rob a till and carry the gold back to their lair."""

from crownmarch.content.terms import Flow, Motive, Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import directory, ledger
from crownmarch.field import ground
from crownmarch.field.orders import Order
from crownmarch.kingdom import deaths
from crownmarch.minds import collectors, errand
from crownmarch.minds.errand import Linger, Option, Travel, Visit
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.units import WILD
from crownmarch.state.world import World

HOME_SLACK = 3
LAIR_TILES = 8
"""A lair this near the end of a getaway is the robber's own."""


class RobTill(Visit):
    def arrive(self, world: World, me: int) -> int:
        return world.rules.monsters.robbery_ticks

    def finish(self, world: World, me: int) -> None:
        till, load = world.buildings[self.building].till, world.minds[me].load
        assert till
        world.units.motive[me & ROW_MASK] = Motive.NONE  # It has had its turn.
        if gold := ledger.empty(world, till, load, Flow.THEFT):
            world.cue(Cue.THEFT, self.building, gold)
            text = say("The till of the {place} has been robbed.", place=world.name_of(self.building))
            world.tell(till.crown, Topic.GOLD, Weight.GRAVE, text, world.units.spot(self.building))

    def describe(self, world: World, me: int) -> Text:
        return say("After the till of the {place}", place=errand.name_or_ruin(world, self.building))


class Getaway(Travel):
    def resume(self, world: World, me: int) -> Order | None:
        if order := super().resume(world, me):
            return order
        load, here = world.minds[me].load, world.units.spot(me)
        assert load
        lairs = [lair for lair in directory.having(world, WILD, "lair") if lair.door.near(here, LAIR_TILES)]
        ledger.empty(world, load, lairs[0].record.till if lairs else None, Flow.THEFT)
        deaths.vanish(world, me)
        return None

    def describe(self, world: World, me: int) -> Text:
        load = world.minds[me].load
        return (
            say("Making off with {gold} gold", gold=load.gold) if load and load.gold else say("Slinking home")
        )


def choose(world: World, me: int) -> Option:
    units, row = world.units, me & ROW_MASK
    here = units.spot(me)
    if units.motive.item(row) == Motive.ROB:
        tills = [
            till
            for faction in world.crowns
            if faction != WILD
            for till in directory.having(world, faction, "till")
        ]
        price = world.rules.monsters.robbery_gold_a_tile
        tills.sort(key=lambda till: price * here.distance(till.door) - collectors.waiting(till))
        for till in tills:
            if ground.can_reach(world, me, till.door):
                return Option(RobTill(building=till.id), say("There is gold in it."))
    post = Spot(units.post_x.item(row), units.post_y.item(row), here.plane)
    if ground.can_reach(world, me, post, HOME_SLACK):
        return Option(Getaway(post, HOME_SLACK), say("Its lair is the safest place that it knows."))
    return Option(Linger(world.tick + 50), say("It cannot find a way home."))
