"""The door, on the real rules and a clock that the test turns."""

import json

import msgspec
import pytest
from door_kit import FLAG, Scenes

from crownmarch.content.levels import find_level
from crownmarch.core.text import say
from crownmarch.game import game as game_module
from crownmarch.game.game import Game, Logged
from crownmarch.host import keeper
from crownmarch.views.catalog import VIEWS


@pytest.fixture
def scenes(tmp_path, monkeypatch):
    monkeypatch.setenv("CROWNMARCH_HOME", str(tmp_path))
    monkeypatch.setitem(VIEWS, "clock", lambda world, crown, per=1: say("Day {day}", day=world.tick // per))
    monkeypatch.setitem(VIEWS, "treasury", lambda world, crown: crown.treasury.gold)
    scenes = Scenes(tmp_path)
    assert scenes.ask("start", level="first-tithe", seed=3) == {"refusal": None}
    return scenes


def break_the_rules(monkeypatch):
    monkeypatch.setattr(game_module, "PHASES", [lambda world: 1 // 0])


def test_a_game_starts_with_its_map_and_runs_at_the_chosen_speed(scenes):
    assert scenes.signals[0][0] != "frame_arrived"
    assert scenes.take("game_started")[0][0]["size"] == find_level("first-tithe").map.size
    for speed, tick in [(1, 10), (8, 90), (0, 90), (0.5, 95)]:
        scenes.ask("speed", speed=speed)
        scenes.wait(2)
        assert scenes.record["tick"] == tick


def test_a_command_shows_at_once_while_paused(scenes):
    scenes.ask("speed", speed=0)
    scenes.ask("watch", name="treasury")
    scenes.take("frame_arrived")
    assert scenes.ask("command", command=FLAG) == {"refusal": None}
    (_, before), (_, after) = scenes.take("view_updated")
    assert before - after == FLAG["reward"]
    assert len(scenes.take("frame_arrived")) == 1
    assert scenes.advance() is None


def test_a_watched_view_comes_five_times_a_second_at_most_and_only_when_it_changed(scenes):
    scenes.ask("speed", speed=8)
    scenes.ask("watch", name="clock")
    scenes.wait(2)
    assert len(scenes.take("view_updated")) in {10, 11}

    scenes.ask("speed", speed=0)
    scenes.wait(1)
    scenes.ask("watch", name="clock", params={"per": 50})
    assert scenes.take("view_updated")[-1] == ["clock", "Day 1"]
    scenes.ask("speed", speed=1)
    scenes.wait(8)
    assert scenes.take("view_updated") == [["clock", "Day 2"]]

    scenes.ask("unwatch", name="clock")
    scenes.wait(20)
    assert scenes.take("view_updated") == []


def test_a_pause_does_not_leave_a_view_behind(scenes):
    scenes.ask("speed", speed=8)
    scenes.ask("watch", name="clock")
    scenes.wait(0.1)
    scenes.ask("speed", speed=0)
    scenes.wait(1)
    assert scenes.take("view_updated")[-1] == ["clock", "Day 4"]


def test_a_slow_screen_misses_frames_but_no_cue(scenes, tmp_path):
    slow = Scenes(tmp_path)
    slow.ask("start", level="first-tithe", seed=3)
    for each in (scenes, slow):
        each.ask("command", command={"type": "Build", "kind": "warriors_guild", "x": 38, "y": 76})
        each.take("frame_arrived")
        each.wait(80, wants_frame=each is scenes)
    assert (len(scenes.take("frame_arrived")), slow.take("frame_arrived")) == (400, [])
    cues = scenes.take("cue_arrived")
    assert slow.take("cue_arrived") == cues
    assert any("first hero" in (cue["text"] or "") for (cue,) in cues)


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"do": "dance"}, "dance"),
        ({"do": "speed", "speed": 3}, "the speed must be one of"),
        ({"do": "start", "level": "atlantis"}, "atlantis"),
        ({"do": "start", "level": "first-tithe", "difficulty": "cruel"}, "cruel"),
        ({"do": "start", "level": "first-tithe", "options": {"gold": 5}}, "has no options"),
        ({"do": "command", "command": {"type": "Cheat"}}, "not a command"),
        ({"do": "command", "command": FLAG | {"reward": 0}}, "A reward is from 1"),
        ({"do": "view", "name": "secrets"}, "no view called secrets"),
        ({"do": "watch", "name": "secrets"}, "no view called secrets"),
        ({"do": "load", "name": "never"}, "no saved game called never"),
        ({"do": "save", "name": " "}, "needs a name"),
        ({"do": "save", "name": "x" * 61}, "at most 60"),
    ],
)
def test_a_bad_request_is_refused_and_the_game_goes_on_unchanged(scenes, request_, words):
    before = scenes.record
    assert words in scenes.ask(**request_)["refusal"]
    assert scenes.record == before
    scenes.wait(1)
    assert (scenes.record["tick"], scenes.take("failed")) == (5, [])


