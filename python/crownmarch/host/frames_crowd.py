"""Units as sprites or dots, with their missiles and their dead."""

from typing import NamedTuple

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Shot
from crownmarch.core.arrays import Bools, Ints, ints, run_starts, where_true
from crownmarch.core.geometry import STEP_X, STEP_Y
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import movement, sight
from crownmarch.host.frames_camera import Camera, Detail, Floats, projected
from crownmarch.host.frames_sprites import PROPS, SPRITE, Action, Looks, Sprites, Style, joined, sprites_at
from crownmarch.state.records import Crown
from crownmarch.state.units import Build
from crownmarch.state.world import World
from crownmarch.views import scene

ATTACK_TICKS = 3
CORPSE_TICKS = 30
MISSILE_TICKS = 2
DOT_SPACING = 5
"""In the screen's pixels. Of the units of one faction that are closer than this, one gets a dot."""
LONGEST_STRIDE = 200
"""In the map's pixels. A unit that moved farther in a tick did not walk there."""
ELBOW_ROOM = 0.3
"""How far from the middle of its tile a unit may stand, so that a stack reads as a crowd."""
FIGURE_SPACING, FIGURE_SCALE, GOLDEN_ANGLE = 15, 0.8, 2.39996
HAND_HEIGHT, TOWER_HEIGHT = 32, 110
BLIND_SHOT_TILES = 4
MISSILES = ints(
    *(PROPS.index({Shot.MAGIC: "bolt", Shot.ROCK: "boulder"}.get(shot, "arrow")) for shot in Shot)
)
"""The look of each kind of shot."""


class _Seen(NamedTuple):
    """The units in view at one moment, in the order of their rows."""

    rows: Ints
    things: Ints
    places: Floats
    facings: Ints
    kinds: Ints
    factions: Ints

    def find(self, things: Ints) -> tuple[Ints, Bools]:
        """Where each thing is in these arrays, for those that are there."""
        index = self.rows.searchsorted(things & ROW_MASK)
        there: Bools = np.append(self.things, 0)[index] == things
        return index[there], there


_NOBODY = _Seen(ints(), ints(), np.zeros((0, 2)), ints(), ints(), ints())


