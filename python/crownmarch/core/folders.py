"""Where the game's own files are, where the user's go, and how one is safely replaced."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

CARRIED = Path(__file__).resolve().parents[1] / "project"
DRAFT = ".draft-"


def project_folder() -> Path:
    """The folder that holds `levels/`: the one that a wheel carries, or else the checkout or the build."""
    return CARRIED if CARRIED.is_dir() else CARRIED.parents[2]


def user_folder() -> Path:
    moved = os.environ.get("CROWNMARCH_HOME")
    return Path(moved) if moved else platformdirs.user_data_path("crownmarch", appauthor=False)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which takes the file's place only once it is whole and on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=DRAFT, dir=path.parent) as folder:
        draft = Path(folder, "draft")
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        draft.replace(path)
