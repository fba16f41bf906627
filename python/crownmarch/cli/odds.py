"""`odds`: what one attack does, on average."""

import argparse
import json

from crownmarch.cli.launching import whole_number
from crownmarch.content.catalog import stock_content
from crownmarch.core.errors import GameError
from crownmarch.game.odds import fighter, odds

MOST_TRIALS = 100_000_000
FARTHEST = 2000


def configure(parser: argparse.ArgumentParser) -> None:
    for side in ("attacker", "defender"):
        parser.add_argument(
            side, metavar=side.upper(), help="a unit's id, or YAML such as '{attack: 8, figures: 4}'"
        )
    parser.add_argument(
        "--distance", type=whole_number, metavar="N", help="shoot from N tiles instead of closing"
    )
    parser.add_argument("--trials", type=whole_number, default=20_000, metavar="N")
    parser.add_argument("--seed", type=whole_number, default=1, metavar="N")
    parser.add_argument("--json", action="store_true")


def run(args: argparse.Namespace) -> int:
    if not 1 <= args.trials <= MOST_TRIALS:
        raise GameError(f"--trials takes 1 to {MOST_TRIALS:,}.")
    if args.distance is not None and not 1 <= args.distance <= FARTHEST:
        raise GameError(f"--distance takes 1 (adjacent) to {FARTHEST:,}.")
    content = stock_content()
    sides = fighter(content, args.attacker, "ATTACKER"), fighter(content, args.defender, "DEFENDER")
    found = odds(content, *sides, args.trials, args.distance, args.seed)
    if args.json:
        print(json.dumps({"trials": args.trials, **found._asdict()}))
    else:
        print(
            f"Deals {found.damage:.2f} and takes {found.damage_back:.2f}, as means of {args.trials:,} trials."
        )
        print(
            f"Kills {found.figures_killed:.2f} figures, and the whole unit {found.wiped_out:.1%} of the time."
        )
    return 0
