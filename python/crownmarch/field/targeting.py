"""Perception: each unit's nearest threat, and the foe that a fighting unit goes for."""

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Ability, Motive, Terrain
from crownmarch.core.arrays import ONE, ZERO, Bools, Ints, any_true, ints, where_true
from crownmarch.core.ids import ROW_MASKS
from crownmarch.core.kernels import bearings
from crownmarch.field import orders, sight
from crownmarch.state.units import (
    ALLY_HURT,
    ATTACK,
    BARRIER,
    FACTIONS,
    FLYER,
    STAND,
    TARGET_GONE,
    THREAT,
    WILD,
    Build,
)
from crownmarch.state.world import World

CANDIDATES = ints(8)
"""Tried in each cell, for units that need not be exact. The order rotates from tick to tick."""
EVERY_CANDIDATE = ints(1 << 30)
NO_PENALTY = ints()
LAST_RESORT = 400
"""Added to the squared distance of buildings, and of units already surrounded."""
AFLOAT = np.isin(list(Terrain), (Terrain.SHORE, Terrain.OCEAN))
UNHURT = 10**6
REMINDER_ROUNDS = 2
SEAWORTHY = int(Ability.FLYING | Ability.SWIMMING | Ability.SAILING | Ability.NON_CORPOREAL)
REACHES_FLYERS = int(Ability.FLYING | Ability.STONING_GAZE)


def _masks(*builds: Build) -> Ints:
    return ints(*(sight.hostile(faction, builds) for faction in range(FACTIONS)))


ALLIES = ints(*(sight.own(faction, sight.MOBILE) for faction in range(FACTIONS)))
THREATS = _masks(*sight.ARMED)
ON_FOOT = _masks(Build.FIGHTER, Build.CARRIER)
IN_THE_AIR = _masks(Build.FLYER)
BUILDINGS = _masks(Build.BUILDING)
ANYTHING = THREATS | ON_FOOT | BUILDINGS
RAZES = np.isin(list(Motive), (Motive.RAID, Motive.MARCH)) | (
    (ints(*Motive) == Motive.GUARD) & (np.arange(FACTIONS) == WILD)[:, None]
)
"""By faction and motive: whether it attacks the buildings that it sees."""


def gaps(world: World, rows: Ints, others: Ints) -> tuple[Ints, Ints]:
    """The offset from each row to the nearest tile of its opposite number."""
    units, dx, dy = world.units, np.empty_like(rows), np.empty_like(rows)
    bearings.gaps(units.x, units.y, units.size, rows, others, dx, dy)
    return dx, dy


def face(world: World, rows: Ints, dx: Ints, dy: Ints) -> None:
    bearings.facings(dx, dy, facing := np.empty_like(rows))
    world.units.facing[rows] = facing


def can_shoot(world: World, rows: Ints) -> Bools:
    armed: Bools = np.logical_and(world.units.ammo[rows], world.units.shot_attack[rows])
    return armed


def reaches_flyers(world: World, rows: Ints) -> Bools:
    units = world.units
    able: Bools = (units.shot_attack[rows] | units.thrown[rows] | units.breath[rows]) > 0
    return able | (units.abilities[rows] & REACHES_FLYERS > ZERO)


def in_reach(world: World, rows: Ints, others: Ints) -> Bools:
    """Whether each row could strike or shoot its opposite number from where it stands."""
    units = world.units
    dx, dy = gaps(world, rows, others)
    squares, ranges = dx * dx + dy * dy, units.shot_range[rows]
    close: Bools = squares <= 2  # A melee reaches diagonally.
    if len(far := where_true(~close & (squares <= ranges * ranges))):
        rows = rows[far]
        # An engine with no melee of its own waits at its range for more ammunition.
        close[far] = (squares[far] <= units.sight[rows] ** 2) & (
            (units.ammo[rows] > ZERO) | (units.attack[rows] == ZERO)
        )
    return close


