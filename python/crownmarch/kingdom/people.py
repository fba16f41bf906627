"""New units, and the records that go with them."""

from collections.abc import Sequence

from crownmarch.content.effects import Moment, Skill
from crownmarch.content.kinds import UnitKind
from crownmarch.content.level import MOST_UNITS
from crownmarch.content.terms import MINDLESS, Flow, Motive, Role, Topic
from crownmarch.core.arrays import Ints, ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger, vicinity
from crownmarch.field import bodies, effects
from crownmarch.state.facts import Cue, Weight
from crownmarch.state.gold import Account, Holder
from crownmarch.state.records import Hero, Mind
from crownmarch.state.units import TIMER
from crownmarch.state.world import World

MILESTONE_LEVELS = 5


def spawn(
    world: World,
    kind: UnitKind,
    faction: int,
    at: Spot,
    *,
    count: int = 1,
    spread: int = 0,
    home: int = 0,
    level: int = 1,
    returning: Hero | None = None,
) -> Ints:
    """Bring units onto open ground at or round a spot, and return their rows."""
    units = world.units
    count = min(count, MOST_UNITS - units.used)
    x, y = bodies.scatter(world, kind, faction, at, spread, count) if count > 0 else (ints(), ints())
    rows = bodies.add(world, kind, faction, x, y, at.plane, level)
    units.home[rows] = home
    if kind.role in MINDLESS:
        units.motive[rows], units.fights[rows] = kind.motive, 1
        units.wake_at[rows] = world.tick + rows % 50
        return rows
    for unit in units.id[rows].tolist():
        give_mind(world, unit, carries_gold=kind.role is Role.COLLECTOR)
        if kind.role is Role.HERO:
            _enrol(world, unit, returning or _new_hero(world, unit, kind))
        else:
            units.wary[unit & ROW_MASK] = world.crowns[faction].caution
    return rows


def give_mind(world: World, unit: int, *, carries_gold: bool) -> None:
    load = Account(Holder.LOAD, world.faction_of(unit), unit) if carries_gold else None
    world.minds[unit] = Mind(say("Has only just arrived."), load=load)
    world.units.minded[unit & ROW_MASK] = 1


def wake(world: World, unit: int) -> None:
    world.units.wake[unit & ROW_MASK] |= TIMER


def set_motive(world: World, rows: Ints, motive: Motive) -> None:
    """Robbers need a mind, to carry what they take. Other motives are instincts."""
    world.units.motive[rows] = motive
    if motive is Motive.ROB:
        for unit in world.units.id[rows].tolist():
            if unit not in world.minds:
                give_mind(world, unit, carries_gold=True)


def _given_names(world: World) -> Sequence[str]:
    """While there are enough to go round, no two heroes share one."""
    given = world.content.names.given
    if len(world.heroes) >= len(given):
        return given
    taken = {str(hero.name).partition(" ")[0] for hero in world.heroes.values()}
    return [name for name in given if name not in taken]


