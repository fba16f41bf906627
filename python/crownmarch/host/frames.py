"""Makes what the map's scenes draw: packed arrays that the main thread only has to upload.

A frame always has the sprites in view. The ground, the fog, the overview and each building are in it only
when they differ from what the viewer was last sent. `docs/rendering.md` describes the parts.
"""

from dataclasses import dataclass, field
from typing import Any

import msgspec
import numpy as np

from crownmarch.content.effects import Effect
from crownmarch.content.terms import Stat
from crownmarch.core.arrays import Bytes, Ints, ints
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.game.game import Game
from crownmarch.host import frames_ground
from crownmarch.host.frames_camera import HALF_HEIGHT, Camera, Detail, Window, projected
from crownmarch.host.frames_crowd import Crowd
from crownmarch.host.frames_scenery import scenery
from crownmarch.host.frames_sprites import PROPS, Looks, Sprites, Style, joined, packed, sprites_at
from crownmarch.state.facts import Cue, Fact
from crownmarch.views import scene, scene_land
from crownmarch.views.scene import BuildingState, Marker
from crownmarch.views.scene_land import KnownLand

Frame = dict[str, Any]
BUILDING_MARGIN = 320
"""In the map's pixels: a tall building shows while its foot is this far outside the camera's rectangle."""
OVERVIEW_TICKS = 3
FLAG_BESIDE_UNIT = (-26, -3)


@dataclass(slots=True)
class _Sent:
    """What the viewer already has."""

    window: Window | None = None
    land: KnownLand | None = None
    fog: Bytes | None = None
    buildings: dict[int, BuildingState] = field(default_factory=dict)
    overview: Bytes | None = None
    overview_tick: int = -OVERVIEW_TICKS


