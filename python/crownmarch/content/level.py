"""The shape of a level file. `docs/levels.md` is its manual."""

from enum import StrEnum, auto
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import Field, field_validator

from crownmarch.content.base import Coordinates, Count, Definition, Folded, Name, Percent, Time, Words
from crownmarch.content.effects import Effect
from crownmarch.content.terms import AbilityName, FlagKind, MotiveName, Stat, Terrain, TerrainName, Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text

if TYPE_CHECKING:
    Place = Spot
else:
    Place = Coordinates

CASTLE = "castle"
"""The name that the player's castle always has."""
RIVAL = "rival"
"""And the rival's."""
MOST_UNITS = 100_000
"""On the map at once. Nothing more appears while there are this many."""
MOST_HEROES = 10_000
"""Waves bring no more heroes or robbers while this many units with minds are on the map."""
MOST_RIVERS = 16
MOST_SCATTERED = 500
MOST_NODES = 100
Option = Folded[Literal["boss", "armies", "rival"]]
WarOption = Folded[Literal["armies", "rival"]]
Bonus = Annotated[int, Field(ge=-50, le=50)]
Radius = Annotated[int, Field(ge=0, le=1024)]
Troops = dict[Name, Annotated[int, Field(ge=1, le=MOST_UNITS)]]
Rank = Annotated[int, Field(ge=1, le=3)]
GRID_LETTERS = dict(zip(".:fhmvst~,=o#+", Terrain, strict=True))


class Feature(Definition):
    """A patch of terrain round one point, or a band along several."""

    terrain: TerrainName
    at: Annotated[list[Place], Field(min_length=1, max_length=100)]
    radius: Annotated[int, Field(ge=0, le=256)] = 0
    natural: bool = False
    """It winds, and its width varies."""


class Land(Definition):
    ground: TerrainName = Terrain.GRASS
    woods: Percent = 20
    hills: Percent = 6
    water: Percent = 0
    rivers: Annotated[int, Field(ge=0, le=MOST_RIVERS)] = 0
    features: Annotated[list[Feature], Field(max_length=500)] = []
    grid: str | None = None

    @property
    def rows(self) -> list[str]:
        return (self.grid or "").casefold().split()


class Map(Land):
    size: Annotated[int, Field(ge=64, le=1024)]
    seed: Annotated[int, Field(ge=0, lt=2**63)] | None = None
    """None for the game's own seed."""
    gloam: Land | None = None


class Placed(Definition):
    kind: Name
    at: Place
    level: Rank = 1
    name: Name | None = None


class Change(Definition):
    """What a boss or a castle gains or loses. Each change adds to the earlier ones."""

    max_health: Annotated[int, Field(ge=0, le=100_000)] = 0
    attack: Bonus = 0
    to_hit: Bonus = 0
    defence: Bonus = 0
    resistance: Bonus = 0
    regeneration: Bonus = 0
    haste: Annotated[int, Field(ge=-75, le=200)] = 0
    abilities: Annotated[tuple[AbilityName, ...], Field(max_length=10)] = ()
    heal: Annotated[int, Field(ge=0, le=100_000)] = 0
    lasts: Time = 0

    @cached_property
    def effect(self) -> Effect:
        stats = {
            stat: amount for stat in Stat if stat is not Stat.ABILITIES and (amount := getattr(self, stat, 0))
        }
        return Effect(stats=stats, abilities=self.abilities, heal=self.heal, ticks=self.lasts)


class Start(Definition):
    gold: Count
    castle: Place
    castle_level: Rank = 1
    castle_change: Change | None = None
    explored: Radius = 0
    buildings: Annotated[list[Placed], Field(max_length=2000)] = []
    food: Count = 0
    mana: Count = 0
    troops: dict[Name, Annotated[int, Field(ge=1, le=500)]] = {}
    """Companies and summons, at the castle."""


Guards = dict[Name, Annotated[int, Field(ge=1, le=100)]]


