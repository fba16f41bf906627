"""Each kind of unit's call and death, from its line in kinds.yaml or else from its figures."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from crownmarch.content.kinds import UnitKind
from crownmarch.content.reading import hint
from sound.instruments import bell, chime
from sound.layers import (
    Layer,
    Recipe,
    bubbles,
    clatter,
    coins,
    cooked,
    crackle,
    creak,
    glide,
    gust,
    knock,
    notes,
    rumble,
    thud,
    twang,
)
from sound.throat import Syllable, Throat, uttered
from sound.waves import Dice, Wave, mixed

LEAST_SECONDS = 1.15
Cry = tuple[Syllable, ...]


def _cry(written: str) -> Cry:
    """Syllables parted by `|`. Each is consonant-vowels, seconds, and semitones to pass through."""
    syllables = []
    for part in written.split("|"):
        sound, seconds, *semitones = part.split()
        consonant, _, vowels = sound.rstrip(".").rpartition("-")
        pause = 0.09 * sound.endswith(".")
        syllables.append(Syllable(consonant, vowels, float(seconds), [*map(float, semitones)], pause=pause))
    return tuple(syllables)


# A call and a death. A full stop puts a pause after a syllable.
CRIES = {
    name: (_cry(call), _cry(death))
    for name, (call, death) in {
        "hail": ("h-ei. .3 2 5 3 | h-o .15 0 1 | l-ou .5 4 5 -1", "a. .2 6 8 | h-aaou .9 9 7 1 -6"),
        "grumble": (
            "m-r. .3 0 2 -1 | w-a .14 2 | d-u .12 0 | n-au .4 1 -1 3",
            "u. .15 5 7 | w-oau .9 7 5 -2 -7",
        ),
        "fuss": (
            "y-e .2 3 5 | s-i. .15 1 | m-a .12 4 | d-e .12 3 | t-i .35 2 7",
            "n-o. .22 6 8 | n-oou .85 10 8 -4",
        ),
        "jeer": (
            "h-a. .16 3 5 | h-a. .14 2 3 | y-aar .65 0 4 1 -3",
            "g-a. .2 4 7 | ar .65 7 3 -3 | k-u .2 -6 -8",
        ),
        "cackle": (
            "n-ie .2 0 6 | h-e .09 7 | h-e .09 6 | h-e .09 4 | h-e .09 3 | h-ia .4 2 6 -2",
            "y-ia .7 5 11 9 2 | g-r. .14 -1 | k-u .2 -4 -8",
        ),
        "roar": ("g-r. .3 -3 0 | r-oaar .95 0 5 4 -3", "r-aao. .75 3 7 2 | g-uru .7 -1 -4 -9"),
        "howl": (
            "g-rr .35 -17 -15 | w-auuuu 1.1 -5 3 5 5 4 0",
            "y-ia. .14 9 12 | y-iu. .14 8 10 | iuu .8 7 4 -4",
        ),
        "squeak": (
            "i. .1 0 4 | i. .1 1 5 | ie. .25 3 6 0 | i. .09 2 5 | i .25 4 1",
            "ie. .55 4 9 7 | i. .12 3 | e .3 0 -7",
        ),
        "bray": (
            "h-i .25 12 14 | h-ao. .35 0 -2 | h-i .22 12 13 | h-ao .45 0 -4",
            "h-ie .45 11 15 12 | h-aou .9 1 -3 -9",
        ),
        "moan": ("m-uoaou 1.4 -2 1 2 -1 -3", "ao. .45 2 4 | h-ouu 1 0 -4 -10"),
        "screech": ("k-iea. .55 3 8 5 | k-ia .6 5 9 0", "k-iiea 1.2 8 11 6 -6"),
        "neigh": (
            "h-ie .3 5 12 | h-e .1 11 | h-e .1 9 | h-e .1 6 | h-a .1 3 | b-ru .4 -6 -12",
            "h-iea 1.2 9 13 5 -9",
        ),
        "cheer": ("h-u. .16 0 2 | r-aaa .9 5 8 7 3", "h-a. .25 5 8 | w-aaou .9 7 6 0 -7"),
        "proclaim": (
            "f-o .2 0 1 | d-e .12 0 | k-a .1 4 | r-aau .7 7 7 5",
            "a .16 5 | l-aa. .4 8 9 4 | h-ou .65 2 -2 -8",
        ),
        "bellow": ("h-u. .16 2 0 | h-u. .16 3 1 | y-aaar .8 4 9 8 2", "g-raa. .7 7 10 4 | h-ur .5 -1 -8"),
        "whoop": ("h-a .15 0 1 | l-uuu. .55 7 10 9 | h-ei .35 4 7 2", "h-ai. .3 7 11 | eaou .85 8 3 -7"),
        "laugh": (
            "m-ua .28 0 5 | h-a .13 7 | h-a .13 5 | h-a .13 4 | h-aa .5 3 4 -3",
            "n-oou. .75 5 10 6 | h-au .45 0 -8",
        ),
        "chant": ("aa .45 0 0 | l-e .2 2 2 | m-eeu .7 5 5 4 4", "o. .25 5 7 | m-aaou 1 4 3 -2 -7"),
        "hiss": (
            "s-i .2 2 3 | s-ia. .4 3 5 1 | s-e .15 0 | s-ii .4 -1 -4",
            "s-iaa. .7 6 11 5 | s-e .2 0 | s-u .3 -7",
        ),
        "bark": (
            "g-rr .35 -7 -5 | w-au. .17 3 7 0 | w-au. .17 4 8 0 | r-aou .35 3 7 -3",
            "y-ai. .18 12 16 | y-ai. .16 11 14 | aur .7 8 2 -8",
        ),
        "cluck": (
            "b-o. .08 0 2 | b-o. .08 0 2 | b-o. .08 1 3 | b-e .1 2 | k-aaa .5 9 11 7",
            "k-aa. .5 9 13 10 | b-o. .1 3 | k-r .4 0 -8",
        ),
    }.items()
}

# For things with no throat: a call and a death, at a pitch.
NOISES: dict[str, Callable[[float], tuple[Recipe, Recipe]]] = {
    "ooze": lambda hertz: (
        [bubbles(13, 1.1, hertz, 1.5), gust(0.4, hertz * 2, hertz * 5).at(0, 0.6) * 0.25],
        [gust(0.4, hertz * 8, hertz * 2, crest=0.05), bubbles(20, 1.2, hertz * 2.2, 0.3).at(0.1)],
    ),
    "rattle": lambda hertz: (
        [clatter(7, 0.28, hertz).at(0, 0.42, 0.85), gust(1.2, hertz / 2, hertz) * 0.15],
        [clatter(30, 1.1, hertz * 0.8), clatter(3, 0.25, hertz / 3).at(0.95)],
    ),
    "timber": lambda hertz: (
        [creak(0.7, 25, 60, hertz=hertz), creak(0.6, 55, 30, hertz=hertz).at(0.65)],
        [creak(0.6, 70, 20, hertz=hertz), clatter(20, 0.9, hertz).at(0.5)],
    ),
    "stone": lambda hertz: (
        [rumble(1.4, hertz * 2), clatter(6, 1, hertz) * 0.6],
        [rumble(1.6, hertz * 2), clatter(35, 1.3, hertz * 1.5)],
    ),
    "flame": lambda hertz: (
        [gust(1.3, hertz, hertz * 3, hertz), crackle(1.2) * 0.5],
        [gust(1.5, hertz * 6, hertz, crest=0.1), crackle(0.8) * 0.4],
    ),
    "spirit": lambda hertz: (
        [glide(1.4, hertz, hertz * 1.5, hertz * 1.33), gust(1.4, hertz * 2, hertz * 4) * 0.4],
        [glide(1.6, hertz * 2, hertz * 1.5, hertz / 2, waver=0.04), gust(1.6, hertz * 5, hertz) * 0.5],
    ),
    "storm": lambda hertz: (
        [gust(1.6, hertz, hertz * 3, hertz * 1.5), crackle(0.3).at(0.5) * 0.6, rumble(1.3).at(0.55) * 0.8],
        [crackle(0.3), rumble(1.8, hertz), gust(1.7, hertz * 5, hertz / 2, crest=0.1) * 0.7],
    ),
    "skitter": lambda hertz: (
        [clatter(12, 0.3, hertz).at(0, 0.4, 0.85), gust(0.6, hertz * 1.5, hertz * 2.2).at(0.55) * 0.5],
        [glide(0.5, hertz * 0.7, hertz, hertz / 3, waver=0.1) * 0.6, clatter(18, 1, hertz * 0.7).at(0.3)],
    ),
    "winch": lambda hertz: (
        [
            knock(hertz * 1.6, 0.06).at(0, 0.14, 0.3, 0.48, 0.7),
            creak(1.1, 30, 90, hertz=hertz),
            thud().at(1.1),
        ],
        [
            creak(0.4, 80, 160, hertz=hertz),
            twang(70).at(0.35),
            clatter(24, 0.9, hertz).at(0.45),
            thud().at(0.9),
        ],
    ),
    "hull": lambda hertz: (
        [
            creak(0.8, 18, 42, 26, hertz=hertz).at(0, 0.85),
            gust(1.8, 500, 1300, 600) * 0.35,
            notes(bell, "E5 E5", 0.22, 0.2).at(0.5) * 0.35,
        ],
        [
            creak(0.9, 60, 14, hertz=hertz),
            clatter(22, 0.7, hertz * 1.5).at(0.5),
            gust(1.3, 1800, 400, crest=0.15).at(0.8) * 0.8,
            bubbles(16, 1.2, hertz, 0.6).at(1.2) * 0.6,
        ],
    ),
}


def _known_manner(manner: str) -> str:
    if manner not in CRIES | NOISES:
        raise ValueError(f"unknown manner{hint(manner, [*CRIES, *NOISES])}")
    return manner


class Creature(Throat):
    manner: Annotated[str, AfterValidator(_known_manner)]
    pace: Annotated[float, Field(ge=0.4, le=2)] = 1
    crowd: Annotated[int, Field(ge=1, le=8)] = 1
    """How many call at once, for a company."""
    carries: Literal[
        "nothing", "metal", "coins", "wood", "horse", "wheels", "wings", "fire", "water", "earth", "magic"
    ] = "nothing"
    """What is heard with its call, and as it falls."""


def guessed_from(kind: UnitKind) -> Creature:
    """The more health a figure has, the larger and deeper its throat."""
    size = min(max((kind.health / 90) ** 0.3, 0.6), 2)
    manner = ("roar" if size > 1 else "screech") if kind.unarmed else "jeer"
    return Creature(manner=manner, pitch=135 / size**1.8, size=size, rough=0.4, crowd=min(kind.figures, 8))


_BELONGINGS: dict[str, list[Layer]] = {
    "nothing": [],
    "metal": [coins(6, 0.3, 1150) * 0.3],
    "coins": [coins(10, 0.5) * 0.3],
    "wood": [clatter(5, 0.3, 600) * 0.35],
    "horse": [knock(520, 0.07).at(0, 0.1, 0.21, 0.45, 0.55, 0.66) * 0.45, coins(5, 0.6, 1400) * 0.15],
    "wheels": [creak(0.5, 35, 70, 40).at(0, 0.6) * 0.45, clatter(9, 1, 380) * 0.35],
    "wings": [gust(0.16, 300, 700).at(0, 0.22, 0.44, 0.66) * 0.45],
    "fire": [gust(1.3, 350, 1100, 450) * 0.4, crackle(1.2) * 0.3],
    "water": [gust(0.8, 2200, 700, crest=0.1) * 0.35, bubbles(9, 0.8, 380).at(0.2) * 0.3],
    "earth": [rumble(1.3) * 0.55, clatter(10, 0.9, 450) * 0.25],
    "magic": [notes(chime, "E6 B6 F#6 C#7", 0.11) * 0.2],
}


def _voiced(dice: Dice, creature: Creature, cry: Cry) -> Wave:
    stretch = max(1 / creature.pace, LEAST_SECONDS / sum(each.seconds + each.pause for each in cry))
    lean = dice.normal(0, 1.5 if creature.crowd > 1 else 0.1)
    own = [
        each._replace(
            seconds=each.seconds * stretch * dice.uniform(0.95, 1.2),
            semitones=[step + lean + dice.normal(0, 0.6) for step in each.semitones],
        )
        for each in cry
    ]
    return uttered(dice, creature, own)


def unit_sound(dice: Dice, creature: Creature, *, dies: bool) -> Wave:
    def one() -> Wave:
        if creature.manner in NOISES:
            return cooked(dice, NOISES[creature.manner](creature.pitch)[dies])
        return _voiced(dice, creature, CRIES[creature.manner][dies])

    voices = Layer(
        lambda _: mixed((index * dice.uniform(0.02, 0.05), one()) for index in range(creature.crowd))
    )
    fall = 0.95 / creature.pace if dies else 0
    body = [thud(95 / creature.size).at(fall) * 0.6] if dies and creature.manner in CRIES else []
    return cooked(dice, [voices, *body, *(each.at(fall) for each in _BELONGINGS[creature.carries])])
