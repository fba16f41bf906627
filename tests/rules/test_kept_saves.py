"""Saves that earlier versions made, which tools/keep_saves.py adds. A failure here is a lost game."""

import pytest

import keep_saves
from crownmarch.content.levels import all_levels
from crownmarch.game import saves
from crownmarch.game.audit import Auditor
from crownmarch.game.rewind import rewind
from crownmarch.rulers import RULERS

KEPT = sorted(keep_saves.FOLDER.glob("*.save"))


def plays_on(path):
    game, past = saves.read(path)
    saved_at, auditor = game.world.tick, Auditor()
    for _ in range(60):
        for command in RULERS["steward"](game.world, game.crown):
            game.apply(command)
        game.step()
        assert auditor.faults(game.world) == []
    assert game.world.tick > saved_at > 0
    earlier, _ = rewind(game, past, saved_at, lambda: False)
    assert (earlier.world.tick < saved_at, Auditor().faults(earlier.world)) == (True, [])


@pytest.mark.parametrize("path", KEPT, ids=lambda path: path.stem)
def test_a_kept_save_loads_and_plays_on_soundly(path):
    plays_on(path)


def test_the_tool_adds_a_save_that_plays_on_and_never_replaces_one(tmp_path, monkeypatch):
    first = all_levels()[:1]
    monkeypatch.setattr(keep_saves, "all_levels", lambda: first)
    (path,) = keep_saves.keep(tmp_path, ticks=300)
    plays_on(path)
    path.write_bytes(b"kept")
    assert (keep_saves.keep(tmp_path, ticks=300), path.read_bytes()) == ([], b"kept")
