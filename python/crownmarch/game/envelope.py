"""What saves and replays are wrapped in: a line that names the kind, a version, and checksummed parts."""

import io
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from stat import S_ISREG
from typing import BinaryIO

from crownmarch.core.errors import GameError, cause_of
from crownmarch.core.text import Text, say

VERSION = 1
MOST_BYTES = 512 * 2**20
"""Packed or unpacked."""
_VERSION = struct.Struct(">I")
_PART = struct.Struct(">II")  # its length and checksum
_BROKEN = say("it is cut short or damaged")


def seal(kind: str, *parts: bytes) -> bytes:
    pieces = [_first_line(kind), _VERSION.pack(VERSION)]
    for part in parts:
        pieces += [_PART.pack(len(part), zlib.crc32(part)), part]
    return b"".join(pieces)


def unseal(kind: str, data: bytes, count: int) -> list[bytes]:
    file = io.BytesIO(data)
    parts = [first_part(kind, file), *(_part(file) for _ in range(count - 1))]
    if file.read(1):
        raise GameError(_BROKEN)
    return parts


def first_part(kind: str, file: BinaryIO) -> bytes:
    """Without reading the rest."""
    if (line := file.read(len(_first_line(kind)))) != _first_line(kind):
        raise GameError(say("it is not a Crownmarch {kind}", kind=Text(kind)) if line else say("it is empty"))
    (version,) = _VERSION.unpack(_exactly(file, _VERSION.size))
    if version > VERSION:
        words = "it was saved by a newer Crownmarch (format {version}; this one reads up to {most})"
        raise GameError(say(words, version=version, most=VERSION))
    if not version:
        raise GameError(_BROKEN)
    return _part(file)


def deflate(data: bytes) -> bytes:
    return zlib.compress(data, 1)


def inflate(packed: bytes) -> bytes:
    inflater = zlib.decompressobj()
    data = inflater.decompress(packed, MOST_BYTES)
    if not inflater.eof:
        raise _too_large() if len(data) == MOST_BYTES else GameError(_BROKEN)
    return data


@contextmanager
def decoding() -> Iterator[None]:
    """Whatever the contents break is the file's fault."""
    try:
        yield
    except (zlib.error, ValueError, LookupError, TypeError, RecursionError) as error:
        raise GameError(say("it is damaged ({cause})", cause=str(error))) from None


@contextmanager
def opened(path: Path, called: Text | None = None) -> Iterator[BinaryIO]:
    """A refusal inside the block gets what the player calls the file, or else its name."""
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            raise GameError(say("it is not a file"))
        if status.st_size > MOST_BYTES:
            raise _too_large()
        with path.open("rb") as file, decoding():
            yield file
    except GameError as error:
        words = "{name} cannot be loaded: {cause}."
        raise GameError(say(words, name=called or path.name, cause=cause_of(error))) from None


def _first_line(kind: str) -> bytes:
    return f"Crownmarch {kind}\n".encode()


def _too_large() -> GameError:
    return GameError(say("it is larger than {size} MB", size=MOST_BYTES // 2**20))


def _part(file: BinaryIO) -> bytes:
    length, checksum = _PART.unpack(_exactly(file, _PART.size))
    if length > MOST_BYTES or zlib.crc32(part := _exactly(file, length)) != checksum:
        raise GameError(_BROKEN)
    return part


def _exactly(file: BinaryIO, length: int) -> bytes:
    if len(data := file.read(length)) < length:
        raise GameError(_BROKEN)
    return data
