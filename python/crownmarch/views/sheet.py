"""The rows that every panel is made of. Each `look` names a scene in scenes/hud/rows."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import Any

from msgspec import Struct

from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text

Words = Text | str
"""A plain string is a figure, or something that a player typed."""


class Tone(StrEnum):
    PLAIN = auto()
    GOOD = auto()
    WARN = auto()
    BAD = auto()


class Link(Struct):
    """Moves the map to a place, and selects the thing there if it names one."""

    x: int
    y: int
    plane: int
    thing: int = 0

    @property
    def spot(self) -> Spot:
        return Spot(self.x, self.y, self.plane)


class Action(Struct):
    """A button, with the command that it sends."""

    label: Words
    command: dict[str, Any] | None
    price: int = 0
    refusal: Text | None = None
    icon: str = ""
    about: Text | None = None
    question: Text | None = None
    """The player must agree to this first."""
    chosen: bool = False
    aim: dict[str, Any] | None = None
    """In place of a command: the flag whose sum the player is to choose."""
    tool: str = ""
    """In place of a command: what the player takes in hand, to click the map with."""
    request: dict[str, Any] | None = None
    """In place of a command: what to ask of the door, once the player agrees to the question."""


class Choice(Struct):
    id: str
    label: Text


class Picture(Struct):
    icon: str
    label: Text


class Heading(Struct):
    label: Words
    value: Words | None = None
    look: str = "heading"


class Line(Struct):
    label: Words
    value: Words | None = None
    icon: str = ""
    note: Words | None = None
    tone: Tone = Tone.PLAIN
    link: Link | None = None
    tooltip: Words | None = None
    look: str = "line"
    """Or "entry", which is of fixed height, for long lists."""


class Portrait(Line):
    """A line with a large picture."""

    look: str = "portrait"


class Event(Line):
    """A line with a button that goes back to before it."""

    look: str = "event"
    rewind: Action | None = None


class Fighter(Line):
    """An entry with a bar of health across the foot of its picture."""

    look: str = "fighter"
    share: float = 1
    colour: str = Tone.PLAIN


class HostCard(Fighter):
    """A line with a bar of health under it, and a button beside it."""

    look: str = "host"
    action: Action | None = None


class Prose(Struct):
    text: Words
    look: str = "prose"


class Meter(Struct):
    label: Text
    value: Words
    share: float
    colour: str = Tone.PLAIN
    look: str = "meter"


class Points(Struct):
    """A sign for each point: the unit's own, those added, and those lost."""

    label: Text
    value: str
    sign: str
    own: int
    added: int
    lost: int
    tooltip: Text
    look: str = "points"


class Buttons(Struct):
    actions: list[Action]
    look: str = "buttons"


class Offer(Struct):
    """One wide button, with its `about` and its refusal written out."""

    action: Action
    look: str = "offer"


class Switch(Offer):
    look: str = "switch"


class Gallery(Struct):
    pictures: list[Picture]
    look: str = "gallery"


class Chart(Struct):
    heights: list[float]
    """At least two, each from 0 to 1."""
    most: Words
    start: Words
    end: Words
    look: str = "chart"


class FlowStage(Struct):
    """A stop on the gold's way. The shares set the widths of its arrows."""

    label: Text
    icon: str
    value: Words
    inflow: Text
    inflow_share: float
    leak: Text | None
    leak_share: float
    look: str = "flow_stage"


Row = Heading | Line | Prose | Meter | Points | Buttons | Offer | Gallery | Chart | FlowStage


def section(label: Words, rows: Iterable[Row], value: Words | None = None) -> list[Row]:
    """The rows under a heading; with no rows, nothing."""
    body = list(rows)
    return [Heading(label, value), *body] if body else []
