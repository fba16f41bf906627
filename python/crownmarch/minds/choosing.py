"""How a hero with nothing to do chooses. A new errand needs a line in URGES and a weight in heroes.yaml."""

from collections.abc import Callable

from crownmarch.core.text import say
from crownmarch.minds import crew, danger, hunting, quests, resting, roaming, spending
from crownmarch.minds.errand import Linger, Option
from crownmarch.state.world import World

Offer = Callable[[World, int], Option | None]

DUTIES: tuple[Offer, ...] = (
    spending.offer_nearby_shop,
    resting.offer_rest,
    resting.offer_shelter,
    quests.offer,
)
"""Taken in this order, ahead of any weighing."""

URGES: dict[str, Offer] = {
    "accompany": roaming.offer_company,
    "defend": hunting.offer_defence,
    "explore": roaming.offer_exploring,
    "hunt": hunting.offer_hunt,
    "leisure": spending.offer_pastime("leisure"),
    "loot": roaming.offer_chest,
    "mend": crew.offer_mending,
    "patrol": roaming.offer_patrol,
    "read": spending.offer_pastime("read"),
    "rob": hunting.offer_robbery,
    "shop": spending.offer_shopping,
    "sleep": resting.offer_sleep,
    "train": spending.offer_pastime("train"),
}
WHIM = 12
"""The most that chance adds to an errand's score."""
MOST_APPEAL = 120
STIRRED = 150
"""What an event adds to the urge that it stirs."""


def _urges(world: World, me: int) -> list[tuple[int, str]]:
    stirred = [world.content.events[event].urge for event in world.story.events]
    urges = danger.class_of(world, me).urges.items()
    return sorted(((weight + STIRRED * (urge in stirred), urge) for urge, weight in urges), reverse=True)


def choose(world: World, me: int) -> Option:
    for offer in DUTIES:
        if option := offer(world, me):
            return option
    dice = world.dice("whim", me)
    best, best_score = Option(Linger(world.tick + 20), say("Nothing takes its fancy just now.")), -1000
    for weight, urge in _urges(world, me):
        if weight * MOST_APPEAL // 100 + WHIM <= best_score:
            break
        if option := URGES[urge](world, me):
            score = weight * option.appeal // 100 - option.walk // 3 + dice.below(WHIM + 1)
            if score > best_score:
                best, best_score = option, score
    return best
