"""Researches are bought at a building, take a while, and then hold for the whole kingdom."""

from crownmarch.content.effects import Research
from crownmarch.content.terms import Flow, Topic
from crownmarch.core.arrays import ints, where_true
from crownmarch.core.text import say
from crownmarch.economy import directory, ledger
from crownmarch.field import effects
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.records import Crown
from crownmarch.state.world import World


def offered_at(world: World, building: int) -> list[Research]:
    return [
        each for each in world.content.researches.values() if each.building == world.buildings[building].kind
    ]


def under_way(world: World, crown: Crown) -> list[str]:
    records = (each.record for each in directory.having(world, crown.faction, "anything"))
    return [record.research for record in records if record.research]


def begin(world: World, building: int, research: Research) -> None:
    record = world.buildings[building]
    ledger.transfer(world, world.crown_of(building).treasury, None, research.price, Flow.RESEARCH)
    record.research, record.research_at = research.id, world.tick + research.ticks


def learn(world: World, crown: Crown, research: Research) -> None:
    units = world.units
    crown.researched.append(research.id)
    improved = ints(*(world.content.kinds_by_id[kind].index for kind in research.improves))
    ours = (units.faction == crown.faction) & (units.kind[:, None] == improved).any(axis=1)
    for unit in units.id[where_true(ours)].tolist():
        effects.bestow(world, unit, research.effect, research.id)


def finish(world: World) -> None:
    for crown in world.crowns.values():
        for each in directory.having(world, crown.faction, "anything"):
            if each.record.research and each.record.research_at <= world.tick:
                research = world.content.researches[each.record.research]
                each.record.research = None
                learn(world, crown, research)
                text = say(
                    "{research} is researched. {about}", research=research.label, about=say(research.about)
                )
                world.tell(
                    crown.faction, Topic.CROWN, Weight.MINOR, text, each.spot, Cue.DISCOVERY, research.id
                )
