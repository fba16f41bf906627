"""Writes assets/ui's textures, but none that someone has edited.

PYTHONPATH=tools:tools/art .venv/bin/python -m ui
"""

import io
import sys
from pathlib import Path

from spritegen.ledger import Ledger, LedgerError
from ui.frames import frames
from ui.glyphs import cursors, glyphs


def write_textures(root: Path) -> list[str]:
    """Returns the files that were left alone."""
    ledger = Ledger(root, "tools/ui/written.json")
    kept = []
    for folder, plates in {"frames": frames(), "glyphs": glyphs(), "cursors": cursors()}.items():
        for name, plate in plates.items():
            picture = io.BytesIO()
            plate.image().save(picture, "PNG")
            kept += ledger.write({f"assets/ui/{folder}/{name}.png": picture.getvalue()})
    return kept


if __name__ == "__main__":
    try:
        for edited in write_textures(Path(__file__).parents[2]):
            print(f"Kept {edited}, which has been edited. Delete it to paint it afresh.")
    except LedgerError as error:
        sys.exit(str(error))
