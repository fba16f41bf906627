"""A command checks, then applies. Tooltips and previews call the same `check`."""

from msgspec import Struct

from crownmarch.core.text import Text, say
from crownmarch.state.records import Crown, Outcome
from crownmarch.state.world import World


def unaffordable(world: World, crown: Crown, price: int) -> Text | None:
    if world.story.outcome is not Outcome.RUNNING or not world.units.exists(crown.castle):
        return say("The game is over.")
    short = price - crown.treasury.gold
    return say("The treasury is {gold} gold short.", gold=short) if short > 0 else None


class Command(Struct, tag=True, frozen=True, forbid_unknown_fields=True):
    def check(self, world: World, crown: Crown, price: int | None = None) -> Text | None:
        """Why it cannot be done now, or None. Give its `price` if that is already worked out."""
        return (
            unaffordable(world, crown, 0)
            or self.obstacle(world, crown)
            or unaffordable(world, crown, self.price(world, crown) if price is None else price)
        )

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        """Why it cannot be done, gold aside."""
        raise NotImplementedError

    def price(self, world: World, crown: Crown) -> int:
        return 0

    def apply(self, world: World, crown: Crown) -> None:
        raise NotImplementedError


def not_ours(world: World, crown: Crown, building: int, *, standing: bool = True) -> Text | None:
    if building not in world.buildings or world.faction_of(building) != crown.faction:
        return say("You have no such building.")
    return say("It is not finished yet.") if standing and not world.buildings[building].standing else None
