"""Each skill's scene is played twice: by a hero who has just learned it, and by one whose class lacks it."""

from dataclasses import replace

import pytest
from hero_kit import CLASSES, explored_share, small

from crownmarch.content.catalog import stock_content
from crownmarch.state.units import PLAYER

CONTENT = stock_content()
GUILD_SKILLS = sorted({skill for kind in CLASSES for skill in CONTENT.units[kind].hero.skills})
HERE = (70, 70)


def beside(town, kind, gap=1, **columns):
    unit = town.monster(kind, (70 + gap, 70), harmless=columns.pop("harmless", False))
    town.set(unit, **columns)
    return unit


def tough(town, hero):
    town.boost(hero, stats={"max_health": 2000})


def trace(town, ticks, look):
    seen = []
    for _ in range(ticks):
        town.run(1)
        seen.append(look())
    return seen


def blows_missed(town, hero):
    """Whether an enemy at arm's length lets a second and a half go by without attacking."""
    tough(town, hero)
    town.boost(hero, "lame", stats={"moves": -2})
    enemy = beside(town, "goblin")
    town.boost(enemy, stats={"max_health": 855, "resistance": -10, "attack": -6})
    town.run_until(lambda: town.get(enemy, "attacked_at") > 0, 30)
    return max(trace(town, 90, lambda: town.tick - town.get(enemy, "attacked_at"))) >= 8


def challenge(town, hero):
    town.monster("zombie", (77, 70), harmless=True, faction=PLAYER)
    goblin = beside(town, "goblin", 6)
    town.set(hero, moves=0)
    town.run(25)
    return town.distance(goblin, hero) <= 1


def whirlwind(town, hero):
    tough(town, hero)
    rats = [town.monster("giant_rat", at, harmless=True) for at in ((71, 70), (69, 70), (70, 71), (70, 69))]
    town.run(6)
    return all(town.life(rat) < 25 for rat in rats)


def far_sight(town, hero):
    town.world.land.explored[PLAYER] = 0
    town.run(3)
    return explored_share(town) * 96 * 96 > 900


def pinning_shot(town, hero):
    tough(town, hero)
    town.hold(hero)
    wolf = beside(town, "dire_wolf", 8)
    town.boost(wolf, stats={"max_health": 100})
    return town.run_until(lambda: town.distance(wolf, hero) <= 1, 60) > 16


def second_quiver(town, hero):
    target = beside(town, "zombie", 7, harmless=True, max_health=900, health=900)
    town.run(70)
    return town.distance(hero, target) > 2


def fireball(town, hero):
    pack = [town.monster("slime", at, harmless=True) for at in ((76, 70), (77, 70), (77, 71))]
    town.run(6)
    return all(town.life(each) < 35 for each in pack)


def blink(town, hero):
    goblin = beside(town, "goblin", harmless=True)
    return max(trace(town, 5, lambda: town.distance(hero, goblin))) >= 5


def sneak(town, hero):
    cave = town.lair("troll_cave", (70, 45))
    town.run(100)
    return town.till(cave) < CONTENT.buildings["troll_cave"].lair.hoard


def cutpurse(town, hero):
    town.hold(hero)
    goblin = beside(town, "goblin", harmless=True)
    town.run(6)
    return town.exists(goblin) and town.purse(hero) > 0


def smoke_bomb(town, hero):
    wolves = town.spawn("dire_wolf", (73, 70), count=4, spread=1)
    town.run(12)
    return not any(town.get(wolf, "foe") == hero for wolf in wolves)


def poisoned_blade(town, hero):
    """Only poison gets past weapon immunity."""
    slime = beside(town, "slime")
    town.boost(slime, abilities=["weapon_immunity"], stats={"attack": -9, "poison": -9})
    town.run(60)
    return not town.exists(slime)


def set_spear(town, hero):
    rat = beside(town, "giant_rat", health=1, defence=0, to_hit=10, attack=12, fights=0, motive=0)
    town.boost(hero, stats={"to_hit": 10})
    full = town.life(hero)
    town.run_until(lambda: not town.exists(rat), 30)
    return town.life(hero) == full


def shield_wall(town, hero):
    friend = town.monster("zombie", (71, 70), harmless=True, faction=PLAYER)
    beside(town, "goblin_archer", 6, max_health=150, health=150, moves=1)
    town.run(6)
    before = town.life(friend)
    town.set(hero, moves=0)
    town.run(30)
    return town.life(friend) >= before


def second_wind(town, hero):
    bandit = beside(town, "bandit", 3)
    town.run(30)
    return town.distance(hero, bandit) > 6


def mend_wounds(town, hero):
    friend = town.monster("bandit", (73, 70), still=True, faction=PLAYER)
    town.set(friend, health=10)
    town.run(10)
    return town.life(friend) > 30


def holy_shield(town, hero):
    town.set(hero, moves=0)
    friend = town.monster("troll", (76, 70), harmless=True, faction=PLAYER)
    town.boost(friend, stats={"defence": -8, "regeneration": -1, "attack": -20})
    town.set(friend, health=200)
    beside(town, "goblin", 7)
    town.run(50)
    return town.life(friend) > 175


def purify(town, hero):
    friend = town.monster("bandit", (68, 70), faction=PLAYER)
    town.boost(friend, stats={"haste": -100}, ticks=500)
    town.hold(hero)
    tough(town, hero)
    goblin = beside(town, "goblin", 4, harmless=True, max_health=200, health=200)
    town.run(25)
    return town.distance(friend, goblin) <= 1


def raise_skeleton(town, hero):
    beside(town, "goblin", 6, harmless=True)
    town.run(10)
    return [town.world.home_of(each) for each in town.of_kind("skeleton")] == [hero]


def siphon(town, hero):
    beside(town, "zombie", 6, harmless=True)
    town.set(hero, health=30)
    town.run(6)
    return town.life(hero) > 35


def wither(town, hero):
    friend = town.monster("zombie", (76, 70), harmless=True, faction=PLAYER)
    beside(town, "giant_rat", 7)
    town.set(hero, shot_attack=1)
    town.run(6)
    before = town.life(friend)
    town.run(30)
    return town.life(friend) >= before


SCENES = {
    "shield_bash": blows_missed,
    "frost_ring": blows_missed,
    **{
        scene.__name__: scene
        for scene in (
            challenge, whirlwind, far_sight, pinning_shot, second_quiver, fireball, blink, sneak, cutpurse,
            smoke_bomb, poisoned_blade, set_spear, shield_wall, second_wind, mend_wounds, holy_shield, purify,
            raise_skeleton, siphon, wither,
        )
    },
}  # fmt: skip


def played(skill, *, level_short=0, taught=True):
    """The class knows no other skill, so that the scene turns on this one."""
    kind = next(kind for kind in CONTENT.units.values() if kind.hero and skill in kind.hero.skills)
    level = kind.hero.skills[skill]
    pupil = kind.model_copy(
        update={"hero": kind.hero.model_copy(update={"skills": {skill: level} if taught else {}})}
    )
    town = small(content=replace(CONTENT, units=CONTENT.units | {kind.id: pupil}))
    return SCENES[skill](town, town.hero(kind.id, HERE, level=level - level_short))


@pytest.mark.parametrize("skill", GUILD_SKILLS)
def test_a_skill_changes_what_happens(skill):
    assert played(skill)
    assert not played(skill, taught=False)


def test_a_skill_comes_only_with_its_level():
    assert not played("whirlwind", level_short=1)
