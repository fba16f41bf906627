from itertools import pairwise

import numpy as np
import pytest
import soundfile
import yaml

from crownmarch.content.voices import stock_voices
from sound.mastering import loudness

HERO = [44, 52]


def level(folder, *triggers):
    path = folder / "level.yaml"
    written = {
        "name": "Sounds",
        "map": {"size": 96, "woods": 0, "hills": 0},
        "start": {"gold": 1000, "castle": [44, 44], "explored": 20},
        "barred_events": ["all"],
        "triggers": list(triggers),
    }
    path.write_text(yaml.safe_dump(written), encoding="utf-8")
    return str(path)


def wave(side, units, **keys):
    return {"wave": {"side": side, "units": units, **keys}}


def test_distance_overlap_and_repeats_under_a_burst_of_200_cues(drive, tmp_path):
    played = drive("sound_driver.gd", renderer=None, given={"part": "limits", "level": level(tmp_path)})
    gains = played["gains"]
    for fading in ("tax", "goblin", "skeleton"):
        assert all(near > far for near, far in pairwise(gains[fading]))
        assert gains[fading][-1] == 0
    for everywhere in ("horn", "drums", "boss", "warrior", "collector"):
        assert min(gains[everywhere]) == max(gains[everywhere]) > 0
    assert "units/warrior/death" in played["after_a_heros_death"]
    assert len(played["after_a_heros_death"]) == 2

    assert played["most"] == {"Town": 3, "Units": 2}
    town = [name for channel, name, _ in played["started"] if channel == "Town"]
    assert len(town) > 3
    assert all(first != second for first, second in pairwise(town))
    deaths = [(name, seconds) for channel, name, seconds in played["started"] if channel == "Units"]
    assert len(deaths) > 2
    for kind in dict(deaths):
        times = [seconds for name, seconds in deaths if name == kind]
        assert all(later - earlier > 1.8 for earlier, later in pairwise(times))  # give or take a frame
    assert played["again"] == [1, 0, 1]


def test_a_sound_decoded_ahead_is_as_long_and_as_loud_as_its_file(drive):
    from_file, decoded = drive("sound_driver.gd", renderer=None, given={"part": "decoding"})["measures"]
    assert min(from_file) > 1
    assert decoded == pytest.approx(from_file, rel=0.01)


def test_the_menu_and_the_game_shuffle_their_own_tracks(drive, tmp_path):
    played = drive("sound_driver.gd", renderer=None, given={"part": "shuffle", "level": level(tmp_path)})
    for playlist, count in (("menu", 2), ("game", 4)):
        tracks = played[playlist]
        assert all(track.startswith(f"music/{playlist}/") for track in tracks)
        assert all(len(set(tracks[first : first + count])) == count for first in range(0, len(tracks), count))
        assert all(first != second for first, second in pairwise(tracks))
    assert set(played["firsts"]) == set(played["game"])


def test_a_clicked_hero_answers_and_the_music_follows_the_story(drive, tmp_path):
    boss = {"name": "chief", "kind": "gnashfang", "at": [80, 80], "motive": "guard"}
    path = level(
        tmp_path,
        {"do": [wave("crown", {"warrior": 1}, at=HERO, spread=0)]},
        {"when": {"flags": {"explore": 1}}, "do": [{"boss": boss, "message": "He is coming."}]},
        {"when": {"flags": {"explore": 2}}, "do": [wave("crown", {"troll": 12}, beside="chief", level=20)]},
        {
            "when": {"flags": {"explore": 3}},
            "do": [wave("wild", {"troll": 60}, at=[44, 36], motive="raid", target="castle", level=20)],
        },
    )
    played = drive("sound_driver.gd", renderer=None, given={"part": "story", "level": path, "hero": HERO})
    first, too_soon, later = played["said"]
    mood, number = played["voice"].removeprefix("voices/warrior/").split("_")
    assert first == f"“{stock_voices().lines['warrior'][mood][int(number) - 1]}”"
    assert first == too_soon != later
    assert played["rest_seconds"] == 1.5
    buses = played["buses"]
    assert 0 == buses["Voice"] < buses["Effects"] < buses["Music"] < buses["Master"]
    assert played["button"] == "interface/click"
    assert played["fanfare"] == "fanfares/defeat"


def test_a_recorded_battle_has_sound_and_does_not_clip(drive, tmp_path):
    frames_a_second = 5
    heroes = wave("crown", {"warrior": 10, "ranger": 6, "mage": 4}, at=[44, 51], level=5)
    horde = wave("wild", {"goblin": 20, "goblin_archer": 8, "orc_brute": 4}, at=[49, 51], motive="raid")
    played = drive(
        "sound_driver.gd",
        given={
            "part": "battle",
            "level": level(tmp_path, {"do": [heroes, horde]}),
            "frames": 2 * frames_a_second,
        },
        engine=("--write-movie", str(tmp_path / "battle.png"), "--fixed-fps", str(frames_a_second)),
        tolerate="resources still in use at exit",  # A movie's mixer stops with its last frame.
    )
    recording, rate = soundfile.read(tmp_path / "battle.wav")
    without_music = recording[: int(played["music_from_frame"]) * rate // frames_a_second]
    assert -30 < loudness(without_music, rate) < -10
    assert np.abs(recording).max() <= 10 ** (-0.9 / 20)
    assert np.mean(np.abs(recording) > 0.85) == pytest.approx(0, abs=1e-3), "It leans on the limiter"
