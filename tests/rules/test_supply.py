"""Home ground, and living off the land. A stone giant usually mends 60 health in 20 rounds."""

import pytest
from army_kit import Realm, battle

from crownmarch.commands import Demolish, LiftSiege, RaiseWarstone
from crownmarch.state.units import PLAYER, RIVAL, WILD

AFAR = (100, 40)
COUNT = 25
"""Ticks between counts of mouths."""
GRACE = 250


def settled_in(mouths, at=AFAR, **level):
    realm = Realm(**level)
    giant = realm.crowd(mouths, at)
    realm.hurry(COUNT + GRACE)
    return realm, giant


def test_the_heartland_brings_back_health_stamina_and_mana_half_as_fast_again():
    def regained(at):
        realm = Realm()
        giant = realm.crowd(1, at)
        realm.boost(giant, stats={"max_mana": 500})
        realm.run(COUNT)
        realm.set(giant, health=1, stamina=1, mana=1)
        realm.hurry(100)
        return [realm.get(giant, column) - 1 for column in ("health", "stamina", "mana")]

    assert regained(AFAR) == [60, 120, 40]
    assert regained((46, 40)) == [90, 180, 60]


def test_the_bonus_grows_from_nothing_where_a_kingdom_holds_half_the_land():
    realm = Realm()
    pickets = [realm.crowd(1, (x, 40)) for x in (64, 68, 72, 74)]
    realm.run(COUNT)
    assert [realm.fed(each) for each in pickets] == [
        ("home", 150),
        ("home", 125),
        ("home", 100),
        ("land", 100),
    ]


def test_a_rivals_buildings_take_their_share_and_a_lost_building_takes_its_land_with_it():
    realm = Realm(keep=(100, 100), village=(90, 40))
    ours, theirs = realm.crowd(1, (80, 40)), realm.crowd(1, (80, 42), RIVAL)
    realm.run(COUNT)
    assert (realm.fed(ours)[0], realm.fed(theirs)[0]) == ("land", "home")
    farms = [realm.build("farm", (76, y)) for y in (36, 44)]
    realm.run(COUNT)
    assert (realm.fed(ours)[0], realm.fed(theirs)[0]) == ("home", "settlement")
    assert 100 < realm.fed(ours)[1] < 150
    for farm in farms:
        realm.do(Demolish(farm))
    realm.run(COUNT)
    assert (realm.fed(ours)[0], realm.fed(theirs)[0]) == ("land", "home")


@pytest.mark.parametrize(("at", "mends"), [((47, 40), True), (AFAR, False)])
def test_only_those_at_home_recover_in_a_fight(at, mends):
    realm = Realm()
    giant = realm.crowd(1, at)
    realm.run(COUNT)
    rat = realm.monster("giant_rat", (at[0] + 1, at[1]))
    realm.boost(rat, stats={"max_health": 5000, "attack": -4})
    realm.run(10)
    assert (realm.regained(giant, rounds=10) > 30) == mends


def test_equal_hosts_fighting_on_ones_home_ground_end_in_that_ones_favour():
    host = "swordsmen", 6
    ours, theirs = battle(host, host, castle=(90, 84))
    assert (ours > 10, theirs) == (True, 0)
    ours, theirs = battle(host, host, keep=(90, 84))
    assert (ours, theirs > 10) == (0, True)


def test_a_hero_with_no_guild_has_no_home_ground():
    realm = Realm()
    guild = realm.build("warriors_guild")
    hero = realm.hero(at=(46, 40), guild=guild)
    realm.hold(hero)
    realm.run(COUNT)
    assert realm.fed(hero) == ("home", 150)
    realm.do(Demolish(guild))
    realm.put(hero, (46, 40))
    realm.hold(hero)
    realm.run(COUNT)
    assert realm.fed(hero) == ("settlement", 100)


@pytest.mark.parametrize(("mouths", "percent"), [(50, 100), (90, 55), (200, 25)])
def test_the_land_feeds_fifty_and_a_greater_crowd_shares_that(mouths, percent):
    realm, giant = settled_in(mouths)
    assert realm.regained(giant) == pytest.approx(60 * percent / 100, abs=1)


def test_stamina_never_comes_back_at_less_than_half():
    realm, giant = settled_in(200)
    assert realm.regained(giant, "stamina") == 60


@pytest.mark.parametrize(
    ("faction", "at", "percent"), [(RIVAL, (100, 130), 56), (RIVAL, (100, 150), 100), (WILD, (100, 70), 100)]
)
def test_foes_within_two_kilometres_eat_off_the_same_land_and_wild_monsters_do_not(faction, at, percent):
    realm = Realm(size=160, keep=(10, 150))
    giant = realm.crowd(45, AFAR)
    realm.crowd(45, at, faction)
    realm.hurry(COUNT + GRACE)
    assert realm.fed(giant)[1] == percent


def test_those_at_home_are_no_part_of_the_crowd():
    realm = Realm()
    giant = realm.crowd(45, (80, 40))
    realm.crowd(200, (48, 40))
    realm.run(COUNT)
    assert realm.fed(giant) == ("land", 100)


