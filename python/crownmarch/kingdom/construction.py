"""Sites, upgrades and repairs: their prices, and the work that finishes them."""

from crownmarch.content.kinds import BuildingKind, Upgrade
from crownmarch.content.terms import Flow, Topic, Way
from crownmarch.core.arrays import ints, where_true
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import directory, ledger
from crownmarch.field import bodies, effects, ground, sight
from crownmarch.kingdom import memory, people, residents
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Building, Crown, Custom, Job
from crownmarch.state.world import World


def copies(world: World, faction: int, kind: BuildingKind) -> int:
    """Sites count too."""
    units = world.units
    return int(((units.kind == kind.index) & (units.faction == faction) & (units.size > 0)).sum())


def price(world: World, crown: Crown, kind: BuildingKind) -> int:
    assert kind.price is not None
    dearer = 0 if kind.flat_price else copies(world, crown.faction, kind) * world.rules.building.copy_percent
    return kind.price * (100 + dearer) // 100


def offered(world: World) -> list[BuildingKind]:
    """What this level lets the ruler build, sooner or later."""
    allowed = world.level.buildings
    kinds = world.content.buildings.values()
    return [
        kind
        for kind in kinds
        if kind.price is not None
        and kind.for_armies <= world.level.armies
        and (allowed is None or kind.id in allowed)
    ]


def lock(world: World, crown: Crown, castle_level: int, research: str | None) -> Text | None:
    """What the crown still lacks for something that needs a castle level or a research."""
    if world.level_of(crown.castle) < castle_level:
        return say("Needs a castle of level {level}.", level=castle_level)
    if research and research not in crown.researched:
        needed = world.content.researches[research]
        where = world.content.buildings[needed.building].label
        return say(
            "Needs the {research} research, from the {building}.", research=needed.label, building=where
        )
    return None


def found(world: World, kind: BuildingKind, faction: int, spot: Spot) -> int:
    """Put a building's row and record on the map. The caller reports the change of ground."""
    building = bodies.add_building(world, kind, faction, spot)
    record = world.buildings[building] = Building(kind.id)
    if kind.till or kind.lair:
        record.till = Account(Holder.TILL, faction, building)
    if kind.sells or kind.services:
        record.custom = Custom(Account(Holder.SHOP, faction, building))
    return building


def open_for_business(world: World, building: int) -> None:
    world.units.fights[building & ROW_MASK] = world.building_kind(building).ranged is not None
    if income := world.building_kind(building).income:
        world.buildings[building].income_at = world.tick + income.ticks
    directory.outdate(world)


def raise_level(world: World, building: int) -> None:
    upgrade = next_upgrade(world, building)
    assert upgrade
    world.units.level[building & ROW_MASK] += 1
    directory.outdate(world)
    effects.restat(world, building)
    effects.bestow(world, building, upgrade.effect, f"level_{world.level_of(building)}")


def _start_job(world: World, building: int, job: Job, work: int, gold: int) -> None:
    record, crown = world.buildings[building], world.crown_of(building)
    ledger.transfer(world, crown.treasury, None, gold, Flow.CONSTRUCTION)
    record.job, record.job_paid, record.work_left, record.work_total = job, gold, work, work
    if building not in crown.works:
        crown.works.append(building)


def start_site(world: World, crown: Crown, kind: BuildingKind, spot: Spot) -> int:
    gold = price(world, crown, kind)
    building = found(world, kind, crown.faction, spot)
    _start_job(world, building, Job.BUILD, kind.work, gold)
    row = building & ROW_MASK
    world.units.health[row] = kind.health * world.rules.building.site_health_percent // 100
    clear_ground(world, building)
    return building


def clear_ground(world: World, building: int) -> None:
    """Whoever and whatever is on a new footprint steps off it, to the side that the castle reaches."""
    units, box, plane = world.units, world.units.footprint(building), world.units.spot(building).plane
    ground.changed(world, plane, box)
    crown = world.crown_of(building)
    walking = ground.routes_for(world, plane, Way.WALKING, crown.faction)
    seated = units.exists(crown.castle) and units.spot(crown.castle).plane == plane
    door = units.door(crown.castle if seated else building)
    home = walking.graph.component_at(door.x, door.y)

    def aside(spot: Spot) -> Spot:
        near = ground.nearest_open(world, walking, spot, home, most=10)
        return near or ground.nearest_open(world, walking, spot, most=world.land.size) or spot

    rows = where_true((units.x >= box.left) & (units.x <= box.right))
    rows = rows[(units.y[rows] >= box.top) & (units.y[rows] <= box.bottom) & (units.size[rows] == 0)]
    for unit in units.id[rows[(units.id[rows] > 0) & (units.plane[rows] == plane)]].tolist():
        bodies.move_to(world, unit, aside(units.spot(unit)))
    for chest in world.chests.values():
        if chest.spot.plane == plane and box.holds(chest.spot.x, chest.spot.y):
            chest.spot = aside(chest.spot)


