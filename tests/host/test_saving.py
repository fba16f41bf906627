"""Saves, autosaves and replays, as the scenes ask for them."""

import errno
import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import msgspec
import pytest
from door_kit import FLAG, Scenes

from crownmarch.cli.main import parse
from crownmarch.content.levels import find_level
from crownmarch.core.errors import GameError
from crownmarch.game import envelope, replays, saves
from crownmarch.game import game as game_module
from crownmarch.game.capture import Capture
from crownmarch.game.game import Game
from crownmarch.host import keeper
from crownmarch.host.settings import Settings

# Writes a save or a setting, and is killed at the Nth line that the writing runs.
KILLED_WRITER = """
import os, signal, sys
from pathlib import Path
from crownmarch.game import saves
from crownmarch.host.settings import Settings

home, new = Path(sys.argv[1]), Path(sys.argv[2]).read_bytes()
settings = Settings(home)
for line in sys.stdin:
    if not os.fork():
        left = int(line)
        def count(frame, event, argument):
            global left
            if "crownmarch" in frame.f_code.co_filename:
                if not (left := left - 1):
                    os.kill(os.getpid(), signal.SIGKILL)
                return count
        sys.settrace(count)
        saves.write(home / "mine.save", new)
        settings.remember("won", {"first-tithe": ["hard"]})
        os._exit(0)
    print(os.wait()[1], flush=True)
"""


@pytest.fixture
def scenes(tmp_path, monkeypatch):
    monkeypatch.setenv("CROWNMARCH_HOME", str(tmp_path))
    scenes = Scenes(tmp_path)
    scenes.ask("start", level="first-tithe", seed=3)
    return scenes


def file_of(scenes, name):
    (path,) = scenes.home.glob(f"saves/**/{name}~*.save")
    return path


def test_a_save_is_listed_with_its_mission_time_and_thumbnail(scenes):
    scenes.wait(13)
    scenes.ask("thumbnail", jpeg=b"\xff\xd8picture")
    scenes.ask("save", name="mine")
    (listed,) = scenes.ask("saves")["saves"]
    assert (listed["note"], listed["thumbnail"]) == ("The First Tithe, at 0:13", b"\xff\xd8picture")


def test_names_stay_apart_and_legal_on_windows_and_macos(scenes):
    names = ["keep", "Keep", "KEEP", "keep ", "keep.", "CON", "con.txt", "NUL ", "é", "e\u0301", "a~00000000"]
    for name in names:
        scenes.wait(0.2)
        scenes.ask("save", name=name)
    files = [path.name for path in (scenes.home / "saves").iterdir()]
    assert len({name.casefold()[-13:] for name in files}) == len(names)
    assert not [name for name in files if re.match(r"(?i)(con|nul) *\.", name)]
    for tick, name in enumerate(names, 1):
        scenes.ask("load", name=name)
        assert scenes.record["tick"] == tick


def test_a_file_put_there_by_hand_is_loaded_and_replaced_by_its_name(scenes):
    saves.save(Game.new(find_level("first-tithe"), 9), scenes.home / "saves/From a friend.save")
    scenes.ask("load", name="From a friend")
    assert scenes.record["seed"] == 9
    scenes.ask("save", name="From a friend")
    assert [path.name for path in (scenes.home / "saves").iterdir()] == ["From a friend.save"]


def test_a_quick_load_returns_to_the_quick_save(scenes):
    assert "no saved game called Quick save" in scenes.ask("quickload")["refusal"]
    scenes.wait(2)
    scenes.ask("quicksave")
    saved = scenes.record
    scenes.ask("command", command=FLAG)
    scenes.ask("save", name="Quick save")
    scenes.ask("quickload")
    assert scenes.record == saved


def test_a_game_is_unsaved_from_its_first_change_until_the_player_saves_it(scenes, monkeypatch):
    monkeypatch.setattr(keeper, "AUTOSAVE_STEPS", 5)
    assert not scenes.ask("unsaved")["unsaved"]
    scenes.wait(1)
    assert scenes.saved() == ["Autosave 1"]
    assert scenes.ask("unsaved")["unsaved"]
    scenes.ask("save", name="mine")
    assert not scenes.ask("unsaved")["unsaved"]


def test_the_game_plays_on_while_a_slow_disk_takes_the_autosave(scenes, monkeypatch):
    monkeypatch.setattr(keeper, "AUTOSAVE_STEPS", 10)
    disk, sync = threading.Event(), os.fsync
    monkeypatch.setattr(os, "fsync", lambda file: disk.wait(60) and sync(file))
    scenes.wait(2)
    autosaved = scenes.record
    scenes.wait(1)
    assert (scenes.record["tick"], list(scenes.home.rglob("*.save"))) == (15, [])
    disk.set()
    scenes.ask("load", name="Autosave 1")
    assert scenes.record == autosaved


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: data[:-50] + bytes([data[-50] ^ 1]) + data[-49:], "damaged"),
        (lambda data: data[:19] + b"\x02" + data[20:], "newer Crownmarch"),
        (lambda data: envelope.seal("save", b"\x01", b"\x02"), "damaged"),
    ],
)
def test_a_bad_save_is_left_untouched_and_the_last_good_one_is_offered(scenes, spoil, cause):
    for age, name in enumerate(("oldest", "good", "also bad", "bad")):
        scenes.wait(1)
        scenes.ask("save", name=name)
        os.utime(file_of(scenes, name), (age, age))
    bad = spoil(file_of(scenes, "bad").read_bytes())
    for name in ("also bad", "bad"):
        file_of(scenes, name).write_bytes(bad)

    reply = scenes.ask("load", name="bad")
    assert re.match(f"“bad” cannot be loaded: .*{cause}", reply["refusal"])
    assert "“good” (The First Tithe, at 0:02)" in reply["offer"]["question"]
    assert scenes.record["tick"] == 20
    scenes.ask(**reply["offer"]["request"])
    assert (scenes.record["tick"], file_of(scenes, "bad").read_bytes()) == (10, bad)


