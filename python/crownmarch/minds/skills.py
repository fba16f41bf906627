"""A hero uses its skills and what it carries when their moment comes."""

from crownmarch.content.effects import Aim, Moment, Skill
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import effects, sight
from crownmarch.kingdom import people, powers
from crownmarch.state.world import World


def _choose_target(world: World, me: int, skill: Skill) -> int | None:
    units, row, effect = world.units, me & ROW_MASK, skill.effect
    if skill.target is Aim.FOE:
        foe = units.threat.item(row)
        close = units.exists(foe) and units.are_near(me, foe, world.rules.heroes.skill_tiles)
        return foe if close and units.figures.item(foe & ROW_MASK) else None
    if skill.target is Aim.ALLY:
        ally = units.patient.item(row)
        if (
            not units.exists(ally)
            or not units.figures.item(ally & ROW_MASK)
            or units.indoors.item(ally & ROW_MASK)
        ):
            return None
        attacked = world.tick - units.hurt_at.item(ally & ROW_MASK) < world.rules.combat.reload_after_ticks
        return ally if effect.heal or (attacked and not effects.is_under(world, ally, skill.id)) else None
    if skill.target is Aim.FOES and not sight.enemy_near(
        world, units.spot(me), effect.radius, world.faction_of(me)
    ):
        return None
    return None if effect.summon and not powers.has_room_for(world, effect.summon, me) else me


def ready_for(world: World, me: int, moments: set[Moment]) -> list[Skill]:
    known, tick = people.skills_of(world, me), world.tick
    return [
        each for each in known if each.when in moments and world.minds[me].ready_at.get(each.id, 0) <= tick
    ]


def use_skills(world: World, me: int, moments: set[Moment]) -> None:
    units, row = world.units, me & ROW_MASK
    for skill in ready_for(world, me, moments):
        if units.mana.item(row) >= skill.mana and (target := _choose_target(world, me, skill)):
            units.mana[row] -= skill.mana
            world.minds[me].ready_at[skill.id] = world.tick + skill.cooldown
            faction, spot = world.faction_of(me), units.spot(target)
            rows = powers.targets(world, skill.effect, skill.target, faction, spot, target)
            powers.invoke(world, skill.effect, skill.id, faction, spot, rows, me)
            if skill.target is Aim.ALLY and target != me:
                people.gain_experience(world, me, world.rules.heroes.tending_experience)


def use_goods(world: World, me: int, moments: set[Moment]) -> None:
    """Use one of each carried good whose moment it is."""
    owned = world.heroes[me].goods
    for moment, good in world.content.consumables:
        if moment in moments and good.id in owned and not effects.is_under(world, me, good.id):
            owned[good.id] -= 1
            if not owned[good.id]:
                del owned[good.id]
            faction, spot = world.faction_of(me), world.units.spot(me)
            rows = powers.targets(world, good.effect, Aim.FOES, faction, spot, me)
            powers.invoke(world, good.effect, good.id, faction, spot, rows, me)
