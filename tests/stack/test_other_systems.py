"""The bridge compiles and links for Windows and macOS. Nothing here can run the result.

Python's headers are the same everywhere but for pyconfig.h, so a few lines stand in for each system's.
"""

import shutil
import sysconfig

import pytest

from crownmarch.cli.setup import bridge
from crownmarch.cli.setup.compiler import flags_for, zig
from crownmarch.cli.setup.godot import find_godot
from crownmarch.cli.setup.steps import output_of

EVERYWHERE = ["SIZEOF_INT 4", "SIZEOF_LONG_LONG 8", "SIZEOF_VOID_P 8", "SIZEOF_SIZE_T 8", "HAVE_WCHAR_H 1"]
WINDOWS = [
    "SIZEOF_LONG 4",
    "SIZEOF_WCHAR_T 2",
    "MS_WINDOWS",
    "NT_THREADS",
    "Py_ENABLE_SHARED",
    "HAVE_DECLSPEC_DLL",
]
MACOS = ["SIZEOF_LONG 8", "SIZEOF_WCHAR_T 4", "HAVE_PTHREAD_H 1", "HAVE_UNISTD_H 1", "HAVE_SYS_STAT_H 1"]


@pytest.mark.parametrize(
    ("system", "target", "config", "magic", "loads_with"),
    [
        ("win32", "x86_64-windows-gnu", WINDOWS, b"MZ", b"LoadLibraryExW"),
        ("darwin", "aarch64-macos", MACOS, b"\xcf\xfa\xed\xfe", b"_dlopen"),
    ],
    ids=["windows", "macos"],
)
def test_the_bridge_cross_compiles(tmp_path, system, target, config, magic, loads_with):
    headers = shutil.copytree(sysconfig.get_path("include"), tmp_path / "include")
    defines = "".join(f"#define {line}\n" for line in [*EVERYWHERE, *config, "HAVE_SSIZE_T 1"])
    (headers / "pyconfig.h").write_text(f"#include <stdio.h>\n#include <sys/types.h>\n{defines}")
    output_of(find_godot().program, "--headless", "--dump-gdextension-interface", cwd=headers)
    library = tmp_path / f"libgodot_python.{bridge.ENDINGS[system]}"
    flags = [*flags_for(system), *bridge.FLAGS, "-Werror", f"-I{headers}"]
    output_of(*zig(), "-target", target, *flags, *bridge.ADDON.glob("src/*.c"), "-o", library)

    built = library.read_bytes()
    assert built.startswith(magic)
    assert b"godot_python_init" in built
    assert loads_with in built
    assert f"bin/{library.name}" in (bridge.ADDON / "godot_python.gdextension").read_text()
