"""Building scenes with their sprites, and the sites, rubble and dirt that they share."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from spritegen import ground, icons
from spritegen.files import Files, webp
from spritegen.kit.mesh import Mesh
from spritegen.kit.specs import Building
from spritegen.models import ruins, works
from spritegen.studio import Look, Studio
from spritegen.tscn import Scene, vector
from spritegen.view import Rect, bounds, grounded, project

SCENES, SPRITES = "scenes/buildings", "assets/buildings"
ON_THE_GROUND = {"z_index": -5, "z_as_relative": False}
EFFECTS = {"smoke": ("Smoke", "chimney_smoke"), "fire": ("Glow", "fire_glow")}
SHADOW_LENGTH = 0.72
# Where damage breaks out, as shares of the first level's width and height.
BLAZES = ((0.42, 0.45), (0.68, 0.58), (0.27, 0.64))


class _Draft:
    """A scene and the images that it shows."""

    def __init__(self, studio: Studio, path: str) -> None:
        self.scene = Scene(path)
        self._studio = studio
        self._images: Files = {}

    def files(self) -> Files:
        return self._images | {self.scene.path: self.scene.encode()}

    def dirt(self, size: int) -> None:
        texture = self.scene.resource("Texture2D", f"{SPRITES}/dirt_{size}.webp")
        self.scene.node("Dirt", "Sprite2D", ".", **ON_THE_GROUND, texture=texture)

    def look(self, parent: str, stem: str, mesh: Mesh) -> tuple[Image.Image, tuple[int, int]]:
        """Add a model's shadow, body and effects; give back the body and its top left corner."""
        solid = grounded(mesh.solid())
        rect, shaded = bounds(solid.points), ground.shadow_bounds(solid, SHADOW_LENGTH)
        body = self._studio.picture(solid, rect, Look())
        shadow = ground.tinted(ground.shadow(solid, shaded, SHADOW_LENGTH))
        self._sprite("Shadow", parent, f"{stem}_shadow", webp(shadow, 1), shaded, **ON_THE_GROUND)
        self._sprite("Body", parent, stem, webp(body), rect)
        for number, (kind, place) in enumerate(mesh.markers, 1):
            if kind in EFFECTS:
                title, effect = EFFECTS[kind]
                self.scene.instance(
                    f"{title}{number}",
                    f"{SCENES}/effects/{effect}.tscn",
                    parent,
                    position=vector(project(place)),
                )
        return body, rect[:2]

    def _sprite(self, name: str, parent: str, stem: str, image: bytes, rect: Rect, **layer: object) -> None:
        path = f"{SPRITES}/{stem}.webp"
        self._images[path] = image
        texture = self.scene.resource("Texture2D", path)
        self.scene.node(
            name, "Sprite2D", parent, **layer, texture=texture, centered=False, offset=vector(rect[:2])
        )


def _title(name: str) -> str:
    return name.title().replace("_", "")


def _shown_if(shown: bool) -> dict[str, bool]:
    return {} if shown else {"visible": False}


def _blazes(body: Image.Image, corner: tuple[int, int], size: int) -> list[str]:
    """Places for fire, each moved to the nearest pixel that is on the building."""
    solid = np.argwhere(np.asarray(body.getchannel("A")) > 250)[:, ::-1]
    wanted = [np.multiply(share, body.size) for share in BLAZES[: max(1, size - 1)]]
    return [vector(solid[np.abs(solid - place).sum(axis=1).argmin()] + corner) for place in wanted]


def _root_properties(scene: Scene, building: Building) -> Iterator[tuple[str, object]]:
    yield "script", scene.resource("Script", f"{SCENES}/building.gd")
    if building.size > 1:
        yield "footprint", building.size
    yield "ruin", scene.resource("PackedScene", f"{SCENES}/{building.ruin}.tscn")
    if building.liveried:
        yield "rival_paint", scene.resource("Material", f"{SCENES}/effects/rival_paint.tres")


def building_scene(studio: Studio, name: str, building: Building) -> list[Files]:
    """The scene with its sprites, and the icon."""
    draft = _Draft(studio, f"{SCENES}/{name}.tscn")
    scene, looks = draft.scene, []
    scene.node(_title(name), "Node2D", None, **dict(_root_properties(scene, building)))
    draft.dirt(building.size)
    scene.node("Levels", "Node2D", ".")
    for level in range(1, building.levels + 1):
        mesh = Mesh(name)
        building.model(mesh, level)
        scene.node(f"Level{level}", "Node2D", "Levels", **_shown_if(level == 1))
        looks.append(draft.look(f"Levels/Level{level}", f"{name}_{level}", mesh))
    scene.instance("Site", f"{SCENES}/sites/site_{building.size}.tscn", ".", visible=False)
    scene.node("Damage", "Node2D", ".")
    for number, place in enumerate(_blazes(*looks[0], building.size), 1):
        scene.instance(
            f"Blaze{number}", f"{SCENES}/effects/blaze.tscn", "Damage", visible=False, position=place
        )
    return [draft.files(), icons.miniature(name, looks[0][0])]


def site_scene(studio: Studio, size: int) -> list[Files]:
    """The stages of construction, and the dirt under every building of this size."""
    name = f"site_{size}"
    draft = _Draft(studio, f"{SCENES}/sites/{name}.tscn")
    draft.scene.node("Site", "Node2D", None)
    for stage in range(1, works.STAGES + 1):
        mesh = Mesh(name)
        works.site(mesh, size, stage)
        draft.scene.node(f"Stage{stage}", "Node2D", ".", **_shown_if(stage == 1))
        draft.look(f"Stage{stage}", f"{name}_{stage}", mesh)
        draft.scene.node("Blazes", "Node2D", f"Stage{stage}")
        for number, (_, place) in enumerate(mesh.markers, 1):
            draft.scene.node(
                f"Place{number}", "Marker2D", f"Stage{stage}/Blazes", position=vector(project(place))
            )
    return [draft.files(), {f"{SPRITES}/dirt_{size}.webp": webp(ground.dirt_patch(size))}]


def ruin_scene(studio: Studio, building: Building) -> list[Files]:
    """The rubble of every building of this one's fabric and size."""
    name, size = building.ruin, building.size
    draft, mesh = _Draft(studio, f"{SCENES}/{name}.tscn"), Mesh(name)
    ruins.MODELS[building.fabric](mesh, size)
    draft.scene.node(_title(name), "Node2D", None)
    draft.dirt(size)
    draft.look(".", name, mesh)
    return [draft.files()]
