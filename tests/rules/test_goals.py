import pytest
from kingdom_kit import Town

from crownmarch.commands import Build
from crownmarch.state.records import Outcome
from crownmarch.story import goals, names
from crownmarch.story.recap import recap

DENS = [
    {"kind": "slime_pool", "at": [100, 100], "name": "pool"},
    {"kind": "slime_pool", "at": [100, 20], "name": "puddle"},
]
POOL, PUDDLE = (
    {"text": "Raze the pool", "destroyed": "pool"},
    {"text": "Raze the puddle", "destroyed": "puddle"},
)
PLANS = [{"name": "Pool", "goals": [POOL]}, {"name": "Puddle", "goals": [PUDDLE]}]
MARKET = {"buildings": [{"kind": "market", "at": [50, 40], "name": "stall"}]}


def raze(town, *named):
    """They all fall on the next tick."""
    for name in named:
        town.set(names.first_named(town.world, name), figures=0, health=0)
    town.run(1)


def outcome(town):
    return town.world.story.outcome


@pytest.mark.parametrize("reloaded", [False, True])
@pytest.mark.parametrize(
    ("ways", "expected"),
    [({"goals": [POOL]}, Outcome.WON), ({"plans": PLANS}, Outcome.LOST)],
    ids=["plain", "plans"],
)
def test_the_last_tick_wins_a_plain_goal_but_not_a_plan(ways, expected, reloaded):
    town = Town(lairs=DENS, time_limit=4, **ways)
    town.run(19)
    if reloaded:
        town.reload()
    assert outcome(town) is Outcome.RUNNING
    raze(town, "pool")
    assert (town.tick, outcome(town)) == (20, expected)


def test_a_plan_met_a_tick_before_the_limit_wins():
    town = Town(lairs=DENS, time_limit=4, plans=PLANS)
    town.run(18)
    raze(town, "pool")
    assert outcome(town) is Outcome.WON


def test_time_runs_out_on_its_very_tick():
    town = Town(lairs=DENS, time_limit=4, goals=[POOL])
    assert town.run_until(lambda: town.game.is_over) == 20
    assert (outcome(town), str(town.world.story.reason)) == (Outcome.LOST, "Time has run out.")


@pytest.mark.parametrize("reloaded", [False, True])
def test_with_plans_a_defeat_on_the_tick_of_victory_is_a_defeat(reloaded):
    town = Town(
        lairs=DENS, start=MARKET, plans=PLANS, defeats=[{"text": "The stall is gone.", "destroyed": "stall"}]
    )
    if reloaded:
        town.reload()
    raze(town, "pool", "stall")
    told = recap(town.world, town.crown)
    assert (told.outcome, str(told.reason), told.plan, told.marks) == (
        Outcome.LOST,
        "The stall is gone.",
        None,
        [],
    )


def test_nothing_is_won_without_a_castle():
    town = Town(lairs=DENS, goals=[POOL])
    raze(town, "pool", "castle")
    assert (outcome(town), str(town.world.story.reason)) == (Outcome.LOST, "The castle has fallen.")


def test_a_plan_wins_only_with_the_goals_that_all_plans_share():
    town = Town(lairs=DENS, plans=PLANS, goals=[{"text": "Wait", "time": 3}])
    raze(town, "puddle")
    assert outcome(town) is Outcome.RUNNING
    town.run_until(lambda: town.game.is_over)
    told = recap(town.world, town.crown)
    assert (town.tick, str(told.plan), told.feats) == (15, "Puddle", [])


def test_of_two_plans_met_at_once_the_first_is_the_main_one_and_the_other_a_feat():
    town = Town(lairs=DENS, plans=PLANS)
    raze(town, "puddle", "pool")
    told = recap(town.world, town.crown)
    assert (str(told.plan), [str(feat) for feat in told.feats]) == ("Pool", ["Puddle"])


def test_a_game_is_settled_once_even_across_a_save():
    town = Town(lairs=DENS, plans=PLANS, time_limit=2)
    raze(town, "puddle")
    settled = town.game.digest(), recap(town.world, town.crown)
    for _ in range(2):
        town.run(20)
        assert town.refusal(Build("house", 50, 50)) == "The game is over."
        assert (town.game.digest(), recap(town.world, town.crown)) == settled
        town.reload()
    town.world.tick = 50
    goals.judge_goals(town.world)
    assert (outcome(town), town.world.story.plans_met) == (Outcome.WON, [1])


def test_razing_every_lair_counts_them_off_and_leaves_out_a_hidden_find():
    find = {"kind": "lair_treasure", "at": [20, 100], "lair": "slime_pool"}
    town = Town(lairs=DENS, finds=[find], goals=[{"text": "All", "lairs_left": 0}])
    (goal,) = town.world.level.goals
    assert goals.progress(town.world, town.crown, goal) == (False, 0, 2)
    raze(town, "pool")
    assert goals.progress(town.world, town.crown, goal) == (False, 1, 2)
    raze(town, "puddle")
    assert outcome(town) is Outcome.WON


def test_a_boss_who_has_not_come_yet_is_not_defeated():
    arrival = {
        "when": {"time": 2},
        "do": [{"boss": {"name": "chief", "kind": "gnashfang", "at": [100, 100]}}],
    }
    town = Town(triggers=[arrival], goals=[{"text": "Win", "destroyed": "chief"}])
    town.run(15)
    assert outcome(town) is Outcome.RUNNING
    raze(town, "chief")
    assert outcome(town) is Outcome.WON
    assert "Chief Gnashfang has fallen." in town.chronicle


def test_a_goal_of_gold_is_won_by_the_coin_that_makes_it_up():
    gifts = [{"when": {"time": time}, "do": [{"gold": gold}]} for time, gold in ((1, 499), (2, 1))]
    town = Town(gold=500, triggers=gifts, goals=[{"text": "Save", "gold": 1000}])
    town.run_until(lambda: town.treasury == 999)
    assert outcome(town) is Outcome.RUNNING
    town.run_until(lambda: town.treasury == 1000)
    assert outcome(town) is Outcome.WON


def test_caravan_trips_are_counted_as_they_end():
    start = {"buildings": [{"kind": "trading_post", "at": [40, 86]}]}
    town = Town(start=start, goals=[{"text": "Trade", "caravan_trips": 1}])
    town.run_until(lambda: town.game.is_over, 600)
    assert len(town.cues("caravan")) == recap(town.world, town.crown).caravan_trips == 1


@pytest.mark.parametrize(("falls", "expected"), [(False, Outcome.WON), (True, Outcome.RUNNING)])
def test_a_building_must_still_stand_when_the_time_is_survived(falls, expected):
    town = Town(start=MARKET, goals=[{"text": "Protect it", "standing": "stall", "time": 3}])
    raze(town, *["stall"] * falls)
    town.run(14)
    assert outcome(town) is expected
