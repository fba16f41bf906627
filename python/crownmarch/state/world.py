"""The whole state of a game, declared once. Saves and digests are derived from this."""

from array import array
from collections import Counter
from typing import NamedTuple

import numpy as np
from msgspec import Struct, field
from numpy.typing import NDArray

from crownmarch.content.catalog import Content
from crownmarch.content.effects import Good, Skill
from crownmarch.content.kinds import BuildingKind, Kind, UnitKind
from crownmarch.content.level import Level
from crownmarch.content.terms import Topic
from crownmarch.content.tuning import Difficulty
from crownmarch.core.arrays import Bytes, Ints, SmallInts, where_true
from crownmarch.core.dice import Dice
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK, rowless_id
from crownmarch.core.kernels.attrition import Mettle
from crownmarch.core.kernels.discs import DiscCover
from crownmarch.core.kernels.neighbours import CellIndex
from crownmarch.core.kernels.routing import RouteMap
from crownmarch.core.kernels.walking import Walkers
from crownmarch.core.text import Text
from crownmarch.state.facts import Cue, Fact, Weight
from crownmarch.state.records import (
    Arrival,
    Bounty,
    Building,
    Chest,
    Crown,
    Errand,
    Hero,
    Mind,
    Modifier,
    Story,
)
from crownmarch.state.units import FACTIONS, Build, Units
from crownmarch.state.war import Host, Spill, Wagon


class Land:
    """The map's grids, each [plane, y, x]; `explored` has the faction first."""

    def __init__(self, size: int, planes: int) -> None:
        self.size, self.planes = size, planes
        self.terrain = np.zeros((planes, size, size), dtype=np.uint8)
        self.road = np.zeros((planes, size, size), dtype=np.uint8)
        self.explored = np.zeros((FACTIONS, planes, size, size), dtype=np.uint8)

    def grids(self) -> dict[str, Bytes]:
        return {"terrain": self.terrain, "road": self.road, "explored": self.explored}

    def holds(self, spot: Spot) -> bool:
        return 0 <= spot.x < self.size and 0 <= spot.y < self.size and 0 <= spot.plane < self.planes

    def clamp(self, spot: Spot) -> Spot:
        last = self.size - 1
        return Spot(min(max(spot.x, 0), last), min(max(spot.y, 0), last), spot.plane)


class Routes(NamedTuple):
    costs: Bytes
    graph: RouteMap


class Address(Struct, gc=False):
    """A standing building, as those who look for one need it."""

    id: int
    spot: Spot
    door: Spot
    kind: BuildingKind
    record: Building


class Territory(NamedTuple):
    pull: SmallInts
    settled: NDArray[np.int16]
    stamped: set[tuple[int, Spot, int, int]]
    """The buildings that the grids count: faction, spot, size and pull."""
    sources: list[list[Address]]


class Derived:
    """Caches. Between ticks each is a pure function of the state, so cold and warm play alike."""

    def __init__(self, land: Land) -> None:
        self.ground = np.zeros_like(land.terrain)
        """The terrain, or ROAD."""
        self.blocker = np.zeros(land.terrain.shape, dtype=np.int32)
        """1 + the row of the building on each tile."""
        self.scratch = np.zeros(max(land.terrain.size, ROW_MASK), dtype=np.int32)
        """A number for each tile, or each row. Zero again after each use."""
        self.watchers = np.zeros(land.explored.shape, dtype=np.uint8)
        """How many of each faction's eyes are on each tile, up to 255."""
        self.eyes = DiscCover(land.size, self.watchers.reshape(-1), land.explored.reshape(-1))
        self.neighbours = CellIndex(land.size, land.planes, FACTIONS * len(Build))
        self.routes: dict[tuple[int, int, int], Routes] = {}
        """By plane, way of moving and faction."""
        self.directories: dict[tuple[int, str], list[Address]] = {}
        self.vicinities: dict[tuple[int, str, int, int, int], array[int]] = {}
        self.directory_rows: dict[tuple[int, str], Ints] = {}
        self.newborn: dict[tuple[int, int, int, int], tuple[Ints, list[Modifier]]] = {}
        """The row that a new unit starts with, by kind, faction, level and number of researches."""
        self.stat_lines: dict[tuple[object, ...], Ints] = {}
        """By kind, level and modifiers."""
        self.skills: dict[tuple[int, int], list[Skill]] = {}
        """By kind and level."""
        self.urges: dict[tuple[object, ...], list[tuple[int, str]]] = {}
        """By kind and the events under way."""
        self.mettles: dict[tuple[int, ...], Mettle] = {}
        self.paces: dict[tuple[int, ...], dict[int, tuple[int, int]]] = {}
        self.guards: dict[tuple[int, int], int] = {}
        """All three by the stats behind them."""
        self.stocks: dict[tuple[str, int, int, int], list[Good]] = {}
        """By kind of shop, level, faction and number of researches."""
        self.building_rows: Ints | None = None
        self.warn_flags: list[Bounty] | None = None
        self.walkers: tuple[Ints, Walkers] | None = None
        """With the table's data that it was made for."""
        self.territory: Territory | None = None
        self.has_sea = False
        self.stale = True
        """Rows have come, gone or been moved since the neighbours and the fog were refreshed."""


