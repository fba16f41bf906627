import pytest

from crownmarch.core.errors import GameError
from crownmarch.core.folders import replacing
from crownmarch.host.settings import Settings


def test_settings_are_remembered_for_the_next_run(tmp_path):
    Settings(tmp_path).remember("layers", {"세금": True})
    Settings(tmp_path).remember("volume", 0.5)
    later = Settings(tmp_path)
    assert later.values == {"layers": {"세금": True}, "volume": 0.5}
    assert later.warning is None


@pytest.mark.parametrize("contents", [b"", b"{oops", b"[]", b'{"\xff": 1}', b'{"version": 2, "values": {}}'])
def test_a_damaged_or_newer_file_is_kept_and_the_player_is_told(tmp_path, contents):
    for number in (1, 2):
        (tmp_path / "settings.json").write_bytes(contents)
        settings = Settings(tmp_path)
        settings.remember("volume", 1)
        kept = tmp_path / f"settings-unreadable-{number}.json"
        assert kept.read_bytes() == contents
        assert str(kept) in str(settings.warning)
    assert Settings(tmp_path).values == {"volume": 1}


def test_a_file_that_cannot_be_opened_is_left_alone(tmp_path):
    (tmp_path / "settings.json").mkdir()
    settings = Settings(tmp_path)
    assert "could not be read" in str(settings.warning)
    with pytest.raises(GameError, match="left as it is"):
        settings.remember("volume", 1)


def test_a_write_that_fails_half_way_leaves_the_old_file(tmp_path):
    path = tmp_path / "precious"
    path.write_text("old")

    def write_half():
        with replacing(path) as draft:
            draft.write_text("ne")
            raise OSError("the disk is full")

    with pytest.raises(OSError, match="full"):
        write_half()
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
