"""The generator never overwrites what someone has edited."""

import pytest

from spritegen.ledger import LEDGER_PATH, Ledger, LedgerError

SHEET, LAYOUT = "assets/units/imp.webp", "assets/units/imp.json"


def contents(root):
    return (root / SHEET).read_bytes(), (root / LAYOUT).read_bytes()


@pytest.fixture
def built(tmp_path):
    assert Ledger(tmp_path).write({SHEET: b"first", LAYOUT: b"first layout"}) == []
    return tmp_path


def rebuild(root):
    return Ledger(root).write({SHEET: b"second", LAYOUT: b"second layout"})


def test_untouched_files_are_rebuilt(built):
    assert rebuild(built) == []
    assert contents(built) == (b"second", b"second layout")


def test_an_edited_sheet_is_kept_with_its_layout_on_every_later_build(built):
    (built / SHEET).write_bytes(b"painted")
    assert rebuild(built) == rebuild(built) == [SHEET]
    assert contents(built) == (b"painted", b"first layout")


def test_an_edit_does_not_hold_up_other_assets(built):
    (built / SHEET).write_bytes(b"painted")
    assert Ledger(built).write({"assets/icons/imp.webp": b"icon"}) == []
    assert (built / "assets/icons/imp.webp").read_bytes() == b"icon"


def test_deleting_an_edited_file_hands_it_back_to_the_generator(built):
    (built / SHEET).write_bytes(b"painted")
    (built / SHEET).unlink()
    assert rebuild(built) == []
    assert contents(built) == (b"second", b"second layout")


def test_files_that_the_ledger_does_not_know_are_kept(built):
    (built / LEDGER_PATH).unlink()
    assert rebuild(built) == [SHEET, LAYOUT]
    assert contents(built) == (b"first", b"first layout")


def test_a_build_that_stopped_half_way_can_be_finished(built):
    (built / SHEET).write_bytes(b"second")
    assert rebuild(built) == []
    assert contents(built) == (b"second", b"second layout")


@pytest.mark.parametrize("damage", [b"<<<<<<< merge", b"[]", b"\xff\xfe\xfd"])
def test_a_damaged_ledger_stops_the_build_and_is_named(built, damage):
    (built / LEDGER_PATH).write_bytes(damage)
    with pytest.raises(LedgerError, match=r"written\.json"):
        rebuild(built)
    assert contents(built) == (b"first", b"first layout")
