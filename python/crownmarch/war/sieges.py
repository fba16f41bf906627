"""A warstone lays a rival's keep open to storm, and allows one camp."""

from crownmarch.content.kinds import BuildingKind
from crownmarch.content.terms import Flow, Topic
from crownmarch.core.arrays import where_true
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.economy import directory, ledger
from crownmarch.kingdom import bounties, construction, deaths, discoveries, memory
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Crown
from crownmarch.state.units import PLAYER, WILD
from crownmarch.state.war import Larder, Siege
from crownmarch.state.world import World
from crownmarch.war import stores, wagons


def rival_of(world: World, crown: Crown) -> Crown | None:
    others = (each for each in world.crowns.values() if each.faction not in {WILD, crown.faction})
    return next((each for each in others if world.units.exists(each.castle)), None)


def _set_down(world: World, crown: Crown, kind: BuildingKind, spot: Spot, price: int, level: int = 1) -> int:
    ledger.transfer(world, crown.treasury, None, price, Flow.CONSTRUCTION)
    building = construction.found(world, kind, crown.faction, spot)
    for _ in range(level - 1):
        construction.raise_level(world, building)
    construction.clear_ground(world, building)
    construction.open_for_business(world, building)
    world.cue(Cue.BUILT, building, what=kind.id)
    return building


def begin(world: World, crown: Crown, defender: Crown, spot: Spot, tier: int) -> None:
    rules = world.content.war.sieges
    stone = _set_down(
        world, crown, world.content.buildings[rules.warstone], spot, rules.warstone_prices[tier - 1], tier
    )
    crown.army.siege = Siege(stone, defender.faction)
    world.units.sheltered[defender.castle & ROW_MASK] = 0
    discoveries.uncover(world, defender.faction, spot, 2)  # A siege is declared, not sprung.
    world.tell(
        crown.faction,
        Topic.CROWN,
        Weight.NOTABLE,
        say("The siege has begun. The keep can be stormed."),
        spot,
        Cue.DRUMS,
    )
    text = say("A warstone has been raised against you. While it stands, your castle can be stormed.")
    world.tell(defender.faction, Topic.THREATS, Weight.GRAVE, text, spot, Cue.DRUMS)


def camp_price(world: World, siege: Siege) -> int:
    return world.content.war.sieges.camp_prices[world.level_of(siege.warstone) - 1]


def pitch(world: World, crown: Crown, siege: Siege, spot: Spot) -> None:
    rules = world.content.war.sieges
    siege.camp = _set_down(world, crown, world.content.buildings[rules.camp], spot, camp_price(world, siege))
    siege.larder = Larder(Account(Holder.CAMP, crown.faction, siege.camp))
    ledger.transfer(world, None, siege.larder.food, rules.camp_starts_with, Flow.SUPPLIES)


def end(world: World, crown: Crown) -> None:
    """The camp is struck and its food is gone; the keep is safe again."""
    siege, units = crown.army.siege, world.units
    assert siege
    crown.army.siege = None
    if siege.larder:
        ledger.empty(world, siege.larder.food, None, Flow.LOST)
    for building in (siege.camp, siege.warstone):
        if units.exists(building) and units.figures.item(building & ROW_MASK):
            deaths.vanish(world, building)
        memory.forget(world, siege.defender, building)
    if units.exists(keep := world.crowns[siege.defender].castle) and units.figures.item(keep & ROW_MASK):
        units.sheltered[keep & ROW_MASK] = 1
        for flag, bounty in bounties.of_crown(world, crown.faction).items():
            if bounty.target == keep:
                bounties.close(world, flag, [])
    for faction in (crown.faction, siege.defender):
        world.tell(faction, Topic.CROWN, Weight.NOTABLE, say("The siege is over."))


def _has_fallen(world: World, building: int) -> bool:
    return building != 0 and not (
        world.units.exists(building) and world.units.figures.item(building & ROW_MASK)
    )


def judge_sieges(world: World) -> None:
    """Run just before the dead are cleared away, while it can still be seen where they stood."""
    war, units = world.content.war, world.units
    for crown in world.crowns.values():
        if not (siege := crown.army.siege):
            continue
        if siege.larder and _has_fallen(world, siege.camp):
            stores.spill(world, siege.larder.food, units.door(siege.camp))
            siege.camp, siege.larder = 0, None
            siege.camp_wait_until = world.tick + war.ticks(war.sieges.camp_wait_minutes)
        if _has_fallen(world, siege.warstone) or _has_fallen(world, world.crowns[siege.defender].castle):
            end(world, crown)


def surrender(world: World) -> None:
    """When a rival's keep falls, its people lay down their arms and its town is given up."""
    units = world.units
    for crown in world.crowns.values():
        if (
            crown.faction in {WILD, PLAYER}
            or not _has_fallen(world, crown.castle)
            or crown.tally.get("surrendered")
        ):
            continue
        crown.count("surrendered")
        if crown.army.siege:
            end(world, crown)
        for flag in bounties.of_crown(world, crown.faction):
            bounties.close(world, flag, [])
        for wagon in wagons.of_crown(world, crown.faction):
            wagons.disband(world, crown, wagon)
        for thing in units.id[where_true(units.faction == crown.faction)].tolist():
            if thing in world.buildings and world.building_kind(thing).landmark:
                units.faction[thing & ROW_MASK] = WILD
                directory.outdate(world)
            elif units.exists(thing):
                deaths.vanish(world, thing)
        remembered = world.crowns[PLAYER].memory.buildings
        for building in [key for key, seen in remembered.items() if seen.faction == crown.faction]:
            del remembered[building]
        world.tell(
            PLAYER, Topic.CROWN, Weight.NOTABLE, say("The rival's keep has fallen, and its town is taken.")
        )
