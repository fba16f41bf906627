"""Players that use only views and commands. Each is a function of the world as it stands, with no memory."""

from collections.abc import Callable

from crownmarch.commands import Command
from crownmarch.rulers import campaign, chaos, town
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.knowledge import Knowledge

Ruler = Callable[[World, Crown], list[Command]]
CHAOS_TICKS = 5


def idle(_world: World, _crown: Crown) -> list[Command]:
    return []


def builder(world: World, crown: Crown) -> list[Command]:
    """The steward, with no flags or spells."""
    if world.tick % world.content.steward.think_ticks:
        return []
    known = Knowledge(world, crown)
    work = town.next_work(known, known.gold)
    return [work] if work else []


def steward(world: World, crown: Crown) -> list[Command]:
    plan = world.content.steward
    if world.tick % plan.think_ticks:
        return []
    known = Knowledge(world, crown)
    reserve = plan.reserve * (len(known.buildings) > plan.essentials)
    command = campaign.next_move(known) or town.next_work(known, known.gold - reserve)
    return [command] if command else []


def rival(world: World, crown: Crown) -> list[Command]:
    return steward(world, crown)


def chaotic(world: World, crown: Crown) -> list[Command]:
    return [] if world.tick % CHAOS_TICKS else [chaos.random_command(Knowledge(world, crown))]


RULERS: dict[str, Ruler] = {"idle": idle, "builder": builder, "steward": steward, "chaos": chaotic}
