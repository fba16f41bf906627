"""The unit table. Every unit and every building is a row of it."""

from enum import IntEnum
from typing import Final

import numpy as np

from crownmarch.content.terms import Stat
from crownmarch.core.arrays import Bools, Ints, where_true
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.kernels.attrition import Attrition, Mettle
from crownmarch.core.kernels.places import Places
from crownmarch.core.table import Table

WILD: Final = 0
PLAYER: Final = 1
RIVAL: Final = 2
FACTIONS: Final = 3
LONGEST_PATH: Final = 64
LONG_AGO: Final = -(10**9)

# What a row's `order` can be.
STAND: Final = 0
GO: Final = 1
ATTACK: Final = 2

# Why a mind is woken: the bits of `wake`.
TIMER: Final = 1
ARRIVED: Final = 2
THREAT: Final = 4
HURT: Final = 8
TARGET_GONE: Final = 16
NO_WAY: Final = 32
ALLY_HURT: Final = 64


class Build(IntEnum):
    """What a row is to someone looking for a fight."""

    FIGHTER = 0
    CARRIER = 1
    FLYER = 2
    BUILDING = 3
    BARRIER = 4


FIGHTER, FLYER, BARRIER = int(Build.FIGHTER), int(Build.FLYER), int(Build.BARRIER)
"""As plain numbers, which arrays compare with several times faster."""

FIGHTING_STATS: Final = (
    "attack", "to_hit", "sight", "shot_kind", "shot_attack", "shot_to_hit", "shot_range", "thrown", "breath",
    "poison", "abilities", "defence", "regeneration",
)  # fmt: skip
"""The stats that a forecast reads. Only `effects.restat` changes them."""


class Units(Table):
    # What it is, and where.
    kind: Ints
    faction: Ints
    build: Ints
    size: Ints  # of a building's footprint; 0 for what moves
    band: Ints  # 1 + its index in the level's names
    known: Ints  # a bit for each faction that has ever seen it
    level: Ints
    plane: Ints
    x: Ints  # a building's centre tile
    y: Ints
    facing: Ints
    indoors: Ints  # the building that it is in: off the map, untouchable
    home: Ints  # the building or master that it belongs to

    # Its stats, with level and modifiers counted in. In the order of Stat.
    max_figures: Ints
    max_health: Ints
    attack: Ints
    to_hit: Ints
    defence: Ints
    resistance: Ints
    moves: Ints
    haste: Ints
    sight: Ints
    shot_kind: Ints
    shot_attack: Ints
    shot_to_hit: Ints
    shot_range: Ints
    max_ammo: Ints
    thrown: Ints
    breath: Ints
    gaze: Ints
    touch: Ints
    poison: Ints
    regeneration: Ints
    max_mana: Ints
    max_stamina: Ints
    abilities: Ints
    way: Ints
    effects_end: Ints  # when its next modifier runs out

    # What it has left.
    figures: Ints
    health: Ints  # of the lead figure
    ammo: Ints
    mana: Ints
    stamina: Ints
    wards: Ints
    points: Ints  # of movement; below 0 while an attack is being paid off

    # What it has been told.
    order: Ints
    target: Ints
    goal_x: Ints
    goal_y: Ints
    goal_plane: Ints
    via_x: Ints  # where it will cross, when its goal is on the other plane
    via_y: Ints
    slack: Ints
    fights: Ints  # whether it turns on the enemies that it sees
    foe: Ints  # whom it is after now: its target, or an enemy on the way
    engaged: Ints  # whether its foe is in reach
    ready_at: Ints

    # Its route.
    travelling: Ints
    asked_at: Ints  # 1 + the tick since which it has waited for a route
    path_at: Ints
    path_length: Ints
    step_price: Ints  # of its next step, in points; 0 until it has looked
    aim_x: Ints  # where its goal stood when the route was planned
    aim_y: Ints

    # Its alarms. A unit with no mind has a motive and a post instead.
    minded: Ints
    threat: Ints
    wary: Ints  # if set, it watches exactly this far, on every tick
    watchful: Ints  # if set, it looks this far for hurt allies
    patient: Ints
    wake: Ints
    wake_at: Ints
    motive: Ints
    post_x: Ints
    post_y: Ints

    # In a war.
    host: Ints  # the Banner flag that it rallies to
    shared_way: Ints  # 1 + the way of moving that its host or party lends it
    pace: Ints  # if set, it marches no faster than this
    sheltered: Ints  # no crown can attack it: a landmark, or a keep that is not under siege
    fed: Ints
    supply: Ints  # hundredths more, or less, than the usual recovery
    hungry_since: Ints

    # What last happened to it.
    attacked_at: Ints
    shot_at: Ints
    hurt_at: Ints
    hurt_by: Ints
    assault_at: Ints  # when the present attack on it began

    def __init__(self) -> None:
        self.paths = np.zeros((0, LONGEST_PATH), dtype=np.uint8)
        super().__init__()

    def adopt(self, data: Ints) -> None:
        super().adopt(data)
        first = self.COLUMNS.index(Stat.MAX_FIGURES)
        self.stats = self.data[first : first + len(Stat)]
        self.places = places = Places(self)
        self.spot, self.is_at, self.is_near, self.are_near = (
            places.spot,
            places.is_at,
            places.is_near,
            places.are_near,
        )
        # What minds read together.
        self.mindful = self.picker("minded")
        self.living, self.armed = self.picker("figures"), self.picker("attack")
        self.alarms = self.picker("threat", "hurt_by", "abilities", "faction", "sight")
        self.orders = self.picker(
            "plane", "order", "target", "foe", "goal_x", "goal_y", "goal_plane", "slack"
        )
        self.layers = self.picker("plane", "way", "faction", "x", "y")
        self.fighting_stats = self.picker(*FIGHTING_STATS)
        self.mettles: list[Mettle | None] = [None] * len(self)
        self.incomes = np.full(len(self), -1)
        """Two caches by row, of what follows from its stats."""
        self.attrition = attrition = Attrition(self)
        self.life, self.full_life, self.life_percent = (
            attrition.life,
            attrition.full_life,
            attrition.life_percent,
        )
        kept, self.paths = self.paths[: len(self)], np.zeros((len(self), LONGEST_PATH), dtype=np.uint8)
        self.paths[: len(kept)] = kept

    def outdate(self, row: int) -> None:
        """Its stats or its way of moving have changed."""
        self.mettles[row], self.incomes[row] = None, -1

    def remove(self, rows: Ints) -> None:
        for row in rows.tolist():
            self.outdate(row)
        super().remove(rows)

    def all_exist(self, things: Ints) -> Bools:
        found: Bools = self.id[things & ROW_MASK] == things
        return found

    def spots(self, rows: Ints) -> list[Spot]:
        return self.places.spots(rows.tolist())

    def footprint(self, thing: int) -> Box:
        return self.spot(thing).footprint(self.size.item(thing & ROW_MASK) or 1)

    def door(self, building: int) -> Spot:
        return self.spot(building).door(self.size.item(building & ROW_MASK))

    def life_percents(self, rows: Ints | slice) -> Ints:
        each = self.max_health[rows]
        life = (self.figures[rows] - 1) * each + self.health[rows]
        percents: Ints = 100 * life // np.maximum(self.max_figures[rows] * each, 1)
        return percents

    def belonging_to(self, home: int) -> Ints:
        return where_true(self.home == home)
