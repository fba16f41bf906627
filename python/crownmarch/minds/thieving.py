"""A thief robs a lair's hoard."""

from crownmarch.content.effects import Moment
from crownmarch.content.terms import Flow
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger
from crownmarch.field import ground
from crownmarch.field.orders import Go, Order, at_most
from crownmarch.minds import errand, skills
from crownmarch.minds.errand import Option, Visit
from crownmarch.minds.hunting import known_lairs
from crownmarch.state.facts import Cue
from crownmarch.state.world import World


class RobLair(Visit):
    """Slip past the guards, unseen, and dip into the hoard."""

    getaway: Spot | None = None

    def resume(self, world: World, me: int) -> Order | None:
        if self.getaway:
            return None if world.units.is_at(me, self.getaway, 3) else Go(self.getaway, 3)
        if self.building in world.buildings and world.units.are_near(
            me, self.building, world.rules.habits.sneaking_tiles
        ):
            skills.use_skills(world, me, {Moment.ROBBING})
        order = super().resume(world, me)
        return at_most(order, 5) if isinstance(order, Go) and not self.getaway else order

    def arrive(self, world: World, me: int) -> int:
        return world.rules.habits.robbery_ticks

    def finish(self, world: World, me: int) -> Order:
        hoard = world.buildings[self.building].till
        assert hoard
        gold = min(hoard.gold, world.rules.heroes.robbery_gold)
        ledger.transfer(world, hoard, world.heroes[me].purse, gold, Flow.PLUNDER)
        world.cue(Cue.LOOT, me, gold)
        here, home = world.units.spot(me), world.units.spot(world.home_of(me) or world.crown_of(me).castle)
        self.getaway = world.land.clamp(
            here.toward(home, min(world.rules.habits.sneaking_tiles, here.distance(home)))
        )
        return Go(self.getaway, 3)

    def describe(self, world: World, me: int) -> Text:
        if self.getaway:
            return say("Slipping away with the gold")
        return say("Robbing the hoard of the {lair}", lair=errand.name_or_ruin(world, self.building))


def offer_robbery(world: World, me: int) -> Option | None:
    if not skills.ready_for(world, me, {Moment.ROBBING}):
        return None
    for lair in known_lairs(world, me):
        if lair.record.till and lair.record.till.gold and ground.can_reach(world, me, lair.door):
            return Option(
                RobLair(building=lair.id),
                say("They will hardly miss it."),
                walk=world.units.spot(me).distance(lair.spot) // 2,
            )
    return None


URGES = {"rob": offer_robbery}
