"""Tills and tax: the crown's share, and where it waits."""

import pytest
from gold_kit import beside, delivered, lost, shop_once, without_collectors
from kingdom_kit import Town

from crownmarch.commands import Demolish
from crownmarch.content.terms import Flow
from crownmarch.core.geometry import Spot
from crownmarch.economy import tills
from crownmarch.state.facts import Cue
from crownmarch.story import events

RATES = [(None, 20), ("tax_rise", 30), ("black_market", 0)]


def declare(town, event):
    if event:
        events.happen(town.world, town.world.content.events[event])
        town.settle()


def slay(town, hero, kind):
    town.hold(hero)
    town.kill(town.monster(kind, (100, 100), harmless=True), by=hero)


def open_the_chest(town, hero):
    (chest,) = town.world.chests.values()
    town.put(hero, (chest.spot.x + 3, chest.spot.y))
    town.run_until(lambda: not town.world.chests, most=300)


@pytest.mark.parametrize(("event", "percent"), RATES)
def test_the_crowns_share_of_a_sale_waits_in_the_shops_till(town, event, percent):
    without_collectors(town)
    market = town.build("market")
    hero = town.hero(at=beside(town, market), gold=300)
    declare(town, event)
    shop_once(town, hero, market)
    assert town.world.buildings[market].custom.takings == 300
    assert (town.till(market), town.treasury) == (3 * percent, 10_000)
    assert town.crown.ledger.total(Flow.SHOPKEEPERS) == 300 - 3 * percent


@pytest.mark.parametrize(("event", "share"), [(None, 9), ("tax_rise", 13), ("black_market", 0)])
def test_the_share_of_loot_rounds_down_and_waits_at_the_heros_guild(town, event, share):
    hero = town.hero()
    declare(town, event)
    slay(town, hero, "goblin")
    assert (town.purse(hero), town.till(town.get(hero, "home")), town.treasury) == (45 - share, share, 10_000)


@pytest.mark.parametrize(("event", "percent"), RATES[1:])
def test_the_usual_rate_comes_back_when_the_event_ends(town, event, percent):
    declare(town, event)
    assert tills.tax_percent(town.world) == percent
    assert (
        town.run_until(lambda: tills.tax_percent(town.world) == 20) == town.world.content.events[event].ticks
    )


@pytest.mark.parametrize("level", [1, 2, 3])
def test_a_market_earns_thirty_a_level_every_360_ticks_into_its_own_till(town, level):
    without_collectors(town)
    market = town.build("market", level=level)
    for payday in (1, 2)[: 2 if level == 1 else 1]:
        town.run(359)
        assert town.till(market) == 30 * level * (payday - 1)
        town.run(1)
        assert (town.till(market), town.treasury) == (30 * level * payday, 10_000)


@pytest.mark.parametrize(
    ("before", "after", "overflow"), [(579, 599, 0), (580, 600, 0), (581, 600, 1), (600, 600, 20)]
)
def test_a_till_holds_six_hundred_and_the_overflow_is_lost(town, before, after, overflow):
    without_collectors(town)
    market = town.build("market", till=before)
    shop_once(town, town.hero(at=beside(town, market), gold=100), market)
    assert (town.till(market), lost(town)) == (after, overflow)


@pytest.mark.parametrize("demolished", [False, True])
def test_the_till_of_a_building_that_falls_is_lost(town, demolished):
    market = town.build("market", till=250)
    town.do(Demolish(market)) if demolished else town.kill(market)
    town.run(30)
    assert (lost(town), town.treasury, town.world.chests) == (250, 10_000, {})


@pytest.mark.parametrize(
    ("option", "traits", "loot", "chest"),
    [(100, [], 45, 100), (200, [], 90, 200), (100, ["lucky"], 67, 150), (200, ["lucky"], 135, 300)],
)
def test_multipliers_touch_loot_and_chests_but_a_bounty_pays_what_was_put_on_it(option, traits, loot, chest):
    town = Town(loot_percent=option)
    hero = town.hero()
    town.world.heroes[hero].traits = traits
    tills.drop_chest(town.world, Spot(60, 60), 100, Flow.CHEST)
    open_the_chest(town, hero)
    assert town.purse(hero) == chest
    flag = town.flag("explore", 333, (60, 70))
    town.run_until(lambda: flag not in town.world.bounties, most=200)
    assert (town.purse(hero), town.till(town.get(hero, "home"))) == (chest + 333, 0)
    slay(town, hero, "goblin")
    assert town.crown.ledger.total(Flow.LOOT) == loot


@pytest.mark.parametrize("difficulty", ["easy", "normal", "hard"])
def test_no_preset_difficulty_changes_loot(difficulty):
    town = Town(difficulty=difficulty)
    slay(town, town.hero(), "goblin")
    assert town.crown.ledger.total(Flow.LOOT) == 45


def test_nothing_multiplies_a_collectors_dropped_load():
    town = Town(loot_percent=300)
    town.build("market", (60, 60), till=100)
    town.run_until(lambda: town.load(town.collector))
    town.kill(town.collector)
    hero = town.hero()
    town.world.heroes[hero].traits = ["lucky"]
    open_the_chest(town, hero)
    assert [fact.gold for fact in town.cues(Cue.CHEST)] == [100]


def test_a_goblins_coins_reach_the_treasury_on_foot_with_no_command_given(town):
    guild, smith = town.build("warriors_guild"), town.build("blacksmith")
    hero = town.hero(guild=guild, gold=164)
    town.monster("goblin", (44, 46), harmless=True)
    town.run_until(lambda: delivered(town), most=600)
    assert town.goods(hero) == {"weapon_1": 1, "armour_1": 1}
    assert (town.treasury, town.till(smith), town.till(guild)) == (10_040, 0, 9)
