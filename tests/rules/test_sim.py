"""`sim`, through the command line."""

import json
import signal
import subprocess
import sys

import pytest

from crownmarch.cli import main
from crownmarch.game.audit import Auditor

BRIEF = """name: Brief
map: {size: 64}
start: {gold: 500, castle: [20, 20]}
goals: [{text: Begin a guild, begun: {warriors_guild: 1}, time: 6}]
time_limit: 12
"""


@pytest.fixture
def sim(tmp_path, monkeypatch, capsys):
    (tmp_path / "brief.yaml").write_text(BRIEF)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(signal, "signal", lambda *_: None)

    def run(arguments):
        monkeypatch.setattr(sys, "argv", ["crownmarch", "sim", *arguments.split()])
        try:
            status = main.main()
        except SystemExit as stop:
            status = stop.code
        out, err = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in arguments else out + err

    return run


def test_with_json_its_output_is_one_object_and_the_same_in_another_process(sim):
    arguments = "first-tithe --ticks 60 --seed 3 --difficulty hard --ruler chaos --audit --json"
    command = [sys.executable, "-m", "crownmarch", "sim", *arguments.split()]
    report = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    assert (report["tick"], report["outcome"], report["faults"], report["recap"]["ticks"]) == (
        60,
        "running",
        [],
        60,
    )
    assert report["units"] > 10
    assert 0 < report["tick_ms"]["median"] <= report["tick_ms"]["p99"]
    assert sim(arguments)[1]["digest"] == report["digest"]


def test_it_plays_until_the_game_ends(sim):
    ends = [sim(f"brief.yaml --json --ruler {ruler}") for ruler in ("steward", "idle")]
    assert [(status, end["outcome"], end["tick"]) for status, end in ends] == [
        (0, "won", 30),
        (0, "lost", 60),
    ]
    assert sim("brief.yaml")[1].startswith("Won at tick 30 (0:06). Done: Begin a guild\n")


def test_the_seed_the_difficulty_and_the_ruler_each_make_another_game(sim):
    choices = ("", "--seed 2", "--difficulty easy", "--ruler idle")
    assert len({sim(f"brief.yaml --ticks 20 --json {choice}")[1]["digest"] for choice in choices}) == len(
        choices
    )


@pytest.mark.parametrize("ruler", ["builder", "steward", "chaos"])
def test_a_run_broken_by_a_save_ends_as_an_unbroken_one(sim, ruler):
    _, whole = sim(f"mule-road --ticks 160 --ruler {ruler} --json")
    sim(f"mule-road --ticks 73 --ruler {ruler} --save half.save")
    _, resumed = sim(f"--load half.save --ticks 87 --ruler {ruler} --json")
    assert (resumed["tick"], resumed["digest"]) == (160, whole["digest"])


def test_seeds_reports_the_win_rate_the_length_and_the_losses(sim):
    _, report = sim("brief.yaml --seeds 2 --seed 7 --json")
    assert (report["win_rate"], report["minutes_to_win"]["median"], report["mean_losses"]["heroes_lost"]) == (
        1,
        0.1,
        0,
    )
    assert report["games"][1]["digest"] == sim("brief.yaml --seed 8 --json")[1]["digest"]
    assert sim("brief.yaml --seeds 2 --ruler idle")[1].startswith("Won 0 of 2 (0%), lost 2, unfinished 0.")


def test_the_audits_faults_are_reported_and_fail_the_run(sim, monkeypatch):
    monkeypatch.setattr(Auditor, "faults", lambda _, world: ["planted"] * (world.tick == 3))
    status, report = sim("brief.yaml --audit --json")
    assert (status, report["faults"]) == (1, ["planted"])
    assert sim("brief.yaml --json")[0] == 0


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("--ticks 5", 2, "LEVEL"),
        ("first-tithe --load a.save", 2, "not allowed with"),
        ("first-tithe --ticks -1", 2, "whole number"),
        (f"first-tithe --seed {2**63}", 2, "whole number"),
        ("first-tithe --ruler tyrant", 2, "invalid choice"),
        ("first-tithe --difficulty brutal", 2, "invalid choice"),
        ("first-tith --json", 1, "did you mean 'first-tithe'?"),
        ("nowhere.yaml --seeds 2", 1, "nowhere.yaml:1: the file cannot be read"),
        ("--load nowhere.save", 1, "nowhere.save"),
        ("--load brief.yaml", 1, "not a Crownmarch save"),
        ("--load a.save --seed 2", 1, "its own seed"),
        ("first-tithe --seeds 0", 1, "--seeds takes"),
        ("first-tithe --seeds 2 --save a.save", 1, "--seeds takes"),
        ("brief.yaml --save brief.yaml/a.save", 1, "brief.yaml"),
    ],
)
def test_a_refusal_is_a_message_and_a_status(sim, arguments, status, words):
    exited, said = sim(arguments)
    assert exited == status
    assert words in said
