"""What panels ask the map to draw."""

from collections.abc import Iterable
from typing import Any

from crownmarch.core.geometry import Spot
from crownmarch.views.sheet import Tone, Words

Mark = dict[str, Any]


def ring(centre: Spot, radius: int, tone: Tone = Tone.PLAIN) -> Mark:
    return {"shape": "ring", **centre._asdict(), "radius": radius, "tone": tone}


def label(spot: Spot, text: Words, tone: Tone = Tone.PLAIN) -> Mark:
    return {"shape": "label", **spot._asdict(), "text": text, "tone": tone}


def line(spots: list[Spot], tone: Tone = Tone.PLAIN) -> Mark:
    return {"shape": "line", "plane": spots[0].plane, "points": _points(spots), "tone": tone}


def tiles(spots: list[Spot], tone: Tone = Tone.PLAIN) -> Mark:
    return line(spots, tone) | {"shape": "tiles"}


def strokes(ends: list[float], plane: int, tone: Tone = Tone.PLAIN) -> Mark:
    """`ends` has x and y of one end and then of the other, for each stroke."""
    return {"shape": "strokes", "plane": plane, "points": ends, "tone": tone}


def _points(spots: Iterable[Spot]) -> list[int]:
    return [coordinate for spot in spots for coordinate in (spot.x, spot.y)]
