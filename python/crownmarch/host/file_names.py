"""Names for the files in the user's folder."""

import os
import re
import zlib
from itertools import count
from pathlib import Path
from urllib.parse import unquote

# What some file system refuses, hides or reads as a path or an ending, and the escape character itself.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f%/\\:*?"<>|.]')


def escaped(text: str) -> str:
    """Any text as part of a file's name, and never a path."""
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", text)


def stem_for(name: str) -> str:
    """The checksum keeps `CON` from being a device, and `Keep` apart from `keep`, on any file system."""
    return f"{escaped(name)}~{zlib.crc32(name.encode()):08x}"


def name_of(path: Path) -> str:
    """A file that was named by hand goes by its stem."""
    stem = os.fsencode(path.stem).decode(errors="replace")
    name = unquote(stem.rpartition("~")[0])
    return name if stem_for(name) == stem else stem


def unused_name(like: Path) -> Path:
    """The first of NAME-1, NAME-2 and so on that is free."""
    numbered = (like.with_stem(f"{like.stem}-{number}") for number in count(1))
    return next(path for path in numbered if not path.exists())
