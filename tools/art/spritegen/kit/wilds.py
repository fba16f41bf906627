"""What lairs and old places are made of."""

from spritegen.kit.mesh import Mesh, Point
from spritegen.kit.openings import arch
from spritegen.kit.paint import BONE, SOOT, Finish, Paint
from spritegen.kit.plants import boulder, tuft


def tusk_gate(m: Mesh, width: float, height: float) -> None:
    for _ in m.mirrored():
        path = [
            (width * x, -0.1 * z, height * z) for x, z in ((0.5, 0), (0.55, 0.35), (0.42, 0.72), (0.16, 1))
        ]
        m.tube(path, height * 0.085, BONE, 0.01)


def watching_eyes(m: Mesh, centre: Point, light: Paint) -> None:
    with m.at(*centre):
        for _ in m.mirrored():
            m.ball((0.075, 0, 0), (0.042, 0.02, 0.028), light, 8)


def cave_mouth(m: Mesh, width: float, height: float, rock: Paint) -> None:
    """A black opening ringed with boulders, running back into whatever is behind it."""
    m.plate(arch(width, height), 0.8, SOOT, y=0.4)
    stone = 0.16 + width * 0.17
    for _ in m.mirrored():
        for x, z in ((0.5, 0.14), (0.47, 0.58), (0.24, 0.96)):
            boulder(
                m,
                (width * x + stone * 0.7, 0.2, height * z + stone * 0.3),
                (stone, stone * 1.7, stone * 1.1),
                rock,
            )
    boulder(m, (0, 0.3, height + stone * 0.55), (stone * 1.5, stone * 1.9, stone * 0.8), rock)


def mound(m: Mesh, radius: float, height: float, earth: Paint, turf: Paint) -> None:
    """A lumpy heap, with clods and weeds on its sides."""
    boulder(m, (0, 0, 0), (radius * 1.1, radius * 1.1, height * 1.1), earth, turf)
    for reach, z in ((0.9, 0.05), (0.72, 0.42)):
        for _ in m.around(round(radius * reach * 8), radius * reach, start=m.jitter(90)):
            size = radius * m.between(0.16, 0.27)
            boulder(m, (0, 0, height * z), (size * 1.3, size, size), earth, turf)
            with m.at(z=height * z + size * 0.6):
                tuft(m, m.jitter(0.1), 0, 0.22, turf.tone(1.4))


def crystal(m: Mesh, height: float, light: Paint) -> None:
    facet = light.tone(0.75)._replace(finish=Finish.GLOSS)
    profile = [(0, 0), (height * 0.19, height * 0.3), (height * 0.16, height * 0.68), (0, height)]
    m.lathe(profile, lambda i, _: light if i % 2 else facet, 6, smooth=False)


def menhir(m: Mesh, height: float, width: float, stone: Paint, runes: Paint) -> None:
    """A tapering standing stone with a line of runes down each face."""
    with m.at(rz=45):
        profile = [(width * 0.75, 0), (width * 0.53, height * 0.86), (0, height)]
        m.lathe(profile, lambda *_: m.vary(stone), 4, smooth=False)
    for _ in m.around(4):
        for i in range(1, 5):
            up = i * 0.18
            with m.at(0, -width * (0.53 - 0.18 * up), height * up, ry=m.dice.choice((-40, 0, 40))):
                m.box((0, 0, 0), (width * 0.11, 0.04, height * 0.11), runes)
                m.box((0, 0, m.jitter(height * 0.04)), (width * 0.36, 0.045, width * 0.09), runes)
