"""What a unit is doing in one frame, and the key stances of each way of attacking."""

import math
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from spritegen.kit.mesh import Point

Action = Literal["idle", "walk", "attack", "death"]


@dataclass(frozen=True)
class Pose:
    action: Action = "idle"
    frame: int = 0
    frames: int = 1

    @property
    def cycle(self) -> float:
        """The angle of a looping animation, in radians."""
        return math.tau * self.frame / self.frames

    @property
    def stride(self) -> float:
        return math.sin(self.cycle) if self.action == "walk" else 0

    @property
    def breath(self) -> float:
        return (1 - math.cos(self.cycle)) / 2 if self.action == "idle" else 0

    @property
    def beat(self) -> int | None:
        """The stage of an attack: 0 raise, 1 wind up, 2 strike, 3 land, 4 recover."""
        return 5 * self.frame // self.frames if self.action == "attack" else None

    @property
    def lunge(self) -> float:
        """How far an attack has carried the body forward, -1 to 1."""
        return 0 if self.beat is None else (-0.3, -0.7, 0.6, 1, 0.35)[self.beat]

    @property
    def draw(self) -> float:
        """How far a bowstring is pulled."""
        return 0 if self.beat is None else (0.06, 0.24, 0.34, 0, 0)[self.beat]

    @property
    def fallen(self) -> float:
        return math.pow((self.frame + 1) / self.frames, 1.4) if self.action == "death" else 0


class Grip(NamedTuple):
    """Where a hand is, from the hips, and how its load is tipped forward and outward. X is outward."""

    hand: Point
    pitch: float = 0
    roll: float = 0


@dataclass(frozen=True)
class Stance:
    right: Grip
    left: Grip
    twist: float = 0  # degrees; positive brings the right shoulder forward


@dataclass(frozen=True)
class Style:
    """How a figure carries its arms, and the five beats of its attack."""

    rest: Stance
    beats: tuple[Stance, ...]


def _one_handed(rest: Stance, *blows: Grip) -> Style:
    twists = (-12, -28, 8, 26, 10)
    return Style(rest, tuple(replace(rest, right=b, twist=t) for b, t in zip(blows, twists, strict=True)))


GUARD = Grip((0.34, -0.19, 0.14))
UPRIGHT = Grip((0.42, -0.08, 0.16), -3, 12)
SWING = _one_handed(
    Stance(Grip((0.39, -0.17, 0.11), 20, 24), GUARD),
    Grip((0.43, -0.08, 0.48), -8, 18),
    Grip((0.4, 0.08, 0.72), -52, 10),
    Grip((0.31, -0.3, 0.56), 48, 4),
    Grip((0.16, -0.36, 0.16), 108, -14),
    Grip((0.3, -0.24, 0.08), 76, 4),
)
THRUST = _one_handed(
    Stance(UPRIGHT, GUARD),
    Grip((0.37, -0.02, 0.2), 55),
    Grip((0.36, 0.2, 0.24), 84),
    Grip((0.29, -0.12, 0.25), 88, -4),
    Grip((0.24, -0.24, 0.25), 92, -8),
    Grip((0.35, -0.1, 0.2), 50),
)
CAST = _one_handed(
    Stance(UPRIGHT, Grip((0.33, -0.1, 0.06))),
    Grip((0.41, -0.12, 0.34), -6, 8),
    Grip((0.42, -0.04, 0.56), -18, 8),
    Grip((0.34, -0.26, 0.48), 22),
    Grip((0.26, -0.34, 0.34), 44, -6),
    Grip((0.35, -0.22, 0.22), 18),
)
_AIM = Grip((0.06, -0.66, 0.38), 0, 6)
SHOOT = Style(
    Stance(Grip((0.33, -0.06, 0.04)), Grip((0.36, -0.22, 0.14), 12, 10)),
    (
        Stance(Grip((-0.04, -0.26, 0.26)), Grip((0.08, -0.46, 0.22), 18, -14), -20),
        Stance(Grip((-0.02, -0.26, 0.38)), _AIM, -42),
        Stance(Grip((0, -0.16, 0.39)), _AIM, -55),
        Stance(Grip((0.3, 0.12, 0.46)), _AIM, -55),
        Stance(Grip((0.32, 0.06, 0.26)), Grip((0.16, -0.44, 0.26), 12), -25),
    ),
)
_REACH, _HIGH, _LOW = (
    Grip((0.26, -0.42, 0.32), 80),
    Grip((0.38, -0.12, 0.7), 10),
    Grip((0.16, -0.46, 0.1), 110),
)
CLAW = Style(
    Stance(_REACH, Grip((0.24, -0.44, 0.25), 80)),
    (
        Stance(_HIGH, _REACH, -10),
        Stance(_HIGH, _HIGH),
        Stance(_REACH, _HIGH, 14),
        Stance(_LOW, _LOW),
        Stance(_LOW, _REACH),
    ),
)
SPRAWL = Stance(Grip((0.5, 0.06, 0.3), -6, 30), Grip((0.5, 0.02, 0.36), 0, 30))
