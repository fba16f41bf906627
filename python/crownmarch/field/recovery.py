"""What comes back each round: health, stamina, mana and ammunition."""

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.core.arrays import where_true
from crownmarch.field import effects, sight
from crownmarch.state.world import World


def recover(world: World) -> None:
    units, rules, turn = world.units, world.rules.recovery, sight.this_ticks_turn(world)
    health, most = units.health[turn], units.max_health[turn]
    wounded = (health < most) | (units.figures[turn] < units.max_figures[turn])
    spent = (units.stamina[turn] < units.max_stamina[turn]) | (units.mana[turn] < units.max_mana[turn])
    wanting = (wounded | spent | (units.ammo[turn] < units.max_ammo[turn])) & (units.figures[turn] > 0)
    rows = where_true(wanting) * TICKS_A_ROUND + turn.start
    if not len(rows):
        return
    calm = (
        world.tick - np.maximum(units.attacked_at[rows], units.hurt_at[rows])
        >= world.rules.combat.reload_after_ticks
    )
    indoors = units.indoors[rows] > 0
    mends = calm & (units.size[rows] == 0) & (world.tick // TICKS_A_ROUND % rules.health_every_rounds == 0)
    in_bed = -(-units.max_health[rows] * units.max_figures[rows] * rules.indoor_health_percent // 100)
    effects.heal(world, rows, units.regeneration[rows] + np.where(indoors, in_bed, rules.health * mends))
    rest = np.where(indoors, rules.indoor_stamina, rules.stamina * (calm & (units.travelling[rows] == 0)))
    units.stamina[rows] = np.minimum(units.stamina[rows] + rest, units.max_stamina[rows])
    units.mana[rows] = np.minimum(units.mana[rows] + rules.mana * (1 + indoors), units.max_mana[rows])
    units.ammo[rows] = np.minimum(units.ammo[rows] + 2 * calm, units.max_ammo[rows])
