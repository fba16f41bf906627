"""The dice of a fight: one set of rules for heroes, monsters, companies and towers."""

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Ability, Shot
from crownmarch.core.arrays import ONE, ZERO, Bools, Ints, any_true, ints, where_true
from crownmarch.core.dice import successes
from crownmarch.core.geometry import whole_tiles
from crownmarch.core.ids import ROW_MASK, ROW_MASKS
from crownmarch.core.kernels import sums
from crownmarch.core.kernels.picking import bits_in
from crownmarch.field import damage, effects, movement, orders, targeting
from crownmarch.field.damage import Blows
from crownmarch.state.units import FLYER
from crownmarch.state.world import World

LEAST_GAP = 2
"""Ticks between one unit's melee attacks, which spaces a round's two evenly."""


# The kinds of harm.
MELEE, THROWN, BREATH, FIRE, MISSILE, ROCK, MAGIC, POISON = range(8)
IMMUNITIES = ints(
    Ability.WEAPON_IMMUNITY,
    Ability.WEAPON_IMMUNITY,
    Ability.MAGIC_IMMUNITY,
    Ability.MAGIC_IMMUNITY | Ability.FIRE_IMMUNITY,
    Ability.MISSILE_IMMUNITY,
    0,
    Ability.MAGIC_IMMUNITY,
    0,
)
"""By kind of harm: the abilities that stop it."""
SHOT_HARM = ints(MELEE, MISSILE, MISSILE, ROCK, MAGIC)
"""By Shot."""
ENCHANTED = int(Ability.MAGIC_WEAPON | Ability.FANTASTIC)
WEAPON_IMMUNITY = int(Ability.WEAPON_IMMUNITY)
LARGE_SHIELD = int(Ability.LARGE_SHIELD)
LONG_RANGE = int(Ability.LONG_RANGE)
PIERCING = int(Ability.ARMOUR_PIERCING)
FIRST_STRIKE = int(Ability.FIRST_STRIKE)
FIRE_BREATH = int(Ability.FIRE_BREATH)
GAZE = int(Ability.STONING_GAZE)
TOUCH = int(Ability.STONING_TOUCH)
DRAIN = int(Ability.LIFE_DRAIN)


def hit_percent(world: World, rows: Ints, bonus: Ints = ZERO) -> Ints:
    units, rules = world.units, world.rules.combat
    to_hit = units.to_hit[rows] + bonus
    if any_true(stamina := units.stamina[rows]) < len(rows):
        to_hit -= stamina == ZERO
    percent: Ints = np.minimum(
        np.maximum(rules.hit_percent + rules.to_hit_step * to_hit, rules.least_percent), 100
    )
    return percent


def shot_bonus(world: World, rows: Ints, distance: Ints) -> Ints:
    """What a shot adds to its chance to hit, less the penalty for distance."""
    units = world.units
    penalty = distance // world.rules.combat.tiles_a_penalty * (units.shot_kind[rows] != Shot.MAGIC.value)
    bonus: Ints = units.shot_to_hit[rows] - np.where(units.abilities[rows] & LONG_RANGE, penalty > 0, penalty)
    return bonus


def immunities_against(world: World, victims: Ints, harm: Ints | int, attacker_abilities: Ints | int) -> Ints:
    """The bits of each victim's abilities that stop this attack."""
    pierced = WEAPON_IMMUNITY * (attacker_abilities & ENCHANTED > 0)
    working: Ints = world.units.abilities[victims] & IMMUNITIES[harm] & ~pierced
    return working


def defence_against(world: World, victims: Ints, harm: Ints | int, attacker_abilities: Ints | int) -> Ints:
    units, rules = world.units, world.rules.combat
    defence: Ints = units.defence[victims]
    protections = bits_in(units.abilities[victims])
    if (
        attacker_abilities if isinstance(attacker_abilities, int) else bits_in(attacker_abilities)
    ) & PIERCING:
        defence >>= attacker_abilities & PIERCING > 0
    if protections & LARGE_SHIELD:
        defence += rules.shield_defence * (
            (harm == THROWN) & (units.abilities[victims] & LARGE_SHIELD > ZERO)
        )
    if protections & (IMMUNITIES.item(harm) if isinstance(harm, int) else bits_in(IMMUNITIES[harm])):
        immune = immunities_against(world, victims, harm, attacker_abilities) > 0
        defence = np.maximum(defence, rules.immune_defence * immune)
    return defence


