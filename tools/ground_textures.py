"""Paints the tiling textures that the terrain shader reads: `python tools/ground_textures.py`."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

FOLDER = Path(__file__).parent.parent / "assets" / "shaders"
NOISE_SIDE, DETAIL_SIDE = 512, 1024
OVERSAMPLING = 2
PLAIN = 128
KNOLLS = 6
Field = NDArray[np.float64]


def clouds(dice: np.random.Generator, side: int, cycles: float, roughness: float) -> Field:
    """Tiling noise with a deviation of 1, whose largest features repeat about `cycles` times."""
    along = np.fft.fftfreq(side, 1 / side)
    frequency = np.hypot(along[:, None], along) / cycles
    strength = (1 - np.exp(-(frequency**4) * 8)) / (1 + frequency**2) ** (1 / roughness)
    field = np.fft.ifft2(np.fft.fft2(dice.normal(size=(side, side))) * strength).real
    scaled: Field = field / field.std()
    return scaled


def as_channel(field: Field) -> Image.Image:
    return Image.fromarray((PLAIN + field * 40).clip(0, 255).astype(np.uint8))


def noise(dice: np.random.Generator) -> Image.Image:
    """Red and green are noise. Alpha is the height of ripples, and blue the sunlight on their slopes."""
    height = clouds(dice, NOISE_SIDE, 9, 0.33)
    light = np.roll(height, (-1, 1), (0, 1)) - np.roll(height, (1, -1), (0, 1))
    fields = (
        clouds(dice, NOISE_SIDE, 6, 0.95),
        clouds(dice, NOISE_SIDE, 8, 0.7),
        -light / light.std(),
        height,
    )
    return Image.merge("RGBA", [as_channel(field) for field in fields])


def hills(dice: np.random.Generator) -> Image.Image:
    """Knolls as the camera sees them, the nearer hiding the farther. Red is height, and green sunlight."""
    rows, columns = np.mgrid[:DETAIL_SIDE, :DETAIL_SIDE] + 7 * clouds(dice, DETAIL_SIDE, 7, 0.35)
    height, half = np.zeros(rows.shape), DETAIL_SIDE // 2
    for row, column in np.ndindex(KNOLLS, KNOLLS):
        y, x = (np.array((row, column + row % 2 / 2)) + dice.uniform(-0.28, 0.28, 2)) * (DETAIL_SIDE / KNOLLS)
        reach = dice.uniform(0.58, 0.85) * DETAIL_SIDE / KNOLLS
        gap = np.hypot((rows - y + half) % DETAIL_SIDE - half, (columns - x + half) % DETAIL_SIDE - half)
        height += (reach * 0.36 * (1 - np.minimum(gap / reach, 1) ** 2) ** 1.5) ** 3
    height **= 1 / 3
    rise_down, rise_across = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (0, 1))
    light = np.tanh(0.95 * rise_across - 0.3 * rise_down)
    seen = np.zeros((2, half, DETAIL_SIDE))
    across = np.arange(DETAIL_SIDE)
    # From back to front, and a little past the seam, each strip of ground is painted with a skirt below it.
    for row in range(DETAIL_SIDE + half // 2):
        strip = row % DETAIL_SIDE
        for skirt in range(3):
            down = (np.floor(row / 2 - height[strip]).astype(int) + skirt) % half
            fresh = across if row < DETAIL_SIDE else across[row / 2 - height[strip] + skirt < half]
            seen[:, down[fresh], fresh] = height[strip, fresh], light[strip, fresh]
    channels = (as_channel((seen[0] - height.mean()) / height.std()), as_channel(seen[1] * 2.8))
    return Image.merge("RGB", [*channels, Image.new("L", channels[0].size)])


def places(dice: np.random.Generator, count: int, odds: Field) -> Iterator[tuple[list[Field], Field]]:
    """Points that are likelier where `odds` is high, each with its copies across the seams, and five dice."""
    side = DETAIL_SIDE * OVERSAMPLING
    for point in dice.uniform(0, side, (count, 2)):
        column, row = (point / OVERSAMPLING).astype(int)
        if dice.random() < odds[row, column]:
            across, down = ({0, side * (int(each < 40) - int(each > side - 40))} for each in point)
            yield [point + np.array((x, y)) for x in across for y in down], dice.uniform(-1, 1, 5)


def detail(dice: np.random.Generator) -> Image.Image:
    """Red shades blades of grass, green marks flowers, blue shades pebbles, and alpha is grain."""
    size = (DETAIL_SIDE * OVERSAMPLING,) * 2
    grass, flowers, pebbles = (Image.new("L", size, blank) for blank in (PLAIN, 0, PLAIN))
    everywhere = np.ones((DETAIL_SIDE, DETAIL_SIDE))
    pen = ImageDraw.Draw(grass)
    for copies, rolls in places(dice, 9000, 0.5 + 0.28 * clouds(dice, DETAIL_SIDE, 5, 0.7)):
        for x, y in copies:
            for lean, roll in zip((-1, 0, 1), rolls[:3], strict=True):
                root, tip = (
                    x + 6 * lean,
                    (x + 12 * lean + 4 * rolls[3], y - 16 - 5 * rolls[4] + 3 * abs(lean)),
                )
                pen.polygon([(root - 2.2, y), (root + 2.2, y), tip], int(PLAIN - 8 + 110 * roll))
    pen = ImageDraw.Draw(flowers)
    for copies, rolls in places(dice, 9000, 0.3 * clouds(dice, DETAIL_SIDE, 7, 0.6) - 0.3):
        for x, y in copies:
            reach = 4.4 + rolls[0]
            pen.ellipse((x - reach, y - reach * 0.7, x + reach, y + reach * 0.7), 255)
    pen = ImageDraw.Draw(pebbles)
    for copies, rolls in places(dice, 1100, everywhere):
        for x, y in copies:
            wide = 3.5 + 7 * rolls[0] ** 4 + 2 * abs(rolls[1])
            pen.ellipse((x - wide + 2, y - wide * 0.6 + 4, x + wide + 4, y + wide * 0.6 + 4), 10)
            pen.ellipse((x - wide, y - wide * 0.6, x + wide, y + wide * 0.6), int(225 + 30 * rolls[2]))
    drawn = [layer.reduce(OVERSAMPLING) for layer in (grass, flowers, pebbles)]
    grain = as_channel(clouds(dice, DETAIL_SIDE, 110, 0.5)).point(lambda level: level // 8 * 8 + 4)
    return Image.merge("RGBA", [*drawn, grain])


def main() -> None:
    for seed, painter in enumerate((noise, detail, hills)):
        path = FOLDER / f"ground_{painter.__name__}.webp"
        painter(np.random.default_rng(seed)).save(path, lossless=True, exact=True)


if __name__ == "__main__":
    main()
