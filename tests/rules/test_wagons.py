"""A supply wagon's life. Food is audited with the gold, on every tick of `run`."""

import pytest
from army_kit import Realm

from crownmarch import commands
from crownmarch.commands import (
    DisbandWagon,
    FillCamp,
    HaltWagon,
    HandOverWagon,
    LoadWagon,
    MoveBanner,
    OrderWagon,
    SizeBanner,
)
from crownmarch.content.terms import Flow
from crownmarch.economy import ledger
from crownmarch.state.units import RIVAL

AFAR = (100, 40)


def carters(food=1000, stable_level=1, **level):
    realm = Realm(**level)
    realm.stable = realm.build("stable", (50, 36), stable_level)
    realm.build("wagonwright"), realm.build("storehouse")
    realm.stock(food)
    return realm


def order(realm, flag):
    realm.do(OrderWagon(flag))
    return list(realm.world.wagons)[-1]


def hitched(kind="spearmen", count=1, **level):
    """A host and its wagon, together beside the stable."""
    realm = carters(**level)
    realm.members, realm.colours = realm.troops(kind, (52, 42), count), realm.banner((52, 42))
    realm.wagon = order(realm, realm.colours)
    realm.run_until(lambda: realm.world.wagons[realm.wagon].hitched, 100)
    return realm


def parked(at=AFAR, **level):
    realm = carters(**level)
    realm.wagon = order(realm, realm.banner(at))
    realm.put(realm.wagon, at)
    return realm


def cargo(realm):
    return realm.world.wagons[realm.wagon].larder.food


def leader(realm):
    return realm.world.wagons[realm.wagon].leader


def spilled(realm):
    return [pile.larder.food.gold for pile in realm.world.spills.values()]


def test_a_wagon_needs_a_stable_a_wagonwright_and_a_flag():
    realm = Realm()
    flag = realm.banner(AFAR)
    realm.build("stable")
    assert "a stable and a wagonwright" in realm.refusal(OrderWagon(flag))
    realm.build("wagonwright")
    assert "for a Banner" in realm.refusal(OrderWagon(12345))
    assert "for a Banner" in realm.refusal(OrderWagon(realm.flag("warn", at=AFAR)))
    realm.do(OrderWagon(flag))


@pytest.mark.parametrize(("food", "carried"), [(1000, 300), (120, 120)])
def test_a_wagon_costs_250_gold_and_leaves_the_stable_with_up_to_300_food(food, carried):
    realm = carters(food)
    flag, gold = realm.banner(AFAR), realm.treasury
    realm.wagon = order(realm, flag)
    assert (gold - realm.treasury, cargo(realm).gold, realm.food) == (250, carried, food - carried)
    assert realm.units.spot(realm.wagon) == realm.units.door(realm.stable)


@pytest.mark.parametrize("places", [1, 2])
def test_a_wagon_holds_a_convoy_place_while_it_is_out(places):
    realm = carters(stable_level=places)
    flag = realm.banner(AFAR)
    out = [order(realm, flag) for _ in range(places)]
    assert "convoy places" in realm.refusal(OrderWagon(flag))
    realm.do(DisbandWagon(out[0]))
    realm.do(OrderWagon(flag))


def test_a_wagon_follows_close_behind_the_head_of_its_host():
    realm = hitched(count=3)
    realm.do(MoveBanner(realm.colours, *AFAR))
    gaps = []
    while not realm.near([realm.wagon], AFAR, 5):
        realm.run(1)
        gaps.append(realm.distance(realm.wagon, leader(realm)))
        assert realm.tick < 300
    assert max(gaps) <= 4
    assert leader(realm) == realm.world.hosts[realm.colours].leader
    assert realm.doing(realm.wagon) == "Following Spearmen"


def test_a_host_waits_while_its_head_goes_back_for_the_wagon():
    realm = carters()
    members = realm.troops("spearmen", (62, 40), 3)
    realm.wagon = order(realm, realm.banner((120, 40)))
    realm.run_until(lambda: realm.near(members[:1], (120, 40), 8), 400)
    assert realm.near([realm.wagon], (120, 40), 16)


def test_a_hero_who_takes_an_escort_flag_fetches_the_wagon_and_leads_it():
    realm = carters()
    hero = realm.hero(at=(40, 46))
    realm.wagon = order(realm, realm.flag("explore", 500, (80, 40)))
    realm.run_until(lambda: realm.near([realm.wagon], (80, 40), 8), 400)
    assert leader(realm) == hero


