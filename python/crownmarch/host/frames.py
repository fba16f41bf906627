"""Makes what the map's scenes draw: packed arrays that the main thread only has to upload.

A frame always has the sprites in view. The ground, the fog, the overview and each building are in it only
when they differ from what the viewer was last sent. `docs/rendering.md` describes the parts.
"""

from collections import deque
from dataclasses import dataclass, field
from itertools import compress
from typing import Any

import msgspec
import numpy as np

from crownmarch.content.effects import Effect, Good, Skill, Spell
from crownmarch.content.kinds import UnitKind
from crownmarch.content.terms import Stat
from crownmarch.core.arrays import Bytes, Ints, ints
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.game.game import Game
from crownmarch.host import frames_ground
from crownmarch.host.frames_camera import HALF_HEIGHT, Camera, Detail, Window
from crownmarch.host.frames_crowd import Crowd
from crownmarch.host.frames_cues import worth_sending
from crownmarch.host.frames_markers import (
    LEAST_FLAG_ZOOM,
    TALL_FLAG_SCALE,
    marker_sprites,
    markers_in_view,
    pins,
)
from crownmarch.host.frames_scenery import scenery
from crownmarch.host.frames_sprites import Looks, Sprites, Style, joined, packed, sprites_at
from crownmarch.kingdom import memory
from crownmarch.state.facts import Cue, Fact
from crownmarch.views import scene, scene_land
from crownmarch.views.scene import BuildingState
from crownmarch.views.scene_land import KnownLand

Frame = dict[str, Any]
BUILDING_MARGIN = 320
"""In the map's pixels: a tall building shows while its foot is this far outside the camera's rectangle."""
OVERVIEW_TICKS = 3
MOST_RUINS = 30
"""Trees stay off the sites of this many fallen buildings."""


@dataclass(slots=True)
class _Sent:
    """What the viewer already has."""

    window: Window | None = None
    land: KnownLand | None = None
    fog: Bytes | None = None
    ground: frames_ground.Ground | None = None
    yards: list[Box] = field(default_factory=list)
    buildings: dict[int, BuildingState] = field(default_factory=dict)
    overview: Bytes | None = None
    overview_tick: int = -OVERVIEW_TICKS


