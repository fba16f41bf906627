"""`crownmarch export`: the desktop build for this system, and its archive."""

import argparse
from pathlib import Path

from crownmarch.cli.shipping.build import export
from crownmarch.core import kernels
from crownmarch.core.errors import GameError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="a new or empty folder, or an earlier build"
    )


def run(args: argparse.Namespace) -> int:
    if not kernels.wants_compiled():
        raise GameError("A build needs the compiled kernels: unset CROWNMARCH_KERNELS.")
    archive = export(args.out)
    print(f"The build is in {args.out}, and packed in {archive} ({archive.stat().st_size / 1e6:.0f} MB).")
    return 0
