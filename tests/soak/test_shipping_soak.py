"""The whole build, and the installs from a wheel and from git: each made, and then played."""

import json
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from PIL import Image

from crownmarch.cli import sim
from crownmarch.cli.setup.screen import unattended_screen
from crownmarch.cli.setup.steps import PROJECT, cache_path, output_of
from crownmarch.host.launch import Launch

HOSTILE = {
    "LANG": "C",
    "PATH": "/nowhere",
    "PYTHONHOME": "/nowhere",
    "PYTHONPATH": "/nowhere",
    "CROWNMARCH_KERNELS": "python",
}
# Runs its arguments with the first folder read-only, even to root, and the others hidden.
SEALED = """
mount --bind "$1" "$1" && mount -o remount,bind,ro "$1" || exit 90
shift
while [ "$1" != -- ]; do mount -t tmpfs none "$1" || exit 91; shift; done
shift
exec env -i "$@"
"""


def ran(command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=900, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "SCRIPT ERROR" not in done.stderr
    return done.stdout


def is_a_picture_of_the_game(path):
    with Image.open(path) as picture:
        return picture.size == (1280, 720) and len(picture.convert("RGB").getcolors(10**6)) > 10_000


@pytest.fixture(scope="module")
def screen():
    with unattended_screen() as environment:
        yield environment


def unpack_a_build(folder):
    output_of(sys.executable, "-m", "crownmarch", "export", "--out", folder / "out")
    (archive,) = folder.glob("out/*.tar.xz")
    assert archive.stat().st_size < 150e6
    shutil.unpack_archive(archive, folder / "왕국 의 폴더: $1", filter="tar")
    return folder / "왕국 의 폴더: $1/crownmarch"


def test_the_build_plays_with_no_python_godot_or_checkout_from_a_read_only_hangul_folder(tmp_path, screen):
    build = unpack_a_build(tmp_path)
    hidden = [
        *(PROJECT, Path(sysconfig.get_path("stdlib")), *cache_path("").glob("godot-*")),
        *Path("/usr/lib").glob("python3*"),
    ]

    def crownmarch(*arguments, **variables):
        own = {"CROWNMARCH_HOME": tmp_path / "home", "XDG_DATA_HOME": tmp_path / "data"}
        settings = [f"{name}={value}" for name, value in (HOSTILE | own | variables).items()]
        sealed = ["unshare", "-rm", "sh", "-c", SEALED, "sh", build, *filter(Path.is_dir, hidden), "--"]
        return ran([*sealed, *settings, build / "crownmarch", *arguments], cwd="/")

    expected = sim.play(sim.Run("first-tithe", difficulty="easy"))
    report = json.loads(crownmarch("sim", "first-tithe", "--difficulty", "easy", "--in-godot", "--json"))
    assert (report["outcome"], report["digest"]) == ("won", expected["digest"])
    assert (
        json.loads(crownmarch("sim", "first-tithe", "--seeds", "2", "--ticks", "5", "--json"))["seeds"] == 2
    )

    drivers = {
        name: screen[name] for name in screen if name.startswith(("DISPLAY", "LIBGL", "VK_", "XKB", "LD_"))
    }
    for arguments, more, renderer in [
        ((), {"VK_ICD_FILENAMES": "/nowhere"}, "Compatibility"),
        (("play", "first-tithe"), {}, "Forward+"),
    ]:
        picture = tmp_path / f"{renderer}.png"
        assert renderer in crownmarch(
            *arguments, **drivers | more | Launch(shot=str(picture)).as_environment()
        )
        assert is_a_picture_of_the_game(picture)

    notices = {path.name for path in (build / "licences").iterdir()}
    packages = {path.name.split("-")[0].lower() for path in build.glob("runtime/packages/*.dist-info")}
    assert {"godot", "python", "fonts", "numpy"} <= notices
    assert packages <= {name.replace("-", "_") for name in notices}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_installed_outside_the_checkout_crownmarch_opens_the_game(tmp_path, screen, source):
    """From git, it is the last commit that is installed."""
    output_of(sys.executable, "-m", "venv", tmp_path / "venv")
    pip = (tmp_path / "venv/bin/python", "-m", "pip")
    if source == "wheel":
        output_of(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, PROJECT)
    output_of(
        *pip, "install", *(tmp_path.glob("*.whl") if source == "wheel" else [f"git+{PROJECT.as_uri()}"])
    )

    # A cache of its own for the project's copy, which borrows the engine and the fonts.
    (cache := tmp_path / "cache/crownmarch").mkdir(parents=True)
    for fetched in cache_path("").glob("[fgz]*"):
        (cache / fetched.name).symlink_to(fetched)
    own = {"CROWNMARCH_HOME": str(tmp_path / "home"), "XDG_CACHE_HOME": str(cache.parent)}
    launch = Launch(shot=str(tmp_path / "game.png")).as_environment()
    ran([tmp_path / "venv/bin/crownmarch", "play", "first-tithe"], env=screen | own | launch, cwd=tmp_path)
    assert is_a_picture_of_the_game(tmp_path / "game.png")
    assert len(list(cache.glob("project-*/.godot"))) == 1
