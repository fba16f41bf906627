"""Replays: a game's level, seed and commands, and the digest that they led to."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from crownmarch.core.errors import GameError
from crownmarch.game import envelope
from crownmarch.game.capture import Capture, rules_version
from crownmarch.game.game import Game, Logged
from crownmarch.game.saves import embedded_level

KIND = "replay"


class Replay(msgspec.Struct):
    rules: str
    """The version that the game was begun under."""
    level_id: str
    level: dict[str, Any]
    seed: int
    difficulty: str
    tick: int
    digest: str
    log: msgspec.Raw
    """Read last, since other rules may have other commands."""


def encode(capture: Capture, rules: str) -> bytes:
    level, log = capture.level, msgspec.Raw(msgspec.msgpack.encode(capture.log))
    replay = Replay(
        rules, level.id, level.source, capture.seed, capture.difficulty, capture.tick, capture.digest, log
    )
    return envelope.seal(KIND, envelope.deflate(msgspec.msgpack.encode(replay)))


def play(path: Path, step: Callable[[Game], None] = Game.step) -> Game:
    """The game at the replay's end, if that is where it ended before."""
    with envelope.opened(path) as file:
        (packed,) = envelope.unseal(KIND, file.read(), 1)
        replay = msgspec.msgpack.decode(envelope.inflate(packed), type=Replay)
    try:
        return _repeat(replay, step)
    except GameError as error:
        if replay.rules != rules_version():
            raise GameError(f"The rules have changed since {path.name} was recorded: {error}") from None
        raise GameError(f"{path.name} does not repeat, though the rules are the same: {error}") from None


def _repeat(replay: Replay, step: Callable[[Game], None]) -> Game:
    game = Game.new(embedded_level(replay.level, replay.level_id), replay.seed, replay.difficulty)
    with envelope.decoding():
        log = msgspec.msgpack.decode(replay.log, type=list[Logged])

    def run_to(tick: int) -> None:
        while game.world.tick < tick and not game.is_over:
            step(game)

    for entry in log:
        run_to(entry.tick)
        if refusal := game.apply(entry.command):
            raise GameError(f"a command at tick {entry.tick} is refused. {refusal}")
    run_to(replay.tick)
    if (digest := Capture.of(game).digest) != replay.digest:
        raise GameError(f"it ends on the digest {digest}, and ended on {replay.digest}.")
    return game
