"""Flags, chests, the stranded wagon and spilled food as sprites, and the minimap's pins."""

from typing import Any

from crownmarch.core.arrays import Ints, ints
from crownmarch.host.frames_camera import HALF_HEIGHT, Camera, projected
from crownmarch.host.frames_sprites import BANNER, PROPS, Sprites, Style, sprites_at
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views import scene
from crownmarch.views.scene import Marker
from crownmarch.views.tools import FLAG

FLAG_BESIDE_UNIT = (-38, -3)
LEAST_FLAG_ZOOM = 0.5
"""Farther out than this, flags keep their size on the screen."""
TALL_FLAG_SCALE = 1.5
"""For a Banner, to fly over the heads of its host, and for a flag that stands against a building."""


def _tiles(markers: list[Marker]) -> tuple[Ints, Ints]:
    return ints(*(each.spot.x for each in markers)), ints(*(each.spot.y for each in markers))


def markers_in_view(world: World, crown: Crown, camera: Camera) -> list[Marker]:
    markers = scene.markers(world, crown, camera.plane)
    return [each for each, held in zip(markers, camera.holds(*_tiles(markers)), strict=True) if held]


def marker_sprites(markers: list[Marker], crowd: Sprites, units: Ints, zoom: float) -> Sprites:
    """A flag on a building stands at its front corner, and one on a unit of the crowd walks beside it."""
    looks = ints(*(PROPS.index(each.look) for each in markers))
    sprites = sprites_at(projected(*_tiles(markers)), Style.STILL, looks)
    sprites["leads"] = 1
    sprites["scale"][[each.look.startswith(FLAG) for each in markers]] = max(LEAST_FLAG_ZOOM / zoom, 1)
    sprites["scale"][(looks == BANNER) | (ints(*(each.size for each in markers)) > 0)] *= TALL_FLAG_SCALE
    for sprite, marker in zip(sprites, markers, strict=True):
        if size := marker.size:
            sprite["start"] = sprite["end"] = sprite["end"] + (0, (size + size % 2 - 1) * HALF_HEIGHT)
        elif marker.follows and len(bearer := crowd[units == marker.follows]):
            for end in ("start", "end"):
                sprite[end] = bearer[0][end] + FLAG_BESIDE_UNIT
    return sprites


def pins(world: World, crown: Crown, plane: int) -> list[dict[str, Any]]:
    """What the minimap shows as an icon: the nodes and portals that the crown knows of, and its Banners."""
    if not (world.level.armies or world.level.landmarks):
        return []
    rows = scene.shown_rows(world, crown, plane, (world.units.size > 0) & (world.units.sheltered > 0))
    known = scene.watched_buildings(world, rows) + scene.remembered_buildings(world, crown, plane)
    found = [(each.kind, each.x, each.y) for each in known if world.content.buildings[each.kind].landmark]
    found += [
        (each.look, *each.spot[:2])
        for each in scene.markers(world, crown, plane)
        if each.look == PROPS[BANNER]
    ]
    return [{"icon": icon, "x": x, "y": y} for icon, x, y in found]
