"""Commands that post, raise and cancel flags."""

from crownmarch.commands.base import Command
from crownmarch.content.terms import FlagKind, Flow
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger
from crownmarch.field import sight
from crownmarch.kingdom import bounties, memory
from crownmarch.minds import answers
from crownmarch.state.records import Bounty, Crown
from crownmarch.state.world import World


def _bad_sum(world: World, reward: int) -> Text | None:
    most = world.rules.bounties.most_reward
    return None if 1 <= reward <= most else say("A reward is from 1 to {most} gold.", most=most)


def _not_open(world: World, crown: Crown, flag: int) -> Text | None:
    ours = flag in world.bounties and world.bounties[flag].escrow.crown == crown.faction
    return None if ours else say("That flag is gone.")


class PostFlag(Command, frozen=True):
    """Explore and Warn flags take a place; Kill and Defend flags take a target."""

    kind: FlagKind
    reward: int = 0
    x: int = 0
    y: int = 0
    plane: int = 0
    target: int = 0

    @property
    def needs_target(self) -> bool:
        return self.kind in {FlagKind.KILL, FlagKind.DEFEND}

    def fee(self, world: World) -> int:
        """Warn and Banner flags cost a fee, and hold no reward."""
        return world.rules.bounties.flags[self.kind].fee

    def draft(self, world: World, crown: Crown) -> Bounty:
        return bounties.draft(
            world, crown, self.kind, Spot(self.x, self.y, self.plane), self.target * self.needs_target
        )

    def misplaced(self, world: World, crown: Crown) -> Text | None:
        """Why the flag cannot go there, whatever its reward."""
        if not self.needs_target:
            return None if world.land.holds(Spot(self.x, self.y, self.plane)) else say("That is off the map.")
        ours = world.units.exists(self.target) and world.faction_of(self.target) == crown.faction
        if self.kind is FlagKind.KILL and (ours or not memory.knows_of(world, crown.faction, self.target)):
            return say("Point at a monster or a lair.")
        sheltered = world.units.exists(self.target) and world.units.sheltered.item(self.target & ROW_MASK)
        if self.kind is FlagKind.KILL and sheltered:
            keep = world.building_kind(self.target).seat
            return say(
                "A keep can be stormed only under siege."
                if keep
                else "It cannot be harmed. Clear its guards."
            )
        if self.kind is FlagKind.DEFEND and not (
            ours and world.units.build.item(self.target & ROW_MASK) not in sight.ARMED
        ):
            return say("Point at one of your buildings or carriers.")
        if any(bounty.target == self.target for bounty in bounties.of_crown(world, crown.faction).values()):
            return say("It has a flag already. Raise that one.")
        return None

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := self.misplaced(world, crown):
            return refusal
        if len(bounties.of_crown(world, crown.faction)) >= world.rules.bounties.most_open:
            return say("No more than {most} flags can be open.", most=world.rules.bounties.most_open)
        if self.kind is FlagKind.BANNER and not world.level.armies:
            return say("There are no armies in this land.")
        return None if self.fee(world) else _bad_sum(world, self.reward)

    def price(self, world: World, crown: Crown) -> int:
        return self.fee(world) or self.reward

    def apply(self, world: World, crown: Crown) -> None:
        reward = 0 if self.fee(world) else self.reward
        answers.poll(world, bounties.post(world, crown, self.draft(world, crown), reward))


class RaiseFlag(Command, frozen=True):
    flag: int
    by: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := _not_open(world, crown, self.flag):
            return refusal
        if bounties.rules_of(world, bounty := world.bounties[self.flag]).fee:
            return say("That flag pays no reward.")
        return _bad_sum(world, self.by) or _bad_sum(world, bounty.escrow.gold + self.by)

    def price(self, world: World, crown: Crown) -> int:
        return self.by

    def apply(self, world: World, crown: Crown) -> None:
        ledger.transfer(world, crown.treasury, world.bounties[self.flag].escrow, self.by, Flow.BOUNTY)
        answers.poll(world, self.flag, raised=True)


class CancelFlag(Command, frozen=True):
    flag: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        return _not_open(world, crown, self.flag)

    def apply(self, world: World, crown: Crown) -> None:
        bounties.close(world, self.flag, [])
