"""Serves the scenes' requests between ticks, and paces the game.

Nothing here sleeps. The caller asks `advance` again when it says to.
"""

import secrets
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from crownmarch import commands
from crownmarch.content.levels import find_level, with_options
from crownmarch.core.errors import GameError, cause_of
from crownmarch.core.languages import translator
from crownmarch.core.text import Text, say
from crownmarch.game.game import Game
from crownmarch.game.rewind import Past, rewind
from crownmarch.host import options, requests
from crownmarch.host.frames import Frames
from crownmarch.host.keeper import Keeper, Writer
from crownmarch.host.pace import Pace
from crownmarch.host.plain import plain
from crownmarch.host.report import record_of, write_recap, write_report
from crownmarch.host.saved_games import QUICK, SavedGames
from crownmarch.host.settings import Settings
from crownmarch.host.watches import Watches
from crownmarch.rulers import RULERS
from crownmarch.views.catalog import MENU_VIEWS, VIEWS
from crownmarch.views.recap import recap_lines
from crownmarch.views.wording import clock

REWIND_SECONDS = 1.2  # for the log's tail; the rest of two seconds is for showing the map
SEEDS = 1_000_000  # few enough digits to read out
Reply = dict[str, Any]


@dataclass(slots=True)
class _Playing:
    game: Game
    frames: Frames
    keeper: Keeper
    camera: dict[str, Any] = field(default_factory=dict)
    owes_frame: bool = True
    # Set while the game is being changed, so it stays set if the rules throw half way.
    unsound: bool = False


