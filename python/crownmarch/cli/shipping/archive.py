"""Packs a folder into the kind of archive that this system opens."""

import lzma
import shutil
import sys
import tarfile
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tqdm import tqdm

ENDING = ".zip" if sys.platform == "win32" else ".tar.xz"
# Most of a build is machine code, which the first filter helps to pack.
FILTERS = ({"id": lzma.FILTER_X86}, {"id": lzma.FILTER_LZMA2, "preset": 4, "dict_size": 16 * 2**20})
PIECE_BYTES = 32 * 2**20


def pack(folder: Path, archive: Path) -> None:
    if archive.suffix == ".zip":
        shutil.make_archive(str(archive.with_suffix("")), "zip", folder.parent, folder.name)
        return
    with tempfile.TemporaryFile(dir=archive.parent) as plain:
        with tarfile.open(fileobj=plain, mode="w") as tarred:
            tarred.add(folder, folder.name, filter=_ownerless)
        count = -(-plain.tell() // PIECE_BYTES)
        plain.seek(0)
        # Streams that follow one another are one xz file, so every core can take a piece.
        with ThreadPoolExecutor(4) as pool, archive.open("wb") as packed:
            pieces = iter(partial(plain.read, PIECE_BYTES), b"")
            done = pool.map(partial(lzma.compress, filters=FILTERS), pieces)
            packed.writelines(tqdm(done, "  packing", count, unit=" pieces"))


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
