"""Hosts under their banners, the ways of moving that they share, leaps, and the sea."""

import pytest
from army_kit import Realm, patch
from view_kit import details, look, values

from crownmarch.commands import Build, CancelFlag, Cast, MoveBanner, SizeBanner, Train
from crownmarch.content.terms import Way
from crownmarch.core.geometry import Spot
from crownmarch.field.orders import Go
from crownmarch.state.units import RIVAL, WILD

START, GOAL = (70, 80), (103, 80)
STRAIT = patch("ocean", (86, 0), (86, 127), radius=6)
"""From x = 81 to 91."""


def march(realm, goal=GOAL, most=400):
    """The ticks until all of the host is at its banner, and the way that it took."""
    flag = realm.banner(goal)
    realm.run(5)
    way = Way(realm.world.hosts[flag].way).name.lower()
    return 5 + realm.run_until(lambda: realm.near(realm.host(flag), goal, 5), most), way


def test_companies_and_summons_march_as_one_at_the_pace_of_the_slowest_and_heroes_stay_out_of_it():
    realm = Realm()
    members = [realm.troops(kind, START, spread=0)[0] for kind in ("cavalry", "spearmen", "hell_hounds")]
    realm.hero(at=START), realm.champion("aldith", START)
    flag = realm.banner(GOAL)
    realm.run(50)
    assert sorted(realm.host(flag)) == sorted(members)
    assert realm.near(members, (89, 80), 3)


def test_a_host_waits_for_stragglers_but_not_for_ever():
    realm = Realm()
    (head,), (late,) = realm.troops("spearmen", START, spread=0), realm.troops("spearmen", (50, 80))
    realm.banner(GOAL)
    realm.run(15)
    assert realm.near([head], START, 1)
    realm.set(late, moves=0)
    realm.hurry(200)
    assert realm.near([head], GOAL, 5)


def test_a_host_fights_what_it_meets_razes_what_stands_at_its_banner_and_goes_no_farther():
    realm = Realm()
    members = realm.troops("cavalry", START, 3)
    goblin, warren = realm.monster("goblin", (85, 83), still=True), realm.build("rat_warren", (104, 84))
    bystander = realm.monster("goblin", (120, 110), still=True)
    realm.banner(GOAL)
    realm.run_until(lambda: not realm.exists(warren), 300)
    realm.run(30)
    assert (realm.exists(goblin), realm.exists(bystander), realm.near(members, GOAL, 7)) == (
        False,
        True,
        True,
    )


def test_a_host_goes_for_a_catapult_that_shoots_from_beyond_its_sight():
    realm = Realm(keep=(10, 110))
    realm.troops("swordsmen", START, 2, spread=0)
    (catapult,) = realm.troops("catapult", (83, 80), 1, RIVAL, spread=0)
    realm.banner(START)
    realm.run_until(lambda: not realm.exists(catapult), 150)


def test_banners_share_the_army_by_their_sizes_and_a_cancelled_one_lets_its_host_go():
    realm = Realm()
    realm.troops("spearmen", START, 7)
    first, second = realm.banner((70, 60)), realm.banner((70, 100))
    realm.run(5)
    assert [len(realm.host(flag)) for flag in (first, second)] == [4, 3]
    realm.do(SizeBanner(first, 1))
    assert [len(realm.host(flag)) for flag in (first, second)] == [1, 6]
    realm.do(CancelFlag(second))
    realm.hurry(100)
    assert [realm.near([each], (70, 60), 5) for each in realm.of_kind("spearmen")].count(True) == 1
    assert realm.refusal(MoveBanner(second, 9, 9)) == "You have no such banner."
    assert realm.refusal(MoveBanner(first, 9, 9, 1)) == "That is off the map."
    assert realm.refusal(SizeBanner(first, -1))


def test_one_host_is_not_drained_to_make_good_the_losses_of_another_until_the_ruler_says_so():
    realm = Realm()
    realm.troops("spearmen", START, 8)
    flags = guard, storm = realm.banner((70, 60)), realm.banner((70, 100))
    realm.run(5)
    for unit in realm.host(storm)[:3]:
        realm.kill(unit)
    realm.run(10)
    assert [len(realm.host(flag)) for flag in flags] == [4, 1]
    realm.troops("spearmen", START)
    realm.run(5)
    assert [len(realm.host(flag)) for flag in flags] == [4, 2]
    realm.do(SizeBanner(guard, 0))
    assert [len(realm.host(flag)) for flag in flags] == [3, 3]


def test_a_banner_falls_with_the_last_of_its_host_so_that_new_troops_stay_at_home():
    realm = Realm()
    flag = realm.banner(GOAL)
    realm.run(10)
    (first,) = realm.troops("spearmen", START)
    realm.run(5)
    assert realm.host(flag) == [first]
    realm.kill(first)
    recruits = realm.troops("spearmen", (45, 45))
    realm.run(50)
    assert flag not in realm.world.bounties
    assert realm.told("its Banner has fallen")
    assert realm.near(recruits, (45, 45), 4)


