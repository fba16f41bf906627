import io

import numpy as np
import pytest
import soundfile
from pydantic import ValidationError

import soundgen
from crownmarch.content.voices import Mood
from sound import catalog, creatures, instruments, mastering, music, speech
from sound.score import Tune
from sound.waves import RATE


def dice():
    return np.random.default_rng(1)


def pitch_of(wave, lowest, highest):
    """The median, over its louder moments, of the strongest period between two frequencies."""
    moments = np.lib.stride_tricks.sliding_window_view(wave, 1280)[::640]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(moments, 4096)) ** 2)
    loud, shortest = likeness[likeness[:, 0] > np.median(likeness[:, 0])], int(RATE / highest)
    return RATE / np.median(shortest + loud[:, shortest : int(RATE / lowest)].argmax(axis=1))


def test_a_sound_is_rebuilt_alone_to_the_same_bytes_and_an_edited_one_is_kept(tmp_path, capsys):
    soundgen.main(["goblin", "--draft", str(tmp_path)])
    call, death = sorted(tmp_path.rglob("*.ogg"))
    made = death.read_bytes()
    call.write_bytes(b"A sound designer's own work")
    death.unlink()
    soundgen.main(["goblin", "--draft", str(tmp_path)])
    assert call.read_bytes() == b"A sound designer's own work"
    assert "Kept assets/audio/units/goblin/call.ogg" in capsys.readouterr().out
    assert death.read_bytes() == made
    assert soundfile.info(io.BytesIO(made)).duration > 1


def test_a_misspelt_name_is_refused_with_a_hint(tmp_path, capsys):
    with pytest.raises(SystemExit):
        soundgen.main(["goblin", "gobin", "--draft", str(tmp_path)])
    assert "did you mean 'goblin'?" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("manner", [*creatures.CRIES, *creatures.NOISES])
def test_one_line_gives_a_new_kind_both_its_sounds_however_quick_it_is(manner):
    creature = creatures.Creature(manner=manner, pitch=400, pace=2, crowd=2)
    for dies in (False, True):
        wave = creatures.unit_sound(dice(), creature, dies=dies)
        assert np.isfinite(wave).all()
        assert len(wave) > RATE


@pytest.mark.parametrize("name", sorted(instruments.BAND.keys() - {"bell"}))
def test_an_instrument_plays_in_tune(name):
    wave = instruments.BAND[name](dice(), instruments.note_number("A3"), 1)
    assert pitch_of(wave, 150, 400) == pytest.approx(220, rel=0.008)


def test_a_voice_has_its_classs_pitch_and_its_moods_contour():
    def pitch(kind, mood):
        hero = catalog.creatures()[kind]
        return pitch_of(speech.babble(dice(), hero, mood, "Just a few small words"), 65, 420)

    assert pitch("cleric", Mood.IDLE) > 1.8 * pitch("warrior", Mood.IDLE)
    assert pitch("guard", Mood.FIGHTING) > 1.3 * pitch("guard", Mood.RESTING)


@pytest.mark.parametrize("name", catalog.tunes())
def test_a_melody_fits_its_chords_and_the_second_line_keeps_under_it(name):
    tune = catalog.tunes()[name]
    for strain in tune.strains.values():
        starting = {note.pulse: note.step for note in strain.notes()}
        for root, second in zip(strain.roots(), music.second_line(strain), strict=True):
            assert tune.note(root.step + 4) - tune.note(root.step) == 7, "A diminished chord"
            if root.pulse in starting:
                assert (starting[root.pulse] - root.step) % 7 in {0, 2, 4}
                assert second.step < starting[root.pulse]


def test_a_bar_of_the_wrong_length_is_refused_by_its_number():
    written = catalog.tunes()["market_day"].model_dump()
    written["strains"]["a"]["melody"] = written["strains"]["a"]["melody"].replace("5 - 3 5 - 3", "5 - 3")
    with pytest.raises(ValidationError, match="bar 2 of a needs 6"):
        Tune.model_validate(written)


def test_a_spiky_wave_is_brought_to_its_loudness_without_clipping():
    wave = np.sin(np.arange(RATE) * 0.1) * np.where(np.arange(RATE) % 16_000 < 100, 1, 0.02)
    done = mastering.mastered(wave, -18)
    assert np.abs(done).max() <= mastering.CEILING * 1.001
    assert mastering.loudness(done) == pytest.approx(-18, abs=0.5)


def test_a_kind_with_no_line_of_its_own_gets_a_voice_that_fits_its_size(monkeypatch):
    monkeypatch.setattr(catalog, "_read", lambda *_: {})
    guessed = catalog.creatures()
    rat, troll = (creatures.unit_sound(dice(), guessed[kind], dies=False) for kind in ("giant_rat", "troll"))
    assert pitch_of(rat, 40, 800) > 2 * pitch_of(troll, 40, 800)
