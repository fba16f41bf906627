"""The user's saved games: any name that a player types, and a few autosaves that take turns."""

from pathlib import Path

import msgspec

from crownmarch.core.errors import GameError
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.host.file_names import escaped, unescaped

SUFFIX = ".save"
LONGEST_NAME = 60
AUTOSAVES = ("Autosave 1", "Autosave 2", "Autosave 3")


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
            SavedGame(unescaped(path.stem), path.stat().st_mtime, folder == self._automatic)
            for folder in (self._own, self._automatic)
            for path in folder.glob(f"*{SUFFIX}")
        ]
        return sorted(found, key=lambda saved: saved.modified, reverse=True)

    def save(self, game: Game, name: str) -> None:
        saves.save(game, self._own / _file_name(name))

    def autosave(self, game: Game) -> None:
        slots = (self._automatic / _file_name(name) for name in AUTOSAVES)
        saves.save(game, min(slots, key=lambda path: path.stat().st_mtime_ns if path.exists() else 0))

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
    return escaped(name) + SUFFIX
