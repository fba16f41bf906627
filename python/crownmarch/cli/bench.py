"""`bench`: the timings in docs/performance.md, beside one turn of 0 A.D."""

import argparse
import json
import shutil
import subprocess
import sys
import time
from array import array
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

from crownmarch.cli import bench_game
from crownmarch.cli.bench_strains import strains
from crownmarch.cli.launching import whole_number
from crownmarch.cli.sim import percentile
from crownmarch.content.levels import all_levels, find_level
from crownmarch.content.reading import hint
from crownmarch.core.errors import GameError
from crownmarch.core.folders import project_folder
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.host.memory import collect_less_often
from crownmarch.rulers import RULERS

WORK = ("blows", "deaths", "wake-ups", "routes", "purchases", "bounties", "taxes")
EIGHT_HOURS = 144_000
STRAINED = ("bench-war", "bench-horde")


class Trial(NamedTuple):
    ruler: str
    ticks: int
    median_share: int = 0
    """The target is the yardstick divided by this; 0 for none."""
    p99_share: int = 0


def trials() -> dict[str, Trial]:
    missions = {each.id: Trial("steward", 9000, 100, 25) for each in all_levels() if each.stock}
    return missions | {
        "bench-clash": Trial("idle", 1500, 50, 25),
        "bench-war": Trial("idle", 1500, 14, 8),
        "bench-horde": Trial("idle", 1500, 2, 1),
        "bench-open": Trial("idle", 1000),
        "bench-blockade": Trial("idle", 1000),
        "bench-vigil": Trial("idle", EIGHT_HOURS),
    }


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help="only these (default: all)")
    parser.add_argument(
        "--ticks", type=whole_number, metavar="N", help="play at most this many ticks of each"
    )
    parser.add_argument("--no-yardstick", action="store_true", help="leave out 0 A.D.")
    parser.add_argument("--json", action="store_true")
    bench_game.configure(parser)


def _peak_megabytes() -> int | None:
    status = Path("/proc/self/status")
    if not status.exists():
        return None
    return (
        next(int(line.split()[1]) for line in status.read_text().splitlines() if line.startswith("VmHWM"))
        // 1024
    )


def _milliseconds_since(started: float) -> float:
    return round(1000 * (time.thread_time() - started), 3)


def measure(level: str, trial: Trial) -> dict[str, Any]:
    """Run in a process of its own, so that the memory is this level's alone. Times are CPU time."""
    collect_less_often()
    started = time.thread_time()
    game = Game.new(find_level(level))
    report: dict[str, Any] = {"set_up_ms": _milliseconds_since(started)}
    world, times, counts, quarters = game.world, array("d"), [], []
    while len(times) < trial.ticks and not game.is_over:
        for command in RULERS[trial.ruler](world, game.crown):
            game.apply(command)
        started = time.thread_time()
        game.step()
        times.append(_milliseconds_since(started))
        if len(times) % (trial.ticks // 1500 * 7 or 7) == 1:
            mobile = world.units.moves > 0
            counts.append((int(mobile.sum()), len(world.heroes), int((world.units.foe > 0).sum())))
        if len(times) % (quarter := max(trial.ticks // 4, 1)) == 0:
            quarters.append({"median": percentile(times[-quarter:], 50), "memory_mb": _peak_megabytes()})
    report |= {"ticks": len(times), "median": percentile(times, 50), "p99": percentile(times, 99)}
    report |= {
        name: round(fmean(values))
        for name, values in zip(("units", "heroes", "fighting"), zip(*counts, strict=True), strict=True)
    }
    report |= {name: round(world.work[name] / len(times), 2) for name in WORK}
    report |= {"quarters": quarters, "memory_mb": _peak_megabytes()}
    started = time.thread_time()
    saved = saves.to_bytes(game)
    report["save_ms"] = _milliseconds_since(started)
    started = time.thread_time()
    saves.from_bytes(saved)
    return report | {"load_ms": _milliseconds_since(started)}


def _one_turn() -> float:
    if not shutil.which("pyrogenesis", path="/usr/games"):
        raise GameError("The yardstick needs 0 A.D.: `apt-get install 0ad`, or run with --no-yardstick.")
    done = subprocess.run(
        [sys.executable, project_folder() / "tools" / "zero_ad.py"],
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise GameError(f"0 A.D. could not be timed:\n{done.stderr.strip()}")
    return float(json.loads(done.stdout)["turn_ms"])


def yardstick() -> float:
    """One run can be a sixth off another, so this is the middle of three."""
    return median(_one_turn() for _ in range(3))


def _in_words(level: str, report: dict[str, Any], trial: Trial, turn_ms: float | None) -> str:
    def timed(key: str, share: int) -> str:
        if not (turn_ms and share):
            return f"{key} {report[key]:.2f} ms"
        verdict = "met" if report[key] <= turn_ms / share else "MISSED"
        return f"{key} {report[key]:.2f} ms = P/{turn_ms / report[key]:.1f} (P/{share} {verdict})"

    lines = [
        f"{level}: {timed('median', trial.median_share)}; {timed('p99', trial.p99_share)}",
        "  {ticks} ticks; {units} units, {heroes} heroes, {fighting} fighting; {memory_mb} MB".format_map(
            report
        ),
        "  a tick: " + ", ".join(f"{report[name]} {name}" for name in WORK),
        "  set-up {set_up_ms:.0f} ms, save {save_ms:.0f} ms, load {load_ms:.0f} ms".format_map(report),
    ]
    if trial.ticks == EIGHT_HOURS:
        lines.append(
            "  by quarter: "
            + ", ".join("{median} ms {memory_mb} MB".format_map(each) for each in report["quarters"])
        )
    return "\n".join(lines)


def run(args: argparse.Namespace) -> int:
    if args.game:
        if args.levels or args.ticks is not None:
            raise GameError("--game chooses its own games: leave out the levels and --ticks.")
        return bench_game.run(args)
    if args.screen or args.renderer or args.build:
        raise GameError("--screen, --renderer and --build go with --game.")
    known = trials()
    if unknown := next((level for level in args.levels if level not in known), None):
        raise GameError(f"There is no benchmark called '{unknown}'{hint(unknown, known)}")
    if args.ticks == 0:
        raise GameError("--ticks takes at least 1.")
    turn_ms = None if args.no_yardstick else yardstick()
    if turn_ms and not args.json:
        print(f"P, one turn of 0 A.D. with 1,264 units fighting: {turn_ms} ms", flush=True)
    reports = {}
    for level in args.levels or known:
        trial = known[level]._replace(ticks=min(known[level].ticks, args.ticks or EIGHT_HOURS))
        with ProcessPoolExecutor(1, get_context("spawn")) as pool:
            reports[level] = pool.submit(measure, level, trial).result()
        if not args.json:
            print(_in_words(level, reports[level], trial, turn_ms), flush=True)
        if level in STRAINED and not args.ticks:
            reports[level]["strains_ms"] = found = strains(level)
            if not args.json:
                print("".join(f"  {what}: {ms} ms\n" for what, ms in found.items()), end="", flush=True)
    if args.json:
        print(json.dumps({"yardstick_ms": turn_ms, "levels": reports}))
    return 0
