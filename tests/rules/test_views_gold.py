"""The gold card and the Kingdom tab: where the gold is, and why it has not come."""

import pytest
from kingdom_kit import Town
from view_kit import button, look, press, things, under, values

from crownmarch.commands import Cast, SetTill
from crownmarch.content.terms import Flow
from crownmarch.economy import ledger, shops, tills
from crownmarch.state.gold import Holder
from crownmarch.state.units import PLAYER


def section(town, heading):
    return under(look(town, "kingdom"), heading)


def warnings(town):
    return " ".join(f"{row['label']}: {row['note']}" for row in section(town, "Things to heed"))


def test_the_gold_is_split_by_where_it_is(town):
    town.build("inn", till=80)
    town.build("blacksmith", till=30)
    town.hold(town.hero(gold=55))
    town.flag("explore", 10, (120, 120))
    town.run_until(lambda: town.load(town.collector) == 80)
    split = {
        "Spendable": "9,990",
        "Waiting in tills": "30",
        "Carried by collectors": "80",
        "Held in open bounties": "10",
    }
    card = look(town, "status")["gold_card"]
    assert values(section(town, "Where the gold is")) == values(under(card, "The crown's gold")) == split
    assert values(card)["Heroes carry"] == "55"


def test_the_card_counts_a_caravan_once_it_has_turned_for_home(town):
    town.build("trading_post", (90, 40))
    (mule,) = town.of_kind("mule")

    def promised():
        return values(look(town, "status")["gold_card"])["Returning caravans will bring"]

    town.run_until(lambda: town.doing(mule) == "On the way to the castle")
    assert promised() == "0"
    town.run_until(lambda: town.doing(mule).startswith("On the way back"))
    assert promised() == "30"


def test_each_till_says_why_its_gold_has_not_come(town):
    fetched, queued = town.build("inn", (40, 70), till=300), town.build("inn", (48, 70), till=200)
    small, skipped = town.build("inn", (32, 70), till=39), town.build("inn", (24, 70), till=90)
    watched = town.build("inn", (90, 40), till=500)
    town.monster("goblin", (90, 46), harmless=True)
    town.do(SetTill(skipped, skipped=True))
    town.run(10)
    assert {row["link"]["thing"]: row["note"] for row in section(town, "Why it has not come")} == {
        fetched: "A collector is on the way.",
        queued: "Waiting for a free collector.",
        small: "Too little to fetch: collectors wait for 40.",
        skipped: "Left out of the rounds.",
        watched: "Put off, while a monster is near.",
    }


def test_a_lost_collector_is_the_reason_until_the_next_one_comes(town):
    town.build("inn", till=100)
    assert "None is left alive" not in warnings(town)
    town.kill(town.collector)
    assert "No collector is out: None is left alive" in warnings(town)
    assert section(town, "Why it has not come")[0]["note"] == "There is no collector to fetch it."
    assert section(town, "Collectors")[0]["note"] == "A new one comes in 1:00."


@pytest.mark.parametrize(("gold", "warned"), [(599, False), (600, True)])
def test_a_full_till_is_a_thing_to_heed(town, gold, warned):
    town.build("inn", till=gold)
    assert ("Its till is full" in warnings(town)) is warned


def test_a_lost_caravan_is_a_thing_to_heed_for_a_while(town):
    town.build("trading_post", (90, 40))
    town.kill(town.of_kind("mule")[0])
    assert "A caravan was lost" in warnings(town)
    assert values(section(town, "Caravans"))["Lost"] == "1"
    town.run(600)
    assert "A caravan was lost" not in warnings(town)


def test_heroes_with_gold_want_what_nobody_sells(town):
    hero = town.hero(gold=99)
    assert "Heroes want" not in warnings(town)
    town.give(hero, 1)
    assert "Heroes want gear" in warnings(town)
    assert "Heroes want potions" in warnings(town)
    town.build("market")
    assert "Heroes want gear" in warnings(town)
    assert "Heroes want potions" not in warnings(town)


