"""What is left on a footprint, by what its building was made of."""

from collections.abc import Callable

from spritegen.kit import clutter
from spritegen.kit.mesh import Mesh, polar
from spritegen.kit.paint import BLOOD, CANVAS, EMBER, LEATHER, MOSS, OAK, PLANK, PLASTER, ROCK, SOOT, STONE
from spritegen.kit.plants import boulder
from spritegen.kit.specs import Fabric
from spritegen.kit.stonework import paving, walls, weathered
from spritegen.models.works import ragged_walls

SCORCHED = STONE.mix(SOOT, 0.3)


def _fallen_beams(m: Mesh, count: int, reach: float, highest: float = 0.85) -> None:
    for _ in range(count):
        x, y = m.jitter(reach), m.jitter(reach)
        end = (x + m.jitter(0.7), y + m.jitter(0.7), m.between(0.15, highest))
        m.beam((x, y, 0.05), end, 0.11, OAK.mix(SOOT, m.between(0.1, 0.7)))


def _ashes(m: Mesh, count: int, reach: float) -> None:
    for _ in range(count):
        x, y = m.jitter(reach), m.jitter(reach)
        boulder(m, (x, y, 0), (0.3, 0.3, m.between(0.08, 0.16)), ROCK.tone(m.between(0.4, 0.7)), None)
        m.ball((x + m.jitter(0.2), y - 0.2, 0.07), 0.04, EMBER, 6)


def stone(m: Mesh, size: int) -> None:
    width, reach = size * 0.72, size * 0.4
    paving(m, width, width, SCORCHED.tone(0.8))
    if size > 1:
        ragged_walls(m, width, 1, SCORCHED, 1.6, lowest=0)
    for _ in range(4 + size * size):
        place = (m.jitter(reach * 0.7), m.jitter(reach * 0.7), 0.03)
        boulder(m, place, m.between(0.1, 0.2 + 0.04 * size), SCORCHED.tone(m.between(0.6, 1)), None)
    for _ in range(4 + 3 * size * size):
        with m.at(m.jitter(reach), m.jitter(reach), 0.08, rx=m.jitter(35), ry=m.jitter(35), rz=m.jitter(90)):
            m.box((0, 0, 0), (m.between(0.16, 0.34), 0.18, 0.16), weathered(m, SCORCHED, 1))
    _fallen_beams(m, 3 * (size - 1), reach * 0.6)


def timber(m: Mesh, size: int) -> None:
    """Charred posts, scraps of plaster wall and a heap of boards."""
    width = size * 0.66
    for side, length in enumerate(walls(m, width, width)):
        m.beam((-length / 2, 0, 0.06), (length / 2, 0, 0.06), 0.14, OAK.mix(SOOT, 0.3))
        for bay in range(size):
            x, height = length * (bay / size - 0.5), m.between(0.25, 0.6 + side // 2 * 0.7)
            m.beam((x, 0, 0), (x + m.jitter(0.1), 0, height), 0.13, OAK.mix(SOOT, m.between(0.3, 0.8)))
            if (bay + side) % 2:
                right = x + length / size
                scrap = [
                    (x, 0),
                    (right, 0),
                    (right, 0.14),
                    ((x + right) / 2, height * 0.4),
                    (x, height * 0.8),
                ]
                m.plate(scrap, 0.07, PLASTER.mix(SOOT, m.between(0.15, 0.45)))
    _ashes(m, size * size, width * 0.36)
    for _ in range(2 * size * size):
        with m.at(m.jitter(width * 0.5), m.jitter(width * 0.5), 0.14, ry=m.jitter(20), rz=m.jitter(90)):
            m.box((0, 0, 0), (m.between(0.4, 0.8), 0.15, 0.04), PLANK.mix(SOOT, m.between(0.1, 0.7)))
    _fallen_beams(m, 2 * size, width * 0.25)


def camp(m: Mesh, size: int) -> None:
    """A broken palisade round flattened tents."""
    reach = size * 0.4
    for i in m.around(size * 8, reach):
        if i % 8 < 4:
            clutter.stake(m, m.between(0.2, 0.75), lean=m.jitter(35))
        elif i % 2:
            m.rod((0, 0.2, 0.08), (m.jitter(0.5), -0.3, 0.08), 0.08, OAK.mix(SOOT, m.between(0, 0.6)))
    for i in m.around(3, reach * 0.45, start=20):
        hide = (CANVAS, BLOOD, LEATHER)[i].mix(SOOT, 0.25)
        folds = [(reach * 0.46, 0.02), (reach * 0.3, 0.16), (0.12, 0.14), (0, 0.4)]
        with m.at(ry=m.jitter(10), scale=(1.2, 0.85, 1)):
            m.lathe(folds, lambda *_, hide=hide: hide.tone(m.between(0.55, 1)), 7, smooth=False)
    _ashes(m, size * 2, reach * 0.6)
    _fallen_beams(m, size, reach * 0.4)


def den(m: Mesh, size: int) -> None:
    """A cave-in, with its tenants' leavings."""
    reach = size * 0.36
    for _ in range(5 * size * size):
        out = m.between(0, 1) ** 0.6
        place = polar(reach * out, m.between(0, 360), (1 - out) * size * 0.16)
        bulk = m.between(0.1, 0.22) + (1 - out) * 0.25
        boulder(m, place, bulk, ROCK.tone(m.between(0.65, 1.15)), MOSS if m.between(0, 1) < 0.3 else None)
    _fallen_beams(m, 2, reach * 0.5)
    for x, y in ((0, -1.1), (1.1, 0)):
        clutter.bones(m, x * reach, y * reach)
    clutter.skull(m, (reach * 0.85, -reach * 0.85, 0.16), 1.1)


MODELS: dict[Fabric, Callable[[Mesh, int], None]] = {
    "stone": stone,
    "timber": timber,
    "camp": camp,
    "den": den,
}
