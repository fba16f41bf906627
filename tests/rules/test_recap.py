from collections import Counter

import pytest
from kingdom_kit import Town

from crownmarch.commands import Build, CancelFlag, Rename
from crownmarch.content.levels import find_level
from crownmarch.content.terms import Flow
from crownmarch.economy import ledger
from crownmarch.game.game import Game
from crownmarch.rulers import steward
from crownmarch.story.recap import recap

SURVIVE = [{"text": "Last", "time": 4}]


def told(town):
    return recap(town.world, town.crown)


def test_its_gold_is_every_coin_that_passed_through_the_treasury(monkeypatch):
    game, came, went = Game.new(find_level("first-tithe"), 2), Counter(), Counter()
    treasury, transfer = game.crown.treasury, ledger.transfer
    opening = treasury.gold

    def watched(world, source, sink, gold, flow):
        came[flow] += gold * (sink is treasury)
        went[flow] += gold * (source is treasury)
        transfer(world, source, sink, gold, flow)

    monkeypatch.setattr(ledger, "transfer", watched)
    while not came[Flow.TAX] or not went[Flow.BOUNTY]:
        assert game.world.tick < 2000
        for command in steward(game.world, game.crown):
            game.apply(command)
        game.step()
    result, refunds = recap(game.world, game.crown), came.pop(Flow.REFUND, 0)
    assert (result.income, result.spending, result.refunds) == (+came, +went, refunds)
    assert opening + came.total() + refunds - went.total() == result.treasury


def test_it_counts_what_happened(town):
    hero, other = town.hero(at=(60, 60)), town.hero()
    town.do(CancelFlag(town.flag("explore", 30, at=(120, 5))))
    town.flag("explore", 90, at=(62, 62))
    town.do(Build("house", 48, 46))
    town.run_until(lambda: told(town).buildings_built and told(town).bounties_paid, 400)
    town.kill(town.monster("goblin", (100, 100)), by=hero)
    pool = town.build("slime_pool", at=(56, 36), staffed=False)
    town.kill(pool, by=hero)
    town.build("trading_post", at=(20, 100))
    for victim in (other, town.collector, *town.of_kind("mule"), *town.of_kind("house")):
        town.kill(victim)
    result = told(town)
    assert (result.heroes_recruited, result.heroes_lost, result.heroes_alive) == (2, 1, 1)
    assert (result.kills, result.lairs_razed, result.caravans_lost, result.collectors_lost) == (1, 1, 1, 1)
    assert (result.bounties_posted, result.bounties_paid, result.bounty_gold, result.refunds) == (
        2,
        1,
        90,
        30,
    )
    assert (result.buildings_built, result.buildings_lost, result.ticks) == (1, 1, town.tick)


def test_it_says_how_each_goal_and_named_enemy_ended_but_not_one_never_seen():
    places = {"near": [60, 60], "razed": [20, 60], "unseen": [120, 120]}
    town = Town(
        start={"explored": 35},
        lairs=[{"kind": "slime_pool", "at": at, "name": name} for name, at in places.items()],
        triggers=[
            {"do": [{"boss": {"name": "chief", "kind": "gnashfang", "at": [120, 5], "motive": "guard"}}]}
        ],
        goals=[{"text": "Pool", "destroyed": "razed"}, {"text": "Chief", "destroyed": "chief"}],
        time_limit=1,
    )
    town.kill(town.of_kind("slime_pool")[1])
    town.run(5)
    result = told(town)
    assert [(str(each.what), each.achieved) for each in result.goals] == [("Pool", True), ("Chief", False)]
    assert [str(each.how) for each in result.enemies] == ["Still at large", "Still standing", "Razed"]
    assert (str(result.reason), result.marks) == ("Time has run out.", [])


def test_it_remembers_the_highest_the_deadliest_and_the_strongest_of_the_fallen(town):
    assert told(town).remembered == []
    heroes = {
        name: town.hero(level=level)
        for name, level in (("[b]홍길동[/b]", 9), ("{0}", 2), ("Late", 5), ("Weak", 3))
    }
    for name, hero in heroes.items():
        town.do(Rename(hero, name))
    town.kill(town.monster("giant_rat", (100, 100)), by=heroes["{0}"])
    for name in ("Late", "Weak", "{0}"):
        town.kill(heroes[name])
    assert [(str(each.title), str(each.hero.name)) for each in told(town).remembered] == [
        ("Highest level", "[b]홍길동[/b]"),
        ("Most kills", "{0}"),
        ("Strongest of the fallen", "Late"),
    ]


@pytest.mark.parametrize(
    ("heroes_lost", "houses_lost", "earned"),
    [(1, 0, [True, True, True]), (2, 0, [True, False, True]), (0, 1, [True, True, False])],
)
def test_a_win_gets_three_marks_each_with_its_figure(heroes_lost, houses_lost, earned):
    town = Town(goals=SURVIVE)
    heroes, house = [town.hero() for _ in range(4)], town.build("house")
    for victim in heroes[:heroes_lost] + [house] * houses_lost:
        town.kill(victim)
    town.run_until(lambda: town.game.is_over)
    marks = told(town).marks
    assert [mark.earned for mark in marks] == earned
    assert "1 of 1" in str(marks[0].text)
    assert f"{heroes_lost} of 4" in str(marks[1].text)
    assert f"lost: {houses_lost}" in str(marks[2].text)


def test_a_find_that_was_won_is_a_feat():
    town = Town(goals=SURVIVE, finds=[{"kind": "guarded_cache", "at": [100, 100], "monsters": {"goblin": 1}}])
    town.kill(town.of_kind("goblin")[0])
    town.run_until(lambda: town.game.is_over)
    assert [str(feat) for feat in told(town).feats] == ["The guarded cache"]
