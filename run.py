#!/usr/bin/env python3
"""Make the project's Python environment, then hand over to `crownmarch` with the same arguments.

Standard library only, and readable by old Pythons, so that they can be told to upgrade.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import IO

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
# Each stamp is written after its work, so that interrupted work is done again.
CREATED, INSTALLED = VENV / "created.stamp", VENV / "installed.stamp"


def say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def holds(stamp: Path, text: str) -> bool:
    return stamp.is_file() and stamp.read_text(encoding="utf-8") == text


def dependencies_digest() -> str:
    import tomllib

    try:
        project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    except (OSError, tomllib.TOMLDecodeError) as error:
        sys.exit(f"Cannot read pyproject.toml: {error}")
    return hashlib.sha256(repr(project).encode()).hexdigest()


def is_created() -> bool:
    """An environment does not survive being moved, or losing the Python that it was made from."""
    return PYTHON.exists() and holds(CREATED, str(ROOT))


def lock(file: IO[str]) -> None:
    """Wait for any other set-up. The system frees the lock when its holder dies."""
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            say("Waiting for another set-up to finish")
            fcntl.flock(file, fcntl.LOCK_EX)


def create() -> None:
    say("Making the Python environment in .venv")
    if VENV.exists():
        shutil.rmtree(VENV)
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit("Python could not make an environment. On Debian or Ubuntu: sudo apt install python3-venv")
    CREATED.write_text(str(ROOT), encoding="utf-8")


def install(digest: str) -> None:
    say("Installing Python packages")
    # An installation that is cut short can leave half a package, which pip would take for a whole one.
    CREATED.unlink()
    command = [str(PYTHON), "-I", "-m", "pip", "install", "--disable-pip-version-check", "-e", ".[dev]"]
    lines = []
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace"
    ) as pip:
        for line in pip.stdout or ():
            lines.append(line)
            if line.startswith(("Collecting", "Installing collected")):
                say("  " + line.split(" (")[0].split(":")[0].strip())
    if pip.returncode >= 0:  # It ended by itself, so it has tidied up.
        CREATED.write_text(str(ROOT), encoding="utf-8")
    if pip.returncode:
        say("".join(lines[-15:]))
        sys.exit("pip could not install the packages. Check the network and the disk, then run this again.")
    INSTALLED.write_text(digest, encoding="utf-8")


def prepare() -> None:
    digest = dependencies_digest()
    if is_created() and holds(INSTALLED, digest):
        return
    with (ROOT / ".venv.lock").open("w") as file:
        lock(file)
        if not is_created():
            create()
        if not holds(INSTALLED, digest):
            install(digest)


def main() -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(
            f"Crownmarch needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
            "Install a newer one, and run this file with it."
        )
    try:
        prepare()
    except KeyboardInterrupt:
        say("Set-up was interrupted. Run this again to finish it.")
        sys.exit(130)
    except OSError as error:
        sys.exit(f"Set-up failed: {error}")
    command = [str(PYTHON), "-I", "-X", "utf8", "-m", "crownmarch", *sys.argv[1:]]
    if os.name == "nt":  # There, exec does not keep the caller waiting.
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()
