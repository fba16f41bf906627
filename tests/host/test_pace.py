import pytest
from door_kit import Scenes

from crownmarch.host.pace import Pace


def ticks_due(pace, now):
    return sum(iter(lambda: pace.take_tick(now), False))


@pytest.mark.parametrize(("speed", "ticks"), [(0, 0), (0.5, 25), (1, 50), (8, 400)])
@pytest.mark.parametrize("asked_each_second", [10, 60, 144])
def test_speed_sets_the_ticks_a_second_whatever_the_frame_rate(speed, ticks, asked_each_second):
    pace = Pace()
    pace.set_speed(speed, 100)
    moments = (100.001 + (frame + 1) / asked_each_second for frame in range(10 * asked_each_second))
    assert sum(ticks_due(pace, now) for now in moments) == ticks


def test_after_a_long_stall_the_game_does_not_race_to_catch_up():
    pace = Pace()
    pace.set_speed(1, 0)
    assert ticks_due(pace, 3600) == 2


def test_a_pause_keeps_the_part_of_a_tick_that_has_passed():
    pace = Pace()
    pace.set_speed(1, 0)
    pace.set_speed(0, 0.15)
    assert pace.wait(50) is None
    pace.set_speed(2, 60)
    assert pace.wait(60) == pytest.approx(0.025)


def test_a_machine_that_cannot_keep_up_plays_slowly_and_says_so_until_it_can(tmp_path, monkeypatch):
    scenes, tick_seconds = Scenes(tmp_path), 0.1

    def labour(_world):
        scenes.now += tick_seconds

    def play_until(moment):
        while scenes.now < moment:
            wait = scenes.advance(wants_frame=False)
            scenes.now += wait + 1e-9

    monkeypatch.setattr("crownmarch.game.game.PHASES", [labour])
    scenes.ask("start", level="first-tithe")
    play_until(10)
    assert scenes.take("slowed") == []
    scenes.ask("speed", speed=8)
    play_until(20)
    assert scenes.take("slowed")[-1] == ["This computer cannot keep up: playing at 2.0×"]
    assert scenes.record["tick"] in range(148, 153)
    tick_seconds = 0.01
    play_until(27)
    assert scenes.take("slowed")[-1] == [""]
