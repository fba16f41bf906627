"""Waves, and the few things that are done to them: shaping, filtering, mixing and a room."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 32_000
Wave: TypeAlias = NDArray[np.float64]
"""Samples; for stereo, [sample, side]."""
Dice: TypeAlias = np.random.Generator


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Wave:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def curve(points: Sequence[float] | Wave, length: int) -> Wave:
    """A line through evenly spaced points."""
    return np.interp(np.linspace(0, len(points) - 1, length), np.arange(len(points)), points)


def wander(dice: Dice, length: int, hertz: float) -> Wave:
    """A random drift of about -1 to 1."""
    return curve(dice.uniform(-1, 1, 2 + int(length / RATE * hertz)), length)


def phase_of(hertz: Wave) -> Wave:
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def faded(wave: Wave, rise: float, fall: float) -> Wave:
    """With smooth ends. Every sound passes through here, so none starts or stops with a click."""
    shape = np.ones(len(wave))
    for seconds, end in ((rise, shape), (fall, shape[::-1])):
        count = min(samples(seconds), len(wave))
        end[:count] *= np.sin(np.linspace(0, np.pi / 2, count)) ** 2
    return (wave.T * shape).T


def dying(wave: Wave, seconds: float) -> Wave:
    """Down by 60 dB after `seconds`."""
    return wave * np.exp(np.arange(len(wave), dtype=np.float64) * (-6.9 / (seconds * RATE)))


def full(wave: Wave) -> Wave:
    """With its peak at 1."""
    return wave / float(np.abs(wave).max())


def filtered(wave: Wave, low: float, high: float, order: int = 2) -> Wave:
    passed: Wave = signal.sosfilt(signal.butter(order, (low, high), "band", fs=RATE, output="sos"), wave, 0)
    return passed


def noise(dice: Dice, seconds: float, low: float, high: float) -> Wave:
    return full(filtered(dice.standard_normal(samples(seconds)), low, high, 3))


def mixed(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """The sum of waves that each begin at a time."""
    placed = [(samples(max(start, 0)), wave) for start, wave in parts]
    total = np.zeros((max(first + len(wave) for first, wave in placed), *placed[0][1].shape[1:]))
    for first, wave in placed:
        total[first : first + len(wave)] += wave
    return total


def in_room(wave: Wave, dice: Dice, seconds: float, wet: float) -> Wave:
    """With reverberation whose highs die first, as they do among stone and timber."""
    if wave.ndim == 2:
        return np.stack([in_room(side, dice, seconds, wet) for side in wave.T], axis=1)
    bands = ((150, 900, 1.0), (900, 2800, 0.7), (2800, 7000, 0.35))
    tail = mixed((0.015, dying(noise(dice, seconds, low, high), seconds * life)) for low, high, life in bands)
    echo = faded(tail, 0.04, 0.05)
    hertz = np.fft.rfftfreq(len(echo), 1 / RATE)
    middle_gain = np.abs(np.fft.rfft(echo))[(hertz > 200) & (hertz < 1500)].mean()
    return mixed([(0, wave), (0, signal.oaconvolve(wave, echo * (wet / middle_gain)))])
