"""Horses, wings, coils and hovering: what the stranger units share."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from spritegen.kit import costume
from spritegen.kit.figure import Figure, Part
from spritegen.kit.mesh import Mesh, Point
from spritegen.kit.paint import CREAM, FLAME, IRON, LIVERY, YELLOW, Paint
from spritegen.kit.poses import Pose
from spritegen.kit.quadruped import Quadruped


def horse(coat: Paint, mane: Paint, load: Part | None = None, horn: Paint | None = None) -> Quadruped:
    def body(m: Mesh) -> None:
        if load:
            load(m)
        m.ball((0, 0, 0.17), (0.25, 0.55, 0.26), coat)
        m.rod((0, -0.32, 0.2), (0, -0.55, 0.66), 0.19, coat, 0.125)
        m.tube([(0, -0.22, 0.42), (0, -0.36, 0.64), (0, -0.5, 0.82), (0, -0.66, 0.84)], 0.085, mane, 0.05)
        m.tube([(0, 0.52, 0.3), (0, 0.68, 0.2), (0, 0.72, -0.22)], 0.09, mane, 0.03)

    def head(m: Mesh) -> None:
        m.tube([(0, 0, 0), (0, -0.27, -0.15)], 0.155, coat, 0.1)
        m.ball((0, -0.28, -0.16), 0.105, coat.tone(0.78))
        costume.eyes(m, (0.11, -0.1, 0.04), 0.042)
        for _ in m.mirrored():
            m.rod((0.08, 0.03, 0.08), (0.11, 0.06, 0.28), 0.05, coat, 0)
        if horn:
            m.rod((0, -0.08, 0.1), (0, -0.32, 0.55), 0.05, horn, 0)

    return Quadruped(body, head, (0, -0.6, 0.68), coat, IRON, legs=0.56, limb=0.06, size=0.85)


def mounted(pose: Pose, rider: Figure, coat: Paint, mane: Paint, drape: float) -> Quadruped:
    """A horse under a rider and a cloth in its owner's colour, which hangs `drape` below its back."""

    def load(m: Mesh) -> None:
        with m.at(y=0.04, scale=(0.66, 1.22, 1)):
            profile = [(0.48, 0.4 - drape), (0.47, 0.47 - drape), (0.43, 0.28), (0.27, 0.43), (0, 0.46)]
            m.lathe(profile, lambda _, row: LIVERY if row else YELLOW, 16)
        with m.at(z=0.52 - rider.hips * rider.size):
            replace(rider, astride=True).build(m, pose if pose.action == "attack" else Pose())

    return horse(coat, mane, load)


@contextmanager
def hovering(m: Mesh, pose: Pose, height: float) -> Iterator[None]:
    """In the air, bobbing, until it dies."""
    with m.at(z=(height - 0.06 * math.sin(pose.cycle)) * (1 - pose.fallen)):
        yield


def wings(m: Mesh, pose: Pose, span: float, web: Paint, bone: Paint) -> None:
    """A beating pair, from the shoulders at the origin."""
    lift = 0 if pose.fallen else 22 + 30 * math.cos(pose.cycle)
    fingers = ((1, 0.05), (0.8, 0.5), (0.45, 0.7), (0.05, 0.55))
    wrist = (0.45, -0.2, 0.1)
    for _ in m.mirrored():
        with m.at(0.1, ry=-lift, rx=-20, scale=span):
            rim: list[Point] = [(0, 0, 0)]
            for x, y in reversed(fingers):
                last_x, last_y, _ = rim[-1]
                rim += [((x + last_x) * 0.39 + 0.1, (y + last_y) * 0.39 - 0.04, 0.03), (x, y, 0)]
                m.rod(wrist, (x, y, 0), 0.028, bone, 0.01)
            fan = [(0, i, i + 1) for i in range(1, len(rim))]
            m.add([wrist, *rim], fan, [web.tone(1 - i % 2 * 0.14) for i in range(len(fan))])
            m.tube([(0, 0, 0), wrist], 0.06, bone, 0.04)


def coil(m: Mesh, path: list[Point], radius: float, hide: Paint, spines: Paint, tip: float) -> None:
    """A serpent's body, with a spine at each joint."""
    m.tube(path, radius, hide, tip)
    for i, (x, y, z) in enumerate(path[:-1]):
        girth = radius + (tip - radius) * i / len(path)
        m.rod((x, y, z), (x, y + girth * 1.1, z + girth * 1.7), girth * 0.6, spines, 0)


def reptile_head(m: Mesh, pose: Pose, hide: Paint, horns: Paint) -> None:
    m.mark("face", (0, -0.08, 0))
    m.ball((0, 0, 0), (0.21, 0.23, 0.18), hide)
    m.ball((0, -0.25, -0.03), (0.14, 0.22, 0.09), hide)
    with m.at(0, -0.05, -0.1, rx=10 + 32 * abs(pose.lunge)):
        m.ball((0, -0.17, 0), (0.12, 0.22, 0.05), hide.mix(CREAM, 0.5))
    costume.eyes(m, (0.12, -0.14, 0.09), 0.05, FLAME)
    costume.scowl(m, hide.tone(0.5), -0.16, 0.12)
    for _ in m.mirrored():
        m.tube([(0.11, 0.08, 0.1), (0.2, 0.24, 0.24), (0.2, 0.32, 0.42)], 0.06, horns, 0)
        m.rod((0.09, -0.36, -0.06), (0.09, -0.37, -0.18), 0.026, CREAM, 0)
