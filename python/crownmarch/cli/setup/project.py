"""Makes the Godot project ready to run: engine, bridge, fonts and imported resources."""

import hashlib
import re
import shutil
from pathlib import Path

from crownmarch.cli.setup.bridge import build_bridge
from crownmarch.cli.setup.fonts import install_fonts
from crownmarch.cli.setup.godot import Godot, find_godot
from crownmarch.cli.setup.steps import PROJECT, built_once, holds, locked, output_of, say
from crownmarch.core.errors import GameError
from crownmarch.core.folders import CARRIED

IMPORTED = PROJECT / ".godot"
STAMP = IMPORTED / "imported.stamp"
EXTENSION = "res://addons/godot_python/godot_python.gdextension"
RESOURCE_FOLDERS = ("addons", "assets", "scenes")
# Godot loads these as they are. The import only lists them.
LOADED_AS_TEXT = {".gdshader", ".gdshaderinc", ".json", ".uid", ".c", ".h", ".txt"}


def prepare_project() -> Godot:
    if CARRIED.is_dir():
        built_once(PROJECT, _copy_carried)
    if not (PROJECT / "project.godot").is_file():
        raise GameError(f"The Godot project is missing from {PROJECT}.")
    godot = find_godot()
    build_bridge(godot)
    install_fonts()
    _import_resources(godot)
    return godot


def _copy_carried(draft: Path) -> None:
    shutil.copytree(CARRIED, draft, copy_function=shutil.copyfile, dirs_exist_ok=True)


def _import_resources(godot: Godot) -> None:
    with locked(IMPORTED / "import.lock"):
        sources = godot.version + _digest(settings=False)
        if holds(STAMP, sources + _digest(settings=True)):
            return
        say(f"Importing resources with Godot {godot.version}")
        # A first import that has to discover an extension aborts on its way out.
        if not (extensions := IMPORTED / "extension_list.cfg").is_file():
            extensions.write_text(f"{EXTENSION}\n", encoding="utf-8")
        output_of(godot.program, "--headless", "--path", PROJECT, "--import")
        STAMP.write_text(sources + _digest(settings=True), encoding="utf-8")


def _digest(*, settings: bool) -> str:
    """Of the resources, or of their import settings, which the import itself writes."""
    digest = hashlib.sha256()
    for folder in RESOURCE_FOLDERS:
        for path in sorted((PROJECT / folder).rglob("[!.]*.*")):
            if (path.suffix in {".import", ".uid"}) == settings and path.is_file():
                digest.update(bytes(path) + _imported_part(path))
    return digest.hexdigest()


def _imported_part(path: Path) -> bytes:
    if path.suffix in {".tscn", ".tres"}:  # The import notes the uid in the first line.
        return path.read_bytes().partition(b"\n")[0]
    if path.suffix in LOADED_AS_TEXT:
        return b""
    if path.suffix == ".gd":
        return b"".join(re.findall(rb"(?m)^(?:class_name|extends) .*", path.read_bytes()))
    return path.read_bytes()
