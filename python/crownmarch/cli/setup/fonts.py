"""Puts open fonts, with their licences, into assets/fonts. None is committed."""

import shutil
import tempfile
from pathlib import Path

from crownmarch.cli.setup import apt
from crownmarch.cli.setup.steps import PROJECT, built_once, cache_path, say
from crownmarch.core.errors import GameError

FOLDER = PROJECT / "assets/fonts"
# Our name for each face: its package, and its file there.
FACES = {
    "heading.ttf": ("fonts-vollkorn", "Vollkorn-Bold.ttf"),
    "body.ttf": ("fonts-lato", "Lato-Regular.ttf"),
    "body_bold.ttf": ("fonts-lato", "Lato-Bold.ttf"),
    "body_italic.ttf": ("fonts-lato", "Lato-Italic.ttf"),
    "hangul.ttf": ("fonts-nanum", "NanumBarunGothic.ttf"),
}


def install_fonts() -> None:
    """Without apt, or if this fails, the game still runs: in Godot's own font and the system's."""
    if all((FOLDER / name).is_file() for name in FACES) or not apt.available():
        return
    try:
        shutil.copytree(built_once(cache_path("fonts"), _fetch), FOLDER, dirs_exist_ok=True)
    except GameError as error:
        say(f"{error}\nGoing on without the game's fonts.")


def _fetch(folder: Path) -> None:
    say("Fetching fonts")
    with tempfile.TemporaryDirectory() as name:
        prefix = Path(name)
        apt.unpack_alone(sorted({package for package, _ in FACES.values()}), prefix)
        for face, (package, file_name) in FACES.items():
            found = next(prefix.rglob(file_name), None)
            if found is None:
                raise GameError(f"This system's {package} has no {file_name}.")
            shutil.copy(found, folder / face)
            shutil.copy(prefix / "usr/share/doc" / package / "copyright", folder / f"{package}-licence.txt")