class Frames:
    def __init__(self, game: Game) -> None:
        self._world, self._crown = game.world, game.crown
        self._looks = Looks(game.world.content)
        self._crowd = Crowd(game.world, game.crown, self._looks)
        self._bosses = np.array([kind.boss for kind in game.world.content.units.values()])
        self._camera: Camera | None = None
        self._framed_tick = game.world.tick
        self._sent = _Sent()
        self._scenery: tuple[object, tuple[Sprites, Ints, Ints]] | None = None

    def map(self) -> Frame:
        """What holds for the whole game."""
        world, content = self._world, self._world.content
        middle = Spot(world.land.size // 2, world.land.size // 2)
        powers = (*content.goods.values(), *content.skills.values(), *content.spells.values())
        return {
            "size": world.land.size,
            "planes": world.land.planes,
            "castle": world.units.spot(self._crown.castle)
            if world.units.exists(self._crown.castle)
            else middle,
            "sheets": self._looks.sheets,
            "footprints": {kind.id: kind.size for kind in content.buildings.values()},
            "boss_names": {kind.id: kind.label for kind in content.units.values() if kind.boss},
            "icons": {good.id: good.icon for good in content.goods.values()},
            "powers": {
                each.id: {"like": _likeness(each.effect), "radius": each.effect.radius} for each in powers
            },
        }

    def take_in(self, facts: list[Fact]) -> None:
        """Give this the facts of each tick, before `after_tick`, and of each command."""
        if dead := [fact.subject for fact in facts if fact.kind is Cue.DEATH]:
            self._crowd.bury(ints(*dead))

    def after_tick(self) -> None:
        if self._camera:
            self._crowd.after_tick(self._camera)

    def frame(self, request: dict[str, Any]) -> Frame:
        world = self._world
        if not request:
            return {"tick": world.tick, "viewer": 0}
        camera = self._aim(request)
        frame: Frame = {"tick": world.tick, "viewer": camera.viewer, "plane": camera.plane}
        known = scene.shown_rows(world, self._crown, camera.plane, world.units.size > 0)
        rows = known[camera.holds(world.units.x[known], world.units.y[known], BUILDING_MARGIN)]
        buildings = scene.buildings(world, self._crown, rows) if camera.detail > Detail.DOTS else []
        frame |= self._land(camera) | self._town(buildings) | self._overview(camera.plane, known)
        return frame | self._sprites(camera, buildings, land_changed="ground" in frame)

    def _aim(self, request: dict[str, Any]) -> Camera:
        camera = msgspec.convert(request, Camera)
        if not 0 <= camera.plane < self._world.land.planes:
            raise ValueError(f"This map has no plane {camera.plane}.")
        last, self._camera = self._camera, camera
        if last and last.plane != camera.plane:
            self._crowd.forget()
        if last and last.viewer != camera.viewer:
            self._sent = _Sent()
        return camera

    def _land(self, camera: Camera) -> Frame:
        sent, window = self._sent, camera.window(self._world.land.size)
        land = scene_land.known_land(self._world, self._crown, *window)
        before = sent.land if window == sent.window else None
        same = [before is not None and np.array_equal(before[index], grid) for index, grid in enumerate(land)]
        if all(same):
            return {}
        height, width = land.terrain.shape
        fog = frames_ground.fog(land)
        # The fog as it was goes too, for the shaders to fade from.
        faded = sent.fog if before is not None and sent.fog is not None else fog
        sent.window, sent.land, sent.fog = window, land, fog
        parts: Frame = {
            "window": [window.box.left, window.box.top, width, height, window.stride],
            "fog": np.concatenate((fog, faded), axis=-1),
        }
        return parts if all(same[:2]) else parts | {"ground": frames_ground.ground_layers(land)}

    def _town(self, buildings: list[BuildingState]) -> Frame:
        before, self._sent.buildings = self._sent.buildings, {each.id: each for each in buildings}
        return {
            "buildings": [each._asdict() for each in buildings if before.get(each.id) != each],
            "buildings_gone": [thing for thing in before if thing not in self._sent.buildings],
        }

    def _overview(self, plane: int, known_buildings: Ints) -> Frame:
        """Every few ticks, and after whatever is done between two ticks."""
        world, sent = self._world, self._sent
        ticked, self._framed_tick = world.tick != self._framed_tick, world.tick
        if ticked and world.tick - sent.overview_tick < OVERVIEW_TICKS:
            return {}
        lairs = [
            thing for thing in world.units.id[known_buildings].tolist() if world.buildings[thing].gathering
        ]
        parts: Frame = {"gathering": [list(world.units.spot(lair)) for lair in lairs]}
        cells = scene_land.overview(world, self._crown, plane)
        if sent.overview is None or not np.array_equal(cells, sent.overview):
            parts["overview"] = cells
        sent.overview, sent.overview_tick = cells, world.tick
        return parts

    def _sprites(self, camera: Camera, buildings: list[BuildingState], *, land_changed: bool) -> Frame:
        world = self._world
        crowd, units = self._crowd.sprites(camera)
        markers = scene.markers(world, self._crown, camera.plane)
        spots = np.array([each.spot for each in markers], dtype=np.int64).reshape(-1, 3)
        markers = [each for each, held in zip(markers, camera.holds(*spots.T[:2]), strict=True) if held]
        props = self._props(camera, buildings, land_changed=land_changed)
        sprites = joined([crowd, self._marker_sprites(markers, crowd, units), props])
        things = np.pad(np.append(units, ints(*(each.id for each in markers))), (0, len(props)))
        depths = np.array(
            [(each.x + each.y + each.size % 2) * HALF_HEIGHT for each in buildings], dtype=float
        )
        shown = units[(crowd["leads"] > 0) | (crowd["style"] == Style.DOT) & (crowd["scale"] == 0)]
        bosses = shown[self._bosses[world.units.kind[shown & ROW_MASK]]].tolist()
        return packed(sprites, things, depths) | {
            "flags": [
                {"id": each.id, "reward": each.reward} for each in markers if each.look.startswith("flag")
            ],
            "bosses": [
                {
                    "id": boss,
                    "kind": world.kind_of(boss).id,
                    "faction": world.faction_of(boss),
                    "health": world.units.life_percent(boss) / 100,
                }
                for boss in bosses
            ],
        }

    def _props(self, camera: Camera, buildings: list[BuildingState], *, land_changed: bool) -> Sprites:
        if camera.detail is Detail.DOTS:
            self._scenery = None
            return sprites_at(np.zeros((0, 2)), Style.STILL)
        footprints: list[Box] = [Spot(each.x, each.y).footprint(each.size) for each in buildings]
        plane, box, _ = camera.window(self._world.land.size)
        if self._scenery is None or self._scenery[0] != footprints or land_changed:
            land = scene_land.known_land(self._world, self._crown, plane, box)
            self._scenery = footprints, scenery(land, box, footprints)
        props, x, y = self._scenery[1]
        return props[camera.holds(x, y)]

    def _marker_sprites(self, markers: list[Marker], crowd: Sprites, units: Ints) -> Sprites:
        """A flag on a building stands at its front corner, and one on a unit walks beside it."""
        spots = np.array([each.spot for each in markers], dtype=np.int64).reshape(-1, 3)
        looks = ints(*(PROPS.index(each.look) for each in markers))
        sprites = sprites_at(projected(spots[:, 0], spots[:, 1]), Style.STILL, looks)
        sprites["faction"] = self._crown.faction
        for sprite, marker in zip(sprites, markers, strict=True):
            if size := marker.follows and self._world.units.size.item(marker.follows & ROW_MASK):
                sprite["start"][1] = sprite["end"][1] = sprite["end"][1] + (size + size % 2 - 1) * HALF_HEIGHT
            elif marker.follows and len(bearer := crowd[units == marker.follows]):
                sprite["start"], sprite["end"] = (
                    bearer[0][end] + FLAG_BESIDE_UNIT for end in ("start", "end")
                )
        return sprites


def _likeness(effect: Effect) -> str:
    """The scene that shows a power with no scene of its own."""
    haste = effect.stats.get(Stat.HASTE, 0)
    likenesses = {
        "raise": effect.summon,
        "curse": effect.drain or any(amount < 0 for amount in effect.stats.values()),
        "fireball": effect.strike,
        "heal": effect.heal or effect.cleanse,
        "ward": effect.wards or Stat.DEFENCE in effect.stats,
        "haste": haste > 0,
        "scout": effect.reveal,
        "gale": effect.push or effect.taunt,
    }
    return next((name for name, fits in likenesses.items() if fits), "blessing")
