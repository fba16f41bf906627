"""`crownmarch edit`: opens the Godot editor on the project."""

import argparse
import os
from pathlib import Path

from crownmarch.cli.launching import RENDERERS, become, godot_command, require_display
from crownmarch.core.errors import GameError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scene", nargs="?", type=Path, metavar="SCENE", help="a .tscn file to open")
    parser.add_argument("--renderer", choices=RENDERERS)


def run(args: argparse.Namespace) -> int:
    if args.scene and not (args.scene.suffix == ".tscn" and args.scene.is_file()):
        raise GameError(f"There is no scene at {args.scene}.")
    require_display()
    scenes = [str(args.scene.resolve())] if args.scene else []
    become(godot_command("--editor", *scenes, renderer=args.renderer), os.environ)
