"""Whatever the content puts on the map or the palette has its own picture."""

from pathlib import Path

import pytest

from crownmarch.content.catalog import stock_content

PROJECT = Path(__file__).parents[2]
CONTENT = stock_content()


def has(path):
    return (PROJECT / path).is_file()


@pytest.mark.parametrize("kind", CONTENT.units.values(), ids=lambda kind: kind.id)
def test_a_unit_has_a_sheet_and_a_portrait(kind):
    """Only an adventurer, who is a hero's class on the other side, shares a portrait."""
    assert has(f"assets/units/{kind.look or kind.id}.webp")
    assert has(f"assets/icons/{kind.look if kind.look in CONTENT.units else kind.id}.webp")


def test_units_that_share_a_body_differ_in_colour():
    looks = [(kind.look or kind.id, kind.colour) for kind in CONTENT.units.values() if kind.hiring]
    assert len(set(looks)) == len(looks)


@pytest.mark.parametrize("building", CONTENT.buildings)
def test_a_building_has_a_scene_and_an_icon(building):
    assert has(f"scenes/buildings/{building}.tscn")
    assert has(f"assets/icons/{building}.webp")


def test_every_spell_and_good_has_an_icon():
    icons = [*CONTENT.spells, *(good.icon for good in CONTENT.goods.values())]
    assert [icon for icon in icons if not has(f"assets/icons/{icon}.webp")] == []
