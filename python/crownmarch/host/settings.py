"""What the game remembers between runs, in one versioned file."""

from pathlib import Path
from typing import Any, Literal

import msgspec

from crownmarch.core.errors import GameError
from crownmarch.core.folders import replacing
from crownmarch.core.text import Text, say
from crownmarch.host.file_names import unused_name


class _File(msgspec.Struct):
    version: Literal[1]
    values: dict[str, Any]


class Settings:
    """A file that cannot be understood is kept under another name, and `warning` says so."""

    def __init__(self, folder: Path) -> None:
        self.values: dict[str, Any] = {}
        self.warning: Text | None = None
        self._path = folder / "settings.json"
        self._may_write = True
        try:
            self._read()
        except OSError as error:
            self._may_write = False
            self.warning = say("The settings could not be read: {cause}", cause=str(error))

    def remember(self, key: str, value: Any) -> None:
        self.values[key] = value
        if not self._may_write:
            raise GameError(f"{self._path} could not be read, so it is left as it is.")
        with replacing(self._path) as draft:
            draft.write_bytes(msgspec.json.format(msgspec.json.encode(_File(1, self.values))))

    def _read(self) -> None:
        if not self._path.exists():
            return
        try:
            self.values = msgspec.json.decode(self._path.read_bytes(), type=_File).values
        except (msgspec.DecodeError, UnicodeDecodeError) as error:
            kept = self._path.rename(unused_name(self._path.with_stem("settings-unreadable")))
            self.warning = say(
                "The settings are damaged or from a newer game ({cause}), so the defaults are in use. "
                "The old file is kept as {path}.",
                cause=str(error),
                path=str(kept),
            )
