"""Where a build goes, and what it may replace. The soak tests make and play a whole one."""

import tarfile

import pytest

from crownmarch.cli.shipping.build import deliver
from crownmarch.core.errors import GameError


def build_of(*names):
    def assemble(build):
        for name in names:
            (build / name).mkdir()
            (build / name / "file").write_text(", ".join(names))

    return assemble


def contents(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_the_archive_holds_the_same_files_as_the_folder(tmp_path):
    archive = deliver(tmp_path / "new/왕국 build", build_of("engine"))
    with tarfile.open(archive) as packed:
        packed.extractall(tmp_path / "unpacked", filter="data")
    archive.unlink()
    assert contents(tmp_path / "unpacked/crownmarch") == contents(tmp_path / "new/왕국 build")


@pytest.mark.parametrize("name", ["thesis.txt", "crownmarch-build.json", ".hidden"])
def test_a_folder_that_it_did_not_make_is_left_alone(tmp_path, name):
    (tmp_path / name).write_text("[1]")
    with pytest.raises(GameError, match="Choose an empty folder"):
        deliver(tmp_path, build_of("engine"))
    assert contents(tmp_path) == {name: b"[1]"}


def test_an_earlier_build_is_replaced_and_what_was_put_beside_it_stays(tmp_path):
    deliver(tmp_path, build_of("engine", "gone"))
    (tmp_path / "notes").write_text("mine")
    deliver(tmp_path, build_of("engine"))
    now = contents(tmp_path)
    assert (now["engine/file"], now["notes"], "gone/file" in now) == (b"engine", b"mine", False)
    with pytest.raises(GameError, match="notes is in the way"):
        deliver(tmp_path, build_of("engine", "notes"))
    assert contents(tmp_path) == now


def test_a_build_that_fails_leaves_the_earlier_one(tmp_path):
    deliver(tmp_path, build_of("engine"))
    before = contents(tmp_path)
    with pytest.raises(FileExistsError):
        deliver(tmp_path, build_of("engine", "engine"))
    assert contents(tmp_path) == before
