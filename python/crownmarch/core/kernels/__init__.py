"""The hot loops, in Cython's pure-Python mode. Set-up compiles each one beside its source.

A compiled kernel's file name holds a hash of its source, so a stale one is never loaded.
A C function returns `cython.longlong`: after one that returned `Int`, Cython would ask Python for errors.
With CROWNMARCH_KERNELS=python the same sources run uncompiled.
"""

import hashlib
import os
import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path

FOLDER = Path(__file__).parent
DIRECTIVES = "language_level=3,boundscheck=True,wraparound=False"


def wants_compiled() -> bool:
    return os.environ.get("CROWNMARCH_KERNELS") != "python"


def compiled_name(stem: str, source: bytes) -> str:
    digest = hashlib.sha256(DIRECTIVES.encode() + source).hexdigest()[:16]
    return f"{stem}.{digest}{EXTENSION_SUFFIXES[0]}"


class _CompiledFinder:
    """Gives the import system a kernel's compiled twin in place of its source."""

    def find_spec(self, name: str, _path: Sequence[str] | None, _target: object = None) -> ModuleSpec | None:
        package, _, stem = name.rpartition(".")
        if package != __name__ or not (source := FOLDER / f"{stem}.py").is_file():
            return None
        compiled = FOLDER / compiled_name(stem, source.read_bytes())
        if compiled.is_file():
            return spec_from_file_location(name, compiled)
        warnings.warn(f"{source.name} runs slowly until `python3 run.py prepare` compiles it", stacklevel=2)
        return None


if wants_compiled():
    sys.meta_path.insert(0, _CompiledFinder())
