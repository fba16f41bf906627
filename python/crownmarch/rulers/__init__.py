"""Players that use only views and commands. Each is a function of the world as it stands, with no memory."""

from collections.abc import Callable, Iterable
from itertools import chain

from crownmarch.commands import Command
from crownmarch.core.geometry import Spot
from crownmarch.rulers import (
    aims,
    campaign,
    chaos,
    detachments,
    investing,
    marching,
    muster,
    raiding,
    siegecraft,
    town,
)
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
    moves = campaign.moves(known, search_from=known.home if campaign.is_seeking(known) else None)
    return [_first(known, moves, known.gold) or town.next_work(known, known.gold - reserve)]


def _search_from(known: WarKnowledge) -> Spot | None:
    """Where its heroes should start exploring, if at all. Once they have found a town, the host goes in."""
    if not aims.is_seeking(known):
        return None
    if not aims.is_long_war(known):
        return known.home
    ready = 2 * aims.worth(known.troops) >= known.content.steward.war.long_war.siege_worth
    return aims.far_side(known) if ready and not aims.rival_town(known) else None


def _at_war(known: WarKnowledge) -> list[Command | None]:
    """The host, its detachments, supply and spending each get a command, so that none waits for another."""
    supply = _first(known, siegecraft.feed_the_host(known), known.gold)
    spare = known.gold - muster.wages_kept(known) - siegecraft.war_chest(known)
    search_from = _search_from(known) if spare >= known.content.steward.war.exploring_gold else None
    spending = (
        _first(known, siegecraft.open_or_lift_siege(known), known.gold)
        or _first(
            known,
            chain(
                muster.summon(known),
                campaign.moves(known, search_from=search_from),
                raiding.post_bounties(known),
            ),
            spare,
        )
        or investing.next_outlay(known, spare)
    )
    return [marching.next_move(known), _first(known, detachments.moves(known), known.gold), supply, spending]


def steward(world: World, crown: Crown) -> list[Command]:
    if world.level.armies and world.tick % world.content.steward.think_ticks == 1:
        return list(detachments.size_the_newest(WarKnowledge(world, crown)))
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
