"""Images as the bytes that are committed."""

import io
from pathlib import Path

import numpy as np
from PIL import Image

PROJECT = Path(__file__).resolve().parents[3]
Files = dict[str, bytes]  # by path from the project's root


def webp(image: Image.Image, step: int = 4) -> bytes:
    """Lossless, since lossy WebP smears small sprites, after rounding to `step`, which saves a third."""
    rounded = (np.round(np.asarray(image) / step) * step).clip(0, 255).astype(np.uint8)
    encoded = io.BytesIO()
    Image.fromarray(rounded).save(encoded, "WEBP", lossless=True, quality=70, method=4)
    return encoded.getvalue()
