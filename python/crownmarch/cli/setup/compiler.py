"""Builds shared libraries with the machine's C compiler, or with Zig's where there is none."""

import shutil
import sys
import sysconfig
from collections.abc import Iterable
from pathlib import Path

from crownmarch.cli.setup.steps import built_once, cache_path, output_of, say
from crownmarch.core.errors import GameError

ZIG_VERSION = "0.17.0"


def build_library(sources: Iterable[Path], library: Path, *flags: str) -> None:
    """Compile against this Python's headers."""
    headers = Path(sysconfig.get_path("include"))
    if not (headers / "Python.h").is_file():
        raise GameError(
            f"Python's C headers are not in {headers}. On Debian or Ubuntu: sudo apt install python3-dev"
        )
    if sys.platform == "win32":  # Elsewhere, Python's own symbols are found when the library loads.
        version = f"{sys.version_info.major}{sys.version_info.minor}"
        flags += (str(Path(sys.base_prefix, "libs", f"python{version}.lib")),)
    elif sys.platform == "linux":
        flags += ("-ldl",)
    output_of(*_compiler(), *flags_for(sys.platform), f"-I{headers}", *sources, *flags, "-o", library)


def flags_for(system: str) -> tuple[str, ...]:
    own = {"darwin": ("-fPIC", "-undefined", "dynamic_lookup"), "win32": ("-DMS_WIN64",)}
    return "-O2", "-fwrapv", "-shared", "-DNDEBUG", *own.get(system, ("-fPIC",))


def zig() -> tuple[Path, str]:
    return built_once(cache_path(f"zig-{ZIG_VERSION}"), _install_zig) / "ziglang" / "zig", "cc"


def _compiler() -> tuple[str | Path, ...]:
    """On Windows it is always Zig's, which links the C runtime that Python uses there."""
    program = sys.platform != "win32" and (shutil.which("gcc") or shutil.which("clang"))
    return (program,) if program else zig()


def _install_zig(folder: Path) -> None:
    say("Fetching Zig's C compiler (400 MB unpacked)")
    try:
        output_of(sys.executable, "-m", "pip", "install", "--target", folder, f"ziglang=={ZIG_VERSION}")
    except GameError as error:
        raise GameError(f"{error}\nCheck the network, or install gcc, and run this again.") from error