def breath_of(abilities: Ints) -> Ints:
    """The kind of harm that each one's breath does."""
    return np.where(abilities & FIRE_BREATH, FIRE, BREATH)


def _blows(
    world: World, purpose: str, rows: Ints, victims: Ints, points: Ints, percent: Ints, harm: Ints | int
) -> Blows:
    """Roll the attack of every living figure."""
    units = world.units
    strikers, figures = units.id[rows], units.figures[rows]
    defence = defence_against(world, victims, harm, units.abilities[rows])
    if any_true(figures != ONE):
        strikers, victims, points, percent, defence = (
            column.repeat(figures) for column in (strikers, victims, points, percent, defence)
        )
    # A blow's place in the list tells apart the figures of a unit, and its attack from its strike back.
    keys = world.dice(purpose).keys(strikers, units.id[victims], by_place=True)
    return Blows(strikers, victims, successes(keys, 0, points, percent), defence, keys)


def shoot(world: World, rows: Ints, victims: Ints, distance: Ints) -> None:
    units = world.units
    percent = hit_percent(world, rows, shot_bonus(world, rows, distance))
    harm = SHOT_HARM[units.shot_kind[rows]]
    damage.land(world, _blows(world, "shot", rows, victims, units.shot_attack[rows], percent, harm))
    units.ammo[rows] -= units.size[rows] == ZERO
    units.shot_at[rows] = world.tick


def power_strike(world: World, caster: int, victims: Ints, points: int, weapon: str) -> int:
    """The strike of a spell, skill or good on each victim. Returns the health that it took in all."""
    harm = {"magic": MAGIC, "melee": MELEE, "bow": MISSILE}[weapon]
    abilities = world.units.abilities.item(caster & ROW_MASK) if caster and harm != MAGIC else 0
    strikers = np.full(len(victims), caster)
    world.serial += 1
    keys = world.dice("spell", world.serial).keys(strikers, world.units.id[victims])
    hits = successes(keys, 0, np.full(len(victims), points), ints(world.rules.combat.hit_percent))
    blows = Blows(strikers, victims, hits, defence_against(world, victims, harm, abilities), keys)
    return int(damage.land(world, blows).sum())


def _opening(world: World, rows: Ints, victims: Ints) -> None:
    """Thrown and breath attacks, and both sides' gaze, all at one instant."""
    units = world.units
    volleys = []
    for purpose, column in (("thrown", units.thrown), ("breath", units.breath)):
        if len(armed := where_true(column[rows])):
            some = rows[armed]
            kind = THROWN if column is units.thrown else breath_of(units.abilities[some])
            volleys.append(
                _blows(world, purpose, some, victims[armed], column[some], hit_percent(world, some), kind)
            )
    gazers = np.concatenate((rows, victims))
    if len(which := where_true(units.abilities[gazers] & GAZE)):
        gazers, gazed = gazers[which], np.concatenate((victims, rows))[which]
        keys = world.dice("gaze").keys(units.id[gazers] + (which << 40), units.id[gazed])
        damage.petrify(world, units.id[gazers], gazed, units.figures[gazed], units.gaze[gazers], keys)
    if volleys:
        damage.land(world, damage.joined(volleys))


def _melee(world: World, purpose: str, rows: Ints, victims: Ints) -> None:
    """Blows struck at one instant, and their touches."""
    units = world.units
    armed = np.logical_and(units.attack[rows], units.figures[rows])
    if world.derived.has_sea:
        armed &= ~targeting.out_of_its_depth(world, rows)
    if any_true(armed) < len(rows):
        rows, victims = rows[armed], victims[armed]
    if not len(rows):
        return
    abilities, figures = units.abilities[rows], units.figures[rows]
    volleys = [_blows(world, purpose, rows, victims, units.attack[rows], hit_percent(world, rows), MELEE)]
    melee_blows = len(volleys[0].victim)
    if len(some := where_true(units.poison[rows])):
        sure = np.full(len(some), 100)
        poisoners, name = rows[some], f"poison {purpose}"
        volleys.append(_blows(world, name, poisoners, victims[some], units.poison[poisoners], sure, POISON))
    blows = damage.joined(volleys)
    taken = damage.land(world, blows)
    if not bits_in(abilities) & (TOUCH | DRAIN):
        return
    some = where_true(abilities & TOUCH)
    keys = world.dice(f"touch {purpose}").keys(units.id[rows[some]] + (some << 40), units.id[victims[some]])
    damage.petrify(world, units.id[rows[some]], victims[some], figures[some], units.touch[rows[some]], keys)
    drunk = np.bincount(blows.striker[:melee_blows] & ROW_MASK, taken[:melee_blows], len(units)).astype(
        np.int64
    )
    drinkers = where_true((drunk > 0) & (units.abilities & DRAIN > ZERO) & (units.figures > ZERO))
    effects.heal(world, drinkers, drunk[drinkers])