def test_a_faster_rider_leaves_it_behind_and_it_waits_until_they_come_back():
    realm = hitched("cavalry", size=160)
    realm.do(MoveBanner(realm.colours, 155, 42))
    realm.run_until(lambda: realm.told("left behind"), 150)
    assert realm.distance(realm.wagon, leader(realm)) in range(15, 20)
    realm.run(5)
    stopped = realm.at(realm.wagon)
    realm.run(30)
    assert (realm.at(realm.wagon), realm.doing(realm.wagon)[:19]) == (stopped, "Left too far behind")
    realm.do(MoveBanner(realm.colours, stopped[0] + 9, 42))
    realm.run_until(lambda: realm.at(realm.wagon) != stopped, 150)
    assert len(realm.told("left behind")) == 1


def test_the_ruler_halts_a_wagon_and_sends_it_on():
    realm = hitched()
    realm.do(HaltWagon(realm.wagon))
    realm.do(MoveBanner(realm.colours, 64, 42))
    stopped = realm.at(realm.wagon)
    realm.run(40)
    assert realm.at(realm.wagon) == stopped
    realm.do(HaltWagon(realm.wagon, halted=False))
    realm.run_until(lambda: realm.distance(realm.wagon, leader(realm)) <= 1, 40)


def test_its_leader_halts_it_to_fight():
    realm = hitched("bowmen")
    realm.monster("troll", (59, 42), harmless=True)
    realm.run_until(lambda: "who is fighting" in realm.doing(realm.wagon), 40)


def test_anyone_within_thirty_metres_can_take_the_reins():
    realm = hitched()
    realm.run(10)
    x, y = realm.at(realm.wagon)
    near, far = realm.hero(at=(x + 2, y)), realm.hero(at=(x + 3, y))
    assert "not near enough" in realm.refusal(HandOverWagon(realm.wagon, far))
    realm.do(HandOverWagon(realm.wagon, near))
    realm.put(near, (x + 10, y))
    realm.hold(near)
    realm.run(30)
    assert realm.distance(realm.wagon, near) <= 1


def test_when_its_leader_falls_a_bystander_takes_the_reins_unasked_or_else_it_waits():
    realm = hitched()
    realm.put(realm.wagon, (80, 80))
    realm.kill(leader(realm))
    realm.run(10)
    assert realm.doing(realm.wagon) == "Waiting for someone to take the reins"
    hero = realm.hero(at=(81, 80))
    realm.hold(hero)
    realm.run(5)
    assert leader(realm) == hero


def test_when_its_leader_leaves_the_host_the_new_head_takes_over():
    realm = hitched(count=2)
    first = leader(realm)
    realm.put(first, (20, 70))
    realm.do(commands.SizeBanner(realm.colours, 1))
    realm.run(10)
    assert [leader(realm)] == realm.host(realm.colours) != [first]


def test_a_wagon_feeds_its_own_within_150_metres_and_spends_as_a_camp_does():
    realm = parked(keep=(10, 110))
    fed, beyond, foe = realm.crowd(98, (108, 40)), realm.crowd(1, (109, 40)), realm.crowd(1, (100, 46), RIVAL)
    realm.hurry(300)
    assert [realm.fed(each) for each in (fed, beyond, foe)] == [("wagon", 100), ("short", 50), ("short", 50)]
    assert 300 - cargo(realm).gold == int(98 * (1 - 50 / 100) * 6 * 300 / 1500)


def test_supply_returns_within_a_round_of_a_wagons_coming():
    realm = parked(at=(70, 80))
    giant = realm.crowd(90, AFAR)
    realm.hurry(276)
    assert realm.fed(giant) == ("short", 56)
    realm.put(realm.wagon, (100, 44))
    realm.run(5)
    assert realm.fed(giant) == ("wagon", 100)


def test_an_empty_wagon_feeds_nobody_and_the_ruler_is_told():
    realm = parked(food=5)
    giant = realm.crowd(90, AFAR)
    realm.hurry(200)
    assert realm.fed(giant)[0] == "reserves"
    assert realm.told("A supply wagon is running out of food.")
    assert realm.told("Their wagon is empty.")


