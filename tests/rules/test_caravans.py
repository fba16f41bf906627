"""Trading posts, their mules, and those who prey on carriers and tills."""

import pytest
from gold_kit import beside, delivered, trips, without_collectors
from kingdom_kit import Town

from crownmarch.commands import Build, SetTax
from crownmarch.content.terms import Flow, Motive
from crownmarch.core.arrays import ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import ledger
from crownmarch.kingdom import lairs
from crownmarch.minds import caravans
from crownmarch.state.facts import Cue
from crownmarch.state.units import PLAYER

EAST = (100, 41)
"""A post here has its door level with the castle's, 60 tiles away."""


def trading(town, at=EAST):
    post = town.build("trading_post", at)
    return post, town.of_kind("mule")[-1]


def until_at_x(town, mule, x):
    return town.run_until(lambda: town.at(mule)[0] == x)


def test_a_post_needs_a_castle_of_level_two(town):
    assert town.refusal(Build("trading_post", *EAST)) == "Needs a castle of level 2."


@pytest.mark.parametrize(
    ("offset", "allowed"),
    [
        ((44, 0), False),
        ((45, 0), True),
        ((0, 45), True),
        ((27, 36), True),
        ((32, 31), False),
        ((32, 32), True),
    ],
)
def test_a_post_stands_at_least_forty_five_tiles_from_the_castle(offset, allowed):
    refusal = Town(start={"castle_level": 2}).refusal(Build("trading_post", 40 + offset[0], 40 + offset[1]))
    assert refusal == (None if allowed else "It must stand at least 45 tiles from the castle; this is 44.")


def test_a_post_needs_a_way_from_the_castle_and_each_is_dearer():
    sea = {"terrain": "ocean", "at": [[70, 0], [70, 127]], "radius": 1}
    town = Town(start={"castle_level": 2}, features=[sea])
    assert "cannot walk there" in town.refusal(Build("trading_post", *EAST))
    for x in (20, 30, 40):
        town.do(Build("trading_post", x, 100))
    assert town.treasury == 10_000 - 320 - 480 - 640


@pytest.mark.parametrize("terrain", ["grass", "forest", "mountain", "swamp", "river", "road"])
def test_a_mule_takes_two_ticks_a_tile_on_any_ground_and_one_on_a_road(terrain):
    sea = {"terrain": "ocean", "at": [[70, 0], [70, 127]], "radius": 12}
    causeway = [[56, 43], [84, 43]]
    town = Town(features=[sea, {"terrain": "grass", "at": causeway}, {"terrain": terrain, "at": causeway}])
    _, mule = trading(town)
    until_at_x(town, mule, 80)
    assert until_at_x(town, mule, 60) == (20 if terrain == "road" else 40)


def test_a_mule_loads_walks_to_the_castle_and_is_paid_once_when_it_is_back(town):
    without_collectors(town)
    post, mule = trading(town)
    assert town.run_until(lambda: town.doing(mule) == "On the way to the castle") == 1 + 100
    assert caravans.returning_gold(town.world, PLAYER) == 0
    town.run_until(lambda: town.doing(mule) == "Unloading at the castle")
    assert town.at(mule) == beside(town, town.castle)
    until_at_x(town, mule, 99)
    assert (town.till(post), caravans.returning_gold(town.world, PLAYER)) == (0, 36)
    town.run(100)
    assert (town.till(post), trips(town), town.treasury) == (36, 1, 10_000)
    assert caravans.returning_gold(town.world, PLAYER) == 0


@pytest.mark.parametrize(("offset", "gold"), [((45, 0), 27), ((0, 46), 27), ((47, 0), 28), ((40, 40), 33)])
def test_a_trip_pays_six_tenths_of_the_straight_line_as_the_preview_said(town, offset, gold):
    spot = Spot(40 + offset[0], 40 + offset[1])
    assert caravans.gold_from(town.world, town.crown, spot) == gold
    post, _ = trading(town, spot)
    town.run_until(lambda: trips(town))
    assert town.till(post) == gold


def test_what_a_post_earns_comes_home_with_a_collector_as_trade(town):
    trading(town, (110, 41))
    town.run_until(lambda: delivered(town, Flow.TRADE))
    assert ledger.income(town.crown) == {Flow.TRADE: 42}


@pytest.mark.parametrize(("x", "to_castle"), [(72, False), (68, True)])
def test_a_frightened_mule_runs_to_the_nearer_end_and_waits_until_the_monster_has_gone(town, x, to_castle):
    post, mule = trading(town)
    shelter = town.castle if to_castle else post
    until_at_x(town, mule, x)
    slime = town.monster("slime", (x, town.at(mule)[1] + 4), harmless=True)
    town.run_until(lambda: town.get(mule, "indoors") == shelter, most=80)
    for _ in range(60):
        town.run(1)
        assert town.doing(mule).endswith("until the monster has gone")
    assert trips(town) == 0
    town.kill(slime)
    town.run_until(lambda: not town.get(mule, "indoors"), most=10)
    town.run_until(lambda: trips(town), most=130 if to_castle else 260)
    assert town.crown.ledger.total(Flow.TRADE) == 36


