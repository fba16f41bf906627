"""The crown's crew, and builder heroes: they take the first job that can be worked on."""

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.core.arrays import ints
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import tills
from crownmarch.field import ground, targeting
from crownmarch.field.orders import Go, Order, Wait, at_most
from crownmarch.kingdom import construction, people
from crownmarch.minds import carriers, errand
from crownmarch.minds.errand import Linger, Option, Task
from crownmarch.state.records import Job
from crownmarch.state.world import World

MOST_JOBS_TRIED = 12


def _slack(world: World, building: int) -> int:
    return world.building_kind(building).size // 2 + 1


def _is_besieged(world: World, building: int) -> bool:
    """Nobody works on a keep under siege, so a host can draw back to rest and lose nothing."""
    sieges = (crown.army.siege for crown in world.crowns.values())
    return any(siege and world.crowns[siege.defender].castle == building for siege in sieges)


def first_job(world: World, me: int, *, repairs_only: bool) -> int | None:
    works = world.crown_of(me).works
    jobs = (job for job in works if construction.is_damaged(world, job)) if repairs_only else works
    workable = (job for job in jobs if not (construction.is_halted(world, job) or _is_besieged(world, job)))
    for _, job in zip(range(MOST_JOBS_TRIED), workable, strict=False):
        if ground.can_reach(world, me, world.units.spot(job), _slack(world, job)):
            return job
    return None


class Work(Task):
    building: int
    since: int = 0
    """When the present spell of labour began; 0 while on the way."""

    def resume(self, world: World, me: int) -> Order | None:
        units, row = world.units, me & ROW_MASK
        if (
            self.since
            and self.building in world.buildings
            and not construction.is_halted(world, self.building)
        ):
            construction.labour(world, self.building, world.tick - self.since)
            if me in world.heroes and self.building not in world.crown_of(me).works:
                people.gain_experience(world, me, world.rules.heroes.mending_reward)
                tills.give_loot(world, me, world.rules.heroes.mending_reward)
        if first_job(world, me, repairs_only=me in world.heroes) != self.building:
            return None
        spot, here = units.spot(self.building), units.spot(me)
        if units.indoors.item(row) or not world.units.is_at(
            me, spot, _slack(world, self.building) + bool(self.since)
        ):
            self.since = 0
            return Go(spot, _slack(world, self.building), ticks=2 * TICKS_A_ROUND)
        self.since = units.attacked_at[row] = world.tick
        targeting.face(world, ints(row), ints(spot.x - here.x), ints(spot.y - here.y))
        return Wait(TICKS_A_ROUND)

    def describe(self, world: World, me: int) -> Text:
        place, record = errand.name_or_ruin(world, self.building), world.buildings.get(self.building)
        if not self.since or not record:
            return say("On the way to work at the {place}", place=place)
        words = {
            Job.BUILD: "Building the {place}",
            Job.UPGRADE: "Upgrading the {place}",
            None: "Mending the {place}",
        }
        return say(words[record.job], place=place)


class KnockOff(carriers.GoHome):
    """Go home, unless a job comes up on the way."""

    def resume(self, world: World, me: int) -> Order | None:
        if not self.until and first_job(world, me, repairs_only=False):
            return None
        order = super().resume(world, me)
        return at_most(order, TICKS_A_ROUND) if isinstance(order, Go) else order


def choose(world: World, me: int) -> Option:
    home, works = world.home_of(me), world.crown_of(me).works
    safe = not carriers.is_home(world, me) or carriers.coast_is_clear(world, me, home)
    if safe and (job := first_job(world, me, repairs_only=False)):
        return Option(Work(job), say("It is the first job on the list that can be worked on."))
    why = say("Every job is halted or out of reach.") if works else say("There is nothing to build or mend.")
    if carriers.is_home(world, me) or not home:
        return Option(Linger(world.tick + TICKS_A_ROUND), why)
    return Option(KnockOff(building=home), why)


def offer_mending(world: World, me: int) -> Option | None:
    job = first_job(world, me, repairs_only=True)
    return Option(Work(job), say("It cannot bear to see a building left like that.")) if job else None


URGES = {"mend": offer_mending}
