"""The guildhalls. Each level adds a storey, a tower or a wing."""

from spritegen.kit import arms, clutter
from spritegen.kit.cloth import banner, pennant
from spritegen.kit.houses import Hall, log, log_walls, timber_frame, turret
from spritegen.kit.mesh import Mesh
from spritegen.kit.openings import archway, door, round_window, stone_window, tower_windows, window
from spritegen.kit.paint import (
    ARCANE,
    BLUE,
    BONE,
    CREAM,
    CUT_WOOD,
    DARK_STEEL,
    DARK_STONE,
    DRESSED_STONE,
    EMBER,
    GOLD,
    OAK,
    PLANK,
    RED,
    SANDSTONE,
    SOOT,
    YELLOW,
    Paint,
    hue,
)
from spritegen.kit.plants import ivy, shrub, toadstool
from spritegen.kit.roofs import cone_roof, lean_to, pyramid_roof
from spritegen.kit.specs import Building
from spritegen.kit.stonework import bastion, chimney, flank, front, masonry, paving, round_tower, steps, walls
from spritegen.kit.yards import crane, dummy


def warriors_guild(m: Mesh, level: int) -> None:
    crimson = hue("c0302c")
    hall = Hall(2.3, 2.9, crimson, 1.9, 0.8 * (level == 3), 1.45, plaster=DRESSED_STONE, framed_gable=False)
    paving(m, 4.2, 4.2)
    with m.at(-0.45, 0.3):
        hall.build(m)
        hall.dormer(m, -0.7)
        with front(m, hall.depth):
            door(m, 0.8, 1.3)
            steps(m, 1)
            for x in (-0.87, 0.87):
                banner(m, x, 1.7, BLUE, 0.36)
            with m.at(0, -0.2, hall.eaves + 0.3, scale=1.75):
                arms.crossed_swords(m)
                with m.at(y=-0.06, scale=0.7):
                    arms.kite_shield(m, BLUE)
        with flank(m, hall.width):
            for x in (-1, -0.35):
                stone_window(m, x, 0.95)
    with m.at(1.2, 1.15):
        height = 2 + 0.65 * level
        bastion(m, 1.25, 1.25, height)
        with flank(m, 1.25):
            banner(m, 0, height - 0.3, crimson, 0.5)
            ivy(m, 0.3, 0.6, 1.3)
        with front(m, 1.25):
            stone_window(m, 0.15, height - 0.9)
        with m.at(z=height + 0.25):
            if level > 1:
                masonry(m, 0.8, 0.8, 0.55)
                with m.at(z=0.55):
                    pyramid_roof(m, 1.15, 1, crimson)
            pennant(
                m, (0, 0, 1.6 * (level > 1)), YELLOW if level == 3 else crimson, 1.35 if level == 1 else 0.6
            )
    arms.weapon_rack(m, 1.3, -0.1)
    dummy(m, 1.45, -1.2)
    clutter.barrel(m, -1.8, -1.45)
    clutter.brazier(m, 0.45, -1.6)


def _lookout(m: Mesh, height: float, roof: Paint) -> None:
    for _ in walls(m, 0.8, 0.8):
        log(m, (-0.48, -0.08, 0), (-0.4, 0, height + 0.95), 0.07)
        m.beam((-0.44, -0.04, height * 0.45), (0.42, 0, height - 0.1), 0.07, PLANK)
        m.beam((0.46, -0.06, 0.1), (-0.44, -0.04, height * 0.45), 0.07, PLANK)
    with m.at(z=height):
        log_walls(m, 1.05, 1.05, 0.38)
        with m.at(z=0.95):
            pyramid_roof(m, 1.35, 0.85, roof)


