import hero_kit
from hero_kit import Glade, expedition

from crownmarch.content.terms import Ability
from crownmarch.kingdom import expeditions
from crownmarch.minds import errand
from crownmarch.minds.guildless import Shelter
from crownmarch.state.records import Verdict
from crownmarch.views.catalog import VIEWS
from crownmarch.views.sheet import Line

PARTY = ("warrior", "warrior", "ranger", "mage", "cleric")


def panel(town, flag):
    rows = VIEWS["details"](town.world, town.crown, thing=flag).rows
    return {str(row.label): str(row.value) for row in rows if isinstance(row, Line)}


def distract(town, hero):
    """Shut it up in the castle, on an errand that no flag calls it from."""
    errand.assign(
        town.world, hero, Shelter(building=town.castle, until=town.tick + 1400), errand.say("Held.")
    )


def test_takers_muster_outside_and_go_in_within_five_seconds_of_each_other():
    assert hero_kit.ticks_between_first_and_last(1) <= 25


def test_an_expedition_razes_the_lair_and_shares_the_reward():
    town, heroes, den, _ = expedition(1, PARTY, "rat_warren", level=3, reward=1000)
    town.run_until(lambda: not town.exists(den))
    assert all(town.purse(hero) >= 200 for hero in heroes)


def test_a_dead_member_does_not_stall_it():
    town, heroes, _, flag = expedition(1, PARTY, level=4)
    bounty = town.world.bounties[flag]
    distract(town, heroes[0])
    town.run_until(lambda: all(expeditions.is_ready(town.world, bounty, hero) for hero in heroes[1:]))
    town.run(20)
    assert not bounty.departed
    town.kill(heroes[0])
    town.run_until(lambda: bounty.departed, 5)


def test_a_distracted_member_is_waited_for_only_so_long():
    town, heroes, _, flag = expedition(1, PARTY, level=4)
    bounty = town.world.bounties[flag]
    distract(town, heroes[0])
    town.run_until(lambda: bounty.muster_until)
    assert town.run_until(lambda: bounty.departed) == 200


def test_the_muster_does_not_stand_watching_a_companion_who_is_drawn_into_the_fight():
    town, heroes, den, flag = expedition(1, PARTY, level=4)
    bounty = town.world.bounties[flag]
    distract(town, heroes[0])
    town.run_until(lambda: all(expeditions.is_ready(town.world, bounty, hero) for hero in heroes[1:]))
    assert not bounty.departed
    town.put(heroes[1], town.units.door(den))
    town.run_until(lambda: bounty.departed, 25)


def test_a_member_that_they_cannot_do_without_loses_its_place_to_one_who_will_come():
    town = Glade()
    den = town.lair("goblin_camp")
    party = [town.hero("thief", (60, 36 + index)) for index in range(5)]
    champion = town.hero(at=(60, 44), greed=90, level=20, goods=["armour_1", "weapon_1"])
    for thief in party:
        town.boost(thief, stats={"attack": -5})
    flag = town.flag("kill", 2000, target=den)
    bounty = town.world.bounties[flag]
    distract(town, champion)
    stand_in = town.hero(at=(30, 60), level=20, goods=["armour_1", "weapon_1"])
    town.run(50)
    assert set(bounty.takers) == {*party, champion}
    town.run_until(lambda: bounty.departed, 500)
    assert stand_in in bounty.takers
    assert town.answer(flag, champion).verdict is Verdict.ABSENT


def test_a_hurt_taker_rests_before_it_musters_and_is_not_shown_as_ready():
    town = Glade()
    town.build("inn", (60, 46))
    den, hero = town.lair("rat_warren"), town.hero(at=(62, 40), level=3, gold=20)
    town.set(hero, health=85)
    flag = town.flag("kill", 500, target=den)
    town.run(2)
    assert town.doing(hero) == "Going to rest at the Inn"
    assert not expeditions.is_ready(town.world, town.world.bounties[flag], hero)
    town.run_until(lambda: town.world.bounties[flag].departed)
    assert town.units.life_percent(hero) >= 90


def test_a_muster_that_has_been_built_over_moves():
    town, _, _, flag = expedition(1, PARTY, level=4)
    bounty = town.world.bounties[flag]
    town.run(5)
    x, y, _ = bounty.muster
    for dx, dy in ((-2, -2), (2, -2), (-2, 2), (2, 2)):
        town.build("inn", (x + dx, y + dy))
    town.run_until(lambda: bounty.departed, 150)


def test_the_panel_shows_odds_immunities_potions_rest_healing_and_shields():
    town, heroes, _, flag = expedition(1, PARTY, "barrow", level=3)
    bounty, cleric = town.world.bounties[flag], town.world.name_of(heroes[-1])
    assert "Potions: none within reach" in panel(town, flag)
    town.build("market", (50, 60))
    town.build("inn", (60, 60))
    for hero in heroes:
        town.give(hero, 20)
    shown, odds = panel(town, flag), expeditions.odds(town.world, bounty)
    assert {"Potions: Market", "Rest: Inn", f"Healing: {cleric}", f"Ally shield: {cleric}"} <= set(shown)
    assert shown["Odds of winning"] == f"{odds}%"
    assert expeditions.immunities(town.world, bounty) == [Ability.MISSILE_IMMUNITY]
    town.kill(heroes[-1])
    assert {"Healing: Nobody", "Ally shield: Nobody"} <= set(panel(town, flag))
    assert expeditions.odds(town.world, bounty) < odds


def test_a_party_shown_good_odds_wins():
    odds, won = hero_kit.assault(1, PARTY, "wolf_den", 3)
    assert odds >= 85
    assert won


def test_what_is_left_of_a_beaten_party_falls_back_and_does_not_go_in_alone():
    town, heroes, den, flag = expedition(1, PARTY, "orc_fort", level=7, goods=["weapon_1", "armour_1"])
    bounty = town.world.bounties[flag]
    town.run_until(lambda: bounty.departed)
    for hero in heroes[:-1]:
        town.set(hero, figures=0, health=0)
    town.run(100)
    assert not bounty.departed
    assert town.distance(heroes[-1], den) > 12
    assert town.answer(flag, heroes[-1]).verdict is Verdict.HOPELESS
