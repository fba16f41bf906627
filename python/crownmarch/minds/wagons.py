"""A supply wagon follows its leader; a hero who is to lead one fetches it first."""

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.field.orders import Go, Order, Wait
from crownmarch.minds.errand import Option, Task
from crownmarch.state.world import World


def reason_to_stand(world: World, wagon: int) -> Text | None:
    record, units = world.wagons[wagon], world.units
    if record.halted:
        return say("Halted, on your order")
    if not units.exists(record.leader):
        return say("Waiting for someone to take the reins")
    leader = world.name_of(record.leader)
    if not record.hitched:
        return say("Waiting to be fetched by {leader}", leader=leader)
    if record.left_behind:
        return say("Left too far behind, and waiting for {leader}", leader=leader)
    if units.engaged.item(record.leader & ROW_MASK):
        return say("Halted by {leader}, who is fighting", leader=leader)
    return None


class FollowLeader(Task):
    def resume(self, world: World, me: int) -> Order:
        if reason_to_stand(world, me):
            return Wait(TICKS_A_ROUND)
        war = world.content.war
        leader, gap = world.units.spot(world.wagons[me].leader), war.tiles(war.wagons.follow_metres)
        return Wait(2) if world.units.is_at(me, leader, gap) else Go(leader, gap, ticks=3)

    def describe(self, world: World, me: int) -> Text:
        return reason_to_stand(world, me) or say(
            "Following {leader}", leader=world.name_of(world.wagons[me].leader)
        )


def choose(_world: World, _me: int) -> Option:
    return Option(FollowLeader(), say("An army marches on its stomach."))


class FetchWagon(Task):
    wagon: int

    def resume(self, world: World, me: int) -> Order | None:
        record = world.wagons.get(self.wagon)
        if not record or record.hitched or record.leader != me:
            return None
        spot = world.units.spot(self.wagon)
        return Wait(2) if world.units.is_at(me, spot) else Go(spot, 1)

    def describe(self, world: World, me: int) -> Text:
        return say("Fetching a supply wagon")


def offer_fetching(world: World, me: int) -> Option | None:
    for wagon, record in world.wagons.items():
        if record.leader == me and not record.hitched:
            return Option(FetchWagon(wagon), say("The flag that it took comes with a wagon."))
    return None
