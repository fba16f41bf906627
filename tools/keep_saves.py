"""Adds a mid-game save of each stock mission to tests/rules/saves, for every later version to load.

A save that is there is never replaced. Run: .venv/bin/python tools/keep_saves.py
"""

import sys
from importlib.metadata import version
from pathlib import Path

from crownmarch.content.level import Level
from crownmarch.content.levels import all_levels
from crownmarch.game import saves
from crownmarch.game.capture import Capture
from crownmarch.game.game import Game
from crownmarch.game.rewind import Past
from crownmarch.rulers import RULERS

FOLDER = Path(__file__).parents[1] / "tests/rules/saves"
TICKS = 2400
STRIDE = 300


def mid_game(level: Level, ticks: int) -> bytes:
    """After so many ticks of the steward's rule, or well before the end if that comes first."""
    game = Game.new(level)
    captures = [Capture.of(game)]
    while game.world.tick < ticks and not game.is_over:
        for command in RULERS["steward"](game.world, game.crown):
            game.apply(command)
        game.step()
        if game.world.tick % STRIDE == 0:
            captures.append(Capture.of(game))
    if game.is_over:
        captures = captures[: max(len(captures) * 2 // 3, 1)]
    past = Past()
    past.keep(captures[max(len(captures) - 2, 0)])  # One is enough to rewind to, and keeps the file small.
    return saves.encode(captures[-1], past)


def keep(folder: Path, ticks: int = TICKS) -> list[Path]:
    """Returns the saves that it added."""
    added = []
    for listing in all_levels():
        path = folder / f"{listing.id}-{version('crownmarch')}.save"
        if listing.stock and not path.exists():
            saves.write(path, mid_game(listing.level or sys.exit(listing.error), ticks))
            added.append(path)
    return added


if __name__ == "__main__":
    print("\n".join(map(str, keep(FOLDER))) or "Every mission has its save.")
