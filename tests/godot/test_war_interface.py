"""An army, a wagon and a siege, worked with the mouse and the keys."""

from pathlib import Path

import pytest


@pytest.fixture
def play_war(drive, tmp_path):
    """`more` is added to the level's file."""

    def play(driver, more=""):
        (levels := tmp_path / "home/levels").mkdir(parents=True)
        (levels / "war.yaml").write_text(Path(__file__).with_name("war.yaml").read_text() + more)
        return drive(driver, renderer=None)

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


def test_pointing_at_an_enemy_shows_the_exchange_while_a_fighter_is_selected(play_war):
    played = play_war(
        "matchup_driver.gd", "landmarks: [{kind: ember_node, at: [30, 26], guards: {wraith: 1}}]"
    )
    assert {"Cavalry", "A blow deals", "In its way: Weapon immunity"} <= set(played["card"])
