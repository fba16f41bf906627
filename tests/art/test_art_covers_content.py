"""Whatever the content puts on the map or the palette has its own picture."""

from pathlib import Path

import pytest

from crownmarch.content.catalog import stock_content
from crownmarch.views.wording import icon_of

PROJECT = Path(__file__).parents[2]
CONTENT = stock_content()


def has(path):
    return (PROJECT / path).is_file()


@pytest.mark.parametrize("kind", CONTENT.units.values(), ids=lambda kind: kind.id)
def test_a_unit_has_a_sheet_and_a_portrait(kind):
    assert has(f"assets/units/{kind.look or kind.id}.webp")
    assert has(f"assets/icons/{icon_of(kind)}.webp")


def test_units_that_share_a_body_differ_in_colour():
    looks = [(kind.look or kind.id, kind.colour) for kind in CONTENT.units.values() if kind.hiring]
    assert len(set(looks)) == len(looks)


@pytest.mark.parametrize("building", CONTENT.buildings)
def test_a_building_has_a_scene_and_an_icon(building):
    assert has(f"scenes/buildings/{building}.tscn")
    assert has(f"assets/icons/{building}.webp")


def test_no_monster_wears_a_heros_sprite():
    heroes = {kind.look or kind.id for kind in CONTENT.units.values() if kind.hero}
    assert [kind.id for kind in CONTENT.units.values() if not kind.hero and kind.look in heroes] == []


def test_everything_that_a_panel_names_has_an_icon_of_its_own():
    """But a summoning spell shows what it summons."""
    spells = CONTENT.spells.keys() - CONTENT.units.keys()
    tables = (spells, CONTENT.skills, CONTENT.traits, CONTENT.researches, CONTENT.events)
    icons = [name for table in (*tables, CONTENT.units, CONTENT.buildings) for name in table]
    assert len(set(icons)) == len(icons)
    icons += [good.icon for good in CONTENT.goods.values()]
    assert [icon for icon in icons if not has(f"assets/icons/{icon}.webp")] == []


def test_a_tier_of_a_good_looks_unlike_the_one_before():
    tiers = [good for good in CONTENT.goods.values() if good.after]
    assert tiers
    assert [good.id for good in tiers if good.icon == CONTENT.goods[good.after].icon] == []
