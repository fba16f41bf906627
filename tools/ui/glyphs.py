"""Small signs and the cursors."""

from collections.abc import Callable

from ui.paint import BRONZE, CREAM, GOLD, INK, Colour, Pen, Plate

GREEN = (84, 168, 62)
AMBER = (240, 176, 40)
RED = (208, 52, 40)
WHITE = (255, 255, 255)


def _sign(shape: Callable[[Pen], object], colour: Colour = CREAM, size: int = 18) -> Plate:
    return Plate(size, size).emboss(shape, colour)


def _pip(shape: Callable[[Pen], object]) -> Plate:
    """White, for the panel to tint."""
    return Plate(10, 14).emboss(shape, WHITE, outline=0.7)


def _box() -> Plate:
    return Plate(20, 20, corner=2).fill(INK).fill((250, 240, 212), 1).band(BRONZE, 1, 3, -1)


def _pointer(colour: Colour) -> Plate:
    return _sign(lambda pen: pen.polygon(2, 2, 23, 14, 15, 16, 21, 26, 17, 28, 11, 19, 5, 25), colour, 32)


def _cross_hairs(pen: Pen) -> None:
    pen.disc(16, 16, 10).disc(16, 16, 7.5, erase=True).disc(16, 16, 1.5)
    for near, far in ((2, 10), (22, 30)):
        pen.stroke(2.5, near, 16, far, 16).stroke(2.5, 16, near, 16, far)


def glyphs() -> dict[str, Plate]:
    return {
        "good": _sign(lambda pen: pen.disc(9, 9, 5.5), GREEN),
        "warn": _sign(lambda pen: pen.polygon(9, 2.5, 16, 15, 2, 15), AMBER),
        "bad": _sign(lambda pen: pen.stroke(3.5, 4, 4, 14, 14).stroke(3.5, 14, 4, 4, 14), RED),
        "plain": _sign(lambda pen: pen.diamond(9, 9, 3.5), BRONZE),
        "tick": _sign(lambda pen: pen.stroke(3.2, 3, 9, 7, 14, 15, 3.5), GREEN),
        "pause": _sign(lambda pen: pen.stroke(3.5, 6, 4, 6, 14).stroke(3.5, 12, 4, 12, 14)),
        "close": _sign(lambda pen: pen.stroke(2.2, 5, 5, 13, 13).stroke(2.2, 13, 5, 5, 13)),
        "menu": _sign(lambda pen: [pen.stroke(2.2, 3, y, 15, y) for y in (4.5, 9, 13.5)]),
        "down": _sign(lambda pen: pen.polygon(4, 6, 14, 6, 9, 13), GOLD),
        "search": _sign(
            lambda pen: pen.stroke(2.5, 9, 9, 15, 15).disc(7.5, 7.5, 5).disc(7.5, 7.5, 3.2, erase=True),
            BRONZE,
        ),
        "lock": _sign(
            lambda pen: pen.disc(9, 7, 4.5).disc(9, 7, 2.6, erase=True).polygon(3, 8, 15, 8, 15, 16, 3, 16),
            GOLD,
        ),
        "unchecked": _box(),
        "checked": _box().emboss(lambda pen: pen.stroke(3, 4.5, 10, 8.5, 14.5, 17, 3.5), GREEN, 0.7),
        "knob": _sign(lambda pen: pen.diamond(9, 9, 7.5), GOLD),
        "pip_attack": _pip(
            lambda pen: pen.polygon(5, 0.5, 7, 3, 6.5, 13, 3.5, 13, 3, 3).stroke(2, 1, 10, 9, 10)
        ),
        "pip_defence": _pip(lambda pen: pen.polygon(1, 2, 9, 2, 9, 8, 5, 13, 1, 8)),
        "pip_resistance": _pip(lambda pen: pen.polygon(5, 1, 9, 7, 5, 13, 1, 7)),
    }


def cursors() -> dict[str, Plate]:
    return {
        "arrow": _pointer(GOLD),
        "hand": _pointer((255, 240, 196)),
        "aim": _sign(_cross_hairs, GOLD, 32),
    }
