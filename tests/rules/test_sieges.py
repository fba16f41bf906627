"""The warstone and the siege camp. The rival's keep is at (100, 100)."""

import pytest
from army_kit import Realm

from crownmarch.commands import Demolish, LiftSiege, PitchCamp, PostFlag, RaiseWarstone, Upgrade
from crownmarch.content.terms import FlagKind, Flow
from crownmarch.economy import ledger
from crownmarch.state.units import RIVAL

KEEP, STONE, CAMP, LINES = (100, 100), (100, 70), (100, 60), (90, 62)


def before_the_walls(**level):
    realm = Realm(keep=KEEP, gold=30_000, **level)
    realm.giant = realm.crowd(1, (96, 66))
    return realm


def besieging(mouths=90, **level):
    realm = before_the_walls(**level)
    realm.crowd(mouths - 1, LINES)
    realm.stone, realm.camp = realm.do(RaiseWarstone(*STONE)), realm.do(PitchCamp(*CAMP))
    return realm


def stores(realm):
    return realm.army.siege.larder.food


def test_a_warstone_needs_a_known_keep_an_escort_and_ground_outside_the_town():
    assert "no rival's keep" in Realm().refusal(RaiseWarstone(*STONE))
    unseen = Realm(keep=KEEP, start={"explored": 20})
    assert "no rival's keep" in unseen.refusal(RaiseWarstone(*STONE))
    realm = before_the_walls()
    assert "within 40 tiles" in realm.refusal(RaiseWarstone(96, 58))
    assert "outside the rival's town" in realm.refusal(RaiseWarstone(100, 92))
    assert "fighters" in realm.refusal(RaiseWarstone(70, 100))
    assert "from 1 to 3" in realm.refusal(RaiseWarstone(*STONE, tier=4))
    assert realm.treasury == 30_000
    stone = realm.do(RaiseWarstone(*STONE))
    assert "already" in realm.refusal(RaiseWarstone(104, 70))
    assert realm.refusal(Upgrade(stone))
    assert realm.refusal(Demolish(stone))


def test_a_higher_warstone_is_stouter_and_its_camp_dearer():
    found = []
    for tier in (1, 2, 3):
        realm = before_the_walls()
        stone, gold = realm.do(RaiseWarstone(*STONE, tier)), realm.treasury
        realm.do(PitchCamp(*CAMP))
        found.append((realm.life(stone), gold - realm.treasury))
    assert found == [(1000, 5000), (1700, 5500), (2400, 6000)]


def test_a_keep_is_stormed_only_while_the_siege_lasts():
    realm = before_the_walls()
    keep = realm.rival.castle
    full = realm.life(keep)
    realm.troops("paladins", (100, 92), 2)
    realm.banner((100, 95))
    realm.run(50)
    assert realm.life(keep) == full
    assert "only under siege" in realm.refusal(PostFlag(FlagKind.KILL, 100, target=keep))
    realm.do(RaiseWarstone(*STONE))
    flag = realm.flag("kill", 100, target=keep)
    realm.run_until(lambda: realm.life(keep) < full, 150)
    realm.do(LiftSiege())
    left = realm.life(keep)
    realm.run(30)
    assert realm.life(keep) >= left
    assert flag not in realm.world.bounties


def test_a_rival_needs_a_warstone_too_and_the_player_hears_of_it():
    realm = Realm(keep=KEEP)
    full = realm.life(realm.castle)
    realm.troops("catapult", (40, 52), 2, RIVAL)
    realm.rival_banner((40, 52))
    realm.run(40)
    assert realm.life(realm.castle) == full
    realm.rival_does(RaiseWarstone(46, 58))
    assert realm.told("A warstone has been raised against you")
    realm.run_until(lambda: realm.life(realm.castle) < full, 150)


@pytest.mark.parametrize("ending", ["lifted", "warstone", "keep"])
def test_when_the_siege_ends_the_camp_is_struck_and_its_food_is_gone(ending):
    realm = besieging()
    if ending == "lifted":
        realm.do(LiftSiege())
    else:
        realm.kill(realm.stone if ending == "warstone" else realm.rival.castle)
    realm.run(25)
    assert not realm.army.siege
    assert (realm.exists(realm.stone), realm.exists(realm.camp), realm.world.spills) == (False, False, {})
    assert realm.army.provisions.total(Flow.LOST) == 600
    assert realm.fed(realm.giant)[0] == "reserves"
    assert realm.told("The siege is over.")


