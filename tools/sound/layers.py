"""The layers from which effects are put together: coins, knocks, gusts, runs of notes and the like."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Concatenate, ParamSpec, TypeAlias

import numpy as np
from scipy import signal

from sound.instruments import Instrument, note_number, struck
from sound.waves import (
    RATE,
    Dice,
    Wave,
    clock,
    curve,
    dying,
    faded,
    filtered,
    full,
    mixed,
    noise,
    phase_of,
    samples,
    wander,
)

Settings = ParamSpec("Settings")


@dataclass(frozen=True)
class Layer:
    make: Callable[[Dice], Wave]
    starts: tuple[float, ...] = (0,)
    gain: float = 1

    def at(self, *starts: float) -> "Layer":
        """Sounded at each of these times, a little differently each time."""
        return replace(self, starts=starts)

    def __mul__(self, gain: float) -> "Layer":
        return replace(self, gain=self.gain * gain)


Recipe: TypeAlias = Sequence[Layer]


def cooked(dice: Dice, recipe: Recipe) -> Wave:
    return mixed((start, full(each.make(dice)) * each.gain) for each in recipe for start in each.starts)


def layer(make: Callable[Concatenate[Dice, Settings], Wave]) -> Callable[Settings, Layer]:
    """Lets a recipe give a maker's settings now, and the dice later."""

    def with_settings(*settings: Settings.args, **named: Settings.kwargs) -> Layer:
        return Layer(lambda dice: make(dice, *settings, **named))

    return with_settings


@layer
def notes(dice: Dice, instrument: Instrument, names: str, step: float = 0.09, last: float = 0.3) -> Wave:
    """One a step. `C4+G4` sound together, and `-` holds for another step."""
    beats = names.split()
    onsets = [index for index, beat in enumerate(beats) if beat != "-"]
    lengths = [*np.diff(onsets) * step, last]
    return mixed(
        (index * step, instrument(dice, note_number(name), length))
        for index, length in zip(onsets, lengths, strict=True)
        for name in beats[index].split("+")
    )


def _scattered(dice: Dice, count: int, seconds: float, grain: Callable[[], Wave]) -> Wave:
    """Thickest and loudest at first."""
    shares = np.linspace(0, 1, count) ** 1.4 + np.append(0, dice.uniform(0, 0.8 / count, count - 1))
    return mixed((share * seconds, grain() * dice.uniform(0.5, 1) / (1 + share)) for share in shares)


def _metal(dice: Dice, hertz: float, life: float) -> Wave:
    ratios = np.array((1, 1.47, 2.09, 2.56, 3.41, 4.2)) * dice.uniform(0.96, 1.04, 6)
    return struck(((hertz * ratio, 1 / ratio, life / ratio**0.7) for ratio in ratios), rise=0.001)


def _wood(dice: Dice, hertz: float, life: float) -> Wave:
    body = struck(
        (hertz * ratio * dice.uniform(0.96, 1.04), 1 / ratio, life / ratio) for ratio in (1, 1.7, 2.8)
    )
    tap = faded(dying(noise(dice, life / 2, hertz, min(hertz * 6, 7000)), life / 2), 0.001, 0.005)
    return mixed([(0, body), (0, tap * 0.8)])


@layer
def clang(dice: Dice, hertz: float, life: float = 0.5) -> Wave:
    scrape = faded(dying(noise(dice, 0.07, 900, 5500), 0.07), 0.001, 0.01)
    return mixed(
        [(0, _metal(dice, hertz, life)), (0, _metal(dice, hertz * 1.13, life / 2) / 2), (0, scrape / 2)]
    )


@layer
def coins(dice: Dice, count: int, seconds: float, hertz: float = 2500) -> Wave:
    return _scattered(dice, count, seconds, lambda: _metal(dice, hertz * dice.uniform(0.85, 1.3), 0.22))


@layer
def knock(dice: Dice, hertz: float, life: float = 0.14) -> Wave:
    return _wood(dice, hertz, life)