class Door:
    def __init__(
        self, home: Path, settings: Settings, language: str = "", clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._home = home
        self._settings = settings
        self._clock = clock
        self._language = language or str(settings.values.get("language", "en"))
        self._translate = translator(self._language)
        self._saved_games = SavedGames(home)
        self._writer = Writer()
        self._writer.later(self._saved_games.sweep)
        self._slowdown: Text | None = None
        self._pace = Pace()
        self._watches = Watches()
        self._playing: _Playing | None = None
        self._signals: list[list[Any]] = []
        self._reported: set[str] = set()
        if settings.warning:
            self._emit("warned", settings.warning)

    def serve(self, request: dict[str, Any]) -> dict[str, Any]:
        """The reply, and the signals to emit before it: each a list of its name and arguments."""
        reply: Reply = {"refusal": say("Something went wrong.")}
        with self._reporting(request):
            try:
                reply = {"refusal": None} | (self._answer(request) or {})
            except (GameError, OSError) as error:
                reply = {"refusal": cause_of(error)}
        self._tell_of_trouble()
        return {"reply": plain(reply, self._translate), "signals": self._take_signals()}

    def advance(self, *, wants_frame: bool) -> dict[str, Any]:
        """Play a tick if one is due. `wait` is the seconds until there is more to do, or None."""
        playing = self._playing
        now = self._clock()
        if playing and self._pace.take_tick(now) and not playing.game.is_over:
            with self._reporting("a tick"):
                self._tick(playing)
        if playing and playing.owes_frame and wants_frame:
            playing.owes_frame = False
            with self._reporting("a frame"):
                self._signals.append(["frame_arrived", playing.frames.frame(playing.camera)])
        for name in self._watches.due(now):
            with self._reporting(f"the view {name}"):
                self._watches.refresh(name, now, self._look, self._send_view)
        self._tell_of_trouble()
        now = self._clock()
        waits = [wait for wait in (self._pace.wait(now), self._watches.wait(now)) if wait is not None]
        return {"wait": min(waits, default=None), "signals": self._take_signals()}

    def _answer(self, raw: dict[str, Any]) -> Reply | None:  # noqa: C901 (one case a request)
        match requests.parse(raw):
            case requests.Start() as start:
                self._begin(_new_game(start), Past(), paused=start.paused)
            case requests.Restart():
                world = self._current().game.world
                self._begin(Game.new(world.level, world.seed, world.difficulty_id), Past(), paused=False)
            case requests.Load(name, automatic):
                return self._load(name, automatic=automatic)
            case requests.Quickload():
                return self._load(QUICK, automatic=True)
            case requests.Rewind(tick):
                self._rewind(tick)
            case requests.Leave() if self._playing:
                self._leave()
                self._writer.finish()  # The program may be about to end.
                self._emit("game_left")
            case requests.Command(command):
                return {"refusal": self._command(command)}
            case requests.Speed(speed):
                if speed:
                    self._sound()
                self._set_speed(speed)
            case requests.Save(name):
                self._sound().keeper.save(self._saved_games.path_for(name))
                self._emit("informed", say("The game is saved."))
            case requests.Quicksave():
                self._sound().keeper.save(self._saved_games.path_for(QUICK, automatic=True))
                self._emit("informed", say("The game is saved."))
            case requests.Unsaved():
                playing = self._playing
                return {"unsaved": bool(playing and not playing.unsound and playing.keeper.is_unsaved)}
            case requests.Thumbnail(jpeg) if self._playing:
                self._playing.keeper.thumbnail = jpeg
            case requests.Saves():
                self._writer.finish()
                return {"saves": self._saved_games.listing()}
            case requests.Recap():
                game = self._current().game
                lines = plain(recap_lines(game.world, game.crown), self._translate)
                return {"path": str(write_recap(self._home, game.world.level.id, lines))}
            case requests.Watch(name, params):
                self._view(name)
                self._watches.add(name, params)
            case requests.View(name, params):
                return {"view": self._view(name)(**params)}
            case requests.Unwatch(name):
                self._watches.remove(name)
            case requests.Camera() if self._playing:
                self._playing.camera = {key: value for key, value in raw.items() if key != "do"}
                self._playing.owes_frame = True
            case requests.Settings():
                return {"settings": self._settings.values}
            case requests.Options():
                return {"options": options.offered(self._settings.values | {"language": self._language})}
            case requests.Set(key, value):
                if key == "language" and options.allows(key, value):
                    self._language, self._translate = value, translator(value)
                    self._watches.outdate(at_once=True)
                self._settings.remember(key, value)
            case requests.Record():
                game = self._sound().game
                return record_of(game) | {"digest": game.digest()}
        return None

    def _load(self, name: str, *, automatic: bool) -> Reply | None:
        self._writer.finish()
        try:
            game, past = self._saved_games.load(name, automatic=automatic)
        except (GameError, OSError) as error:
            if not (good := self._saved_games.instead_of(name)):
                raise
            refusal = cause_of(error)
            words = "{refusal} Load the last good save instead, “{name}” ({note})?"
            question = say(words, refusal=refusal, name=good.label, note=good.note)
            request = {"do": "load", "name": good.name, "automatic": good.automatic}
            return {"refusal": refusal, "offer": {"question": question, "request": request}}
        self._begin(game, past, paused=True)
        return None

    def _rewind(self, tick: int) -> None:
        playing, deadline = self._current(), self._clock() + REWIND_SECONDS
        game, past = rewind(playing.game, playing.keeper.past(), tick, lambda: self._clock() < deadline)
        self._begin(game, past, paused=True)
        self._emit("informed", say("Gone back to {time}.", time=clock(game.world.tick)))

    def _begin(self, game: Game, past: Past, *, paused: bool) -> None:
        frames = Frames(game)
        game_map = frames.map()
        self._leave()
        self._playing = _Playing(game, frames, Keeper(game, past, self._home, self._writer))
        self._emit("game_started", game_map)
        self._set_speed(0 if paused else self._settings.values.get("speed", 1))
        self._pass_on_facts(self._playing)

    def _leave(self) -> None:
        if (playing := self._playing) and not playing.unsound:
            playing.keeper.autosave()
        self._set_speed(0)
        self._playing = None
        self._pace, self._watches, self._reported = Pace(), Watches(), set()

    def _current(self) -> _Playing:
        if not self._playing:
            raise GameError(say("No game is being played."))
        return self._playing

    def _sound(self) -> _Playing:
        if (playing := self._current()).unsound:
            raise GameError(say("This game stopped on an error. Load a saved game to play on."))
        return playing

    def _command(self, raw: dict[str, Any]) -> Text | None:
        playing = self._sound()
        command = commands.parse(raw)
        with self._changing(playing, views_at_once=True):
            return playing.game.apply(command)

    def _tick(self, playing: _Playing) -> None:
        with self._changing(playing, views_at_once=False):
            playing.game.step()
        playing.frames.after_tick()
        playing.keeper.after_tick()

    @contextmanager
    def _changing(self, playing: _Playing, *, views_at_once: bool) -> Iterator[None]:
        playing.unsound = True
        try:
            yield
        except (GameError, OSError) as error:  # Half way through a change, this is no mere refusal.
            raise RuntimeError(str(error)) from error
        playing.unsound = False
        playing.owes_frame = True
        playing.keeper.count_step()
        self._watches.outdate(at_once=views_at_once)
        self._pass_on_facts(playing)

    def _pass_on_facts(self, playing: _Playing) -> None:
        facts = playing.game.take_facts()
        playing.frames.take_in(facts)
        for fact in playing.frames.cues(facts):
            self._emit("cue_arrived", fact)

    def _tell_of_trouble(self) -> None:
        with self._reporting("an autosave"):
            for cause in self._writer.take_failures()[:1]:
                self._emit("warned", say("The autosave failed: {cause}", cause=cause))
        slowdown = None
        if reached := self._pace.slowed_to:
            words = "This computer cannot keep up: playing at {speed}×"
            slowdown = say(words, speed=f"{reached:.1f}" if reached >= 0.1 else f"{reached:.1g}")
        if slowdown != self._slowdown:
            self._slowdown = slowdown
            self._emit("slowed", slowdown or "")

    def _set_speed(self, speed: float) -> None:
        self._pace.set_speed(speed, self._clock())
        self._emit("speed_changed", float(speed))

    def _view(self, name: str) -> Callable[..., Any]:
        if name not in VIEWS:
            raise GameError(f"There is no view called {name}.")
        if name in MENU_VIEWS and not self._playing:
            return partial(VIEWS[name], None, None)
        game = self._current().game
        return partial(VIEWS[name], game.world, game.crown)

    def _look(self, name: str, params: dict[str, Any]) -> Any:
        return plain(self._view(name)(**params), self._translate)

    def _send_view(self, name: str, view: Any) -> None:
        self._signals.append(["view_updated", name, view])

    def _emit(self, name: str, *arguments: object) -> None:
        self._signals.append([name, *plain(arguments, self._translate)])

    def _take_signals(self) -> list[list[Any]]:
        signals, self._signals = self._signals, []
        return signals

    @contextmanager
    def _reporting(self, doing: object) -> Iterator[None]:
        """If our own code throws: pause, write a report, and say so, once for each cause."""
        try:
            yield
        except Exception as error:  # noqa: BLE001 (whatever it is, the window must outlive it)
            self._set_speed(0)
            cause = f"{type(error).__name__}: {error}"
            if cause not in self._reported:
                self._reported.add(cause)
                traceback.print_exception(error)
                self._emit("failed", self._failure_text(cause, error, doing))

    def _failure_text(self, cause: str, error: Exception, doing: object) -> Text:
        try:
            path = write_report(self._home, error, doing, self._playing.game if self._playing else None)
            report = say("A report is in {path}.", path=str(path))
        except OSError as obstacle:
            report = say("No report could be written: {cause}", cause=str(obstacle))
        words = "The game met an error and has paused ({cause}). Your saved games are safe. {report}"
        return say(words, cause=cause, report=report)


def _new_game(start: requests.Start) -> Game:
    seed = secrets.randbelow(SEEDS) if start.seed is None else start.seed
    level = find_level(start.level)
    game = Game.new(with_options(level, start.options) if start.options else level, seed, start.difficulty)
    while game.world.tick < start.ticks and not game.is_over:
        for command in RULERS["steward"](game.world, game.crown):
            game.apply(command)
        game.step()
    return game
