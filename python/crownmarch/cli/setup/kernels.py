"""Compiles each kernel whose source has changed."""

import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

from crownmarch.cli.setup.compiler import build_library
from crownmarch.cli.setup.steps import locked, output_of, say
from crownmarch.core import kernels


def compile_kernels(folder: Path = kernels.FOLDER) -> None:
    if kernels.wants_compiled() and _stale(folder):
        from concurrent.futures import ThreadPoolExecutor

        with locked(folder / ".lock"), ThreadPoolExecutor() as pool:
            list(pool.map(_compile, _stale(folder)))


def _stale(folder: Path) -> list[Path]:
    return [
        source
        for source in sorted(folder.glob("[a-z]*.py"))
        if not (folder / kernels.compiled_name(source.stem, source.read_bytes())).is_file()
    ]


def _compile(source: Path) -> None:
    say(f"Compiling the kernel {source.name}")
    text = source.read_bytes()  # Read once, so that an edit made meanwhile cannot take this text's hash.
    compiled = source.with_name(kernels.compiled_name(source.stem, text))
    with tempfile.TemporaryDirectory(prefix=".draft-", dir=source.parent) as name:
        draft = Path(name)
        (draft / source.name).write_bytes(text)
        options = ("--module-name", f"{kernels.__name__}.{source.stem}", "-X", kernels.DIRECTIVES)
        output_of(sys.executable, "-P", "-m", "cython", *options, source.name, "-o", "kernel.c", cwd=draft)
        build_library([draft / "kernel.c"], draft / compiled.name)
        for outdated in source.parent.glob(f"{source.stem}.*{EXTENSION_SUFFIXES[0]}"):
            outdated.unlink()
        (draft / compiled.name).replace(compiled)
