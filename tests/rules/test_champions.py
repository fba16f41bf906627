"""Champions: hiring them, their items, and what sets each apart.

Each mechanism has a scene, played by a plain champion who has only that mechanism and by one who has none.
The guild classes' skills have their scenes in test_skills.py.
"""

from dataclasses import replace

import pytest
from army_kit import Realm, duel
from test_skills import GUILD_SKILLS, HERE, tough, trace

from crownmarch.commands import Dismiss, Hire, PostFlag, Revive
from crownmarch.content.catalog import stock_content
from crownmarch.content.kinds import UnitKind
from crownmarch.content.terms import FlagKind, Terrain
from crownmarch.field import ground
from crownmarch.kingdom import people
from crownmarch.state.units import PLAYER
from crownmarch.war import recruiting

CONTENT = stock_content()
CHAMPIONS = [kind for kind in CONTENT.units.values() if kind.is_champion]
BODY_KEYS = ("thrown", "breath", "stoning_gaze", "stoning_touch", "poison_touch", "regeneration")
ITEMS = ("sunblade", "adamant_mail", "true_eye")
ALL_GEAR = [f"{good}_{tier}" for good in ("weapon", "armour", "lesson") for tier in (1, 2, 3)]


def mechanisms(kind):
    abilities = {ability.name.lower() for ability in kind.abilities}
    return frozenset({*kind.hero.skills, *abilities, *(key for key in BODY_KEYS if getattr(kind, key))})


def test_there_are_35_champions_and_no_two_are_alike():
    assert len(CHAMPIONS) == len({kind.name for kind in CHAMPIONS}) == 35
    assert len({mechanisms(kind) for kind in CHAMPIONS}) == 35
    assert len({(kind.look, kind.colour) for kind in CHAMPIONS}) == 35


def test_a_seventh_champion_is_refused_whether_hired_or_revived():
    realm = Realm()
    temple, hired = realm.build("temple"), [realm.champion(kind.id) for kind in CHAMPIONS[:6]]
    assert realm.treasury == 10_000 - 6 * 600
    assert realm.refusal(Hire(CHAMPIONS[6].id)) == "A ruler can keep no more than 6 champions."
    realm.kill(hired[0])
    realm.do(Hire(CHAMPIONS[6].id))
    assert "no more than 6" in realm.refusal(Revive(temple, hired[0]))
    realm.do(Dismiss(hired[1]))
    realm.do(Revive(temple, hired[0]))


def test_there_is_only_one_of_each_champion_under_any_crown():
    realm = Realm(keep=(100, 100))
    realm.rival_does(Hire("grom"))
    realm.kill(realm.champion("kesh"))
    assert realm.refusal(Hire("kesh")) == "That champion is not for hire."
    gold = realm.treasury
    realm.do(Hire("grom"))
    assert (realm.treasury, len(realm.of_kind("grom"))) == (gold, 1)
    assert realm.told("serves another crown, and sends your gold back")
    assert realm.refusal(Hire("grom")) == "That champion served another crown when you last asked."
    assert all("No such champion" in realm.refusal(Hire(kind)) for kind in ("warrior", "nobody"))


def test_a_champion_rises_no_higher_than_level_eight():
    realm = Realm()
    champion = realm.champion("aldith")
    people.gain_experience(realm.world, champion, 100_000)
    assert realm.get(champion, "level") == 8


def test_a_champion_answers_a_bounty_like_a_hero_and_rests_at_the_castle():
    realm = Realm()
    champion = realm.champion("borran")
    realm.flag("explore", 400, (60, 50))
    realm.run_until(lambda: realm.purse(champion) >= 400, 100)
    realm.set(champion, health=40)
    realm.run_until(lambda: realm.get(champion, "indoors") == realm.castle, 150)


