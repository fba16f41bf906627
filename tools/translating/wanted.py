"""Every string that a catalogue must hold."""

import dataclasses
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel

from crownmarch.content.catalog import stock_content
from crownmarch.content.effects import Named
from crownmarch.content.level import Action, Goal, Level, Plan, Step
from crownmarch.content.levels import find_level
from crownmarch.content.tuning import Names
from crownmarch.content.voices import Voices, stock_voices
from translating import scenes
from translating.code import Sources

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "python/crownmarch"
# The fields of content and levels that a player reads.
READ: dict[type[BaseModel], tuple[str, ...]] = {
    Named: ("name", "about"),
    Names: ("given", "bynames"),
    Voices: ("lines",),
    Level: ("name", "story", "advice", "epilogue"),
    Goal: ("text",),
    Plan: ("name",),
    Step: ("hint",),
    Action: ("message",),
}


class Message(NamedTuple):
    context: str
    english: str


def wanted() -> dict[Message, str]:
    """Each with the place where it is first found."""
    found: dict[Message, str] = {}
    for place, context, english in sorted(_everywhere(), key=lambda each: each[0]):
        found.setdefault(Message(context, english), place.relative_to(ROOT).as_posix())
    return found


def _everywhere() -> Iterator[tuple[Path, str, str]]:
    yield from Sources(
        [path for path in PACKAGE.rglob("*.py") if PACKAGE / "cli" not in path.parents]
    ).templates()
    for data in (stock_content(), stock_voices()):
        yield from ((PACKAGE / "content/data", "", words) for words in _words_in(data))
    for path in (ROOT / "levels").glob("*.yaml"):
        if not path.name.startswith("bench-"):
            level = find_level(str(path))
            yield from ((path, level.id, words) for words in _words_in(level))
    for pattern, extract in (("*.tscn", scenes.in_scene), ("*.gd", scenes.in_script)):
        for path in (ROOT / "scenes").rglob(pattern):
            if "gallery" not in path.relative_to(ROOT).as_posix():  # It is for artists, and is not shipped.
                yield from ((path, "", words) for words in extract(path.read_text(encoding="utf-8")))


def _words_in(value: object, *, is_read: bool = False) -> Iterator[str]:
    if isinstance(value, str):
        if is_read and value:
            yield value
    elif isinstance(value, BaseModel):
        read = {name for shape, names in READ.items() if isinstance(value, shape) for name in names}
        for name in type(value).model_fields:
            yield from _words_in(getattr(value, name), is_read=name in read)
    elif dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from _words_in(getattr(value, field.name))
    elif isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _words_in(item, is_read=is_read)
