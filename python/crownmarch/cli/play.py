"""`crownmarch play`: opens the game."""

import argparse

from msgspec.structs import replace

from crownmarch.cli import launching
from crownmarch.core.folders import user_folder
from crownmarch.host.launch import Launch
from crownmarch.host.settings import peek


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "level", nargs="?", metavar="LEVEL", help="an id or a path; without it, the menu opens"
    )
    launching.add_game_options(parser)


def run(args: argparse.Namespace) -> int:
    level = launching.checked_level(args.level) if args.level else ""
    launching.require_display()
    launch = replace(
        Launch.from_environment(), level=level, seed=args.seed, difficulty=args.difficulty, language=args.lang
    )
    # Godot picks its renderer before any script runs, so the setting has to go on its command line.
    command = launching.godot_command(renderer=args.renderer or peek(user_folder()).get("renderer"))
    launching.become(command, launching.godot_environment() | launch.as_environment())
