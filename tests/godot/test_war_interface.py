"""An army, a wagon and a siege, worked with the mouse and the keys."""

from pathlib import Path

import pytest

from crownmarch.game import saves
from crownmarch.host.saved_games import SavedGames


@pytest.fixture
def play_war(drive, tmp_path):
    """`more` is added to the level's file."""

    def play(driver, more="", level="war.yaml", **given):
        (levels := tmp_path / "home/levels").mkdir(parents=True, exist_ok=True)
        (levels / level).write_text(Path(__file__).with_name(level).read_text() + more)
        return drive(driver, renderer=None, given=given)

    return play


def test_a_war_is_clicked_through_from_the_first_champion_to_the_other_plane(play_war):
    played = play_war("war_driver.gd")
    commands = [entry[1] for entry in played["record"]["commands"]]
    assert [command["type"] for command in commands] == [
        *("Hire", "Train", "PostFlag", "OrderWagon", "MoveBanner", "HandOverWagon", "HaltWagon"),
        *("RaiseWarstone", "PitchCamp", "FillCamp", "HaltWagon", "LiftSiege"),
        *("MoveBanner", "LoadWagon", "DisbandWagon", "MoveBanner"),
    ]
    assert commands[-1]["plane"] == 1


def test_wagons_and_a_camp_are_lost_and_the_camp_is_pitched_again_after_its_wait(play_war, tmp_path):
    play_war("losses_driver.gd", level="losses.yaml", waited=False)
    # The wait is long even at the fastest speed, so it passes in the saved game.
    saved = SavedGames(tmp_path / "home").path_for("Waiting")
    game = saves.load(saved)
    while game.world.tick < game.world.crowns[1].army.siege.camp_wait_until:
        game.step()
    saves.save(game, saved)
    played = play_war("losses_driver.gd", level="losses.yaml", waited=True)
    assert [entry[1]["type"] for entry in played["record"]["commands"]] == [
        *("PostFlag", "OrderWagon", "MoveBanner", "HaltWagon", "MoveBanner", "HaltWagon", "DisbandWagon"),
        *("MoveBanner", "RaiseWarstone", "PitchCamp", "PitchCamp", "OrderWagon", "HaltWagon"),
    ]


def test_pointing_at_an_enemy_shows_the_exchange_while_a_fighter_is_selected(play_war):
    played = play_war(
        "matchup_driver.gd", "landmarks: [{kind: ember_node, at: [30, 26], guards: {wraith: 1}}]"
    )
    assert {"Cavalry", "A blow deals", "In its way: Weapon immunity"} <= set(played["card"])


def test_a_host_is_rallied_moved_and_sent_to_storm_and_guard_from_the_cards_over_the_minimap(play_war):
    commands = [entry[1]["type"] for entry in play_war("hosts_driver.gd")["record"]["commands"]]
    assert commands == ["PostFlag", "MoveBanner", "RaiseWarstone", "MoveBanner", "MoveBanner"]
