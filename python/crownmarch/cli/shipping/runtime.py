"""A trimmed copy of this Python and the game's packages, which runs from any folder.

It is the very Python that the kernels and the bridge were compiled for.
"""

import compileall
import shutil
import sys
import sysconfig
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path
from py_compile import PycInvalidationMode

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from crownmarch.cli.setup.bridge import python_library
from crownmarch.cli.shipping import libraries, licences

PROGRAM = "python.exe" if sys.platform == "win32" else "python"
SEARCHED = ("stdlib", "modules", "packages", "../python")
SET_UP_ONLY = {"cython", "filelock", "find-libpython", "packaging", "patchelf", "tqdm"}
UNUSED_STDLIB = (
    *("__pycache__", "*-packages", "lib-dynload", "config-*", "sitecustomize.py", "test", "tests", "venv"),
    *("ensurepip", "idlelib", "tkinter", "turtle*", "lib2to3", "distutils", "pydoc_data", "curses", "dbm"),
    *("sqlite3", "unittest", "wsgiref", "xmlrpc"),
)
UNUSED_MODULES = (
    *("*test*", "*xx*", "_tkinter*", "tcl*", "tk*", "_sqlite*", "sqlite*", "_curses*", "readline*", "_*dbm*"),
    *("_ssl*", "libssl*", "_crypt*", "nis*", "_bz2*", "_lzma*", "_uuid*"),
)
"""Not `_hashlib`: Python's own SHA-256 would hold up the game while an autosave's digest is taken."""
UNUSED_IN_PACKAGES = ("../*", "*/tests/*", "*.pyc", "*.pyi", "*.pxd", "*.[ach]", "*.lib", "numpy/f2py/*")


def add_runtime(folder: Path, notices: Path) -> dict[str, object]:
    """Returns what the bridge needs to embed it, with paths from the folder's parent."""
    stdlib = Path(sysconfig.get_path("stdlib"))
    shutil.copytree(stdlib, folder / "stdlib", ignore=shutil.ignore_patterns(*UNUSED_STDLIB))
    library = _add_interpreter(folder, notices)
    licences.add_python(stdlib, notices)
    for package in _packages("crownmarch").values():
        _add_package(package, folder / "packages")
        licences.add_package(package, notices)
    # With this file beside it, Python takes no notice of the environment or of any other installation.
    (folder / "python._pth").write_text("\n".join([*SEARCHED, ""]), encoding="utf-8")
    return {
        "library": library.relative_to(folder.parent).as_posix(),
        "executable": f"{folder.name}/{PROGRAM}",
        "paths": [f"{folder.name}/{path}" for path in SEARCHED],
    }


def precompile(folder: Path) -> None:
    """A read-only folder cannot keep bytecode later, and an archive may change the sources' dates."""
    mode = PycInvalidationMode.UNCHECKED_HASH
    compileall.compile_dir(folder, quiet=2, workers=0, invalidation_mode=mode, stripdir=str(folder))


def _add_interpreter(folder: Path, notices: Path) -> Path:
    base, library = Path(sys.base_prefix), python_library().resolve()
    if sys.platform == "win32":
        program, compiled = base / PROGRAM, [*base.glob("DLLs/*.pyd"), *base.glob("DLLs/*.dll")]
        for path in base.glob("*.dll"):
            shutil.copy(path, folder)
    else:
        # In a macOS framework, bin/python only starts this.
        framed = base / "Resources/Python.app/Contents/MacOS/Python"
        program = framed if framed.is_file() else Path(sys.executable).resolve()
        compiled = list(Path(sysconfig.get_path("stdlib"), "lib-dynload").glob("*.so"))
    modules = {path.name: path for path in compiled if not _matches(path.name, UNUSED_MODULES)}
    needed = libraries.needed_by([program, library, *modules.values()])
    shared = folder if sys.platform == "win32" else folder / "lib"
    libraries.copy(needed | {library.name: library}, shared)
    libraries.copy(modules, folder / "modules")
    shutil.copy(program, folder / PROGRAM)
    copies = [folder / PROGRAM, *folder.glob("modules/*"), *folder.glob("lib/*")]
    libraries.strip(copies)
    libraries.point_at(shared, copies)
    licences.add_libraries([path for path in needed.values() if path.resolve() != library], notices)
    return shared / library.name


def _packages(name: str) -> dict[str, metadata.Distribution]:
    """All that a package needs in order to run."""
    found: dict[str, metadata.Distribution] = {}
    for requirement in map(Requirement, metadata.requires(name) or ()):
        needed = canonicalize_name(requirement.name)
        if needed not in SET_UP_ONLY and (
            not requirement.marker or requirement.marker.evaluate({"extra": ""})
        ):
            found |= {str(needed): metadata.distribution(needed)} | _packages(needed)
    return found


def _add_package(package: metadata.Distribution, folder: Path) -> None:
    for file in package.files or ():
        if not _matches(file.as_posix(), UNUSED_IN_PACKAGES):
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file.locate(), folder / file)


def _matches(name: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatch(name, pattern) for pattern in patterns)
