"""Materials, and bevelled bands of them laid round a rectangle or into a shape."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage

Field = NDArray[np.floating[Any]]
Colour = tuple[int, int, int]
SEED = 1311
OVERSAMPLE = 4

INK = (30, 18, 10)
GOLD = (216, 168, 74)
BRONZE = (138, 100, 52)
CREAM = (244, 228, 188)


class Plate:
    """A picture being painted. Its materials repeat inside `margin`, so that a nine-patch of it can tile."""

    def __init__(self, width: int, height: int, margin: int = 0, corner: float = 0) -> None:
        self.size = width, height
        self._margin = margin
        self._dice = np.random.default_rng(SEED)
        self.y, self.x = (np.mgrid[: height * OVERSAMPLE, : width * OVERSAMPLE] + 0.5) / OVERSAMPLE
        self._colour = np.zeros((*self.x.shape, 3))
        self._alpha = np.zeros(self.x.shape)
        across, down = np.minimum(self.x, width - self.x), np.minimum(self.y, height - self.y)
        self.depth: Field = np.minimum(np.minimum(across, down), (across + down - corner) / np.sqrt(2))
        """Pixels in from the edge, whose corners are cut off."""

    def noise(self, across: float, down: float) -> Field:
        period = [(side - 2 * self._margin) * OVERSAMPLE for side in reversed(self.size)]
        blur = down * OVERSAMPLE, across * OVERSAMPLE
        spectrum = ndimage.fourier_gaussian(np.fft.fft2(self._dice.normal(size=period)), blur)
        tile = np.fft.ifft2(spectrum).real
        tiled: Field = np.pad((tile - tile.mean()) / tile.std(), self._margin * OVERSAMPLE, mode="wrap")
        return tiled

    def wood(self, colour: Colour) -> Field:
        grain = 0.07 * self.noise(22, 0.5) + 0.05 * self.noise(40, 3) + 0.025 * self.noise(1.5, 0.4)
        return shaded(colour, 1 + grain)

    def parchment(self, colour: Colour, scorched_from: float) -> Field:
        mottle = 0.008 * self.noise(14, 14) + 0.005 * self.noise(2.5, 2.5) + 0.008 * self.noise(0.5, 0.5)
        scorch = np.clip(1 - (self.depth - scorched_from) / max(self._margin - scorched_from, 1), 0, 1) ** 2
        paper: Field = shaded(colour, 1 + mottle) * (1 - scorch[..., None] * np.array([0.13, 0.2, 0.32]))
        return paper

    def sheen(self, top: float, bottom: float) -> Field:
        """Light that changes from the top to the bottom, to multiply a material by."""
        light: Field = (top + (bottom - top) * self.y / self.size[1])[..., None]
        return light

    def fill(self, material: Field | Colour, inset: float = 0, alpha: float = 1) -> "Plate":
        return self._lay(material, (self.depth >= inset) * alpha)

    def band(self, material: Field | Colour, start: float, end: float, relief: float = 1) -> "Plate":
        """A moulding round the edge. With a negative relief it is a groove."""
        along = np.clip((self.depth - start) / (end - start), 0, 1)
        cover = (self.depth >= start) & (self.depth < end)
        return self._lay(_lit(material, np.sin(along * np.pi) * relief * (end - start) / 3), cover * 1.0)

    def emboss(self, shape: Callable[["Pen"], object], colour: Colour, outline: float = 1) -> "Plate":
        """A raised shape with a dark outline."""
        pen = Pen(self.size)
        shape(pen)
        inside = np.asarray(pen.image) > 0
        self._lay(INK, (ndimage.distance_transform_edt(~inside) <= outline * OVERSAMPLE) * 1.0)
        height = ndimage.gaussian_filter(np.minimum(ndimage.distance_transform_edt(inside), 6), 1.5)
        return self._lay(_lit(colour, height / OVERSAMPLE * 0.7), inside * 1.0)

    def image(self) -> Image.Image:
        colour = self._colour / np.maximum(self._alpha, 1e-6)[..., None]
        pixels = np.clip(np.dstack((colour, self._alpha * 255)), 0, 255).astype(np.uint8)
        return Image.fromarray(pixels).resize(self.size, Image.Resampling.BOX)

    def _lay(self, material: Field | Colour, cover: Field) -> "Plate":
        self._colour += (np.asarray(material) - self._colour) * cover[..., None]
        self._alpha += (1 - self._alpha) * cover
        return self


class Pen:
    """Draws a shape in the plate's own pixels. Points are x, y, x, y, ..."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.image = Image.new("L", (size[0] * OVERSAMPLE, size[1] * OVERSAMPLE))
        self._draw = ImageDraw.Draw(self.image)

    def polygon(self, *points: float) -> "Pen":
        self._draw.polygon([value * OVERSAMPLE for value in points], fill=255)
        return self

    def stroke(self, width: float, *points: float) -> "Pen":
        scaled = [value * OVERSAMPLE for value in points]
        self._draw.line(scaled, fill=255, width=round(width * OVERSAMPLE), joint="curve")
        return self

    def disc(self, x: float, y: float, radius: float, *, erase: bool = False) -> "Pen":
        self._draw.circle((x * OVERSAMPLE, y * OVERSAMPLE), radius * OVERSAMPLE, fill=0 if erase else 255)
        return self

    def diamond(self, x: float, y: float, radius: float) -> "Pen":
        return self.polygon(x - radius, y, x, y - radius, x + radius, y, x, y + radius)


def shaded(colour: Colour, light: Field) -> Field:
    material: Field = np.array(colour) * light[..., None]
    return material


def _lit(material: Field | Colour, height: Field) -> Field:
    """Lit from the upper left."""
    down, across = (ndimage.sobel(height, axis) * OVERSAMPLE / 8 for axis in (0, 1))
    light = np.clip(0.55 * down + 0.35 * across, -0.55, 0.6)[..., None]
    lit: Field = np.asarray(material) * (1 + light * 0.8) + np.maximum(light, 0) ** 2 * 160
    return lit
