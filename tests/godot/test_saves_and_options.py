"""Saving, going back, quitting and the Options page, worked with the mouse and the keys."""

import re

from PIL import Image

from crownmarch.cli.setup.steps import PROJECT

DOOMED = """
name: Doomed
map: {size: 64, woods: 0, hills: 0}
start: {gold: 5, castle: [30, 30]}
time_limit: '1:02'
goals: [{text: Grow rich, gold: 99999}]
"""
HELPERS = 'extends "res://tests/godot/hud_driver.gd"\nfunc drive() -> void:'


def test_quick_saves_thumbnails_a_damaged_save_and_rewinding(drive, tmp_path):
    (tmp_path / "home/saves").mkdir(parents=True)
    (tmp_path / "home/saves/Damaged.save").touch()
    played = drive("saving_driver.gd", level="first-tithe", ticks=150)
    assert played["quick"][0] == played["quick"][1]
    assert played["rewound"] == 0
    with Image.open(tmp_path / "thumbnail.png") as thumbnail:
        assert thumbnail.size == (192, 108)
        assert len(thumbnail.getcolors(10**5)) > 1000


def test_a_defeat_is_rewound_and_the_slowdown_shows(drive, tmp_path):
    (level := tmp_path / "doomed.yaml").write_text(DOOMED)
    (script := tmp_path / "steps.gd").write_text(f"""{HELPERS}
        await choose("Rewind a minute")
        await choose("Yes")
        await words("Gone back to 0:02.")
        check(named("ResultsPage") == null and named("Paused") != null, "the game, paused")
        Rules.slowed.emit("Too slow")
        await words("Too slow")
        Rules.slowed.emit("")
        note("slowed", showing("Too slow") != null)
    """)
    assert drive(script, level=str(level), ticks=309, renderer=None).notes == {"slowed": False}


def test_every_option_takes_effect_in_play_and_is_there_the_next_time(drive, tmp_path):
    played = drive("options_driver.gd", level="first-tithe", renderer=None)
    assert (played["fitted"], played["doubled"], played["locale"]) == (1280, 1920, "ko")
    assert played["keys"] == ["K", "Space", "Equal, Plus, Kp Add", "Left"]
    chosen = {f"volume_{name}": 50 for name in ("master", "music", "effects", "voice")}
    chosen |= {"quiet_news": True, "reduced_motion": True, "language": "ko", "window": "full_screen"}
    chosen |= {"renderer": "gl_compatibility", "scale": 200, "speed": 2}
    assert chosen.items() <= played["settings"].items()

    (script := tmp_path / "steps.gd").write_text(f"""{HELPERS}
        get_window().size = Vector2i(3840, 2160)
        await until(func() -> bool: return named("Continue") != null, "Continue")
        await settle()
        await click(named("Continue"))
        await in_play()
        await press(KEY_K)
        await until(func() -> bool: return Rules.speed == 2, "the remembered key and speed")
        note("again", [TranslationServer.get_locale(), get_viewport().get_visible_rect().size.x])
    """)
    assert drive(script, renderer=None)["again"] == ["ko", 1920]


def test_every_key_of_the_game_can_be_rebound():
    actions = re.findall(
        r'(?m)^(\w+)=\{\n"deadzone"', (PROJECT / "project.godot").read_text(encoding="utf-8")
    )
    listed = (PROJECT / "scenes/menus/key_list.tscn").read_text(encoding="utf-8")
    assert {"pause", *re.findall(r'action = "(\w+)"', listed)} == set(actions)