def test_when_its_keep_falls_the_rival_gives_up_its_town_and_its_army():
    realm = besieging(village=(110, 110))
    realm.troops("spearmen", (110, 100), 2, RIVAL)
    realm.kill(realm.rival.castle)
    realm.run(5)
    assert not ((realm.units.faction == RIVAL) & (realm.units.id > 0)).any()


def test_a_siege_has_one_camp_within_300_metres_of_the_warstone_and_outside_the_town():
    realm = before_the_walls()
    assert "no siege" in realm.refusal(PitchCamp(*CAMP))
    realm.put(realm.giant, (96, 76))
    realm.do(RaiseWarstone(100, 80))
    assert "within 15 tiles" in realm.refusal(PitchCamp(100, 64))
    assert "outside the rival's town" in realm.refusal(PitchCamp(100, 91))
    realm.do(PitchCamp(100, 65))
    assert "already" in realm.refusal(PitchCamp(106, 72))


def test_ninety_attackers_eat_480_food_in_two_war_hours_and_recover_in_full():
    realm = besieging()
    realm.hurry(3000)
    assert 600 - stores(realm).gold == pytest.approx(480, abs=1)
    assert (realm.fed(realm.giant), realm.regained(realm.giant)) == (("camp", 100), 60)
    assert not realm.told("hungry")


def test_a_camp_spends_nothing_on_those_whom_the_land_feeds():
    realm = besieging(mouths=50)
    realm.hurry(100)
    assert stores(realm).gold == 600


def test_in_a_mixed_crowd_a_camp_pays_for_its_own_mouths_alone():
    realm = besieging(mouths=100)
    foe = realm.crowd(100, (120, 50), RIVAL)
    realm.hurry(300)
    assert 600 - stores(realm).gold == 100 * (1 - 50 / 200) * 6 * 300 / 1500
    assert realm.fed(foe) == ("short", 25)


def test_a_camp_reaches_a_kilometre():
    realm = besieging()
    pickets = realm.crowd(1, (100, 10)), realm.crowd(1, (100, 9))
    realm.run(25)
    assert [realm.fed(each)[0] for each in pickets] == ["camp", "reserves"]


def test_the_ruler_is_told_as_the_camp_runs_low_and_again_before_the_host_feels_it():
    realm = besieging()
    ledger.transfer(realm.world, stores(realm), None, 590, Flow.LOST)
    realm.hurry(200)
    assert len(realm.told("The siege camp is running out of food.")) == 1
    assert realm.told("The siege camp is empty.")
    assert realm.fed(realm.giant) == ("reserves", 100)


def test_a_camp_that_falls_spills_its_food_loses_its_reach_and_keeps_the_next_waiting():
    realm = besieging()
    realm.set(realm.camp, health=20)
    raiders = realm.troops("cavalry", (108, 56), 1, RIVAL)
    realm.rival_banner((104, 58))
    realm.run_until(lambda: not realm.exists(realm.camp), 150)
    fell_at = realm.tick
    realm.kill(raiders[0])
    (pile,) = realm.world.spills.values()
    assert pile.larder.food.gold > 570
    assert pile.spot.near(pile.spot._replace(x=CAMP[0], y=CAMP[1]), 3)
    realm.hurry(fell_at + 749 - realm.tick)
    assert realm.fed(realm.of_kind("spearmen")[0])[0] == "short"
    assert "must wait" in realm.refusal(PitchCamp(*CAMP))
    realm.run(1)
    gold = realm.treasury
    realm.do(PitchCamp(*CAMP))
    assert gold - realm.treasury == 5000
    realm.run(5)
    assert realm.fed(realm.of_kind("spearmen")[0]) == ("camp", 100)


def test_the_crew_does_not_march_out_to_mend_a_camp():
    realm = besieging()
    realm.monster("goblin", (103, 59))
    realm.run_until(lambda: realm.get(realm.camp, "hurt_at") > 0, 100)
    assert not realm.crown.works
