"""What a model module offers to the catalog."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from spritegen.kit.mesh import Mesh
from spritegen.kit.paint import Paint, hue
from spritegen.kit.poses import Pose

Fabric = Literal["stone", "timber", "camp", "den"]
FRIEND = hue("5f93c4")
FOE = hue("a4523c")


@dataclass(frozen=True)
class Unit:
    model: Callable[[Mesh, Pose], None]
    backdrop: Paint = FRIEND  # behind its portrait
    portrait_span: float = 1.05  # how many tiles the portrait takes in
    most_frames: int = 19  # fewer make a smaller sheet that renders sooner
    winged: bool = False  # it flaps even at rest, so its idle is its walk
    rigid: bool = False  # a machine, which does not breathe


@dataclass(frozen=True)
class Prop:
    """`model` takes the column: a variant or, when `fps` is set, a frame."""

    model: Callable[[Mesh, int], None]
    columns: int = 1
    fps: int = 0
    ink: float = 0.7  # the strength of its contour
    airborne: bool = False  # it casts no shadow, and its anchor is its middle


@dataclass(frozen=True)
class Building:
    """`model` takes the level, from 1."""

    model: Callable[[Mesh, int], None]
    size: int
    levels: int = 1
    fabric: Fabric = "stone"  # which chooses its rubble
    liveried: bool = False  # its blue is its owner's colour

    @property
    def ruin(self) -> str:
        return f"ruin_{self.fabric}_{self.size}"
