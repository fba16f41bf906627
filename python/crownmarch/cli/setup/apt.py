"""Unpacks Debian packages into a folder of ours: no root, and the system's own packages stay untouched."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from crownmarch.cli.setup.steps import output_of, say
from crownmarch.core.errors import GameError

KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
LISTING = "packages.txt"
"""In a prefix: the exact packages that were unpacked, by which their sources can be found."""


def available() -> bool:
    return bool(shutil.which("apt-get") and shutil.which("dpkg-deb"))


def missing(packages: Iterable[str]) -> list[str]:
    """Those of the packages that the system has not installed."""
    installed = set(output_of("dpkg-query", "-W", "-f", "${Package} ${db:Status-Status}\n").splitlines())
    return [package for package in packages if f"{package} installed" not in installed]


def owner_of(library: Path) -> str | None:
    """The installed package that a library came from."""
    if not available():
        return None
    try:
        return output_of("dpkg-query", "-S", f"*/{library.parent.name}/{library.name}").partition(":")[0]
    except GameError:
        return None


def mirrors(release: str) -> list[str]:
    """Where this machine's apt gets that release from."""
    fields = (f"Release: {release}", "Component: main")
    found = output_of("apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI)", *fields)
    return list(dict.fromkeys(found.split()))


def unpack_whole(
    mirror: str, suite: str, packages: Sequence[str], prefix: Path, leave_out: tuple[str, ...]
) -> None:
    """Unpack packages of another suite with all that they depend on, down to the C library."""
    with _workspace() as work:
        (work / "sources.list").write_text(f"deb [signed-by={KEYRING}] {mirror} {suite} main\n")
        (work / "status").touch()
        options = (
            f"Dir::Etc::sourcelist={work / 'sources.list'}",
            f"Dir::Etc::sourceparts={os.devnull}",
            f"Dir::State::status={work / 'status'}",
        )
        _download(work, options, "install", "--download-only", "--no-install-recommends", *packages)
        _unpack([deb for deb in work.rglob("*.deb") if not deb.name.startswith(leave_out)], prefix)


def unpack_missing(packages: Sequence[str], prefix: Path) -> None:
    """Unpack what installing these packages would add to this machine."""
    with _workspace() as work:
        _download(work, (), "install", "--download-only", "--no-install-recommends", *packages)
        _unpack(list(work.rglob("*.deb")), prefix)


def unpack_alone(packages: Sequence[str], prefix: Path) -> None:
    """Unpack just these packages of this machine's release, installed or not."""
    with _workspace() as work:
        _download(work, (), "download", *packages)
        _unpack(list(work.glob("*.deb")), prefix)


def library_folder(prefix: Path) -> Path:
    """The prefix's usr/lib/ARCHITECTURE-linux-gnu."""
    return prefix / "usr/lib" / f"{os.uname().machine}-linux-gnu"


@contextmanager
def _workspace() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="crownmarch-apt-") as name:
        for folder in ("lists/partial", "cache/archives/partial"):
            Path(name, folder).mkdir(parents=True)
        yield Path(name)


def _download(work: Path, options: Sequence[str], *request: str) -> None:
    private = (f"Dir::State::lists={work / 'lists'}", f"Dir::Cache={work / 'cache'}", "Debug::NoLocking=1")
    apt_get = ("apt-get", "--yes", *(f"-o{option}" for option in (*private, *options)))
    say("  reading the list of packages")
    output_of(*apt_get, "update")
    say("  downloading")
    output_of(*apt_get, *request, cwd=work)


def _unpack(archives: Sequence[Path], prefix: Path) -> None:
    from tqdm import tqdm

    for archive in tqdm(archives, "  unpacking", unit=" packages", mininterval=1):
        output_of("dpkg-deb", "-x", archive, prefix)
    (prefix / LISTING).write_text("".join(sorted(f"{each.name}\n" for each in archives)), encoding="utf-8")
