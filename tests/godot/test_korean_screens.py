"""The real screens in Korean: nothing left in English, nothing clipped, and no glyph missing."""

import re

import polib

from crownmarch.core.languages import catalogues
from crownmarch.core.particles import AFTER_VOWEL

# Names that Korean players read in Latin letters: the game's, the keys' and the render paths'.
KEPT = re.compile(r"Crownmarch|Forward\+|Vulkan|OpenGL|Esc|Shift")
HELPERS = 'extends "res://tests/godot/hud_driver.gd"\nfunc drive() -> void:'


def test_the_main_screens_are_in_korean_and_fit(drive):
    played = drive("korean_driver.gd", language="ko")
    for screen, words in played["words"].items():
        assert len([each for each in words if re.search("[가-힣]", each)]) > 4, screen
    english = {
        each
        for words in played["words"].values()
        for each in words
        if re.search("[a-z]{3}", KEPT.sub("", each))
    }
    assert english == set()
    assert played["clipped"] == {}


def test_the_language_changes_in_play_in_the_scenes_and_the_views_alike(drive, tmp_path):
    (script := tmp_path / "steps.gd").write_text(f"""{HELPERS}
        await in_play()
        for language: String in ["ko", "en"]:
            Rules.remember("language", language)
            await words(given[language])
            note(language, named("KingdomButton").atr(named("KingdomButton").text))
    """)
    goals = {"ko": "고블린 야영지를 찾아 파괴하기", "en": "Find the goblin camp and raze it"}
    assert drive(script, level="first-tithe", renderer=None, given=goals).notes == {
        "ko": "왕국",
        "en": "Kingdom",
    }


def test_every_face_has_every_letter_of_the_catalogue(drive):
    translations = [entry.msgstr for entry in polib.pofile(str(catalogues()["ko"]))]
    letters = set("".join([*translations, *AFTER_VOWEL.values(), "한국어"])) - {"\n"}
    steps = """
        for face: String in ["heading", "body", "body_bold", "body_italic"]:
            var font: Font = load("res://assets/ui/faces/%s.tres" % face)
            var lacks := func(letter: String) -> bool: return not font.has_char(letter.unicode_at(0))
            note(face, given.letters.filter(lacks))
    """
    # No face has this rune, which shows that a missing letter is noticed.
    lacking = drive(steps, renderer=None, given={"letters": [*sorted(letters), "ᚠ"]}).notes
    assert lacking == {face: ["ᚠ"] for face in ("heading", "body", "body_bold", "body_italic")}
