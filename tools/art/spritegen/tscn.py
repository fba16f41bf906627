"""Writes Godot's text scenes as its editor would, so that an artist's first save changes only their edit."""

import hashlib
import re
from collections.abc import Iterable

from spritegen.files import PROJECT

UID_DIGITS = "abcdefghijklmnopqrstuvwxy012345678"


def vector(values: Iterable[float]) -> str:
    return "Vector2({}, {})".format(*(round(value) for value in values))


def _hashed(name: str, bits: int) -> int:
    return int.from_bytes(hashlib.sha256(name.encode()).digest()[:8]) >> (64 - bits)


def _new_uid(path: str) -> str:
    number, digits = _hashed(path, 63), ""
    while number:
        number, digit = divmod(number, len(UID_DIGITS))
        digits = UID_DIGITS[digit] + digits
    return f"uid://{digits}"


def _known_uid(path: str) -> str | None:
    """A text resource has its own in its first line. Godot keeps other files' beside them."""
    home = PROJECT / (path + {"tscn": "", "tres": "", "gd": ".uid"}.get(path.rpartition(".")[2], ".import"))
    heading = home.read_text(encoding="utf-8").partition("[ext_resource")[0] if home.is_file() else ""
    found = re.search(r"uid://\w+", heading)
    return found[0] if found else None


def _attributes(**values: str | None) -> str:
    return " ".join(f'{key}="{value}"' for key, value in values.items() if value)


class Scene:
    """Give properties in Godot's own syntax and order, and no defaults. A `parent` of None makes the root."""

    def __init__(self, path: str) -> None:
        self.path = path
        self._resources: dict[tuple[str, str], int] = {}
        self._nodes: list[str] = []

    def resource(self, kind: str, path: str) -> str:
        number = self._resources.setdefault((kind, path), len(self._resources) + 1)
        return f'ExtResource("{number}")'

    def node(self, name: str, kind: str, parent: str | None, **properties: object) -> None:
        self._add(_attributes(name=name, type=kind, parent=parent), "", properties)

    def instance(self, name: str, path: str, parent: str, **properties: object) -> None:
        source = f" instance={self.resource('PackedScene', path)}"
        self._add(_attributes(name=name, parent=parent), source, properties)

    def encode(self) -> bytes:
        heading = f"[gd_scene format=3 {_attributes(uid=_known_uid(self.path) or _new_uid(self.path))}]\n"
        resources = "".join(
            f'[ext_resource {_attributes(type=kind, uid=_known_uid(path))} path="res://{path}" id="{n}"]\n'
            for (kind, path), n in self._resources.items()
        )
        return "\n".join([heading, resources, *self._nodes]).encode()

    def _add(self, place: str, source: str, properties: dict[str, object]) -> None:
        lines = (
            f"{key} = {str(value).lower() if isinstance(value, bool) else value}\n"
            for key, value in properties.items()
        )
        self._nodes.append(
            f"[node {place} unique_id={_hashed(self.path + place, 31)}{source}]\n{''.join(lines)}"
        )
