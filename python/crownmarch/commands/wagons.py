"""Commands for supply wagons."""

from crownmarch.commands.base import Command
from crownmarch.content.terms import FlagKind
from crownmarch.core.text import Text, say
from crownmarch.economy import directory
from crownmarch.kingdom import bounties, people
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.war import territory, wagons


class OrderWagon(Command, frozen=True):
    """For a Banner, or for a flag whose taker will escort it."""

    flag: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        places = wagons.convoy_places(world, crown.faction)
        if not places or not directory.having(world, crown.faction, "wagons"):
            return say("A wagon needs a stable and a wagonwright.")
        if len(wagons.of_crown(world, crown.faction)) >= places:
            return say("All of the town's convoy places are taken.")
        flag = bounties.of_crown(world, crown.faction).get(self.flag)
        return (
            None
            if flag and flag.kind is not FlagKind.WARN
            else say("A wagon is ordered for a Banner, or for a flag that a hero can take.")
        )

    def price(self, world: World, crown: Crown) -> int:
        return world.content.war.wagons.price

    def apply(self, world: World, crown: Crown) -> None:
        wagons.order(world, crown, self.flag)


def _not_our_wagon(world: World, crown: Crown, wagon: int) -> Text | None:
    return None if wagon in wagons.of_crown(world, crown.faction) else say("You have no such wagon.")


class HandOverWagon(Command, frozen=True):
    wagon: int
    leader: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := _not_our_wagon(world, crown, self.wagon):
            return refusal
        near = self.leader in wagons.within_reach_of_the_reins(world, self.wagon)
        return None if near else say("They are not near enough to take the reins.")

    def apply(self, world: World, crown: Crown) -> None:
        wagons.hand_over(world, self.wagon, self.leader)


class HaltWagon(Command, frozen=True):
    wagon: int
    halted: bool = True

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        return _not_our_wagon(world, crown, self.wagon)

    def apply(self, world: World, crown: Crown) -> None:
        world.wagons[self.wagon].halted = self.halted
        people.wake(world, self.wagon)


class LoadWagon(Command, frozen=True):
    wagon: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := _not_our_wagon(world, crown, self.wagon):
            return refusal
        if not territory.in_town(world, crown.faction, world.units.spot(self.wagon)):
            return say("A wagon is loaded only in its home town.")
        if world.wagons[self.wagon].larder.food.gold >= world.content.war.wagons.holds:
            return say("It is full.")
        return None if crown.army.food.gold else say("The storehouse is empty.")

    def apply(self, world: World, crown: Crown) -> None:
        wagons.load(world, crown, self.wagon)


class FillCamp(Command, frozen=True):
    """Unload a wagon into the siege camp."""

    wagon: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := _not_our_wagon(world, crown, self.wagon):
            return refusal
        war, siege, spot = world.content.war, crown.army.siege, world.units.spot
        if not (siege and siege.larder):
            return say("There is no siege camp beside it.")
        if not spot(self.wagon).near(spot(siege.camp), reach := war.tiles(war.wagons.reach_metres)):
            return say("Bring it within {tiles} tiles of the camp, by moving its Banner there.", tiles=reach)
        if siege.larder.food.gold >= war.sieges.camp_holds:
            return say("The camp is full.")
        return None if world.wagons[self.wagon].larder.food.gold else say("It is empty.")

    def apply(self, world: World, crown: Crown) -> None:
        siege = crown.army.siege
        assert siege
        assert siege.larder
        wagons.unload(
            world,
            world.wagons[self.wagon].larder.food,
            siege.larder.food,
            world.content.war.sieges.camp_holds,
        )


class DisbandWagon(Command, frozen=True):
    """In town its food goes back to the storehouse; elsewhere it is left on the ground."""

    wagon: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        return _not_our_wagon(world, crown, self.wagon)

    def apply(self, world: World, crown: Crown) -> None:
        wagons.disband(world, crown, self.wagon)