def _at_sea(world: World, rows: Ints) -> Bools:
    afloat: Bools = AFLOAT[world.derived.ground.ravel()[world.tiles_of(rows)]]
    return afloat


def out_of_its_depth(world: World, rows: Ints) -> Bools:
    """Carried over the sea by a way that it cannot fight in."""
    helpless: Bools = _at_sea(world, rows) & (world.units.abilities[rows] & SEAWORTHY == ZERO)
    return helpless


def may_attack(world: World, rows: Ints, others: Ints) -> Bools:
    """A keep is stormed only under siege. At sea only the seaworthy fight, though the shore may shoot."""
    units = world.units
    allowed: Bools = (units.sheltered[others] == ZERO) | (units.faction[rows] == WILD)
    if world.derived.has_sea:
        wading = _at_sea(world, rows) | (_at_sea(world, others) & ~can_shoot(world, rows))
        allowed &= ~wading | (units.abilities[rows] & SEAWORTHY > ZERO)
    return allowed


def _on_the_map(world: World, things: Ints, seen_from: Ints) -> Bools:
    units, rows = world.units, things & ROW_MASKS
    there: Bools = (
        (units.id[rows] == things)
        & (units.indoors[rows] == ZERO)
        & (units.abilities[rows] & sight.UNSEEN == ZERO)
    )
    return there & (units.plane[rows] == units.plane[seen_from]) if world.land.planes > 1 else there


def _forget_the_gone(world: World) -> Ints:
    """Drop foes and targets that have left the map. Returns the rows that lost a foe."""
    units = world.units
    rows = where_true(units.target)
    if len(rows) and len(rows := rows[~_on_the_map(world, units.target[rows], rows)]):
        units.target[rows], units.order[rows] = 0, STAND
        units.wake[rows] |= TARGET_GONE
    rows = where_true(units.foe)
    if len(rows) and len(rows := rows[~_on_the_map(world, units.foe[rows], rows)]):
        orders.drop_foes(world, rows)
    return rows


def nearest(
    world: World, rows: Ints, radius: Ints, wanted: Ints, cap: Ints = CANDIDATES, penalty: Ints = NO_PENALTY
) -> Ints:
    """The id of each row's nearest wanted neighbour, or 0."""
    units, found = world.units, np.empty_like(rows)
    world.derived.neighbours.nearest(rows, units.plane, units.id, radius, wanted, cap, penalty, found)
    return found


def _watch(world: World, rows: Ints) -> None:
    """An alarm rings when a threat appears, and now and then while it stays."""
    units = world.units
    wary, before = units.wary[rows], units.threat[rows]
    radius, cap = np.where(wary, wary, units.sight[rows]), np.where(wary, EVERY_CANDIDATE, CANDIDATES)
    units.threat[rows] = threat = nearest(world, rows, radius, THREATS[units.faction[rows]], cap)
    if len(alert := where_true(threat | before)):
        rows, stays = rows[alert], np.logical_and(threat[alert], before[alert])
        units.wake[rows[~stays | ((rows + world.tick) % (REMINDER_ROUNDS * TICKS_A_ROUND) == ZERO)]] |= THREAT


def _look_after_allies(world: World, rows: Ints) -> None:
    """A healer is woken by the worst hurt of those near it, and by nothing less."""
    units = world.units
    hurt = where_true((units.health < units.max_health) | (units.figures < units.max_figures))
    percents = units.life_percents(hurt)
    penalty = np.full(len(units), UNHURT)
    penalty[hurt] = np.where(percents <= world.rules.heroes.hurt_ally_percent, percents * 100, UNHURT)
    patient = nearest(
        world, rows, units.watchful[rows], ALLIES[units.faction[rows]], EVERY_CANDIDATE, penalty
    )
    units.patient[rows] = patient = patient * (penalty[patient & ROW_MASKS] < UNHURT)
    units.wake[rows[patient > ZERO]] |= ALLY_HURT


