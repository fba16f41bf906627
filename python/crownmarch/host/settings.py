"""What the game remembers between runs, in one versioned file."""

import shutil
from pathlib import Path
from typing import Any, Literal

import msgspec

from crownmarch.core.errors import GameError
from crownmarch.core.folders import replacing
from crownmarch.core.text import Text, say
from crownmarch.host import options
from crownmarch.host.file_names import unused_name

FILE = "settings.json"
SPARE = "settings-last-good.json"
MOST_BYTES = 2**20


class _File(msgspec.Struct):
    version: Literal[1]
    values: dict[str, Any]


class Settings:
    """A file that cannot be understood is kept under another name, and `warning` says so.

    The missions won are in it, so a spare copy is kept to fall back on.
    """

    def __init__(self, folder: Path) -> None:
        self.values: dict[str, Any] = {}
        self.warning: Text | None = None
        self._path = folder / FILE
        self._may_write = True
        try:
            self._read()
        except OSError as error:
            self._may_write = False
            self.warning = say("The settings could not be read: {cause}", cause=str(error))

    def remember(self, key: str, value: Any) -> None:
        if not options.allows(key, value):
            raise GameError(f"The setting {key} cannot be {value!r}.")
        self.values[key] = value
        if not self._may_write:
            raise GameError(say("{path} could not be read, so it is left as it is.", path=str(self._path)))
        self._write()

    def _write(self) -> None:
        for path in (self._path, self._path.with_name(SPARE)):
            with replacing(path) as draft:
                draft.write_bytes(msgspec.json.format(msgspec.json.encode(_File(1, self.values))))

    def _read(self) -> None:
        if not self._path.exists():
            return
        try:
            found = _decode(self._path)
        except ValueError as error:
            kept = self._path.rename(self._aside())
            self.values = peek(self._path.parent, SPARE)
            words = (
                "The settings are damaged or from a newer game ({cause}), so the last good ones are in use. "
                "The old file is kept as {path}."
            )
            self.warning = say(words, cause=str(error), path=str(kept))
        else:
            self.values = _allowed(found)
            if not (wrong := sorted(found.keys() - self.values.keys())):
                return
            kept = shutil.copyfile(self._path, self._aside())
            words = (
                "Some settings made no sense, and have been reset: {keys}. The old file is kept as {path}."
            )
            self.warning = say(words, keys=", ".join(wrong), path=str(kept))
        self._write()

    def _aside(self) -> Path:
        return unused_name(self._path.with_stem("settings-unreadable"))


def peek(folder: Path, name: str = FILE) -> dict[str, Any]:
    """The settings, if they can be read. The game itself says so if they cannot."""
    try:
        return _allowed(_decode(folder / name))
    except (OSError, ValueError):
        return {}


def _decode(path: Path) -> dict[str, Any]:
    if path.stat().st_size > MOST_BYTES:
        raise ValueError(f"the file is larger than {MOST_BYTES // 2**20} MB")
    try:
        return msgspec.json.decode(path.read_bytes(), type=_File).values
    except RecursionError:
        raise ValueError("the file is nested too deeply") from None


def _allowed(values: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in values.items() if options.allows(key, value)}
