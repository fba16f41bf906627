"""What heroes say. No rule depends on it."""

from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import Annotated

from pydantic import Field

from crownmarch.content.base import Definition, Name, Words
from crownmarch.content.reading import Document


class Mood(StrEnum):
    """The first that fits a hero is its mood."""

    HURT = auto()  # or running home
    FIGHTING = auto()
    RESTING = auto()
    QUESTING = auto()
    MENDING = auto()
    WANTING = auto()  # supplies or sleep
    IDLE = auto()


Lines = Annotated[tuple[Words, ...], Field(min_length=3)]


class Voices(Definition):
    lines: dict[Name, Annotated[dict[Mood, Lines], Field(min_length=len(Mood))]]
    """By class."""


@cache
def stock_voices() -> Voices:
    source = (files(__package__) / "data" / "voices.yaml").read_bytes()
    return Document.parse(source, "content/data/voices.yaml").read_as(Voices)
