"""Going back to a minute before something happened."""

from itertools import pairwise
from types import SimpleNamespace

import pytest
from door_kit import FLAG, Scenes

from crownmarch.content.levels import find_level
from crownmarch.game import rewind, saves
from crownmarch.game.capture import Capture
from crownmarch.game.game import Game

LEVEL = """
name: Brief
map: {{size: 64, woods: 0, hills: 0}}
barred_events: [all]
start: {{gold: 2000, castle: [30, 30], explored: 30}}
{more}
"""
NEAR_FLAG = FLAG | {"x": 50, "y": 50}


@pytest.fixture
def start(tmp_path, monkeypatch):
    monkeypatch.setenv("CROWNMARCH_HOME", str(tmp_path))

    def begin(more=""):
        (level := tmp_path / "brief.yaml").write_text(LEVEL.format(more=more))
        scenes = Scenes(tmp_path)
        assert scenes.ask("start", level=str(level), seed=3) == {"refusal": None}
        return scenes

    return begin


def play_to_news(scenes):
    """Returns the game as it was a minute before the newest entry, and that entry's request."""
    scenes.wait(32, wants_frame=False)
    assert scenes.ask("command", command=NEAR_FLAG) == {"refusal": None}
    scenes.wait(3, wants_frame=False)
    records = {}
    for _ in range(10):
        records[scenes.record["tick"]] = scenes.record
        scenes.wait(0.2, wants_frame=False)
    scenes.ask("command", command=NEAR_FLAG | {"x": 10})
    scenes.wait(62, wants_frame=False)
    rows = scenes.ask("view", name="chronicle")["view"]["rows"]
    request = next(row for row in rows if row.get("label") == "Ill news")["rewind"]["request"]
    return records[request["tick"] - 300], request


NEWS = "triggers: [{when: {time: '1:35'}, do: [{message: Ill news}]}]"


def test_a_chronicle_entry_leads_back_to_the_very_game_of_a_minute_before(start):
    scenes = start(NEWS)
    before, request = play_to_news(scenes)
    left = scenes.record
    scenes.ask(**request)
    assert scenes.record == before
    assert (scenes.take("speed_changed")[-1], scenes.take("informed")) == ([0], [["Gone back to 0:35."]])
    scenes.ask("load", name=scenes.saved()[0])
    assert scenes.record == left


def test_after_a_load_only_the_tail_is_played_again(start, monkeypatch):
    scenes = start(NEWS)
    before, request = play_to_news(scenes)
    scenes.ask("save", name="mine")
    later = Scenes(scenes.home)
    later.ask("load", name="mine")
    steps, step = [], Game.step
    monkeypatch.setattr(Game, "step", lambda game: steps.append(step(game)))
    later.ask(**request)
    assert (later.record, len(steps)) == (before, before["tick"] - rewind.MOMENT_TICKS)


def test_a_defeat_can_be_gone_back_from_and_played_on(start):
    scenes = start("time_limit: '1:10'\ngoals: [{text: Grow rich, gold: 99999}]")
    scenes.wait(71, wants_frame=False)
    scenes.ask(**scenes.ask("view", name="results")["view"]["rewind"]["request"])
    assert scenes.record["tick"] == 50
    assert scenes.ask("command", command=NEAR_FLAG) == {"refusal": None}
    assert scenes.ask("view", name="results")["view"]["rewind"] is None


def test_a_level_won_twice_through_a_rewind_is_settled_once(start):
    scenes = start("goals: [{text: Last, time: '0:05'}]")
    scenes.wait(6)
    first = scenes.ask("view", name="results")["view"]
    assert first["progress"] == {"brief": ["normal"]}
    scenes.ask("rewind", tick=25)
    assert scenes.record["tick"] == 0
    scenes.ask("speed", speed=1)
    scenes.wait(6)
    assert scenes.ask("view", name="results", params={"won": first["progress"]})["view"] == first


def test_with_too_little_time_a_rewind_lands_earlier_on_the_same_game(tmp_path):
    (level := tmp_path / "brief.yaml").write_text(LEVEL.format(more=""))
    game, digests = Game.new(find_level(str(level))), []
    for _ in range(340):
        digests.append(game.digest())
        game.step()
    time = iter([True] * 7 + [False])
    earlier, _ = rewind.rewind(*saves.decode(saves.to_bytes(game)), 340, lambda: next(time))
    assert (earlier.world.tick, Capture.of(earlier).digest) == (7, digests[7])


def test_a_long_games_past_is_thinned_most_where_it_is_oldest():
    past, packed = rewind.Past(), bytes(rewind.MOST_BYTES // 40)
    for tick in range(0, 36_001, rewind.MOMENT_TICKS):
        past.keep(SimpleNamespace(tick=tick, log=[], packed=packed))
    ticks = [moment.tick for moment in past.moments]
    gaps = [later - earlier for earlier, later in pairwise(ticks)]
    assert (len(ticks), ticks[0], ticks[-1]) == (40, 0, 36_000)
    assert gaps[-1] == rewind.MOMENT_TICKS
    assert sum(gaps[-10:]) < sum(gaps[:10]) / 2
    assert max(gaps) <= 2400
