"""The shared libraries that a program needs beyond those that every system has."""

import re
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

from crownmarch.cli.setup.steps import output_of, patchelf

C_LIBRARY = ("libc.so", "libm.so", "libpthread.so", "libdl.so", "libutil.so", "librt.so", "ld-linux")


def needed_by(binaries: list[Path]) -> dict[str, Path]:
    """By the name that they are asked for. Python for Windows keeps its own beside it."""
    if sys.platform == "win32":
        return {}
    if sys.platform == "darwin":
        paths = re.findall(r"^\t(/.+) \(compatibility", output_of("otool", "-L", *binaries), re.MULTILINE)
        return {Path(path).name: Path(path) for path in paths if not path.startswith(("/usr/lib", "/System"))}
    found = listed_in(output_of("ldd", *binaries))
    return {name: path for name, path in found.items() if not name.startswith(C_LIBRARY)}


def listed_in(loader_output: str) -> dict[str, Path]:
    lines = re.findall(r"^\t([^/\s]+) => (/.+) \(0x", loader_output, re.MULTILINE)
    return {name: Path(path) for name, path in lines}


def copy(libraries: dict[str, Path], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, path in libraries.items():
        shutil.copy(path, folder / name)


def point_at(folder: Path, binaries: Iterable[Path]) -> None:
    """Have each look for libraries in that folder, wherever the two are moved. Only Linux needs it."""
    if sys.platform == "linux":
        for binary in binaries:
            binary.chmod(0o755)
            up = "/.." * len(binary.parent.relative_to(folder.parent).parts)
            patchelf("--set-rpath", f"$ORIGIN{up}/{folder.name}", binary)


def strip(binaries: list[Path]) -> None:
    """Debugging symbols are most of a Python that was built from source."""
    if sys.platform == "linux" and shutil.which("strip"):
        for binary in binaries:
            binary.chmod(0o755)
        output_of("strip", "--strip-unneeded", *binaries)