class Crowd:
    def __init__(self, world: World, crown: Crown, looks: Looks) -> None:
        self._world, self._crown, self._looks = world, crown, looks
        self._before = self._now = _NOBODY
        self._passing = np.zeros(0, dtype=SPRITE)

    def forget(self) -> None:
        self._before = self._now = _NOBODY
        self._passing = self._passing[:0]

    def bury(self, things: Ints) -> None:
        """Those of the dead who were in view fall where they stood."""
        seen = self._now
        index, _ = seen.find(things)
        corpses = sprites_at(seen.places[index], Style.CORPSE, self._looks.by_kind[seen.kinds[index]])
        corpses["action"], corpses["began"] = Action.DEATH, self._world.tick - 1
        corpses["variant"], corpses["faction"] = seen.facings[index], seen.factions[index]
        corpses["shade"] = self._looks.colours[seen.kinds[index]]
        self._passing = joined([self._passing, corpses])

    def after_tick(self, camera: Camera) -> None:
        if camera.detail is not Detail.SPRITES:
            self.forget()
            return
        self._before, self._now = self._now, self._look(camera)
        lasts = np.where(self._passing["style"] == Style.CORPSE, CORPSE_TICKS, MISSILE_TICKS)
        lingering = self._passing[self._world.tick - 1 - self._passing["began"] < lasts]
        self._passing = joined([lingering, self._missiles(camera)])

    def sprites(self, camera: Camera) -> tuple[Sprites, Ints]:
        """The sprites, and the unit that each stands for, or 0."""
        if camera.detail is not Detail.SPRITES:
            return self._dots(camera)
        self._now = self._look(camera)
        figures, things = self._figures(self._now)
        return joined([figures, self._passing]), np.pad(things, (0, len(self._passing)))

    def _rows_in_view(self, camera: Camera, among: Bools) -> Ints:
        units = self._world.units
        return scene.shown_rows(
            self._world, self._crown, camera.plane, among & camera.holds(units.x, units.y)
        )

    def _look(self, camera: Camera) -> _Seen:
        units = self._world.units
        rows = self._rows_in_view(camera, units.size == 0)
        x, y = movement.exact_positions(self._world, rows)
        places = projected(x + ELBOW_ROOM * _spread(rows, 0.7549), y + ELBOW_ROOM * _spread(rows, 0.5698))
        return _Seen(rows, units.id[rows], places, units.facing[rows], units.kind[rows], units.faction[rows])

    def _figures(self, seen: _Seen) -> tuple[Sprites, Ints]:
        world, units, rows = self._world, self._world.units, seen.rows
        sprites = sprites_at(seen.places, Style.UNIT, self._looks.by_kind[seen.kinds])
        index, stayed = self._before.find(seen.things)
        starts = seen.places.copy()
        starts[stayed] = self._before.places[index]
        stride = np.abs(starts - seen.places).sum(axis=1)
        sprites["start"] = np.where((stride < LONGEST_STRIDE)[:, None], starts, seen.places)
        walking = (stride > 0) | (units.path_at[rows] < units.path_length[rows])
        # Labour sets `attacked_at` too, once a round, but only a blow or a shot sets `ready_at`.
        blow = ~walking & (units.ready_at[rows] >= units.attacked_at[rows])
        striking = world.tick - units.attacked_at[rows] < np.where(blow, ATTACK_TICKS, TICKS_A_ROUND)
        sprites["action"] = np.select([walking, striking], [Action.WALK, Action.ATTACK], Action.IDLE)
        # A blow starts its own animation. Walking and labour loop, each unit in its own time.
        sprites["began"] = np.where(
            blow & striking, units.attacked_at[rows] - 1, 5 * _spread(rows, 0.618) - 6
        )
        sprites["variant"], sprites["faction"] = seen.facings, seen.factions
        sprites["health"], sprites["hurt_at"] = scene.life_shares(world, rows), units.hurt_at[rows]
        minded = where_true(units.minded[rows])
        sprites["gear"][minded] = scene.gear_tiers(world, seen.things[minded])
        sprites["shade"], sprites["leads"] = self._looks.colours[seen.kinds], 1
        if (units.max_figures[rows] == 1).all():
            return sprites, seen.things
        # A wagon's figures are its horses, which its one picture holds.
        company = (units.max_figures[rows] > 1) & (units.build[rows] != Build.CARRIER.value)
        each = np.repeat(np.arange(len(rows)), np.where(company, units.figures[rows], 1))
        return _in_formation(sprites[each], each, company[each]), seen.things[each]

    def _missiles(self, camera: Camera) -> Sprites:
        world, units = self._world, self._world.units
        rows = self._rows_in_view(camera, units.shot_at == world.tick)
        watchers = world.derived.watchers[self._crown.faction, camera.plane]
        rows = rows[watchers[units.y[rows], units.x[rows]] > 0]  # A remembered tower is not seen to shoot.
        x, y, foes = units.x[rows], units.y[rows], units.foe[rows]
        shots = units.shot_kind[rows]
        missiles = sprites_at(projected(x, y), Style.MISSILE, MISSILES[shots])
        # A shot at something that is gone, or out of sight, flies the way that its shooter faces.
        way, marks = units.facing[rows], foes & ROW_MASK
        aimed = units.all_exist(foes) & sight.visible(world, self._crown.faction, marks)
        missiles["end"] = projected(
            np.where(aimed, units.x[marks], x + STEP_X[way] * BLIND_SHOT_TILES),
            np.where(aimed, units.y[marks], y + STEP_Y[way] * BLIND_SHOT_TILES),
        )
        missiles["start"][:, 1] -= np.where(units.size[rows] > 0, TOWER_HEIGHT, HAND_HEIGHT)
        missiles["end"][:, 1] -= HAND_HEIGHT
        missiles["began"], missiles["shade"] = world.tick - 1, shots != Shot.MAGIC
        return missiles

    def _dots(self, camera: Camera) -> tuple[Sprites, Ints]:
        units = self._world.units
        rows = self._rows_in_view(camera, (units.size == 0) | (camera.detail is Detail.DOTS))
        places = projected(units.x[rows], units.y[rows])
        cells = (places * (camera.zoom / DOT_SPACING)).astype(np.int64)
        keys = ((cells[:, 1] << 24) + cells[:, 0]) * 4 + units.faction[rows]
        _, kept = np.unique(np.where(units.size[rows] > 0, -1 - rows, keys), return_index=True)
        rows = rows[kept]
        dots = sprites_at(places[kept], Style.DOT)
        dots["faction"], dots["scale"] = units.faction[rows], units.size[rows]
        if camera.detail is not Detail.DOTS:
            return dots, units.id[rows]
        recalled, things = self._recalled_dots(camera)
        return joined([dots, recalled]), np.append(units.id[rows], things)

    def _recalled_dots(self, camera: Camera) -> tuple[Sprites, Ints]:
        """Buildings out of sight, as they were last seen."""
        recalled = scene.remembered_buildings(self._world, self._crown, camera.plane)
        figures = [(each.id, each.x, each.y, each.faction, each.size) for each in recalled]
        things, x, y, factions, sizes = np.array(figures, dtype=np.int64).reshape(-1, 5).T
        dots, held = sprites_at(projected(x, y), Style.DOT), camera.holds(x, y)
        dots["faction"], dots["scale"] = factions, sizes
        return dots[held], things[held]


def _spread(rows: Ints, step: float) -> Floats:
    """From -1 to 1, steady for each row and far apart for rows that are close."""
    return rows * step % 1 * 2 - 1


def _in_formation(figures: Sprites, unit_of_each: Ints, in_company: Bools) -> Sprites:
    """Sets each unit's figures in a spiral round its first."""
    rank = np.arange(len(figures)) - run_starts(unit_of_each)
    turn, reach = rank * GOLDEN_ANGLE, FIGURE_SPACING * np.sqrt(rank)
    aside = np.stack((reach * np.cos(turn), reach * np.sin(turn) / 2), axis=1)
    figures["start"] += aside
    figures["end"] += aside
    figures["began"] -= rank * 0.618 % 1
    figures["scale"], figures["leads"] = np.where(in_company, FIGURE_SCALE, 1), rank == 0
    return figures
