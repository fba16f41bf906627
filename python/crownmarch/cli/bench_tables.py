"""Sums up what `scenes/bench/probe.gd` noted, as Markdown tables."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from statistics import median
from typing import Any

from msgspec import Struct

from crownmarch.cli.sim import percentile

Noted = dict[str, Any]
JOBS = {"save": "Save", "load": "Load, until the map shows", "rewind": "Rewind, until the map shows"}
ANSWERS = {
    "select": "Click to Details",
    "offer": "Click to a flag's offer",
    "post": "Key to the flag on the map",
    "placing": "Pointer to placement preview",
    "pricing": "Pointer to price preview",
}
ZOOMS = {"near": "Zoomed in", "far": "Fully out"}


class Table(Struct):
    title: str
    heads: list[str]
    rows: list[list[str]]

    def __str__(self) -> str:
        lines = (self.heads, ["---"] * len(self.heads), *self.rows)
        return f"{self.title}\n\n" + "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def of_the_game(noted: Noted) -> list[Table]:
    games: Noted = noted["games"]

    def row(label: str, cell: Callable[..., str], *details: str) -> list[str]:
        return [label, *(cell(game, *details) for game in games.values())]

    sights = next(iter(games.values()))["sights"]
    jobs = [
        *(row(label, _job, job) for job, label in JOBS.items()),
        row("Round an autosave at 8×: longest frame (usual)", _autosave_frames),
        row("Round an autosave at 8×: longest wait for a tick (usual)", _autosave_ticks),
        *(
            row(f"{label}, paused / running", _job, f"{job}/paused", f"{job}/running")
            for job, label in ANSWERS.items()
        ),
    ]
    frames = [
        *(row(_sight_label(sight), _sight, sight) for sight in sights),
        row(f"A drawn frame, zoomed in / fully out, on {noted['device']}", _drawn),
        row(
            "Video memory, MB, with the sheets of the games before",
            lambda game: f"{game['video_bytes'] / 2**20:.0f}",
        ),
    ]
    speeds = noted["missions"] | {name: game["full_speed"] for name, game in games.items()}
    return [
        Table("Jobs and answers, in ms", ["Job", *games], jobs),
        Table(
            "The main thread at 8×: ms a frame, median / p95 / longest, and draw calls",
            ["View", *games],
            frames,
        ),
        Table(
            "At 8×",
            ["Game", "Speed reached", "Says that it is slow", "Longest frame, ms"],
            [
                [
                    name,
                    f"{each['speed']:.1f}×",
                    "yes" if each["said_slow"] else "no",
                    f"{max(each['frames']):.0f}",
                ]
                for name, each in speeds.items()
            ],
        ),
    ]


def of_commands(launches: dict[str, float], shell: dict[str, float]) -> Table:
    named = {
        f"`play {level}`, to its first frame" if level else "`play`, to the menu": seconds
        for level, seconds in launches.items()
    }
    named |= {f"`{command}`": seconds for command, seconds in shell.items()}
    return Table(
        "From the shell", ["Command", "Seconds"], [[name, f"{each:.2f}"] for name, each in named.items()]
    )


def _job(game: Noted, *jobs: str) -> str:
    return " / ".join(f"{median(game['jobs'][job]):.0f}" for job in jobs)


def _longest(gaps: Sequence[float]) -> str:
    return f"{max(gaps):.0f} ({median(gaps):.0f})"


def _autosave_frames(game: Noted) -> str:
    return _longest(game["autosave"]["frames"])


def _autosave_ticks(game: Noted) -> str:
    return _longest([later - earlier for earlier, later in pairwise(game["autosave"]["ticks_seen"])])


def _sight_label(sight: str) -> str:
    zoom, opened = sight.split("/")
    return f"{ZOOMS[zoom]}, {opened}" if opened else ZOOMS[zoom]


def _sight(game: Noted, sight: str) -> str:
    noted = game["sights"][sight]
    times = percentile(noted["work"], 50), percentile(noted["work"], 95), max(noted["work"])
    return f"{' / '.join(f'{each:.1f}' for each in times)}, {noted['calls']}"


def _drawn(game: Noted) -> str:
    return " / ".join(f"{game['sights'][f'{zoom}/']['drawing']:.0f}" for zoom in ZOOMS)
