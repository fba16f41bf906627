"""Anything that walks on two legs: give it a torso, a head and something to hold, and it animates."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from spritegen.kit.mesh import Mesh, Point, polar
from spritegen.kit.paint import LEATHER, OAK, SKIN, Paint
from spritegen.kit.poses import SHOOT, SPRAWL, SWING, Grip, Pose, Style

Part = Callable[[Mesh], None]
ARM_LENGTH = 0.44


@dataclass(frozen=True)
class Figure:
    """The torso rises 0.46 from the hips at its origin; the head is a ball of about 0.25 round its own."""

    torso: Part
    head: Part
    right: Part | None = None
    left: Part | None = None
    style: Style = SWING
    sleeves: Paint = LEATHER
    hands: Paint = SKIN
    legs: Paint | None = LEATHER  # None for what floats or slithers
    boots: Paint = OAK
    size: float = 0.92
    hips: float = 0.5
    limb: float = 0.08  # the radius of an arm or leg
    bulk: float = 1  # widens the torso and shoulders
    stoop: float = 0
    astride: bool = False

    def build(self, m: Mesh, pose: Pose) -> None:
        fallen = pose.fallen
        lunge = pose.lunge * (0.2 if self.style is SHOOT else 1)
        # A body topples backward about its feet, which slide forward so that it lies on its own tile.
        with (
            m.at(scale=self.size),
            m.at(0, -0.68 * fallen - 0.08 * lunge, 0.2 * fallen * self.bulk, rx=-86 * fallen),
            m.at(z=self.hips - 0.045 * abs(pose.stride) - 0.03 * abs(lunge)),
        ):
            if self.legs:
                for side in (-1, 1):
                    self._leg(m, pose, side, self.legs)
            lean = self.stoop * (1 - fallen) + 11 * lunge + 5 * (pose.action == "walk")
            with m.at(z=-0.022 * pose.breath, rx=lean):
                self._upper_body(m, pose, lean)

    def _leg(self, m: Mesh, pose: Pose, side: int, cloth: Paint) -> None:
        swing = side * (38 * pose.stride - 20 * (pose.beat is not None)) - 6
        knee = 10 + (58 * max(0, -side * math.cos(pose.cycle)) if pose.action == "walk" else 0)
        swing, knee, splay = (-35, 45, 48) if self.astride else (swing, knee, 14 * pose.fallen)
        length, girth = (self.hips - 0.08) / 2, self.limb
        with m.at(side * 0.125 * self.bulk, rx=swing, ry=-side * splay):
            m.rod((0, 0, 0), (0, 0, -length), girth * 1.2, cloth, girth)
            with m.at(z=-length, rx=knee):
                m.tube([(0, 0, 0), (0, 0, -length)], girth, cloth)
                m.rod((0, 0, -length * 0.45), (0, 0, -length), girth * 1.18, self.boots, girth)
                m.ball((0, -0.045, -length), (girth + 0.02, girth + 0.065, 0.08), self.boots)

    def _upper_body(self, m: Mesh, pose: Pose, lean: float) -> None:
        stance = self.style.rest if pose.beat is None else self.style.beats[pose.beat]
        stance = SPRAWL if pose.fallen else stance
        twist = stance.twist - 9 * pose.stride
        with m.at(rz=twist, scale=(self.bulk, self.bulk, 1)):
            self.torso(m)
        # Chin up, because the camera looks down on faces.
        with m.at(
            0, -0.004 * self.stoop, 0.68, rx=(-lean * 0.8 - 13) * (1 - pose.fallen), rz=35 * pose.fallen
        ):
            m.mark("face")
            self.head(m)
        for side, grip, load in ((-1, stance.right, self.right), (1, stance.left, self.left)):
            x, y, z = grip.hand
            hand = (
                side * (x + 0.26 * (self.bulk - 1)),
                y - side * 0.13 * pose.stride,
                z - 0.015 * pose.breath,
            )
            self._arm(
                m, polar(side * 0.26 * self.bulk, twist, 0.37), Grip(hand, grip.pitch, side * grip.roll), load
            )

    def _arm(self, m: Mesh, shoulder: Point, grip: Grip, load: Part | None) -> None:
        slack = math.sqrt(max(0, ARM_LENGTH**2 - math.dist(shoulder, grip.hand) ** 2)) / 2
        x, y, z = ((a + b) / 2 for a, b in zip(shoulder, grip.hand, strict=True))
        elbow = (x + math.copysign(slack * 0.5, shoulder[0]), y + slack * 0.7, z - slack * 0.5)
        m.tube([shoulder, elbow, grip.hand], self.limb * 1.05, self.sleeves, self.limb * 0.85)
        m.ball(grip.hand, self.limb + 0.012, self.hands, 8)
        if load:
            with m.at(*grip.hand, rx=grip.pitch, ry=grip.roll):
                load(m)
