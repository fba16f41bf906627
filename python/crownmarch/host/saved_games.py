"""The user's saved games: any name that a player types, and a few autosaves that take turns."""

import re
from pathlib import Path
from urllib.parse import unquote

import msgspec

from crownmarch.core.errors import GameError
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.host.home import replacing

SUFFIX = ".save"
LONGEST_NAME = 60
AUTOSAVES = ("Autosave 1", "Autosave 2", "Autosave 3")
# What some file system refuses or reads as a path, and the escape character itself.
_UNSAFE = re.compile(r'[\x00-\x1f\x7f%/\\:*?"<>|]|^\.')


class SavedGame(msgspec.Struct):
    name: str
    modified: float
    automatic: bool


class SavedGames:
    def __init__(self, home: Path) -> None:
        self._own = home / "saves"
        self._automatic = self._own / "automatic"

    def listing(self) -> list[SavedGame]:
        """Newest first."""
        found = [
            SavedGame(unquote(path.stem), path.stat().st_mtime, folder == self._automatic)
            for folder in (self._own, self._automatic)
            for path in folder.glob(f"*{SUFFIX}")
        ]
        return sorted(found, key=lambda saved: saved.modified, reverse=True)

    def save(self, game: Game, name: str) -> None:
        _write(game, self._own / _file_name(name))

    def autosave(self, game: Game) -> None:
        slots = (self._automatic / _file_name(name) for name in AUTOSAVES)
        _write(game, min(slots, key=lambda path: path.stat().st_mtime_ns if path.exists() else 0))

    def load(self, name: str, *, automatic: bool) -> Game:
        """The player's own save of that name comes before an autosave, unless `automatic`."""
        for folder in (self._automatic,) if automatic else (self._own, self._automatic):
            if (path := folder / _file_name(name)).is_file():
                return saves.load(path)
        raise GameError(f"There is no saved game called {name}.")


def _file_name(name: str) -> str:
    if not name.strip():
        raise GameError("A saved game needs a name.")
    if len(name) > LONGEST_NAME:
        raise GameError(f"A saved game's name can have at most {LONGEST_NAME} characters.")
    return _UNSAFE.sub(lambda found: f"%{ord(found[0]):02X}", name) + SUFFIX


def _write(game: Game, path: Path) -> None:
    with replacing(path) as draft:
        saves.save(game, draft)
