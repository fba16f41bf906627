"""`crownmarch prepare`: all of the set-up, after which F5 works from any Godot editor."""

import argparse

from crownmarch.cli.setup.project import prepare_project


def configure(_parser: argparse.ArgumentParser) -> None:
    """It takes no arguments."""


def run(_args: argparse.Namespace) -> int:
    godot = prepare_project()
    print(f"Ready, with Godot {godot.version} at {godot.program}")
    return 0
