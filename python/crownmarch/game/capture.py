"""A game at one moment, copied so that it can be packed and written while the game goes on."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import msgspec

from crownmarch.content.catalog import Content
from crownmarch.content.level import Level
from crownmarch.game import envelope, snapshot
from crownmarch.game.game import Game, Logged

PACKAGE = Path(__file__).parents[1]
OUTSIDE_THE_RULES = {"cli", "host", "locale", "project", "views"}


@dataclass
class Capture:
    level: Level
    seed: int
    difficulty: str
    tick: int
    log: list[Logged]
    state: bytes

    @classmethod
    def of(cls, game: Game) -> "Capture":
        world = game.world
        state = msgspec.msgpack.encode(snapshot.take(world))
        return cls(world.level, world.seed, world.difficulty_id, world.tick, list(game.log), state)

    @cached_property
    def packed(self) -> bytes:
        return envelope.deflate(self.state)

    @property
    def digest(self) -> str:
        return hashlib.sha256(self.state).hexdigest()[:32]


def unpack(packed: bytes, content: Content, level: Level, log: list[Logged]) -> Game:
    state = msgspec.msgpack.decode(envelope.inflate(packed), type=snapshot.Snapshot)
    return Game(snapshot.restore(state, content, level), log)


@cache
def rules_version() -> str:
    """Changes with any code or figure that could change how a game goes."""
    digest = hashlib.sha256()
    for layer in sorted(path.name for path in PACKAGE.iterdir() if path.name not in OUTSIDE_THE_RULES):
        for path in sorted([*PACKAGE.glob(f"{layer}/**/*.py"), *PACKAGE.glob(f"{layer}/**/*.yaml")], key=str):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:16]
