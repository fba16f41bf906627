"""Reads YAML into a definition, and names the line and the cause of everything wrong with it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from crownmarch.core.errors import GameError

MOST_BYTES = 4_000_000
MOST_DEPTH = 16
MOST_VALUES = 100_000
"""Counted with every alias written out."""

Path = tuple[str | int, ...]
Shape = TypeVar("Shape")


class FileProblemsError(GameError):
    """Everything wrong with one file, as `file:line: cause`."""

    def __init__(self, origin: str, problems: Iterable[tuple[int, str]]) -> None:
        self.problems = [f"{origin}:{line}: {cause}" for line, cause in sorted(set(problems))]
        super().__init__("\n".join(self.problems))


def hint(word: str, choices: Iterable[str]) -> str:
    """A suggestion to append to a complaint about `word`."""
    choices = sorted(choices)
    if nearest := get_close_matches(word, choices, n=1):
        return f"; did you mean '{nearest[0]}'?"
    return f"; choose from {', '.join(choices)}" if 0 < len(choices) <= 16 else ""


@dataclass
class _Open:
    """A list or mapping that is still being read."""

    value: list[Any] | dict[str, Any]
    path: Path
    anchor: str | None
    values_before: int
    key: str | None = None


@dataclass
class Document:
    """Plain data in which every scalar is a string, so `no`, `1:30` and `010` mean what their field says."""

    origin: str
    data: Any = None
    lines: dict[Path, int] = field(default_factory=dict)

    @classmethod
    def parse(cls, source: bytes, origin: str) -> "Document":
        document = cls(origin)
        if len(source) > MOST_BYTES:
            raise document.error(1, f"the file is larger than {MOST_BYTES:,} bytes")
        try:
            document._build(yaml.parse(source, Loader=yaml.CBaseLoader))
        except yaml.MarkedYAMLError as error:
            mark = error.problem_mark or error.context_mark
            raise document.error(
                mark.line + 1 if mark else 1, f"this is not valid YAML: {error.problem}"
            ) from None
        except yaml.reader.ReaderError as error:
            line = source[: error.position].count(b"\n") + 1
            raise document.error(line, f"{error.reason}; save the file as UTF-8 text") from None
        if document.data is None:
            raise document.error(1, "the file is empty")
        return document

    def error(self, line: int, cause: str) -> FileProblemsError:
        return FileProblemsError(self.origin, [(line, cause)])

    def line_of(self, path: Path) -> int:
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines.get(path, 1)

    def complain(self, problems: Iterable[tuple[Path, str]]) -> None:
        if found := [(self.line_of(path), cause) for path, cause in problems]:
            raise FileProblemsError(self.origin, found)

    def read_as(self, shape: type[Shape]) -> Shape:
        try:
            return TypeAdapter(shape).validate_python(self.data)
        except ValidationError as error:
            found = [(self.line_of(detail["loc"]), _cause(detail)) for detail in error.errors()]
            raise FileProblemsError(self.origin, found) from None

    def _build(self, events: Iterator[yaml.Event]) -> None:
        root = _Open([], (), None, 0)
        stack = [root]
        anchors: dict[str, tuple[Any, int]] = {}
        values = 0
        for event in events:
            line = event.start_mark.line + 1 if event.start_mark else 1
            if isinstance(event, yaml.CollectionEndEvent):
                done = stack.pop()
                if done.anchor:
                    anchors[done.anchor] = done.value, values - done.values_before
            elif isinstance(event, yaml.NodeEvent):
                if len(stack) == 1 and root.value:
                    raise self.error(line, "a file holds one YAML document")
                value, size = self._value(event, anchors, line)
                values += size
                if values > MOST_VALUES or len(stack) > MOST_DEPTH:
                    raise self.error(
                        line, f"a file holds at most {MOST_VALUES:,} values, {MOST_DEPTH} levels deep"
                    )
                path = self._attach(stack[-1], value, line) if len(stack) > 1 else ()
                if len(stack) == 1:
                    root.value = [value]
                if isinstance(event, yaml.CollectionStartEvent):
                    stack.append(_Open(value, path, event.anchor, values - 1))
        self.data = next(iter(root.value), None) or None

    def _value(
        self, event: yaml.NodeEvent, anchors: dict[str, tuple[Any, int]], line: int
    ) -> tuple[Any, int]:
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in anchors:
                raise self.error(line, f"no finished value has the anchor '{event.anchor}'")
            return anchors[event.anchor]
        if getattr(event, "tag", None):
            raise self.error(line, "YAML tags (words that begin with '!') are not allowed; quote the text")
        if isinstance(event, yaml.ScalarEvent):
            if event.anchor:
                anchors[event.anchor] = event.value, 1
            return event.value, 1
        return ([] if isinstance(event, yaml.SequenceStartEvent) else {}), 1

    def _attach(self, parent: _Open, value: Any, line: int) -> Path:
        path: Path
        if isinstance(parent.value, list):
            path = (*parent.path, len(parent.value))
            parent.value.append(value)
        elif parent.key is not None:
            path = (*parent.path, parent.key)
            parent.value[parent.key], parent.key = value, None
        elif not isinstance(value, str):
            raise self.error(line, "a key must be a plain word")
        else:
            parent.key = value.strip().casefold()
            path = (*parent.path, parent.key)
            if parent.key in parent.value:
                raise self.error(line, f"duplicate key '{value}' (first on line {self.lines[path]})")
        self.lines.setdefault(path, line)
        return path


def _known_keys(model: type[BaseModel] = BaseModel) -> set[str]:
    own = set(model.model_fields) if model.__module__.startswith(__package__) else set()
    return own.union(*map(_known_keys, model.__subclasses__()))


def _cause(detail: ErrorDetails) -> str:
    key = next(
        (part for part in reversed(detail["loc"]) if isinstance(part, str) and part != "[key]"), "the file"
    )
    match detail["type"]:
        case "extra_forbidden":
            return f"unknown key '{key}'{hint(key, _known_keys() - {key})}"
        case "missing":
            return f"'{key}' is missing"
        case "enum" | "literal_error":
            choices = str(detail.get("ctx", {})["expected"]).split("'")[1::2]
            return f"{key}: unknown word '{detail['input']}'{hint(str(detail['input']), choices)}"
        case "model_type" | "dict_type":
            return f"{key}: expected keys with values, such as `name: value`"
    given = f" (found '{detail['input'][:40]}')" if isinstance(detail["input"], str) else ""
    return f"{key}: {detail['msg'].removeprefix('Value error, ')}{given}"
