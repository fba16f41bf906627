"""Carries out an effect, whatever it came from: a spell, a skill, a potion or an event."""

from crownmarch.content.effects import Aim, Effect, Summoning
from crownmarch.content.terms import Motive
from crownmarch.core.arrays import Ints, ints
from crownmarch.core.geometry import Spot, line
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import tills
from crownmarch.field import bodies, combat, damage, effects, ground, orders, sight
from crownmarch.kingdom import discoveries, people
from crownmarch.state.facts import Cue, Fact
from crownmarch.state.world import World


def units_around(world: World, faction: int, spot: Spot, radius: int, *, enemies: bool) -> Ints:
    mask = sight.hostile(faction, sight.MOBILE) if enemies else sight.own(faction, sight.MOBILE)
    return ints(*sight.near(world, spot, radius, mask, len(world.units)))


def invoke(
    world: World, effect: Effect, source: str, faction: int, spot: Spot, rows: Ints, caster: int = 0
) -> None:
    """Work `effect` on `rows`, and do what it does to a place at `spot`."""
    units = world.units
    if effect.resist is not None and len(rows):
        keys = world.dice(source, caster).keys(units.id[rows], rows)
        rows = rows[~damage.resists(world, rows, effect.resist, keys)]
    if effect.strike and len(rows):
        taken = combat.power_strike(world, caster, rows, effect.strike, effect.weapon)
        if effect.drain and caster:
            effects.heal(world, ints(caster & ROW_MASK), taken)
    rows = rows[units.figures[rows] > 0]
    if effect.heal:
        effects.heal(world, rows, effect.heal)
    if effect.refill:
        units.ammo[rows], units.stamina[rows] = units.max_ammo[rows], units.max_stamina[rows]
    if effect.taunt:
        provoked = rows[(units.fights[rows] > 0) & (units.minded[rows] == 0)]
        orders.set_on(world, provoked, caster)
        units.fights[provoked], units.wake_at[provoked] = (
            0,
            world.tick + effect.ticks,
        )  # They see nobody else.
    for unit in units.id[rows].tolist():
        if effect.cleanse:
            effects.cleanse(world, unit)
        effects.bestow(world, unit, effect, source)
        if effect.push:
            thrower = units.threat.item(unit & ROW_MASK) if unit == caster else caster
            _throw(world, unit, units.spot(thrower) if units.exists(thrower) else spot, effect.push)
    if effect.reveal:
        discoveries.uncover(world, faction, spot, effect.reveal)
    if effect.gold and caster in world.heroes:
        tills.give_loot(world, caster, effect.gold)
    if effect.summon:
        _summon(world, effect.summon, faction, spot, caster)
    world.facts.append(Fact(Cue.POWER, faction, spot, caster, what=source))


def targets(world: World, effect: Effect, aim: Aim, faction: int, spot: Spot, chosen: int) -> Ints:
    """Whom an effect aimed at `chosen`, standing at `spot`, touches."""
    if effect.radius:
        return units_around(world, faction, spot, effect.radius, enemies=aim in {Aim.FOE, Aim.FOES})
    return ints(chosen & ROW_MASK)


def _throw(world: World, unit: int, away_from: Spot, tiles: int) -> None:
    """Move a unit straight away from a spot, as far as open ground allows."""
    here = landing = world.units.spot(unit)
    if away_from[:2] == here[:2]:
        away_from = Spot(here.x - 1, here.y, here.plane)
    costs = ground.routes_of(world, unit).costs
    for tile in line(here, world.land.clamp(here.toward(away_from, -tiles))):
        if not 0 < costs.item(tile.y, tile.x) < world.rules.movement.barrier_cost:
            break
        landing = tile
    bodies.move_to(world, unit, landing)


def has_room_for(world: World, summoning: Summoning, master: int) -> bool:
    return not summoning.most or len(world.units.belonging_to(master)) < summoning.most


def _summon(world: World, summoning: Summoning, faction: int, spot: Spot, master: int) -> None:
    kind = world.content.units[summoning.unit]
    rows = people.spawn(world, kind, faction, spot, count=summoning.count, spread=1, home=master)
    people.set_motive(world, rows, Motive.FOLLOW if master else Motive.GUARD)
