"""The generator of the interface's textures."""

import re
from pathlib import Path

from ui.__main__ import write_textures

PROJECT = Path(__file__).parents[2]


def test_it_paints_all_that_the_theme_uses_and_spares_an_edited_file(tmp_path):
    edited = tmp_path / "assets/ui/frames/wood.png"
    edited.parent.mkdir(parents=True)
    edited.write_bytes(b"an artist's work")
    assert write_textures(tmp_path) == ["assets/ui/frames/wood.png"]
    assert edited.read_bytes() == b"an artist's work"
    used = re.findall(r'res://([^"]+\.png)', (PROJECT / "assets/ui/theme.tres").read_text())
    assert used
    assert [name for name in used if not (tmp_path / name).exists()] == []
