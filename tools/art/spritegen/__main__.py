"""The generator's command line; build.py runs it in Blender's environment."""

import argparse
import difflib
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from spritegen import buildings, catalog, icons, sheets
from spritegen.files import PROJECT, Files
from spritegen.ledger import Ledger, LedgerError
from spritegen.studio import Studio
from spritegen.view import FACINGS


def render(studio: Studio, name: str, draft: bool) -> Iterator[Files]:
    """Everything that goes by this id, in groups of files that must match each other."""
    if name in catalog.UNITS:
        yield sheets.unit_sheet(studio, name, catalog.UNITS[name], [0] if draft else range(FACINGS))
        yield icons.portrait(studio, name, catalog.UNITS[name])
    if name in catalog.PORTRAITS:
        yield icons.portrait(studio, name, catalog.PORTRAITS[name])
    if name in catalog.PROPS:
        yield sheets.prop_sheet(studio, name, catalog.PROPS[name])
    if name in catalog.ICONS:
        yield icons.still_life(studio, name, catalog.ICONS[name])
    if name in catalog.BUILDINGS:
        yield from buildings.building_scene(studio, name, catalog.BUILDINGS[name])
    if name in catalog.SITES:
        yield from buildings.site_scene(studio, catalog.SITES[name])
    if name in catalog.RUINS:
        yield from buildings.ruin_scene(studio, catalog.RUINS[name])


def known_id(name: str) -> str:
    if name not in catalog.IDS:
        hints = "".join(f"; did you mean {hint}?" for hint in difflib.get_close_matches(name, catalog.IDS, 1))
        raise argparse.ArgumentTypeError(f"no model is called {name!r}{hints}")
    return name


def import_as_images(unit: str) -> None:
    """Godot would take a new sheet for a texture, and the game would stall to read it back."""
    for picture in (unit, f"{unit}_mask"):
        if not (settings := PROJECT / f"assets/units/{picture}.webp.import").exists():
            settings.write_text('[remap]\n\nimporter="image"\ntype="Image"\n', encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser("build.py", description="Render sprites, icons and building scenes.")
    parser.add_argument("ids", nargs="*", type=known_id, metavar="ID", help="what to render (default: all)")
    parser.add_argument("--list", action="store_true", help="print every id and stop")
    parser.add_argument(
        "--draft", type=Path, metavar="DIR", help="write under DIR, and only one facing of a unit"
    )
    arguments = parser.parse_args()
    if arguments.list:
        print("\n".join(catalog.IDS))
        return
    ledger = Ledger(arguments.draft or PROJECT)
    with tempfile.TemporaryDirectory() as scratch:
        studio = Studio(Path(scratch))
        for name in arguments.ids or catalog.IDS:
            start = time.process_time()
            for files in render(studio, name, draft=arguments.draft is not None):
                for edited in ledger.write(files):
                    print(f"{name}: {edited} was edited, so it and the files that go with it are kept")
            if name in catalog.UNITS and not arguments.draft:
                import_as_images(name)
            print(f"{name}: {time.process_time() - start:.1f} s", flush=True)


if __name__ == "__main__":
    try:
        main()
    except (LedgerError, sheets.SheetError, OSError) as error:
        sys.exit(str(error))
