"""The fixed words of the scenes and their scripts."""

import json
import re
from collections.abc import Iterator

STRING = r'"(?:[^"\\]|\\.)*"'
# `words` is what a scene passes to a label of its own.
SHOWN = re.compile(rf"(?m)^(?:\w+/)*(?:text|tooltip_text|placeholder_text|title|words) = ({STRING})")
PASSED = re.compile(rf"\btr\(\s*({STRING})")
ASSIGNED = re.compile(r"(?:\.(?:\w+_)?text|\bwords) :?= (.*)")
NEVER_TRANSLATED = "auto_translate_mode = 2"


def _read(quoted: str) -> str:
    return str(json.loads(quoted, strict=False))


def _are_words(text: str) -> bool:
    return bool(re.search(r"[A-Za-z]{2}", text))


def in_scene(source: str) -> Iterator[str]:
    """Leaves out the samples in nodes that Python fills: those are set never to be translated."""
    untranslated: dict[str, bool] = {}
    for node in source.split("\n[node ")[1:]:
        header = dict(re.findall(r'(\w+)="([^"]*)"', node.partition("\n")[0]))
        parent = header.get("parent")
        path = "." if parent is None else f"{parent}/{header['name']}".removeprefix("./")
        inherits = "auto_translate_mode" not in node and untranslated.get(parent or "", False)
        untranslated[path] = inherits or NEVER_TRANSLATED in node
        if not untranslated[path]:
            yield from filter(_are_words, map(_read, SHOWN.findall(node)))


def in_script(source: str) -> Iterator[str]:
    """What is passed to `tr`, and the capitalised strings that are assigned to a node's text."""
    yield from map(_read, PASSED.findall(source))
    for assigned in ASSIGNED.findall(source):
        for mark, quoted in re.findall(rf"([&^]?)({STRING})", assigned):
            if not mark and quoted[1].isupper():
                yield _read(quoted)
