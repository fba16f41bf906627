"""What a hero does when enemies are about: fight or run."""

from typing import ClassVar

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.effects import Moment
from crownmarch.content.kinds import HeroClass
from crownmarch.core.arrays import ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import vicinity
from crownmarch.field import forecast, ground, sight, targeting
from crownmarch.field.orders import Attack, Order
from crownmarch.kingdom import bounties, expeditions
from crownmarch.minds import errand, resting, roaming, skills
from crownmarch.minds.errand import Task, Travel
from crownmarch.minds.resting import Rest
from crownmarch.state.records import Verdict
from crownmarch.state.units import ALLY_HURT, ARRIVED, FIGHTER, FLYER, HURT, THREAT, TIMER
from crownmarch.state.world import World

MOST_ALLIES = 12


def class_of(world: World, me: int) -> HeroClass:
    hero_class = world.unit_kind(me).hero
    assert hero_class
    return hero_class


def stake(world: World, me: int, *, for_its_own: bool = False) -> int:
    """The share of its side's health that a hero will risk. More, for a flag or for its own people."""
    hero, rules = world.heroes[me], world.rules.heroes
    percent = rules.risk_percent * (100 - hero.safety * 6 // 10) // 100
    if for_its_own:
        return percent * rules.home_risk_percent // 100
    return max(percent, world.rules.bounties.hopeless_percent + 15) if hero.bounty else percent


def towers_near(world: World, faction: int, spot: Spot) -> list[int]:
    towers = vicinity.within(world, faction, "arms", spot, world.rules.habits.ally_tiles)
    return [tower.id & ROW_MASK for tower in towers[:2]]


def is_at_it(world: World, unit: int, spot: Spot) -> bool:
    """Whether a friend is fighting near a spot, or is on its way to."""
    task, habits = errand.current(world, unit), world.rules.habits
    if isinstance(task, Defend):
        return task.began_at.near(spot, habits.rally_tiles)
    if unit in world.minds and not (task and task.combative):
        return False
    return world.units.is_near(unit, spot, habits.rally_tiles if task else habits.ally_tiles)


def side_of(world: World, me: int, spot: Spot) -> list[int]:
    """The hero's row, and those of the fighters and towers that it can count on at a spot."""
    units, row, faction = world.units, me & ROW_MASK, world.faction_of(me)
    near = sight.near(world, spot, world.rules.habits.ally_tiles, sight.own(faction), MOST_ALLIES)
    fights, name = units.fights.item, units.id.item
    friends = [
        other for other in units.armed.having(near) if fights(other) or not is_fleeing(world, name(other))
    ]
    if world.heroes[me].bounty or isinstance(world.errands.get(me), Defend):
        farther = sight.near(world, spot, world.rules.heroes.help_tiles, sight.own(faction), 2 * MOST_ALLIES)
        friends += [other for other in farther if is_at_it(world, name(other), spot)]
    return [*list(dict.fromkeys([row, *friends]))[:MOST_ALLIES], *towers_near(world, faction, spot)]


def risk_against(world: World, me: int, enemies: list[int], spot: Spot) -> int:
    spare = expeditions.reserves(world, me, in_a_party=False)
    return forecast.risk(world, side_of(world, me, spot), enemies, spare)


class Fight(Task):
    combative: ClassVar[bool] = True

    began_at: Spot
    quarry: int

    def resume(self, world: World, me: int) -> Order | None:
        units, row = world.units, me & ROW_MASK
        for enemy in (units.foe.item(row), units.threat.item(row), self.quarry):
            if units.exists(enemy) and units.is_near(enemy, self.began_at, world.rules.habits.chase_tiles):
                self.quarry = enemy
                return Attack(enemy, 2 * TICKS_A_ROUND)
        return None

    def describe(self, world: World, me: int) -> Text:
        if not world.units.exists(self.quarry):
            return say("Fighting")
        return say("Fighting: {enemy}", enemy=world.name_of(self.quarry))


class Defend(Fight):
    ward: int

    def describe(self, world: World, me: int) -> Text:
        units, row = world.units, me & ROW_MASK
        between_blows = world.tick - units.attacked_at.item(row) < world.rules.combat.assault_gap_ticks
        if units.engaged.item(row) or between_blows or not units.exists(self.ward):
            return super().describe(world, me)
        return say("Going to the defence of the {ward}", ward=world.name_of(self.ward))


class RunForHelp(Travel):
    def describe(self, world: World, me: int) -> Text:
        return say("Running for help")


def is_fleeing(world: World, me: int) -> bool:
    task = world.errands.get(me)
    return task.fleeing if isinstance(task, Rest) else isinstance(task, RunForHelp)


def _help_within_reach(world: World, me: int, enemy: Spot, limit: int) -> Spot | None:
    """The nearest tower or fit hero that is not past the enemy."""
    units, faction, here = world.units, world.faction_of(me), world.units.spot(me)
    habits = world.rules.habits
    spots = [tower.door for tower in vicinity.shortlist(world, faction, "arms", here)]
    spots += [
        units.spot(row)
        for row in sight.near(world, here, habits.rescue_tiles, sight.own(faction), 12)
        if units.attack.item(row)
        and units.life_percent(row) > 60
        and not is_fleeing(world, units.id.item(row))
    ]
    useful = [
        spot
        for spot in spots
        if habits.ally_tiles < here.distance(spot) < min(limit, enemy.distance(spot) + 1)
    ]
    return min(
        (spot for spot in useful if ground.can_reach(world, me, spot, 2)), key=here.distance, default=None
    )


def _report_to_flag(world: World, me: int, enemies: list[int]) -> None:
    """A taker tells the others what it ran from. Unless they are coming, it gives up for a while."""
    hero, units = world.heroes[me], world.units
    if not (bounty := world.bounties.get(hero.bounty)) or not bounty.manned:
        return
    spot = units.spot(enemies[0])
    if at_the_flag := expeditions.is_at_the_flag(world, bounty, spot):
        bounty.sighted |= dict.fromkeys(map(units.id.item, enemies), world.tick)
        bounty.poll_at = world.tick
    again = not roaming.is_welcome(world, me, spot)
    if not hero.recovering and (again or len(bounty.takers) == 1 or not at_the_flag):
        bounties.excuse(world, me, Verdict.DRIVEN_OFF)


def _flee(world: World, me: int, enemies: list[int], why: Text) -> bool:
    units, hero, rules, enemy = world.units, world.heroes[me], world.rules.heroes, enemies[0]
    errand.end(world, me)
    place, spot = resting.resting_place(world, me, fleeing=True), units.spot(enemy)
    hero.recovering |= units.life_percent(me) < world.rules.bounties.rested_percent
    _report_to_flag(world, me, enemies)
    hero.shuns, hero.shuns_until = spot, world.tick + rules.shun_ticks
    faster = units.moves.item(enemy) >= units.moves.item(me & ROW_MASK)
    if (faster or not place) and (rescue := _help_within_reach(world, me, spot, place[1] if place else 1000)):
        errand.start(world, me, RunForHelp(rescue), why)
    elif place:
        errand.start(world, me, Rest(building=place[0].id, fleeing=True), why)
    return errand.current(world, me) is not None


def _is_one_of_many(world: World, me: int, enemies: list[int]) -> bool:
    """The odds were weighed for a whole party, which would break up if each of them weighed them alone."""
    task, bounty = errand.current(world, me), world.bounties.get(world.heroes[me].bounty)
    if isinstance(task, Defend):
        return True
    if not (bounty and bounty.manned and task and task.combative):
        return False
    here = world.units.spot(me)
    if bounty.departed:
        return here.near(bounty.spot, world.rules.bounties.muster_tiles)
    about = [
        hero for hero in bounty.takers if world.units.is_near(hero, here, world.rules.habits.rally_tiles)
    ]
    if len(about) < 2:
        return False
    ahead = expeditions.danger(world, bounty)
    all_of_them = ahead._replace(rows=list(dict.fromkeys([*enemies, *ahead.rows])))
    return expeditions.party_risk(world, about, all_of_them) < world.rules.bounties.hopeless_percent


def _reason_to_run(world: World, me: int, enemies: list[int], *, for_its_own: bool) -> Text | None:
    units, hero, rules, life = world.units, world.heroes[me], world.rules.heroes, world.units.life_percent(me)
    if not class_of(world, me).zeal:
        return (
            say("It is no fighter.")
            if units.are_near(me, enemies[0], world.rules.habits.timid_tiles)
            else None
        )
    last_legs = rules.flee_percent * (100 + hero.safety) // 100 + 5 * min(len(enemies), 3)
    if life <= last_legs and not expeditions.spare_health(world, me):
        nearly_won = forecast.risk(world, [me & ROW_MASK], enemies) <= world.rules.habits.nearly_won_percent
        return None if nearly_won else say("It is badly hurt.")
    if life >= world.rules.bounties.rested_percent and _is_one_of_many(world, me, enemies):
        return None
    if risk_against(world, me, enemies, units.spot(me)) > stake(world, me, for_its_own=for_its_own):
        return say("It is outmatched by {enemy}.", enemy=world.name_of(units.id.item(enemies[0])))
    return None


def _weighs_again(world: World, me: int, wake: int) -> bool:
    """A runner has made up its mind. One in a fight thinks again at an alarm: if unhurt, every other."""
    if not isinstance(world.errands.get(me), Fight):
        return not is_fleeing(world, me)
    if wake & THREAT and world.units.life_percent(me) >= world.rules.heroes.fit_percent:
        return (world.tick // (2 * TICKS_A_ROUND) + me) % 2 == 0
    return bool(wake & (THREAT | HURT))


def _enemies(world: World, me: int, wake: int, *, weighs: bool) -> list[int]:
    """The rows of its nearest threat and then, if it means to weigh them, of the other enemies in sight."""
    units = world.units
    threat, hurt_by, abilities, faction, sees = units.alarms.one(me & ROW_MASK)
    attacker = hurt_by if wake & HURT else 0
    if not (threat or attacker) or abilities & sight.UNSEEN:
        return []
    nearest = threat if units.exists(threat) else attacker if units.exists(attacker) else 0
    first = nearest & ROW_MASK
    known = nearest and units.faction.item(first) != faction and units.figures.item(first)
    if known and not weighs:
        return [first]
    seen = sight.near(world, units.spot(me), sees, sight.hostile(faction))
    return list(dict.fromkeys((first, *seen))) if known else seen


def _moments(world: World, me: int, enemy: int) -> set[Moment]:
    units, row, habits = world.units, me & ROW_MASK, world.rules.habits
    if is_fleeing(world, me):
        return {Moment.FLEEING} if units.are_near(me, enemy, habits.pursued_tiles) else set()
    task = errand.current(world, me)
    moments = {Moment.FIGHTING} if task and task.combative else set()
    if units.are_near(me, enemy, habits.cornered_tiles):
        moments.add(Moment.CORNERED)
    if units.max_ammo.item(row) and not units.ammo.item(row):
        moments.add(Moment.OUT_OF_AMMO)
    return moments


def _victim_of(world: World, enemies: list[int], faction: int) -> tuple[int, int]:
    """An enemy that is attacking one of the faction's own, and whom; or zeros."""
    units = world.units
    for row in enemies:
        victim = units.foe.item(row)
        if units.exists(victim) and world.faction_of(victim) == faction:
            return units.id.item(row), victim
    return 0, 0


def _engage(world: World, me: int, enemies: list[int], attacker: int, victim: int) -> None:
    units, here = world.units, world.units.spot(me)
    enemy, zeal = attacker or units.id.item(enemies[0]), class_of(world, me).zeal
    if world.heroes[me].recovering and victim != me:
        return
    if not zeal or not (attacker or units.is_near(enemy, here, zeal)):
        return
    if victim != me and bounties.is_forbidden(world, world.faction_of(me), units.spot(enemy)):
        return
    if (
        units.build.item(enemy & ROW_MASK) == FLYER
        and not targeting.reaches_flyers(world, ints(me & ROW_MASK))[0]
    ):
        return
    shoots = units.ammo.item(me & ROW_MASK) > 0
    in_range = shoots and units.is_near(enemy, here, units.shot_range.item(me & ROW_MASK))
    if not in_range and not ground.can_reach(world, me, units.spot(enemy), 1):
        return
    if victim == me:
        why = say("It was attacked.")
    elif victim:
        why = say("It came to the aid of {friend}.", friend=world.name_of(victim))
    else:
        why = say("It saw a fight that it could win.")
    errand.start(world, me, Fight(here, enemy), why)


def react(world: World, me: int, wake: int) -> None:
    """Run before the hero's errand on every waking. It may start another errand."""
    units, row = world.units, me & ROW_MASK
    hurt = 2 * units.life(row) <= units.full_life(row)
    if (wake <= TIMER | ARRIVED and not (hurt or units.threat.item(row))) or units.indoors.item(row):
        return
    moments = {Moment.ALLY_HURT} if wake & ALLY_HURT else set()
    weighs = _weighs_again(world, me, wake)
    enemies = _enemies(world, me, wake, weighs=weighs) if wake != ALLY_HURT else []
    if hurt:
        skills.use_goods(world, me, {Moment.HURT})
        moments.add(Moment.HURT)
    if not enemies:
        if moments:
            skills.use_skills(world, me, moments)
        return
    enemy = units.id.item(enemies[0])
    if weighs:
        attacker, victim = _victim_of(world, enemies, world.faction_of(me))
        task = errand.current(world, me)
        helpless = bool(victim) and units.build.item(victim & ROW_MASK) != FIGHTER
        why = _reason_to_run(world, me, enemies, for_its_own=helpless or isinstance(task, Defend))
        if not (why and _flee(world, me, enemies, why)) and not (task and task.combative):
            _engage(world, me, enemies, attacker, victim)
    pressing = _moments(world, me, enemy)
    if pressing:
        skills.use_goods(world, me, pressing)
    if moments := moments | pressing:
        skills.use_skills(world, me, moments)