class Attachments:
    """What a world has beside its records: the arrays, the errands, and what is not state at all."""

    __slots__ = ("content", "derived", "errands", "facts", "land", "level", "rules", "units", "work")


class World(Struct, Attachments):
    """Its fields are the records. `attach` adds the rest."""

    seed: int
    difficulty_id: str
    tick: int = 0
    serial: int = 0
    crowns: dict[int, Crown] = {}
    buildings: dict[int, Building] = {}
    heroes: dict[int, Hero] = {}
    minds: dict[int, Mind] = {}
    modifiers: dict[int, list[Modifier]] = {}
    bounties: dict[int, Bounty] = {}
    chests: dict[int, Chest] = {}
    arrivals: list[Arrival] = []
    hosts: dict[int, Host] = {}
    wagons: dict[int, Wagon] = {}
    spills: dict[int, Spill] = {}
    portals: list[Spot] = []
    """The thresholds of those that are open, on each plane."""
    story: Story = field(default_factory=Story)

    def attach(self, content: Content, level: Level) -> None:
        self.units = Units()
        self.land = Land(level.map.size, level.planes)
        self.errands: dict[int, Errand] = {}

        self.content = content
        self.rules = content.rules
        self.level = level
        self.derived = Derived(self.land)
        self.facts: list[Fact] = []
        self.work: Counter[str] = Counter()
        """Blows, routes and the like, counted for benchmarks."""

    def arrays(self) -> dict[str, Ints | Bytes]:
        return {"units": self.units.data, "paths": self.units.paths, **self.land.grids()}

    @property
    def difficulty(self) -> Difficulty:
        return self.rules.difficulties[self.difficulty_id]

    def dice(self, purpose: str, subject: int = 0) -> Dice:
        return Dice(self.seed, self.tick, purpose, subject)

    def new_id(self) -> int:
        self.serial += 1
        return rowless_id(self.serial)

    def kind_of(self, thing: int) -> Kind:
        return self.content.kinds[self.units.kind.item(thing & ROW_MASK)]

    def unit_kind(self, unit: int) -> UnitKind:
        return self.content.unit_kinds[self.units.kind.item(unit & ROW_MASK)]

    def building_kind(self, building: int) -> BuildingKind:
        return self.content.buildings[self.buildings[building].kind]

    def faction_of(self, thing: int) -> int:
        return self.units.faction.item(thing & ROW_MASK)

    def crown_of(self, thing: int) -> Crown:
        return self.crowns[self.units.faction.item(thing & ROW_MASK)]

    def level_of(self, thing: int) -> int:
        return self.units.level.item(thing & ROW_MASK)

    def home_of(self, unit: int) -> int:
        """Its home, if that still stands."""
        home = self.units.home.item(unit & ROW_MASK)
        return home if self.units.exists(home) else 0

    def tiles_of(self, rows: Ints) -> Ints:
        """Where each stands, as an index into a flattened [plane, y, x] grid."""
        units, size = self.units, self.land.size
        lines = units.y[rows] if self.land.planes == 1 else units.plane[rows] * size + units.y[rows]
        tiles: Ints = lines * size + units.x[rows]
        return tiles

    def building_rows(self) -> Ints:
        if self.derived.building_rows is None:
            self.derived.building_rows = where_true(self.units.size)
        return self.derived.building_rows

    def name_of(self, thing: int) -> Text:
        return self.heroes[thing].name if thing in self.heroes else self.kind_of(thing).label

    def cue(self, kind: Cue, subject: int, gold: int = 0, what: str = "") -> None:
        """Show something happening to `subject`, to its owner."""
        self.facts.append(Fact(kind, self.faction_of(subject), self.units.spot(subject), subject, gold, what))

    def tell(
        self,
        crown: int,
        topic: Topic,
        weight: Weight,
        text: Text,
        place: Spot | None = None,
        cue: Cue = Cue.NEWS,
        what: str = "",
    ) -> None:
        """Give a crown news for its chronicle."""
        self.facts.append(Fact(cue, crown, place, what=what, text=text, topic=topic, weight=weight))
