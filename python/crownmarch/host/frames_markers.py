"""Flags, chests, the stranded wagon and spilled food as sprites."""

from crownmarch.core.arrays import Ints, ints
from crownmarch.host.frames_camera import HALF_HEIGHT, Camera, projected
from crownmarch.host.frames_sprites import PROPS, Sprites, Style, sprites_at
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views import scene
from crownmarch.views.scene import Marker

FLAG_BESIDE_UNIT = (-38, -3)


def _tiles(markers: list[Marker]) -> tuple[Ints, Ints]:
    return ints(*(each.spot.x for each in markers)), ints(*(each.spot.y for each in markers))


def markers_in_view(world: World, crown: Crown, camera: Camera) -> list[Marker]:
    markers = scene.markers(world, crown, camera.plane)
    return [each for each, held in zip(markers, camera.holds(*_tiles(markers)), strict=True) if held]


def marker_sprites(markers: list[Marker], crowd: Sprites, units: Ints) -> Sprites:
    """A flag on a building stands at its front corner, and one on a unit of the crowd walks beside it."""
    looks = ints(*(PROPS.index(each.look) for each in markers))
    sprites = sprites_at(projected(*_tiles(markers)), Style.STILL, looks)
    sprites["leads"] = 1
    for sprite, marker in zip(sprites, markers, strict=True):
        if size := marker.size:
            sprite["start"] = sprite["end"] = sprite["end"] + (0, (size + size % 2 - 1) * HALF_HEIGHT)
        elif marker.follows and len(bearer := crowd[units == marker.follows]):
            for end in ("start", "end"):
                sprite[end] = bearer[0][end] + FLAG_BESIDE_UNIT
    return sprites
