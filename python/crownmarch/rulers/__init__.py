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
    """First a town that can pay for an army, then the army while there is a call for it, then more town."""
    plan = known.content.steward
    small = sum(not each.kind.for_armies for each in known.buildings) < plan.war.town_first
    if small and (work := town.next_work(known, gold)):
        return work
    garrisoned = 100 * known.due["gold"] >= known.hourly["gold"] * plan.war.peace_wages_percent
    if aims.is_pressed(known) or not (small or garrisoned) or known.gold > plan.war.replacements:
        step, wanted = muster.next_step(known, gold)
        if wanted:
            return step
    return town.next_work(
        known, gold - (plan.war.replacements if aims.is_for_a_siege(known) else plan.reserve)
    )


def _at_war(known: WarKnowledge) -> list[Command | None]:
    """The Banner, supply and spending each get a command, so that none of them waits for another."""
    supply = _first(known, siegecraft.feed_the_host(known), known.gold)
    spare = known.gold - muster.wages_kept(known) - siegecraft.war_chest(known)
    seeking = spare >= known.content.steward.war.exploring_gold and aims.is_seeking(known)
    spending = (
        _first(known, siegecraft.open_siege(known), known.gold)
        or _first(
            known,
            chain(
                muster.summon(known),
                campaign.moves(known, seeking=seeking),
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
    if world.tick % CHAOS_TICKS:
        return []
    return [chaos.random_command(WarKnowledge(world, crown), at_war=world.level.armies)]


RULERS: dict[str, Ruler] = {"idle": idle, "builder": builder, "steward": steward, "chaos": chaotic}
