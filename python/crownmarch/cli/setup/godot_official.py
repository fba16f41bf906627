"""Godot's official release, checked against the checksum published with it."""

import hashlib
import platform
import shutil
import zipfile
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from tqdm import tqdm

from crownmarch.cli.setup.steps import built_once, cache_path, say
from crownmarch.core.errors import GameError

VERSION = "4.6.3-stable"
RELEASE_URL = f"https://github.com/godotengine/godot/releases/download/{VERSION}"
PATIENCE_SECONDS = 60
BUILDS = {
    ("Linux", "x86_64"): "linux.x86_64",
    ("Linux", "aarch64"): "linux.arm64",
    ("Darwin", "x86_64"): "macos.universal",
    ("Darwin", "arm64"): "macos.universal",
    ("Windows", "AMD64"): "win64.exe",
}


def build_name() -> str:
    machine = platform.system(), platform.machine()
    if machine not in BUILDS:
        raise GameError(f"Set-up knows of no official Godot for {' on '.join(machine)}.")
    return f"Godot_v{VERSION}_{BUILDS[machine]}"


def fetch_official_build(release_url: str = RELEASE_URL) -> Path:
    name = build_name()
    program = "Godot.app/Contents/MacOS/Godot" if "macos" in name else name

    def build(draft: Path) -> None:
        say(f"Fetching Godot {VERSION}")
        archive = draft / f"{name}.zip"
        try:
            expected = _published_checksum(release_url, archive.name)
            _download(f"{release_url}/{archive.name}", archive)
        except (OSError, HTTPException) as error:
            raise GameError(f"Could not download Godot from {release_url}: {error}") from error
        if hashlib.sha512(archive.read_bytes()).hexdigest() != expected:
            raise GameError(f"{archive.name} does not match its published checksum, and was thrown away.")
        with zipfile.ZipFile(archive) as contents:
            contents.extractall(draft)
        archive.unlink()
        (draft / program).chmod(0o755)

    return built_once(cache_path(f"godot-{VERSION}"), build) / program


def _published_checksum(release_url: str, file_name: str) -> str:
    with urlopen(f"{release_url}/SHA512-SUMS.txt", timeout=PATIENCE_SECONDS) as response:
        listing: str = response.read().decode(errors="replace")
    for line in listing.splitlines():
        if line.split()[1:] == [file_name]:
            return line.split()[0]
    raise GameError(f"The release publishes no checksum for {file_name}.")


def _download(url: str, target: Path) -> None:
    with (
        urlopen(url, timeout=PATIENCE_SECONDS) as response,
        tqdm.wrapattr(response, "read", response.length, desc="  downloading", mininterval=1) as counted,
        target.open("wb") as file,
    ):
        shutil.copyfileobj(counted, file)
