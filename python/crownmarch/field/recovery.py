"""What comes back each round: health, stamina, mana and ammunition."""

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Shot
from crownmarch.core.arrays import ZERO, Ints, any_true, where_true
from crownmarch.field import effects, sight
from crownmarch.state.war import Fed
from crownmarch.state.world import World

AT_HOME, ROCK = int(Fed.HOME), int(Shot.ROCK)
WHOLE = np.array(100 * 100)
"""A point, in hundredths times a percentage."""


def recover(world: World) -> None:
    units, rules, turn = world.units, world.rules.recovery, sight.this_ticks_turn(world)
    wounded = (units.health[turn] < units.max_health[turn]) | (units.figures[turn] < units.max_figures[turn])
    drained, spent = units.mana[turn] < units.max_mana[turn], units.ammo[turn] < units.max_ammo[turn]
    wanting = wounded | drained | spent | (units.stamina[turn] < units.max_stamina[turn])
    rows = where_true(np.logical_and(wanting, units.figures[turn])) * TICKS_A_ROUND + turn.start
    if not len(rows):
        return
    calm = (
        world.tick - np.maximum(units.attacked_at[rows], units.hurt_at[rows])
        >= world.rules.combat.reload_after_ticks
    )
    indoors, supply = units.indoors[rows] > ZERO, units.supply[rows]
    rounds = np.array(world.tick // TICKS_A_ROUND)

    def this_round(hundredths: Ints, percent: Ints) -> Ints:
        """Whole points, which over the rounds add up to a fraction of one each."""
        each = hundredths * percent
        so_far = each * rounds
        whole: Ints = (so_far + each) // WHOLE - so_far // WHOLE
        return whole

    # At home, recovery goes on in a fight as well.
    war = world.content.war.supply
    rate, easy = 100 + supply, calm | (units.fed[rows] == AT_HOME)
    if any_true(wounded):
        life = units.max_health[rows] * units.max_figures[rows]
        usual = np.where(
            world.content.troops[units.kind[rows]], war.troops_health_percent, rules.health_percent
        )
        mending = np.maximum(life * usual // 100, rules.least_health) * (easy & (units.size[rows] == ZERO))
        health = this_round(np.where(indoors, life * rules.indoor_health_percent, mending), rate)
        effects.heal(world, rows, units.regeneration[rows] + health)
    rest = np.where(
        indoors, 100 * rules.indoor_stamina, 100 * rules.stamina * (easy & (units.travelling[rows] == ZERO))
    )
    stamina = this_round(rest, np.maximum(rate, war.least_stamina_percent))
    units.stamina[rows] = np.minimum(units.stamina[rows] + stamina, units.max_stamina[rows])
    if any_true(drained):
        mana = this_round(100 * rules.mana * (1 + indoors), rate)
        units.mana[rows] = np.minimum(units.mana[rows] + mana, units.max_mana[rows])
    if any_true(spent):
        shots = this_round(np.where(units.shot_kind[rows] == ROCK, rules.rocks, rules.shots) * calm, rate)
        units.ammo[rows] = np.minimum(units.ammo[rows] + shots, units.max_ammo[rows])