@pytest.mark.parametrize(
    ("terrain", "abilities", "way", "cost"),
    [
        ("forest", [None, None], "walking", 3),
        ("forest", ["forester", None], "forester", 1),
        ("hills", [None, "mountaineer"], "mountaineer", 1),
        ("grass", ["mountaineer", None], "walking", 1),
        ("hills", [None, "wind_walking"], "flying", 1),
        ("hills", [None, "flying"], "walking", 3),
        ("swamp", [None, "swimming"], "walking", 3),
        ("swamp", ["swimming", "swimming"], "swimming", 1),
        ("swamp", [None, "pathfinding"], "pathfinding", 0.5),
        ("swamp", ["forester", "mountaineer"], "pathfinding", 0.5),
        ("swamp", [None, "non_corporeal"], "walking", 3),
        ("swamp", ["non_corporeal", "non_corporeal"], "pathfinding", 0.5),
    ],
)
def test_a_host_takes_the_cheapest_way_that_its_members_share(terrain, abilities, way, cost):
    realm = Realm(features=[patch(terrain, (80, 80), radius=30)])
    for member, ability in zip(realm.troops("spearmen", START, 2, spread=0), abilities, strict=True):
        realm.boost(member, abilities=[ability] if ability else [])
    ticks, taken = march(realm, (85, 80))
    assert taken == way
    assert ticks == pytest.approx(3 + 10 * cost * 5 / 2, abs=4)


def test_one_who_leaves_the_host_loses_its_way():
    realm = Realm(features=[patch("forest", (80, 80), radius=30)])
    guide, other = realm.troops("spearmen", START, 2, spread=0)
    realm.boost(guide, abilities=["forester"])
    realm.banner(GOAL)
    realm.run(20)
    realm.kill(guide)
    realm.run(5)
    before = realm.at(other)[0]
    realm.run(30)
    assert realm.at(other)[0] - before == 4


def test_the_takers_of_one_flag_share_their_ways_too_and_its_panel_names_the_way():
    def reached(companion, way):
        realm = Realm(features=[patch("forest", (85, 80), radius=30)])
        party = [realm.hero(kind, START, level=5) for kind in ("warrior", companion)]
        realm.build("farm", (112, 84))
        flag = realm.flag("kill", 900, target=realm.monster("goblin", (110, 80), harmless=True))
        realm.run(50)
        assert sorted(realm.world.bounties[flag].takers) == sorted(party)
        assert values(details(realm, flag))["Moves as"] == way
        return realm.at(party[0])[0] - START[0]

    assert reached("ranger", "Forester") > 1.5 * reached("warrior", "Walking")


def test_a_host_whose_banner_is_overseas_comes_to_the_shore_and_its_ruler_is_told_once():
    realm = Realm(features=[STRAIT])
    members = realm.troops("spearmen", (60, 80), 2)
    realm.banner((96, 80))
    realm.hurry(80)
    assert all(74 <= realm.at(each)[0] <= 80 for each in members)
    routes = realm.world.work["routes"]
    realm.run(20)
    assert realm.world.work["routes"] - routes < 4
    assert len(realm.told("no way to its Banner")) == 1


def test_wind_walking_carries_a_host_over_the_sea_but_is_not_flight_in_a_fight():
    realm = Realm(features=[STRAIT], start={"castle_level": 2})
    members = realm.troops("spearmen", START, 2)
    realm.do(Cast("wind_walk", *START))
    assert march(realm)[1] == "flying"
    orc = realm.monster("troll", (107, 80))
    realm.run_until(lambda: realm.get(orc, "attacked_at") > 0, 40)
    assert realm.get(orc, "foe") in members


def test_a_host_whose_wind_fails_at_sea_is_set_down_on_the_nearest_shore():
    realm = Realm(features=[STRAIT])
    (spearmen,), (spirit,) = realm.troops("spearmen", START), realm.troops("storm_spirit", START)
    realm.banner((86, 80))
    realm.run_until(lambda: realm.at(spearmen)[0] >= 82, 80)
    realm.kill(spirit)
    realm.run(5)
    assert realm.at(spearmen)[0] == 80


def test_wraith_form_takes_a_unit_over_the_sea_until_it_ends():
    realm = Realm(features=[STRAIT], start={"castle_level": 2})
    (spearmen,) = realm.troops("spearmen", START, spread=0)
    realm.do(Cast("wraith_form", *START))
    assert march(realm)[0] == pytest.approx(3 + 28 * 0.5 * 5 / 2, abs=4)
    realm.hurry(300)
    realm.order(spearmen, Go(Spot(*START)))
    realm.run(40)
    assert realm.at(spearmen)[0] > 91