@layer
def clatter(dice: Dice, count: int, seconds: float, hertz: float) -> Wave:
    """Of bones, planks or stones, by its pitch."""
    life = 0.05 + 35 / hertz
    return _scattered(dice, count, seconds, lambda: _wood(dice, hertz * 2 ** dice.uniform(-0.7, 0.7), life))


@layer
def thud(dice: Dice, hertz: float = 85, life: float = 0.3) -> Wave:
    body = np.sin(phase_of(hertz * (1 + np.exp(-clock(life) / 0.03))))
    return faded(dying(body + 1.2 * noise(dice, life, hertz, hertz * 9), life), 0.003, 0.03)


@layer
def gust(dice: Dice, seconds: float, *hertz: float, crest: float = 0.4) -> Wave:
    """Noise whose pitch passes through `hertz`. It is loudest at the share `crest` of its length."""
    length = samples(seconds)
    bins, _, spectrum = signal.stft(dice.standard_normal(length), RATE, nperseg=512)
    octaves = np.log2(np.maximum(bins, 1))[:, None] - curve(np.log2(hertz), spectrum.shape[1])
    air = signal.istft(spectrum * np.exp(-((octaves / 0.6) ** 2)), RATE)[1][:length]
    return faded(air, seconds * crest, seconds * (1 - crest))


@layer
def rumble(dice: Dice, seconds: float, highest: float = 350) -> Wave:
    roll = noise(dice, seconds, 45, highest)
    return faded(dying(roll * (1 + 0.7 * wander(dice, len(roll), 14)), seconds * 2), 0.02, seconds / 2)


@layer
def crackle(dice: Dice, seconds: float, hertz: float = 1800) -> Wave:
    def snap() -> Wave:
        return faded(dying(noise(dice, 0.03, hertz / 2, hertz * 2.2), 0.025), 0.001, 0.005)

    return _scattered(dice, int(seconds * 45), seconds, lambda: snap() * dice.random())


@layer
def bubbles(dice: Dice, count: int, seconds: float, hertz: float, drift: float = 1) -> Wave:
    """Each rises in pitch as it bursts. The last is `drift` times as high as the first."""
    pitches = iter(hertz * np.geomspace(1, drift, count) * 2 ** dice.uniform(-0.3, 0.3, count))

    def bubble() -> Wave:
        pitch = next(pitches)
        life = 0.07 + 30 / pitch
        return faded(dying(np.sin(phase_of(pitch * (1 + 1.3 * clock(life) / life))), life), 0.004, 0.02)

    return _scattered(dice, count, seconds, bubble)


@layer
def creak(dice: Dice, seconds: float, *slips: float, hertz: float = 520) -> Wave:
    """Wood that sticks and slips, so many times a second."""
    length = samples(seconds)
    turns = phase_of(curve(slips, length) * (1 + 0.15 * wander(dice, length, 25))) // (2 * np.pi)
    groan = signal.oaconvolve(np.diff(turns), _wood(dice, hertz, 0.04))
    return faded(filtered(groan, 150, 3000), seconds / 4, seconds / 3)


@layer
def glide(dice: Dice, seconds: float, *hertz: float, waver: float = 0.01) -> Wave:
    """A soft, eerie tone that slides through `hertz`."""
    time = clock(seconds)
    pitch = 2 ** curve(np.log2(hertz), len(time)) * (1 + waver * np.sin(2 * np.pi * 7 * time))
    phases = [phase_of(pitch * (1 + dice.normal(0, 0.005))) for _ in range(3)]
    edge = 0.7 * min(1200 / max(hertz), 1) ** 3  # A high tone's overtones would be shrill.
    tone = np.sum([np.sin(phase + edge * np.sin(2 * phase)) for phase in phases], axis=0)
    return faded(tone, seconds / 4, seconds / 2)


@layer
def twang(dice: Dice, hertz: float) -> Wave:
    """A bowstring."""
    phase = phase_of(hertz * dice.uniform(0.95, 1.05) * (1 + 0.4 * np.exp(-clock(0.25) / 0.02)))
    return faded(mixed((0, dying(np.sin(k * phase) / k, 0.3 / k**0.5)) for k in range(1, 9)), 0.002, 0.03)
