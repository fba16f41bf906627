from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from crownmarch.content.levels import find_level
from crownmarch.core.geometry import Spot
from crownmarch.game.game import Game

SHOWGROUND = Path(__file__).parent.parent / "showground.yaml"
ASSETS = Path(__file__).parents[2] / "assets"


@pytest.fixture
def play(drive):
    def run(part, renderer="gl_compatibility", **given):
        given |= {"part": part, "level": str(SHOWGROUND)}
        return drive("map_driver.gd", scene="res://scenes/world/world.tscn", renderer=renderer, given=given)

    return run


def pixels(played, name):
    return np.asarray(Image.open(played.folder / f"{name}.png").convert("RGB"), dtype=int)


def test_a_unit_behind_the_castle_shows_as_a_silhouette_and_can_be_clicked(play):
    played = play("picking")
    world = Game.new(find_level(str(SHOWGROUND))).world
    assert world.units.spot(played["hidden"]) == Spot(26, 26)
    assert world.chests[played["chest"]].spot == Spot(32, 41)
    changed = np.abs(pixels(played, "with") - pixels(played, "without")).max(axis=2) > 20
    x, y = map(int, played["behind"])
    assert changed[y - 8 : y + 8, x - 8 : x + 8].mean() > 0.6
    # Those who stand in the open, below the castle, are left as they were.
    assert changed[y + 200 :].sum() < 100


def test_the_camera_answers_to_wheel_drag_keys_and_minimap(play):
    play("camera")


def test_units_glide_between_ticks_and_stand_still_when_paused(play):
    play("motion", renderer=None)


def test_the_camera_follows_a_unit_until_the_player_pans(play):
    play("following", renderer=None)


def test_a_wall_that_is_not_begun_wears_no_bars(play):
    play("bars", renderer=None)


@pytest.mark.parametrize("renderer", ["gl_compatibility", "forward_plus"])
def test_dusk_changes_the_ground_far_more_than_a_unit(play, renderer):
    played = play("dusk", renderer)
    change = np.abs(pixels(played, "dusk") - pixels(played, "day")).max(axis=2)
    x, y = map(int, played["boss"])
    assert change[y - 4 : y + 4, x - 4 : x + 4].mean() < 15
    assert change[y - 4 : y + 4, x + 200 : x + 208].mean() > 30


def test_a_sheet_is_loaded_when_its_first_unit_comes_into_sight(play):
    play("newcomer", renderer=None)


def test_every_town_cue_has_its_icon_and_every_power_its_effect(play):
    play("happenings", renderer=None)


def test_draw_calls_do_not_grow_with_the_crowd(play, tmp_path):
    levels = [tmp_path / "few.yaml", tmp_path / "many.yaml"]
    for level, count in zip(levels, (50, 1000), strict=True):
        wave = f"  - do: [wave: {{side: crown, units: {{skeleton: {count}}}, at: [32, 32], spread: 12}}]\n"
        level.write_text(SHOWGROUND.read_text(encoding="utf-8") + wave, encoding="utf-8")
    few, many = play("draw_calls", levels=list(map(str, levels)))["counts"]
    assert many["things"] > few["things"] + 900
    assert 0 < many["calls"] == few["calls"]


def test_both_render_paths_draw_the_same_moment_alike(play):
    opengl, vulkan = (
        pixels(play("portrait", renderer, picture=renderer, ticks=6), renderer)
        for renderer in ("gl_compatibility", "forward_plus")
    )
    assert opengl.std() > 30
    assert np.abs(opengl - vulkan).mean() < 0.01 * 255


@pytest.mark.parametrize("renderer", ["gl_compatibility", "forward_plus"])
def test_land_that_is_kept_looks_like_land_painted_afresh(play, renderer):
    played = play("painting", renderer)
    before, kept, fresh = (pixels(played, name) for name in ("before", "kept", "fresh"))
    assert fresh.std() > 20
    assert (np.abs(before - fresh).max(axis=2) > 30).sum() > 2000  # the road
    assert np.abs(kept - fresh).max() <= 8


def test_sheets_that_are_not_in_use_make_room_in_a_full_atlas(play):
    played = play("crowded_atlas")
    assert played["held"] == [False, False, False, False, True, True]
    assert (np.abs(pixels(played, "before") - pixels(played, "after")).max(axis=2) > 60).sum() < 500


def test_rings_lie_at_their_radius_and_draw_calls_do_not_grow_with_rings_or_labels(play):
    played = play("many_marks")
    few, many = played["calls"]
    assert 0 < many == few
    x, y = map(int, played["rim"])
    assert np.abs(pixels(played, "ringed")[y, x] - (128, 255, 107)).max() < 40
    assert np.abs(pixels(played, "bare")[y, x] - (128, 255, 107)).max() > 40


def test_a_game_at_rest_draws_less_often_until_the_player_stirs(drive):
    script = """
        Engine.max_fps = 0
        var pacer: Node = load("res://scenes/frame_rate.gd").new()
        pacer.seconds_to_rest = 0.0
        add_child(pacer)
        await frames(2)
        note("resting", Engine.max_fps)
        pacer.notification(NOTIFICATION_APPLICATION_FOCUS_OUT)
        await frames(2)
        note("behind", Engine.max_fps)
        await ask({do = "start", level = "first-tithe"})
        await frames(2)
        note("running", Engine.max_fps)
        await ask({do = "speed", speed = 0})
        pacer.seconds_to_rest = 1000.0
        await frames(2)
        note("stirred", Engine.max_fps)
    """
    assert drive(script, scene=None, renderer=None).notes == {
        "resting": 30,
        "behind": 10,
        "running": 60,
        "stirred": 60,
    }


def test_the_gallery_shows_every_sheet_and_icon(drive):
    script = """
        for shelf: String in ["Units", "Props", "Icons"]:
            note(shelf, scene.get_node("%" + shelf).get_children().map(
                func(card: Node) -> String: return card.get_node("%Title").text))
    """
    played = drive(script, scene="res://scenes/gallery.tscn", renderer=None)
    for shelf, pattern in (("Units", "*.json"), ("Props", "*.json"), ("Icons", "*.webp")):
        assert set(played[shelf]) == {path.stem for path in (ASSETS / shelf.lower()).glob(pattern)}
