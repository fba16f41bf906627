"""What a model leaves on the ground: its shadow, and a building's patch of trodden earth."""

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from spritegen.kit.mesh import Floats, Solid
from spritegen.view import SUN, Rect, bounds, project

SHADOW_TINT = (6, 20, 38)
SHADOW_OPACITY = 0.56
CONTACT_HEIGHT = 0.3  # whatever is lower than this darkens the ground round it
EDGE_FADE = 4


def _cast(points: Floats, length: float) -> Floats:
    """Where the sun throws each point on the ground."""
    x, y, z = SUN
    onto_ground: Floats = np.array([(1, 0, 0), (0, 1, 0), (-x * length / z, -y * length / z, 0)])
    return points @ onto_ground


def shadow_bounds(solid: Solid, length: float) -> Rect:
    return bounds(np.concatenate([_cast(solid.points, length), _cast(solid.points, 0)]), margin=8)


def _silhouette(corners: Floats, rect: Rect, blur: float) -> Image.Image:
    image = Image.new("L", (rect.size[0] * 2, rect.size[1] * 2))
    pen = ImageDraw.Draw(image)
    for triangle in ((project(corners) - rect[:2]) * 2).reshape(-1, 6).tolist():
        pen.polygon(triangle, fill=255)
    return image.reduce(2).filter(ImageFilter.GaussianBlur(blur))


def shadow(solid: Solid, rect: Rect, length: float) -> Image.Image:
    """The shadow's strength. A `length` under 1 shortens it, and it fades out at the edges of `rect`."""
    heights = solid.points[solid.triangles, 2]
    cast = _silhouette(_cast(solid.points, length)[solid.triangles], rect, 1.1)
    low = solid.triangles[(heights.min(axis=1) < CONTACT_HEIGHT) & (heights.max(axis=1) > 0.07)]
    contact = _silhouette(_cast(solid.points, 0)[low], rect, 3)
    strength = ImageChops.screen(cast.point(lambda v: v * 0.88), contact.point(lambda v: v * 0.8))
    across, down = (
        np.minimum(np.arange(n), np.arange(n)[::-1]).clip(0, EDGE_FADE) / EDGE_FADE for n in rect.size
    )
    return Image.fromarray((np.asarray(strength) * np.outer(down, across)).astype(np.uint8))


def tinted(strength: Image.Image) -> Image.Image:
    image = Image.new("RGB", strength.size, SHADOW_TINT)
    image.putalpha(strength.point(lambda v: round(v * SHADOW_OPACITY / 4) * 4))
    return image


def dirt_patch(size: int) -> Image.Image:
    """A ragged, rounded patch a little wider than a footprint, centred in its image."""
    width, height = size * 64 + 64, size * 32 + 32
    dice = np.random.default_rng(size)

    def noise(grain: int) -> Floats:
        grid = dice.uniform(-1, 1, (2 * height // grain + 2, width // grain + 2)).astype(np.float32)
        return np.asarray(Image.fromarray(grid).resize((width, height), Image.Resampling.BICUBIC), float)

    down, across = np.mgrid[:height, :width] - np.array([height, width])[:, None, None] / 2
    x, y = down / 32 + across / 64, down / 32 - across / 64
    inside = size / 2 + 0.26 - (x**4 + y**4) ** 0.25 + 0.11 * noise(30) + 0.06 * noise(9) + 0.04 * noise(3)
    wear = (inside * 0.9 + 0.3 * noise(40) + 0.15 * noise(12)).clip(0, 1)[..., None]
    earth = (np.array((172, 134, 82)) * (1 - wear) + np.array((204, 168, 110)) * wear) * (
        1 + 0.04 * noise(2)
    )[..., None]
    pebbles = dice.random((height, width)) > 0.992
    earth[np.roll(pebbles, 1, axis=0)] *= 0.75
    earth[pebbles] = (216, 202, 174)
    return Image.fromarray(np.dstack([earth, (inside * 6).clip(0, 0.94) * 255]).clip(0, 255).astype(np.uint8))
