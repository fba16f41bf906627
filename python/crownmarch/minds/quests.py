"""The errand of a hero who has taken a flag."""

from typing import ClassVar

from crownmarch.content.terms import FlagKind
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field.orders import Attack, Go, Order, Wait
from crownmarch.kingdom import bounties, expeditions
from crownmarch.minds import errand, resting, wagons
from crownmarch.minds.errand import Option, Task
from crownmarch.state.records import Bounty
from crownmarch.state.world import World


def _hangs_back(world: World, me: int, bounty: Bounty) -> bool:
    """The first to come up with a monster that is too strong for them wait for the other takers."""
    units, tiles = world.units, world.rules.bounties.muster_tiles
    if bounty.kind is not FlagKind.KILL or bounty.departed or units.engaged.item(me & ROW_MASK):
        return False
    if not units.is_near(me, bounty.spot, tiles):
        return False
    there = [hero for hero in bounty.takers if expeditions.is_at_the_flag(world, bounty, units.spot(hero))]
    if len(there) == len(bounty.takers):
        return False
    risk = expeditions.party_risk(world, there, expeditions.danger(world, bounty))
    return risk >= world.rules.bounties.hopeless_percent


class Quest(Task):
    combative: ClassVar[bool] = True

    flag: int

    def resume(self, world: World, me: int) -> Order | None:
        units, row = world.units, me & ROW_MASK
        if world.heroes[me].bounty != self.flag or not (bounty := world.bounties[self.flag]).manned:
            return None
        if wagons.offer_fetching(world, me):
            return None
        if resting.needs_rest(world, me) and not units.threat.item(row) and not units.engaged.item(row):
            return None
        if bounties.is_expedition(world, bounty) and not bounty.departed:
            there = not bounty.muster or world.units.is_at(me, bounty.muster, 3)
            return (
                Go(bounty.muster, 2, fighting=True)
                if bounty.muster and not there
                else Wait(10, fighting=True)
            )
        if _hangs_back(world, me, bounty):
            return Wait(10)
        if bounty.kind is FlagKind.KILL and not bounty.lost:
            return Attack(bounty.target, 10)
        slack = 2 if bounty.kind is FlagKind.EXPLORE else 3 + bounties.target_size(world, bounty) // 2
        if world.units.is_at(me, bounty.spot, slack):
            return Wait(5, fighting=True)
        return errand.go_with_care(world, me, Go(bounty.spot, slack, fighting=True, ticks=10))

    def describe(self, world: World, me: int) -> Text:
        if not (bounty := world.bounties.get(self.flag)):
            return say("Done with a flag")
        flag = bounties.title(world, bounty)
        if bounties.is_expedition(world, bounty) and not bounty.departed:
            there = bounty.muster and world.units.is_at(me, bounty.muster, 3)
            return say(
                "Waiting for the others: {flag}" if there else "Going to the muster: {flag}", flag=flag
            )
        if _hangs_back(world, me, bounty):
            return say("Waiting for the others: {flag}", flag=flag)
        return say("On a bounty: {flag}", flag=flag)


def _should_rest_first(world: World, me: int, bounty: Bounty) -> bool:
    if (
        bounty.departed
        or not bounties.is_expedition(world, bounty)
        or expeditions.is_ready(world, bounty, me)
    ):
        return False
    percent = world.rules.bounties.rested_percent
    return world.units.life_percent(me) < percent or 2 * resting.stamina_percent(world, me) < percent


def offer(world: World, me: int) -> Option | None:
    flag = world.heroes[me].bounty
    if not flag or not world.bounties[flag].manned:
        return None
    if _should_rest_first(world, me, world.bounties[flag]) and (place := resting.resting_place(world, me)):
        world.heroes[me].recovering = True
        return Option(resting.Rest(building=place[0].id), say("It means to set out fresh."))
    return Option(
        Quest(flag), say("It took the flag for {gold} gold.", gold=world.bounties[flag].escrow.gold)
    )
