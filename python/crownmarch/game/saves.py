"""Saved games: one versioned file that holds its level, the state and the commands so far."""

import zlib
from pathlib import Path
from typing import Any

import msgspec

from crownmarch.content.catalog import Content, stock_content
from crownmarch.content.level import Level
from crownmarch.content.reading import Document
from crownmarch.core.errors import GameError
from crownmarch.core.folders import replacing
from crownmarch.game import snapshot
from crownmarch.game.game import Game, Logged
from crownmarch.game.snapshot import Snapshot

MAGIC = b"Crownmarch save\n"
VERSION = 1
MOST_BYTES = 512 * 2**20
"""Packed or unpacked."""


class Save(msgspec.Struct):
    level_id: str
    level: dict[str, Any]
    state: Snapshot
    log: list[Logged]


def to_bytes(game: Game) -> bytes:
    level = game.world.level
    body = msgspec.msgpack.encode(Save(level.id, level.source, snapshot.take(game.world), game.log))
    return MAGIC + VERSION.to_bytes(4, "big") + zlib.compress(body, 1)


def _unpack(data: bytes) -> Save:
    if not data.startswith(MAGIC):
        raise GameError("it is not a Crownmarch save" if data else "it is empty")
    version = int.from_bytes(data[len(MAGIC) : len(MAGIC) + 4], "big")
    if version > VERSION:
        raise GameError(
            f"it was saved by a newer Crownmarch (format {version}; this one reads up to {VERSION})"
        )
    inflater = zlib.decompressobj()
    body = inflater.decompress(data[len(MAGIC) + 4 :], MOST_BYTES)
    if inflater.unconsumed_tail or len(data) > MOST_BYTES:
        raise GameError(f"it is larger than {MOST_BYTES // 2**20} MB")
    if not inflater.eof or inflater.unused_data or version < 1:
        raise GameError("it is cut short or damaged")
    return msgspec.msgpack.decode(body, type=Save)


def from_bytes(data: bytes, content: Content | None = None) -> Game:
    try:
        save = _unpack(data)
        level = Document("its level", save.level).read_as(Level)
        level = level.model_copy(update={"id": save.level_id, "source": save.level})
        return Game(snapshot.restore(save.state, content or stock_content(), level), save.log)
    except (zlib.error, ValueError, LookupError) as error:
        raise GameError(f"it is damaged ({error})") from None


def save(game: Game, path: Path) -> None:
    """The old file stays until the new one is whole."""
    with replacing(path) as draft:
        draft.write_bytes(to_bytes(game))


def load(path: Path) -> Game:
    with path.open("rb") as file:
        try:
            return from_bytes(file.read(min(path.stat().st_size, MOST_BYTES) + 1))
        except GameError as error:
            raise GameError(f"{path.name} cannot be loaded: {error}.") from None
