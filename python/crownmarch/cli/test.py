"""`crownmarch test`: runs pytest on every core."""

import argparse
import os
import sys
from typing import NoReturn

from crownmarch.cli.launching import become
from crownmarch.cli.setup.project import prepare_project
from crownmarch.cli.setup.screen import prepare_screen
from crownmarch.cli.setup.steps import PROJECT


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules", action="store_true", help="only the tests of the rules, which need no Godot"
    )
    parser.epilog = (
        "Other arguments go to pytest, which runs in the project's folder. `-n 0` uses one process."
    )
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    if not args.rules:  # Done here, the set-up shows its progress.
        prepare_project()
        prepare_screen()
    only_rules = ("-o", "testpaths=tests/rules") if args.rules else ()
    become_pytest(*only_rules, *args.passed_on)


def become_pytest(*arguments: str) -> NoReturn:
    os.chdir(PROJECT)
    every_core = ("-n", "auto", "--dist", "worksteal")
    become([sys.executable, "-P", "-m", "pytest", *every_core, *arguments], os.environ)
