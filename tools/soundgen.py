"""Synthesize the game's sounds into assets/audio: `.venv/bin/python tools/soundgen.py [NAME ...]`."""

import argparse
import sys
from pathlib import Path

TOOLS = Path(__file__).resolve().parent


def main(arguments: list[str]) -> None:
    from crownmarch.content.reading import hint
    from crownmarch.core.errors import GameError
    from sound import catalog, mastering
    from spritegen.ledger import Ledger, LedgerError

    parser = argparse.ArgumentParser("soundgen.py", description="Synthesize effects, voices and music.")
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="part of a sound's path: goblin, town/tax, music (default: all)",
    )
    parser.add_argument("--list", action="store_true", help="print the sounds' paths and stop")
    parser.add_argument("--draft", type=Path, metavar="DIR", help="write under DIR instead of the project")
    asked = parser.parse_args(arguments)
    try:
        makers, chosen = catalog.makers(), []
        for wanted in asked.names:
            if not (found := [name for name in makers if f"/{wanted.strip('/')}/" in f"/{name}/"]):
                words = {word for name in makers for word in (name, *name.split("/"))}
                parser.error(f"no sound is called '{wanted}'{hint(wanted, words)}")
            chosen += found
        ledger = Ledger(asked.draft or TOOLS.parent, "tools/sound/written.json")
        for name in dict.fromkeys(chosen or makers):
            print(name, flush=True)
            if not asked.list:
                ogg = mastering.encoded(catalog.synthesized(name, makers[name]))
                for edited in ledger.write({f"assets/audio/{name}.ogg": ogg}):
                    print(f"Kept {edited}, which has been edited. Delete it to make it afresh.")
    except (GameError, LedgerError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    sys.path.append(str(TOOLS / "art"))  # for its ledger
    main(sys.argv[1:])
