"""Blender: the lights, the materials and the camera. No other module touches bpy."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from PIL import Image, ImageFilter

from spritegen.kit.mesh import Point, Solid
from spritegen.kit.paint import Finish
from spritegen.view import BACK, CAMERA_DEGREES, PIXELS_PER_TILE, RIGHT, SUN, UP, Rect

INK = (32, 20, 20)
OVERSAMPLE = 2


@dataclass(frozen=True)
class Look:
    ink: float = 0.7
    contour: int = 1  # in half pixels
    samples: int = 12
    sun: Point = SUN
    sunshine: float = 5
    mottled: bool = True  # weather stains, which would crawl over anything that moves
    on_ground: bool = True


class _Graph:
    """A material's nodes."""

    def __init__(self, name: str) -> None:
        self.material = bpy.data.materials.new(name)
        self.material.cycles.emission_sampling = "NONE"
        self._tree = self.material.node_tree
        self._tree.nodes.remove(self._tree.nodes["Principled BSDF"])

    def node(self, kind: str, inputs: dict[str | int, Any] | None = None, **settings: Any) -> Any:
        node = self._tree.nodes.new(f"ShaderNode{kind}")
        for name, value in settings.items():
            setattr(node, name, value)
        for key, value in (inputs or {}).items():
            if isinstance(value, bpy.types.NodeSocket):
                self._tree.links.new(value, node.inputs[key])
            else:
                node.inputs[key].default_value = value
        return node.outputs

    def dimmed(self, colour: Any, by: Any, *ranges: float) -> Any:
        factor = self.node("MapRange", dict(enumerate((by, *ranges))))[0]
        return self.node("VectorMath", {0: colour, 3: factor}, operation="SCALE")[0]

    def finish(self, shader: Any) -> Any:
        self._tree.links.new(shader[0], self._tree.nodes["Material Output"].inputs[0])
        return self.material


def _surface(finish: Finish, mottled: bool) -> Any:
    graph = _Graph(finish.name)
    colour = graph.node("VertexColor", layer_name="paint")["Color"]
    if finish is Finish.GLOW:
        return graph.finish(graph.node("Emission", {"Color": colour, "Strength": 1.5}))
    if mottled:
        place = graph.node("NewGeometry")["Position"]
        stains = graph.node("TexNoise", {"Vector": place, "Scale": 2.6, "Detail": 2})[0]
        colour = graph.dimmed(colour, stains, 0.3, 0.7, 0.82, 1.1)
    crevices = graph.node("AmbientOcclusion", {"Distance": 0.33}, samples=1)["AO"]
    colour = graph.dimmed(colour, crevices, 0, 1, 0.48, 1.05)
    if finish in (Finish.MATTE, Finish.LIVERY):
        return graph.finish(graph.node("BsdfDiffuse", {"Color": colour}))
    metallic = 0.55 if finish is Finish.METAL else 0.3
    return graph.finish(
        graph.node("BsdfPrincipled", {"Base Color": colour, "Metallic": metallic, "Roughness": 0.36})
    )


def _flat(name: str, shader: str, colour: Point) -> Any:
    graph = _Graph(name)
    return graph.finish(graph.node(shader, {"Color": (*colour, 1)}))


