"""`bench --game`: wall-clock timings through the real game, which `scenes/bench/probe.gd` plays."""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import msgspec

from crownmarch.cli import bench_tables, launching
from crownmarch.cli.bench_tables import Table
from crownmarch.cli.setup.project import prepare_project
from crownmarch.cli.setup.screen import unattended_screen
from crownmarch.content.levels import all_levels, find_level, with_options
from crownmarch.content.terms import Flow
from crownmarch.core.errors import GameError
from crownmarch.core.folders import project_folder
from crownmarch.economy import ledger
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.host.keeper import AUTOSAVE_STEPS
from crownmarch.host.launch import Launch
from crownmarch.host.saved_games import SavedGames
from crownmarch.rulers import RULERS
from crownmarch.views.layers import LAYERS

POCKET_MONEY = 5000
"""For the flags that the probe posts."""
MISSION_TICKS = 1500


class Subject(NamedTuple):
    """A game to time, as the steward leaves it after so many ticks."""

    level: str
    ticks: int
    options: dict[str, Any] | None = None


def _games() -> dict[str, Subject]:
    return {
        "gnashfang": Subject("gnashfang", MISSION_TICKS),
        "free-kingdom 1024": Subject("free-kingdom", 2 * MISSION_TICKS, {"size": 1024, "lairs": 50}),
        "bench-horde": Subject("bench-horde", 0),
    }


def _missions() -> dict[str, Subject]:
    return {each.id: Subject(each.id, MISSION_TICKS) for each in all_levels() if each.stock}


@dataclass(frozen=True)
class Plan:
    games: dict[str, Subject] = field(default_factory=_games)
    """These are timed in every way, and the missions only at full speed."""
    missions: dict[str, Subject] = field(default_factory=_missions)
    launched: Sequence[str] = ("", "first-tithe", "long-siege")
    """The levels to launch; an empty one is the menu."""
    repeats: int = 3
    sight_seconds: float = 0.8
    speed_seconds: float = 3.5
    seeds: int = 4
    ticks_a_seed: int = MISSION_TICKS


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", action="store_true", help="time the real game instead of the rules alone")
    parser.add_argument("--screen", action="store_true", help="with --game: on this display and its GPU")
    parser.add_argument("--renderer", choices=launching.RENDERERS, help="with --game")
    parser.add_argument("--build", type=Path, metavar="DIR", help="with --game: time this exported build")


def run(args: argparse.Namespace) -> int:
    found = tables(Plan(), on_screen=args.screen, renderer=args.renderer, build=args.build)
    print(json.dumps({"tables": msgspec.to_builtins(found)}) if args.json else "\n\n".join(map(str, found)))
    return 0


def tables(
    plan: Plan, *, on_screen: bool = False, renderer: str | None = None, build: Path | None = None
) -> list[Table]:
    """A virtual screen draws in software, so there the game is drawn only for launches and draw calls."""
    program = _program(build)
    if on_screen:
        launching.require_display()
    screen = nullcontext(dict(os.environ)) if on_screen else unattended_screen()
    play = [*program, "play", "--renderer", renderer or ("forward_plus" if on_screen else "gl_compatibility")]
    with tempfile.TemporaryDirectory() as home, screen as environment:
        probe = _Probe(play, environment, Path(home), keeps_drawing=on_screen)
        subjects = plan.missions | plan.games
        with ProcessPoolExecutor() as pool:
            list(pool.map(partial(_prepare, Path(home)), subjects, subjects.values()))
        noted = probe.play(plan)
        launches = {
            level: median(probe.launch(level) for _ in range(plan.repeats)) for level in plan.launched
        }
    return [
        *bench_tables.of_the_game(noted),
        bench_tables.of_commands(launches, _shell_seconds(program, plan)),
    ]


def _program(build: Path | None) -> list[str]:
    if not build:
        prepare_project()
        return [sys.executable, "-m", "crownmarch"]
    launcher = build.resolve() / ("crownmarch.cmd" if sys.platform == "win32" else "crownmarch")
    if not launcher.is_file():
        raise GameError(f"{build} does not hold a build. `export --out {build}` makes one.")
    return [str(launcher)]


def _prepare(home: Path, name: str, subject: Subject) -> None:
    level = find_level(subject.level)
    game = Game.new(with_options(level, subject.options) if subject.options else level)
    while game.world.tick < subject.ticks:
        if game.is_over:
            raise GameError(f"{name} ends at tick {game.world.tick}, too soon to be timed.")
        for command in RULERS["steward"](game.world, game.crown):
            game.apply(command)
        game.step()
    ledger.transfer(game.world, None, game.crown.treasury, POCKET_MONEY, Flow.WINDFALL)
    saves.save(game, SavedGames(home).path_for(name))


@dataclass(frozen=True)
class _Probe:
    command: list[str]
    environment: dict[str, str]
    home: Path
    keeps_drawing: bool

    def launch(self, level: str) -> float:
        """Seconds from the command until its first picture has been drawn."""
        began = time.time()
        return float(self.play(Plan({}, {}), level)["shown_at"]) - began

    def play(self, plan: Plan, level: str = "") -> dict[str, Any]:
        known = {
            "layers": list(LAYERS),
            "autosave_steps": AUTOSAVE_STEPS,
            "keeps_drawing": self.keeps_drawing,
        }
        (self.home / "plan.json").write_bytes(msgspec.json.encode(msgspec.to_builtins(plan) | known))
        variables = Launch(bench=str(self.home)).as_environment() | {"CROWNMARCH_HOME": str(self.home)}
        launching.run_unattended([*self.command, *filter(None, [level])], self.environment | variables)
        return dict(json.loads((self.home / "noted.json").read_bytes()))


def _shell_seconds(program: list[str], plan: Plan) -> dict[str, float]:
    def timed(arguments: list[str]) -> float:
        began = time.perf_counter()
        done = subprocess.run([*program, *arguments], capture_output=True, text=True, cwd=levels, check=False)
        if done.returncode:
            raise GameError(f"`{' '.join(arguments)}` failed:\n{done.stdout}{done.stderr}".rstrip())
        return time.perf_counter() - began

    levels = project_folder() / "levels"
    sim = ["sim", "gnashfang", "--ticks", str(plan.ticks_a_seed)]
    commands = (
        ["check", "long-siege.yaml"],
        ["odds", "warrior", "goblin"],
        sim,
        [*sim, "--seeds", str(plan.seeds)],
    )
    return {" ".join(arguments): timed(arguments) for arguments in commands}
