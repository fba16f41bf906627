"""Colours with a finish, and the palette that the models share."""

from enum import IntEnum
from typing import NamedTuple


class Finish(IntEnum):
    MATTE = 0
    METAL = 1  # shines, and goes into a sheet's gear mask
    GLOW = 2
    LIVERY = 3  # matte, and goes into a sheet's owner's-colour mask
    GLOSS = 4  # shines, and is not gear


class Paint(NamedTuple):
    """An sRGB colour, each channel 0 to 1."""

    red: float
    green: float
    blue: float
    finish: Finish = Finish.MATTE

    def tone(self, light: float) -> "Paint":
        return Paint(
            min(1, self.red * light), min(1, self.green * light), min(1, self.blue * light), self.finish
        )

    def mix(self, other: "Paint", share: float) -> "Paint":
        share = min(1, max(0, share))
        red, green, blue = (a + (b - a) * share for a, b in zip(self[:3], other[:3], strict=True))
        return Paint(red, green, blue, self.finish)


def hue(code: str, finish: Finish = Finish.MATTE) -> Paint:
    red, green, blue = bytes.fromhex(code)
    return Paint(red / 255, green / 255, blue / 255, finish)


def glow(code: str) -> Paint:
    return hue(code, Finish.GLOW)


def gloss(code: str) -> Paint:
    return hue(code, Finish.GLOSS)


STONE = hue("c4b8a0")
DRESSED_STONE = hue("dcd2bc")
SANDSTONE = hue("d2b484")
DARK_STONE = hue("70727e")
ROCK = hue("88847e")
MOSS = hue("6c8a38")
PLASTER = hue("f4e4bc")
OAK = hue("603a22")
PLANK = hue("ad7840")
CUT_WOOD = hue("dcb67a")
STRAW = hue("d9ab48")
LEATHER = hue("80502c")
CANVAS = hue("dcc592")
CREAM = hue("faf1da")
BONE = hue("ece0c0")
SOOT = hue("1c1516")
IRON = hue("4a4f5c")
SKIN = hue("f2b288")
RED = hue("c8352b")
BLOOD = hue("a02622")
BLUE = hue("386abe")
GREEN = hue("3f8a40")
PURPLE = hue("7442b0")
YELLOW = hue("f2b830")
LIVERY = hue("3468c8", Finish.LIVERY)
STEEL = hue("ccd6e2", Finish.METAL)
BLADE = hue("eef4fa", Finish.METAL)
DARK_STEEL = hue("68707e", Finish.METAL)
GOLD = gloss("f8bc30")
LAMPLIGHT = glow("f4a840")
EMBER = glow("ec4c10")
FLAME = glow("ffd448")
WITCHLIGHT = glow("62e890")
ARCANE = glow("66c8f8")