def test_razed_lairs_yield_items_which_go_to_the_greatest_champion_with_room():
    realm = Realm()
    lesser, greater = realm.champion("kesh"), realm.champion("aldith", level=2)
    for y in (20, 40, 60, 80):
        realm.kill(realm.build("slime_pool", (110, y), staffed=False), by=lesser if y == 80 else greater)
    realm.run(5)
    worn = [recruiting.items_of(realm.world, each) for each in (greater, lesser)]
    assert (list(map(len, worn)), len({*worn[0], *worn[1]})) == ([3, 1], 4)
    realm.do(Dismiss(greater))
    realm.run(5)
    assert (len(recruiting.items_of(realm.world, lesser)), len(realm.army.vault)) == (3, 1)


def test_a_weapon_adds_to_thrown_and_breath_and_an_axe_gives_a_throw():
    realm = Realm()
    armed = {"frekka": "sunblade", "jarl": "sunblade", "aldith": "sunblade", "borran": "giants_axe"}
    champions = [realm.champion(kind, items=[item]) for kind, item in armed.items()]
    found = [(realm.get(each, "thrown"), realm.get(each, "breath")) for each in champions]
    assert found == [(22, 0), (0, 24), (0, 0), (12, 0)]


def test_boots_do_not_lift_a_champion_over_the_cap_on_movement():
    def ticks(*items):
        realm = Realm()
        champion = realm.champion("kesh", (60, 80), items=items)
        realm.flag("explore", 900, (110, 80))
        realm.run_until(lambda: realm.at(champion)[0] == 70, 50)
        return realm.run_until(lambda: realm.at(champion)[0] == 94, 50)

    assert (ticks(), ticks("seven_league_boots"), ticks("seven_league_boots", "roc_feather")) == (30, 30, 20)


@pytest.mark.parametrize("hero", ["warrior", "ranger", "mage", "guard"])
def test_a_late_champion_with_items_beats_the_best_of_a_guild(hero):
    assert duel(("ulric", 8, ITEMS), (hero, 20, ALL_GEAR))[1] == 0


def test_a_late_champion_can_kill_the_dragon_alone_and_a_new_one_cannot():
    def slays(level, items):
        realm = Realm()
        champion, dragon = realm.champion("eowald", (90, 90), level, items), realm.monster("dragon", (98, 90))
        realm.flag("kill", 5000, target=dragon)
        realm.hurry(400)
        return realm.exists(champion) and not realm.exists(dragon)

    assert slays(8, ITEMS)
    assert not slays(1, ())
    assert duel(("eowald", 1, ()), ("dragon", 1, ()))[0] == 0


# The scenes. The champion has 260 health, 28 attack and no defence, and is not to be drawn from the spot.


def dummy(realm, gap=1, kind="zombie", **stats):
    """It stands and takes it."""
    unit = realm.monster(kind, (HERE[0] + gap, HERE[1]), still=True)
    realm.boost(unit, stats={"max_health": 5000, "attack": -99, "poison": -99, "defence": -99} | stats)
    return unit


def lost(realm, unit, ticks=40):
    before = realm.life(unit)
    realm.run(ticks)
    return before - realm.life(unit)


def friend(realm, gap=3, **columns):
    unit = realm.monster("bandit", (HERE[0] + gap, HERE[1]), faction=PLAYER)
    realm.boost(unit, stats={"max_health": 200, "moves": -1})
    realm.set(unit, **columns)
    return unit


def disarmed(realm, hero):
    realm.boost(hero, stats={"attack": -27, "moves": -2})


def is_spared_by(kind, gap, most, **stats):
    """A scene: whether it loses no more than so much to an attacker that never misses."""

    def scene(realm, hero):
        disarmed(realm, hero)
        realm.boost(hero, "rooted", stats={"moves": -9, "max_health": 2000})
        enemy = realm.monster(kind, (HERE[0] + gap, HERE[1]))
        realm.boost(enemy, stats={"to_hit": 10, "max_health": 2000} | stats)
        return lost(realm, hero, 30) <= most

    return scene


def hurts(least, ticks=40, **stats):
    """A scene: whether a dummy loses so much."""
    return lambda realm, hero: lost(realm, dummy(realm, **stats), ticks) >= least


