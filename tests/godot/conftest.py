"""Fixtures that run a GDScript driver against the real scenes, on a virtual screen."""

import json
import re
import textwrap
import threading
from dataclasses import dataclass
from pathlib import Path

import msgspec
import pytest

from crownmarch.cli.launching import godot_command, running
from crownmarch.cli.setup.screen import unattended_screen
from crownmarch.content.levels import find_level
from crownmarch.game.game import Game, Logged
from crownmarch.host.launch import Launch

MAIN_SCENE = "res://scenes/main.tscn"
ERROR = re.compile(r"(USER )?(SCRIPT |SHADER )?ERROR:")
SECONDS_TO_FINISH_AN_ERROR = 1
BARE_LEVEL = """
name: {name}
map: {{size: 64, woods: 0, hills: 0}}
barred_events: [all]
start: {{gold: 2000, castle: [30, 30], explored: 30, buildings: [{buildings}]}}
"""


@dataclass
class Played:
    notes: dict
    folder: Path  # holds the screenshots
    output: str

    def __getitem__(self, key):
        return self.notes[key]

    def replayed_digest(self):
        """Of a headless replay of what the driver's `note_record()` noted."""
        record = self["record"]
        game = Game.new(find_level(record["level"]), record["seed"], record["difficulty"])
        game.replay(msgspec.convert(record["commands"], list[Logged]), until=record["tick"])
        return game.digest()


@pytest.fixture(scope="session")
def godot():
    """The command that opens the project, once it is set up."""
    return godot_command("--audio-driver", "Dummy")


@pytest.fixture(scope="session")
def screen():
    """The environment of this worker's virtual screen."""
    with unattended_screen() as environment:
        yield environment


@pytest.fixture
def drive(godot, screen, tmp_path):
    """Run a driver: a .gd file in this folder that extends driver.gd, or the body of its `drive()` as text.

    Any error that Godot prints fails the test, unless it matches the pattern `tolerate`. Other keywords are
    launch options (level, seed, ticks, tab, language). Runs within one test share a user's folder,
    tmp_path/"home". With scene=None there is only the door, and with renderer=None no drawing.
    `engine` holds more arguments for Godot.
    """

    def run(
        driver,
        *,
        scene=MAIN_SCENE,
        renderer="gl_compatibility",
        given=None,
        tolerate=None,
        engine=(),
        **launch,
    ):
        notes = tmp_path / "notes.json"
        notes.unlink(missing_ok=True)
        plan = {
            "driver": _script(driver, tmp_path),
            "scene": scene,
            "folder": str(tmp_path),
            "given": given or {},
        }
        environment = screen | Launch(**launch).as_environment()
        environment |= {"CROWNMARCH_TEST": json.dumps(plan), "CROWNMARCH_HOME": str(tmp_path / "home")}
        drawing = ["--rendering-method", renderer] if renderer else ["--headless"]
        command = [*godot, *drawing, *engine, "--max-fps", "30", "res://tests/godot/stage.tscn"]
        output, clean = _watch(command, environment, tolerate)
        if not clean or not notes.exists():
            pytest.fail(f"Godot reported an error, or did not finish:\n{output}", pytrace=False)
        return Played(json.loads(notes.read_text(encoding="utf-8")), tmp_path, output)

    return run


def _script(driver, folder):
    if str(driver).endswith(".gd"):
        return str(Path(__file__).parent / driver)
    body = textwrap.indent(textwrap.dedent(driver).strip(), "    ")
    script = folder / "inline_driver.gd"
    script.write_text(
        f'extends "res://tests/godot/driver.gd"\nfunc drive() -> void:\n{body}\n', encoding="utf-8"
    )
    return str(script)


def _watch(command, environment, tolerate, seconds=600):
    """Godot's output, and whether it ended well. It is stopped at its first error."""
    lines, timers, erred = [], [], False
    with running(command, environment) as process:

        def kill_after(delay):
            timers.append(threading.Timer(delay, process.kill))
            timers[-1].start()

        kill_after(seconds)
        try:
            for line in process.stdout:
                lines.append(line)
                if not erred and ERROR.match(line) and not (tolerate and re.search(tolerate, line)):
                    erred = True
                    kill_after(SECONDS_TO_FINISH_AN_ERROR)
            process.wait()
        finally:
            for timer in timers:
                timer.cancel()
    return "".join(lines[-300:]), not erred and process.returncode == 0


@pytest.fixture
def write_level(tmp_path):
    """Into the user's folder."""

    def write(name, more="", buildings=""):
        folder = tmp_path / "home/levels"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.yaml").write_text(BARE_LEVEL.format(name=name, buildings=buildings) + more)
        return name

    return write


@pytest.fixture
def click_through(drive, tmp_path):
    """Run the body of a driver that has hud_driver.gd's helpers. Nothing is drawn, which is quicker."""

    def run(body, **launch):
        script = tmp_path / "steps.gd"
        script.write_text(
            f'extends "res://tests/godot/hud_driver.gd"\nfunc drive() -> void:{body.rstrip()}\n'
        )
        return drive(script, **{"renderer": None} | launch)

    return run
