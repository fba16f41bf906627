"""What comes back each round: health, stamina, mana and ammunition."""

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Shot
from crownmarch.core.arrays import ZERO, Bools, Ints, where_true
from crownmarch.field import effects, sight
from crownmarch.state.war import Fed
from crownmarch.state.world import World

AT_HOME, ROCK = np.array(Fed.HOME.value), np.array(Shot.ROCK.value)
HUNDRED, WHOLE = np.array(100), np.array(100 * 100)
"""A point is a hundred hundredths, at a rate of a hundred in a hundred."""


def _this_round(world: World, hundredths: Ints, percent: Ints) -> Ints:
    """Whole points, which over the rounds add up to a fraction of one each."""
    each = hundredths * percent
    so_far = each * (world.tick // TICKS_A_ROUND)
    whole: Ints = (so_far + each) // WHOLE - so_far // WHOLE
    return whole


def _mend(world: World, rows: Ints, easy: Bools, rate: Ints) -> None:
    units, rules = world.units, world.rules.recovery
    life = units.max_health[rows] * units.max_figures[rows]
    usual = np.where(
        world.content.troops[units.kind[rows]],
        world.content.war.supply.troops_health_percent,
        rules.health_percent,
    )
    mending = np.maximum(life * usual // HUNDRED, rules.least_health) * (easy & (units.size[rows] == ZERO))
    health = _this_round(
        world, np.where(units.indoors[rows], life * rules.indoor_health_percent, mending), rate
    )
    effects.heal(world, rows, units.regeneration[rows] + health)


def _rest(world: World, rows: Ints, easy: Bools, rate: Ints) -> None:
    units, rules = world.units, world.rules.recovery
    outdoors = 100 * rules.stamina * (easy & (units.travelling[rows] == ZERO))
    rest = np.where(units.indoors[rows], 100 * rules.indoor_stamina, outdoors)
    stamina = _this_round(world, rest, np.maximum(rate, world.content.war.supply.least_stamina_percent))
    units.stamina[rows] = np.minimum(units.stamina[rows] + stamina, units.max_stamina[rows])


def _gather_mana(world: World, rows: Ints, rate: Ints) -> None:
    units, usual = world.units, 100 * world.rules.recovery.mana
    mana = _this_round(world, usual << np.sign(units.indoors[rows]), rate)
    units.mana[rows] = np.minimum(units.mana[rows] + mana, units.max_mana[rows])


def _reload(world: World, rows: Ints, rate: Ints) -> None:
    units, rules = world.units, world.rules.recovery
    shots = _this_round(world, np.where(units.shot_kind[rows] == ROCK, rules.rocks, rules.shots), rate)
    units.ammo[rows] = np.minimum(units.ammo[rows] + shots, units.max_ammo[rows])


def recover(world: World) -> None:
    units, turn = world.units, sight.this_ticks_turn(world)
    figures = units.figures[turn]
    wounded = (units.health[turn] < units.max_health[turn]) | (figures < units.max_figures[turn])
    tired = units.stamina[turn] < units.max_stamina[turn]
    drained, spent = units.mana[turn] < units.max_mana[turn], units.ammo[turn] < units.max_ammo[turn]
    if not len(wanting := where_true(np.logical_and(wounded | tired | drained | spent, figures))):
        return
    rows = wanting * TICKS_A_ROUND + turn.start
    quiet_since = np.maximum(units.attacked_at[rows], units.hurt_at[rows])
    calm = quiet_since <= world.tick - world.rules.combat.reload_after_ticks
    easy = calm | (units.fed[rows] == AT_HOME)  # At home, recovery goes on in a fight as well.
    rate = HUNDRED + units.supply[rows]
    if len(some := where_true(wounded[wanting])):
        _mend(world, rows[some], easy[some], rate[some])
    if len(some := where_true(tired[wanting])):
        _rest(world, rows[some], easy[some], rate[some])
    if len(some := where_true(drained[wanting])):
        _gather_mana(world, rows[some], rate[some])
    if len(some := where_true(spent[wanting] & calm)):
        _reload(world, rows[some], rate[some])
