"""The engine's part of a build: Godot's release template, the packed project and the bridge."""

import platform
import re
import shutil
import sys
import zipfile
from pathlib import Path

import platformdirs

from crownmarch.cli.setup import apt, bridge
from crownmarch.cli.setup.godot import Godot
from crownmarch.cli.setup.godot_debian import debian_release, fetch_debian_template
from crownmarch.cli.setup.steps import PROJECT, cache_path, locked, output_of
from crownmarch.cli.shipping import libraries, licences
from crownmarch.core.errors import GameError

NAME = "Crownmarch"
PROGRAM = f"{NAME}.exe" if sys.platform == "win32" else NAME
# By system: the preset in export_presets.cfg, and the official template.
SYSTEMS = {
    "linux": ("Linux", f"linux_release.{platform.machine().replace('aarch64', 'arm64')}"),
    "win32": ("Windows", "windows_release_x86_64.exe"),
    "darwin": ("macOS", "macos.zip"),
}
MACOS_PROGRAM = "macos_template.app/Contents/MacOS/godot_macos_release.universal"


def add_engine(godot: Godot, folder: Path, notices: Path) -> bool:
    """Returns whether the program is a loader, which brings a C library of its own."""
    preset, template = SYSTEMS[sys.platform]
    folder.mkdir()
    official = _templates_folder(godot) / template
    if official.is_file():
        _add_official(official, folder / PROGRAM)
    elif release := debian_release():
        _add_debian(godot, release, folder, notices)
    else:
        raise GameError(
            f"Godot's export templates are not installed ({official}). "
            "Get them in the editor: Editor > Manage Export Templates."
        )
    pack = folder / f"{NAME}.pck"
    with locked(PROJECT / ".godot/import.lock"):
        said = output_of(godot.program, "--headless", "--path", PROJECT, "--export-pack", preset, pack)
    if not pack.is_file():
        raise GameError(f"Godot did not pack the project:\n{said}")
    shutil.copy(bridge.LIBRARY, folder)
    licences.add_godot(godot, notices)
    return not official.is_file()


def _release(version: str) -> str:
    """4.6.3.stable, of 4.6.3.stable.official.1234abc."""
    found = re.match(r"[\d.]+\w*", version)
    return found[0] if found else version


def _templates_folder(godot: Godot) -> Path:
    name = "godot" if sys.platform == "linux" else "Godot"
    data = platformdirs.user_data_path(name, appauthor=False, roaming=True)
    return data / "export_templates" / _release(godot.version)


def _add_official(template: Path, program: Path) -> None:
    if template.suffix == ".zip":
        with zipfile.ZipFile(template) as archive:
            program.write_bytes(archive.read(MACOS_PROGRAM))
    else:
        shutil.copyfile(template, program)
    program.chmod(0o755)


def _add_debian(godot: Godot, release: str, folder: Path, notices: Path) -> None:
    """Debian's template needs a newer C library than most machines have, so it runs through that loader.

    Godot takes the loader for its own program, and looks for the pack of that name.
    """
    prefix, template = fetch_debian_template(release)
    unpacked = apt.library_folder(prefix)
    loader = next(unpacked.glob("ld-linux*.so*"))
    through_loader = (loader, "--library-path", f"{unpacked}:{unpacked / 'pulseaudio'}")
    version = output_of(*through_loader, template, "--version").strip()
    if _release(version) != _release(godot.version):
        raise GameError(
            f"Debian's template is Godot {version}, and the editor is {godot.version}. Install the editor's "
            f"own export templates, or delete the godot-* folders in {cache_path('')} and run this again."
        )
    needed = libraries.listed_in(output_of(*through_loader, "--list", template))
    # Python's modules and the graphics drivers ask for these, which must match the C library.
    needed |= {path.name: path for name in libraries.C_LIBRARY for path in unpacked.glob(f"{name}.[0-9]")}
    libraries.copy(needed, folder / "lib")
    shutil.copy(loader, folder / PROGRAM)
    shutil.copy(template, folder / "godot")
    licences.add_debian_packages(prefix, notices)
