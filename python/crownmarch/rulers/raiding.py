"""The flags that the steward posts in a war, to bring its heroes and champions into it."""

from collections.abc import Iterator

from crownmarch.commands import Command
from crownmarch.content.terms import Role
from crownmarch.rulers import aims, campaign
from crownmarch.views.war_knowledge import WarKnowledge

CARRIERS = (Role.COLLECTOR, Role.CARAVAN, Role.WAGON)


def post_bounties(known: WarKnowledge) -> Iterator[Command]:
    """One at a time on each of: an enemy's siege works, its carriers, and whoever bars the host's way."""
    plan, flagged = known.content.steward, {bounty.target for bounty in known.flags.values()}
    carriers = [each.id for each in known.foes if each.crowned and each.kind.role in CARRIERS]
    in_the_way = aims.foes_near(known, known.banner.spot) if known.banner and known.champions else []
    for quarry, takers in (
        ([each.id for each in aims.siege_works(known)], plan.party),
        (carriers, 1),
        (
            [each.id for each in sorted(in_the_way, key=lambda each: -each.worth) if each.worth],
            len(known.champions),
        ),
    ):
        if quarry and flagged.isdisjoint(quarry):
            flags = campaign.kill_flag(known, quarry[0], takers, 1, 100)
            yield from (flag for flag in flags if known.price(flag) <= plan.kill_reward * takers)
