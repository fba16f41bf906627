"""What the commands that start Godot share."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from subprocess import PIPE, STDOUT
from typing import NoReturn

from crownmarch.cli.setup.project import prepare_project
from crownmarch.cli.setup.screen import has_display
from crownmarch.cli.setup.steps import IS_BUILD, PROJECT
from crownmarch.core.errors import GameError

RENDERERS = ("forward_plus", "gl_compatibility")


def add_game_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=whole_number, help="the same seed and commands give the same game")
    parser.add_argument("--difficulty", choices=("easy", "normal", "hard"), default="normal")
    parser.add_argument("--renderer", choices=RENDERERS)
    parser.add_argument("--lang", choices=("en", "ko"), default="")


def whole_number(text: str) -> int:
    if not text.isdecimal() or int(text) >= 2**63:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {2**63 - 1}")
    return int(text)


def checked_level(id_or_path: str) -> str:
    """Refuse a bad level before a window opens. Godot changes folder, so a path is made absolute."""
    from crownmarch.content.levels import find_level

    find_level(id_or_path)
    return str(Path(id_or_path).resolve()) if Path(id_or_path).is_file() else id_or_path


def godot_command(*arguments: str, renderer: str | None = None) -> list[str]:
    """The command that opens the game: a build's own engine, or else the project, once it is set up."""
    rendering = ("--rendering-method", renderer) if renderer else ()
    engine = _shipped_engine() if IS_BUILD else [prepare_project().program, "--path", PROJECT]
    return [*map(str, engine), *rendering, *arguments]


def _shipped_engine() -> list[str | Path]:
    folder = PROJECT / "engine"
    behind_loader = folder / "godot"
    rest: list[str | Path] = ["--library-path", "$ORIGIN/lib", behind_loader]
    return [folder / "Crownmarch", *(rest if behind_loader.is_file() else [])]


def godot_environment() -> dict[str, str]:
    """With no HOME, Godot would keep its files in the working folder."""
    return {"HOME": str(Path.home())} | dict(os.environ)


def require_display() -> None:
    if not has_display():
        raise GameError(
            "There is no display to open a window on: neither DISPLAY nor WAYLAND_DISPLAY is set. "
            "`shot`, `sim` and `test` work without one."
        )


def become(command: list[str], environment: Mapping[str, str]) -> NoReturn:
    """Give this process's place to the program."""
    if os.name == "nt":  # There, exec does not keep the caller waiting.
        sys.exit(subprocess.call(command, env=environment))
    os.execve(command[0], command, environment)


@contextmanager
def running(command: list[str], environment: Mapping[str, str]) -> Iterator[subprocess.Popen[str]]:
    """A process whose `stdout` has all that it prints. It does not outlive the block."""
    with subprocess.Popen(
        command, env=environment, stdout=PIPE, stderr=STDOUT, text=True, errors="replace"
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def run_unattended(command: list[str], environment: Mapping[str, str]) -> None:
    """Run Godot to its end, keeping its chatter to ourselves unless it fails or a script does."""
    lines: list[str] = []
    with running(command, environment) as godot:
        output = iter(godot.stdout or ())
        for line in output:
            lines.append(line)
            # The script that was to quit may be the one that broke, so stop at the first error.
            if line.startswith(("SCRIPT ERROR", "SHADER ERROR")):
                lines.append(next(output, ""))  # where it was
                break
        else:
            if godot.wait() == 0:
                return
    raise GameError("Godot did not finish:\n" + "".join(lines[-40:]).rstrip())