def lay_road(world: World, crown: Crown, tiles: list[Spot]) -> None:
    ledger.transfer(
        world, crown.treasury, None, len(tiles) * world.rules.building.road_price, Flow.CONSTRUCTION
    )
    for tile in tiles:
        for each in memory.rulers_of(world):
            unseen = each.memory.unseen_roads
            if each is crown and tile in unseen:
                unseen.remove(tile)
            elif each is not crown and not world.land.road[tile.plane, tile.y, tile.x]:
                unseen.append(tile)
        world.land.road[tile.plane, tile.y, tile.x] = 1
    xs, ys = [tile.x for tile in tiles], [tile.y for tile in tiles]
    ground.changed(world, tiles[0].plane, Box(min(xs), min(ys), max(xs), max(ys)))


def next_upgrade(world: World, building: int) -> Upgrade | None:
    upgrades, level = world.building_kind(building).upgrades, world.level_of(building)
    return upgrades[level - 1] if level <= len(upgrades) else None


def requirements(world: World, building: int) -> list[tuple[Text, bool]]:
    """What its next level asks for, and whether each is met."""
    upgrade, crown = next_upgrade(world, building), world.crown_of(building)
    if not upgrade:
        return []
    needs, standing = (
        upgrade.needs,
        {each.kind.id for each in directory.having(world, crown.faction, "anything")},
    )
    found = [
        (say("A standing {building}", building=world.content.buildings[kind].label), kind in standing)
        for kind in needs.buildings
    ]
    if needs.heroes:
        heroes = len(people.heroes_of(world, crown.faction))
        found.append(
            (say("Living heroes: {have} of {need}", have=heroes, need=needs.heroes), heroes >= needs.heroes)
        )
    if needs.tax:
        tax = ledger.tax_delivered(crown)
        found.append((say("Tax delivered: {have} of {need}", have=tax, need=needs.tax), tax >= needs.tax))
    return found


def start_upgrade(world: World, building: int) -> None:
    upgrade = next_upgrade(world, building)
    assert upgrade
    _start_job(world, building, Job.UPGRADE, upgrade.work, upgrade.price)


def cancel_refund(world: World, building: int) -> int:
    return world.buildings[building].job_paid * world.rules.building.cancel_percent // 100


def demolition_refund(world: World, building: int) -> int:
    return world.buildings[building].paid * world.rules.building.demolish_percent // 100


def cancel_job(world: World, building: int) -> None:
    record = world.buildings[building]
    ledger.transfer(
        world, None, world.crown_of(building).treasury, cancel_refund(world, building), Flow.REFUND
    )
    record.job_paid = 0
    if record.job is Job.UPGRADE:
        record.job, record.work_left, record.work_total = None, 0, 0
        _leave_the_list_if_done(world, building)


def is_damaged(world: World, building: int) -> bool:
    row = building & ROW_MASK
    return world.buildings[building].standing and world.units.health.item(row) < world.units.max_health.item(
        row
    )


def halting_reach(world: World, building: int) -> int:
    return world.rules.building.halt_tiles + world.building_kind(building).size // 2


def is_halted(world: World, building: int) -> bool:
    """Work stops while monsters are near."""
    reach = halting_reach(world, building)
    return sight.enemy_near(world, world.units.spot(building), reach, world.faction_of(building))


def labour(world: World, building: int, ticks: int) -> None:
    """So many ticks of one pair of hands: on its job if it has one, else on its repair."""
    record, kind, row = world.buildings[building], world.building_kind(building), ints(building & ROW_MASK)
    if record.job:
        done = min(ticks, record.work_left)
        record.work_left -= done
        if record.job is Job.BUILD:
            to_gain = kind.health * (100 - world.rules.building.site_health_percent) // 100
            effects.heal(world, row, -(-to_gain * done // record.work_total))
        if not record.work_left:
            _finish(world, building)
    elif is_damaged(world, building):
        effects.heal(world, row, ticks * world.rules.building.repair_health)
        if not is_damaged(world, building):
            world.cue(Cue.REPAIR, building)
    _leave_the_list_if_done(world, building)


def _leave_the_list_if_done(world: World, building: int) -> None:
    works = world.crown_of(building).works
    if not world.buildings[building].job and not is_damaged(world, building) and building in works:
        works.remove(building)


def _finish(world: World, building: int) -> None:
    record, kind, crown = world.buildings[building], world.building_kind(building), world.crown_of(building)
    job = record.job
    record.paid += record.job_paid
    record.job, record.job_paid, record.work_total = None, 0, 0
    if job is Job.BUILD:
        open_for_business(world, building)
        crown.count("buildings built")
        world.cue(Cue.BUILT, building, what=kind.id)
    else:
        raise_level(world, building)
        world.cue(Cue.UPGRADE, building, what=kind.id)
        if kind.seat:
            text = say("The castle has risen to level {level}.", level=world.level_of(building))
            world.tell(crown.faction, Topic.CROWN, Weight.NOTABLE, text, world.units.spot(building))
    residents.refill(world, building, replacing=False)
