"""Saved games: one versioned file that holds its level, the state, the commands so far and its past."""

from pathlib import Path
from typing import Any

import msgspec

from crownmarch.content.catalog import Content, stock_content
from crownmarch.content.level import Level
from crownmarch.content.levels import level_from
from crownmarch.content.reading import Document
from crownmarch.core.folders import replacing
from crownmarch.core.text import Text
from crownmarch.game import envelope
from crownmarch.game.capture import Capture, unpack
from crownmarch.game.game import Game, Logged
from crownmarch.game.rewind import Past

KIND = "save"


class Label(msgspec.Struct):
    """What a list of saves shows. It comes first in the file, and can be read alone."""

    mission: str
    tick: int
    thumbnail: bytes
    level_id: str = ""


class Save(msgspec.Struct):
    level_id: str
    level: dict[str, Any]
    packed: bytes
    log: list[Logged]
    past: Past


def encode(capture: Capture, past: Past, thumbnail: bytes = b"") -> bytes:
    level = capture.level
    parts = (
        Label(level.name, capture.tick, thumbnail, level.id),
        Save(level.id, level.source, capture.packed, capture.log, past),
    )
    return envelope.seal(KIND, *map(msgspec.msgpack.encode, parts))


def decode(data: bytes, content: Content | None = None) -> tuple[Game, Past]:
    with envelope.decoding():
        _, body = envelope.unseal(KIND, data, 2)
        save = msgspec.msgpack.decode(body, type=Save)
        level = embedded_level(save.level, save.level_id)
        return unpack(save.packed, content or stock_content(), level, save.log), save.past


def embedded_level(source: dict[str, Any], level_id: str) -> Level:
    return level_from(Document("its level", source), level_id)


def write(path: Path, data: bytes) -> None:
    """The old file stays until the new one is whole."""
    with replacing(path) as draft:
        draft.write_bytes(data)


def read(path: Path, called: Text | None = None) -> tuple[Game, Past]:
    with envelope.opened(path, called) as file:
        return decode(file.read())


def label_of(path: Path) -> Label:
    with envelope.opened(path) as file:
        return msgspec.msgpack.decode(envelope.first_part(KIND, file), type=Label)


def to_bytes(game: Game) -> bytes:
    return encode(Capture.of(game), Past())


def from_bytes(data: bytes, content: Content | None = None) -> Game:
    return decode(data, content)[0]


def save(game: Game, path: Path) -> None:
    write(path, to_bytes(game))


def load(path: Path) -> Game:
    return read(path)[0]
