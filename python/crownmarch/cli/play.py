"""`crownmarch play`: opens the game."""

import argparse
import os

from crownmarch.cli.launching import add_game_options, become, checked_level, godot_command, require_display
from crownmarch.host.launch import Launch


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "level", nargs="?", metavar="LEVEL", help="an id or a path; without it, the menu opens"
    )
    add_game_options(parser)


def run(args: argparse.Namespace) -> int:
    level = checked_level(args.level) if args.level else ""
    require_display()
    launch = Launch(level=level, seed=args.seed, difficulty=args.difficulty, language=args.lang)
    become(godot_command(renderer=args.renderer), os.environ | launch.as_environment())
