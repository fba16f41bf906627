"""A trading post's mule: load, walk to the castle, unload, walk back."""

from typing import Literal

from crownmarch.content.terms import Flow
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import directory, tills
from crownmarch.field.orders import Go, Order, Stay, Wait
from crownmarch.minds import carriers, errand
from crownmarch.minds.errand import Option, Task
from crownmarch.state.facts import Cue
from crownmarch.state.world import World


def trip_gold(world: World, post: int) -> int:
    """What one round trip puts in the post's till."""
    castle = world.units.spot(world.crown_of(post).castle)
    return castle.distance(world.units.spot(post), world.rules.trade.gold_in_ten_tiles) // 10


class Trade(Task):
    post: int
    step: Literal["load", "out", "unload", "back"] = "load"
    until: int = 0
    shelter: int = 0
    """The end of the route to which it has run."""

    @property
    def reached_castle(self) -> bool:
        return self.step in {"unload", "back"}

    def begin(self, world: World, me: int) -> None:
        self.until = world.tick + world.rules.trade.loading_ticks

    def take_fright(self, world: World, me: int) -> None:
        here, ends = world.units.spot(me), (self.post, world.crown_of(me).castle)
        self.shelter = min(ends, key=lambda end: here.distance(world.units.door(end), 100))

    def _is_at(self, world: World, me: int, building: int) -> bool:
        return errand.is_at(
            world, me, world.units.door(building), int(not world.units.travelling.item(me & ROW_MASK))
        )

    def resume(self, world: World, me: int) -> Order | None:
        castle = world.crown_of(me).castle
        if not directory.is_standing(world, self.post) or not directory.is_standing(world, castle):
            return None
        if self.step == "out" and self._is_at(world, me, castle):
            self.step, self.until = "unload", world.tick + world.rules.trade.unloading_ticks
        elif self.step == "back" and self._is_at(world, me, self.post):
            tills.deposit(world, None, self.post, trip_gold(world, self.post), Flow.TRADE)
            world.cue(Cue.CARAVAN, self.post, trip_gold(world, self.post))
            world.crown_of(me).count("caravan trips")
            self.step, self.until = "load", world.tick + world.rules.trade.loading_ticks
        if self.shelter:
            if not self._is_at(world, me, self.shelter):
                return Go(world.units.door(self.shelter))
            if not carriers.coast_is_clear(world, me, self.shelter):
                return Stay(self.shelter, 10)
            self.shelter = 0
        if self.step in {"load", "unload"}:
            if world.tick < self.until:
                return Wait(self.until - world.tick)
            self.step = "out" if self.step == "load" else "back"
        return Go(world.units.door(castle if self.step == "out" else self.post))

    def describe(self, world: World, me: int) -> Text:
        if self.shelter:
            inside = world.units.indoors.item(me & ROW_MASK)
            words = (
                "Waiting in the {place} until the monster has gone" if inside else "Running for the {place}"
            )
            return say(words, place=errand.name_or_ruin(world, self.shelter))
        return {
            "load": say("Loading at the trading post"),
            "out": say("On the way to the castle"),
            "unload": say("Unloading at the castle"),
            "back": say("On the way back, with the takings"),
        }[self.step]


def react(world: World, me: int, wake: int) -> Order | None:
    task = errand.current(world, me)
    if not (isinstance(task, Trade) and world.home_of(me) and world.units.exists(world.crown_of(me).castle)):
        return carriers.run_if_alarmed(world, me, wake)
    if not task.shelter and carriers.is_alarmed(world, me, wake):
        task.take_fright(world, me)
    return None


def choose(world: World, me: int) -> Option:
    if (post := world.home_of(me)) and world.units.exists(world.crown_of(me).castle):
        return Option(Trade(post), say("Each round trip earns {gold} gold.", gold=trip_gold(world, post)))
    return carriers.go_home(world, me, say("Its trading post is gone."))


def returning_gold(world: World, faction: int) -> int:
    """What the caravans that have reached the castle will bring to their posts."""
    return sum(
        trip_gold(world, task.post)
        for unit, task in world.errands.items()
        if isinstance(task, Trade)
        and task.reached_castle
        and world.faction_of(unit) == faction
        and world.units.exists(task.post)
        and world.units.exists(world.crown_of(unit).castle)
    )
