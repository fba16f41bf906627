"""`crownmarch edit`: opens the Godot editor on the project."""

import argparse
import os

from crownmarch.cli.launching import RENDERERS, become, godot_command, require_display


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--renderer", choices=RENDERERS)


def run(args: argparse.Namespace) -> int:
    require_display()
    become(godot_command("--editor", renderer=args.renderer), os.environ)
