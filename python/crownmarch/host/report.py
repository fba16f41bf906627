"""Accounts of a game: its record for a replay, its recap, and the report of a failure."""

import platform
import traceback
from pathlib import Path
from typing import Any

import msgspec

from crownmarch.core.folders import replacing
from crownmarch.game.game import Game
from crownmarch.host.file_names import escaped, unused_name


def record_of(game: Game) -> dict[str, Any]:
    world = game.world
    return {
        "level": world.level.id,
        "seed": world.seed,
        "difficulty": world.difficulty_id,
        "tick": world.tick,
        "commands": msgspec.to_builtins(game.log),
    }


def write_report(home: Path, error: Exception, doing: object, game: Game | None) -> Path:
    report = {
        "traceback": "".join(traceback.format_exception(error)).splitlines(),
        "doing": doing,
        "system": f"{platform.platform()}, Python {platform.python_version()}",
        "game": record_of(game) | {"level_source": game.world.level.source} if game else None,
    }
    return _write_new(home / "reports/failure.json", msgspec.json.format(msgspec.json.encode(report)))


def write_recap(home: Path, level_id: str, lines: list[str]) -> Path:
    return _write_new(home / "recaps" / f"{escaped(level_id)}.txt", "\n".join([*lines, ""]).encode())


def _write_new(like: Path, contents: bytes) -> Path:
    with replacing(path := unused_name(like)) as draft:
        draft.write_bytes(contents)
    return path
