"""Lays a build out, packs it, and puts it where it was asked for."""

import json
import platform
import shutil
import sys
import tempfile
from collections.abc import Callable
from importlib import metadata
from pathlib import Path

import crownmarch
from crownmarch.cli.setup import fonts
from crownmarch.cli.setup.project import prepare_project
from crownmarch.cli.setup.steps import MANIFEST, PROJECT, say
from crownmarch.cli.shipping import archive, engine, licences, runtime
from crownmarch.core.errors import GameError

DRAFT = ".crownmarch-draft-"
PYTHON_ARGUMENTS = "-I -B -X utf8 -m crownmarch"
SHELL_LAUNCHER = """\
#!/bin/sh
# Opens Crownmarch. `./crownmarch --help` says what else it does.
self=$0
[ -L "$self" ] && self=$(readlink -f "$self")
case $self in */*) here=${{self%/*}} ;; *) here=. ;; esac
here=$(CDPATH= cd -- "$here/" && pwd -P) || exit 1
unset CROWNMARCH_KERNELS
{start} "$here/runtime/python" {arguments} "$@"
"""
WINDOWS_LAUNCHER = f'@setlocal\n@set CROWNMARCH_KERNELS=\n@"%~dp0runtime\\python.exe" {PYTHON_ARGUMENTS} %*\n'


def export(out: Path) -> Path:
    """Returns the archive."""
    return deliver(out, _assemble)


def deliver(out: Path, assemble: Callable[[Path], None]) -> Path:
    """An earlier build there is replaced only once the new one is whole. Nothing else is ever touched."""
    earlier = _earlier_build(out)
    out.mkdir(parents=True, exist_ok=True)
    for abandoned in out.glob(f"{DRAFT}*"):
        shutil.rmtree(abandoned)
    with tempfile.TemporaryDirectory(prefix=DRAFT, dir=out) as work:
        (build := Path(work, "crownmarch").resolve()).mkdir()
        (build / MANIFEST).write_text("{}", encoding="utf-8")
        assemble(build)
        packed = _pack(build)
        made = sorted(path.name for path in build.iterdir())
        if taken := [name for name in made if name not in earlier and (out / name).exists()]:
            raise GameError(f"{out / taken[0]} is in the way, and is not part of an earlier build.")
        (old := Path(work, "old")).mkdir()
        for name in earlier - {MANIFEST}:
            (out / name).rename(old / name)
        for name in sorted(made, key=lambda name: name != MANIFEST):
            (build / name).replace(out / name)
    return out / packed.name


def _earlier_build(out: Path) -> set[str]:
    """What an earlier export put there."""
    present = (
        {path.name for path in out.iterdir() if not path.name.startswith(DRAFT)} if out.exists() else None
    )
    if not present:
        return set()
    try:
        return present & set(json.loads((out / MANIFEST).read_bytes())["contents"])
    except (OSError, ValueError, LookupError, TypeError):
        raise GameError(f"{out} holds other files than a Crownmarch build. Choose an empty folder.") from None


def _assemble(build: Path) -> None:
    godot = prepare_project()
    if not all((fonts.FOLDER / face).is_file() for face in fonts.FACES):
        say(f"The game's fonts are not all in {fonts.FOLDER}, so the build will use the player's own.")
    notices = build / "licences"
    say("Packing the project")
    has_loader = engine.add_engine(godot, build / "engine", notices)
    say("Copying Python")
    record = runtime.add_runtime(build / "runtime", notices)
    (build / "engine/python.json").write_text(json.dumps(record, indent=2), encoding="utf-8")
    unused = shutil.ignore_patterns("__pycache__", ".*", "project", "shipping")
    shutil.copytree(Path(crownmarch.__file__).parent, build / "python/crownmarch", ignore=unused)
    shutil.copytree(PROJECT / "levels", build / "levels", ignore=shutil.ignore_patterns("bench-*", ".*"))
    runtime.precompile(build)
    licences.add_fonts_and_own(notices)
    (build / ".gdignore").touch()  # in case it lies inside the project
    _add_launcher(build, has_loader=has_loader)


def _add_launcher(build: Path, *, has_loader: bool) -> None:
    if sys.platform == "win32":
        (build / "crownmarch.cmd").write_text(WINDOWS_LAUNCHER, encoding="utf-8")
        return
    start = "exec"
    if has_loader:
        start = f"exec \"$here/engine/{engine.PROGRAM}\" --library-path '$ORIGIN/../engine/lib'"
    elif sys.platform == "darwin":
        start = 'export DYLD_LIBRARY_PATH="$here/runtime/lib"\nexec'
    launcher = build / "crownmarch"
    launcher.write_text(SHELL_LAUNCHER.format(start=start, arguments=PYTHON_ARGUMENTS), encoding="utf-8")
    launcher.chmod(0o755)


def _pack(build: Path) -> Path:
    """Write the manifest, and put an archive of the folder into it."""
    say("Making the archive")
    version = metadata.version("crownmarch")
    name = f"crownmarch-{version}-{platform.system()}-{platform.machine()}{archive.ENDING}".lower()
    contents = sorted([name, *(path.name for path in build.iterdir())])
    manifest = json.dumps({"version": version, "contents": contents}, indent=2)
    (build / MANIFEST).write_text(manifest, encoding="utf-8")
    draft = build.parent / name
    archive.pack(build, draft)
    return draft.rename(build / name)
