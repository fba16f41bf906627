"""What it takes to play a game again, and the report that holds it when the rules throw."""

import platform
import tempfile
import traceback
from pathlib import Path
from typing import Any

import msgspec

from crownmarch.game.game import Game


def record_of(game: Game) -> dict[str, Any]:
    world = game.world
    return {
        "level": world.level.id,
        "seed": world.seed,
        "difficulty": world.difficulty,
        "tick": world.tick,
        "commands": msgspec.to_builtins(game.log),
    }


def write_report(home: Path, error: Exception, doing: object, game: Game | None) -> Path:
    report = {
        "traceback": "".join(traceback.format_exception(error)).splitlines(),
        "doing": doing,
        "system": f"{platform.platform()}, Python {platform.python_version()}",
        "game": record_of(game) if game else None,
    }
    folder = home / "reports"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(prefix="failure-", suffix=".json", dir=folder, delete=False) as file:
        file.write(msgspec.json.format(msgspec.json.encode(report)))
    return Path(file.name)