def test_the_castle_can_be_upgraded_once_its_requirements_are_met(town):
    town.build("market", till=100)
    for _ in range(4):
        town.hold(town.hero())
    assert "The castle can be upgraded" not in warnings(town)
    town.run_until(lambda: ledger.tax_delivered(town.crown) >= 100)
    assert "The castle can be upgraded" in warnings(town)


def test_idle_gold_is_the_fullest_skipped_till_the_small_tills_and_the_largest_ignored_reward(town):
    lesser, fullest = town.build("inn", till=50), town.build("inn", till=70)
    for till in (lesser, fullest):
        town.do(SetTill(till, skipped=True))
    town.build("inn", till=10)
    town.build("inn", till=39)
    town.flag("explore", 30, (100, 100))
    largest = town.flag("explore", 60, (100, 20))
    town.run(599)
    assert values(section(town, "Idle gold")) == {"Inn": "70", "Tills too small to fetch: 2": "49"}
    town.run(1)
    idle = section(town, "Idle gold")
    assert (things(idle)[0], things(idle)[-1], idle[-1]["value"]) == (fullest, largest, "60")


def test_the_flow_picture_follows_the_gold_and_shows_its_leaks():
    town = Town()
    market = town.build("market", (40, 52))
    town.hero(at=(40, 56), gold=100)
    town.run_until(lambda: town.till(market))
    town.do(SetTill(market, urgent=True))
    town.run_until(lambda: ledger.tax_delivered(town.crown))
    brought = ledger.tax_delivered(town.crown)
    town.kill(town.build("inn", (60, 60), till=45))
    stages = {row["label"]: row for row in section(town, "The way of the gold")}
    assert list(stages) == ["Heroes", "Shops", "Tills", "Collectors", "Treasury"]
    assert (stages["Shops"]["inflow"], stages["Shops"]["leak"]) == ("100 spent", "80 kept by shopkeepers")
    assert stages["Tills"]["leak"] == "45 overflowed, stolen or destroyed"
    assert stages["Tills"]["value"] == str(ledger.holdings(town.world)[PLAYER, Holder.TILL])
    assert stages["Treasury"]["inflow"] == f"{brought} brought home"
    assert values(section(town, "Takings by shop")) == {"Market": "100"}


def test_the_chart_ends_at_the_treasury_as_it_is_now(town):
    town.run(60)
    town.flag("explore", 5000, (100, 100))
    (chart,) = section(town, "The treasury over time")
    assert (chart["most"], chart["heights"][0], chart["heights"][-1]) == ("10,000", 1, 0.5)


def test_a_policy_sets_both_settings_and_each_can_be_set_alone(town):
    press(town, section(town, "Tax policy"), "Safe")
    assert (town.crown.threshold, town.crown.caution) == (150, 9)
    assert button(section(town, "Tax policy"), "Safe")["chosen"]
    press(town, section(town, "Tax policy"), "4 tiles")
    assert (town.crown.threshold, town.crown.caution) == (150, 4)
    assert not button(section(town, "Tax policy"), "Safe")["chosen"]


def test_gold_that_waits_while_every_collector_is_indoors_is_a_thing_to_heed(town):
    town.build("inn", till=100)
    assert "Gold is waiting, but all are indoors" in warnings(town)
    town.run_until(lambda: not town.get(town.collector, "indoors"))
    assert "No collector is out" not in warnings(town)


def test_what_heroes_spent_leaves_out_their_tax_and_the_newest_entry_comes_first(town):
    market, hero = town.build("market"), town.hero()
    tills.give_loot(town.world, hero, 500)
    for price in range(1, 11):
        shops.pay(town.world, hero, market, price, Flow.SUPPLIES)
    town.do(Cast("scout", 60, 60))
    assert values(section(town, "Heroes")) == {"Earned": "500", "Spent": "55", "Paid in tax on loot": "100"}
    assert [row["value"] for row in section(town, "Latest entries")[:3]] == ["−50", "2", "10"]
