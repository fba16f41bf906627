"""Icons: portraits of units, miniatures of buildings, and still lifes of everything else."""

from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw

from spritegen.files import Files, webp
from spritegen.kit.figure import Part
from spritegen.kit.mesh import Floats, Mesh, Solid, rotation
from spritegen.kit.paint import Paint
from spritegen.kit.poses import Pose
from spritegen.kit.specs import Unit
from spritegen.sheets import posed
from spritegen.studio import Look, Studio
from spritegen.view import PIXELS_PER_TILE, RIGHT, UP, Rect, project, transformed

SIZE = 96
FRAME = Rect(-SIZE // 2, -SIZE // 2, SIZE // 2, SIZE // 2)
CLOSE_UP = Look(
    ink=1, contour=3, samples=16, sun=(-0.2, -1, 1.15), sunshine=3.9, mottled=False, on_ground=False
)


def _to_camera(turn: float, tilt: float) -> Floats:
    """Face the camera, then turn to the side and show `tilt` degrees of the top."""
    return rotation(rz=45) @ rotation(rx=tilt - 30) @ rotation(rz=turn)


def _icon(name: str, image: Image.Image) -> Files:
    return {f"assets/icons/{name}.webp": webp(image, step=2)}


def _framed(solid: Solid, centre: Floats, zoom: float) -> Solid:
    return replace(solid, points=(solid.points - centre) * zoom)


def _backdrop(paint: Paint) -> Image.Image:
    down, across = np.mgrid[:SIZE, :SIZE] / SIZE
    light = 1.25 - 1.25 * np.hypot(across - 0.45, down - 0.4)
    return Image.fromarray((light[..., None] * paint[:3] * 255).clip(0, 255).astype(np.uint8)).convert("RGBA")


def portrait(studio: Studio, name: str, unit: Unit) -> Files:
    mesh, turn = posed(name, unit, Pose()), _to_camera(-18, 16)
    face = next(place for kind, place in mesh.markers if kind == "face")
    centre = turn @ face - UP * 0.02 * unit.portrait_span
    solid = _framed(transformed(mesh.solid(), turn), centre, SIZE / PIXELS_PER_TILE / unit.portrait_span)
    image = Image.alpha_composite(_backdrop(unit.backdrop), studio.picture(solid, FRAME, CLOSE_UP))
    corners = Image.new("L", (SIZE * 4, SIZE * 4))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, SIZE * 4 - 1, SIZE * 4 - 1), 36, fill=255)
    image.putalpha(corners.reduce(4))
    return _icon(name, image)


def still_life(studio: Studio, name: str, model: Part) -> Files:
    mesh = Mesh(name)
    model(mesh)
    solid = transformed(mesh.solid(), _to_camera(-14, 16))
    pixels = project(solid.points)
    low, high = pixels.min(axis=0), pixels.max(axis=0)
    across, down = (low + high) / 2 / PIXELS_PER_TILE
    solid = _framed(solid, RIGHT * across - UP * down, (SIZE - 8) / (high - low).max())
    return _icon(name, studio.picture(solid, FRAME, CLOSE_UP))


def miniature(name: str, sprite: Image.Image) -> Files:
    zoom = (SIZE - 2) / max(sprite.size)
    small = sprite.resize((round(sprite.width * zoom), round(sprite.height * zoom)), Image.Resampling.LANCZOS)
    image = Image.new("RGBA", (SIZE, SIZE))
    image.paste(small, ((SIZE - small.width) // 2, (SIZE - small.height) // 2))
    return _icon(name, image)
