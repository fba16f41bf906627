"""`sim`: play a level with no screen."""

import argparse
import json
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import median
from typing import Any

from crownmarch.cli.launching import whole_number
from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.content.levels import find_level
from crownmarch.core.errors import GameError
from crownmarch.game import replays, saves
from crownmarch.game.audit import Auditor
from crownmarch.game.game import Game
from crownmarch.host.plain import plain
from crownmarch.rulers import RULERS
from crownmarch.story.recap import recap

LONGEST_GAME = 2 * 3600 * TICKS_A_SECOND
"""With no --ticks, a game that has not ended stops after two hours of game time."""
MOST_FAULTS = 100
MOST_SEEDS = 10_000


@dataclass(frozen=True)
class Run:
    level: str | None = None
    load: str | None = None
    replay: str | None = None
    save: str | None = None
    seed: int = 1
    difficulty: str = "normal"
    ruler: str = "steward"
    ticks: int = LONGEST_GAME
    audit: bool = False


def configure(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument("level", nargs="?", metavar="LEVEL", help="a level's id, or the path of its file")
    source.add_argument("--load", metavar="FILE", help="play on from a save")
    source.add_argument("--replay", metavar="FILE", help="play a replay, and check its digest")
    parser.add_argument("--ticks", type=whole_number, metavar="N", help="stop after this many more ticks")
    parser.add_argument("--seed", type=whole_number, metavar="N")
    parser.add_argument(
        "--seeds", type=whole_number, metavar="N", help="play N seeds, and report how they went"
    )
    parser.add_argument("--difficulty", choices=("easy", "normal", "hard"))
    parser.add_argument("--ruler", choices=tuple(RULERS), help="who plays (default: steward)")
    parser.add_argument("--save", metavar="FILE", help="save the game at the end")
    parser.add_argument("--audit", action="store_true", help="check the invariants on every tick")
    parser.add_argument(
        "--in-godot", action="store_true", help="run inside headless Godot, through the bridge"
    )
    parser.add_argument("--json", action="store_true")


def percentile(values: Sequence[float], percent: int) -> float:
    return round(sorted(values)[min(len(values) * percent // 100, len(values) - 1)], 3) if values else 0.0


def play(settings: Run | dict[str, Any]) -> dict[str, Any]:
    """One game, and its report."""
    one = settings if isinstance(settings, Run) else Run(**settings)
    auditor = Auditor()
    faults: list[str] = []
    times: list[float] = []

    def step(game: Game) -> None:
        started = time.thread_time()
        game.step()
        times.append(1000 * (time.thread_time() - started))
        if one.audit and len(faults) < MOST_FAULTS:
            faults.extend(auditor.faults(game.world))

    if one.replay:
        game = replays.play(Path(one.replay), step)
    elif one.load:
        game = saves.load(Path(one.load))
    else:
        game = Game.new(find_level(one.level or ""), one.seed, one.difficulty)
    world = game.world
    while not one.replay and len(times) < one.ticks and not game.is_over:
        for command in RULERS[one.ruler](world, game.crown):
            game.apply(command)
        step(game)
    if one.save:
        saves.save(game, Path(one.save))
    return {
        "level": world.level.id,
        "seed": world.seed,
        "difficulty": world.difficulty_id,
        "tick": world.tick,
        "outcome": str(world.story.outcome),
        "digest": game.digest(),
        "units": int(((world.units.id > 0) & (world.units.size == 0)).sum()),
        "faults": faults,
        "tick_ms": {"median": percentile(times, 50), "p99": percentile(times, 99)},
        "recap": plain(recap(world, game.crown), str),
    }


def play_seeds(first: Run, count: int) -> dict[str, Any]:
    """Many games, on every core, and how they went."""
    find_level(first.level or "")
    with ProcessPoolExecutor() as pool:
        games = list(
            pool.map(play, [replace(first, seed=(first.seed + more) % 2**63) for more in range(count)])
        )
    won = [game["tick"] / TICKS_A_SECOND / 60 for game in games if game["outcome"] == "won"]
    spread = (("least", min), ("median", median), ("most", max))
    losses = ("heroes_lost", "buildings_lost", "collectors_lost", "caravans_lost")
    return {
        "seeds": count,
        "won": len(won),
        "lost": sum(game["outcome"] == "lost" for game in games),
        "running": sum(game["outcome"] == "running" for game in games),
        "win_rate": len(won) / count,
        "minutes_to_win": {name: round(of(won), 1) for name, of in spread} if won else None,
        "mean_losses": {
            loss: round(sum(game["recap"][loss] for game in games) / count, 2) for loss in losses
        },
        "faults": [f"seed {game['seed']}, {fault}" for game in games for fault in game["faults"]],
        "games": games,
    }


def _in_words(report: dict[str, Any]) -> str:
    if "seeds" in report:
        lines = [
            "Won {won} of {seeds} ({win_rate:.0%}), lost {lost}, unfinished {running}.".format_map(report)
        ]
        if minutes := report["minutes_to_win"]:
            lines.append("A win takes {median} minutes ({least} to {most}).".format_map(minutes))
        losses = (f"{mean} {loss.removesuffix('_lost')}" for loss, mean in report["mean_losses"].items())
        lines.append(f"Lost in an average game: {', '.join(losses)}.")
    else:
        minutes, seconds = divmod(report["tick"] // TICKS_A_SECOND, 60)
        ending = f"{report['outcome'].capitalize()} at tick {report['tick']} ({minutes}:{seconds:02})."
        speed = "{units} units; a tick takes {tick_ms[median]} ms (p99 {tick_ms[p99]}); digest {digest}"
        lines = [f"{ending} {report['recap']['reason'] or ''}".rstrip(), speed.format_map(report)]
    return "\n".join([*lines, *report["faults"]])


def run(args: argparse.Namespace) -> int:
    if args.load and (args.seed is not None or args.difficulty):
        raise GameError("A save has its own seed and difficulty: leave out --seed and --difficulty.")
    if args.replay and any(
        flag is not None for flag in (args.seed, args.seeds, args.difficulty, args.ruler, args.ticks)
    ):
        raise GameError(
            "A replay decides the game: leave out --seed, --seeds, --difficulty, --ruler and --ticks."
        )
    if args.seeds is not None and (
        args.load or args.save or args.in_godot or not 1 <= args.seeds <= MOST_SEEDS
    ):
        raise GameError(
            f"--seeds takes 1 to {MOST_SEEDS:,}, and goes with none of --load, --save and --in-godot."
        )
    settings = Run(**{key: value for key in asdict(Run()) if (value := getattr(args, key)) is not None})
    if args.seeds:
        report = play_seeds(settings, args.seeds)
    elif args.in_godot:
        from crownmarch.cli.in_godot import call_in_godot

        report = dict(call_in_godot(__name__, "play", [asdict(settings)]))  # type: ignore[call-overload]
    else:
        report = play(settings)
    print(json.dumps(report) if args.json else _in_words(report))
    return 1 if report["faults"] else 0
