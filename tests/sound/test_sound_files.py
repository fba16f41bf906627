"""The files in assets/audio, whoever made them."""

import hashlib
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pytest
import soundfile

from crownmarch.content.catalog import stock_content
from crownmarch.content.effects import Moment
from crownmarch.content.voices import Mood, stock_voices
from crownmarch.state.facts import Cue
from crownmarch.views.voices import voice_of
from crownmarch.views.voices_field import SHOT_SOUNDS, Playlist
from sound import catalog
from sound.mastering import loudness

AUDIO = Path(__file__).parents[2] / "assets" / "audio"
NOT_IN_TOWN = {
    Cue.NEWS: "interface/news",
    Cue.RAZED: "combat/collapse",
    Cue.POWER: "powers/other",
    Cue.DEATH: "units/goblin/death",
    **{cue: f"signals/{cue}" for cue in (Cue.HORN, Cue.DRUMS, Cue.BOSS, Cue.ALARM)},
}


class Measured(NamedTuple):
    audible_seconds: float
    lufs: float
    peak: float
    edge: float
    fingerprint: str


def measure(path):
    wave, rate = soundfile.read(path, dtype="float32")
    heights = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    audible = np.flatnonzero(heights > heights.max() / 50)
    return Measured(
        (audible[-1] - audible[0]) / rate,
        loudness(wave, rate),
        heights.max(),
        max(heights[0], heights[-1]),
        hashlib.sha256(wave.tobytes()).hexdigest(),
    )


def wanted():
    content, lines = stock_content(), stock_voices().lines
    yield from (NOT_IN_TOWN.get(cue, f"town/{cue}") for cue in Cue)
    yield from (f"units/{kind}/{sound}" for kind in content.units for sound in ("call", "death"))
    yield from (f"buildings/{kind}" for kind in content.buildings)
    yield from (f"powers/{spell}" for spell in content.spells)
    yield from (f"powers/{skill.id}" for skill in content.skills.values() if skill.when is not Moment.ALWAYS)
    yield from (f"powers/{good.id}" for good in content.goods.values() if good.used)
    for blow in ("blade", "maul", "breath", "thrown", "hammer", "building_hit", *SHOT_SOUNDS.values()):
        yield from (f"combat/{blow}/{take + 1}" for take in range(catalog.TAKES_OF_A_BLOW))
    for kind in {voice_of(kind) for kind in content.units.values() if kind.hero}:
        for mood in Mood:
            count = len(lines[kind][mood]) if kind in lines else 3
            yield from (f"voices/{kind}/{mood}_{number + 1}" for number in range(count))


def test_everything_in_the_content_has_a_sound():
    assert [name for name in wanted() if not (AUDIO / f"{name}.ogg").is_file()] == []


def test_all_that_the_generator_knows_is_there_and_fits_in_20_megabytes():
    files = {path.relative_to(AUDIO).with_suffix("").as_posix() for path in AUDIO.rglob("*.ogg")}
    assert set(catalog.makers()) - files == set()
    assert sum(path.stat().st_size for path in AUDIO.rglob("*.ogg")) < 20_000_000


@pytest.mark.parametrize("group", catalog.GROUPS)
def test_a_groups_sounds_are_distinct_clean_long_enough_and_equally_loud(group):
    sounds = {path.relative_to(AUDIO).as_posix(): measure(path) for path in (AUDIO / group).rglob("*.ogg")}
    shortest = {"units": 1, "voices": 1, "music": 90}.get(group, 0.03)
    assert {name: each for name, each in sounds.items() if each.audible_seconds < shortest} == {}
    assert {name: each for name, each in sounds.items() if each.peak > 0.95} == {}, "It may clip"
    assert {name: each for name, each in sounds.items() if each.edge > 0.01} == {}, "It clicks at one end"
    usual = catalog.GROUPS[group].lufs
    assert {name: each for name, each in sounds.items() if abs(each.lufs - usual) > 1.5} == {}
    assert len({each.fingerprint for each in sounds.values()}) == len(sounds) > 0


def test_every_playlist_has_its_tracks():
    tracks = Counter(path.parent.name for path in (AUDIO / "music").rglob("*.ogg"))
    assert tracks["menu"] >= 2
    assert tracks["game"] >= 4
    assert all(tracks[playlist] for playlist in Playlist)
