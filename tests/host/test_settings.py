import json
from pathlib import Path

import pytest
from door_kit import Scenes

from crownmarch.cli import launching
from crownmarch.cli.main import parse
from crownmarch.cli.setup.godot import Godot
from crownmarch.core.errors import GameError
from crownmarch.core.folders import replacing
from crownmarch.host.settings import Settings


def test_settings_are_remembered_for_the_next_run(tmp_path):
    Settings(tmp_path).remember("layers", {"세금": True})
    Settings(tmp_path).remember("volume", 0.5)
    later = Settings(tmp_path)
    assert later.values == {"layers": {"세금": True}, "volume": 0.5}
    assert later.warning is None


@pytest.mark.parametrize("contents", [b"", b"{oops", b"[]", b'{"\xff": 1}', b'{"version": 2, "values": {}}'])
def test_a_damaged_or_newer_file_is_kept_and_the_player_is_told(tmp_path, contents):
    for number in (1, 2):
        (tmp_path / "settings.json").write_bytes(contents)
        settings = Settings(tmp_path)
        settings.remember("volume", 1)
        kept = tmp_path / f"settings-unreadable-{number}.json"
        assert kept.read_bytes() == contents
        assert str(kept) in str(settings.warning)
    assert Settings(tmp_path).values == {"volume": 1}


def test_a_file_that_cannot_be_opened_is_left_alone(tmp_path):
    (tmp_path / "settings.json").mkdir()
    settings = Settings(tmp_path)
    assert "could not be read" in str(settings.warning)
    with pytest.raises(GameError, match="left as it is"):
        settings.remember("volume", 1)


def test_a_write_that_fails_half_way_leaves_the_old_file(tmp_path):
    path = tmp_path / "precious"
    path.write_text("old")

    def write_half():
        with replacing(path) as draft:
            draft.write_text("ne")
            raise OSError("the disk is full")

    with pytest.raises(OSError, match="full"):
        write_half()
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]


@pytest.mark.parametrize("contents", [b"{cut", b" " * 2**20 + b'{"version": 1, "values": {}}'], ids=len)
def test_the_missions_won_outlive_a_damaged_file(tmp_path, contents):
    Settings(tmp_path).remember("won", {"first-tithe": ["easy"]})
    (tmp_path / "settings.json").write_bytes(contents)
    assert "last good ones" in str(Settings(tmp_path).warning)
    later = Settings(tmp_path)
    assert (later.values, later.warning) == ({"won": {"first-tithe": ["easy"]}}, None)


@pytest.mark.parametrize(
    ("key", "value"),
    [("scale", 9000), ("speed", True), ("renderer", "--editor"), ("keys", {"pause": "x"}), ("won", [])],
)
def test_a_value_that_makes_no_sense_is_refused_or_reset_and_the_rest_are_kept(tmp_path, key, value):
    with pytest.raises(GameError, match=f"{key} cannot be"):
        Settings(tmp_path).remember(key, value)
    values = {key: value, "volume_music": 5}
    (tmp_path / "settings.json").write_text(json.dumps({"version": 1, "values": values}))
    settings = Settings(tmp_path)
    assert settings.values == {"volume_music": 5}
    assert f"reset: {key}." in str(settings.warning)


def test_a_game_starts_at_the_remembered_speed(tmp_path):
    Scenes(tmp_path).ask("set", key="speed", value=4)
    scenes = Scenes(tmp_path)
    scenes.ask("start", level="first-tithe")
    offer = scenes.ask("options")["options"]["speed"]
    assert (scenes.take("speed_changed")[-1], offer["labels"][offer["chosen"]]) == ([4], "4×")


@pytest.mark.parametrize(
    ("flags", "used"), [([], "gl_compatibility"), (["--renderer", "forward_plus"], "forward_plus")]
)
def test_play_opens_on_the_remembered_render_path_unless_told_another(tmp_path, monkeypatch, flags, used):
    monkeypatch.setenv("CROWNMARCH_HOME", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":0")
    Settings(tmp_path).remember("renderer", "gl_compatibility")
    started = []
    monkeypatch.setattr(launching, "prepare_project", lambda: Godot(Path("godot"), "4.6"))
    monkeypatch.setattr(launching, "become", lambda command, _environment: started.append(command))
    (args := parse(flags)).run(args)
    assert started[0][-2:] == ["--rendering-method", used]
