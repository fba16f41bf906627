"""Compiling kernels, and choosing between the compiled one and its source."""

import os
import shutil
import subprocess
import sys

import pytest

from crownmarch.cli.setup.kernels import compile_kernels
from crownmarch.core import kernels
from crownmarch.core.errors import GameError

KERNEL = """
import cython

def describe():
    return f"{cython.compiled} VERSION"

def item(values: cython.uchar[:], index: cython.int):
    return values[index]
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.delenv("CROWNMARCH_KERNELS", raising=False)
    folder = tmp_path / "crownmarch/core/kernels"
    folder.mkdir(parents=True)
    (tmp_path / "crownmarch/__init__.py").touch()
    shutil.copy(kernels.__file__, folder)
    (folder / "sample.py").write_text(KERNEL.replace("VERSION", "first"))
    return folder


def use(folder, expression="describe()", **variables):
    code = f"from crownmarch.core.kernels.sample import *; print({expression}, end='')"
    return subprocess.run(
        [sys.executable, "-c", code],
        cwd=folder.parents[2],
        env=os.environ | variables,
        capture_output=True,
        text=True,
        check=False,
    )


def test_a_kernel_runs_compiled_with_bounds_checks_and_never_stale(folder, capsys):
    compile_kernels(folder)
    compile_kernels(folder)
    assert capsys.readouterr().err.count("sample.py") == 1
    assert use(folder).stdout == "True first"
    assert use(folder, CROWNMARCH_KERNELS="python").stdout == "False first"
    for index in (2, -1):
        assert "IndexError" in use(folder, f"item(bytearray(2), {index})").stderr

    (folder / "sample.py").write_text(
        "import cython\ndef describe():\n    return f'{cython.compiled} second'"
    )
    edited = use(folder)
    assert edited.stdout == "False second"
    assert "sample.py runs slowly" in edited.stderr

    compile_kernels(folder)
    assert use(folder).stdout == "True second"
    assert len(list(folder.glob("*.so"))) == 1


def test_a_kernel_that_does_not_compile_is_refused_with_its_line(folder):
    (folder / "sample.py").write_text("\n\ndef broken(:\n")
    with pytest.raises(GameError, match=r"sample\.py:3"):
        compile_kernels(folder)
    assert not list(folder.rglob("*.so"))