class Landmark(Definition):
    """A node or a portal. A portal stands on both planes."""

    kind: Name
    at: Place
    name: Name | None = None
    guards: Guards = {}


class Sanctuary(Definition):
    """An area with no supply rules."""

    at: Place
    radius: Radius


class LairSite(Definition):
    kind: Name
    at: Place
    name: Name | None = None
    raids: bool = True
    first_raid: Time | None = None


class ChestSite(Definition):
    at: Place
    gold: Annotated[int, Field(ge=1, le=100_000)]


class Scatter(Definition):
    """Lairs, chests and nodes placed by the seed, the stronger lairs farther out."""

    lairs: Annotated[int, Field(ge=0, le=MOST_SCATTERED)] = 0
    kinds: Annotated[list[Name], Field(max_length=100)] = []
    chests: Annotated[int, Field(ge=0, le=MOST_SCATTERED)] = 0
    nodes: Annotated[int, Field(ge=0, le=MOST_NODES)] = 0
    """Only with armies."""
    node_guards: Guards = {}


class Wanderers(Definition):
    monsters: Annotated[list[Name], Field(min_length=1)]
    every: Annotated[Time, Field(gt=0)]
    most: Annotated[int, Field(ge=1, le=1000)] = 6
    after_heroes: Annotated[int, Field(ge=0, le=1000)] = 0
    """None comes before the player has recruited this many, so that the crew can raise a first guild."""


class Condition(Definition):
    """It holds when all that it names holds."""

    time: Time | None = None
    after: Name | None = None
    wait: Time | None = None
    built: dict[Name, Count] = {}
    begun: dict[Name, Count] = {}
    heroes: Count | None = None
    castle_level: Rank | None = None
    gold: Count | None = None
    tax: Count | None = None
    caravan_trips: Count | None = None
    caravans_lost: Count | None = None
    flags: dict[Folded[FlagKind], Count] = {}
    flagged: Name | None = None
    seen: Name | None = None
    destroyed: Name | None = None
    standing: Name | None = None
    health: dict[Name, Percent] = {}
    lairs_left: Count | None = None
    troops: Count | None = None
    summons: Count | None = None
    champions: Count | None = None
    nodes: Count | None = None
    held_for: Time | None = None
    portals: Count | None = None
    wagons: Count | None = None
    sieges: Count | None = None
    camps: Count | None = None

    @cached_property
    def parts(self) -> dict[str, Any]:
        """Those that it names."""
        return {
            key: value for key in Condition.model_fields if (value := getattr(self, key)) not in (None, {})
        }


class Goal(Condition):
    text: Words
    only_with: Option | None = None
    """The option that it belongs to."""
    not_with: WarOption | None = None


class Step(Definition):
    """A step of the guide. Its hint shows while it is the first whose `until` does not hold."""

    hint: Annotated[str, Field(min_length=1, max_length=400)]
    until: Condition | None = None
    unless: Condition | None = None
    build: Name | None = None
    flag: FlagKind | None = None
    """The building, or else the flag, that it asks for. The palette lights it up."""
    at: Place | None = None
    """Where its "Show me" looks."""


class Plan(Definition):
    name: Words
    goals: Annotated[list[Goal], Field(min_length=1, max_length=10)]


class Side(StrEnum):
    WILD = auto()
    CROWN = auto()


class Wave(Definition):
    units: Annotated[Troops, Field(min_length=1)]
    at: Place | None = None
    beside: Name | None = None
    spread: Radius = 3
    name: Name | None = None
    side: Folded[Side] = Side.WILD
    motive: MotiveName | None = None
    target: Name | None = None
    level: Annotated[int, Field(ge=1, le=20)] = 1
    top_up: bool = False


class Boss(Definition):
    """Brings a named boss on, or changes the tactics of one who is here."""

    name: Name
    kind: Name | None = None
    at: Place | None = None
    motive: MotiveName | None = None
    target: Name | None = None
    change: Change | None = None


