"""run.py, on a tiny project that installs with no network."""

import os
import shutil
import signal
import subprocess
import sys

import pytest

from crownmarch.cli.setup.steps import PROJECT

PYPROJECT = """
[build-system]
requires = []
build-backend = "backend"
backend-path = ["."]

[project]
name = "crownmarch"
version = "1"
"""
# Builds a wheel whose `crownmarch` prints its arguments. A file named "trouble" makes it fail or hang.
BACKEND = """
import pathlib, time, zipfile

def build_editable(folder, config_settings=None, metadata_directory=None):
    trouble = pathlib.Path("trouble")
    if trouble.is_fifo():
        trouble.write_text("hanging")
        time.sleep(600)
    assert not trouble.exists(), "no such package"
    name = "crownmarch-1-py3-none-any.whl"
    with zipfile.ZipFile(f"{folder}/{name}", "w") as wheel:
        wheel.writestr("crownmarch.py", "import sys; print(sys.argv[1:]); sys.exit(len(sys.argv) - 1)")
        about = "Metadata-Version: 2.1\\nName: crownmarch\\nVersion: 1"
        wheel.writestr("crownmarch-1.dist-info/METADATA", about)
        wheel.writestr("crownmarch-1.dist-info/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true")
        wheel.writestr("crownmarch-1.dist-info/RECORD", "")
    return name
"""


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "왕국 project"
    folder.mkdir()
    shutil.copy(PROJECT / "run.py", folder)
    (folder / "pyproject.toml").write_text(PYPROJECT)
    (folder / "backend.py").write_text(BACKEND)
    return folder


def start(project, *arguments):
    return subprocess.Popen(
        [sys.executable, project / "run.py", *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
    )


def finish(process):
    out, err = process.communicate()
    return process.returncode, out, err


def test_two_first_runs_at_once_install_once_and_later_runs_do_nothing(project):
    runs = [start(project, "sim", "--json") for _ in range(2)]
    results = [finish(run) for run in runs]
    assert [result[:2] for result in results] == [(2, "['sim', '--json']\n")] * 2
    assert sum("Installing Python packages" in result[2] for result in results) == 1

    with (project / "pyproject.toml").open("a") as file:
        file.write("[tool.unrelated]\n")
    assert finish(start(project)) == (0, "[]\n", "")

    (project / "pyproject.toml").write_text(PYPROJECT + "dependencies = []\n")
    (project / "trouble").touch()
    status, out, err = finish(start(project))
    assert (status, out) == (1, "")
    assert "no such package" in err
    assert err.endswith("run this again.\n")

    (project / "trouble").unlink()
    status, out, err = finish(start(project))
    assert (status, out) == (0, "[]\n")
    assert "Making the Python environment" not in err


def test_an_installation_that_was_killed_is_started_afresh(project):
    os.mkfifo(project / "trouble")
    doomed = start(project)
    assert (project / "trouble").read_text() == "hanging"
    os.killpg(doomed.pid, signal.SIGKILL)
    finish(doomed)
    (project / "trouble").unlink()
    (project / ".venv/half-a-package").touch()

    assert finish(start(project))[:2] == (0, "[]\n")
    assert not (project / ".venv/half-a-package").exists()


def test_an_old_python_is_told_to_upgrade(project):
    pretend = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('run.py', run_name='__main__')"
    done = subprocess.run(
        [sys.executable, "-c", pretend], cwd=project, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Crownmarch needs Python 3.11 or later")
    assert not (project / ".venv").exists()
