"""Tax collectors and tax offices."""

import pytest
from gold_kit import beside, delivered, destination, lost
from kingdom_kit import Town

from crownmarch.commands import Build, Demolish, SetTax, SetTill, Upgrade
from crownmarch.field import sight
from crownmarch.field.orders import Attack
from crownmarch.state.units import WILD

ROUND = 6
"""Long enough for a resting collector to be sent, and to step out."""


def fetching(town, till):
    return [each for each in town.collectors if destination(town, each) == till]


def office_with_collector(town, at):
    office = town.build("tax_office", at)
    return office, town.collectors[-1]


def is_running(town, carrier):
    return town.doing(carrier).startswith("Running")


def until_all_rest(town):
    town.run_until(lambda: all(town.errand(each) == "AwaitRound" for each in town.collectors))


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_castle_keeps_a_collector_for_each_level(level):
    assert len(Town(start={"castle_level": level}).collectors) == level


def test_a_risen_castle_takes_on_another_collector(town):
    town.build("market", till=100)
    for _ in range(4):
        town.hold(town.hero())
    town.run_until(lambda: delivered(town))
    town.do(Upgrade(town.castle))
    town.run_until(lambda: len(town.collectors) == 2, most=600)
    assert town.get(town.castle, "level") == 2


@pytest.mark.parametrize("in_office", [False, True])
def test_a_lost_collector_is_replaced_at_his_own_door_a_minute_later(town, in_office):
    home, collector = office_with_collector(town, (90, 90)) if in_office else (town.castle, town.collector)
    before = set(town.collectors)
    town.kill(collector)
    assert town.run_until(lambda: set(town.collectors) - before) == 300
    (newcomer,) = set(town.collectors) - before
    assert (town.get(newcomer, "indoors"), town.at(newcomer)) == (home, beside(town, home))


@pytest.mark.parametrize("threshold", [None, 20, 150], ids=["by default", "20", "150"])
def test_a_till_is_fetched_from_the_threshold_up(town, threshold):
    if threshold:
        town.do(SetTax(threshold, 6))
    smith = town.build("blacksmith", till=(threshold or 40) - 1)
    town.run(20)
    assert not fetching(town, smith)
    town.fill_till(smith, 1)
    town.run(ROUND)
    assert fetching(town, smith)


def test_the_fullest_till_comes_first_however_far(town):
    town.build("blacksmith", till=99)
    far = town.build("blacksmith", (100, 100), till=100)
    town.build("blacksmith", till=98)
    town.run(ROUND)
    assert fetching(town, far)


def test_tax_counts_only_once_it_is_home(town):
    smith = town.build("blacksmith", (60, 40), till=80)
    town.run_until(lambda: town.load(town.collector) == 80)
    assert town.world.minds[town.collector].load_from == smith
    while not town.get(town.collector, "indoors"):
        assert (town.till(smith), town.treasury) == (0, 10_000)
        town.run(1)
    assert (town.treasury, town.load(town.collector)) == (10_080, 0)


@pytest.mark.parametrize(("gold", "left"), [(400, 0), (401, 1), (600, 200)])
def test_a_collector_carries_at_most_four_hundred(town, gold, left):
    smith = town.build("blacksmith", till=gold)
    town.run_until(lambda: town.load(town.collector))
    assert (town.load(town.collector), town.till(smith)) == (400, left)


def test_no_two_collectors_head_for_the_same_till():
    town = Town(start={"castle_level": 3})
    full, small = town.build("blacksmith", (80, 40), till=600), town.build("blacksmith", (40, 80), till=40)
    town.run(30)
    assert (len(fetching(town, full)), len(fetching(town, small))) == (1, 1)


def test_a_till_that_nobody_can_reach_does_not_hold_up_the_rounds():
    town = Town(features=[{"terrain": "ocean", "at": [[60, 0], [60, 127]], "radius": 1}])
    town.build("blacksmith", (70, 40), till=600)
    town.build("blacksmith", till=50)
    town.run_until(lambda: delivered(town) == 50, most=100)


def test_a_resting_collector_is_off_the_map_and_cannot_be_touched(town):
    wolf = town.monster("dire_wolf", beside(town, town.castle))
    town.order(wolf, Attack(town.collector))
    town.run(50)
    assert town.get(town.collector, "indoors") == town.castle
    assert town.get(town.collector, "hurt_at") < 0
    assert not sight.near(town.world, town.units.spot(wolf), 3, sight.hostile(WILD, sight.MOBILE))