class Studio:
    """Renders solids on one thread. Blender has one scene a process, so make only one of these."""

    def __init__(self, scratch: Path) -> None:
        bpy.ops.wm.read_factory_settings(use_empty=True)
        self._scene = bpy.context.scene
        self._file = scratch / "frame.png"
        self._configure()
        self._sun = self._place(bpy.data.lights.new("sun", "SUN"))
        self._sun.data.color, self._sun.data.angle = (1, 0.84, 0.6), math.radians(4)
        self._camera = self._scene.camera = self._place(bpy.data.cameras.new("camera"))
        self._camera.data.type, self._camera.data.sensor_fit = "ORTHO", "HORIZONTAL"
        self._camera.rotation_euler = [math.radians(angle) for angle in CAMERA_DEGREES]
        self._ground = self._place(bpy.data.meshes.new("ground"))  # unseen: it only bounces light
        self._ground.data.from_pydata([(-90, -60, -0.02), (90, -60, -0.02), (0, 90, -0.02)], [], [(0, 1, 2)])
        self._ground.data.materials.append(_flat("earth", "BsdfDiffuse", (0.26, 0.25, 0.12)))
        self._ground.visible_camera = False
        self._model = self._place(bpy.data.meshes.new("model"))
        self._surfaces = {
            mottled: [_surface(finish, mottled) for finish in Finish] for mottled in (False, True)
        }
        self._masks = [_flat("mask", "Emission", (0, f is Finish.LIVERY, f is Finish.METAL)) for f in Finish]

    def picture(self, solid: Solid, rect: Rect, look: Look) -> Image.Image:
        """The lit model inside a dark contour, with straight alpha."""
        x, y, z = look.sun
        self._sun.rotation_euler = (math.atan2(math.hypot(x, y), z), 0, math.atan2(x, -y))
        self._sun.data.energy = look.sunshine
        self._ground.hide_render = not look.on_ground
        self._load(solid, self._surfaces[look.mottled])
        lit = self._render(rect, look.samples)
        spread = (
            lit.getchannel("A")
            .filter(ImageFilter.MaxFilter(2 * look.contour + 1))
            .point(lambda a: round(a * look.ink))
        )
        contour = Image.new("RGB", lit.size, INK)
        contour.putalpha(spread)
        return Image.alpha_composite(contour, lit).resize(rect.size, Image.Resampling.LANCZOS)

    def masks(self, solid: Solid, rect: Rect) -> Image.Image:
        """Green where the model wears its owner's colour, blue where it is metal."""
        black = Image.new("RGBA", (rect.size[0] * OVERSAMPLE, rect.size[1] * OVERSAMPLE), "black")
        if np.isin(solid.paints[:, 3], (Finish.LIVERY, Finish.METAL)).any():
            self._load(solid, self._masks)
            black.alpha_composite(self._render(rect, samples=1))
        return black.convert("RGB").reduce(OVERSAMPLE)

    def _configure(self) -> None:
        render, cycles = self._scene.render, self._scene.cycles
        render.engine, render.threads_mode, render.threads = "CYCLES", "FIXED", 1
        render.film_transparent, render.dither_intensity, render.use_persistent_data = True, 0, True
        render.image_settings.color_mode, render.image_settings.compression = "RGBA", 0
        cycles.max_bounces, cycles.diffuse_bounces, cycles.glossy_bounces, cycles.filter_width = 2, 1, 1, 1.2
        cycles.use_denoising = cycles.use_adaptive_sampling = cycles.use_light_tree = False
        cycles.caustics_reflective = cycles.caustics_refractive = False
        self._scene.view_settings.view_transform = "Standard"
        self._scene.world = bpy.data.worlds.new("sky")
        self._scene.world.cycles.sampling_method = "NONE"
        sky = self._scene.world.node_tree.nodes["Background"].inputs
        sky["Color"].default_value, sky["Strength"].default_value = (0.58, 0.68, 1, 1), 1

    def _place(self, data: Any) -> Any:
        thing = bpy.data.objects.new(data.name, data)
        self._scene.collection.objects.link(thing)
        return thing

    def _load(self, solid: Solid, materials: list[Any]) -> None:
        mesh, count = bpy.data.meshes.new("model"), len(solid.triangles)
        mesh.vertices.add(len(solid.points))
        mesh.vertices.foreach_set("co", solid.points.astype(np.float32).ravel())
        mesh.loops.add(3 * count)
        mesh.loops.foreach_set("vertex_index", solid.triangles.astype(np.int32).ravel())
        mesh.polygons.add(count)
        mesh.polygons.foreach_set("loop_start", np.arange(0, 3 * count, 3, dtype=np.int32))
        mesh.polygons.foreach_set("material_index", solid.paints[:, 3].astype(np.int32))
        mesh.polygons.foreach_set("use_smooth", solid.smooth)
        colours = np.c_[solid.paints[:, :3], np.ones(count)].astype(np.float32).repeat(3, axis=0)
        mesh.color_attributes.new("paint", "FLOAT_COLOR", "CORNER").data.foreach_set(
            "color_srgb", colours.ravel()
        )
        for material in materials:
            mesh.materials.append(material)
        mesh.update()
        previous, self._model.data = self._model.data, mesh
        bpy.data.meshes.remove(previous)

    def _render(self, rect: Rect, samples: int) -> Image.Image:
        width, height = rect.size
        centre = RIGHT * (rect.left + width / 2) - UP * (rect.top + height / 2)
        self._camera.location = centre / PIXELS_PER_TILE + BACK * 50
        self._camera.data.ortho_scale = width / PIXELS_PER_TILE
        self._scene.render.resolution_x, self._scene.render.resolution_y = (
            width * OVERSAMPLE,
            height * OVERSAMPLE,
        )
        self._scene.cycles.samples = samples
        bpy.ops.render.render()
        bpy.data.images["Render Result"].save_render(str(self._file))
        with Image.open(self._file) as frame:
            return frame.convert("RGBA")