def gets_there(terrain, most, goal=(82, 70, 0)):
    """A scene: whether it crosses ten tiles of some ground to a flag within so many ticks."""

    def scene(realm, hero):
        realm.world.land.terrain[0, :, 71:81] = Terrain[terrain.upper()]
        ground.survey(realm.world)
        realm.world.errands.pop(hero, None)
        realm.do(PostFlag(FlagKind.EXPLORE, 2000, *goal))
        realm.run(most)
        return realm.purse(hero) >= 2000

    return scene


def first_strike(realm, hero):
    realm.boost(hero, stats={"to_hit": 10})
    rat = dummy(realm, kind="giant_rat", max_health=0, attack=20, to_hit=10)
    realm.run_until(lambda: not realm.exists(rat), 20)
    return realm.get(hero, "hurt_at") < 0


def life_drain(realm, hero):
    realm.set(hero, health=200)
    dummy(realm)
    return lost(realm, hero, 20) < -30


def regeneration(realm, hero):
    realm.set(hero, health=200)
    return lost(realm, hero, 25) < -12


def tireless(realm, hero):
    realm.set(hero, stamina=100)
    dummy(realm)
    realm.run(20)
    return realm.get(hero, "stamina") >= 100


def magic_weapon(realm, hero):
    ghost = dummy(realm)
    realm.boost(ghost, "ghostly", abilities=["weapon_immunity"])
    return lost(realm, ghost) > 60


def fire_breath(realm, hero):
    """Breath that is fire is stopped by fire immunity."""
    realm.boost(hero, stats={"breath": 20, "attack": -28}, grants_attacks=True)
    salamander = dummy(realm)
    realm.boost(salamander, "proof", abilities=["fire_immunity"])
    realm.boost(hero, "armed", stats={"attack": 1})
    return lost(realm, salamander) < 40


def petrifies(realm, hero):
    victim = dummy(realm, resistance=-9)
    realm.run(30)
    return not realm.exists(victim)


def long_range(realm, hero):
    realm.boost(
        hero,
        stats={"shot_kind": 1, "shot_attack": 100, "shot_range": 10, "max_ammo": 20},
        grants_attacks=True,
    )
    realm.set(hero, ammo=20)
    return lost(realm, dummy(realm, 9)) > 110


def rally(realm, hero):
    ally, foe = friend(realm), dummy(realm, 4)
    realm.boost(ally, "sure", stats={"to_hit": 10, "attack": -9})
    realm.boost(hero, stats={"moves": -9})
    return lost(realm, foe) > 30


def last_stand(realm, hero):
    realm.boost(hero, "rooted", stats={"max_health": 2000, "moves": -9})
    realm.set(hero, health=1000)
    realm.boost(realm.monster("goblin", (71, 70)), stats={"to_hit": 10, "max_health": 2000})
    return lost(realm, hero, 30) < 45


def dread(realm, hero):
    tough(realm, hero)
    realm.boost(hero, "rooted", stats={"moves": -9})
    ally, foe = friend(realm, 2, fights=0, motive=0, attack=0), realm.monster("goblin", (73, 70))
    realm.boost(foe, stats={"resistance": -9, "attack": 43, "to_hit": -1, "max_health": 500})
    return lost(realm, ally) < 80


def hurl(realm, hero):
    foe = dummy(realm, -1)
    return min(trace(realm, 8, lambda: realm.at(foe)[0])) == 64


def quake(realm, hero):
    foes = dummy(realm), dummy(realm, -3)
    return lost(realm, foes[1], 8) > 0


def call_wolves(realm, hero):
    dummy(realm, 4)
    realm.run(10)
    return [realm.world.home_of(each) for each in realm.of_kind("dire_wolf")] == [hero]


def volley(realm, hero):
    foes = dummy(realm, 5), dummy(realm, 9)
    return lost(realm, foes[1], 8) > 0


def quicken(realm, hero):
    realm.boost(hero, stats={"moves": -9})
    ally, foe = realm.monster("zombie", (69, 70), faction=PLAYER), dummy(realm, 6)
    realm.run(25)
    return realm.distance(ally, foe) <= 1