def test_a_new_crowd_has_ten_war_minutes_and_its_ruler_is_told_why_before_they_are_up():
    realm = Realm()
    giant = realm.crowd(90, AFAR)
    realm.hurry(COUNT + GRACE - 1)
    assert realm.fed(giant) == ("reserves", 100)
    assert realm.told("soon go hungry: 90 mouths live off land that feeds 50. No camp or wagon is in reach.")
    realm.run(1)
    assert realm.fed(giant) == ("short", 56)


def test_supply_returns_at_the_next_count_when_the_crowd_thins_and_the_grace_starts_afresh():
    realm, giant = settled_in(90)
    for company in realm.of_kind("spearmen")[:5]:
        realm.put(company, (46, 40))
    realm.run(COUNT)
    assert realm.fed(giant) == ("land", 100)
    realm.crowd(40, AFAR)
    realm.run(COUNT)
    assert realm.fed(giant) == ("reserves", 100)


def test_the_shortage_fades_in_from_the_border_of_home_ground():
    realm, deep = settled_in(97, (90, 40))
    nearer = [realm.crowd(1, (x, 40)) for x in (74, 76, 78)]
    realm.hurry(COUNT + GRACE)
    assert [realm.fed(each)[1] for each in (*nearer, deep)] == [87, 75, 62, 50]


def test_a_host_that_lingers_at_the_border_is_warned_of_once_when_it_marches_on():
    realm = Realm()
    realm.crowd(90, (74, 40))
    realm.hurry(4 * COUNT)
    assert not realm.told("soon go hungry")
    for kind in ("spearmen", "catapult", "stone_giant"):
        for company in realm.of_kind(kind):
            realm.put(company, AFAR)
    realm.hurry(3 * GRACE)
    assert len([each for each in realm.facts if "soon go hungry" in str(each.text)]) == 1


def test_a_settlement_feeds_everyone_in_it_unless_a_siege_is_near():
    realm, giant = settled_in(90, (104, 40), keep=(100, 100), village=AFAR)
    assert realm.fed(giant) == ("settlement", 100)
    realm.crowd(1, (100, 72))
    realm.do(RaiseWarstone(100, 75))
    realm.hurry(COUNT + GRACE)
    assert realm.fed(giant) == ("short", 55)
    assert realm.told("The siege has closed the town's larders.")
    realm.do(LiftSiege())
    realm.run(COUNT)
    assert realm.fed(giant) == ("settlement", 100)


def test_a_siege_beyond_three_kilometres_closes_no_larder():
    realm = Realm(size=256, keep=(200, 230), village=AFAR)
    giant = realm.crowd(90, (104, 40))
    realm.crowd(1, (200, 202))
    realm.do(RaiseWarstone(200, 205))
    realm.run(COUNT)
    assert realm.fed(giant) == ("settlement", 100)


def test_a_sanctuary_has_no_supply_rules():
    areas = [{"at": list(AFAR), "radius": 5}, {"at": [46, 40], "radius": 2}]
    realm, giant = settled_in(200, sanctuaries=areas)
    others = realm.crowd(1, (110, 40)), realm.crowd(1, (46, 40), PLAYER)
    realm.run(COUNT)
    assert [realm.fed(each) for each in (giant, *others)] == [
        ("sanctuary", 100),
        ("land", 100),
        ("sanctuary", 100),
    ]


def test_a_rival_goes_hungry_by_the_same_rules_and_the_player_is_not_told():
    realm = Realm(keep=(10, 110))
    giant = realm.crowd(90, AFAR, RIVAL)
    realm.hurry(COUNT + GRACE)
    assert realm.fed(giant) == ("short", 56)
    assert not realm.told("hungry")


def test_ammunition_comes_back_at_the_rate_of_supply():
    def shots(mouths):
        realm = Realm()
        realm.crowd(mouths - 6, AFAR)
        (bowmen,) = realm.pickets("bowmen", AFAR)
        realm.hurry(COUNT + GRACE)
        return realm.regained(bowmen, "ammo", rounds=3)

    assert (shots(50), shots(100)) == (6, 3)


def test_a_stray_hero_raises_no_alarm_of_hunger_but_a_stray_company_does():
    realm = Realm(castle=(12, 12), keep=(12, 108))
    realm.crowd(90, (100, 100), RIVAL)
    hero = realm.hero(at=(100, 40))
    realm.set(hero, moves=0)
    realm.hurry(100)
    assert realm.fed(hero)[0] == "reserves"
    assert not realm.told("go hungry")
    realm.pickets("spearmen", (100, 40))
    realm.hurry(100)
    assert realm.told("go hungry")


def test_a_slight_shortage_raises_no_alarm():
    realm = Realm(castle=(12, 12))
    giant = realm.crowd(56, (100, 100))
    realm.hurry(300)
    assert realm.fed(giant) == ("short", 89)
    assert not realm.told("go hungry")
