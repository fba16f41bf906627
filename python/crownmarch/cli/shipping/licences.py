"""Gathers the licence of everything that the build holds, a folder for each."""

import re
import shutil
import sys
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from crownmarch.cli.setup import apt, fonts
from crownmarch.cli.setup.godot import Godot
from crownmarch.cli.setup.steps import PROJECT, output_of, say
from crownmarch.core.errors import GameError

NOTICE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
COMMON = Path("/usr/share/common-licenses")  # Debian's notices refer to these


def add_python(stdlib: Path, notices: Path) -> None:
    _keep([stdlib / "LICENSE.txt", Path(sys.base_prefix, "LICENSE.txt")], notices / "python")


def add_package(package: metadata.Distribution, notices: Path) -> None:
    found = [file for file in package.files or () if NOTICE.search(file.name)]
    if not found:
        raise GameError(f"The package {package.name} comes with no licence to ship.")
    for file in found:
        _keep([Path(file.locate())], notices.joinpath(package.name.lower(), *file.parts[2:-1]))


def add_libraries(paths: Iterable[Path], notices: Path) -> None:
    """Of this machine's libraries that Python uses."""
    for path in paths:
        if package := apt.owner_of(path):
            _keep([Path("/usr/share/doc", package, "copyright")], notices / "system" / package)
        else:
            say(f"  The build holds {path}, whose licence was not found: add it to licences/ by hand.")


def add_debian_packages(prefix: Path, notices: Path) -> None:
    for notice in prefix.glob("usr/share/doc/*/copyright"):
        _keep([notice], notices / "debian" / notice.parent.name)
    _keep([prefix / apt.LISTING], notices / "debian")
    shutil.copytree(COMMON, notices / "debian/common-licenses")


def add_godot(godot: Godot, notices: Path) -> None:
    (folder := notices / "godot").mkdir(parents=True)
    script = Path(__file__).with_name("godot_licences.gd")
    output_of(godot.program, "--headless", "--script", script, cwd=folder, timeout=300)


def add_fonts_and_own(notices: Path) -> None:
    if found := list(fonts.FOLDER.glob("*-licence.txt")):
        _keep(found, notices / "fonts")
    if found := list(PROJECT.glob("LICEN[CS]E*")):
        _keep(found, notices / "crownmarch")


def _keep(candidates: list[Path], folder: Path) -> None:
    if not (found := [path for path in candidates if path.is_file()]):
        raise GameError(f"The licence {candidates[0]} is missing, and the build must hold it.")
    folder.mkdir(parents=True, exist_ok=True)
    for path in found:
        shutil.copyfile(path, folder / path.name)
