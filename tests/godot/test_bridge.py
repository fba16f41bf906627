"""The GDExtension, from inside Godot."""

import os
import sys

import pytest

from crownmarch.cli.in_godot import call_in_godot
from crownmarch.core.errors import GameError

BIG = 2**63 - 1


def test_data_crosses_both_ways_and_errors_come_with_their_cause(drive):
    assert drive("bridge_driver.gd", scene=None, renderer=None)["finished"]


def test_plain_data_comes_back_from_a_call_unchanged():
    data = [None, True, BIG, -BIG - 1, 0.1, "왕국 👑", b"\0\xff", {"a": [{}], 7: []}]
    returned = call_in_godot("copy", "deepcopy", [data])
    assert repr(returned) == repr(data)


def test_python_runs_inside_godot_off_its_main_thread_and_ignores_stray_variables(
    monkeypatch, tmp_path, godot
):
    monkeypatch.setenv("PYTHONHOME", "/nowhere")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.chdir(tmp_path)
    question = """{
        "program": os.path.realpath("/proc/self/exe"),
        "on_main_thread": __import__("threading").get_native_id() == os.getpid(),
        "encoding": os.sys.getfilesystemencoding(),
        "stray_path": os.environ["PYTHONPATH"] in os.sys.path,
        "python": os.sys.executable,
        "folder": os.getcwd(),
    }"""
    assert call_in_godot("builtins", "eval", [f"(lambda os: {question})(__import__('os'))", {}]) == {
        "program": os.path.realpath(godot[0]),
        "on_main_thread": False,
        "encoding": "utf-8",
        "stray_path": False,
        "python": sys.executable,
        "folder": str(tmp_path),
    }


def test_a_refusal_inside_godot_is_a_refusal_outside():
    code = "from crownmarch.core.errors import GameError\nraise GameError('No such level.\\nTry another.')"
    with pytest.raises(GameError, match=r"^No such level\.\nTry another\.$"):
        call_in_godot("builtins", "exec", [code, {}])


def test_a_fault_inside_godot_comes_out_with_its_traceback():
    with pytest.raises(RuntimeError, match=r"(?s)Traceback.*in raw_decode.*JSONDecodeError"):
        call_in_godot("json", "loads", ["{"])
