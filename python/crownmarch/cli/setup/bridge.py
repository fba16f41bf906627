"""Builds the GDExtension that embeds Python, and records which Python it is to embed."""

import hashlib
import json
import sys
import tempfile
from pathlib import Path

from crownmarch.cli.setup.compiler import build_library
from crownmarch.cli.setup.godot import Godot
from crownmarch.cli.setup.steps import PROJECT, holds, locked, output_of, say
from crownmarch.core.errors import GameError

ADDON = PROJECT / "addons/godot_python"
BUILT = ADDON / "bin"
ENDINGS = {"darwin": "dylib", "win32": "dll"}
LIBRARY = BUILT / f"libgodot_python.{ENDINGS.get(sys.platform, 'so')}"
RECORD = BUILT / "python.json"
STAMP = BUILT / "built.stamp"
FLAGS = ("-std=gnu11", "-fvisibility=hidden", "-Wall")


def build_bridge(godot: Godot) -> None:
    digest = hashlib.sha256(repr((sys.version, sys.prefix, str(PROJECT), FLAGS)).encode())
    for source in sorted(ADDON.glob("src/*.[ch]")):
        digest.update(source.read_bytes())

    def is_built() -> bool:
        return holds(STAMP, digest.hexdigest()) and LIBRARY.is_file() and RECORD.is_file()

    if is_built():
        return
    with locked(BUILT / ".lock"), tempfile.TemporaryDirectory(prefix=".draft-", dir=BUILT) as name:
        if is_built():
            return
        say(f"Building the bridge between Godot {godot.version} and Python {sys.version.split()[0]}")
        draft = Path(name)
        (BUILT / ".gdignore").touch()
        (draft / RECORD.name).write_text(json.dumps(_interpreter(), indent=2), encoding="utf-8")
        output_of(godot.program, "--headless", "--dump-gdextension-interface", cwd=draft)
        build_library(sorted(ADDON.glob("src/*.c")), draft / LIBRARY.name, f"-I{draft}", *FLAGS)
        for product in (LIBRARY, RECORD):
            (draft / product.name).replace(product)
        STAMP.write_text(digest.hexdigest(), encoding="utf-8")


def python_library() -> Path:
    from find_libpython import find_libpython

    library = find_libpython()
    if library is None:
        raise GameError(
            "This Python has no shared library for Godot to load. On Debian or Ubuntu: sudo apt install "
            "python3-dev. Otherwise delete .venv, and start run.py with a Python built with --enable-shared."
        )
    return Path(library)


def _interpreter() -> dict[str, object]:
    # Asked of an isolated Python, so that nothing of this shell's PYTHONPATH is recorded.
    paths = output_of(sys.executable, "-I", "-c", "import json, sys; print(json.dumps(sys.path))")
    return {"library": str(python_library()), "executable": sys.executable, "paths": json.loads(paths)}
