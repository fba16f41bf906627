"""The committed sprites, whoever made them, are in the format that the scenes read."""

import json
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from spritegen import catalog

PROJECT = Path(__file__).parents[2]
SHEETS = [("units", name, 8) for name in catalog.UNITS] + [("props", name, 1) for name in catalog.PROPS]


def pixels(path):
    with Image.open(PROJECT / path) as image:
        return np.asarray(image.convert("RGBA"))


@pytest.mark.parametrize(("folder", "name", "rows"), SHEETS)
def test_a_sheet_matches_its_layout_and_has_a_lit_picture_in_every_cell(folder, name, rows):
    layout = json.loads((PROJECT / f"assets/{folder}/{name}.json").read_text())
    picture, mask = pixels(f"assets/{folder}/{name}.webp"), pixels(f"assets/{folder}/{name}_mask.webp")
    (width, height), animations = layout["cell"], layout["animations"]
    columns = max(animation["first"] + animation["count"] for animation in animations.values())
    assert set(animations) == ({"idle", "walk", "attack", "death"} if folder == "units" else {"idle"})
    assert picture.shape == mask.shape == (rows * height, columns * width, 4)
    assert max(picture.shape) <= 2048
    assert mask[..., 3].min() == 255
    lit = (picture[..., 3] > 128) & (picture[..., :3].max(axis=2) > 90)
    assert lit.reshape(rows, height, columns, width).sum(axis=(1, 3)).min() >= 15


def test_the_generators_unit_sheets_are_imported_as_images():
    pictures = [f"assets/units/{name}{part}.webp" for name in catalog.UNITS for part in ("", "_mask")]
    assert [
        each for each in pictures if 'importer="image"' not in (PROJECT / f"{each}.import").read_text()
    ] == []


@pytest.mark.parametrize("name", [*catalog.UNITS, *catalog.PORTRAITS, *catalog.BUILDINGS, *catalog.ICONS])
def test_an_icon_is_96_pixels_square_and_not_blank(name):
    icon = pixels(f"assets/icons/{name}.webp")
    assert icon.shape == (96, 96, 4)
    assert (icon[..., 3] > 128).mean() > 0.08


@pytest.mark.parametrize("name", [*catalog.BUILDINGS, *catalog.RUINS])
def test_a_building_scene_finds_everything_that_it_names(name):
    paths = re.findall(r'path="res://(.+?)"', (PROJECT / f"scenes/buildings/{name}.tscn").read_text())
    assert paths
    assert [path for path in paths if not (PROJECT / path).exists()] == []
