"""Commands that build, upgrade and pull down."""

from crownmarch.commands.base import Command, not_ours
from crownmarch.content.kinds import BuildingKind
from crownmarch.content.terms import Flow, Terrain, Way
from crownmarch.core.geometry import Spot, line
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger
from crownmarch.kingdom import construction, deaths, memory, placement, research
from crownmarch.state.facts import Cue, Fact
from crownmarch.state.records import Crown
from crownmarch.state.world import World

ROAD = "road"


def unavailable(world: World, crown: Crown, kind_id: str) -> Text | None:
    """Why this kind cannot be built anywhere, gold aside."""
    kind = world.content.buildings.get(kind_id)
    if not kind or all(kind is not each for each in construction.offered(world)):
        return say("That cannot be built in this land.")
    return construction.lock(world, crown, kind.castle_level, kind.research)


class Build(Command, frozen=True):
    """Open a site, with (x, y) as its centre tile."""

    kind: str
    x: int
    y: int
    plane: int = 0

    @property
    def spot(self) -> Spot:
        return Spot(self.x, self.y, self.plane)

    def _kind(self, world: World) -> BuildingKind:
        return world.content.buildings[self.kind]

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := unavailable(world, crown, self.kind):
            return refusal
        if self._wall_replaced(world, crown):
            return None
        with placement.as_believed(world, crown, self.spot):
            return self._bad_site(world, crown)

    def _wall_replaced(self, world: World, crown: Crown) -> int:
        """A gate may take the place of one of the crown's own walls. 0 if this is no such case."""
        if not (self._kind(world).gate and world.land.holds(self.spot)):
            return 0
        if not (blocker := world.derived.blocker.item(self.plane, self.y, self.x)):
            return 0
        building = world.units.id.item(blocker - 1)
        ours = world.faction_of(building) == crown.faction
        return building if ours and world.building_kind(building).is_wall else 0

    def _bad_site(self, world: World, crown: Crown) -> Text | None:
        return placement.site_refusal(world, crown, self._kind(world), self.spot)

    def price(self, world: World, crown: Crown) -> int:
        return construction.price(world, crown, self._kind(world))

    def apply(self, world: World, crown: Crown) -> None:
        if wall := self._wall_replaced(world, crown):
            (Demolish if world.buildings[wall].standing else CancelWork)(wall).apply(world, crown)
        if wall or placement.survives_survey(world, crown, self.spot, self._bad_site(world, crown)):
            construction.start_site(world, crown, self._kind(world), self.spot)


class Drag(Command, frozen=True):
    """Lay road, or a wall, along a line. Tiles where it cannot go are left out."""

    kind: str
    x: int
    y: int
    to_x: int
    to_y: int
    plane: int = 0

    def _line(self, world: World) -> list[Spot]:
        ends = Spot(self.x, self.y, self.plane), Spot(self.to_x, self.to_y, self.plane)
        return line(*map(world.land.clamp, ends))[: world.rules.building.longest_drag]

    def _tile_refusal(self, world: World, crown: Crown, tile: Spot) -> Text | None:
        if self.kind != ROAD:
            return Build(self.kind, *tile).obstacle(world, crown)
        with placement.as_believed(world, crown, tile):
            if refusal := placement.ground_refusal(world, crown, tile.plane, tile.around()):
                return refusal
        ground = world.derived.ground.item(tile.plane, tile.y, tile.x)
        if ground == Terrain.ROAD and tile not in memory.unseen_roads(world, crown):
            return say("There is a road there already.")
        return (
            None
            if world.content.step_costs.item(Way.WALKING, ground)
            else say("No road can be laid on that.")
        )

    def tiles(self, world: World, crown: Crown) -> list[Spot]:
        return [tile for tile in self._line(world) if not self._tile_refusal(world, crown, tile)]

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if self.kind != ROAD and (refusal := unavailable(world, crown, self.kind)):
            return refusal
        if self.kind != ROAD and not (
            (kind := world.content.buildings[self.kind]).barrier and kind.flat_price
        ):
            return say("That cannot be laid in a line.")
        refusals = (self._tile_refusal(world, crown, tile) for tile in self._line(world))
        first = next(refusals)
        return first if first and all(refusals) else None

    def tile_price(self, world: World, crown: Crown) -> int:
        if self.kind == ROAD:
            return world.rules.building.road_price
        return Build(self.kind, 0, 0).price(world, crown)

    def price(self, world: World, crown: Crown) -> int:
        return self.tile_price(world, crown) * len(self.tiles(world, crown))

    def apply(self, world: World, crown: Crown) -> None:
        if self.kind == ROAD:
            construction.lay_road(world, crown, self.tiles(world, crown))
            return
        for tile in self.tiles(world, crown):
            if not (wall := Build(self.kind, *tile)).check(
                world, crown
            ):  # The walls just laid may bar this one.
                wall.apply(world, crown)


