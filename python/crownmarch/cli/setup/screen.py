"""A virtual screen with software rendering, for tests and screenshots."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from crownmarch.cli.setup import apt
from crownmarch.cli.setup.steps import built_once, cache_path, say
from crownmarch.core.errors import GameError

PACKAGES = (
    *("xvfb", "libgl1", "libgl1-mesa-dri", "libvulkan1", "mesa-vulkan-drivers"),
    *("libxcursor1", "libxi6", "libxinerama1", "libxkbcommon0", "libxrandr2"),
)
SIZE = "1920x1080x24"


def has_display() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


def prepare_screen() -> Path | None:
    """Fetch what a virtual screen needs and the machine lacks, and return where that lies, if anywhere."""
    if not apt.available() or not (missing := apt.missing(PACKAGES)):
        return None
    prefix = cache_path("screen")

    def build(draft: Path) -> None:
        say("Fetching a virtual screen and software drivers")
        apt.unpack_missing(missing, draft)
        _relocate(draft)

    try:
        return built_once(prefix, build)
    except GameError as error:
        advice = f"Run this again, or: sudo apt install {' '.join(missing)}"
        raise GameError(f"{error}\n{advice}") from error


@contextmanager
def unattended_screen() -> Iterator[dict[str, str]]:
    """The environment for a Godot that nobody watches: a virtual screen, or failing that the real one."""
    environment = dict(os.environ)
    options: list[str | Path] = []
    if prefix := prepare_screen():
        environment |= _variables(prefix)
        if (keyboards := prefix / "usr/share/X11/xkb").is_dir():
            options = ["-xkbdir", keyboards]
            environment["XKB_CONFIG_ROOT"] = str(keyboards)
    xvfb = shutil.which("Xvfb", path=environment.get("PATH")) if sys.platform == "linux" else None
    if xvfb:
        environment.pop("WAYLAND_DISPLAY", None)
        with _serving([xvfb, *options], environment) as display:
            yield environment | {"DISPLAY": display}
    elif has_display():
        yield environment
    else:
        raise GameError("There is no display. Install Xvfb, and Mesa's OpenGL and Vulkan drivers.")


@contextmanager
def _serving(xvfb: list[str | Path], environment: dict[str, str]) -> Iterator[str]:
    """Xvfb picks a free display, and prints its number once it is ready."""
    command = [*xvfb, "-displayfd", "1", "-screen", "0", SIZE, "-nolisten", "tcp", "-noreset"]
    with (
        tempfile.TemporaryFile("w+", errors="replace") as log,
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=log, text=True) as server,
    ):
        try:
            number = server.stdout.readline().strip() if server.stdout else ""
            if not number:
                log.seek(0)
                raise GameError(f"The virtual screen did not start:\n{log.read()}")
            yield f":{number}"
        finally:
            server.terminate()


def _relocate(draft: Path) -> None:
    """Undo the two places where the packages expect to lie in the system's folders."""
    if (draft / "usr/bin/xkbcomp").is_file() and (xvfb := draft / "usr/bin/Xvfb").is_file():
        # Xvfb has its keymap compiler's folder built in. With that emptied, it searches the PATH.
        folder = b"\0/usr/bin\0"
        xvfb.write_bytes(xvfb.read_bytes().replace(folder, bytes(len(folder))))
    for manifest in draft.glob("usr/share/vulkan/icd.d/*.json"):
        driver = json.loads(manifest.read_text(encoding="utf-8"))
        driver["ICD"]["library_path"] = Path(driver["ICD"]["library_path"]).name
        manifest.write_text(json.dumps(driver), encoding="utf-8")


def _variables(prefix: Path) -> dict[str, str]:
    libraries = apt.library_folder(prefix)
    searches = {
        "PATH": [prefix / "usr/bin"],
        "LD_LIBRARY_PATH": [libraries, prefix / "lib" / libraries.name],
        "LIBGL_DRIVERS_PATH": list(libraries.glob("dri")),
        "VK_ICD_FILENAMES": list(prefix.glob("usr/share/vulkan/icd.d/lvp_icd*.json")),
    }
    return {
        name: os.pathsep.join(filter(None, [*map(str, paths), os.environ.get(name)]))
        for name, paths in searches.items()
        if paths
    }