def smite(realm, hero):
    realm.boost(hero, stats={"moves": -9})
    return lost(realm, dummy(realm, 6), 10) > 20


def benediction(realm, hero):
    allies = friend(realm, health=20), friend(realm, 6, health=220)
    return lost(realm, allies[1], 10) < -25


def guardian_ward(realm, hero):
    ally = friend(realm, 6, health=20, hurt_at=realm.tick, fights=0, motive=0)
    realm.run(8)
    realm.boost(realm.monster("troll", (77, 70)), stats={"attack": 200})
    struck = realm.tick
    realm.run_until(lambda: not realm.exists(ally) or realm.get(ally, "hurt_at") > struck, 10)
    return realm.exists(ally)


def hallow(realm, hero):
    realm.boost(hero, stats={"moves": -9})
    friend(realm)
    ghost = dummy(realm, 4)
    realm.boost(ghost, "ghostly", abilities=["weapon_immunity"])
    return lost(realm, ghost) > 15


SCENES = {
    "thrown": hurts(160),
    "breath": hurts(160),
    "poison_touch": hurts(190),
    "frenzy": hurts(180),
    "armour_piercing": hurts(35, defence=29),
    "sunder": hurts(88, defence=11),
    "stoning_gaze": petrifies,
    "stoning_touch": petrifies,
    "weapon_immunity": is_spared_by("goblin", 1, 10),
    "missile_immunity": is_spared_by("goblin_archer", 4, 20),
    "magic_immunity": is_spared_by("warlocks", 4, 150, shot_attack=-10),
    "fire_immunity": is_spared_by("hell_hounds", 1, 120, attack=-5),
    "large_shield": is_spared_by("axe_throwers", 1, 118, attack=-4, thrown=-4),
    "forester": gets_there("forest", 30),
    "mountaineer": gets_there("mountain", 30),
    "pathfinding": gets_there("swamp", 20),
    "swimming": gets_there("ocean", 30),
    "flying": gets_there("rock", 30),
    "wind_walking": gets_there("ocean", 30),
    "non_corporeal": gets_there("rock", 20),
    "plane_shift": gets_there("grass", 40, (82, 70, 1)),
    **{
        scene.__name__: scene
        for scene in (
            first_strike, life_drain, regeneration, tireless, magic_weapon, fire_breath, long_range, rally,
            last_stand, dread, hurl, quake, call_wolves, volley, quicken, smite, benediction, guardian_ward,
            hallow,
        )
    },
}  # fmt: skip


def played(mechanism, *, gifted):
    owner = next(kind for kind in CHAMPIONS if mechanism in mechanisms(kind))
    plain = CONTENT.units["aldith"]
    keys = {key: getattr(plain, key) for key in UnitKind.model_fields} | {
        "abilities": (),
        "defence": 0,
        "mana": 200,
    }
    skills = {mechanism: 1} if gifted and mechanism in CONTENT.skills else {}
    if gifted and not skills:
        keys |= (
            {mechanism: getattr(owner, mechanism)} if mechanism in BODY_KEYS else {"abilities": [mechanism]}
        )
    kind = UnitKind.model_validate(keys | {"hero": plain.hero.model_copy(update={"skills": skills})})
    content = replace(CONTENT, units=CONTENT.units | {kind.id: kind})
    realm = Realm(size=96, castle=(10, 10), content=content, map={"gloam": {"woods": 0, "hills": 0}})
    hero = realm.champion(kind.id, HERE)
    realm.hold(hero)
    return SCENES[mechanism](realm, hero)


def test_every_mechanism_of_a_champion_has_its_scene():
    used = {mechanism for kind in CHAMPIONS for mechanism in mechanisms(kind)}
    assert used - set(GUILD_SKILLS) == set(SCENES)
    assert len(SCENES) >= 20


@pytest.mark.parametrize("mechanism", SCENES)
def test_a_mechanism_changes_what_happens(mechanism):
    assert (played(mechanism, gifted=True), played(mechanism, gifted=False)) == (True, False)