class Frames:
    def __init__(self, game: Game) -> None:
        self._world, self._crown = game.world, game.crown
        self._looks = Looks(game.world.content)
        self._crowd = Crowd(game.world, game.crown, self._looks)
        self._is_boss = np.array(
            [isinstance(kind, UnitKind) and kind.boss for kind in game.world.content.kinds]
        )
        self._camera: Camera | None = None
        self._played_tick = self._framed_tick = game.world.tick
        self._sent = _Sent()
        self._ruins: deque[tuple[int, Box]] = deque(maxlen=MOST_RUINS)
        self._scenery: tuple[list[Box], tuple[Sprites, Ints, Ints]] | None = None

    def map(self) -> Frame:
        """What holds for the whole game."""
        world, content = self._world, self._world.content
        middle = Spot(world.land.size // 2, world.land.size // 2)
        powers: tuple[Good | Skill | Spell, ...] = (
            *content.goods.values(),
            *content.skills.values(),
            *content.spells.values(),
        )
        return {
            "size": world.land.size,
            "planes": world.land.planes,
            "castle": world.units.spot(self._crown.castle)
            if world.units.exists(self._crown.castle)
            else middle,
            "sheets": self._looks.sheets,
            "footprints": {kind.id: kind.size for kind in content.buildings.values()},
            "landmarks": [kind.id for kind in content.buildings.values() if kind.landmark],
            "least_flag_zoom": LEAST_FLAG_ZOOM,
            "tall_flag_scale": TALL_FLAG_SCALE,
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

    def cues(self, facts: list[Fact]) -> list[Fact]:
        """Those that the scenes can use, from where they are looking."""
        return worth_sending(facts, self._crown.faction, self._camera)

    def after_tick(self) -> None:
        # The tick stands still once the game is over.
        if self._camera and self._world.tick != self._played_tick:
            self._crowd.after_tick(self._camera)
        self._played_tick = self._world.tick

    def frame(self, request: dict[str, Any]) -> Frame:
        world = self._world
        if not request:
            return {"tick": world.tick, "viewer": 0}
        camera = self._aim(request)
        frame: Frame = {"tick": world.tick, "viewer": camera.viewer, "plane": camera.plane}
        buildings = self._buildings(camera) if camera.detail > Detail.DOTS else []
        frame |= (
            self._land(camera, buildings) | self._town(camera.plane, buildings) | self._overview(camera.plane)
        )
        return frame | self._sprites(camera, buildings, land_changed="ground" in frame)

    def _buildings(self, camera: Camera) -> list[BuildingState]:
        world, units = self._world, self._world.units
        rows = scene.shown_rows(world, self._crown, camera.plane, units.size > 0)
        recalled = scene.remembered_buildings(world, self._crown, camera.plane)
        x, y = ints(*(each.x for each in recalled)), ints(*(each.y for each in recalled))
        states = scene.watched_buildings(
            world, rows[camera.holds(units.x[rows], units.y[rows], BUILDING_MARGIN)]
        )
        states += compress(recalled, camera.holds(x, y, BUILDING_MARGIN))
        return sorted(states, key=lambda each: each.id & ROW_MASK)

    def _aim(self, request: dict[str, Any]) -> Camera:
        camera = msgspec.convert(request, Camera)
        if not 0 <= camera.plane < self._world.land.planes:
            raise ValueError(f"This map has no plane {camera.plane}.")
        last, self._camera = self._camera, camera
        if last and last.plane != camera.plane:
            self._crowd.forget()
            self._sent.overview_tick = -OVERVIEW_TICKS
        if last and last.viewer != camera.viewer:
            self._sent = _Sent()
        return camera

    def _land(self, camera: Camera, buildings: list[BuildingState]) -> Frame:
        sent, window = self._sent, camera.window(self._world.land.size)
        land = scene_land.known_land(self._world, self._crown, *window)
        before = sent.land if window == sent.window else None
        same = [before is not None and np.array_equal(before[index], grid) for index, grid in enumerate(land)]
        yards = frames_ground.yards(buildings)
        same_ground = all(same[:2]) and yards == sent.yards
        if same_ground and all(same):
            return {}
        height, width = land.terrain.shape
        fog = frames_ground.fog(land)
        # The fog as it was goes too, for the shaders to fade from.
        faded = sent.fog if before is not None and sent.fog is not None else fog
        sent.window, sent.land, sent.fog, sent.yards = window, land, fog, yards
        parts: Frame = {
            "window": [window.box.left, window.box.top, width, height, window.stride],
            "fog": np.concatenate((fog, faded), axis=-1),
        }
        if not same_ground:
            ground = frames_ground.Ground(window, frames_ground.ground_layers(land, window, yards))
            parts |= {"ground": ground.layers, "changed": frames_ground.changed(sent.ground, ground)}
            sent.ground = ground
        return parts

    def _town(self, plane: int, buildings: list[BuildingState]) -> Frame:
        before, self._sent.buildings = self._sent.buildings, {each.id: each for each in buildings}
        gone = [thing for thing in before if thing not in self._sent.buildings]
        fallen = [thing for thing in gone if not memory.knows_of(self._world, self._crown.faction, thing)]
        self._ruins += [(plane, before[thing].footprint) for thing in fallen]
        return {
            "buildings": [each._asdict() for each in buildings if before.get(each.id) != each],
            "buildings_gone": gone,
            "buildings_fallen": fallen,
        }

    def _overview(self, plane: int) -> Frame:
        """Every few ticks, and after whatever is done between two ticks."""
        world, sent = self._world, self._sent
        ticked, self._framed_tick = world.tick != self._framed_tick, world.tick
        if ticked and world.tick - sent.overview_tick < OVERVIEW_TICKS:
            return {}
        foreign = memory.foreign_buildings(world, self._crown.faction).values()
        lairs = [each.spot for each in foreign if each.spot.plane == plane and each.raid_at > world.tick]
        parts: Frame = {"gathering": [list(spot) for spot in lairs], "pins": pins(world, self._crown, plane)}
        cells = scene_land.overview(world, self._crown, plane)
        if sent.overview is None or not np.array_equal(cells, sent.overview):
            parts["overview"] = cells
        sent.overview, sent.overview_tick = cells, world.tick
        return parts

    def _sprites(self, camera: Camera, buildings: list[BuildingState], *, land_changed: bool) -> Frame:
        crowd, units = self._crowd.sprites(camera)
        markers = markers_in_view(self._world, self._crown, camera)
        clearings = [each.footprint for each in buildings]
        clearings += [box for plane, box in self._ruins if plane == camera.plane]
        clearings += [each.spot.around(1) for each in markers if each.look == scene.WAGON]
        props = self._props(camera, clearings, land_changed=land_changed)
        sprites = joined([crowd, marker_sprites(markers, crowd, units, camera.zoom), props])
        things = np.pad(np.append(units, ints(*(each.id for each in markers))), (0, len(props)))
        depths = ints(*((each.x + each.y + each.size % 2) * HALF_HEIGHT for each in buildings))
        flags = [{"id": each.id, "reward": each.reward} for each in markers if each.reward]
        return packed(sprites, things, depths) | {"flags": flags, "bosses": self._bosses(units[units > 0])}

    def _bosses(self, shown: Ints) -> list[Frame]:
        world = self._world
        return [
            {
                "id": boss,
                "kind": world.kind_of(boss).id,
                "faction": world.faction_of(boss),
                "health": world.units.life_percent(boss) / 100,
            }
            for boss in np.unique(shown[self._is_boss[world.units.kind[shown & ROW_MASK]]]).tolist()
        ]

    def _props(self, camera: Camera, clearings: list[Box], *, land_changed: bool) -> Sprites:
        if camera.detail is Detail.DOTS:
            self._scenery = None
            return sprites_at(np.zeros((0, 2)), Style.STILL)
        if self._scenery is None or self._scenery[0] != clearings or land_changed:
            plane, box, _ = camera.window(self._world.land.size)
            land = scene_land.known_land(self._world, self._crown, plane, box)
            self._scenery = clearings, scenery(land, box, clearings)
        props, x, y = self._scenery[1]
        return props[camera.holds(x, y)]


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
