"""The data textures of the ground and the fog. `assets/shaders/terrain.gdshader` is their reader."""

import numpy as np

from crownmarch.content.terms import Terrain
from crownmarch.core.arrays import Bytes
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
DEPTH, ROAD, HEIGHT = (0, ..., 1), (0, ..., 2), (2, ..., 2)
_WEIGHTS = np.array(
    [[*(channel.get(terrain, 0) for channel in CHANNELS)] for terrain in Terrain] + [[0] * len(CHANNELS)],
    dtype=np.uint8,
)
_LAYERS = np.ascontiguousarray(_WEIGHTS.reshape(UNKNOWN + 1, -1, 4).swapaxes(0, 1)).view(np.uint32)[..., 0]


def _blurred(grid: Bytes) -> Bytes:
    padded = np.pad(grid, 1, mode="edge").astype(np.uint16)
    taller = padded[:-2] + padded[1:-1] + padded[2:]
    return ((taller[:, :-2] + taller[:, 1:-1] + taller[:, 2:]) // 9).astype(np.uint8)


def ground_layers(land: KnownLand) -> Bytes:
    """[layer, y, x, 4]"""
    layers = _LAYERS.take(land.terrain, axis=1)[..., None].view(np.uint8)
    layers[ROAD] = land.road * np.uint8(255)
    layers[DEPTH] = _blurred(_blurred(layers[DEPTH]))
    layers[HEIGHT] = _blurred(layers[HEIGHT])
    return layers


def fog(land: KnownLand) -> Bytes:
    """[y, x, 2]: how far into the explored land each tile is, and how far into the watched."""
    grids = (land.terrain != UNKNOWN, land.watched)
    return np.stack([_blurred(_blurred(grid * np.uint8(255))) for grid in grids], axis=-1)
