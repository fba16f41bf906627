"""Finding Godot, and fetching the official release from a stand-in server on loopback."""

import hashlib
import os
import threading
import zipfile
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from crownmarch.cli.setup import godot
from crownmarch.cli.setup.godot_official import build_name, fetch_official_build
from crownmarch.cli.setup.steps import output_of
from crownmarch.core.errors import GameError


def fake_godot(path, version):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\necho {version}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """A folder that is the whole PATH, on a machine where fetching gives a Godot 4.6.9."""
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.delenv("GODOT", raising=False)
    monkeypatch.setattr(godot, "_fetch", lambda: fake_godot(tmp_path / "fetched", "4.6.9.stable"))
    return tmp_path / "bin"


@pytest.mark.parametrize(
    ("in_variable", "on_path", "chosen", "remark"),
    [
        ("4.10.stable", "4.6.1.stable", "4.10.stable", ""),
        (None, "4.6.1.stable", "4.6.1.stable", ""),
        ("4.5.2.stable", "5.0.dev", "5.0.dev", "It is Godot 4.5.2.stable, and Crownmarch needs 4.6"),
        ("hello", "3.6.stable", "4.6.9.stable", "does not answer --version"),
        (None, None, "4.6.9.stable", ""),
    ],
)
def test_the_first_godot_that_is_new_enough_is_used(
    programs, monkeypatch, capsys, in_variable, on_path, chosen, remark
):
    if in_variable:
        monkeypatch.setenv("GODOT", str(fake_godot(programs / "mine", in_variable)))
    if on_path:
        fake_godot(programs / "godot", on_path)
    assert godot.find_godot().version == chosen
    said = capsys.readouterr().err
    assert remark in said if remark else not said


@pytest.fixture
def release(tmp_path, monkeypatch):
    """A release's folder, and the address that serves it."""
    monkeypatch.setattr("platform.system", lambda: "Linux")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = tmp_path / "release"
    folder.mkdir()
    archive = folder / f"{build_name()}.zip"
    with zipfile.ZipFile(archive, "w") as contents:
        contents.writestr(build_name(), "#!/bin/sh\necho 4.6.3.stable.official\n")
    checksum = hashlib.sha512(archive.read_bytes()).hexdigest()
    (folder / "SHA512-SUMS.txt").write_text(f"{'0' * 128}  other.zip\n{checksum}  {archive.name}\n")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield archive, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_the_official_release_is_fetched_once_and_runs(release, cache):
    archive, url = release
    program = fetch_official_build(url)
    assert program.is_relative_to(cache)
    assert output_of(program, "--version") == "4.6.3.stable.official\n"
    archive.unlink()
    assert fetch_official_build(url) == program


@pytest.mark.parametrize(
    ("spoil", "complaint"),
    [
        (lambda archive: os.truncate(archive, 40), "does not match its published checksum"),
        (lambda archive: archive.unlink(), "Could not download Godot.*404"),
        (lambda archive: archive.with_name("SHA512-SUMS.txt").write_text(""), "publishes no checksum"),
    ],
)
def test_a_bad_download_leaves_nothing_and_can_be_tried_again(release, cache, spoil, complaint):
    archive, url = release
    originals = {path: path.read_bytes() for path in archive.parent.iterdir()}
    spoil(archive)
    with pytest.raises(GameError, match=complaint):
        fetch_official_build(url)
    assert not any(path.is_dir() for path in cache.iterdir())

    for path, contents in originals.items():
        path.write_bytes(contents)
    assert fetch_official_build(url).is_file()