@pytest.mark.parametrize("kind", ["unicorns", "burrow_wyrm"])
def test_merging_and_teleporting_cross_twelve_tiles_and_a_wall_for_one_point(kind):
    realm = Realm(features=[patch("rock", (75, 0), (75, 127), radius=1)])
    (leaper,) = realm.troops(kind, START, spread=0)
    realm.boost(leaper, stats={"sight": 5})
    target = realm.monster("troll", (84, 80), harmless=True)
    realm.set(leaper, wake_at=1000)
    realm.run(10)
    assert realm.at(leaper) == START
    realm.put(target, (83, 80))
    realm.run_until(lambda: realm.at(leaper)[0] == 82, 6)
    waited = realm.run_until(lambda: realm.get(leaper, "attacked_at") > 0, 6)
    assert waited == 5 // realm.get(leaper, "moves")


def test_a_harbour_must_touch_the_sea():
    realm = Realm(features=[STRAIT])
    assert "touch the sea" in realm.refusal(Build("harbour", 78, 40))
    realm.do(Build("harbour", 79, 40))


def test_a_ship_keeps_to_the_sea_and_sails_as_near_its_banner_as_it_can():
    realm = Realm(features=[STRAIT])
    (ship,) = realm.troops("ship", (86, 20))
    march(realm, (86, 60))
    realm.do(MoveBanner(next(iter(realm.world.bounties)), 70, 100))
    for _ in range(80):
        realm.run(1)
        assert 81 <= realm.at(ship)[0] <= 91
    assert realm.near([ship], (80, 94), 8)


def test_a_damaged_ship_puts_into_its_harbour_and_comes_out_mended():
    realm = Realm(features=[STRAIT])
    harbour = realm.build("harbour", (79, 40))
    realm.do(Train(harbour, "ship"))
    realm.run_until(lambda: realm.of_kind("ship"), 70)
    (ship,) = realm.of_kind("ship")
    realm.set(ship, health=20)
    realm.run_until(lambda: realm.get(ship, "indoors") == harbour, 40)
    realm.run_until(lambda: not realm.get(ship, "indoors"), 110)
    assert (realm.life(ship), realm.get(ship, "fights")) == (260, 1)


@pytest.mark.parametrize(
    ("kind", "at", "abilities", "fights"),
    [
        ("ship", (84, 80), [], True),
        ("swordsmen", (82, 80), ["swimming"], True),
        ("swordsmen", (82, 80), ["flying"], True),
        ("swordsmen", (82, 80), ["wind_walking"], False),
        ("bowmen", (82, 80), ["wind_walking"], False),
        ("swordsmen", (80, 80), [], False),
        ("bowmen", (76, 80), [], True),
    ],
)
def test_at_sea_only_ships_swimmers_and_flyers_fight_though_the_shore_may_shoot(kind, at, abilities, fights):
    realm = Realm(features=[STRAIT])
    serpent, (unit,) = (
        realm.monster("sea_serpent", (81, 80), harmless=True, faction=WILD),
        realm.troops(kind, (79, 80)),
    )
    realm.boost(unit, abilities=abilities)
    realm.put(unit, at)
    realm.set(unit, wake_at=1000)
    realm.run(20)
    assert (realm.get(serpent, "hurt_at") > 0) == fights


def test_one_carried_over_the_sea_cannot_even_strike_back():
    realm = Realm(features=[STRAIT])
    (unit,) = realm.pickets("paladins", (79, 80))
    realm.boost(unit, abilities=["wind_walking"])
    realm.put(unit, (85, 80))
    serpent = realm.monster("sea_serpent", (86, 80))
    realm.run(20)
    assert (realm.get(unit, "hurt_at") > 0, realm.get(serpent, "hurt_at") > 0) == (True, False)


def test_those_who_shoot_fall_in_behind_those_who_do_not():
    realm = Realm()
    swords, bows = realm.troops("swordsmen", (50, 80), 2), realm.troops("bowmen", (58, 80), 3)
    realm.banner(GOAL)
    realm.run_until(lambda: max(realm.at(each)[0] for each in swords + bows) >= 85, 150)
    assert max(realm.at(each)[0] for each in bows) < min(realm.at(each)[0] for each in swords)
    realm.run_until(lambda: realm.near(swords + bows, GOAL, 6), 100)


def test_a_banner_planted_a_little_short_of_a_node_still_takes_it():
    realm = Realm(landmarks=[{"kind": "ember_node", "at": [90, 90]}])
    realm.troops("swordsmen", (70, 70), 2)
    realm.banner((88, 88))
    realm.run_until(lambda: realm.told("node is yours"), 150)


def test_ships_take_the_banner_at_sea_and_soldiers_the_one_inland():
    realm = Realm(features=[patch("ocean", (95, 0), (95, 127), radius=14)])
    soldiers, ships = realm.troops("spearmen", (76, 40), 5), realm.troops("ship", (84, 100), 2)
    afloat, inland = realm.banner((95, 40)), realm.banner((50, 100))
    realm.run(5)
    assert (sorted(realm.host(afloat)), sorted(realm.host(inland))) == (sorted(ships), sorted(soldiers))
    assert [card["icon"] for card in look(realm, "hosts")] == ["ship", "flag_banner"]
