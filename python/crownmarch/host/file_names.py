"""Names for the files in the user's folder."""

import re
from itertools import count
from pathlib import Path
from urllib.parse import unquote

# What some file system refuses, hides or reads as a path, and the escape character itself.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f%/\\:*?"<>|]|^\.')


def escaped(text: str) -> str:
    """Any text as a file's name, and never a path."""
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", text)


def unescaped(name: str) -> str:
    return unquote(name)


def unused_name(like: Path) -> Path:
    """The first of NAME-1, NAME-2 and so on that is free."""
    numbered = (like.with_stem(f"{like.stem}-{number}") for number in count(1))
    return next(path for path in numbered if not path.exists())
