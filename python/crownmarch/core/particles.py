"""Korean particles, whose form follows the last sound of the word before them."""

import re
import unicodedata
from enum import Enum, auto


class Ending(Enum):
    VOWEL = auto()
    RIEUL = auto()  # ㄹ
    CONSONANT = auto()


# The form after a consonant, which is the one that templates write, and the form after a vowel.
AFTER_VOWEL = {
    "이": "가",
    "은": "는",
    "을": "를",
    "과": "와",
    "으로": "로",
    "이나": "나",
    "이라는": "라는",
}
_ASIDE = re.compile(r"(?<=\S)\s*\([^()]*\)\W*$")
_LAST_WORD = re.compile(r"([^\W_]+%?)[\W_]*$")
# How a word's end is read aloud. The first that fits decides; with none, it ends in a vowel.
_READINGS = (
    (r"[\u11af178]$", Ending.RIEUL),
    (r"[\u11a8-\u11c2036]$", Ending.CONSONANT),  # A round number ends in 십, 백, 천 or 만.
    (r"(^|[A-Z0-9])R$", Ending.RIEUL),  # A capital on its own is read by its name.
    (r"(^|[A-Z0-9])[BCGKPT]$", Ending.VOWEL),
    (r"(?i)le?$", Ending.RIEUL),
    (r"(?i)([mn]e?|ng|ck|ook|(?<![aeiou])[aeiou](bb?|pp?|tt?|[ck]))$", Ending.CONSONANT),
)


def ending_of(words: str) -> Ending:
    """Closing marks and an aside in brackets are not heard. A Latin name is read the English way."""
    last = _LAST_WORD.search(_ASIDE.sub("", unicodedata.normalize("NFC", words)))
    # Decomposing parts a syllable from its final consonant, and a letter from its accent.
    parts = unicodedata.normalize("NFKD", last[1] if last else "")
    sounds = "".join(part for part in parts if not unicodedata.combining(part))
    return next((ending for pattern, ending in _READINGS if re.search(pattern, sounds)), Ending.VOWEL)


def after(words: str, particle: str) -> str:
    """The form of `particle` that follows these words."""
    ending = ending_of(words)
    short = ending is Ending.VOWEL or (ending is Ending.RIEUL and particle == "으로")
    return AFTER_VOWEL[particle] if short else particle
