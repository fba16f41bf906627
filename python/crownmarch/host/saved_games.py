"""The user's saved games: any name that a player types, a quick save, and autosaves that take turns."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from crownmarch.core.errors import GameError
from crownmarch.core.folders import DRAFT
from crownmarch.core.text import Text, say
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.game.rewind import Past
from crownmarch.host.file_names import name_of, stem_for
from crownmarch.views.wording import clock

SUFFIX = ".save"
LONGEST_NAME = 60
QUICK = "Quick save"
AUTOSAVES = {f"Autosave {number}": say("Autosave {number}", number=number) for number in (1, 2, 3)}
TITLES = AUTOSAVES | {QUICK: say("Quick save")}
ABANDONED_SECONDS = 3600


class SavedGame(msgspec.Struct):
    name: str
    automatic: bool
    """Named by the game, and not by the player."""
    modified: float
    label: Text | str
    note: Text
    mission: str = ""
    thumbnail: bytes = b""
    broken: bool = False


class SavedGames:
    def __init__(self, home: Path) -> None:
        self._folders = {False: home / "saves", True: home / "saves/automatic"}

    def listing(self) -> list[SavedGame]:
        """Newest first."""
        found = [
            _describe(name, path, automatic=automatic)
            for automatic in self._folders
            for name, path in self._files(automatic=automatic).items()
        ]
        return sorted(found, key=lambda saved: saved.modified, reverse=True)

    def path_for(self, name: str, *, automatic: bool = False) -> Path:
        if not name.strip():
            raise GameError(say("A saved game needs a name."))
        if len(name) > LONGEST_NAME:
            raise GameError(say("A saved game's name can have at most {most} characters.", most=LONGEST_NAME))
        fresh = self._folders[automatic] / (stem_for(name) + SUFFIX)
        return self._files(automatic=automatic).get(name, fresh)

    def next_autosave(self) -> Path:
        slots = (self.path_for(name, automatic=True) for name in AUTOSAVES)
        return min(slots, key=lambda path: path.stat().st_mtime_ns if path.exists() else 0)

    def load(self, name: str, *, automatic: bool) -> tuple[Game, Past]:
        """The player's own save of that name comes before the game's, unless `automatic`."""
        files = self._files(automatic=True) | ({} if automatic else self._files(automatic=False))
        if name not in files:
            raise GameError(say("There is no saved game called {name}.", name=name))
        return saves.read(files[name], called=say("“{name}”", name=TITLES.get(name, name)))

    def instead_of(self, name: str) -> SavedGame | None:
        """For a save that will not load: the newest that does, of the same mission if there is one."""
        listing = self.listing()
        if missions := {saved.mission for saved in listing if saved.name == name}:
            for saved in sorted(listing, key=lambda saved: saved.mission not in missions):
                with suppress(GameError, OSError):
                    self.load(saved.name, automatic=saved.automatic)
                    return saved
        return None

    def sweep(self) -> None:
        """Remove the drafts of writes that were killed. A recent one may be another window's."""
        for folder in self._folders.values():
            for draft in folder.glob(f"{DRAFT}*"):
                with suppress(OSError):
                    if draft.stat().st_mtime < time.time() - ABANDONED_SECONDS:
                        shutil.rmtree(draft)

    def _files(self, *, automatic: bool) -> dict[str, Path]:
        paths = sorted(self._folders[automatic].glob(f"*{SUFFIX}"))
        return {name_of(path): path for path in paths if path.is_file()}


def _describe(name: str, path: Path, *, automatic: bool) -> SavedGame:
    known = (name, automatic, path.stat().st_mtime, TITLES.get(name, name) if automatic else name)
    try:
        label = saves.label_of(path)
    except (GameError, OSError):
        return SavedGame(*known, say("This file cannot be loaded"), broken=True)
    note = say(
        "{mission}, at {time}", mission=Text(label.mission, context=label.level_id), time=clock(label.tick)
    )
    return SavedGame(*known, note, label.mission, label.thumbnail)
