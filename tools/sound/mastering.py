"""Brings a wave to its loudness without clipping, and encodes it."""

import io
import zlib

import numpy as np
import pyloudnorm
import soundfile
from scipy import ndimage

from sound.waves import RATE, Wave, faded, filtered, samples

CEILING = 0.7
"""Room is left above it, since Vorbis overshoots."""
SILENCE = 0.002
"""Of the peak. A tail below it is cut off."""
_BITS_REVERSED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def loudness(wave: Wave, rate: int = RATE) -> float:
    """In LUFS. Silence is added, since the measure needs 0.4 s."""
    padded = np.concatenate((wave, np.zeros((rate // 2, *wave.shape[1:]))))
    return float(pyloudnorm.Meter(rate).integrated_loudness(padded))


def _heights(wave: Wave) -> Wave:
    heights: Wave = np.abs(wave).reshape(len(wave), -1).max(axis=1)
    return heights


def _limited(wave: Wave) -> Wave:
    """The gain dips smoothly round each peak, which distorts less than clipping it."""
    width = samples(0.006)
    gain = ndimage.minimum_filter1d(CEILING / np.maximum(_heights(wave), CEILING), 2 * width + 1)
    limited: Wave = (wave.T * ndimage.uniform_filter1d(ndimage.uniform_filter1d(gain, width), width)).T
    return limited


def mastered(wave: Wave, lufs: float) -> Wave:
    wave = filtered(wave, 38, 11_000)
    heights = _heights(wave)
    wave = wave[: np.flatnonzero(heights > SILENCE * heights.max())[-1] + 1]
    lead_in = np.zeros((samples(0.01), *wave.shape[1:]))
    wave = np.concatenate((lead_in, faded(wave, 0, 0.03))) / heights.max()
    for _ in range(5):
        if abs(shortfall := lufs - loudness(wave)) < 0.2 and _heights(wave).max() <= CEILING * 1.001:
            break
        wave = _limited(wave * 10 ** (shortfall / 20))
    return wave


def encoded(wave: Wave) -> bytes:
    """Ogg Vorbis. The same wave gives the same bytes."""
    file = io.BytesIO()
    channels = 1 if wave.ndim == 1 else wave.shape[1]
    with soundfile.SoundFile(
        file, "w", RATE, channels, "VORBIS", format="OGG", compression_level=0.65
    ) as ogg:
        for first in range(0, len(wave), RATE):  # libvorbis copies each write to the stack
            ogg.write(wave[first : first + RATE])
    return _without_serial(file.getvalue())


def _without_serial(ogg: bytes) -> bytes:
    """libsndfile numbers each stream at random, which would make every rebuild a change in git."""
    pages, start = [], 0
    while start < len(ogg):
        body = start + 27 + ogg[start + 26]
        end = body + sum(ogg[start + 27 : body])
        page = bytearray(ogg[start:end])
        page[14:18], page[22:26] = (1).to_bytes(4, "little"), bytes(4)
        # Ogg's checksum is zlib's with the bits in the other order and nothing inverted.
        mirrored = zlib.crc32(page.translate(_BITS_REVERSED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = mirrored.to_bytes(4, "big").translate(_BITS_REVERSED)
        pages.append(page)
        start = end
    return b"".join(pages)
