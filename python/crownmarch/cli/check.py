"""`check`: says what is wrong with level files, each problem as `file:line: cause`."""

import argparse
import json
import sys
from io import TextIOWrapper

from crownmarch.content.catalog import stock_content
from crownmarch.content.levels import level_from, locate, read_document
from crownmarch.content.reading import FileProblemsError, Problem
from crownmarch.core.errors import GameError
from crownmarch.game import proving


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a level's file, or its id")
    parser.add_argument("--json", action="store_true")


def problems_of(id_or_path: str) -> list[Problem]:
    try:
        level_id, path = locate(id_or_path)
        document = read_document(path)
        document.complain(proving.problems(level_from(document, level_id), stock_content()))
    except FileProblemsError as error:
        return error.problems
    except GameError as error:
        return [Problem(id_or_path, 1, str(error))]
    return []


def run(args: argparse.Namespace) -> int:
    found = {file: problems_of(file) for file in args.files}
    problems = [problem for each in found.values() for problem in each]
    if isinstance(sys.stdout, TextIOWrapper):  # A cause quotes the file, in letters that a console may lack.
        sys.stdout.reconfigure(errors="backslashreplace")
    if args.json:
        listed = [problem._asdict() for problem in problems]
        print(json.dumps({"ok": not problems, "files": len(found), "problems": listed}))
    else:
        for file, own in found.items():
            print("\n".join(map(str, own)) or f"{file}: no problems")
    return 1 if problems else 0