def exchange(world: World, rows: Ints, victims: Ints) -> None:
    """Each row attacks its victim in melee, and the victim strikes back."""
    units = world.units
    if any_true(aloft := units.build[victims] == FLYER):
        able = ~aloft | targeting.reaches_flyers(world, rows)
        rows, victims = rows[able], victims[able]
    abilities = units.abilities[rows]
    if any_true(units.thrown[rows] | units.breath[rows] | (abilities | units.abilities[victims]) & GAZE):
        _opening(world, rows, victims)
    first = abilities & FIRST_STRIKE > 0
    if any_true(first):
        _melee(world, "first strike", rows[first], victims[first])
        strikers, struck = np.concatenate((rows[~first], victims)), np.concatenate((victims[~first], rows))
    else:
        strikers, struck = np.concatenate((rows, victims)), np.concatenate((victims, rows))
    _melee(world, "melee", strikers, struck)


def _room_to_strike(world: World, rows: Ints, victims: Ints) -> Bools:
    """Only so many can get at one unit. The rest look for another."""
    sums.count_before(victims, world.derived.scratch, rank := np.empty_like(rows))
    room: Bools = rank < world.rules.combat.most_attackers
    if any_true(room) < len(rows):
        room |= world.units.size[victims] > ZERO
        orders.drop_foes(world, rows[~room])
    return room


def _pay(world: World, rows: Ints, shooting: Bools) -> None:
    """An attack costs its price, or all that is left of the round's points if that is less."""
    units = world.units
    earned = movement.income(world, rows)
    left = units.points[rows] + earned * (TICKS_A_ROUND - 1 - (rows + world.tick) % TICKS_A_ROUND)
    price = np.where(shooting, world.rules.combat.shot_points * movement.POINT, earned * TICKS_A_ROUND // 2)
    units.points[rows] -= np.minimum(price, left)
    units.ready_at[rows], units.attacked_at[rows] = world.tick + np.where(shooting, 1, LEAST_GAP), world.tick
    movement.tire(world, rows[units.size[rows] == ZERO], world.rules.recovery.attack_stamina)


def strike(world: World) -> None:
    """Everyone whose foe is in reach and who has a point to spend attacks: shots first, then melee."""
    units = world.units
    rows = where_true(units.engaged)
    if not len(rows):
        return
    victims, shooting = units.foe[rows] & ROW_MASKS, targeting.can_shoot(world, rows)
    able = (units.points[rows] > ZERO) & (units.ready_at[rows] <= world.tick) & (units.figures[rows] > ZERO)
    close = where_true(~shooting)
    able[close] &= _room_to_strike(world, rows[close], victims[close]) & (units.attack[rows[close]] > ZERO)
    ready = where_true(able)
    ready = ready[
        targeting.may_attack(world, rows[ready], victims[ready]) & (units.indoors[victims[ready]] == ZERO)
    ]
    if not len(ready):
        return
    rows, victims, shooting = rows[ready], victims[ready], shooting[ready]
    dx, dy = targeting.gaps(world, rows, victims)
    targeting.face(world, rows, dx, dy)
    if len(far := where_true(shooting)):
        shoot(world, rows[far], victims[far], whole_tiles(dx[far], dy[far]))
    alive = ~shooting & (units.figures[rows] > ZERO) & (units.figures[victims] > ZERO)
    if any_true(alive):
        exchange(world, rows[alive], victims[alive])
    _pay(world, rows, shooting)