def test_a_camp_pays_before_a_wagon_and_is_filled_from_one_up_to_a_thousand():
    realm = parked(at=(100, 56), keep=(100, 100))
    realm.crowd(90, (96, 62))
    assert "no siege camp" in realm.refusal(FillCamp(realm.wagon))
    realm.do(commands.RaiseWarstone(100, 70))
    realm.do(commands.PitchCamp(102, 62))
    camp = realm.army.siege.larder.food
    realm.run(50)
    assert (camp.gold, cargo(realm).gold) == (593, 300)
    realm.do(FillCamp(realm.wagon))
    assert (camp.gold, realm.refusal(FillCamp(realm.wagon))) == (893, "It is empty.")
    ledger.transfer(realm.world, realm.army.food, cargo(realm), 300, Flow.SUPPLIES)
    realm.do(FillCamp(realm.wagon))
    assert (camp.gold, cargo(realm).gold, realm.refusal(FillCamp(realm.wagon))) == (
        1000,
        193,
        "The camp is full.",
    )


def test_a_wagon_is_loaded_only_in_its_home_town_from_the_storehouse():
    realm = parked(food=100, keep=(100, 100))
    realm.put(realm.wagon, (100, 106))
    assert "only in its home town" in realm.refusal(LoadWagon(realm.wagon))
    realm.put(realm.wagon, (46, 40))
    assert "storehouse is empty" in realm.refusal(LoadWagon(realm.wagon))
    realm.stock(250)
    realm.do(LoadWagon(realm.wagon))
    assert (cargo(realm).gold, realm.food, realm.refusal(LoadWagon(realm.wagon))) == (300, 50, "It is full.")


@pytest.mark.parametrize(("at", "stored", "left"), [((46, 40), 1000, []), (AFAR, 700, [300])])
def test_disbanded_in_town_it_unloads_and_elsewhere_its_food_is_left_on_the_ground(at, stored, left):
    realm = parked(at)
    realm.do(DisbandWagon(realm.wagon))
    realm.run(5)
    assert (realm.exists(realm.wagon), realm.food, spilled(realm)) == (False, stored, left)


def test_when_its_horses_are_killed_its_reach_goes_and_the_food_lies_for_a_war_hour():
    realm = parked(keep=(10, 110))
    assert realm.get(realm.wagon, "figures") == 2
    (archers,) = realm.troops("bowmen", (106, 40), 1, RIVAL)
    realm.run_until(lambda: not realm.exists(realm.wagon), 300)
    realm.kill(archers)
    assert realm.told("lost its horses")
    realm.hurry(1495)
    assert (realm.world.wagons, spilled(realm)) == ({}, [300])
    realm.run(10)
    assert spilled(realm) == []


def test_food_on_the_ground_is_for_anyone():
    realm = parked(keep=(10, 110), stable_level=2)
    realm.kill(realm.wagon)
    foe = realm.crowd(90, (105, 40), RIVAL)
    realm.run(50)
    assert (realm.fed(foe), spilled(realm)) == (("spill", 100), [293])
    realm.monster("goblin", (99, 40), harmless=True)
    realm.run(5)
    assert spilled(realm) == [0]


def test_another_wagon_picks_up_what_was_spilled():
    realm = parked(food=300)
    realm.do(DisbandWagon(realm.wagon))
    realm.wagon = order(realm, next(iter(realm.world.bounties)))
    realm.put(realm.wagon, (102, 40))
    realm.run(5)
    assert (cargo(realm).gold, spilled(realm)) == (300, [])


def test_the_audit_notices_food_from_nowhere():
    realm = parked()
    cargo(realm).gold += 1
    assert "wagon holds 301, but 300 is booked" in realm.auditor.faults(realm.world)[0]


@pytest.mark.parametrize("command", [HaltWagon, LoadWagon, FillCamp, DisbandWagon])
def test_only_ones_own_wagon_takes_orders(command):
    realm = parked(keep=(10, 110))
    assert realm.refusal(command(realm.castle)) == "You have no such wagon."
    assert str(command(realm.wagon).check(realm.world, realm.rival)) == "You have no such wagon."


@pytest.mark.parametrize(("halted", "warned"), [(False, False), (True, True)])
def test_those_just_beyond_a_wagons_reach_raise_no_alarm_while_it_is_on_the_march(halted, warned):
    realm = Realm(castle=(12, 12))
    for kind in ("stable", "wagonwright", "storehouse"):
        realm.build(kind)
    realm.stock(300)
    (leader,) = realm.troops("catapult", (80, 100), spread=0)
    flag = realm.banner((120, 100))
    realm.do(SizeBanner(flag, 1))
    realm.do(OrderWagon(flag))
    (wagon,) = realm.world.wagons
    realm.put(wagon, (79, 100))
    realm.run(5)
    realm.crowd(80, (90, 110))
    realm.set(leader, moves=1)
    realm.do(HaltWagon(wagon, halted))
    realm.hurry(80)
    assert bool(realm.told("go hungry")) is warned
