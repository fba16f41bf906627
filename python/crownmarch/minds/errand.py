"""What an errand is: a small record that is resumed when its mind wakes, and answers with one order."""

from typing import ClassVar, NamedTuple

from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import claims, directory
from crownmarch.field import bodies
from crownmarch.field.orders import Go, Order, Stay, Wait
from crownmarch.kingdom import people
from crownmarch.minds import ways
from crownmarch.state.records import Errand, Purpose
from crownmarch.state.world import World


class Task(Errand):
    """An errand reads the world, not the reason it was woken, so waking it for nothing does no harm."""

    idle: ClassVar[bool] = False
    """A flag may call its hero away."""
    combative: ClassVar[bool] = False
    """It deals with enemies itself."""

    def begin(self, world: World, me: int) -> None:
        """Take any claim. It is released for it, however the errand ends."""

    def resume(self, world: World, me: int) -> Order | None:
        """The next order, or None when it is done."""
        raise NotImplementedError

    def describe(self, world: World, me: int) -> Text:
        raise NotImplementedError


class Option(NamedTuple):
    """An errand that a mind could take up, how much it appeals, and why."""

    task: Task
    why: Text
    appeal: int = 100
    """In hundredths of the urge for it."""
    walk: int = 0


def current(world: World, me: int) -> Task | None:
    return world.errands.get(me)  # type: ignore[return-value]  # Every errand is a Task.


def end(world: World, me: int) -> None:
    claims.release(world, me)
    world.errands.pop(me, None)


def start(world: World, me: int, task: Task, why: Text) -> None:
    end(world, me)
    world.errands[me], world.minds[me].why = task, why
    task.begin(world, me)


def assign(world: World, me: int, task: Task, why: Text) -> None:
    """Start an errand from outside the mind."""
    start(world, me, task, why)
    people.wake(world, me)


def doing(world: World, me: int) -> Text:
    task = current(world, me)
    return task.describe(world, me) if task else say("Deciding what to do")


def go_with_care(world: World, me: int, order: Go) -> Go:
    """A hero goes round the place where it was lately beaten."""
    corner = ways.way_round(world, me, order.to)
    return Go(corner, 1, order.fighting, min(order.ticks, 10)) if corner else order


def name_or_ruin(world: World, thing: int) -> Text:
    return world.name_of(thing) if world.units.exists(thing) else say("a place that is no more")


class Visit(Task, kw_only=True):
    """Walk to a building's door, spend a while there, and do something. It ends if the building does."""

    indoors: ClassVar[bool] = False
    purpose: ClassVar[Purpose | None] = None

    building: int
    set_out_at: int = 0
    until: int = 0
    """0 while on the way."""

    def begin(self, world: World, me: int) -> None:
        self.set_out_at = world.tick
        if self.purpose:
            claims.hold(world, me, self.building, self.purpose)

    def arrive(self, world: World, me: int) -> int | None:
        """How long to stay, or None to give up."""
        raise NotImplementedError

    def finish(self, world: World, me: int) -> Order | None:
        """The time is up."""

    def resume(self, world: World, me: int) -> Order | None:
        if not directory.is_standing(world, self.building):
            return None
        if not self.until:
            door = world.units.door(self.building)
            if not world.units.is_at(me, door, slack=int(not world.units.travelling.item(me & ROW_MASK))):
                return go_with_care(world, me, Go(door))
            if (ticks := self.arrive(world, me)) is None:
                return None
            self.until = world.tick + max(ticks, 1)
            if self.indoors:
                bodies.move_to(world, me, door)
        if (left := self.until - world.tick) > 0:
            return Stay(self.building, left) if self.indoors else Wait(left)
        return self.finish(world, me)


class Linger(Task):
    """Stand about, or stay indoors, for a stated reason."""

    idle: ClassVar[bool] = True

    until: int

    def resume(self, world: World, me: int) -> Order | None:
        inside, left = world.units.indoors.item(me & ROW_MASK), self.until - world.tick
        return None if left <= 0 else Stay(inside, left) if inside else Wait(left)

    def describe(self, world: World, me: int) -> Text:
        return say("Waiting indoors") if world.units.indoors.item(me & ROW_MASK) else say("Waiting")


class Travel(Task):
    """Walk somewhere. Subclasses say why."""

    to: Spot
    slack: int = 2

    def resume(self, world: World, me: int) -> Order | None:
        return None if world.units.is_at(me, self.to, self.slack) else Go(self.to, self.slack)