def test_a_mule_chased_back_into_the_castle_is_still_paid_only_once(town):
    _, mule = trading(town)
    town.run_until(lambda: town.doing(mule).startswith("On the way back"))
    until_at_x(town, mule, 55)
    slime = town.monster("slime", (58, 44), harmless=True)
    town.run_until(lambda: town.get(mule, "indoors") == town.castle, most=40)
    town.kill(slime)
    town.run(200)
    assert (trips(town), town.crown.ledger.total(Flow.TRADE)) == (1, 36)


def test_a_mule_shot_at_while_loading_goes_indoors(town):
    post, mule = trading(town)
    town.monster("renegade_ranger", (100, 51))
    town.run_until(lambda: town.get(mule, "hurt_at") > 0, most=30)
    town.run(2)
    assert town.get(mule, "indoors") == post


def test_a_cautious_mule_has_the_start_on_bandits_and_gets_home_less_hurt():
    def health_left(caution):
        town = Town()
        post, mule = trading(town)
        town.do(SetTax(40, caution))
        until_at_x(town, mule, 80)
        for _ in range(2):
            town.monster("bandit", (69, town.at(mule)[1]))
        town.run_until(lambda: not town.exists(mule) or town.get(mule, "indoors") == post, most=100)
        return town.life(mule)

    assert health_left(9) > health_left(4)


def test_a_wolf_runs_a_mule_down_the_log_shows_where_and_another_comes_400_ticks_later(town):
    post, mule = trading(town, (124, 41))
    until_at_x(town, mule, 85)
    town.monster("dire_wolf", (85, town.at(mule)[1] + 3))
    town.run_until(lambda: town.get(mule, "hurt_at") > 0, most=40)
    news = [each for each in town.crown.chronicle if str(each.text) == "A caravan is under attack."]
    assert news[0].spot.near(town.units.spot(mule), 3)
    town.run_until(lambda: not town.exists(mule), most=80)
    assert "A caravan has been lost." in town.chronicle
    assert (town.crown.tally["caravans lost"], town.till(post)) == (1, 0)
    assert town.run_until(lambda: town.of_kind("mule")) == 400
    assert town.at(town.of_kind("mule")[0]) == beside(town, post)


# Hunters and robbers.


@pytest.mark.parametrize(("kind", "hunts"), [("dire_wolf", True), ("bandit", True), ("goblin", False)])
@pytest.mark.parametrize("prey", ["collector", "mule"])
def test_wolves_and_bandits_scent_a_carrier_from_beyond_their_sight(town, kind, hunts, prey):
    trading(town, (40, 100))
    (carrier,) = town.of_kind(prey)
    town.set(carrier, indoors=0, moves=0, x=100, y=100)
    town.hold(carrier)
    town.set(town.monster(kind, (100, 78)), wake_at=0)
    town.run(60)
    assert (town.life(carrier) < town.world.content.units[prey].health) == hunts


def robbing(town):
    """A smith's full till, and a bandit who has set out from its camp to rob it."""
    without_collectors(town)
    town.build("blacksmith", (70, 90), till=10)
    smith, camp = (
        town.build("blacksmith", (70, 70), till=300),
        town.build("bandit_camp", (100, 90), staffed=False),
    )
    bandit = town.monster("bandit", beside(town, camp))
    lairs.launch(town.world, ints(bandit & ROW_MASK), Motive.ROB)
    return smith, camp, bandit


def test_a_bandit_robs_the_best_till_and_adds_it_to_its_camps_hoard(town):
    smith, camp, bandit = robbing(town)
    hoard = town.till(camp)
    town.run_until(lambda: not town.exists(bandit), most=300)
    assert (town.till(smith), town.till(camp)) == (0, hoard + 300)
    assert town.crown.ledger.total(Flow.THEFT) == 300
    assert "The till of the Blacksmith has been robbed." in town.chronicle


def test_a_robber_cut_down_drops_what_it_took(town):
    _, _, bandit = robbing(town)
    town.run_until(lambda: town.cues(Cue.THEFT))
    town.kill(bandit)
    assert [(each.contents.gold, each.multiplied) for each in town.world.chests.values()] == [(300, False)]


def test_a_robber_whose_till_falls_tries_another_and_one_whose_camp_falls_leaves_with_the_gold(town):
    smith, camp, bandit = robbing(town)
    town.run(10)
    town.kill(smith)
    town.kill(camp)
    town.run_until(lambda: not town.exists(bandit), most=300)
    assert town.crown.ledger.total(Flow.THEFT) == 10
