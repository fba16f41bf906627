"""One seed and one list of commands give one game: saved, reloaded, replayed or uncompiled."""

import json
import os
import subprocess
import sys

import pytest
from kingdom_kit import Town, content_with

from crownmarch.content.levels import find_level
from crownmarch.core.errors import GameError
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.rulers import RULERS


def play(game, ticks, ruler="steward"):
    for _ in range(ticks):
        for command in RULERS[ruler](game.world, game.crown):
            game.apply(command)
        game.step()
    return game


@pytest.fixture(scope="module")
def midgame():
    return saves.to_bytes(play(Game.new(find_level("first-tithe"), seed=3), 1200))


@pytest.mark.parametrize("ruler", ["steward", "chaos"])
def test_a_twin_reloaded_on_every_tick_never_differs(midgame, ruler):
    game, twin = saves.from_bytes(midgame), saves.from_bytes(midgame)
    play(game, 100, ruler), play(twin, 100, ruler)
    for _ in range(80):
        twin = play(saves.from_bytes(saves.to_bytes(twin)), 1, ruler)
        assert twin.digest() == play(game, 1, ruler).digest()


def test_a_battle_reloaded_on_every_tick_never_differs():
    game = play(Game.new(find_level("bench-clash")), 20, "idle")
    twin = game
    for _ in range(15):
        twin = play(saves.from_bytes(saves.to_bytes(twin)), 1, "idle")
        assert twin.digest() == play(game, 1, "idle").digest()


def test_the_command_log_replays_to_the_same_game_and_another_seed_to_another(midgame):
    game, replayed = saves.from_bytes(midgame), Game.new(find_level("first-tithe"), seed=3)
    assert len(game.log) > 5
    replayed.replay(game.log, game.world.tick)
    assert replayed.digest() == game.digest()
    assert (
        Game.new(find_level("first-tithe"), seed=4).digest()
        != Game.new(find_level("first-tithe"), seed=3).digest()
    )


def test_uncompiled_kernels_play_the_same_game(midgame, tmp_path):
    (tmp_path / "mid.save").write_bytes(midgame)
    command = [
        sys.executable,
        "-m",
        "crownmarch",
        "sim",
        "--load",
        tmp_path / "mid.save",
        "--ticks",
        "150",
        "--json",
    ]
    environment = os.environ | {"CROWNMARCH_KERNELS": "python", "PYTHONHASHSEED": "7"}
    report = json.loads(subprocess.run(command, env=environment, capture_output=True, check=True).stdout)
    assert report["digest"] == play(saves.from_bytes(midgame), 150).digest()


def test_the_digest_notices_a_change_anywhere_in_the_state(midgame):
    game = saves.from_bytes(midgame)
    world, seen = game.world, {game.digest()}
    for array in world.arrays().values():
        array.flat[-1] += 1
        seen.add(game.digest())
    next(iter(world.heroes.values())).kills += 1
    seen.add(game.digest())
    world.errands.popitem()
    assert len(seen | {game.digest()}) == len(world.arrays()) + 3


def test_a_save_names_its_content_so_it_opens_after_kinds_are_added(town):
    market, hero = town.build("market"), town.hero()
    world = saves.from_bytes(saves.to_bytes(town.game), content_with(newcomer={"health": 5})).world
    assert (world.kind_of(market).id, world.kind_of(hero).id) == ("market", "warrior")


def test_a_save_with_a_kind_that_is_gone_says_so():
    town = Town(content=content_with(newcomer={"health": 5, "moves": 1}))
    town.monster("newcomer", (90, 90))
    with pytest.raises(GameError, match="holds a 'newcomer'"):
        saves.from_bytes(saves.to_bytes(town.game))


def test_a_save_opens_after_its_level_file_is_gone(tmp_path):
    path = tmp_path / "mine.yaml"
    path.write_text("{name: Mine, map: {size: 64}, start: {gold: 5, castle: [30, 30]}, time_limit: '0:10'}")
    game = play(Game.new(find_level(str(path))), 20)
    saves.save(game, tmp_path / "왕국 ß.save")
    path.unlink()
    assert play(saves.load(tmp_path / "왕국 ß.save"), 40).digest() == play(game, 40).digest()
    assert game.world.tick == 50


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: b"PK" + data, "not a Crownmarch save"),
        (lambda data: data[:18], "cut short"),
        (lambda data: data[:-9], "cut short"),
        (lambda data: data + b"!", "damaged"),
        (lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:], "damaged"),
        (lambda data: data[:19] + b"\x63" + data[20:], "newer Crownmarch"),
    ],
)
def test_a_bad_save_gets_a_clear_message_and_is_left_untouched(midgame, tmp_path, spoil, cause):
    path = tmp_path / "bad.save"
    path.write_bytes(spoil(midgame))
    with pytest.raises(GameError, match=f"bad.save cannot be loaded: .*{cause}"):
        saves.load(path)
    assert path.read_bytes() == spoil(midgame)


def test_an_oversized_save_is_refused(midgame, monkeypatch):
    monkeypatch.setattr("crownmarch.game.envelope.MOST_BYTES", len(midgame) + 1)
    with pytest.raises(GameError, match="larger than"):
        saves.from_bytes(midgame)
