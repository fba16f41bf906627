"""Commands that raise an army and say where it rallies."""

from crownmarch.commands.base import Command, not_ours
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text, say
from crownmarch.state.records import Crown
from crownmarch.state.war import Host
from crownmarch.state.world import World
from crownmarch.war import aftermath, hosts, recruiting

MOST_IN_A_HOST = 1000


def no_room_for_a_champion(world: World, crown: Crown) -> Text | None:
    most = world.content.war.armies.most_champions
    full = len(recruiting.champions_of(world, crown.faction)) >= most
    return say("A ruler can keep no more than {most} champions.", most=most) if full else None


def _hiring_price(world: World, kind: str) -> int:
    hiring = world.content.units[kind].hiring
    return hiring.price if hiring else 0


class Hire(Command, frozen=True):
    """Hire a champion, at the castle."""

    champion: str

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        kind = world.content.units.get(self.champion)
        if (
            not world.level.armies
            or not kind
            or all(kind is not each for each in recruiting.champion_kinds(world))
        ):
            return say("No such champion can be hired in this land.")
        if recruiting.serves(world, crown, kind):
            return say("That champion is not for hire.")
        if world.tick < crown.memory.champions_away.get(kind.id, 0):
            return say("That champion served another crown when you last asked.")
        return no_room_for_a_champion(world, crown)

    def price(self, world: World, crown: Crown) -> int:
        return _hiring_price(world, self.champion)

    def apply(self, world: World, crown: Crown) -> None:
        recruiting.hire(world, crown, world.content.units[self.champion])


class Train(Command, frozen=True):
    building: int
    company: str

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        if refusal := not_ours(world, crown, self.building):
            return refusal
        if not world.level.armies or self.company not in world.building_kind(self.building).trains:
            return say("That cannot be trained here.")
        hiring = world.content.units[self.company].hiring
        if hiring and world.level_of(self.building) < hiring.level:
            return say("Needs this building at level {level}.", level=hiring.level)
        full = len(world.buildings[self.building].training) >= world.content.war.armies.longest_queue
        return say("Its yard is full.") if full else None

    def price(self, world: World, crown: Crown) -> int:
        return _hiring_price(world, self.company)

    def apply(self, world: World, crown: Crown) -> None:
        recruiting.enlist(world, self.building, world.content.units[self.company])


class Dismiss(Command, frozen=True):
    """Let a champion, company or summons go, and its upkeep with it."""

    unit: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        units = world.units
        ours = (
            units.exists(self.unit)
            and self.unit not in world.buildings
            and world.faction_of(self.unit) == crown.faction
        )
        return None if ours and world.unit_kind(self.unit).hiring else say("You cannot dismiss that.")

    def apply(self, world: World, crown: Crown) -> None:
        recruiting.release(world, crown, self.unit)
        aftermath.settle(world)  # Its followers go with it.


def _no_banner(world: World, crown: Crown, flag: int) -> Text | None:
    return None if flag in hosts.banners_of(world, crown.faction) else say("You have no such banner.")


class MoveBanner(Command, frozen=True):
    flag: int
    x: int
    y: int
    plane: int = 0

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        on_map = world.land.holds(Spot(self.x, self.y, self.plane))
        return _no_banner(world, crown, self.flag) or (None if on_map else say("That is off the map."))

    def apply(self, world: World, crown: Crown) -> None:
        hosts.move_banner(world, self.flag, Spot(self.x, self.y, self.plane))


class SizeBanner(Command, frozen=True):
    """Say how many units should rally to a banner; 0 for an even share of those not otherwise wanted."""

    flag: int
    size: int

    def obstacle(self, world: World, crown: Crown) -> Text | None:
        sane = 0 <= self.size <= MOST_IN_A_HOST
        return _no_banner(world, crown, self.flag) or (
            None if sane else say("A host has at most {most} units.", most=MOST_IN_A_HOST)
        )

    def apply(self, world: World, crown: Crown) -> None:
        host = world.hosts.setdefault(self.flag, Host())
        host.size, host.dealt = self.size, False
        hosts.assign(world, crown.faction)
