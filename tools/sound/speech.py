"""Heroes' babble. It keeps the rhythm of the written line, but none of its words."""

import re
from typing import NamedTuple

import numpy as np

from crownmarch.content.voices import Mood
from sound.creatures import Creature
from sound.throat import CONSONANTS, Syllable, uttered
from sound.waves import Dice, Wave, curve

MOST_SYLLABLES = 11
LEAST_SECONDS = 1.1


class Delivery(NamedTuple):
    contour: tuple[float, ...]
    """In semitones, across the line."""
    stress: float
    """How far a stressed syllable rises."""
    seconds: float
    """Of a syllable."""
    breath: float = 0
    tremble: float = 0
    bright: float = 0


DELIVERIES = {
    Mood.HURT: Delivery((7, 8, 4, 5, 0), 1.5, 0.13, breath=0.14, tremble=0.6),
    Mood.FIGHTING: Delivery((5, 7, 6, 9, 6), 3, 0.1, bright=0.3),
    Mood.QUESTING: Delivery((0, 2, 3, 5, 4), 2.5, 0.115, bright=0.1),
    Mood.RESTING: Delivery((2, 0, -2, -3, -5), 0.8, 0.19, breath=0.2, bright=-0.35),
    Mood.MENDING: Delivery((1, 3, 0, 3, -1), 2, 0.135),
    Mood.WANTING: Delivery((3, 0, -2, -2, 3), 1.2, 0.155, breath=0.08, bright=-0.15),
    Mood.IDLE: Delivery((1, 4, 1, 0, -2), 2.5, 0.13),
}


def _beats(line: str) -> list[tuple[bool, str]]:
    """For each syllable: whether it is stressed, and the punctuation after it."""
    beats = []
    for word, mark in re.findall(r"([\w']+)([.,!?:;]?)", line.lower()):
        count = max(len(re.findall(r"[aeiouy]+", word.removesuffix("e"))), 1)
        beats += [(index == 0 and len(word) > 3, mark * (index == count - 1)) for index in range(count)]
    return beats if len(beats) <= MOST_SYLLABLES else beats[: MOST_SYLLABLES - 3] + beats[-3:]


def babble(dice: Dice, hero: Creature, mood: Mood, line: str) -> Wave:
    delivery, beats = DELIVERIES[mood], _beats(line)
    seconds = max(delivery.seconds / hero.pace, LEAST_SECONDS / len(beats) - 0.05)
    syllables = []
    for (stressed, mark), level in zip(beats, curve(delivery.contour, len(beats)), strict=True):
        pitch = level + delivery.stress * stressed + dice.normal(0, 0.5)
        turn = {"?": (0, 1, 5), "!": (2, 3, -1), ".": (0.5, -1, -3), ",": (0, 0, 1)}.get(mark, (0, 0.5, -0.5))
        syllables.append(
            Syllable(
                consonant=dice.choice([*CONSONANTS, *"bdmnlw"]),
                vowels="".join(dice.choice(list("aaeeoouir"), 1 + (stressed or bool(mark)))),
                seconds=seconds * (1.9 if mark else 1.2 if stressed else 0.8),
                semitones=[pitch + step for step in turn],
                strength=1 if stressed else 0.75,
                pause=0.14 * bool(mark),
            )
        )
    colour = {
        name: float(np.clip(getattr(hero, name) + getattr(delivery, name), 0, 1))
        for name in ("breath", "tremble", "bright")
    }
    return uttered(dice, hero.model_copy(update=colour), syllables)
