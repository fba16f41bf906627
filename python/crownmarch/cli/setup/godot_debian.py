"""Debian's own build of Godot 4, which only a newer suite has, made to run from the user's cache."""

import platform
import sys
from pathlib import Path

from crownmarch.cli.setup import apt
from crownmarch.cli.setup.steps import built_once, cache_path, patchelf, say
from crownmarch.core.errors import GameError

SUITE = "forky"
PROGRAM = "usr/bin/godot"
TEMPLATE = "godot-template-release"
# Graphics drivers must be the machine's own.
DRIVER_PACKAGES = ("libllvm", "libz3", "mesa-")


def debian_release() -> str | None:
    """The code name of this machine's Debian, or None on any other system."""
    if sys.platform != "linux" or not apt.available():
        return None
    system = platform.freedesktop_os_release()
    return system.get("VERSION_CODENAME") if system["ID"] == "debian" else None


def fetch_debian_build(release: str) -> Path:
    prefix = cache_path("godot-debian")

    def build(draft: Path) -> None:
        say("Fetching Debian's build of Godot (160 MB)")
        _unpack(release, "godot", draft)
        _use_own_libraries(draft, prefix)

    return built_once(prefix, build) / PROGRAM


def fetch_debian_template(release: str) -> tuple[Path, Path]:
    """The prefix, and the release template in it."""

    def build(draft: Path) -> None:
        say("Fetching Debian's build of Godot's export template")
        _unpack(release, TEMPLATE, draft)

    prefix = built_once(cache_path("godot-debian-template"), build)
    return prefix, prefix / "usr/bin" / TEMPLATE


def _unpack(release: str, package: str, draft: Path) -> None:
    problem = f"This machine's apt has no source for Debian {release}."
    for mirror in apt.mirrors(release):
        try:
            apt.unpack_whole(mirror, SUITE, [package], draft, leave_out=DRIVER_PACKAGES)
        except GameError as error:
            problem = str(error)
        else:
            return
    raise GameError(problem)


def _use_own_libraries(draft: Path, prefix: Path) -> None:
    """Point the program at the newer C library that came with it, where that will finally lie."""
    unpacked, final = apt.library_folder(draft), apt.library_folder(prefix)
    loader = final / next(unpacked.glob("ld-linux*.so*")).name
    search = f"{final}:{final / 'pulseaudio'}"
    patchelf("--set-interpreter", loader, "--force-rpath", "--set-rpath", search, draft / PROGRAM)
    # Its own search path names the system's folder, and would hide the program's.
    patchelf("--remove-rpath", (unpacked / "libpulse.so.0").resolve())