class FlagOrder(Definition):
    kind: Folded[FlagKind]
    reward: Count = 0
    at: Place | None = None
    on: Name | None = None


class Reveal(Definition):
    at: Place
    radius: Annotated[int, Field(ge=0, le=128)] = 8


class Action(Definition):
    message: Words | None = None
    topic: Folded[Topic] = Topic.CROWN
    at: Place | None = None
    wave: Wave | None = None
    boss: Boss | None = None
    flag: FlagOrder | None = None
    gold: Count | None = None
    reveal: Reveal | None = None


class Trigger(Definition):
    name: Name | None = None
    only_with: Option | None = None
    not_with: WarOption | None = None
    when: Condition = Condition()
    unless: Condition | None = None
    every: Annotated[Time, Field(gt=0)] | None = None
    do: Annotated[list[Action], Field(min_length=1, max_length=200)]


class FindKind(StrEnum):
    SUPPLY_PARTY = auto()
    GUARDED_CACHE = auto()
    LAIR_TREASURE = auto()


class Find(Definition):
    kind: Folded[FindKind]
    at: Place
    monsters: Troops = {}
    lair: Name | None = None


class Level(Definition):
    id: str = Field("", exclude=True)
    """The name of its file."""
    source: dict[str, Any] = Field({}, exclude=True)
    """The file's own data, which a save embeds."""
    name: Annotated[str, Field(min_length=1, max_length=80)]
    story: Annotated[str, Field(max_length=4000)] = ""
    advice: Annotated[list[Words], Field(max_length=12)] = []
    order: Annotated[int, Field(ge=1, le=1000)] | None = None
    """Its place in the campaign."""
    epilogue: Words | None = None
    """Heads the results of a victory."""
    closes_demo: bool = False
    options: bool = False
    """The player may change its size, lairs, gold and enemies before it starts."""
    map: Map
    start: Start
    armies: bool = False
    """Food, mana, companies, champions and summons are in play."""
    rival: Start | None = None
    landmarks: Annotated[list[Landmark], Field(max_length=100)] = []
    sanctuaries: Annotated[list[Sanctuary], Field(max_length=100)] = []
    buildings: list[Name] | None = None
    spells: list[Name] | None = None
    champions: list[Name] | None = None
    lairs: Annotated[list[LairSite], Field(max_length=1000)] = []
    chests: Annotated[list[ChestSite], Field(max_length=1000)] = []
    scatter: Scatter = Scatter()
    wandering: Wanderers | None = None
    barred_events: list[Name] = []
    loot_percent: Annotated[int, Field(ge=10, le=1000)] = 100
    goals: Annotated[list[Goal], Field(max_length=10)] = []
    plans: Annotated[list[Plan], Field(max_length=3)] = []
    defeats: Annotated[list[Goal], Field(max_length=10)] = []
    time_limit: Annotated[Time, Field(gt=0)] | None = None
    finds: Annotated[list[Find], Field(max_length=2)] = []
    guide: Annotated[list[Step], Field(max_length=50)] = []
    triggers: Annotated[list[Trigger], Field(max_length=500)] = []

    @field_validator("id", "source", mode="before")
    @classmethod
    def _is_not_for_files(cls, _value: Any) -> Any:
        raise ValueError("a file cannot set this; a level's id is the name of its file")

    def text(self, words: str) -> Text:
        """Words from its file. Only stock levels are in the catalogues, so any other reads as typed."""
        return Text(words, context=self.id)

    @property
    def planes(self) -> int:
        return 2 if self.map.gloam else 1

    @property
    def scattered_nodes(self) -> int:
        return self.scatter.nodes * self.armies

    def includes(self, part: Goal | Trigger) -> bool:
        """Whether a goal, defeat or trigger belongs to it, with the armies and the rival that it has."""
        has = {"armies": self.armies, "rival": self.rival is not None}
        return has.get(part.only_with or "", True) and not has.get(part.not_with or "", False)
