"""`odds`, through the command line."""

import json
import signal
import subprocess
import sys

import pytest

from crownmarch.cli import main

WALL = "{health: 1000}"
SPEARMEN = "{figures: 8, defence: 2}"


@pytest.fixture
def odds(monkeypatch, capsys):
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["crownmarch", "odds", *arguments])
        try:
            status = main.main()
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return (status, out, err) if status or "--json" not in arguments else json.loads(out)

    return run


def test_with_json_its_output_is_one_object_and_the_same_in_another_process(odds):
    arguments = "warrior", "goblin", "--trials", "500", "--json"
    command = [sys.executable, "-m", "crownmarch", "odds", *arguments]
    found = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert list(found) == ["trials", "damage", "damage_back", "figures_killed", "wiped_out"]
    assert found == odds(*arguments) != odds(*arguments, "--seed", "2")


def test_without_json_it_answers_in_words(odds):
    status, out, _ = odds("{attack: 3, to_hit: 7}", "{figures: 4}", "--trials", "10")
    assert (status, out.splitlines()) == (
        0,
        [
            "Deals 3.00 and takes 0.00, as means of 10 trials.",
            "Kills 3.00 figures, and the whole unit 0.0% of the time.",
        ],
    )


@pytest.mark.parametrize(
    ("attacker", "defender", "distance", "figure", "expected"),
    [
        ("{}", "{}", None, "damage", 0),
        ("{attack: 1}", WALL, None, "damage", 0.3),
        ("{attack: 1, to_hit: 1}", WALL, None, "damage", 0.4),
        ("{attack: 1, figures: 8}", WALL, None, "damage", 2.4),
        (WALL, "{attack: 10}", None, "damage_back", 3),
        ("{attack: 100, to_hit: 7}", "{health: 5}", None, "damage", 5),
        ("{attack: 13, to_hit: 7}", SPEARMEN, None, "wiped_out", 0.66),
        ("{attack: 43}", SPEARMEN, None, "wiped_out", 0.564),
        ("{stoning_gaze: -2}", "{figures: 5, resistance: 6}", None, "figures_killed", 3),
        ("{thrown: 10, breath: 10}", WALL, None, "damage", 6),
        ("{attack: 1, to_hit: 7, abilities: [first_strike]}", "{attack: 50}", None, "damage_back", 0),
        ("{attack: 10}", "{health: 99, abilities: [flying]}", None, "damage", 0),
        ("{ranged: {kind: bow, attack: 10}}", "{health: 99, attack: 50}", 1, "damage_back", 0),
        ("{ranged: {kind: bow, attack: 10}}", WALL, 2, "damage", 3),
        ("{ranged: {kind: rock, attack: 10}}", WALL, 6, "damage", 1),
        ("{ranged: {kind: bow, attack: 10}, abilities: [long_range]}", WALL, 30, "damage", 2),
        ("{ranged: {kind: magic, attack: 10}}", WALL, 30, "damage", 3),
        ("{ranged: {kind: magic, attack: 5}}", "{health: 9, abilities: [magic_immunity]}", 3, "damage", 0),
    ],
)
def test_its_figures_follow_the_rules(odds, attacker, defender, distance, figure, expected):
    shot = ("--distance", str(distance)) if distance else ()
    found = odds(attacker, defender, *shot, "--trials", "10000", "--json")
    assert found[figure] == pytest.approx(expected, rel=0.03, abs=0.012)


def test_any_unit_can_be_named_and_meet_an_inline_one(odds):
    assert odds("Catapult", "skeleton", "--distance", "9", "--trials", "50", "--json")["damage"] > 3
    assert odds("aldith", "{figures: 100}", "--trials", "450", "--json")["figures_killed"] > 7


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("warior", "goblin"), "did you mean 'warrior'"),
        (("warrior",), "DEFENDER"),
        (("{atack: 1}", "goblin"), "atack"),
        (("goblin", "{figures: 0}"), "figures"),
        (("{attack: -1}", "goblin"), "attack"),
        (("{attack: many}", "goblin"), "attack"),
        (("{attack: 1", "goblin"), "ATTACKER"),
        (("goblin", "[1, 2]"), "DEFENDER"),
        (("", "goblin"), "ATTACKER"),
        (("{abilities: [flyng]}", "goblin"), "flying"),
        (("{ranged: {kind: laser, attack: 1}}", "goblin"), "kind"),
        (("warrior", "goblin", "--distance", "3"), "no ranged attack"),
        (("ranger", "goblin", "--distance", "0"), "--distance"),
        (("ranger", "goblin", "--distance", "-2"), "--distance"),
        (("ranger", "goblin", "--trials", "0"), "--trials"),
        (("ranger", "goblin", "--trials", "lots"), "--trials"),
        (("ranger", "goblin", "--seed", str(2**70)), "seed"),
    ],
)
def test_a_refusal_names_its_cause_and_prints_no_figures(odds, arguments, cause):
    status, out, err = odds(*arguments, "--json")
    assert (status in {1, 2}, out) == (True, "")
    assert cause.casefold() in err.casefold()
