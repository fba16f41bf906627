"""What can be wrong with one translation."""

import re
from string import Formatter

import polib

from crownmarch.core.particles import AFTER_VOWEL
from crownmarch.core.text import CLOSING_MARKS

PRINTF = re.compile(r"%[sd]")
# A particle that is typed after a value is wrong for half of all values.
FIXED_PARTICLE = re.compile(
    rf"(\}}|%s)[{CLOSING_MARKS}]?({'|'.join([*AFTER_VOWEL, *AFTER_VOWEL.values()])})(?![가-힣])"
)


def _fields(template: str) -> set[tuple[str, str]]:
    """Each name, with its format unless that is a particle."""
    parts = [(name, spec or "") for _, name, spec, _ in Formatter().parse(template) if name is not None]
    return {(name, "" if spec.lstrip(CLOSING_MARKS) in AFTER_VOWEL else spec) for name, spec in parts}


def fault_of(entry: polib.POEntry) -> str | None:
    english, translation = entry.msgid, entry.msgstr
    if not translation:
        return "missing"
    if entry.fuzzy:
        return "fuzzy"
    try:
        if _fields(english) != _fields(translation) or PRINTF.findall(english) != PRINTF.findall(translation):
            return "its placeholders differ from the English"
    except ValueError as error:
        return f"its braces are broken ({error})"
    if FIXED_PARTICLE.search(translation):
        return "a particle follows a value: write it as in {name:이}"
    return None
