"""The table of sprites that the shaders read. `assets/shaders/sprite_table.gdshaderinc` is its reader."""

from enum import IntEnum
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from crownmarch.content.catalog import Content
from crownmarch.content.terms import FlagKind
from crownmarch.core.arrays import Ints, ints, where_true
from crownmarch.host.frames_camera import Floats

Sprites: TypeAlias = NDArray[np.void]
SPRITE = np.dtype(
    [
        ("start", "f4", 2),  # where it stood a tick ago, in the map's pixels
        ("end", "f4", 2),
        ("look", "f4"),
        ("action", "f4"),
        ("variant", "f4"),  # a unit's facing, or which of a prop's pictures
        ("began", "f4"),  # the tick at which its action began
        ("faction", "f4"),
        ("gear", "f4"),
        ("health", "f4"),
        ("hurt_at", "f4"),
        ("style", "f4"),
        ("scale", "f4"),
        ("shade", "f4"),  # a prop's, from -1 to 1; a missile's arc; a unit's own colour as 0xRRGGBB, or 0
        ("leads", "f4"),  # whether it is the one sprite that stands for a unit, flag or chest
    ]
)
SPRITES_A_ROW = 256
PROPS = (
    *("oak", "autumn_oak", "pine", "bush", "rock", "crag", "reeds"),
    *("chest", "stranded_wagon", "arrow", "bolt", "boulder", "food_pile", "wagon_wreck"),
    *(f"flag_{kind}" for kind in FlagKind),
)
BANNER = PROPS.index(f"flag_{FlagKind.BANNER}")


class Style(IntEnum):
    STILL = 0
    PLANT = 1
    UNIT = 2
    CORPSE = 3
    MISSILE = 4
    DOT = 5


class Action(IntEnum):
    IDLE = 0
    WALK = 1
    ATTACK = 2
    DEATH = 3


class Looks:
    """Numbers the sheets. The props come first, in the order of PROPS."""

    def __init__(self, content: Content) -> None:
        shared = [kind.look or kind.id for kind in content.units.values()]
        bodies = list(dict.fromkeys(shared))
        self.sheets = [f"props/{prop}" for prop in PROPS] + [f"units/{body}" for body in bodies]
        self.by_kind = ints(*(len(PROPS) + bodies.index(body) for body in shared))
        colours = (kind.colour for kind in content.units.values())
        self.colours = ints(*(max(int(each[1:], 16), 1) if each else 0 for each in colours))


def sprites_at(places: Floats, style: Style | Ints, look: int | Ints = 0) -> Sprites:
    sprites = np.zeros(len(places), dtype=SPRITE)
    sprites["start"] = sprites["end"] = places
    sprites["style"], sprites["look"], sprites["scale"] = style, look, 1
    return sprites


def joined(parts: list[Sprites]) -> Sprites:
    # As plain floats, which numpy copies many times faster than records.
    return np.concatenate([part.view(np.float32) for part in parts]).view(SPRITE)


def packed(sprites: Sprites, things: Ints, building_depths: Ints) -> dict[str, Any]:
    """Sorts sprites from back to front, and cuts the order at each building's centre line.

    `things` has the id of what each sprite stands for, or 0. Corpses lie under everything, missiles and
    Banners fly over everything, and dots follow the last slice.
    """
    style, feet = sprites["style"], sprites["end"][:, 1].astype(np.float64)
    dotted = style == Style.DOT
    aloft = (style == Style.MISSILE) | (sprites["look"] == BANNER)
    depths = np.select([style == Style.CORPSE, aloft, dotted], [-1e6, 1e6, 2e6], feet)
    order = np.argsort(depths, kind="stable")
    drawn = len(order) - int(dotted.sum())
    lines = np.unique(building_depths)
    cuts = np.concatenate(([0], depths[order].searchsorted(lines), [drawn]))
    slice_depths = np.append(lines, lines[-1] + 1 if len(lines) else 0) - 0.5
    slices = np.stack((cuts[:-1], np.diff(cuts), slice_depths), axis=1)
    table = np.zeros((_room_for(len(order)), SPRITE.itemsize), dtype=np.uint8)
    table[: len(order)] = sprites.view(np.uint8).reshape(-1, SPRITE.itemsize)[order]
    selectable = where_true(things[order])
    selectable = selectable[np.argsort(feet[order[selectable]], kind="stable")]
    return {
        "table": table,
        "looks": np.bincount(sprites["look"].astype(np.int64)).nonzero()[0].astype(np.int32),
        "drawn": drawn,
        "dots": len(order) - drawn,
        "slices": slices[slices[:, 1] > 0].astype(np.float32),  # first, count and depth of each
        "things": things[order[selectable]],
        "feet": feet[order[selectable]].astype(np.float32),
        "entries": selectable.astype(np.int32),
    }


def _room_for(count: int) -> int:
    """Rows come in powers of two, so that the texture seldom changes size."""
    return SPRITES_A_ROW << (max(count - 1, 0) // SPRITES_A_ROW).bit_length()
