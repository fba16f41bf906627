"""Writes Godot's text scenes."""

from collections.abc import Iterable


def vector(values: Iterable[float]) -> str:
    return "Vector2({}, {})".format(*(round(value) for value in values))


class Scene:
    """Property values are given in Godot's own syntax. A `parent` of None makes the root."""

    def __init__(self) -> None:
        self._resources: dict[tuple[str, str], int] = {}
        self._nodes: list[str] = []

    def resource(self, kind: str, path: str) -> str:
        number = self._resources.setdefault((kind, path), len(self._resources) + 1)
        return f'ExtResource("{number}")'

    def node(self, name: str, kind: str, parent: str | None, **properties: object) -> None:
        place = "" if parent is None else f' parent="{parent}"'
        self._add(f'name="{name}" type="{kind}"{place}', properties)

    def instance(self, name: str, path: str, parent: str, **properties: object) -> None:
        self._add(
            f'name="{name}" parent="{parent}" instance={self.resource("PackedScene", path)}', properties
        )

    def encode(self) -> bytes:
        resources = "".join(
            f'[ext_resource type="{kind}" path="res://{path}" id="{number}"]\n'
            for (kind, path), number in self._resources.items()
        )
        return "\n".join(["[gd_scene format=3]\n", resources, *self._nodes]).encode()

    def _add(self, heading: str, properties: dict[str, object]) -> None:
        lines = (
            f"{key} = {str(value).lower() if isinstance(value, bool) else value}\n"
            for key, value in properties.items()
        )
        self._nodes.append(f"[node {heading}]\n{''.join(lines)}")
