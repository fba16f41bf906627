"""A trading post's mule: load, walk to the castle, unload, walk back."""

from typing import Literal

from crownmarch.content.terms import Flow
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import directory, tills
from crownmarch.field import sight
from crownmarch.field.orders import Go, Order, Stay, Wait
from crownmarch.minds import carriers, errand
from crownmarch.minds.errand import Option, Task
from crownmarch.state.facts import Cue
from crownmarch.state.records import Crown
from crownmarch.state.world import World


def gold_from(world: World, crown: Crown, spot: Spot) -> int:
    """What one round trip would put in the till of a post on this spot."""
    return world.units.spot(crown.castle).distance(spot, world.rules.trade.gold_in_ten_tiles) // 10


def trip_gold(world: World, post: int) -> int:
    return gold_from(world, world.crown_of(post), world.units.spot(post))


def _is_at(world: World, me: int, building: int) -> bool:
    slack = int(not world.units.travelling.item(me & ROW_MASK))
    return world.units.is_at(me, world.units.door(building), slack)


class Trade(Task):
    post: int
    step: Literal["fetch", "load", "out", "unload", "back"] = "fetch"
    until: int = 0
    shelter: int = 0
    """The end of the route to which it has run."""
    frightened_at: Spot | None = None

    @property
    def reached_castle(self) -> bool:
        return self.step in {"unload", "back"}

    def take_fright(self, world: World, me: int) -> None:
        here, ends = world.units.spot(me), (self.post, world.crown_of(me).castle)
        self.shelter = min(ends, key=lambda end: here.distance(world.units.door(end), 100))
        self.frightened_at = here

    def _note_arrival(self, world: World, me: int) -> None:
        """It counts whether the mule walked there or ran."""
        rules = world.rules.trade
        if self.step == "out" and _is_at(world, me, world.crown_of(me).castle):
            self.step, self.until = "unload", world.tick + rules.unloading_ticks
        elif self.step in {"fetch", "back"} and _is_at(world, me, self.post):
            if self.reached_castle:
                gold = trip_gold(world, self.post)
                tills.deposit(world, None, self.post, gold, Flow.TRADE)
                world.cue(Cue.CARAVAN, self.post, gold)
                world.crown_of(me).count("caravan trips")
            self.step, self.until = "load", world.tick + rules.loading_ticks

    def _keep_safe(self, world: World, me: int) -> Order | None:
        """Go in, and stay while a monster is near the door or near where the mule turned tail."""
        assert self.frightened_at
        if not _is_at(world, me, self.shelter):
            return Go(world.units.door(self.shelter))
        crown = world.crown_of(me)
        if (
            not world.units.indoors.item(me & ROW_MASK)
            or not carriers.coast_is_clear(world, me, self.shelter)
            or sight.enemy_near(world, self.frightened_at, crown.caution, crown.faction)
        ):
            return Stay(self.shelter, world.rules.tax.peeping_ticks)
        self.shelter, self.frightened_at = 0, None
        return None

    def resume(self, world: World, me: int) -> Order | None:
        castle = world.crown_of(me).castle
        if not directory.is_standing(world, self.post) or not directory.is_standing(world, castle):
            return None
        self._note_arrival(world, me)
        if self.shelter and (order := self._keep_safe(world, me)):
            return order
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
            "fetch": say("On the way to the trading post"),
            "load": say("Loading at the trading post"),
            "out": say("On the way to the castle"),
            "unload": say("Unloading at the castle"),
            "back": say("On the way back, with the takings"),
        }[self.step]


def _can_trade(world: World, me: int) -> bool:
    return bool(world.home_of(me)) and world.units.exists(world.crown_of(me).castle)


def react(world: World, me: int, wake: int) -> Order | None:
    task = errand.current(world, me)
    if not (isinstance(task, Trade) and _can_trade(world, me)):
        return carriers.run_if_alarmed(world, me, wake)
    if not task.shelter and carriers.is_alarmed(world, me, wake):
        task.take_fright(world, me)
    return None


def choose(world: World, me: int) -> Option:
    if not _can_trade(world, me):
        return carriers.go_home(world, me, say("Its trading post is gone."))
    post = world.home_of(me)
    return Option(Trade(post), say("Each round trip earns {gold} gold.", gold=trip_gold(world, post)))


def returning_gold(world: World, faction: int) -> int:
    """What the caravans that have reached the castle will bring to their posts."""
    return sum(
        trip_gold(world, task.post)
        for unit, task in world.errands.items()
        if isinstance(task, Trade)
        and task.reached_castle
        and world.faction_of(unit) == faction
        and _can_trade(world, unit)
    )