def test_an_oversized_file_is_refused_unread(scenes):
    scenes.ask("save", name="huge")
    os.truncate(file_of(scenes, "huge"), envelope.MOST_BYTES + 1)
    assert "larger than 512 MB" in scenes.ask("load", name="huge")["refusal"]


def test_the_level_in_a_save_gets_every_check(scenes):
    label, body = envelope.unseal("save", saves.to_bytes(Game.new(find_level("first-tithe"))), 2)
    save = msgspec.msgpack.decode(body)
    save["level"]["start"]["castle"] = [900, 900]
    with pytest.raises(GameError, match="its level"):
        saves.from_bytes(envelope.seal("save", label, msgspec.msgpack.encode(save)))


def test_with_the_disk_full_the_old_save_and_settings_stay(scenes, monkeypatch):
    scenes.ask("save", name="mine")
    scenes.ask("set", key="volume_music", value=10)
    scenes.wait(1)
    write = Path.write_bytes

    def write_half(path, data):
        write(path, data[: len(data) // 2])
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with monkeypatch.context() as patch:
        patch.setattr(Path, "write_bytes", write_half)
        assert "No space left" in scenes.ask("save", name="mine")["refusal"]
        assert "No space left" in scenes.ask("set", key="volume_music", value=20)["refusal"]
    assert scenes.ask("unsaved")["unsaved"]
    assert saves.load(file_of(scenes, "mine")).world.tick == 0
    assert Settings(scenes.home).values == {"volume_music": 10}
    assert not list(scenes.home.rglob(".draft*"))


def test_killed_at_any_line_of_a_write_the_old_or_the_new_file_is_whole(tmp_path):
    old, new = (saves.to_bytes(Game.new(find_level("first-tithe"), seed)) for seed in (1, 2))
    (tmp_path / "new").write_bytes(new)
    seen = set()
    command = [sys.executable, "-c", KILLED_WRITER, tmp_path, tmp_path / "new"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        for line in range(1, 500):
            (tmp_path / "mine.save").write_bytes(old)
            (tmp_path / "settings.json").write_text('{"version": 1, "values": {}}')
            print(line, file=writer.stdin, flush=True)
            if int(writer.stdout.readline()) != signal.SIGKILL:
                break
            settings = Settings(tmp_path)
            assert settings.warning is None
            seen.add(([old, new].index((tmp_path / "mine.save").read_bytes()), "won" in settings.values))
    assert seen == {(0, False), (1, False), (1, True)}


def test_the_draft_of_a_killed_write_is_swept_away_later(tmp_path):
    for name in (".draft-old", ".draft-fresh"):
        (tmp_path / "saves" / name).mkdir(parents=True)
    os.utime(tmp_path / "saves/.draft-old", (0, 0))
    assert Scenes(tmp_path).saved() == []
    assert [path.name for path in (tmp_path / "saves").iterdir()] == [".draft-fresh"]


@pytest.fixture
def replay(scenes):
    """The file, and the digest that it should end on."""
    scenes.wait(2)
    scenes.ask("command", command=FLAG)
    scenes.ask("save", name="half")
    scenes.ask("load", name="half")
    scenes.ask("speed", speed=1)
    scenes.wait(2)
    scenes.ask("command", command=FLAG | {"x": 70})
    digest = scenes.record["digest"]
    scenes.ask("leave")
    return scenes.home / "replays/first-tithe-2.replay", digest


def test_a_replay_is_kept_with_each_game_and_ends_on_the_same_digest(replay):
    path, digest = replay
    assert replays.play(path).digest() == digest


def test_sim_plays_a_replay_under_audit_and_refuses_to_alter_it(replay, capsys):
    path, digest = replay
    args = parse(["sim", "--replay", str(path), "--audit", "--json"])
    assert args.run(args) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["tick"], report["digest"]) == (20, digest)
    args = parse(["sim", "--replay", str(path), "--ticks", "0"])
    with pytest.raises(GameError, match="A replay decides the game"):
        args.run(args)


def test_a_replay_holds_its_level(tmp_path):
    level = tmp_path / "mine.yaml"
    level.write_text("{name: Mine, map: {size: 64}, start: {gold: 5, castle: [30, 30]}}")
    game = Game.new(find_level(str(level)))
    game.step()
    (path := tmp_path / "mine.replay").write_bytes(replays.encode(Capture.of(game), "long ago"))
    level.unlink()
    assert replays.play(path).digest() == game.digest()


def test_a_replay_that_ends_elsewhere_says_whether_the_rules_have_changed(replay, monkeypatch):
    path, _ = replay

    def tithe(world):
        world.serial += 1

    monkeypatch.setattr(game_module, "PHASES", [*game_module.PHASES, tithe])
    with pytest.raises(GameError, match="does not repeat, though the rules are the same"):
        replays.play(path)
    monkeypatch.setattr(replays, "rules_version", lambda: "another")
    with pytest.raises(GameError, match=f"The rules have changed since {path.name} was recorded"):
        replays.play(path)


def test_a_damaged_replay_and_a_save_are_not_played(replay, scenes):
    path, _ = replay
    path.write_bytes(path.read_bytes()[:-1])
    with pytest.raises(GameError, match="cut short"):
        replays.play(path)
    with pytest.raises(GameError, match="not a Crownmarch replay"):
        replays.play(file_of(scenes, "half"))