def test_he_leaves_by_the_front_door_stands_at_the_shops_and_goes_in_again(town):
    smith, collector = town.build("blacksmith", (60, 30), till=80), town.collector
    town.run_until(lambda: not town.get(collector, "indoors"))
    assert town.at(collector) == beside(town, town.castle)
    town.run_until(lambda: town.doing(collector).startswith("Counting"))
    for _ in range(10):
        assert (town.at(collector), town.get(collector, "indoors")) == (beside(town, smith), 0)
        assert town.load(collector) == 0
        town.run(1)
    assert town.load(collector) == 80
    town.run_until(lambda: town.get(collector, "indoors"))
    assert town.at(collector) == beside(town, town.castle)


# Monsters.


def test_a_cornered_collector_never_strikes_back_and_leaves_his_load_as_a_chest(town):
    town.build("blacksmith", (90, 40), till=123)
    collector = town.collector
    town.run_until(lambda: town.load(collector))
    town.set(collector, moves=0)
    spot = town.units.spot(collector)
    wolf = town.monster("dire_wolf", (spot.x, spot.y + 2))
    town.run_until(lambda: not town.exists(collector), most=300)
    assert town.life(wolf) == town.get(wolf, "max_health")
    assert [(chest.spot, chest.contents.gold) for chest in town.world.chests.values()] == [(spot, 123)]
    assert (town.treasury, lost(town)) == (10_000, 123)


def test_a_frightened_collector_banks_his_load_before_he_hides_for_a_while(town):
    town.build("blacksmith", (70, 40), till=100)
    collector = town.collector
    town.run_until(lambda: town.load(collector))
    town.monster("slime", (73, 45), harmless=True)
    other = town.build("blacksmith", till=100)
    town.run_until(lambda: is_running(town, collector), most=2)
    town.run_until(lambda: town.get(collector, "indoors"))
    assert town.treasury == 10_100
    assert 100 <= town.run_until(lambda: fetching(town, other)) <= 100 + ROUND


def test_a_collector_who_meets_a_monster_gives_up_his_till(town):
    smith = town.build("blacksmith", (90, 41), till=100)
    town.monster("slime", (65, 45), harmless=True)
    town.run_until(lambda: is_running(town, town.collector), most=100)
    assert town.world.buildings[smith].expected == {}


def test_nobody_comes_out_while_a_monster_is_at_the_door(town):
    smith = town.build("blacksmith", (90, 40), till=100)
    slime = town.monster("slime", (40, 47), harmless=True)
    town.run(30)
    assert town.get(town.collector, "indoors")
    town.kill(slime)
    town.run(ROUND)
    assert fetching(town, smith)


@pytest.mark.parametrize(
    ("offset", "put_off"), [((0, -8), True), ((0, -9), False), ((5, -6), True), ((6, -6), False)]
)
def test_a_till_with_a_monster_near_is_put_off_for_a_smaller_one(town, offset, put_off):
    full, small = town.build("blacksmith", (90, 40), till=300), town.build("blacksmith", till=50)
    town.monster("slime", (90 + offset[0], 40 + offset[1]), harmless=True)
    town.run(ROUND)
    assert fetching(town, small if put_off else full)


@pytest.mark.parametrize("kind", ["collector", "worker", "mule"])
@pytest.mark.parametrize(
    ("caution", "inside", "outside"),
    [
        (9, (9, 0), (10, 0)),
        (9, (6, 6), (7, 6)),
        (6, (0, 6), (0, 7)),
        (6, (4, 4), (5, 4)),
        (4, (4, 0), (3, 3)),
    ],
)
def test_carriers_run_from_a_monster_within_the_kingdoms_caution(town, kind, caution, inside, outside):
    town.build("trading_post", (100, 40))
    carrier = town.of_kind(kind)[0]
    town.do(SetTax(40, caution))
    town.set(carrier, indoors=0, moves=0, x=70, y=70)
    town.hold(carrier)
    slime = town.monster("slime", (70 + outside[0], 70 + outside[1]), harmless=True)
    town.run(ROUND)
    assert not is_running(town, carrier)
    town.put(slime, (70 + inside[0], 70 + inside[1]))
    town.run(1)
    assert is_running(town, carrier)


def test_a_carrier_taken_on_later_has_the_caution_in_force(town):
    town.do(SetTax(150, 9))
    _, collector = office_with_collector(town, (90, 90))
    assert town.get(collector, "wary") == 9


def test_the_three_policies_and_only_their_figures_can_be_set(town):
    policies = {name: (each.threshold, each.caution) for name, each in town.world.rules.tax.policies.items()}
    assert policies == {"safe": (150, 9), "normal": (40, 6), "bold": (20, 4)}
    assert (town.crown.threshold, town.crown.caution) == (40, 6)
    town.do(SetTax(150, 4))
    assert town.refusal(SetTax(41, 6))
    assert town.refusal(SetTax(40, 5))
    assert (town.crown.threshold, town.crown.caution) == (150, 4)


