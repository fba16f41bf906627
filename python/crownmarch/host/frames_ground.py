"""The data textures of the ground and the fog. `assets/shaders/ground.gdshaderinc` is their reader."""

from typing import NamedTuple

import numpy as np

from crownmarch.content.terms import Terrain
from crownmarch.core.arrays import Bytes
from crownmarch.core.geometry import Box
from crownmarch.host.frames_camera import Window
from crownmarch.state.units import WILD
from crownmarch.views.scene import BuildingState
from crownmarch.views.scene_land import UNKNOWN, KnownLand

CHANNELS: tuple[dict[Terrain, int], ...] = (
    dict.fromkeys((Terrain.RIVER, Terrain.RIVER_MOUTH, Terrain.SHORE, Terrain.OCEAN), 255),
    {Terrain.RIVER: 150, Terrain.RIVER_MOUTH: 150, Terrain.SHORE: 130, Terrain.OCEAN: 255},  # depth
    {Terrain.ROAD: 255},
    {Terrain.FOREST: 255},
    {Terrain.DESERT: 255},
    {Terrain.SWAMP: 255},
    {Terrain.TUNDRA: 255},
    {Terrain.VOLCANO: 255},
    {Terrain.HILLS: 255},
    {Terrain.MOUNTAIN: 255, Terrain.ROCK: 255},
    {Terrain.HILLS: 170, Terrain.MOUNTAIN: 255, Terrain.VOLCANO: 255},  # height
    {Terrain.RIVER: 255, Terrain.RIVER_MOUTH: 128},  # current
)
"""How much of each channel a terrain has. Four channels make a layer; grass is what is left over."""
YARD_WEAR = 150
BLOCK = 16
"""In texels. The changes within a block are told as one box."""
WATER, DEPTH, ROAD, HEIGHT = (0, ..., 0), (0, ..., 1), (0, ..., 2), (2, ..., 2)
_WEIGHTS = np.array(
    [[*(channel.get(terrain, 0) for channel in CHANNELS)] for terrain in Terrain] + [[0] * len(CHANNELS)],
    dtype=np.uint8,
)
_LAYERS = np.ascontiguousarray(_WEIGHTS.reshape(UNKNOWN + 1, -1, 4).swapaxes(0, 1)).view(np.uint32)[..., 0]


class Ground(NamedTuple):
    window: Window
    layers: Bytes


def _blurred(grid: Bytes, reach: int) -> Bytes:
    sums = np.pad(grid, reach, mode="edge").astype(np.uint16)
    for _ in range(reach):
        taller = sums[:-2] + sums[1:-1] + sums[2:]
        sums = (taller[:, :-2] + taller[:, 1:-1] + taller[:, 2:]) // np.uint16(9)
    return sums.astype(np.uint8)


def yards(buildings: list[BuildingState]) -> list[Box]:
    """The ground that feet have worn bare: before each door, and all round the front of a lair."""
    boxes = []
    for each in buildings:
        left, top, right, bottom = each.footprint
        if each.faction == WILD:
            boxes += [
                Box(left, top + 1, right + 1, bottom + 1),
                Box(left + 1, top + 2, right + 2, bottom + 2),
            ]
        elif each.size > 2:
            boxes += [
                Box(left, bottom, right, bottom),
                Box(each.x - 1 + each.size % 2, bottom, each.x, bottom + 2),
            ]
    return boxes


def ground_layers(land: KnownLand, window: Window, worn: list[Box]) -> Bytes:
    """[layer, y, x, 4]"""
    layers = _LAYERS.take(land.terrain, axis=1)[..., None].view(np.uint8)
    for box in worn:
        left, top, right, bottom = (np.subtract(box, window.box[:2] * 2) // window.stride).tolist()
        layers[ROAD][max(top, 0) : max(bottom + 1, 0), max(left, 0) : max(right + 1, 0)] = YARD_WEAR
    layers[ROAD] = np.where(land.road, 255, layers[ROAD] * (layers[WATER] == 0))
    layers[DEPTH] = _blurred(layers[DEPTH], 2)
    layers[HEIGHT] = _blurred(layers[HEIGHT], 1)
    return layers


def changed(before: Ground | None, now: Ground) -> list[Box]:
    """Boxes of tiles that cover all that is new or different, for the scenes to paint again."""
    plane, box, stride = now.window
    if not before or (before.window.plane, before.window.stride) != (plane, stride):
        return [box]
    old, new = (each.layers.view(np.uint32)[..., 0] for each in (before, now))
    across, down = (box.left - before.window.box.left) // stride, (box.top - before.window.box.top) // stride
    old = old[:, max(down, 0) :, max(across, 0) :]
    differs = np.ones(new.shape[1:], dtype=bool)
    shared = differs[max(-down, 0) :, max(-across, 0) :][: old.shape[1], : old.shape[2]]
    area = np.s_[:, : shared.shape[0], : shared.shape[1]]
    shared[:] = (old[area] != new[:, max(-down, 0) :, max(-across, 0) :][area]).any(axis=0)
    texels = np.argwhere(differs)[:, ::-1]
    blocks = texels // BLOCK @ (1, len(differs[0]))
    order = blocks.argsort(kind="stable")
    starts = np.flatnonzero(np.diff(blocks[order], prepend=-1))
    tiles = texels[order] * stride + box[:2]
    corners = np.hstack((np.minimum.reduceat(tiles, starts), np.maximum.reduceat(tiles, starts) + stride - 1))
    return [Box(*each) for each in corners.tolist()]


def fog(land: KnownLand) -> Bytes:
    """[y, x, 2]: how far into the explored land each tile is, and how far into the watched."""
    grids = (land.terrain != UNKNOWN, land.watched)
    return np.stack([_blurred(grid * np.uint8(255), 3) for grid in grids], axis=-1)
