"""The `crownmarch` command: its default, and how it refuses."""

import os
import subprocess
import sys

import pytest

from crownmarch.cli.main import parse


def crownmarch(*arguments, cwd):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    command = [sys.executable, "-m", "crownmarch", *arguments]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True, check=False)


def test_with_no_command_it_plays():
    assert parse([]).command == "play"
    assert parse(["--renderer", "gl_compatibility"]).renderer == "gl_compatibility"


def test_what_test_does_not_know_goes_to_pytest_in_order():
    args = parse(["test", "-k", "tax and not till", "--rules", "-x"])
    assert args.rules
    assert args.passed_on == ["-k", "tax and not till", "-x"]


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([], 1, "There is no display"),
        (["edit"], 1, "There is no display"),
        (["edit", "forge.tscn"], 1, "There is no scene at forge.tscn"),
        (["play", "atlantis"], 1, "atlantis"),
        (["shot", "atlantis", "--out", "a.png"], 1, "atlantis"),
        (["shot", "first-tithe", "--out", "a.gif"], 1, "must end in .png"),
        (["shot", "first-tithe", "--out", "a.png", "--ticks", "-1"], 2, "not a whole number"),
        (["play", "--seed", str(2**63)], 2, "not a whole number"),
        (["play", "--fast"], 2, "unrecognized arguments: --fast"),
        (["conquer"], 2, "invalid choice"),
    ],
)
def test_a_refusal_names_its_cause_and_shows_no_traceback(tmp_path, arguments, status, words):
    done = crownmarch(*arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (status, "")
    assert words in done.stderr
    assert "Traceback" not in done.stderr
