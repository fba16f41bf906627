"""Sheets for units and props: a picture, its masks, and a JSON file that describes the grid."""

import json
from collections.abc import Sequence

import numpy as np
from PIL import Image

from spritegen import ground
from spritegen.files import Files, webp
from spritegen.kit.mesh import Mesh, Solid
from spritegen.kit.poses import Action, Pose
from spritegen.kit.specs import Prop, Unit
from spritegen.studio import Look, Studio
from spritegen.view import FACINGS, Rect, bounds, facing, grounded

SHEET_LIMIT = 2048
# A sun nearer the camera than the buildings' keeps faces out of the shade.
UNIT_LOOK = Look(ink=1, samples=7, sun=(-0.2, -1, 1), sunshine=4.6, mottled=False)
UNIT_SHADOW, PROP_SHADOW = 0.36, 0.7
SECONDS: dict[Action, float] = {"idle": 1, "walk": 0.6, "attack": 0.6, "death": 0.5}
# Frames of idle, walk, attack and death. A unit gets the first plan that fits its sheet.
PLANS = ((2, 8, 5, 4), (2, 6, 5, 4), (2, 6, 4, 4), (2, 6, 4, 3), (1, 6, 3, 3), (1, 4, 3, 3), (1, 4, 3, 2))
Grid = Sequence[Sequence[Solid]]
Animations = dict[str, dict[str, int]]


class SheetError(Exception):
    """A model does not fit a sheet."""


def posed(name: str, unit: Unit, pose: Pose) -> Mesh:
    mesh = Mesh(name)
    unit.model(mesh, pose)
    return mesh


def unit_sheet(studio: Studio, name: str, unit: Unit, facings: Sequence[int] = range(FACINGS)) -> Files:
    for plan in (plan for plan in PLANS if sum(plan) <= unit.most_frames):
        counts = dict(zip(SECONDS, plan, strict=True))
        poses = [Pose(action, frame, count) for action, count in counts.items() for frame in range(count)]
        solids = [grounded(posed(name, unit, pose).solid()) for pose in poses]
        grid = [[facing(solid, direction) for solid in solids] for direction in range(FACINGS)]
        cell = bounds(np.concatenate([solid.points for row in grid for solid in row]))
        if cell.size[0] * len(poses) <= SHEET_LIMIT:
            break
    animations: Animations = {
        action: {
            "first": poses.index(Pose(action, 0, count)),
            "count": count,
            "fps": round(count / SECONDS[action]),
        }
        for action, count in counts.items()
    }
    if unit.winged:
        animations["idle"] = animations["walk"]
    if unit.rigid:
        animations["idle"]["fps"] = 0
    rows = [grid[direction] for direction in facings]
    return _sheet(studio, f"assets/units/{name}", rows, cell, animations, UNIT_LOOK, UNIT_SHADOW)


def prop_sheet(studio: Studio, name: str, prop: Prop) -> Files:
    solids = []
    for column in range(prop.columns):
        mesh = Mesh(name if prop.fps else f"{name} {column}")
        prop.model(mesh, column)
        solids.append(mesh.solid() if prop.airborne else grounded(mesh.solid()))
    rects = [bounds(solid.points) for solid in solids]
    rects += [] if prop.airborne else [ground.shadow_bounds(solid, PROP_SHADOW) for solid in solids]
    lefts, tops, rights, bottoms = zip(*rects, strict=True)
    cell = Rect(min(lefts), min(tops), max(rights), max(bottoms))
    animations = {"idle": {"first": 0, "count": prop.columns, "fps": prop.fps}}
    look = Look(ink=prop.ink, mottled=not prop.fps, on_ground=not prop.airborne)
    return _sheet(studio, f"assets/props/{name}", [solids], cell, animations, look, PROP_SHADOW)


def _sheet(
    studio: Studio, stem: str, grid: Grid, cell: Rect, animations: Animations, look: Look, shadow: float
) -> Files:
    width, height = cell.size
    size = (width * len(grid[0]), height * len(grid))
    if max(size) > SHEET_LIMIT:
        raise SheetError(f"{stem} would be {size[0]}x{size[1]}, over {SHEET_LIMIT}: make the model smaller.")
    picture, masks, shadows = Image.new("RGBA", size), Image.new("RGB", size), Image.new("L", size)
    for row, solids in enumerate(grid):
        for column, solid in enumerate(solids):
            rect = bounds(solid.points)
            corner = (column * width + rect.left - cell.left, row * height + rect.top - cell.top)
            picture.paste(studio.picture(solid, rect, look), corner)
            masks.paste(studio.masks(solid, rect), corner)
            if look.on_ground:
                shadows.paste(ground.shadow(solid, cell, shadow), (column * width, row * height))
    layout = {"cell": cell.size, "anchor": (-cell.left, -cell.top), "animations": animations}
    return {
        f"{stem}.webp": webp(picture),
        f"{stem}_mask.webp": webp(Image.merge("RGB", (shadows, *masks.split()[1:])), step=17),
        f"{stem}.json": (json.dumps(layout) + "\n").encode(),
    }
