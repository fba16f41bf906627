"""A voice: the harmonics of a buzzing throat, and breath, heard through the moving resonances of a mouth."""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import numpy as np
from pydantic import Field
from scipy import ndimage, signal

from crownmarch.content.base import Definition
from sound.waves import RATE, Dice, Wave, curve, faded, full, mixed, noise, phase_of, samples, wander

Share = Annotated[float, Field(ge=0, le=1)]
FRAME = 128
"""Samples between two positions of the mouth."""
HIGHEST_HARMONIC = 5200
# The first three formants of a grown man, in hertz.
VOWELS = {
    "a": (720, 1180, 2500),
    "e": (500, 1800, 2500),
    "i": (310, 2200, 2900),
    "o": (480, 850, 2450),
    "u": (330, 800, 2300),
    "r": (470, 1300, 1700),
}
UPPER_FORMANTS = (3400, 4300, 5300)
BANDWIDTHS = (100, 120, 170, 260, 320, 400)


class Consonant(NamedTuple):
    formants: tuple[int, int, int]
    voicing: float
    hiss: tuple[int, int] | None = None
    hiss_seconds: float = 0.02


CONSONANTS = {
    "b": Consonant((220, 800, 2200), 0.1, (300, 1200)),
    "d": Consonant((220, 1700, 2600), 0.1, (2000, 4500)),
    "g": Consonant((220, 1900, 2200), 0.1, (1200, 2600)),
    "p": Consonant((300, 800, 2200), 0, (400, 1800), 0.035),
    "t": Consonant((300, 1700, 2600), 0, (2600, 5500), 0.035),
    "k": Consonant((300, 1900, 2200), 0, (1400, 3000), 0.04),
    "f": Consonant((300, 1000, 2200), 0, (1200, 5000), 0.06),
    "s": Consonant((300, 1600, 2600), 0, (3800, 6800), 0.08),
    "h": Consonant((550, 1400, 2500), 0, (700, 2200), 0.07),
    "m": Consonant((250, 950, 2200), 0.45),
    "n": Consonant((250, 1500, 2500), 0.45),
    "l": Consonant((350, 1150, 2800), 0.6),
    "r": Consonant((340, 1100, 1500), 0.6),
    "w": Consonant((290, 620, 2200), 0.55),
    "y": Consonant((270, 2200, 3000), 0.55),
}


class Throat(Definition):
    pitch: Annotated[float, Field(ge=35, le=2000)]
    """In hertz."""
    size: Annotated[float, Field(ge=0.25, le=3)] = 1
    """Of the mouth and throat: 1 for a man, 0.85 for a woman, 1.5 for a troll."""
    rough: Share = 0
    breath: Share = 0.08
    bright: Share = 0.5
    tremble: Share = 0


class Syllable(NamedTuple):
    consonant: str
    """Empty for none."""
    vowels: str
    seconds: float
    semitones: Sequence[float]
    strength: float = 1
    pause: float = 0


def _keyframes(syllables: Sequence[Syllable]) -> tuple[Wave, list[tuple[float, Consonant]]]:
    """Rows of time, semitones, strength and three formants; and when each consonant is released."""
    rows: list[tuple[float, ...]] = []
    releases, now, silent = [], 0.02, True
    for each in syllables:
        shapes = np.array([VOWELS[vowel] for vowel in each.vowels]).T
        consonant = CONSONANTS.get(each.consonant)
        if silent:
            rows.append((now, each.semitones[0], 0, *(consonant.formants if consonant else shapes[:, 0])))
        if consonant:
            closed = (each.semitones[0] - 0.5, consonant.voicing * each.strength, *consonant.formants)
            rows += [(now + 0.015, *closed), (now + 0.045, *closed)]
            now += 0.045
            releases.append((now, consonant))
        sag = (1, 1, 0.9, 0.75, 0.5) if each.pause else (1, 1, 0.85)
        tracks = (each.semitones, np.array(sag) * each.strength, *shapes)
        times = np.linspace(now + 0.03, now + each.seconds, 9)
        rows += zip(times, *(curve(track, len(times)) for track in tracks), strict=True)
        now += each.seconds + 0.01
        if silent := each.pause > 0:
            rows.append((now + min(each.pause, 0.05 + each.seconds / 5), rows[-1][1], 0, *rows[-1][3:]))
            now += each.pause + 0.001
    return np.array(rows), releases


def _mouth(hertz: Wave, formants: Wave) -> Wave:
    """The gain of resonators in a row. `hertz` is [partial, frame], and `formants` [formant, frame]."""
    gain = np.ones(np.broadcast_shapes(hertz.shape, formants[0].shape))
    for centre, width in zip(formants, BANDWIDTHS, strict=True):
        gain /= np.hypot(1 - (hertz / centre) ** 2, hertz / centre * np.maximum(width / centre, 0.06))
    return gain


def uttered(dice: Dice, throat: Throat, syllables: Sequence[Syllable]) -> Wave:
    syllables = [*syllables[:-1], syllables[-1]._replace(pause=0.25)]
    keys, releases = _keyframes(syllables)
    length = (samples(keys[-1, 0] + 0.05) // FRAME + 1) * FRAME
    frames = np.arange(length // FRAME + 1) * FRAME / RATE
    tracks = np.array([np.interp(frames, keys[:, 0], column) for column in keys.T[1:]])
    semitones, strength, *lower = ndimage.gaussian_filter1d(tracks, 1.6)
    formants = np.array([*lower, *(np.full(len(frames), each) for each in UPPER_FORMANTS)]) / throat.size
    shake = throat.tremble * np.sin(2 * np.pi * 6.5 * frames)
    pitch = throat.pitch * 2 ** ((semitones + shake) / 12)

    jitter = 0.006 * wander(dice, length, 30) + 0.05 * throat.rough * wander(dice, length, 130)
    phase = phase_of(curve(pitch, length) * (1 + jitter))
    orders = np.arange(1.0, min(HIGHEST_HARMONIC / pitch.min(), 70))[:, None]
    gains = _mouth(orders * pitch, formants) / orders ** (1.65 - 0.8 * throat.bright)
    gains /= 1 + (orders * pitch / HIGHEST_HARMONIC) ** 10
    gains /= np.linalg.norm(gains, axis=0)
    buzz = np.zeros(length)
    for order, gain in enumerate(gains, 1):
        buzz += curve(gain, length) * np.sin(order * phase + 0.02 * order * order)
    # A growl is every other beat of the throat missing, and a flutter.
    buzz *= 1 + throat.rough * (0.6 * np.sin(phase / 2) + 0.6 * wander(dice, length, 55))

    bins, _, spectrum = signal.stft(dice.standard_normal(length), RATE, nperseg=2 * FRAME)
    airway = _mouth(bins[:, None], formants) * (bins / (400 + bins) / (1 + (bins / 2500) ** 2))[:, None]
    air = signal.istft(spectrum * airway / np.linalg.norm(airway, axis=0), RATE)[1][:length]
    air *= (1 + 0.5 * np.sin(phase)) * 0.7 / air.std()
    voice = (buzz * (1 - throat.breath) + air * throat.breath) * curve(strength * (1 + 0.2 * shake), length)

    hisses = [
        (at + 0.015 - seconds, faded(noise(dice, seconds, *band), seconds / 3, seconds / 2) * 0.13)
        for at, (_, _, band, seconds) in releases
        if band
    ]
    return mixed([(0, faded(full(voice), 0.005, 0.02)), *hisses])
