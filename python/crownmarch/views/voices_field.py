"""What there is to hear besides the cues: blows near the view, and which music fits."""

from enum import StrEnum, auto

import numpy as np
from msgspec import Struct

from crownmarch.content.terms import Role, Shot
from crownmarch.core.arrays import Ints, where_true
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import sight
from crownmarch.state.records import Crown, Outcome
from crownmarch.state.world import World

RECENT_TICKS = 3
"""The view is not worked out on every tick, so it looks back a little."""
MOST_ROWS = 12
SHOT_SOUNDS = {Shot.BOW: "arrow", Shot.SLING: "stone", Shot.ROCK: "rock", Shot.MAGIC: "magic"}


class Playlist(StrEnum):
    GAME = auto()
    BOSS = auto()
    CASTLE_FALL = auto()


class Blow(Struct):
    sound: str
    place: Spot
    tick: int


class Soundscape(Struct):
    music: Playlist
    outcome: Outcome
    blows: list[Blow]
    """The nearest first."""
    crown: int
    mourned: list[str]
    """The kinds whose death is heard everywhere, if they are the crown's."""


def _heralded(world: World) -> set[str]:
    """The names of the bosses that the story has told of."""
    actions = (action for index in world.story.fired for action in world.level.triggers[index].do)
    return {action.boss.name for action in actions if action.boss and action.message}


def _knows_of_a_boss(world: World, crown: Crown) -> bool:
    """One is alive that the crown sees, has seen, or was told of."""
    units = world.units
    is_boss = np.zeros(len(world.content.kinds), dtype=np.bool_)
    is_boss[[kind.index for kind in world.content.units.values() if kind.boss]] = True
    rows = where_true(is_boss[units.kind] & (units.id > 0) & (units.faction != crown.faction))
    if not len(rows):
        return False
    heralded = _heralded(world)
    bands = [band for band, name in enumerate(world.story.names, 1) if name in heralded]
    seen = sight.visible(world, crown.faction, rows) | (units.known[rows] >> crown.faction & 1 > 0)
    return bool((seen | np.isin(units.band[rows], bands)).any())


def _playlist(world: World, crown: Crown) -> Playlist:
    if not world.units.exists(crown.castle):
        return Playlist.CASTLE_FALL
    running = world.story.outcome is Outcome.RUNNING
    return Playlist.BOSS if running and _knows_of_a_boss(world, crown) else Playlist.GAME


def _stirring_rows(world: World, crown: Crown, centre: Spot, radius: int) -> Ints:
    """The nearest strikers and struck buildings, in sight now: being remembered is not enough."""
    units, since = world.units, world.tick - RECENT_TICKS
    rows = where_true((units.attacked_at > since) | ((units.size > 0) & (units.hurt_at > since)))
    x, y, plane = units.x[rows], units.y[rows], units.plane[rows]
    squares = (x - centre.x) ** 2 + (y - centre.y) ** 2
    heard = (squares <= radius**2) & (plane == centre.plane) & sight.visible(world, crown.faction, rows)
    heard &= world.derived.watchers[crown.faction][plane, y, x] > 0
    nearest: Ints = rows[heard][np.argsort(squares[heard], kind="stable")[:MOST_ROWS]]
    return nearest


def _stroke(world: World, row: int) -> str | None:
    """Of its last attack. A plain blow on a building is heard from the building."""
    units = world.units
    struck_at, foe = units.attacked_at.item(row), units.foe.item(row)
    if units.shot_at.item(row) == struck_at:
        return SHOT_SOUNDS.get(Shot(units.shot_kind.item(row)))
    if units.ready_at.item(row) <= struck_at:  # Labour, unlike a blow, needs no recovery.
        return "hammer"
    if units.breath.item(row):  # Breath and thrown weapons open every exchange of blows.
        return "breath"
    if units.thrown.item(row):
        return "thrown"
    if units.exists(foe) and units.size.item(foe & ROW_MASK):
        return None
    return "maul" if world.unit_kind(row).unarmed else "blade"


def _blows(world: World, crown: Crown, centre: Spot, radius: int) -> list[Blow]:
    units = world.units
    return [
        Blow(sound, units.spot(row), tick)
        for row in _stirring_rows(world, crown, centre, radius).tolist()
        for sound, tick in (
            (_stroke(world, row), units.attacked_at.item(row)),
            ("building_hit" if units.size.item(row) else None, units.hurt_at.item(row)),
        )
        if sound and tick > world.tick - RECENT_TICKS
    ]


def soundscape(world: World, crown: Crown, x: int, y: int, plane: int, radius: int) -> Soundscape:
    return Soundscape(
        _playlist(world, crown),
        world.story.outcome,
        _blows(world, crown, Spot(x, y, plane), radius),
        crown.faction,
        [kind.id for kind in world.content.units.values() if kind.role is not Role.MONSTER],
    )
