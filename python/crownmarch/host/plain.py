"""Turns what the rules return into the plain data that crosses to Godot, in the player's language."""

import dataclasses
from enum import Enum
from typing import Any

import msgspec

from crownmarch.core.text import Text, Translate


def plain(value: Any, translate: Translate) -> Any:
    """Records become dictionaries and each Text a string. Numbers, strings and arrays pass as they are."""
    if isinstance(value, Text):
        return value.render(translate)
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.asdict(value)
    elif dataclasses.is_dataclass(value):
        value = {field.name: getattr(value, field.name) for field in dataclasses.fields(value)}
    if isinstance(value, dict):
        return {key: plain(item, translate) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item, translate) for item in value]
    return value
