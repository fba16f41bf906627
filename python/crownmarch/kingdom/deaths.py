"""What follows when a unit dies, a building falls, or either simply goes."""

import numpy as np
from msgspec import Struct

from crownmarch.content.kinds import Kind
from crownmarch.content.terms import Flow, Motive, Role, Topic
from crownmarch.core.arrays import ZERO, Ints, ints, where_true
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK, ROW_MASKS
from crownmarch.core.text import Text, say
from crownmarch.economy import claims, directory, ledger, tills
from crownmarch.field import bodies, sight
from crownmarch.kingdom import bounties, discoveries, lairs, people, residents
from crownmarch.state.facts import Cue, Fact, Weight
from crownmarch.state.records import Fallen, Remembered
from crownmarch.state.units import TIMER, WILD
from crownmarch.state.world import World

FOLLOW = int(Motive.FOLLOW)


class Death(Struct, gc=False):
    thing: int
    kind: Kind
    faction: int
    spot: Spot
    killer: int
    """Who struck the last blow; for a skeleton, its master. 0 if they are gone."""
    killers_faction: int


def _deaths(world: World, rows: Ints) -> list[Death]:
    units = world.units
    strikers = units.hurt_by[rows]
    killers = np.where(units.motive[strikers & ROW_MASK] == FOLLOW, units.home[strikers & ROW_MASK], strikers)
    killers *= units.all_exist(killers) & units.all_exist(strikers)
    kinds = map(world.content.kinds.__getitem__, units.kind[rows].tolist())
    sides = units.faction[killers & ROW_MASK] * (killers > 0)
    return list(
        map(
            Death,
            units.id[rows].tolist(),
            kinds,
            units.faction[rows].tolist(),
            units.spots(rows),
            killers.tolist(),
            sides.tolist(),
        )
    )


def settle_deaths(world: World) -> None:
    """Settle everything with no figures left. A falling house can add to them, so go round again."""
    units = world.units
    while len(rows := where_true((units.figures == ZERO) & (units.id > ZERO))):
        dead = _deaths(world, rows)
        world.work["deaths"] += len(dead)
        flagged = {bounty.target for bounty in world.bounties.values()}
        for death in dead:
            if death.killers_faction != WILD:
                _credit(world, death)
            if death.thing in flagged:
                bounties.target_gone(world, death.thing, destroyed=True)
        for death in dead:
            if death.thing in world.buildings:
                _building_fell(world, death.thing)
            else:
                _unit_died(world, death)
        _clear_away(world, [death.thing for death in dead])


def vanish(world: World, thing: int) -> None:
    """Take something off the map without a death: it has left, or been demolished."""
    bounties.target_gone(world, thing, destroyed=False)
    if thing in world.heroes:
        ledger.empty(world, world.heroes[thing].purse, None, Flow.SAVINGS)
    _clear_away(world, [thing])


