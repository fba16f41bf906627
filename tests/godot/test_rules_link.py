"""The autoload that joins the scenes to the door, and the commands that stand on it."""

import json
import subprocess
import sys

import pytest
from PIL import Image, ImageStat

ONLY_THE_DOOR = {"scene": None, "renderer": None}


def crownmarch(*arguments, cwd):
    command = [sys.executable, "-m", "crownmarch", *arguments]
    return subprocess.run(command, cwd=cwd, stdout=subprocess.PIPE, text=True, check=True).stdout


def test_a_game_played_through_the_link_replays_headless_and_is_autosaved_on_quitting(drive):
    played = drive(
        """
        await until(func() -> bool: return frame.get("tick", 0) > 100, "the steward's game to go on")
        Rules.ask({do = "speed", speed = 8})
        var order := []
        for reward: int in [10, 0, 20]:
            var flag := {type = "PostFlag", kind = "explore", reward = reward, x = 60, y = 20 + reward}
            Rules.command(flag, func(reply: Dictionary) -> void: order.append([reward, not reply.refusal]))
        await until(func() -> bool: return frame.tick > 130, "more ticks")
        await ask({do = "speed", speed = 0})
        note("seen", [order, refusals.size(), Rules.speed, Rules.launch.seed])
        await note_record()
        """,
        **ONLY_THE_DOOR,
        level="first-tithe",
        seed=2**62 + 1,
        ticks=100,
    )
    assert played["seen"] == [[[10, True], [0, False], [20, True]], 1, 0, 2**62 + 1]
    assert played.replayed_digest() == played["record"]["digest"]

    later = drive('await ask({do = "load", name = "Autosave 1"})\nawait note_record()', **ONLY_THE_DOOR)
    assert later["record"] == played["record"]


def test_the_main_thread_goes_on_while_python_is_busy(drive):
    played = drive(
        """
        Python.invoke("builtins", "exec", [given.hold_up_the_worker, {}])
        var replies := []
        Rules.ask({do = "view", name = "held"}, func(reply: Dictionary) -> void: replies.append(reply.view))
        await frames(10)
        note("while_busy", replies.duplicate())
        Python.invoke("crownmarch.views.catalog", "release")
        await until(func() -> bool: return not replies.is_empty(), "the reply")
        note("after", replies)
        """,
        **ONLY_THE_DOOR,
        level="first-tithe",
        given={
            "hold_up_the_worker": "import threading\nfrom crownmarch.views import catalog\n"
            "gate = threading.Event()\ncatalog.release = gate.set\n"
            "catalog.VIEWS['held'] = lambda world, crown: gate.wait(60)"
        },
    )
    assert played.notes == {"while_busy": [], "after": [True]}


def test_replies_that_are_slow_to_show_are_spread_over_frames_in_their_order(drive):
    script = """
        var shown := []
        var slowly := func(_reply: Dictionary, turn: int) -> void:
            OS.delay_msec(20)
            shown.append([turn, Engine.get_process_frames()])
        await ask({do = "settings"})
        for turn in 12:
            Rules.ask({do = "settings"}, slowly.bind(turn))
        OS.delay_msec(300)
        await ask({do = "settings"})
        note("shown", shown)
    """
    turns, frames = zip(*drive(script, **ONLY_THE_DOOR)["shown"], strict=True)
    assert turns == tuple(range(12))
    assert frames[0] < frames[-1]


def test_settings_are_there_from_the_first_frame_and_a_damaged_file_is_announced(drive, tmp_path):
    (tmp_path / "home").mkdir()
    (tmp_path / "home/settings.json").write_text("{")
    first = drive(
        """
        Rules.warned.connect(func(text: String) -> void: note("warning", text))
        Rules.remember("layers", {tax = true})
        await ask({do = "settings"})
        """,
        **ONLY_THE_DOOR,
    )
    assert "settings-unreadable-1.json" in first["warning"]
    assert drive('note("layers", Rules.setting("layers"))', **ONLY_THE_DOOR)["layers"] == {"tax": True}


def test_a_request_that_cannot_cross_gets_a_reply_and_pauses_the_game(drive):
    played = drive(
        """
        expects_failure = true
        await until(func() -> bool: return Rules.speed == 1, "the game")
        note("refusal", (await ask({do = "set", key = "colour", value = Color.RED})).refusal)
        await until(func() -> bool: return Rules.speed == 0, "the pause")
        note("failures", failures)
        """,
        **ONLY_THE_DOOR,
        level="first-tithe",
        tolerate="Color cannot be passed",
    )
    assert (
        played["failures"] == [played["refusal"]] == ["TypeError: Godot's Color cannot be passed to Python"]
    )


def test_a_run_inside_godot_ends_on_the_same_digest(tmp_path):
    run = ("sim", "first-tithe", "--ticks", "400", "--seed", str(2**62 + 1), "--json")
    alone = json.loads(crownmarch(*run, cwd=tmp_path))
    inside = json.loads(crownmarch(*run, "--in-godot", "--save", "inside.save", cwd=tmp_path))
    assert inside | {"tick_ms": None} == alone | {"tick_ms": None}
    assert (tmp_path / "inside.save").is_file()


@pytest.mark.parametrize("renderer", ["gl_compatibility", "forward_plus"])
def test_shot_saves_a_picture_of_the_map(tmp_path, renderer):
    crownmarch(
        "shot", "first-tithe", "--ticks", "50", "--out", "새/a.png", "--renderer", renderer, cwd=tmp_path
    )
    with Image.open(tmp_path / "새/a.png") as picture:
        assert picture.size == (1280, 720)
        map_area = ImageStat.Stat(picture.convert("RGB").crop((200, 150, 800, 500)))
    red, green, blue = map_area.mean
    assert green > max(red, blue)
    assert min(map_area.stddev) > 10
