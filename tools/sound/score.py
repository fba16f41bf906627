"""The tunes as they are written in tunes.yaml."""

import re
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import AfterValidator, Field, model_validator

from crownmarch.content.base import Definition
from crownmarch.content.reading import hint
from sound.instruments import BAND, note_number

MODES = {
    "ionian": (0, 2, 4, 5, 7, 9, 11),
    "dorian": (0, 2, 3, 5, 7, 9, 10),
    "phrygian": (0, 1, 3, 5, 7, 8, 10),
    "mixolydian": (0, 2, 4, 5, 7, 9, 10),
    "aeolian": (0, 2, 3, 5, 7, 8, 10),
}


def _in_the_band(name: str) -> str:
    if name not in BAND:
        raise ValueError(f"unknown instrument{hint(name, BAND)}")
    return name


Player = Annotated[str, AfterValidator(_in_the_band)]


class Note(NamedTuple):
    pulse: int
    pulses: int
    step: int
    """Of the scale, from 0 at the tonic."""


class Strain(Definition):
    melody: str
    chords: str

    def bars(self) -> list[list[str]]:
        return [bar.split() for bar in self.melody.split("|")]

    def notes(self) -> list[Note]:
        notes: list[Note] = []
        for pulse, sign in enumerate(sign for bar in self.bars() for sign in bar):
            if sign == "-":
                notes[-1] = notes[-1]._replace(pulses=notes[-1].pulses + 1)
            elif sign != ".":
                notes.append(Note(pulse, 1, int(sign[0]) - 1 + 7 * (sign.count("'") - sign.count(","))))
        return notes

    def roots(self) -> list[Note]:
        """Of its chords. Two in a bar share it equally."""
        length, bars = len(self.bars()[0]), [bar.split() for bar in self.chords.split("|")]
        return [
            Note(index * length + place * length // len(bar), length // len(bar), int(degree) - 1)
            for index, bar in enumerate(bars)
            for place, degree in enumerate(bar)
        ]


class Section(Definition):
    strain: str
    lead: Player | None = None
    octave: int = 0
    second: Player | None = None
    """Holds a line of the chords' notes under the melody."""
    backing: Literal["broken", "strummed", "sparse"] = "broken"
    drums: bool = False
    graces: bool = False
    strength: float = 1


class Tune(Definition):
    playlist: Literal["menu", "game", "boss", "castle_fall"]
    tonic: Annotated[str, Field(pattern="^[A-G][#b]?[2-5]$")]
    mode: Literal["ionian", "dorian", "phrygian", "mixolydian", "aeolian"]
    pulse: float
    """In seconds."""
    backing: Player
    figure: Annotated[str, Field(pattern="^[0-5.]+$")]
    """For each pulse of a bar, which of the chord's notes the backing plays, from the bottom."""
    beat: Annotated[str, Field(pattern="^[DdtJ.]+$")]
    """For each pulse: the big drum loud or soft, a tap, or jingles."""
    strains: dict[str, Strain]
    form: list[Section]

    def note(self, step: int) -> int:
        return note_number(self.tonic) + 12 * (step // 7) + MODES[self.mode][step % 7]

    @model_validator(mode="after")
    def _bars_add_up(self) -> Self:
        for name, strain in self.strains.items():
            for number, bar in enumerate(strain.bars(), 1):
                if len(bar) != len(self.figure) or not all(re.fullmatch("[1-7][',]?|[-.]", s) for s in bar):
                    raise ValueError(
                        f"bar {number} of {name} needs {len(self.figure)} of 1 to 7, '-' and '.'"
                    )
            if strain.chords.count("|") != strain.melody.count("|"):
                raise ValueError(f"{name} needs chords for each of its bars")
        if unknown := {section.strain for section in self.form} - self.strains.keys():
            raise ValueError(f"the form names the unknown strain '{min(unknown)}'")
        return self
