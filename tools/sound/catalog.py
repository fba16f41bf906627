"""Every sound by name, and how it is made."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar
from zlib import crc32

import numpy as np

from crownmarch.content.catalog import stock_content
from crownmarch.content.reading import Document
from crownmarch.content.voices import stock_voices
from sound import effects, war_effects
from sound.creatures import Creature, guessed_from, unit_sound
from sound.layers import cooked
from sound.mastering import mastered
from sound.music import performed
from sound.score import Tune
from sound.speech import babble
from sound.waves import Dice, Wave, in_room

Entry = TypeVar("Entry")
TAKES_OF_A_BLOW = 4


class Group(NamedTuple):
    lufs: float
    room_seconds: float = 0
    wet: float = 0


# By folder.
GROUPS = {
    "music": Group(-20),
    "fanfares": Group(-18, 1.8, 0.4),
    "signals": Group(-18, 1.8, 0.5),
    "town": Group(-21, 0.7, 0.2),
    "buildings": Group(-22, 0.7, 0.2),
    "powers": Group(-20, 1.1, 0.35),
    "combat": Group(-23, 0.6, 0.2),
    "interface": Group(-27, 0.25, 0.15),
    "units": Group(-20, 0.6, 0.17),
    "voices": Group(-20, 0.4, 0.12),
}


def _read(name: str, shape: type[Entry]) -> Entry:
    return Document.parse(Path(__file__).with_name(name).read_bytes(), f"tools/sound/{name}").read_as(shape)


def creatures() -> dict[str, Creature]:
    """A kind with no line in kinds.yaml gets a voice from its figures."""
    guessed = {kind.id: guessed_from(kind) for kind in stock_content().units.values()}
    return guessed | _read("kinds.yaml", dict[str, Creature])


def bodies() -> dict[str, Creature]:
    return _read("bodies.yaml", dict[str, Creature])


def tunes() -> dict[str, Tune]:
    return _read("tunes.yaml", dict[str, Tune])


def makers() -> dict[str, Callable[[Dice], Wave]]:
    """By path under assets/audio, without `.ogg`."""
    blows = {
        f"{blow}/{take + 1}": recipe
        for blow, recipe in effects.BLOWS.items()
        for take in range(TAKES_OF_A_BLOW)
    }
    shelves = {
        "town": effects.TOWN,
        "signals": effects.SIGNALS,
        "fanfares": effects.FANFARES,
        "interface": effects.INTERFACE,
        "powers": effects.POWERS | war_effects.POWERS,
        "buildings": effects.BUILDINGS | war_effects.BUILDINGS,
        "combat": blows | {"collapse": effects.COLLAPSE},
    }
    found: dict[str, Callable[[Dice], Wave]] = {
        f"{folder}/{name}": partial(cooked, recipe=recipe)
        for folder, recipes in shelves.items()
        for name, recipe in recipes.items()
    }
    for kind, creature in creatures().items():
        found[f"units/{kind}/call"] = partial(unit_sound, creature=creature, dies=False)
        found[f"units/{kind}/death"] = partial(unit_sound, creature=creature, dies=True)
    for kind, creature in (creatures() | bodies()).items():
        for mood, lines in stock_voices().lines.get(kind, {}).items():
            for number, line in enumerate(lines, 1):
                found[f"voices/{kind}/{mood}_{number}"] = partial(babble, hero=creature, mood=mood, line=line)
    for name, tune in tunes().items():
        found[f"music/{tune.playlist}/{name}"] = partial(performed, tune=tune)
    return found


def synthesized(name: str, make: Callable[[Dice], Wave]) -> Wave:
    """Its name is its seed, so no sound changes when another is added."""
    dice, group = np.random.default_rng(crc32(name.encode())), GROUPS[name.partition("/")[0]]
    wave = make(dice)
    return mastered(in_room(wave, dice, group.room_seconds, group.wet) if group.wet else wave, group.lufs)