class Upgrade(Command, frozen=True):
    building: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := not_ours(world, crown, self.building):
            return refusal
        if world.buildings[self.building].job:
            return say("It is being upgraded already.")
        kind = world.building_kind(self.building)
        if not construction.next_upgrade(world, self.building) or not (kind.price or kind.seat):
            return say("It is at its highest level.")
        unmet = [text for text, met in construction.requirements(world, self.building) if not met]
        return say("Not yet. {requirement}", requirement=unmet[0]) if unmet else None

    def price(self, world: World, crown: Crown) -> int:
        upgrade = construction.next_upgrade(world, self.building)
        return upgrade.price if upgrade else 0

    def apply(self, world: World, crown: Crown) -> None:
        construction.start_upgrade(world, self.building)


class CancelWork(Command, frozen=True):
    """Give up a site or an upgrade."""

    building: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := not_ours(world, crown, self.building, standing=False):
            return refusal
        return None if world.buildings[self.building].job else say("There is no work there to cancel.")

    def apply(self, world: World, crown: Crown) -> None:
        construction.cancel_job(world, self.building)
        if not world.buildings[self.building].standing:
            deaths.vanish(world, self.building)


class Demolish(Command, frozen=True):
    building: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := not_ours(world, crown, self.building):
            return refusal
        buildable = world.building_kind(self.building).price is not None
        return None if buildable else say("That is not yours to pull down.")

    def apply(self, world: World, crown: Crown) -> None:
        construction.cancel_job(world, self.building)
        refund = construction.demolition_refund(world, self.building)
        ledger.transfer(world, None, crown.treasury, refund, Flow.DEMOLITION)
        spot, kind = world.units.spot(self.building), world.buildings[self.building].kind
        world.facts.append(Fact(Cue.RAZED, crown.faction, spot, self.building, what=kind))
        deaths.vanish(world, self.building)


class Hurry(Command, frozen=True):
    """Move a job to the front of the crew's list."""

    building: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if self.building not in crown.works:
            return say("The crew has no job there.")
        return say("It is first on the list already.") if crown.works[0] == self.building else None

    def apply(self, world: World, crown: Crown) -> None:
        crown.works.remove(self.building)
        crown.works.insert(0, self.building)


class Research(Command, frozen=True):
    building: int
    research: str

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := not_ours(world, crown, self.building):
            return refusal
        wanted = next(
            (each for each in research.offered_at(world, self.building) if each.id == self.research), None
        )
        if not wanted:
            return say("That cannot be researched here.")
        if wanted.id in crown.researched:
            return say("It is researched already.")
        if world.buildings[self.building].research or wanted.id in research.under_way(world, crown):
            return say("A research is under way.")
        if world.level_of(self.building) < wanted.level:
            return say("Needs this building at level {level}.", level=wanted.level)
        return None

    def price(self, world: World, crown: Crown) -> int:
        return world.content.researches[self.research].price

    def apply(self, world: World, crown: Crown) -> None:
        research.begin(world, self.building, world.content.researches[self.research])
