"""Keeps one game: its saves, its replay and its past.

Only the copying of the state holds the game up. Packing and writing go on a thread of their own.
"""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from crownmarch.core.errors import GameError
from crownmarch.game import replays, saves
from crownmarch.game.capture import Capture
from crownmarch.game.game import Game
from crownmarch.game.rewind import MOMENT_TICKS, Past
from crownmarch.host.file_names import escaped, unused_name
from crownmarch.host.saved_games import SavedGames

AUTOSAVE_STEPS = 600


class Writer:
    """Does its jobs in order, in the background."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "writer")
        self._jobs: deque[Future[None]] = deque()

    def later(self, job: Callable[[], None]) -> None:
        self._jobs.append(self._thread.submit(job))

    def finish(self) -> None:
        wait(self._jobs)

    def take_failures(self) -> list[str]:
        failures = []
        while self._jobs and self._jobs[0].done():
            try:
                self._jobs.popleft().result()
            except (GameError, OSError) as error:
                failures.append(str(error))
        return failures


class Keeper:
    def __init__(self, game: Game, past: Past, home: Path, writer: Writer) -> None:
        self.thumbnail = b""
        self._game, self._past, self._home, self._writer = game, past, home, writer
        self._replay: Path | None = None
        # Steps are ticks and commands. Each of these counts them up to the last write of its kind.
        self._steps = self._saved = self._autosaved = self._recorded = 0
        self._keep_moment(Capture.of(game))

    @property
    def is_unsaved(self) -> bool:
        """The player has not saved it as it is now."""
        return self._steps > self._saved and not self._game.is_over

    def past(self) -> Past:
        self._writer.finish()
        return self._past

    def count_step(self) -> None:
        self._steps += 1

    def after_tick(self) -> None:
        capture = Capture.of(self._game) if self._game.world.tick % MOMENT_TICKS == 0 else None
        if capture:
            self._keep_moment(capture)
        if self._steps - self._autosaved >= AUTOSAVE_STEPS or self._game.is_over:
            self.autosave(capture)

    def save(self, path: Path) -> None:
        saves.write(path, saves.encode(Capture.of(self._game), self.past(), self.thumbnail))
        self._saved = self._autosaved = self._steps

    def autosave(self, capture: Capture | None = None) -> None:
        """And bring the replay up to date."""
        if self._steps == self._recorded:
            return
        now, thumbnail = capture or Capture.of(self._game), self.thumbnail
        # A game that is over would push out one that can still be played.
        if self._steps > self._autosaved and not self._game.is_over:
            self._writer.later(lambda: self._write_autosave(now, thumbnail))
        self._writer.later(lambda: self._write_replay(now))
        self._autosaved = self._recorded = self._steps

    def _keep_moment(self, capture: Capture) -> None:
        self._writer.later(lambda: self._past.keep(capture))

    def _write_autosave(self, capture: Capture, thumbnail: bytes) -> None:
        saves.write(SavedGames(self._home).next_autosave(), saves.encode(capture, self._past, thumbnail))

    def _write_replay(self, capture: Capture) -> None:
        like = self._home / "replays" / f"{escaped(capture.level.id[:40])}.replay"
        self._replay = self._replay or unused_name(like)
        saves.write(self._replay, replays.encode(capture, self._past.rules))