def _credit(world: World, death: Death) -> None:
    killer, kind, faction, rules = death.killer, death.kind, death.killers_faction, world.rules.heroes
    units, heroes, razed = world.units, world.heroes, death.thing in world.buildings
    world.crowns[faction].count("buildings razed" if razed else "kills")
    if killer in heroes:
        heroes[killer].kills += 1
        if not razed and (loot := world.unit_kind(death.thing).loot):
            tills.give_loot(world, killer, loot)
        people.gain_experience(world, killer, kind.experience)
    about = sight.near(world, death.spot, rules.witness_tiles, sight.own(faction))
    for witness in units.ids.firsts(units.mindful.having(about)):
        if witness in heroes and witness != killer:
            people.gain_experience(world, witness, kind.experience * rules.witness_percent // 100)


def _mourn(world: World, thing: int, topic: Topic, text: Text) -> None:
    world.tell(world.faction_of(thing), topic, Weight.GRAVE, text, world.units.spot(thing))


def _loss_of_troops(world: World, death: Death) -> Text:
    if not (death.killer and sight.can_see(world, death.faction, death.killer)):
        return say("Lost in battle: {troops}.", troops=death.kind.label)
    killer = world.kind_of(death.killer).label
    return say("Lost in battle: {troops}. The last blow: {killer}.", troops=death.kind.label, killer=killer)


def _unit_died(world: World, death: Death) -> None:
    unit, spot = death.thing, death.spot
    kind = world.content.unit_kinds[death.kind.index]
    world.facts.append(Fact(Cue.DEATH, death.faction, spot, unit, 0, kind.id))
    if kind.role is Role.MONSTER and not kind.boss:
        return
    crown = world.crowns[death.faction]
    if kind.boss:
        for faction in sorted(world.crowns.keys() - {crown.faction, WILD}):
            place = spot if sight.in_sight(world, faction, spot) else None
            world.tell(
                faction, Topic.THREATS, Weight.GRAVE, say("{boss} has fallen.", boss=kind.label), place
            )
    if kind.role is Role.HERO:
        _hero_fell(world, unit)
    elif kind.role is Role.COLLECTOR:
        crown.count("collectors lost")
        _mourn(
            world,
            unit,
            Topic.GOLD,
            say("A tax collector has been killed. What he carried lies where he fell."),
        )
    elif kind.role is Role.CARAVAN:
        crown.count("caravans lost")
        crown.caravan_lost_at = world.tick
        _mourn(world, unit, Topic.GOLD, say("A caravan has been lost."))
    elif kind.role in {Role.COMPANY, Role.SUMMON}:
        crown.count("troops lost")
        _mourn(world, unit, Topic.THREATS, _loss_of_troops(world, death))
    elif kind.role is Role.WORKER:
        _mourn(world, unit, Topic.CROWN, say("One of the crown's crew has been killed."))


def _hero_fell(world: World, unit: int) -> None:
    hero, crown = world.heroes[unit], world.crown_of(unit)
    kind, level = world.kind_of(unit), world.level_of(unit)
    crown.count("heroes lost")
    crown.fallen.append(Fallen(unit, kind.id, level, hero, world.tick))
    if len(crown.fallen) > world.rules.heroes.fallen_kept:
        ledger.empty(world, crown.fallen.pop(0).hero.purse, None, Flow.SAVINGS)
    memory = Remembered(hero.name, kind.id, level, hero.kills)
    if not crown.greatest_fallen or level > crown.greatest_fallen.level:
        crown.greatest_fallen = memory
    if not crown.deadliest_fallen or hero.kills > crown.deadliest_fallen.kills:
        crown.deadliest_fallen = memory
    text = say("{hero}, a level {level} {kind}, has fallen.", hero=hero.name, level=level, kind=kind.label)
    _mourn(world, unit, Topic.HEROES, text)


def _building_fell(world: World, building: int) -> None:
    units, kind, record = world.units, world.building_kind(building), world.buildings[building]
    spot, crown = units.spot(building), world.crown_of(building)
    world.facts.append(Fact(Cue.RAZED, crown.faction, spot, building, what=kind.id))
    if kind.lair:
        assert record.till
        tills.drop_chest(world, spot, record.till, Flow.PLUNDER)
        return
    crown.count("buildings lost", record.standing and not kind.barrier)
    _mourn(
        world, building, Topic.THREATS, say("A building has been destroyed: {building}.", building=kind.label)
    )
    for row in where_true(units.indoors == building).tolist():
        unit = units.id.item(row)
        if world.unit_kind(unit).role is Role.VILLAGER and world.dice("collapse", unit).chance(50):
            units.figures[row] = units.health[row] = units.hurt_by[row] = 0


def _clear_away(world: World, things: list[int]) -> None:
    """End every claim and record of these, and take them off the map."""
    units = world.units
    ids = ints(*things)
    rows = ids & ROW_MASKS
    homes, recorded = (
        dict.fromkeys(units.home[rows].tolist()),
        ids[where_true(units.minded[rows] | units.size[rows])].tolist(),
    )
    for thing in recorded:
        if thing in world.minds:
            _forget_unit(world, thing)
    for thing in recorded:
        if thing in world.buildings:
            _forget_building(world, thing)
        elif thing in world.heroes:
            del world.heroes[thing]
            units.figures[followers := units.belonging_to(thing)] = 0  # Skeletons crumble with their master.
            units.home[followers] = units.hurt_by[followers] = 0
    bodies.remove(world, things)
    for home in homes:
        if home:
            residents.refill(world, home, replacing=True)


def _forget_unit(world: World, unit: int) -> None:
    claims.release(world, unit)
    if unit in world.heroes:
        bounties.drop(world, unit)
        for bounty in world.bounties.values():
            bounty.answers.pop(unit, None)
    world.errands.pop(unit, None)
    if load := world.minds.pop(unit).load:
        tills.drop_chest(world, world.units.spot(unit), load, Flow.CHEST, multiplied=False)


def _forget_building(world: World, building: int) -> None:
    units, record, crown = world.units, world.buildings[building], world.crown_of(building)
    discoveries.witness_fall(world, building)
    if record.till:
        ledger.empty(world, record.till, None, Flow.LOST)
    for unit in list(record.expected):
        claims.release(world, unit)
        people.wake(world, unit)
    lairs.launch(world, lairs.gathered_at(world, building), Motive.GUARD)
    inside, homeless = where_true(units.indoors == building), units.belonging_to(building)
    units.indoors[inside] = units.home[homeless] = 0
    units.wake[inside] |= TIMER
    units.wake[homeless] |= TIMER
    if building in crown.works:
        crown.works.remove(building)
    world.arrivals = [each for each in world.arrivals if each.building != building]
    del world.buildings[building]
    directory.outdate(world)
    for unit in units.id[homeless].tolist():
        if unit in world.heroes:
            people.find_guild(world, unit)
        elif world.unit_kind(unit).role is Role.VILLAGER:
            claims.release(world, unit)
            world.errands.pop(unit, None)