def rangers_guild(m: Mesh, level: int) -> None:
    pine_green = hue("389054")
    hall = Hall(2.2, 2.6, pine_green, 0.3, 1.2 + 0.4 * (level == 3), 1.6, plaster=CUT_WOOD, logs=True)
    paving(m, 2.4, 4.1, SANDSTONE)
    with m.at(-0.5, 0.35):
        hall.build(m)
        if level > 1:
            hall.dormer(m, -0.5)
        with front(m, hall.depth + 0.1):
            door(m, 0.62, 1.1, PLANK)
            for x in (-0.72, 0.72):
                window(m, x, 0.65, (0.2, 0.36))
            with m.at(0, -0.22, hall.eaves + 1.5):
                for _ in m.mirrored():
                    m.tube([(0, 0, 0), (0.22, 0, 0.12), (0.4, 0, 0.36), (0.38, 0, 0.66)], 0.05, BONE, 0.015)
                    m.rod((0.22, 0, 0.12), (0.15, 0, 0.42), 0.035, BONE, 0.01)
                    m.rod((0.38, 0, 0.33), (0.62, 0, 0.5), 0.035, BONE, 0.01)
            ivy(m, -1, 0.5, 1.4)
            if level > 1:
                clutter.lantern(m, 0.45, 1.3)
        with flank(m, hall.width + 0.05):
            window(m, -0.55, 0.65)
        with m.at(-0.55, 0.7, hall.eaves + 0.5):
            chimney(m, 1.2)
    with m.at(1.3, 1.25):
        _lookout(m, 1.5 + 0.5 * level, pine_green)
        if level > 1:
            pennant(m, (0, 0, 3.4 + 0.5 * level), YELLOW, 0.55, 0.65)
    clutter.archery_target(m, 1.55, -0.3)
    if level > 1:
        clutter.archery_target(m, 1.7, -1.2, 10)
    clutter.woodpile(m, 0.95, 0.1)
    clutter.campfire(m, 0.75, -1.45)
    shrub(m, -1.75, -1.35, 0.32, CREAM)
    toadstool(m, -1.35, -1.65, 0.22, RED)


def mages_guild(m: Mesh, level: int) -> None:
    violet, stone = hue("7a48b4"), hue("b4b0c4")
    wing = Hall(1.6, 1.7, violet, 1.4, rise=1.1, stone=stone, plaster=stone, framed_gable=False)
    paving(m, 4.2, 4.2, stone)
    with m.at(-0.3, -0.75):
        wing.build(m)
        with front(m, wing.depth):
            door(m)
            steps(m, 0.8, paint=stone)
            round_window(m, 1.65, 0.2, ARCANE, GOLD)
            ivy(m, -0.7, 0.4, 1.3)
    with m.at(0.1, 0.7):
        height = 2.7 + 0.65 * level
        round_tower(m, 1, height, stone)
        for z in (height - 1.15, height - 2.2):
            tower_windows(m, 1, z, ARCANE)
        with m.at(z=height - 1.45):
            m.hoop(1, 0.06, GOLD, 24)
        with m.at(z=height):
            cone_roof(m, 1.35, 2.2, violet)
            m.ball((0, 0, 2.62), 0.17, ARCANE)
    for x, y, height in ((1.35, 1.2, 2.4), (-1.4, 0.3, 3.2))[: level - 1]:
        with m.at(x, y):
            turret(m, 0.45, height, violet, stone, ARCANE)
    with m.at(1.35, -1.05):
        m.lathe([(0.4, 0), (0.36, 0.14), (0.15, 0.2), (0.13, 0.55), (0.28, 0.65), (0, 0.65)], stone, 8, False)
        m.ball((0, 0, 1.02), 0.17, ARCANE)
        for tilt in (-50, 40):
            with m.at(z=1.02, rx=tilt, ry=tilt / 2):
                m.hoop(0.35, 0.025, GOLD)
    shrub(m, -1.55, -1.4, blossom=hue("b890f0"))
    shrub(m, 1.6, 0.1, blossom=hue("b890f0"))


def thieves_guild(m: Mesh, level: int) -> None:
    slate = hue("4c4c64")
    hall = Hall(
        1.7, 2, slate, 1.15, 0.7 + 0.2 * level, 1.45, stone=DARK_STONE.tone(1.2), plaster=hue("b4a48c")
    )
    paving(m, 3.1, 3.1, DARK_STONE.tone(1.3))
    with m.at(-0.25, 0.15, ry=-2.5):
        hall.build(m)
        hall.dormer(m, -0.35)
        with front(m, hall.depth):
            door(m, 0.55, 0.95, DARK_STONE)
            clutter.lantern(m, -0.62, 0.8, EMBER)
        with flank(m, hall.width):
            lean_to(m, 1.3, 0.7, 1.15, slate)
        with m.at(-0.4, 0.5, hall.eaves + 0.5, ry=7):
            chimney(m, 1.15, 0.36, DARK_STONE)
    if level > 1:
        with m.at(0.8, 1, ry=3):
            masonry(m, 0.75, 0.75, 1.3 + 0.5 * level, hall.stone)
            with m.at(z=1.3 + 0.5 * level):
                timber_frame(m, 0.95, 0.95, 0.7, hall.plaster)
                with m.at(z=0.72):
                    pyramid_roof(m, 1.2, 1.1, slate)
    with m.at(0.95, -0.3, rz=70):
        clutter.chest(m, opened=level == 3)
    clutter.barrel(m, 1.2, 0.35)
    clutter.sack(m, -1.2, -1.1)
    with m.at(y=-1.25), clutter.signboard(m, 1, 1.05, SOOT), m.at(-0.14, 0, -0.12, ry=45):
        arms.sword(m, 0.44)


