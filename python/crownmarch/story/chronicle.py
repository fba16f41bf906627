"""The chronicle: what happened, oldest first."""

from crownmarch.state.facts import Fact
from crownmarch.state.records import News
from crownmarch.state.units import WILD
from crownmarch.state.world import World


def record(world: World, facts: list[Fact]) -> None:
    """A repeat adds to the count on the first entry. When full, the oldest of the least important goes."""
    for fact in facts:
        if fact.text is None or fact.crown == WILD:
            continue
        entries = world.crowns[fact.crown].chronicle
        if first := next((entry for entry in entries if entry.text == fact.text), None):
            first.count += 1
            first.spot = fact.place or first.spot
            continue
        world.serial += 1
        weight = int(fact.weight)
        entries.append(
            News(world.serial, world.tick, fact.topic, weight, fact.text, fact.place, icon=fact.what)
        )
        if len(entries) > world.rules.story.chronicle_entries:
            entries.remove(min(entries, key=lambda entry: entry.weight))
