"""The band. An instrument plays a MIDI note for some seconds, and may ring on after them."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

import numpy as np

from sound.waves import Dice, Wave, clock, dying, faded, full, mixed, noise, phase_of, wander

Instrument: TypeAlias = Callable[[Dice, float, float], Wave]
HIGHEST_PARTIAL = 7500
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def note_number(name: str) -> int:
    """C4 is 60. Sharps and flats are written F#4 and Bb3."""
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + {"": 0, "#": 1, "b": -1}[name[1:-1]]


def hertz_of(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def struck(modes: Iterable[tuple[float, float, float]], rise: float = 0.002) -> Wave:
    """Something that rings at these modes, each a frequency, a strength and a life in seconds."""
    partials = (
        (0, faded(dying(strength * np.sin(2 * np.pi * hertz * clock(life)), life), rise, life / 8))
        for hertz, strength, life in modes
        if hertz < HIGHEST_PARTIAL * 1.3
    )
    return full(mixed(partials))


def _string(hertz: float, life: float, plucked_at: float, dullness: float) -> Wave:
    """Higher partials are weaker, a little sharp, and die sooner."""
    life *= (220 / hertz) ** 0.4
    return struck(
        (
            (
                hertz * k * (1 + 2e-5 * k * k),
                np.sin(np.pi * k * plucked_at) / k**dullness,
                life / (1 + 0.12 * (k - 1) + (hertz * k / 2200) ** 2),
            )
            for k in range(1, min(int(HIGHEST_PARTIAL / hertz), 22) + 1)
        ),
        rise=0.003,
    )


def lute(dice: Dice, note: float, seconds: float) -> Wave:
    """A course of two strings, never quite in tune, and the thump of the body."""
    course = [(0.003 * i, _string(hertz_of(note + 0.03 * i), 2.6, 0.17, 1.25) / (1 + i)) for i in range(2)]
    body = faded(dying(noise(dice, 0.08, 120, 900), 0.08), 0.002, 0.01) * 0.15
    return _damped(full(mixed([*course, (0, body)])), seconds + 0.45)


def harp(dice: Dice, note: float, seconds: float) -> Wave:
    return 0.75 * _damped(_string(hertz_of(note), 3.8, dice.uniform(0.27, 0.33), 1.6), seconds + 1.3)


def dulcimer(dice: Dice, note: float, seconds: float) -> Wave:
    strings = [(0, _string(hertz_of(note + dice.normal(0, 0.025)), 3.2, 0.13, 1.2)) for _ in range(3)]
    return _damped(full(mixed(strings)), seconds + 0.7)


def bass(dice: Dice, note: float, seconds: float) -> Wave:
    return _damped(_string(hertz_of(note), 2.4, dice.uniform(0.2, 0.24), 1.35), seconds + 0.2)


def _damped(wave: Wave, seconds: float) -> Wave:
    return faded(wave[: len(clock(seconds))], 0, 0.25)


def _sustained(
    dice: Dice, note: float, seconds: float, partials: Iterable[float], rise: float, vibrato: float
) -> Wave:
    """A held tone. It brightens as it swells, and its vibrato comes in late."""
    time = clock(seconds + 0.07)
    bend = vibrato * np.clip(time / 0.5 - 0.4, 0, 1) * np.sin(2 * np.pi * dice.uniform(4.8, 5.5) * time)
    bend += 0.025 * wander(dice, len(time), 7) - 0.2 * np.exp(-time / 0.02)
    phase = phase_of(hertz_of(note) * 2 ** (bend / 12))
    breath = 1 - 0.2 * time / time[-1] + 0.06 * wander(dice, len(time), 5) + 0.25 * bend
    swell = faded(breath, min(rise, seconds / 2), min(0.1 + rise / 2, seconds / 2 + 0.03))
    tone = np.zeros(len(time))
    for k, strength in enumerate(partials, 1):
        if k * hertz_of(note) < HIGHEST_PARTIAL:
            tone += strength * swell ** (0.8 + 0.2 * k) * np.sin(k * phase + k * k)
    return full(tone)


def flute(dice: Dice, note: float, seconds: float) -> Wave:
    tone = _sustained(dice, note, seconds, (1, 0.2, 0.16, 0.04, 0.025, 0.008), 0.04, 0.13)
    air = noise(dice, seconds, hertz_of(note) * 1.5, min(hertz_of(note) * 5, HIGHEST_PARTIAL))
    return mixed([(0, tone * 0.43), (0, faded(0.02 * air + 0.07 * dying(air, 0.15), 0.012, 0.06))])


def _resonant(note: float, tilt: float, *peaks: tuple[float, float]) -> Wave:
    """The partials of a tone heard through a body with these resonances and widths."""
    k = np.arange(1.0, 21)
    hertz = k * hertz_of(note)
    body = 0.35 + sum(1 / (1 + ((hertz - centre) / width) ** 2) for centre, width in peaks)
    return body / k**tilt / (1 + (hertz / 3200) ** 4)


def reed(dice: Dice, note: float, seconds: float) -> Wave:
    return 0.5 * _sustained(dice, note, seconds, _resonant(note, 1.25, (1100, 350)), 0.035, 0.07)


def horn(dice: Dice, note: float, seconds: float) -> Wave:
    return 0.53 * _sustained(dice, note, seconds, _resonant(note, 1.35, (480, 330)), 0.08, 0.04)


def viol(dice: Dice, note: float, seconds: float) -> Wave:
    partials = _resonant(note, 1.2, (290, 90), (520, 140), (1900, 500))
    first, second = (_sustained(dice, note + off, seconds, partials, 0.2, 0.1) for off in (0, 0.05))
    return 0.6 * full(first + 0.4 * second)


def chime(dice: Dice, note: float, seconds: float) -> Wave:
    hertz, life = hertz_of(note), 0.6 + seconds
    bar = ((1, 1, 1), (2, 0.1, 0.6), (dice.uniform(3.97, 4.03), 0.16, 0.3), (9.2, 0.04, 0.1))
    return struck((hertz * ratio, strength, life * share) for ratio, strength, share in bar)


def bell(dice: Dice, note: float, seconds: float) -> Wave:
    """Its partials are a church bell's: hum, prime, minor third, fifth, octave and above."""
    modes = ((0.5, 0.5, 1), (1, 0.8, 0.8), (1.19, 0.45, 0.6), (1.5, 0.2, 0.5), (2, 0.7, 0.5), (3, 0.25, 0.25))
    return struck(
        (hertz_of(note) * ratio + dice.normal(0, 0.6), strength * gain, (1.2 + seconds) * share)
        for ratio, strength, share in modes
        for gain in (1, 0.4)
    )


def drum(dice: Dice, note: float, seconds: float) -> Wave:
    """A skin, which drops in pitch as it slackens after the blow."""
    life = 0.3 + seconds
    phase = phase_of(hertz_of(note) * (1 + 0.35 * np.exp(-clock(life) / 0.025)))
    modes = ((1, 1), (1.59, 0.55), (2.14, 0.4), (2.65, 0.25), (3.5, 0.15))
    skin = [(0, dying(strength * np.sin(ratio * phase), life / ratio)) for ratio, strength in modes]
    slap = dying(noise(dice, 0.12, 250, 2400), 0.1) * 0.7
    return faded(full(mixed([*skin, (0, slap)])), 0.002, 0.05)


def tambourine(dice: Dice, note: float, seconds: float) -> Wave:
    jingles = (
        (dice.uniform(0, 0.025), struck([(hertz_of(note) * dice.uniform(1, 2), 1, 0.1 + seconds)]))
        for _ in range(24)
    )
    return full(mixed(jingles))


BAND: dict[str, Instrument] = {
    each.__name__: each for each in (lute, harp, dulcimer, bass, flute, reed, horn, viol, chime, bell)
}
