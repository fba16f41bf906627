"""The settings that the game acts on: what each may be, and the choices that the Options page offers."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from crownmarch.core.text import Text, say

SCALES = (100, 125, 150, 175, 200, 250, 300)
# The first of each is the default. A language is named in itself, so that its reader can find it.
CHOICES: dict[str, list[tuple[Any, Text | str]]] = {
    "language": [("en", "English"), ("ko", "한국어")],
    "window": [("windowed", say("In a window")), ("full_screen", say("Full screen"))],
    "renderer": [
        ("forward_plus", say("Forward+ (Vulkan)")),
        ("gl_compatibility", say("Compatibility (OpenGL)")),
    ],
    "scale": [(0, say("Fit the window")), *((scale, f"{scale}%") for scale in SCALES)],
    "speed": [(1, "1×"), (0.5, "½×"), (2, "2×"), (4, "4×"), (8, "8×")],
}
_Volume = Annotated[float, Meta(ge=0, le=100)]
_Pixels = Annotated[int, Meta(ge=1, le=32_768)]
_Key = Annotated[int, Meta(gt=0, lt=2**23)]
SHAPES: dict[str, Any] = {
    **dict.fromkeys(("volume_master", "volume_music", "volume_effects", "volume_voice"), _Volume),
    **dict.fromkeys(("quiet_news", "reduced_motion"), bool),
    "window_size": tuple[_Pixels, _Pixels],
    "keys": dict[str, _Key],
    "difficulty": Literal["easy", "normal", "hard"],
    "won": dict[str, list[str]],
}


def allows(key: str, value: Any) -> bool:
    if key in CHOICES:
        return not isinstance(value, bool) and any(value == choice for choice, _ in CHOICES[key])
    try:
        msgspec.convert(value, SHAPES.get(key, Any))
    except msgspec.ValidationError:
        return False
    return True


def offered(values: dict[str, Any]) -> dict[str, Any]:
    """For each setting with choices: their values and labels, and the index of the chosen one."""
    page = {}
    for key, choices in CHOICES.items():
        allowed = [value for value, _ in choices]
        chosen = allowed.index(values.get(key, allowed[0]))
        page[key] = {"values": allowed, "labels": [label for _, label in choices], "chosen": chosen}
    return page
