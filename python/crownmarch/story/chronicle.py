"""The chronicle: what happened, oldest first."""

from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.state.facts import Fact, Weight
from crownmarch.state.records import News
from crownmarch.state.units import WILD
from crownmarch.state.world import World

RETOLD_AFTER_TICKS = 90 * TICKS_A_SECOND
"""Before this, a repeat is part of the same affair, and only counted."""


def record(world: World, facts: list[Fact]) -> None:
    """A repeat adds to the count on the first entry. When full, the oldest of the least important goes."""
    for fact in facts:
        if fact.text is None or fact.crown == WILD:
            continue
        entries = world.crowns[fact.crown].chronicle
        if first := next((entry for entry in entries if entry.text == fact.text), None):
            first.count += 1
            first.spot = fact.place or first.spot
            _retell(world, first)
            continue
        world.serial += 1
        weight = int(fact.weight)
        entries.append(
            News(world.serial, world.tick, fact.topic, weight, fact.text, fact.place, icon=fact.what)
        )
        if len(entries) > world.rules.story.chronicle_entries:
            entries.remove(min(entries, key=lambda entry: entry.weight))


def _retell(world: World, entry: News) -> None:
    """A second raid is as much news as the first. A new serial makes its entry pop up again."""
    if entry.weight >= Weight.NOTABLE and world.tick >= max(entry.tick, entry.retold_at) + RETOLD_AFTER_TICKS:
        world.serial += 1
        entry.serial, entry.retold_at = world.serial, world.tick
