"""Finds a Godot that is new enough, fetching one if the machine has none."""

import os
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from crownmarch.cli.setup.godot_debian import debian_release, fetch_debian_build
from crownmarch.cli.setup.steps import output_of, say
from crownmarch.core.errors import GameError

OLDEST = (4, 6)
OLDEST_TEXT = ".".join(map(str, OLDEST))


@dataclass(frozen=True)
class Godot:
    program: Path
    version: str


def find_godot() -> Godot:
    """The program in $GODOT, else `godot` on the PATH, else Debian's build, else the official one."""
    for name in filter(None, (os.environ.get("GODOT"), shutil.which("godot"))):
        try:
            return _checked(Path(shutil.which(name) or name).absolute())
        except GameError as error:
            say(f"Passing over {name}. {error}")
    try:
        return _checked(_fetch())
    except GameError as error:
        advice = f"Run this again, or install Godot {OLDEST_TEXT} or later and put its path in $GODOT."
        raise GameError(f"{error}\n{advice}") from error


def _fetch() -> Path:
    if release := debian_release():
        return fetch_debian_build(release)
    from crownmarch.cli.setup.godot_official import fetch_official_build

    return fetch_official_build()


def _checked(program: Path) -> Godot:
    found = re.search(r"^(\d+)\.(\d+)\S*", output_of(program, "--version", timeout=60), re.MULTILINE)
    if not found:
        raise GameError("It does not answer --version as Godot does.")
    if (int(found[1]), int(found[2])) < OLDEST:
        raise GameError(f"It is Godot {found[0]}, and Crownmarch needs {OLDEST_TEXT} or later.")
    return Godot(program, found[0])
