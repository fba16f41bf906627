"""Reads YAML into a definition, and names the line and the cause of everything wrong with it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple, TypeVar, get_args

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from crownmarch.core.errors import GameError

MOST_BYTES = 4_000_000
MOST_DEPTH = 16
MOST_VALUES = 100_000
"""Counted with every alias written out. A long text counts once for each LETTERS_A_VALUE."""
LETTERS_A_VALUE = 64
MOST_PROBLEMS = 100
LONGEST_KEY = 60
QUOTE_IT = "put quotes round a text that holds a comma or a colon"
CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
SLIPS = {
    rb"^ *\t": "indent with spaces, not tabs",
    rb"^```": "remove the ``` lines round it",
    rb"(^ *|[:-])\xc2\xa0": "this line has a no-break space, as from a web page; type an ordinary one",
}
EXPECTED = {
    **dict.fromkeys(("model_type", "dict_type"), "expected keys with values, such as `name: value`"),
    **dict.fromkeys(("list_type", "tuple_type"), "expected a list, such as [one, two]"),
    **dict.fromkeys(("int_parsing", "int_type", "int_parsing_size"), "expected a whole number"),
    **dict.fromkeys(("bool_parsing", "bool_type"), "expected true or false"),
}

Path = tuple[str | int, ...]
Shape = TypeVar("Shape")


class Problem(NamedTuple):
    file: str
    line: int
    cause: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.cause}"


class FileProblemsError(GameError):
    """Everything wrong with one file, as `file:line: cause`."""

    def __init__(self, origin: str, problems: Iterable[tuple[int, str]]) -> None:
        first = sorted(set(islice(problems, MOST_PROBLEMS)))
        self.problems = [Problem(origin, line, " ".join(cause.splitlines())) for line, cause in first]
        super().__init__("\n".join(map(str, self.problems)))


def hint(word: str, choices: Iterable[str]) -> str:
    """A suggestion to append to a complaint about `word`."""
    choices = sorted(choices)
    if nearest := get_close_matches(word[:LONGEST_KEY].strip().casefold(), choices, n=1):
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
            raise document.error(*_bad_yaml(error, source)) from None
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
        if found := [(self.line_of(path), cause) for path, cause in islice(problems, MOST_PROBLEMS)]:
            raise FileProblemsError(self.origin, found)

    def read_as(self, shape: type[Shape]) -> Shape:
        try:
            return TypeAdapter(shape).validate_python(self.data)
        except ValidationError as error:
            found = ((self.line_of(detail["loc"]), _cause(detail, shape)) for detail in error.errors())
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
                if values > MOST_VALUES:
                    raise self.error(
                        line, f"a file holds at most {MOST_VALUES:,} values, aliases written out"
                    )
                if len(stack) > MOST_DEPTH:
                    raise self.error(line, f"values are nested more than {MOST_DEPTH} deep")
                path = self._attach(stack[-1], value, line) if len(stack) > 1 else ()
                if len(stack) == 1:
                    root.value = [value]
                if isinstance(event, yaml.ScalarEvent) and event.style == "|":
                    filled = (below for below, row in enumerate(value.split("\n"), 1) if row.strip())
                    self.lines |= {(*path, index): line + below for index, below in enumerate(filled)}
                if isinstance(event, yaml.CollectionStartEvent):
                    stack.append(_Open(value, path, event.anchor, values - 1))
        self.data = next((value for value in root.value if value != ""), None)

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
            if CONTROL_CHARACTER.search(event.value):
                raise self.error(line, "this text holds a control character; write a backslash as \\\\")
            size = 1 + len(event.value) // LETTERS_A_VALUE
            if event.anchor:
                anchors[event.anchor] = event.value, size
            return event.value, size
        return ([] if isinstance(event, yaml.SequenceStartEvent) else {}), 1

    def _attach(self, parent: _Open, value: Any, line: int) -> Path:
        path: Path
        if isinstance(parent.value, list):
            path = (*parent.path, len(parent.value))
            parent.value.append(value)
        elif parent.key is not None:
            path = (*parent.path, parent.key)
            parent.value[parent.key], parent.key = value, None
        elif not isinstance(value, str) or len(value) > LONGEST_KEY:
            raise self.error(line, f"a key is a word of up to {LONGEST_KEY} letters; {QUOTE_IT}")
        else:
            parent.key = value.strip().casefold()
            path = (*parent.path, parent.key)
            if parent.key in parent.value:
                raise self.error(line, f"duplicate key '{value}' (first on line {self.lines[path]})")
        self.lines.setdefault(path, line)
        return path


def _bad_yaml(error: yaml.MarkedYAMLError, source: bytes) -> tuple[int, str]:
    """The line, and the cause: in plain words, for the slips that cannot be seen or are often pasted in."""
    mark, began = error.problem_mark or error.context_mark, error.context_mark
    line = mark.line if mark else 0
    rows = source.splitlines()[max(line - 1, 0) : line + 1]
    for pattern, slip in SLIPS.items():
        for back, row in enumerate(reversed(rows)):
            if re.search(pattern, row):
                return line - back + 1, f"this is not valid YAML: {slip}"
    context = (
        f" ({error.context} that begins on line {began.line + 1})" if began and began.line < line else ""
    )
    return line + 1, f"this is not valid YAML: {error.problem}{context}"


def _model_in(shape: Any) -> type[BaseModel] | None:
    """The definition that a type holds, inside any list, mapping or union."""
    if not get_args(shape):
        return shape if isinstance(shape, type) and issubclass(shape, BaseModel) else None
    return next(filter(None, map(_model_in, get_args(shape))), None)


def _keys_at(shape: Any, path: Path) -> list[str]:
    model = _model_in(shape)
    for part in path:
        if model and part in model.model_fields:
            model = _model_in(model.model_fields[str(part)].annotation)
    return [key for key, each in model.model_fields.items() if not each.exclude] if model else []


def _cause(detail: ErrorDetails, shape: Any) -> str:
    words = (part for part in reversed(detail["loc"]) if isinstance(part, str) and part != "[key]")
    key, given = next(words, "the file"), detail["input"]
    match detail["type"]:
        case "extra_forbidden" if key == "<<":
            return "merge keys (<<) are not read; write the keys out, or use an alias for the whole value"
        case "extra_forbidden":
            advice = f"; {QUOTE_IT}" if given == "" else hint(key, _keys_at(shape, detail["loc"][:-1]))
            return f"unknown key '{key}'{advice}"
        case "missing":
            return f"'{key}' is missing"
        case "enum" | "literal_error":
            choices = str(detail.get("ctx", {})["expected"]).split("'")[1::2]
            return f"{key}: unknown word '{str(given)[:LONGEST_KEY]}'{hint(str(given), choices)}"
        case "string_type":
            return f"{key}: expected a text; {QUOTE_IT}"
    message = EXPECTED.get(detail["type"]) or detail["msg"].removeprefix("Value error, ")
    if isinstance(given, str):
        message += f" (found '{given[:LONGEST_KEY]}')" if given else " (found nothing)"
    return f"{key}: {message.replace('Input should', 'it should')}"
