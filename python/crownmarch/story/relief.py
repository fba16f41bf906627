"""The crown's grant to a kingdom that has lost its last guild."""

from crownmarch.content.terms import Flow, Role, Topic
from crownmarch.core.text import say
from crownmarch.economy import ledger
from crownmarch.kingdom import bounties, construction
from crownmarch.state.facts import Weight
from crownmarch.state.records import Crown
from crownmarch.state.units import PLAYER
from crownmarch.state.world import World


def _shortfall(world: World, crown: Crown) -> int:
    """What a kingdom with no guild lacks for one. Gold that cancelling would bring back counts as held."""
    content = world.content
    own = [building for building in world.buildings if world.faction_of(building) == crown.faction]
    if any(content.houses(world.building_kind(building), Role.HERO) for building in own):
        return 0
    guilds = [
        construction.price(world, crown, kind)
        for kind in construction.offered(world)
        if any(content.units[unit].attack for unit in kind.residents)
        and content.houses(kind, Role.HERO)
        and not construction.lock(world, crown, kind.castle_level, kind.research)
    ]
    held = crown.treasury.gold + sum(
        bounty.escrow.gold for bounty in bounties.of_crown(world, crown.faction).values()
    )
    return (
        min(guilds, default=0) - held - sum(construction.cancel_refund(world, building) for building in own)
    )


def grant_relief(world: World) -> None:
    crown = world.crowns[PLAYER]
    if (
        world.tick - crown.granted_at >= world.rules.story.grant_every_ticks
        and (gold := _shortfall(world, crown)) > 0
    ):
        crown.granted_at = world.tick
        ledger.transfer(world, None, crown.treasury, gold, Flow.WINDFALL)
        text = say(
            "You have no guild, and too little for one. The High Crown sends {gold} gold, and a look.",
            gold=gold,
        )
        world.tell(PLAYER, Topic.CROWN, Weight.NOTABLE, text)