def _snipers(world: World, rows: Ints) -> Ints:
    """For each row with no mind, the unit that is shooting it from farther than it sees; else 0."""
    units, shooters = world.units, world.units.hurt_by[rows]
    others = shooters & ROW_MASKS
    outranged = (units.shot_range[others] > units.sight[rows]) & (units.size[others] == ZERO)
    outranged &= world.tick - units.hurt_at[rows] < world.rules.combat.assault_gap_ticks
    if not any_true(outranged):
        return np.zeros_like(rows)
    outranged &= (
        (units.minded[rows] == ZERO) & (units.moves[rows] > ZERO) & _on_the_map(world, shooters, rows)
    )
    outranged &= (units.build[others] != FLYER) | reaches_flyers(world, rows)
    found: Ints = shooters * outranged
    return found


def _stirred(world: World, rows: Ints) -> Ints:
    """Leave out those who are after nobody, unhurt, and far from any enemy: most of a quiet map."""
    units, about = world.units, np.empty(len(rows), dtype=np.int64)
    world.derived.neighbours.groups_about(rows, units.plane, units.sight, about)
    hurt = units.hurt_at[rows] > world.tick - world.rules.combat.assault_gap_ticks
    stirred: Ints = rows[
        where_true(about & ANYTHING[units.faction[rows]] | units.foe[rows] | units.target[rows] | hurt)
    ]
    return stirred


def _choose_foes(world: World, rows: Ints) -> None:
    units = world.units
    striking, buildings = units.foe[where_true(units.engaged)] & ROW_MASKS, world.building_rows()
    penalty = np.bincount(striking, minlength=len(units))
    penalty[striking] = LAST_RESORT * (penalty[striking] >= world.rules.combat.most_attackers)
    penalty[buildings] = LAST_RESORT * (ONE + units.sheltered[buildings])
    faction = units.faction[rows]
    wanted = ON_FOOT[faction] | IN_THE_AIR[faction] * reaches_flyers(world, rows)
    wanted |= BUILDINGS[faction] * RAZES[faction, units.motive[rows]]
    foe = nearest(world, rows, units.sight[rows], wanted, penalty=penalty)
    if len(alone := where_true(foe == ZERO)):
        foe[alone] = _snipers(world, rows[alone])
    foe *= may_attack(world, rows, foe & ROW_MASKS)
    before = units.foe[rows]
    breaking_in = (before > ZERO) & (units.build[before & ROW_MASKS] == BARRIER)
    changed = (np.where(foe, foe, units.target[rows]) != before) & ~breaking_in
    if len(turned := rows[changed]):
        orders.drop_foes(world, turned)
        units.foe[turned] = foe[changed]


def perceive(world: World) -> None:
    """Units look about once a round; wary carriers on every tick; a fighter at once if its foe is gone."""
    units = world.units
    due = units.wary > ZERO
    due[sight.this_ticks_turn(world)] = True
    due[_forget_the_gone(world)] = True
    due &= (units.indoors == ZERO) & (units.abilities & sight.UNSEEN == ZERO)
    rows = where_true(np.logical_and(due, units.minded))
    if len(rows):
        _watch(world, rows)
        if len(healers := rows[units.watchful[rows] > ZERO]):
            _look_after_allies(world, healers)
    if not len(rows := _stirred(world, where_true(np.logical_and(due, units.fights)))):
        return
    # One who is at blows with a unit stays with it.
    rows = rows[(units.engaged[rows] == ZERO) | (units.size[units.foe[rows] & ROW_MASKS] > ZERO)]
    if len(rows):
        _choose_foes(world, rows)


def fall_back_on_targets(world: World) -> None:
    units = world.units
    rows = where_true(units.order == ATTACK)
    if len(rows) and len(rows := rows[units.foe[rows] == ZERO]):
        units.foe[rows] = units.target[rows]
