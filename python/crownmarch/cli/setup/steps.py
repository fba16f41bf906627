"""What every set-up step shares: folders, progress, locks and running other programs."""

import hashlib
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from crownmarch.core.errors import GameError
from crownmarch.core.folders import CARRIED, project_folder

MANIFEST = "crownmarch-build.json"
IS_BUILD = (project_folder() / MANIFEST).is_file()


def cache_path(name: str) -> Path:
    return platformdirs.user_cache_path("crownmarch", appauthor=False) / name


def _project() -> Path:
    """Godot writes into its project, so the one that a wheel carries is used through a copy."""
    if not CARRIED.is_dir():
        return project_folder()
    from importlib.metadata import distribution

    installed = distribution("crownmarch")
    contents = hashlib.sha256(repr((sys.prefix, installed.read_text("RECORD"))).encode())
    return cache_path(f"project-{installed.version}-{contents.hexdigest()[:12]}")


PROJECT = _project()


def say(message: str) -> None:
    """Progress goes to standard error: standard output is the command's own."""
    print(message, file=sys.stderr, flush=True)


def output_of(*command: str | Path, cwd: Path | None = None, timeout: float | None = None) -> str:
    """Run a program and return what it printed, or refuse with its last words."""
    name = Path(command[0]).name
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            timeout=timeout,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise GameError(f"Could not run {name}: {error}") from error
    if done.returncode:
        last_words = "\n".join((done.stdout + done.stderr).splitlines()[-40:])
        raise GameError(f"{name} failed with status {done.returncode}:\n{last_words}")
    return done.stdout


def patchelf(*arguments: str | Path) -> None:
    output_of(Path(sysconfig.get_path("scripts"), "patchelf"), *arguments)


@contextmanager
def locked(lock_file: Path) -> Iterator[None]:
    """Keep other processes out of one step. The system frees the lock if its holder dies."""
    from filelock import FileLock

    lock_file.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(lock_file):
        yield


def built_once(folder: Path, build: Callable[[Path], None]) -> Path:
    """Have `build` fill a draft, which becomes `folder` only when it is whole."""
    if not folder.is_dir():
        with locked(folder.with_name(f".{folder.name}.lock")):
            if not folder.is_dir():
                draft = folder.with_name(f".{folder.name}.draft")
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                try:
                    build(draft)
                    draft.rename(folder)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
    return folder


def holds(stamp: Path, text: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == text
