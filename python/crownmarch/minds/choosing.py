"""How a hero with nothing to do chooses."""

from collections.abc import Callable
from importlib import import_module
from pkgutil import iter_modules

from crownmarch import minds
from crownmarch.content.catalog import Content
from crownmarch.content.reading import hint
from crownmarch.core.errors import GameError
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.minds import danger, guildless, quests, resting, roaming, spending, wagons
from crownmarch.minds.errand import Linger, Option, Visit
from crownmarch.state.world import World

Offer = Callable[[World, int], Option | None]

DUTIES: tuple[Offer, ...] = (
    spending.offer_nearby_shop,
    resting.offer_rest,
    guildless.offer_shelter,
    wagons.offer_fetching,
    quests.offer,
)
"""Taken in this order, ahead of any weighing."""

URGES: dict[str, Offer] = {
    urge: offer
    for module in iter_modules(minds.__path__)
    if module.name not in {"choosing", "waking"}  # These two stand above the errands.
    for urge, offer in getattr(import_module(f"{minds.__name__}.{module.name}"), "URGES", {}).items()
}
"""Every errand module's own `URGES`, joined."""
MOST_APPEAL = 120


def check_urges(content: Content) -> None:
    """The urge to "defend" needs no offer: `rally` calls a hero away from whatever it is doing."""
    named = [(kind.id, urge) for kind in content.units.values() if kind.hero for urge in kind.hero.urges]
    for user, urge in named + [(event.id, event.urge) for event in content.events.values() if event.urge]:
        if urge not in {*URGES, "defend"}:
            raise GameError(f"No module in minds/ has {user}'s urge '{urge}' in its URGES{hint(urge, URGES)}")


def _urges(world: World, me: int) -> list[tuple[int, str]]:
    """The strongest first."""
    key, known = (world.units.kind.item(me & ROW_MASK), *world.story.events), world.derived.urges
    if key not in known:
        stirred = [world.content.events[event].urge for event in world.story.events]
        urges, stir = danger.class_of(world, me).urges.items(), world.rules.habits.stirred
        weights = ((weight + stir * (urge in stirred), urge) for urge, weight in urges if urge in URGES)
        known[key] = sorted(weights, reverse=True)
    return known[key]


def _is_open_to(world: World, me: int, option: Option) -> bool:
    """It goes to no shop or inn that stands where it was lately beaten."""
    task = option.task
    return not isinstance(task, Visit) or roaming.is_welcome(world, me, world.units.spot(task.building))


def _at_a_loose_end(world: World, me: int) -> Option:
    why = say("Nothing takes its fancy just now.")
    place = not world.units.indoors.item(me & ROW_MASK) and resting.resting_place(world, me)
    return Option(resting.Rest(building=place[0].id) if place else Linger(world.tick + 20), why)


def choose(world: World, me: int) -> Option:
    for offer in DUTIES:
        if option := offer(world, me):
            return option
    roaming.take_heart(world, me)
    dice, whim = world.dice("whim", me), world.rules.habits.whim
    best, best_score = None, 0
    for weight, urge in _urges(world, me):
        luck = dice.below(whim + 1)
        if best and weight * MOST_APPEAL // 100 + luck <= best_score:
            if weight * MOST_APPEAL // 100 + whim <= best_score:
                break
        elif (option := URGES[urge](world, me)) and _is_open_to(world, me, option):
            score = weight * option.appeal // 100 - option.walk // 3 + luck
            if not best or score > best_score:
                best, best_score = option, score
    return best or _at_a_loose_end(world, me)
