"""Arranges a tune for the band, and plays it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from sound.instruments import BAND, Instrument, bass, drum, dulcimer, harp, lute, tambourine
from sound.score import Note, Section, Strain, Tune
from sound.waves import RATE, Dice, Wave, in_room, samples

TAKES = 3
"""Of each note, so that a repeated one is not a copy."""
RINGING_SECONDS = 6
SLOWING = 0.35
"""How much longer the last pulse is than the others. The band slows over two bars."""
PLUCKED_LEAD = 1.3
"""A string dies away, so it is played harder to carry a melody."""
OPEN_CHORD = (0, 4, 7, 9, 11, 14)
"""Steps above the root: fifth, octave, third, fifth and octave again."""
# The instrument, lowest note (it is tuned to the tonic), seconds, strength and side of each sign of a beat.
STROKES: dict[str, tuple[Instrument, int, float, float, float]] = {
    "D": (drum, 34, 0.35, 0.7, -0.1),
    "d": (drum, 34, 0.2, 0.4, -0.1),
    "t": (drum, 46, 0, 0.22, 0.25),
    "J": (tambourine, 100, 0.08, 0.09, 0.5),
}


class Played(NamedTuple):
    pulse: float
    pulses: float
    instrument: Instrument
    note: int
    strength: float
    side: float
    """From -1 at the left to 1."""


def _lead(dice: Dice, tune: Tune, section: Section, strain: Strain) -> Iterator[Played]:
    if not section.lead:
        return
    instrument, bar = BAND[section.lead], len(tune.figure)
    for pulse, pulses, step in strain.notes():
        # Each four-bar phrase swells and falls away, and leans on the first beat of a bar.
        strength = 0.5 + 0.1 * np.sin(np.pi * (pulse % (4 * bar)) / (4 * bar)) + 0.06 * (pulse % bar == 0)
        strength *= PLUCKED_LEAD if instrument in {lute, harp, dulcimer} else 1
        note = tune.note(step + 7 * section.octave)
        if section.graces and pulses >= 2 and dice.random() < 0.3:
            cut = 0.06 / tune.pulse
            yield Played(pulse - cut, cut, instrument, tune.note(step + 7 * section.octave + 1), 0.3, 0.1)
        yield Played(pulse, pulses * 0.94, instrument, note, strength, 0.1)


def second_line(strain: Strain) -> list[Note]:
    """A note of each chord that lies under the melody, and moves as little as it can."""
    line, melody, last = [], strain.notes(), -3
    for pulse, pulses, root in strain.roots():
        above = [note.step for note in melody if pulse - note.pulses < note.pulse < pulse + pulses]
        ceiling = min(above, default=2) - 2
        choices = [step for step in range(ceiling - 5, ceiling + 1) if (step - root) % 7 in {0, 2, 4}]
        last = min((abs(step - last) + 1.5 * ((step - root) % 7 != 2), step) for step in choices)[1]
        line.append(Note(pulse, pulses, last))
    return line


def _root_between(tune: Tune, root: int, lowest: int) -> int:
    """The step of that root in the octave that begins at the note `lowest`."""
    return root - 7 * ((tune.note(root) - lowest) // 12)


def _backing(tune: Tune, section: Section, strain: Strain) -> Iterator[Played]:
    instrument, bar = BAND[tune.backing], len(tune.figure)
    for first, pulses, root in strain.roots():
        chord = [tune.note(_root_between(tune, root, 45) + step) for step in OPEN_CHORD]
        yield Played(first, pulses, bass, tune.note(_root_between(tune, root, 36)), 0.3, 0)
        if section.backing == "sparse":
            for string, note in enumerate(chord[:4]):
                yield Played(first + string * 0.06 / tune.pulse, pulses, instrument, note, 0.2, -0.4)
            continue
        for pulse in range(first, first + pulses):
            left = min(first + pulses - pulse, 2)
            if section.backing == "broken" and (place := tune.figure[pulse % bar]) != ".":
                strength = 0.28 if pulse == first else 0.21
                yield Played(pulse, left, instrument, chord[int(place)], strength, 0.08 * int(place) - 0.6)
            elif section.backing == "strummed" and (sign := tune.beat[pulse % len(tune.beat)]) in "DdJ":
                for string, note in enumerate(chord[:4] if sign == "D" else chord[4:1:-1]):
                    yield Played(pulse + string * 0.014 / tune.pulse, left, instrument, note, 0.14, -0.45)


def _section(dice: Dice, tune: Tune, section: Section) -> Iterator[Played]:
    strain = tune.strains[section.strain]
    yield from _lead(dice, tune, section, strain)
    yield from _backing(tune, section, strain)
    if section.second:
        for pulse, pulses, step in second_line(strain):
            yield Played(pulse, pulses, BAND[section.second], tune.note(step), 0.24, 0.55)
    for pulse in range(len(strain.bars()) * len(tune.figure) * section.drums):
        if stroke := STROKES.get(tune.beat[pulse % len(tune.beat)]):
            instrument, lowest, seconds, strength, side = stroke
            note = tune.note(_root_between(tune, 0, lowest))
            yield Played(pulse, seconds / tune.pulse, instrument, note, strength, side)


def arranged(dice: Dice, tune: Tune) -> tuple[list[Played], int]:
    """Every note, and the pulse of the closing chord."""
    parts, start = [], 0
    for section in tune.form:
        parts += [
            each._replace(pulse=start + each.pulse, strength=each.strength * section.strength)
            for each in _section(dice, tune, section)
        ]
        start += len(tune.strains[section.strain].bars()) * len(tune.figure)
    for string, step in enumerate(OPEN_CHORD):
        note = tune.note(_root_between(tune, 0, 45) + step)
        parts.append(Played(start + string * 0.08 / tune.pulse, 8, BAND[tune.backing], note, 0.2, -0.3))
    return parts, start


def performed(dice: Dice, tune: Tune) -> Wave:
    parts, end = arranged(dice, tune)
    pulses = np.arange(end + 10)
    slowing = SLOWING * np.clip((pulses - end) / (2 * len(tune.figure)) + 1, 0, 1)
    times = 0.1 + np.append(0, np.cumsum(tune.pulse * (1 + slowing))[:-1])
    stage = np.zeros((samples(times[-1] + RINGING_SECONDS), 2))
    takes: dict[tuple[Instrument, int, float, int], Wave] = {}
    for each in parts:
        start, stop = np.interp((each.pulse, each.pulse + each.pulses), pulses, times)
        key = each.instrument, each.note, round(stop - start, 2), int(dice.integers(TAKES))
        if key not in takes:
            takes[key] = each.instrument(dice, *key[1:3])
        first, angle = int((start + dice.normal(0, 0.004)) * RATE), (each.side + 1) * np.pi / 4
        sides = np.array((np.cos(angle), np.sin(angle))) * each.strength * dice.uniform(0.9, 1.1)
        stage[first : first + len(takes[key])] += takes[key][:, None] * sides
    return in_room(stage, dice, 1.9, 0.4)
