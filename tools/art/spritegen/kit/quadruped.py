"""Anything that walks on four legs."""

import math
from dataclasses import dataclass

from spritegen.kit.figure import Part
from spritegen.kit.mesh import Mesh, Point
from spritegen.kit.paint import Paint
from spritegen.kit.poses import Pose


@dataclass(frozen=True)
class Quadruped:
    """The body's origin is between its legs, level with their tops; `neck` is where the head sits."""

    body: Part
    head: Part
    neck: Point
    coat: Paint
    feet: Paint
    legs: float = 0.5
    limb: float = 0.065
    size: float = 1
    topple: float = 84  # how far it rolls over when it dies, in degrees

    def build(self, m: Mesh, pose: Pose) -> None:
        bob = 0.03 * abs(pose.stride) + 0.012 * pose.breath
        height = (self.legs - bob) * (1 - pose.fallen) + self.topple / 350 * pose.fallen
        with (
            m.at(scale=self.size),
            m.at(0, -0.16 * pose.lunge, height, rx=7 * pose.lunge, ry=self.topple * pose.fallen),
        ):
            self.body(m)
            for x, y in ((-0.15, -0.32), (0.15, -0.32), (-0.15, 0.34), (0.15, 0.34)):
                with m.at(x, y, 0.04):
                    self._leg(m, pose, pose.cycle + (math.pi if x * y > 0 else 0), y < 0)
            with m.at(*self.neck, rx=4 * pose.stride + 6 * pose.breath + 14 * pose.lunge):
                m.mark("face")
                self.head(m)

    def _leg(self, m: Mesh, pose: Pose, cycle: float, fore: bool) -> None:
        walking, length = pose.action == "walk", self.legs / 2 - 0.01
        with m.at(rx=walking * 30 * math.sin(cycle) + pose.lunge * (-36 if fore else 20)):
            m.tube([(0, 0, 0.04), (0, 0, -length)], self.limb * 1.6, self.coat, self.limb)
            with m.at(z=-length, rx=walking * 45 * max(0, -math.cos(cycle)) + 30 * pose.fallen):
                m.tube([(0, 0, 0), (0, 0, -length)], self.limb, self.coat)
                m.ball((0, -0.025, -length), (self.limb * 1.25, self.limb * 1.6, 0.06), self.feet, 8)
