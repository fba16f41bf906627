"""Commands that set how tax is gathered."""

from crownmarch.commands.base import Command, not_ours
from crownmarch.core.text import Text, say
from crownmarch.state.records import Crown
from crownmarch.state.world import World


class SetTax(Command, frozen=True):
    """The till threshold and the carriers' caution. A policy is one choice of each."""

    threshold: int
    caution: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        policies = world.rules.tax.policies.values()
        if self.threshold in {each.threshold for each in policies} and self.caution in {
            each.caution for each in policies
        }:
            return None
        return say("That is not one of the kingdom's settings.")

    def apply(self, world: World, crown: Crown) -> None:
        units = world.units
        crown.threshold, crown.caution = self.threshold, self.caution
        units.wary[(units.wary > 0) & (units.faction == crown.faction)] = self.caution


class SetTill(Command, frozen=True):
    """Leave a till out of the rounds, or ask that it be emptied first. What is left out stays as it is."""

    building: int
    skipped: bool | None = None
    urgent: bool | None = None

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := not_ours(world, crown, self.building):
            return refusal
        return None if world.buildings[self.building].till else say("It has no till.")

    def apply(self, world: World, crown: Crown) -> None:
        record = world.buildings[self.building]
        record.skipped = record.skipped if self.skipped is None else self.skipped
        record.urgent = record.urgent if self.urgent is None else self.urgent
