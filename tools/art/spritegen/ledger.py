"""Remembers what the generator wrote, so that it never overwrites what someone has edited."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path

LEDGER_PATH = "tools/art/written.json"


class LedgerError(Exception):
    """The ledger cannot be read, so nothing can be told from an artist's work."""


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _replace(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)


class Ledger:
    def __init__(self, root: Path, path: str = LEDGER_PATH) -> None:
        self._root = root
        self._file = root / path
        try:
            self._digests = json.loads(self._file.read_bytes()) if self._file.exists() else {}
        except ValueError as error:
            raise LedgerError(f"{self._file} is damaged ({error}); restore it from git.") from error
        if not isinstance(self._digests, dict):
            raise LedgerError(f"{self._file} is not a table of hashes; restore it from git.")

    def write(self, files: Mapping[str, bytes]) -> list[str]:
        """Write files that only work together, unless any was edited: then write none, and name those."""
        edited = [name for name, content in files.items() if self._is_edited(name, content)]
        if not edited:
            for name, content in files.items():
                _replace(self._root / name, content)
                self._digests[name] = _digest(content)
            _replace(self._file, (json.dumps(self._digests, indent=1, sort_keys=True) + "\n").encode())
        return edited

    def _is_edited(self, name: str, fresh: bytes) -> bool:
        """A file that the ledger does not know counts too, unless it already holds the fresh bytes."""
        path = self._root / name
        return path.exists() and _digest(path.read_bytes()) not in (self._digests.get(name), _digest(fresh))
