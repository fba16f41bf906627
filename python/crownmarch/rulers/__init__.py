"""Players that use only views and commands. Each is a function of the world as it stands, with no memory."""

from collections.abc import Callable, Iterable
from itertools import chain

from crownmarch.commands import Command
from crownmarch.rulers import aims, campaign, chaos, marching, muster, raiding, siegecraft, town
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.knowledge import Knowledge
from crownmarch.views.war_knowledge import WarKnowledge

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


def _first(known: Knowledge, commands: Iterable[Command], gold: int) -> Command | None:
    return next((each for each in commands if known.allows(each) and known.price(each) <= max(gold, 0)), None)


def _in_peace(known: Knowledge) -> list[Command | None]:
    plan = known.content.steward
    reserve = plan.reserve * (len(known.buildings) > plan.essentials)
    moves = campaign.moves(known, seeking=campaign.is_seeking(known))
    return [_first(known, moves, known.gold) or town.next_work(known, known.gold - reserve)]


def _invest(known: WarKnowledge, gold: int) -> Command | None:
    """A town that can pay for an army comes first, then the army, then the rest of the town."""
    if sum(each.kind.till for each in known.buildings) < known.content.steward.war.tills_first:
        return town.next_work(known, gold)
    step, wanted = muster.next_step(known, gold)
    return step if wanted else town.next_work(known, gold - known.content.steward.reserve)


def _at_war(known: WarKnowledge) -> list[Command | None]:
    """The Banner, supply and spending each get a command, so that none of them waits for another."""
    supply = _first(known, siegecraft.feed_the_host(known), known.gold)
    spare = known.gold - muster.wages_kept(known) - siegecraft.war_chest(known)
    spending = (
        _first(known, siegecraft.open_siege(known), known.gold)
        or _first(
            known,
            chain(
                muster.summon(known),
                campaign.moves(known, seeking=aims.is_seeking(known)),
                raiding.post_bounties(known),
            ),
            spare,
        )
        or _invest(known, spare)
    )
    return [marching.next_move(known), supply, spending]


def steward(world: World, crown: Crown) -> list[Command]:
    if world.tick % world.content.steward.think_ticks:
        return []
    commands = (
        _at_war(WarKnowledge(world, crown)) if world.level.armies else _in_peace(Knowledge(world, crown))
    )
    return [command for command in commands if command]


rival: Ruler = steward


def chaotic(world: World, crown: Crown) -> list[Command]:
    return [] if world.tick % CHAOS_TICKS else [chaos.random_command(Knowledge(world, crown))]


RULERS: dict[str, Ruler] = {"idle": idle, "builder": builder, "steward": steward, "chaos": chaotic}