def _new_hero(world: World, unit: int, kind: UnitKind) -> Hero:
    assert kind.hero
    content, rules, dice = world.content, world.rules.heroes, world.dice("hero", unit)
    traits = list(dict.fromkeys(dice.pick(list(content.traits)) for _ in range(dice.between(1, 2))))
    drives = []
    for drive, usual in kind.hero.drives:
        value = usual + dice.between(-rules.drive_spread, rules.drive_spread)
        drives.append(
            min(max(value + sum(content.traits[each].drives.get(drive, 0) for each in traits), 5), 100)
        )
    given, byname = Text(dice.pick(_given_names(world))), Text(dice.pick(content.names.bynames))
    purse = Account(Holder.PURSE, world.faction_of(unit), unit)
    ledger.transfer(world, None, purse, rules.savings, Flow.SAVINGS)
    world.crown_of(unit).count("heroes recruited")
    greed, safety, glory, curiosity = drives
    name = kind.label if kind.is_champion else say("{given} {byname}", given=given, byname=byname)
    slept_at = world.tick - dice.below(rules.sleep_ticks // 2)
    return Hero(name, purse, greed, safety, glory, curiosity, traits, slept_at)


def _enrol(world: World, unit: int, hero: Hero) -> None:
    world.heroes[unit], hero.purse.owner = hero, unit
    for trait in hero.traits:
        effects.bestow(world, unit, world.content.traits[trait].effect, trait)
    for good in map(world.content.goods.__getitem__, hero.goods):
        if not good.carry:
            effects.bestow(world, unit, good.effect, good.id)
    world.units.wards[unit & ROW_MASK] = 0  # A ring that failed once is spent.
    _learn(world, unit)
    if world.unit_kind(unit).is_champion:
        world.units.home[unit & ROW_MASK] = world.crown_of(unit).castle
    elif not world.home_of(unit):
        find_guild(world, unit)


def find_guild(world: World, unit: int) -> bool:
    """A hero with no guild moves to the nearest of its class, full or not."""
    hero, here = world.heroes[unit], world.units.spot(unit)
    guilds = vicinity.shortlist(world, world.faction_of(unit), world.kind_of(unit).id, here)
    if guilds:
        world.units.home[unit & ROW_MASK] = min(guilds, key=lambda guild: here.distance(guild.spot)).id
        hero.guildless_since = None
    elif hero.guildless_since is None:
        hero.guildless_since = world.tick
    return bool(guilds)


def thinks_of_leaving(world: World, hero: Hero) -> bool:
    return (
        hero.guildless_since is not None
        and world.tick - hero.guildless_since >= world.rules.heroes.shelter_ticks
    )


def is_leaving(world: World, hero: Hero) -> bool:
    rules, since = world.rules.heroes, hero.guildless_since
    return since is not None and world.tick - since >= rules.shelter_ticks + rules.leaving_ticks


def skills_of(world: World, unit: int) -> list[Skill]:
    units, row, known = world.units, unit & ROW_MASK, world.derived.skills
    key = units.kind.item(row), units.level.item(row)
    if key not in known:
        hero_class = world.unit_kind(unit).hero
        learned = hero_class.skills.items() if hero_class else ()
        known[key] = [world.content.skills[skill] for skill, needed in learned if needed <= key[1]]
    return known[key]


def _learn(world: World, unit: int) -> None:
    for skill in skills_of(world, unit):
        if skill.when is Moment.ALWAYS and not effects.is_under(world, unit, skill.id):
            effects.bestow(world, unit, skill.effect, skill.id)
        if skill.when is Moment.ALLY_HURT:
            world.units.watchful[unit & ROW_MASK] = world.rules.heroes.skill_tiles


def experience_to_rise(world: World, unit: int) -> int:
    return world.rules.heroes.experience_a_level * world.level_of(unit)


def top_level(world: World, unit: int) -> int:
    return (
        world.content.war.armies.champion_level
        if world.unit_kind(unit).is_champion
        else world.rules.heroes.top_level
    )


def gain_experience(world: World, unit: int, points: int) -> None:
    hero = world.heroes[unit]
    hero.experience += points
    while hero.experience >= experience_to_rise(world, unit) and world.level_of(unit) < top_level(
        world, unit
    ):
        hero.experience -= experience_to_rise(world, unit)
        world.units.level[unit & ROW_MASK] += 1
        effects.restat(world, unit)
        _learn(world, unit)
        world.cue(Cue.LEVEL_UP, unit)
        if (level := world.level_of(unit)) % MILESTONE_LEVELS == 0:
            text = say("{hero} has reached level {level}.", hero=hero.name, level=level)
            world.tell(world.faction_of(unit), Topic.HEROES, Weight.MINOR, text, world.units.spot(unit))


def heroes_of(world: World, faction: int) -> list[int]:
    return [unit for unit, hero in world.heroes.items() if hero.purse.crown == faction]
