"""Tax collectors: which till is fetched, and by whom."""

from typing import ClassVar

from crownmarch.content.terms import Flow, Role
from crownmarch.core.arrays import where_true
from crownmarch.core.text import Text, say
from crownmarch.economy import claims, directory, ledger
from crownmarch.field import ground, sight
from crownmarch.field.orders import Order, Stay
from crownmarch.minds import carriers, errand
from crownmarch.minds.errand import Option, Task, Visit
from crownmarch.state.facts import Cue
from crownmarch.state.records import Crown, Purpose
from crownmarch.state.units import Build
from crownmarch.state.world import Address, World

LONG_REST = 1000


class AwaitRound(Task):
    """Rest indoors until sent for."""

    def resume(self, world: World, me: int) -> Order | None:
        return Stay(world.home_of(me), LONG_REST) if carriers.is_home(world, me) else None

    def describe(self, world: World, me: int) -> Text:
        return say("Resting indoors")


class EmptyTill(Visit):
    purpose: ClassVar[Purpose] = Purpose.TILL

    def resume(self, world: World, me: int) -> Order | None:
        record = world.buildings.get(self.building)
        return None if not record or (record.skipped and not record.urgent) else super().resume(world, me)

    def arrive(self, world: World, me: int) -> int:
        return world.rules.tax.counting_ticks

    def finish(self, world: World, me: int) -> None:
        record, mind = world.buildings[self.building], world.minds[me]
        assert record.till
        assert mind.load
        gold = min(record.till.gold, world.rules.tax.collector_carries - mind.load.gold)
        trade = world.content.houses(world.building_kind(self.building), Role.CARAVAN)
        mind.load_flow, mind.load_from = Flow.TRADE if trade else Flow.TAX, self.building
        record.urgent = False
        ledger.transfer(world, record.till, mind.load, gold, mind.load_flow)
        world.cue(Cue.TILL, me, gold)

    def describe(self, world: World, me: int) -> Text:
        words = "Counting the till of the {place}" if self.until else "On the way to the till of the {place}"
        return say(words, place=errand.name_or_ruin(world, self.building))


def choose(world: World, me: int) -> Option:
    load = world.minds[me].load
    if load and load.gold:
        return carriers.go_home(world, me, say("It is not the crown's until it is home."))
    if carriers.is_home(world, me):
        return Option(AwaitRound(), say("No till needs fetching."))
    return carriers.go_home(world, me, say("No till needs fetching."))


def of_crown(world: World, faction: int) -> list[int]:
    units = world.units
    carrying = units.id[where_true((units.build == Build.CARRIER) & (units.faction == faction))].tolist()
    return [unit for unit in carrying if world.minds[unit].load]


def waiting(till: Address) -> int:
    return till.record.till.gold if till.record.till else 0


def is_put_off(world: World, crown: Crown, till: Address) -> bool:
    """A monster is near enough to the till to send a collector running."""
    reach = world.rules.shopping.danger_tiles
    return sight.enemy_near(world, till.spot, reach, crown.faction) or sight.enemy_near(
        world, till.door, crown.caution, crown.faction
    )


def is_due(crown: Crown, till: Address) -> bool:
    """Whether the rounds call for it, monsters aside."""
    return till.record.urgent or (not till.record.skipped and waiting(till) >= crown.threshold)


def _whose_turn(world: World, till: Address, resting: list[int]) -> int | None:
    """Those who live near the till take turns, longest rested first; failing any, the nearest goes."""
    homes = {
        unit: world.units.spot(world.home_of(unit))
        for unit in resting
        if ground.can_reach(world, unit, till.door)
    }
    if local := [unit for unit, home in homes.items() if home.near(till.spot, world.rules.tax.local_tiles)]:
        return min(local, key=lambda unit: (world.minds[unit].rested_since, unit))
    return min(homes, key=lambda unit: (homes[unit].distance(till.spot, 100), unit), default=None)


def dispatch(world: World) -> None:
    """Send resting collectors to the tills asked for first, and then to the fullest."""
    for crown in world.crowns.values():
        tills = [till for till in directory.having(world, crown.faction, "till") if is_due(crown, till)]
        if not tills:
            continue
        resting = [
            unit
            for unit in of_crown(world, crown.faction)
            if isinstance(errand.current(world, unit), AwaitRound)
            and carriers.is_home(world, unit)
            and carriers.coast_is_clear(world, unit, world.home_of(unit))
        ]
        for till in sorted(tills, key=lambda till: (not till.record.urgent, -waiting(till), till.id)):
            if not resting:
                break
            if claims.holders(till.record, Purpose.TILL) or is_put_off(world, crown, till):
                continue
            if collector := _whose_turn(world, till, resting):
                resting.remove(collector)
                why = say(
                    "You asked for this till first." if till.record.urgent else "It is the fullest till."
                )
                errand.assign(world, collector, EmptyTill(building=till.id), why)
