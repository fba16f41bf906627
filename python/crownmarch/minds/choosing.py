"""How a hero with nothing to do chooses. A new errand needs a line in URGES and a weight in heroes.yaml."""

from collections.abc import Callable

from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.minds import crew, danger, hunting, quests, resting, roaming, spending, wagons
from crownmarch.minds.errand import Linger, Option, Visit
from crownmarch.state.world import World

Offer = Callable[[World, int], Option | None]

DUTIES: tuple[Offer, ...] = (
    spending.offer_nearby_shop,
    resting.offer_rest,
    resting.offer_shelter,
    wagons.offer_fetching,
    quests.offer,
)
"""Taken in this order, ahead of any weighing."""

URGES: dict[str, Offer] = {
    "accompany": roaming.offer_company,
    "explore": roaming.offer_exploring,
    "hunt": hunting.offer_hunt,
    "inspect": roaming.offer_outing(roaming.Inspect, say("There is always a crack somewhere.")),
    "leisure": spending.offer_pastime("leisure"),
    "loiter": roaming.offer_outing(roaming.Loiter, say("It likes to be near money.")),
    "loot": roaming.offer_chest,
    "mend": crew.offer_mending,
    "patrol": roaming.offer_outing(roaming.Patrol, say("Somebody should keep an eye on the town.")),
    "read": spending.offer_pastime("read"),
    "rob": hunting.offer_robbery,
    "shop": spending.offer_shopping,
    "sleep": resting.offer_sleep,
    "study": resting.offer_study,
    "train": spending.offer_pastime("train"),
}
"""A class's urge to "defend" is not weighed here: `rally` calls it away from whatever it is doing."""
MOST_APPEAL = 120


def _urges(world: World, me: int) -> list[tuple[int, str]]:
    """The strongest first."""
    stirred = [world.content.events[event].urge for event in world.story.events]
    urges, stir = danger.class_of(world, me).urges.items(), world.rules.habits.stirred
    return sorted([(weight + stir * (urge in stirred), urge) for urge, weight in urges if urge in URGES])[
        ::-1
    ]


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
