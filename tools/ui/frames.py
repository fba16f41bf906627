"""The nine-patch frames: panels, buttons, tabs and slots."""

from ui.paint import BRONZE, GOLD, INK, Colour, Pen, Plate

DARK_WOOD = (56, 35, 22)
PAPER = (238, 222, 182)
BUTTON_WOOD = (104, 66, 36)
CRIMSON = (140, 34, 30)
ROYAL_BLUE = (40, 74, 140)


def _studs(plate: Plate, inset: float, radius: float) -> Plate:
    width, height = plate.size

    def corners(pen: Pen) -> None:
        for x in (inset, width - inset):
            for y in (inset, height - inset):
                pen.diamond(x, y, radius)

    return plate.emboss(corners, GOLD)


def _wood_panel() -> Plate:
    plate = Plate(288, 160, margin=16, corner=5)
    plate.fill(INK).fill(plate.wood(DARK_WOOD), 1).band(GOLD, 1, 3.5).band(INK, 3.5, 4.5, 0)
    return _studs(plate, 5.5, 4)


def _parchment_panel() -> Plate:
    plate = Plate(312, 312, margin=28, corner=4)
    plate.fill(INK).fill(plate.parchment(PAPER, 8), 1).band(BRONZE, 1, 2.5)
    plate.band(plate.wood((74, 46, 26)), 2.5, 7, 0.5).band(GOLD, 7, 9).band((96, 66, 34), 9, 9.75, 0)
    return _studs(plate, 8, 6.5)


def _card(paper: Colour, edge: Colour, width: float = 2) -> Plate:
    plate = Plate(160, 160, margin=16, corner=3)
    return plate.fill(INK).fill(plate.parchment(paper, 2), 1).band(edge, 0.75, 0.75 + width)


def _button(face: Colour, edge: Colour, *, sunk: bool = False) -> Plate:
    plate = Plate(144, 40, margin=8, corner=4)
    light = plate.sheen(0.72, 1.12) if sunk else plate.sheen(1.28, 0.74)
    plate.fill(INK).fill((plate.wood(face) + face) / 2 * light, 1)
    return plate.band(edge, 1, 2.75, -1 if sunk else 1).band((44, 26, 14), 2.75, 3.25, 0)


def _slot(edge: Colour, glow: Colour) -> Plate:
    plate = Plate(56, 56, margin=8, corner=3)
    return plate.fill(INK).fill(plate.wood(glow) * plate.sheen(0.7, 1.35), 1).band(edge, 0.75, 2.75)


def _rim() -> Plate:
    """A frame with nothing in it, to lay over a picture."""
    return Plate(48, 48, margin=8, corner=2).band(INK, 0, 4, 0).band(GOLD, 0.75, 3.25)


def _rule() -> Plate:
    return Plate(240, 10).emboss(
        lambda pen: pen.polygon(2, 5, 110, 4, 110, 6).polygon(238, 5, 130, 4, 130, 6).diamond(120, 5, 4),
        GOLD,
        outline=0.4,
    )


def frames() -> dict[str, Plate]:
    bright_gold = (255, 216, 120)
    return {
        "wood": _wood_panel(),
        "parchment": _parchment_panel(),
        "card": _card((244, 231, 196), BRONZE),
        "card_hover": _card((255, 244, 212), GOLD),
        "card_chosen": _card((255, 236, 178), CRIMSON, 3),
        "button": _button(BUTTON_WOOD, (176, 132, 62)),
        "button_hover": _button((134, 88, 46), bright_gold),
        "button_pressed": _button(ROYAL_BLUE, bright_gold, sunk=True),
        "button_disabled": _button((92, 76, 60), (122, 104, 78)),
        "primary": _button(CRIMSON, GOLD),
        "primary_hover": _button((176, 48, 38), bright_gold),
        "slot": _slot(BRONZE, (66, 46, 32)),
        "slot_hover": _slot(bright_gold, (104, 74, 44)),
        "slot_pressed": _slot(bright_gold, ROYAL_BLUE),
        "rim": _rim(),
        "rule": _rule(),
    }
