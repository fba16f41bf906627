"""The stock missions. The win rates over many seeds are among the soak tests."""

import pytest
from view_kit import look

from crownmarch.cli.check import problems_of
from crownmarch.cli.sim import Run, play
from crownmarch.commands import Build, CancelFlag, PostFlag
from crownmarch.content.levels import find_level
from crownmarch.content.terms import FlagKind
from crownmarch.core.geometry import Spot
from crownmarch.field import sight
from crownmarch.game.game import Game
from crownmarch.rulers import steward, town
from crownmarch.state.records import Answer, Verdict
from crownmarch.state.units import PLAYER
from crownmarch.story import names
from crownmarch.views.knowledge import Knowledge

STORY = ("first-tithe", "mule-road", "gnashfang")


@pytest.mark.parametrize("mission", [*STORY, "free-kingdom"])
def test_check_finds_nothing_wrong_with_it(mission):
    assert problems_of(mission) == []


def test_the_story_is_three_missions_with_named_wanderers_and_no_unannounced_troops():
    levels = [find_level(mission) for mission in STORY]
    assert [(each.order, len(each.finds), len(each.plans), each.closes_demo) for each in levels] == [
        (1, 1, 0, False),
        (2, 1, 2, False),
        (3, 2, 0, True),
    ]
    assert all(each.wandering and "troops" in each.barred_events for each in levels)


def test_the_steward_wins_the_first_mission():
    assert play(Run("first-tithe", ticks=4500))["outcome"] == "won"


def test_the_first_missions_hint_skips_what_the_player_has_done_already():
    game = Game.new(find_level("first-tithe"))

    def hint_after(command):
        assert game.apply(command) is None
        return look(game, "status")["hint"]["text"]

    assert hint_after(Build("market", 38, 76)).startswith("Build a warriors' guild")
    assert hint_after(PostFlag(FlagKind.EXPLORE, 10, 60, 60)).startswith("Build a warriors' guild")
    assert hint_after(Build("warriors_guild", 22, 76)).startswith("Build a rangers' guild")
    assert "collector" in hint_after(Build("rangers_guild", 30, 68))
    camp = names.first_named(game.world, "camp")
    sight.reveal(game.world, PLAYER, game.world.units.spot(camp), 5)
    game.step()
    assert "muster" in hint_after(PostFlag(FlagKind.KILL, 10, target=camp))


def test_a_beginner_who_reads_for_two_minutes_still_gets_a_first_hero():
    game = Game.new(find_level("first-tithe"), seed=1)
    for tick in range(800):
        if tick == 600:
            assert game.apply(Build("warriors_guild", 38, 75)) is None
        game.step()
    assert game.world.heroes


def test_the_steward_builds_its_essentials_before_what_a_goal_asks_for():
    game = Game.new(find_level("mule-road"), seed=2)
    wishes = list(town.wishes(Knowledge(game.world, game.crown)))
    assert wishes[:4] == ["warriors_guild", "rangers_guild", "blacksmith", "trading_post"]


def test_the_steward_changes_a_plan_that_has_fallen_behind_in_the_second_half():
    game = Game.new(find_level("mule-road"), seed=2)

    def means_to_raze(percent_of_the_time, trips):
        game.world.tick = game.world.level.time_limit * percent_of_the_time // 100
        game.crown.tally["caravan trips"] = trips
        return any(goal.destroyed for goal in Knowledge(game.world, game.crown).goals)

    assert [means_to_raze(*each) for each in ((49, 9), (50, 9), (50, 12))] == [False, True, False]


def test_the_steward_takes_down_an_explore_flag_whose_taker_was_driven_off():
    game = Game.new(find_level("first-tithe"))
    assert not game.apply(PostFlag(FlagKind.EXPLORE, 50, 100, 100))
    ((flag, bounty),) = game.world.bounties.items()
    bounty.manned = True
    assert CancelFlag(flag) not in steward(game.world, game.crown)
    bounty.answers[1] = Answer(Verdict.DRIVEN_OFF)
    assert CancelFlag(flag) in steward(game.world, game.crown)


def test_the_steward_does_not_know_what_the_player_cannot_see():
    level = find_level("first-tithe")
    moved = level.model_copy(update={"lairs": [level.lairs[0].model_copy(update={"at": Spot(100, 100)})]})
    games = [Game.new(level), Game.new(moved)]
    games[1].world.land.terrain[:] = games[0].world.land.terrain
    for game in games:
        for _ in range(400):
            for command in steward(game.world, game.crown):
                game.apply(command)
            game.step()
    assert any(isinstance(entry.command, PostFlag) for entry in games[0].log)
    assert games[0].log == games[1].log
