"""Commands that open and lift a siege, and pitch its camp."""

from crownmarch.commands.base import Command
from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text, say
from crownmarch.field import sight
from crownmarch.kingdom import memory, placement
from crownmarch.state.records import Crown, Seen
from crownmarch.state.world import World
from crownmarch.war import sieges, territory


def _bad_ground(world: World, crown: Crown, town: list[Seen], kind: str, spot: Spot) -> Text | None:
    definition = world.content.buildings[kind]
    if refusal := placement.site_refusal(world, crown, definition, spot):
        return refusal
    box = spot.footprint(definition.size)
    corners = [Spot(x, y, spot.plane) for x in (box.left, box.right) for y in (box.top, box.bottom)]
    inside = any(territory.settles(world, building, corner) for building in town for corner in corners)
    return say("It must stand outside the rival's town.") if inside else None


def _seems_bad(world: World, crown: Crown, kind: str, spot: Spot) -> Text | None:
    with placement.as_believed(world, crown, spot):
        return _bad_ground(
            world, crown, list(memory.foreign_buildings(world, crown.faction).values()), kind, spot
        )


def _survives_survey(world: World, crown: Crown, kind: str, spot: Spot) -> bool:
    town = [
        memory.glimpse(world, each) for each in world.buildings if world.faction_of(each) != crown.faction
    ]
    return placement.survives_survey(world, crown, spot, _bad_ground(world, crown, town, kind, spot))


class RaiseWarstone(Command, frozen=True):
    x: int
    y: int
    tier: int = 1
    plane: int = 0

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        rules, rival, spot = (
            world.content.war.sieges,
            sieges.rival_of(world, crown),
            Spot(self.x, self.y, self.plane),
        )
        if not rival or not sight.can_see(world, crown.faction, rival.castle):
            return say("You know of no rival's keep to besiege.")
        if crown.army.siege:
            return say("You have a siege under way already.")
        if not 1 <= self.tier <= len(rules.warstone_prices):
            return say("A warstone's tier is from 1 to {most}.", most=len(rules.warstone_prices))
        if not spot.near(world.units.spot(rival.castle), rules.town_tiles):
            return say("It must stand within {tiles} tiles of the rival's keep.", tiles=rules.town_tiles)
        if refusal := _seems_bad(world, crown, rules.warstone, spot):
            return refusal
        escorted = sight.near(world, spot, rules.escort_tiles, sight.own(crown.faction), 1)
        return None if escorted else say("None of your fighters is near enough to raise it.")

    def price(self, world: World, crown: Crown) -> int:
        return world.content.war.sieges.warstone_prices[self.tier - 1]

    def apply(self, world: World, crown: Crown) -> None:
        rival = sieges.rival_of(world, crown)
        assert rival
        spot = Spot(self.x, self.y, self.plane)
        if _survives_survey(world, crown, world.content.war.sieges.warstone, spot):
            sieges.begin(world, crown, rival, spot, self.tier)


class LiftSiege(Command, frozen=True):
    def obstacle(self, world: World, crown: Crown) -> Text | None:
        return None if crown.army.siege else say("You have no siege under way.")

    def apply(self, world: World, crown: Crown) -> None:
        sieges.end(world, crown)


def no_camp_now(world: World, crown: Crown) -> Text | None:
    """Why no camp can be pitched anywhere, gold aside."""
    if not (siege := crown.army.siege):
        return say("You have no siege under way.")
    if siege.camp:
        return say("This siege has its camp already.")
    wait = siege.camp_wait_until - world.tick
    return (
        say("The next camp must wait {seconds} s.", seconds=-(-wait // TICKS_A_SECOND)) if wait > 0 else None
    )


class PitchCamp(Command, frozen=True):
    x: int
    y: int
    plane: int = 0

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        war, siege, spot = world.content.war, crown.army.siege, Spot(self.x, self.y, self.plane)
        if (refusal := no_camp_now(world, crown)) or not siege:
            return refusal
        if not spot.near(world.units.spot(siege.warstone), reach := war.tiles(war.sieges.camp_metres)):
            return say("It must stand within {tiles} tiles of the warstone.", tiles=reach)
        return _seems_bad(world, crown, war.sieges.camp, spot)

    def price(self, world: World, crown: Crown) -> int:
        return sieges.camp_price(world, crown.army.siege) if crown.army.siege else 0

    def apply(self, world: World, crown: Crown) -> None:
        assert crown.army.siege
        spot = Spot(self.x, self.y, self.plane)
        if _survives_survey(world, crown, world.content.war.sieges.camp, spot):
            sieges.pitch(world, crown, crown.army.siege, spot)
