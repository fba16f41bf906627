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
    """Compile against this Python's headers. Python's own symbols are found when the library loads."""
    if sys.platform == "win32":
        raise GameError(
            "Set-up cannot compile for Windows yet. With CROWNMARCH_KERNELS=python, the commands that "
            "need no Godot run uncompiled."
        )
    headers = Path(sysconfig.get_path("include"))
    if not (headers / "Python.h").is_file():
        raise GameError(
            f"Python's C headers are not in {headers}. On Debian or Ubuntu: sudo apt install python3-dev"
        )
    late_symbols = ("-undefined", "dynamic_lookup") if sys.platform == "darwin" else ()
    common = ("-O2", "-fwrapv", "-shared", "-fPIC", "-DNDEBUG", f"-I{headers}")
    output_of(*_compiler(), *common, *late_symbols, *sources, *flags, "-o", library)


def _compiler() -> tuple[str | Path, ...]:
    if program := shutil.which("gcc") or shutil.which("clang"):
        return (program,)
    return built_once(cache_path(f"zig-{ZIG_VERSION}"), _install_zig) / "ziglang" / "zig", "cc"


def _install_zig(folder: Path) -> None:
    say("This machine has no C compiler: fetching Zig's (400 MB)")
    try:
        output_of(sys.executable, "-m", "pip", "install", "--target", folder, f"ziglang=={ZIG_VERSION}")
    except GameError as error:
        raise GameError(f"{error}\nCheck the network, or install gcc, and run this again.") from error
