"""The `crownmarch` command: finds the subcommand, and turns a refusal into a message."""

import argparse
import importlib
import os
import signal
import sys
from collections.abc import Sequence

from crownmarch.cli.setup.kernels import compile_kernels
from crownmarch.cli.setup.steps import IS_BUILD
from crownmarch.core.errors import GameError
from crownmarch.host.memory import collect_less_often

# Each is a module of this package with `configure(parser)` and `run(args) -> int`, imported only when chosen.
COMMANDS = {
    "play": "open the game (the default)",
    "edit": "open the Godot editor on the project",
    "test": "run the tests",
    "soak": "run the long tests over many seeds",
    "sim": "play a level with no screen",
    "check": "say what is wrong with level files",
    "odds": "play one exchange many times through the combat rules",
    "bench": "time the rules beside 0 A.D.",
    "shot": "save a picture of the real game's screen",
    "export": "make the desktop build and its archive",
    "prepare": "do all of the set-up, and nothing else",
}
IN_A_BUILD = ("play", "sim", "check", "odds")
INTERRUPTED = 130


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in {"-h", "--help"}):
        arguments = ["play", *arguments]
    parser = argparse.ArgumentParser(prog="crownmarch", description="A kingdom whose heroes take no orders.")
    subparsers = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        if IS_BUILD and name not in IN_A_BUILD:
            continue
        # What `test` does not know goes to pytest, so it must not guess at abbreviations.
        subparser = subparsers.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == arguments[0]:
            module = importlib.import_module(f"crownmarch.cli.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    args, unknown = parser.parse_known_args(arguments)
    if "passed_on" in args:
        args.passed_on = unknown
    elif unknown:
        parser.error(f"unrecognized arguments: {' '.join(unknown)}")
    return args


def main() -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    collect_less_often()
    # Unwind on a polite kill too, so that no Godot or virtual screen is left running.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        compile_kernels()  # Before a command's module is imported, since that may import a kernel.
        args = parse(sys.argv[1:])
        return int(args.run(args))
    except (GameError, OSError) as error:
        print(f"crownmarch: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
