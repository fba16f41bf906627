"""`crownmarch shot`: a picture of the real game's screen, with or without a display."""

import argparse
import shutil
import tempfile
from pathlib import Path

from crownmarch.cli.launching import (
    add_game_options,
    checked_level,
    godot_command,
    run_unattended,
    whole_number,
)
from crownmarch.cli.setup.screen import unattended_screen
from crownmarch.core.errors import GameError
from crownmarch.host.launch import Launch


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help="an id or a path")
    parser.add_argument("--out", type=Path, required=True, metavar="F.png")
    parser.add_argument("--ticks", type=whole_number, default=0, help="how long the steward plays first")
    parser.add_argument("--tab", choices=("details", "kingdom", "roster", "chronicle"), default="")
    add_game_options(parser)
    parser.set_defaults(seed=1)


def run(args: argparse.Namespace) -> int:
    level = checked_level(args.level)
    if args.out.suffix.lower() != ".png":
        raise GameError(f"The picture is a PNG, so its name must end in .png, and {args.out} does not.")
    args.out.parent.mkdir(parents=True, exist_ok=True)
    command = godot_command("--audio-driver", "Dummy", renderer=args.renderer)
    # A home of its own: the player's settings do not change the picture, and their autosaves stay.
    with tempfile.TemporaryDirectory() as home, unattended_screen() as environment:
        picture = Path(home, "shot.png")
        launch = Launch(level, args.seed, args.difficulty, args.ticks, args.tab, str(picture), args.lang)
        run_unattended(command, environment | launch.as_environment() | {"CROWNMARCH_HOME": home})
        shutil.copyfile(picture, args.out)
    print(args.out)
    return 0
