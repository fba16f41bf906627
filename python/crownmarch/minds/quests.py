"""The errand of a hero who has taken a flag."""

from typing import ClassVar

from crownmarch.content.terms import FlagKind
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field.orders import Attack, Go, Order, Wait
from crownmarch.kingdom import bounties
from crownmarch.minds import errand, resting
from crownmarch.minds.errand import Option, Task
from crownmarch.state.world import World


class Quest(Task):
    combative: ClassVar[bool] = True

    flag: int

    def resume(self, world: World, me: int) -> Order | None:
        units, row = world.units, me & ROW_MASK
        if world.heroes[me].bounty != self.flag or not (bounty := world.bounties[self.flag]).manned:
            return None
        if resting.needs_rest(world, me) and not units.threat.item(row) and not units.engaged.item(row):
            return None
        if bounties.is_expedition(world, bounty) and not bounty.departed:
            there = not bounty.muster or errand.is_at(world, me, bounty.muster, 3)
            return (
                Go(bounty.muster, 2, fighting=True)
                if bounty.muster and not there
                else Wait(10, fighting=True)
            )
        if bounty.kind is FlagKind.KILL:
            return Attack(bounty.target, 10)
        slack = 2 if bounty.kind is FlagKind.EXPLORE else 3 + units.size.item(bounty.target & ROW_MASK) // 2
        if errand.is_at(world, me, bounty.spot, slack):
            return Wait(5, fighting=True)
        return Go(bounty.spot, slack, fighting=True, ticks=10)

    def describe(self, world: World, me: int) -> Text:
        if not (bounty := world.bounties.get(self.flag)):
            return say("Done with a flag")
        flag = bounties.title(world, bounty)
        if bounties.is_expedition(world, bounty) and not bounty.departed:
            there = bounty.muster and errand.is_at(world, me, bounty.muster, 3)
            return say(
                "Waiting for the others: {flag}" if there else "Going to the muster: {flag}", flag=flag
            )
        return say("On a bounty: {flag}", flag=flag)


def offer(world: World, me: int) -> Option | None:
    flag = world.heroes[me].bounty
    if not flag or not world.bounties[flag].manned:
        return None
    return Option(
        Quest(flag), say("It took the flag for {gold} gold.", gold=world.bounties[flag].escrow.gold)
    )
