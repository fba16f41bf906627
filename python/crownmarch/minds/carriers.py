"""What collectors, crew and villagers share: they never fight, and they run home."""

from typing import ClassVar

from crownmarch.content.terms import Topic
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import directory, ledger
from crownmarch.field import sight
from crownmarch.field.orders import Order, Stay
from crownmarch.kingdom import deaths
from crownmarch.minds import errand
from crownmarch.minds.errand import Linger, Option, Travel, Visit
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.units import HURT
from crownmarch.state.world import World


def refuge(world: World, me: int) -> int:
    """Its home, or the castle if that is gone."""
    return world.home_of(me) or world.crown_of(me).castle


def is_alarmed(world: World, me: int, wake: int) -> bool:
    row = me & ROW_MASK
    return not world.units.indoors.item(row) and bool(world.units.threat.item(row) or wake & HURT)


def coast_is_clear(world: World, me: int, building: int) -> bool:
    crown = world.crown_of(me)
    return not sight.enemy_near(world, world.units.door(building), crown.caution, crown.faction)


class GoHome(Visit, kw_only=True):
    """Go in, bank any load, and after a fright stay in for a while. One with no home leaves service."""

    indoors: ClassVar[bool] = True

    frightened: bool = False

    def arrive(self, world: World, me: int) -> int | None:
        mind, crown = world.minds[me], world.crown_of(me)
        if mind.load and mind.load.gold:
            if not ledger.tax_delivered(crown):
                text = say("The first tax has reached the treasury.")
                world.tell(crown.faction, Topic.GOLD, Weight.MINOR, text, world.units.spot(self.building))
            world.work["taxes"] += 1
            world.cue(Cue.TAX, me, ledger.empty(world, mind.load, crown.treasury, mind.load_flow))
        mind.rested_since = world.tick
        return world.rules.tax.hiding_ticks if self.frightened else 1

    def finish(self, world: World, me: int) -> Order | None:
        if not world.home_of(me):
            deaths.vanish(world, me)
        elif self.frightened and not coast_is_clear(world, me, self.building):
            return Stay(self.building, world.rules.tax.peeping_ticks)
        return None

    def describe(self, world: World, me: int) -> Text:
        place, load = errand.name_or_ruin(world, self.building), world.minds[me].load
        if self.frightened:
            return say("Hiding in the {place}" if self.until else "Running for the {place}", place=place)
        if load and load.gold:
            return say("Carrying {gold} gold to the {place}", gold=load.gold, place=place)
        return say("Going home to the {place}", place=place)


def go_home(world: World, me: int, why: Text, *, frightened: bool = False) -> Option:
    home = refuge(world, me)
    if not directory.is_standing(world, home):
        return Option(Linger(world.tick + 25), say("There is nowhere left to go."))
    return Option(GoHome(building=home, frightened=frightened), why)


def run_if_alarmed(world: World, me: int, wake: int) -> Order | None:
    task = errand.current(world, me)
    if is_alarmed(world, me, wake) and not (isinstance(task, GoHome) and task.frightened):
        errand.start(world, me, *go_home(world, me, say("A monster came too near."), frightened=True)[:2])
    return None


def is_home(world: World, me: int) -> bool:
    home = world.home_of(me)
    return home != 0 and world.units.indoors.item(me & ROW_MASK) == home


class Stroll(Travel):
    def describe(self, world: World, me: int) -> Text:
        return say("Out for a stroll")


def choose_for_villager(world: World, me: int) -> Option:
    home, dice = world.home_of(me), world.dice("villager", me)
    if not home:
        return go_home(world, me, say("The house is gone."), frightened=True)
    if dice.chance(45) or not coast_is_clear(world, me, home):
        return Option(Linger(world.tick + dice.between(20, 100)), say("There is no hurry."))
    if not is_home(world, me) and dice.chance(40):
        return go_home(world, me, say("Supper is ready."))
    door = world.units.door(home)
    spot = world.land.clamp(door._replace(x=door.x + dice.between(-7, 7), y=door.y + dice.between(-7, 7)))
    return Option(Stroll(spot), say("It is a fine day."))
