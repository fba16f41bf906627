"""Runs a Python function inside headless Godot, as the game would: through the bridge, on a worker thread."""

import os
import tempfile
from pathlib import Path

import msgspec

from crownmarch.cli.launching import godot_command, godot_environment, run_unattended
from crownmarch.core.errors import GameError

VARIABLE = "CROWNMARCH_CALL"  # a folder with the call in it, and then its outcome
REFUSAL = f"{GameError.__module__}.{GameError.__name__}: "


def call_in_godot(module: str, function: str, arguments: list[object]) -> object:
    """The arguments and the result are plain data, and both cross the bridge. A GameError is raised again."""
    command = godot_command("--headless")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "call").write_bytes(
            msgspec.msgpack.encode([str(Path.cwd()), module, function, arguments])
        )
        run_unattended(command, godot_environment() | {VARIABLE: folder})
        outcome = msgspec.msgpack.decode(Path(folder, "outcome").read_bytes())
    if "value" in outcome:
        return outcome["value"]
    _, refused, message = outcome["error"].rpartition(f"\n{REFUSAL}")
    raise GameError(message.rstrip()) if refused else RuntimeError(f"Inside Godot:\n{message}")


def read_call() -> list[object]:
    """Called from inside Godot, which has moved to the project's folder."""
    folder, *call = msgspec.msgpack.decode(Path(os.environ[VARIABLE], "call").read_bytes())
    os.chdir(folder)
    return list(call)


def write_outcome(outcome: dict[str, object]) -> None:
    """Called from inside Godot."""
    Path(os.environ[VARIABLE], "outcome").write_bytes(msgspec.msgpack.encode(outcome))