@pytest.mark.parametrize(
    "name", ["../../out", "..", "왕국 ß", "a/b", "CON", "C:\\왕국", "100%2F", "a.b", "👑" * 60]
)
def test_a_game_is_saved_under_any_name_inside_the_saves_folder(scenes, name):
    scenes.ask("command", command=FLAG)
    scenes.wait(3)
    record = scenes.record
    assert scenes.ask("save", name=name) == {"refusal": None}
    assert [path.parent for path in scenes.home.rglob("*") if path.is_file()] == [scenes.home / "saves"]
    assert scenes.saved() == [name]
    scenes.wait(3)
    scenes.ask("load", name=name)
    scenes.wait(3)
    assert scenes.record == record


def test_a_damaged_save_is_refused_and_the_running_game_is_kept(scenes):
    scenes.ask("save", name="mine")
    (path,) = (scenes.home / "saves").iterdir()
    path.write_bytes(path.read_bytes()[:-9])
    scenes.wait(1)
    assert "cannot be loaded" in scenes.ask("load", name="mine")["refusal"]
    assert scenes.record["tick"] == 5


def test_autosaves_take_turns_and_leaving_makes_one(scenes, monkeypatch):
    monkeypatch.setattr(keeper, "AUTOSAVE_STEPS", 10)
    scenes.wait(9)
    scenes.ask("leave")
    assert scenes.take("game_left") == [[]]
    assert scenes.ask("command", command=FLAG) == {"refusal": "No game is being played."}
    ticks = []
    for name in sorted(scenes.saved()):
        scenes.ask("load", name=name)
        ticks.append(scenes.record["tick"])
    assert ticks == [40, 45, 30]


def test_an_autosave_that_cannot_be_written_warns_and_the_game_goes_on(scenes, monkeypatch):
    monkeypatch.setattr(keeper, "AUTOSAVE_STEPS", 10)
    (scenes.home / "saves").touch()
    scenes.wait(3)
    assert scenes.saved() == []
    assert [text.split(":")[0] for (text,) in scenes.take("warned")] == ["The autosave failed"]
    assert scenes.record["tick"] == 15


def test_when_the_rules_throw_the_game_pauses_keeps_its_autosave_and_writes_a_report(scenes, monkeypatch):
    monkeypatch.setattr(keeper, "AUTOSAVE_STEPS", 10)
    scenes.wait(1)
    scenes.ask("command", command=FLAG)
    scenes.wait(1.4)
    digest = scenes.record["digest"]
    with monkeypatch.context() as patch:
        break_the_rules(patch)
        scenes.wait(60)

    (path,) = (scenes.home / "reports").iterdir()
    ((text,),) = scenes.take("failed")
    assert "ZeroDivisionError" in text
    assert str(path) in text
    assert scenes.take("speed_changed")[-1] == [0]
    for request in (
        {"do": "speed", "speed": 1},
        {"do": "save", "name": "x"},
        {"do": "command", "command": FLAG},
    ):
        assert "stopped on an error" in scenes.ask(**request)["refusal"]

    reported = json.loads(path.read_text())["game"]
    again = Game.new(find_level(reported["level"]), reported["seed"], reported["difficulty"])
    again.replay(msgspec.convert(reported["commands"], list[Logged]), until=reported["tick"] - 1)
    assert again.digest() == digest

    scenes.ask("load", name="Autosave 1")
    assert scenes.saved() == ["Autosave 1"]
    assert scenes.ask("speed", speed=1) == {"refusal": None}


def test_a_view_that_throws_is_reported_once_and_the_game_can_go_on(scenes):
    scenes.ask("watch", name="clock", params={"per": 0})
    assert scenes.ask("view", name="clock", params={"per": 0})["refusal"]
    assert len(scenes.take("failed")) == 1
    scenes.ask("speed", speed=1)
    scenes.wait(1)
    assert (scenes.record["tick"], scenes.take("failed")) == (5, [])


def test_a_restart_is_the_same_game_from_its_beginning(scenes):
    beginning = scenes.record
    scenes.ask("command", command=FLAG)
    scenes.wait(2)
    scenes.ask("restart")
    assert scenes.record == beginning


def test_a_recap_never_overwrites_another(scenes):
    paths = [scenes.ask("recap")["path"] for _ in range(2)]
    assert paths == [str(scenes.home / f"recaps/first-tithe-{number}.txt") for number in (1, 2)]
    assert "The First Tithe" in (scenes.home / "recaps/first-tithe-1.txt").read_text(encoding="utf-8")


def test_a_chosen_language_translates_templates_and_leaves_values_alone(scenes, tmp_path, monkeypatch):
    monkeypatch.setitem(VIEWS, "clock", lambda world, crown: say("Revive {hero}", hero="Gold"))
    scenes.ask("watch", name="clock")
    scenes.ask("set", key="language", value="ko")
    assert [view for _, view in scenes.take("view_updated")] == ["Revive Gold", "Gold 되살리기"]
    assert Scenes(tmp_path).ask("settings")["settings"] == {"language": "ko"}