def guards_guild(m: Mesh, level: int) -> None:
    sky = hue("5894bc")
    paving(m, 4.2, 4.2)
    with m.at(0, 0.3):
        bastion(m, 2.9, 2.6, 1.65)
        with front(m, 2.6):
            archway(m, 0.85, 1.25)
            for i in range(5):
                m.box(((i - 2) * 0.17, -0.08, 0.72), (0.04, 0.04, 0.95 - 0.08 * abs(i - 2)), DARK_STEEL)
                m.box((0, -0.08, 0.35 + i * 0.17), (0.8, 0.04, 0.035), DARK_STEEL)
        with flank(m, 2.9):
            for x in (-0.2, 0.35, 0.9):
                with m.at(x, -0.08, 1.05):
                    arms.kite_shield(m, BLUE)
        with m.at(-0.15, 0.25, 1.85):
            height = 0.55 + 0.45 * level
            masonry(m, 1.6, 1.5, height)
            for _ in walls(m, 1.6, 1.5, 2):
                for x in (-0.35, 0.35):
                    stone_window(m, x, height - 0.68)
            with m.at(z=height):
                pyramid_roof(m, 2, 1.3, sky)
                pennant(m, (0, 0, 1.4), CREAM if level < 3 else YELLOW, 0.6)
    for x in (-1.35, 1.35):
        with m.at(x, -1.05):
            if level == 1:
                bastion(m, 0.8, 0.8, 2.05)
                with front(m, 0.8):
                    banner(m, 0, 1.8, sky, 0.36)
            else:
                turret(m, 0.46, 1.7 + 0.3 * level, sky)
    for x in (-0.7, 0.7):
        clutter.brazier(m, x, -1.6)
    arms.weapon_rack(m, 1.8, 0.7, 90)


def builders_guild(m: Mesh, level: int) -> None:
    ochre = hue("d8962c")
    hall = Hall(1.6, 2, ochre, 1.15, (0, 0.75, 1)[level - 1], 1.15, stone=hue("c07c5c"))
    paving(m, 3.1, 3.1, SANDSTONE)
    with m.at(-0.45, 0.25):
        hall.build(m)
        if level == 3:
            hall.dormer(m, -0.3)
        with front(m, hall.depth):
            door(m, 0.6, 0.95)
        with flank(m, hall.width):
            window(m, -0.45, 0.45)
        with m.at(-0.35, 0.55, hall.eaves + 0.4):
            chimney(m, 0.95, 0.38, hall.stone)
    with m.at(0.95, 1, rz=20):
        crane(m, 2.3 + 0.35 * level)
    clutter.woodpile(m, 0.8, 0.1)
    with m.at(1.05, -0.85):
        masonry(m, 0.6, 0.5, 0.24 * level, DRESSED_STONE)
    with (
        m.at(y=-1.2),
        clutter.signboard(m, -1.05, 1, OAK),
        m.at(-0.1, 0, -0.12, ry=40),
        m.at(rz=90, scale=0.75),
    ):
        arms.hammer(m, 0.34)


BUILDINGS = {
    "warriors_guild": Building(warriors_guild, 4, 3),
    "rangers_guild": Building(rangers_guild, 4, 3, fabric="timber"),
    "mages_guild": Building(mages_guild, 4, 3),
    "thieves_guild": Building(thieves_guild, 3, 3, fabric="timber"),
    "guards_guild": Building(guards_guild, 4, 3, liveried=True),
    "builders_guild": Building(builders_guild, 3, 3, fabric="timber"),
}
