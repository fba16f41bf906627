"""`crownmarch soak`: the long runs over many seeds, on every core."""

import argparse

from crownmarch.cli.test import become_pytest


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = (
        "Other arguments go to pytest: `-k maps` picks tests by name, and `-n 0` uses one process."
    )
    parser.set_defaults(passed_on=[])


def run(args: argparse.Namespace) -> int:
    become_pytest("-o", "testpaths=tests/soak", *args.passed_on)