# Offices, and whose turn it is.


def test_each_tax_office_is_dearer_and_brings_one_more_collector(town):
    offices = [town.do(Build("tax_office", x, 48)) for x in (36, 44)]
    assert town.treasury == 10_000 - 280 - 420
    town.run_until(lambda: len(town.collectors) == 3)
    assert [town.get(each, "home") for each in town.collectors] == [town.castle, *offices]


def test_a_far_till_falls_to_the_nearby_office_which_banks_it_there(town):
    office, collector = office_with_collector(town, (100, 100))
    town.build("blacksmith", (110, 100), till=100)
    town.run_until(lambda: delivered(town), most=80)
    assert (town.get(collector, "indoors"), town.treasury) == (office, 10_100)


def test_those_who_live_near_take_turns_and_a_newcomer_goes_next():
    town = Town(start={"castle_level": 2})
    smith, (first, second) = town.build("blacksmith"), town.collectors

    def next_out():
        town.fill_till(smith, 50)
        town.run_until(lambda: fetching(town, smith))
        (collector,) = fetching(town, smith)
        until_all_rest(town)
        return collector

    assert [next_out() for _ in range(3)] == [first, second, first]
    _, newcomer = office_with_collector(town, (30, 60))
    assert [next_out() for _ in range(3)] == [newcomer, second, first]


@pytest.mark.parametrize(
    ("offset", "takes_a_turn"),
    [((40, 0), True), ((41, 0), False), ((24, 32), True), ((28, 28), True), ((29, 28), False)],
)
def test_an_office_takes_its_turn_at_tills_within_forty_tiles(town, offset, takes_a_turn):
    smith = town.build("blacksmith", (40, 50), till=50)
    town.run_until(lambda: delivered(town))
    _, newcomer = office_with_collector(town, (40 + offset[0], 50 + offset[1]))
    until_all_rest(town)
    town.fill_till(smith, 50)
    town.run(ROUND)
    assert fetching(town, smith) == [newcomer if takes_a_turn else town.collector]


def test_when_nobody_lives_within_forty_tiles_the_nearest_goes_turn_or_no_turn(town):
    _, nearer = office_with_collector(town, (60, 60))
    town.world.minds[nearer].rested_since = town.tick
    smith = town.build("blacksmith", (110, 110), till=50)
    town.run(ROUND)
    assert fetching(town, smith) == [nearer]


def test_a_collector_whose_office_is_gone_takes_his_load_to_the_castle_and_leaves(town):
    office, collector = office_with_collector(town, (90, 40))
    town.build("blacksmith", (100, 40), till=100)
    town.run_until(lambda: town.load(collector))
    town.do(Demolish(office))
    town.run_until(lambda: not town.exists(collector), most=200)
    assert (delivered(town), town.world.chests, town.world.arrivals) == (100, {}, [])


# The two switches.


def test_a_till_left_out_of_the_rounds_fills_and_overflows_until_it_is_put_back(town):
    market = town.build("market", till=590)
    town.do(SetTill(market, skipped=True))
    town.run(360)
    assert (town.till(market), lost(town), delivered(town)) == (600, 20, 0)
    town.do(SetTill(market, skipped=False))
    town.run_until(lambda: delivered(town) == 600, most=200)


def test_leaving_a_till_out_turns_its_collector_back(town):
    smith = town.build("blacksmith", (90, 40), till=100)
    town.run(20)
    town.do(SetTill(smith, skipped=True))
    until_all_rest(town)
    assert (town.till(smith), town.world.buildings[smith].expected) == (100, {})


@pytest.mark.parametrize("gold", [0, 1])
@pytest.mark.parametrize("skipped", [False, True])
def test_a_till_asked_for_is_emptied_first_and_once_however_little_it_holds(town, gold, skipped):
    full, asked = town.build("blacksmith", till=400), town.build("blacksmith", till=gold)
    town.do(SetTill(asked, skipped=skipped, urgent=True))
    town.run(ROUND)
    assert fetching(town, asked)
    town.run_until(lambda: fetching(town, full), most=100)
    assert (delivered(town), town.world.buildings[asked].urgent) == (gold, False)


def test_only_a_building_with_a_till_has_the_switches(town):
    assert town.refusal(SetTill(town.castle, urgent=True)) == "It has no till."
    assert town.refusal(SetTill(town.build("wolf_den", (100, 100)), urgent=True))
