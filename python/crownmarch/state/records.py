"""The records that go with rows of the unit table, and those that have no row."""

from enum import StrEnum, auto

from msgspec import Struct, field

from crownmarch.content.terms import FlagKind, Flow, Stat, Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text
from crownmarch.state.gold import Account, Ledger
from crownmarch.state.units import LONG_AGO
from crownmarch.state.war import Army


class Modifier(Struct, array_like=True, gc=False):
    stat: Stat
    amount: int
    source: str
    expiry: int = 0
    """0 for never."""
    grants: bool = False
    """Whether it gives a kind of attack to a unit that lacks it."""


class Errand(Struct, tag=True):
    """What a mind is doing. `minds/` defines the kinds."""


class Mind(Struct):
    why: Text
    claim: int = 0
    """The building that is expecting it."""
    load: Account | None = None
    load_flow: Flow = Flow.TAX
    load_from: int = 0
    """The building whose till it last emptied."""
    rested_since: int = LONG_AGO
    ready_at: dict[str, int] = {}
    """By skill or pastime: when it is ready for it again."""


class Hero(Struct):
    name: Text
    purse: Account
    greed: int
    safety: int
    glory: int
    curiosity: int
    traits: list[str]
    slept_at: int
    goods: dict[str, int] = {}
    experience: int = 0
    kills: int = 0
    bounty: int = 0
    recovering: bool = False
    shuns: Spot | None = None
    shuns_until: int = 0
    rationed_at: int = LONG_AGO
    guildless_since: int | None = None


class Fallen(Struct):
    id: int
    kind: str
    level: int
    hero: Hero
    tick: int


class Job(StrEnum):
    BUILD = auto()
    UPGRADE = auto()


class Purpose(StrEnum):
    """Why a building is expecting someone."""

    CUSTOM = auto()
    BED = auto()
    TILL = auto()


class Customer(Struct, array_like=True):
    hero: int
    name: Text
    gold: int
    tick: int


class Custom(Struct):
    """A shop's record of its trade."""

    counter: Account
    takings: int = 0
    visits: int = 0
    walking_ticks: int = 0
    customers: list[Customer] = []


class Building(Struct):
    kind: str
    till: Account | None = None
    """A lair's hoard, too."""
    custom: Custom | None = None
    job: Job | None = None
    work_left: int = 0
    work_total: int = 0
    paid: int = 0
    """For what is finished."""
    job_paid: int = 0
    expected: dict[int, Purpose] = {}
    skipped: bool = False
    """Its till is left out of the collectors' rounds."""
    urgent: bool = False
    income_at: int = 0
    attacks: int = 0
    research: str | None = None
    research_at: int = 0
    raid_at: int = 0
    """When a lair's next raid begins to gather, or sets out; 0 for never."""
    gathering: bool = False
    training: list[str] = []
    trained_at: int = 0
    """When the first company in training is ready."""
    held_since: int = 0
    """When a node last changed hands."""

    @property
    def standing(self) -> bool:
        return self.job is not Job.BUILD


class Arrival(Struct, array_like=True, order=True):
    """A resident who is on the way to fill a place."""

    tick: int
    building: int
    kind: str


class Verdict(StrEnum):
    TAKEN = auto()
    TOO_CHEAP = auto()
    PREFERS_ANOTHER = auto()
    ENOUGH_TAKERS = auto()
    HOPELESS = auto()
    UNREACHABLE = auto()
    FORBIDDEN = auto()
    NOT_MY_TRADE = auto()
    DRIVEN_OFF = auto()
    ABSENT = auto()


class Answer(Struct, array_like=True):
    verdict: Verdict
    price: int | None = None
    """The reward at which this hero would go."""
    walk: int = 0
    risk: int = 0


class Quarry(Struct):
    """A Kill flag's target as its crown knew it."""

    name: Text
    size: int
    boss: bool


class Bounty(Struct):
    kind: FlagKind
    escrow: Account
    spot: Spot
    target: int
    takers: list[int] = []
    answers: dict[int, Answer] = {}
    poll_at: int = 0
    untaken_since: int = 0
    complained: bool = False
    manned: bool = False
    """Its takers together are enough for the danger."""
    served_ticks: int = 0
    muster: Spot | None = None
    muster_until: int = 0
    departed: bool = False
    sighted: dict[int, int] = {}
    """The enemies lately seen near it, and when."""
    lost: Quarry | None = None
    """Its target is gone, and its crown has not found that out."""


class Chest(Struct):
    spot: Spot
    contents: Account
    flow: Flow
    multiplied: bool = True


class News(Struct):
    """An entry of the chronicle."""

    serial: int
    tick: int
    topic: Topic
    weight: int
    text: Text
    spot: Spot | None
    count: int = 1
    icon: str = ""
    retold_at: int = 0
    """When a repeat last made it pop up again."""


class Remembered(Struct):
    """A hero as the recap tells of it."""

    name: Text
    kind: str
    level: int
    kills: int


class Seen(Struct, array_like=True, gc=False):
    """A building as it looked from outside."""

    kind: str
    spot: Spot
    faction: int
    level: int
    life: int
    full_life: int
    built_percent: int
    band: int
    raid_at: int
    """When the raid that it was gathering sets out."""
    open: bool
    """Of a portal."""


class Memory(Struct):
    """What a crown believes of what it cannot see. Of chests and roads, only where it is wrong."""

    buildings: dict[int, Seen] = {}
    unseen_chests: list[int] = []
    taken_chests: dict[int, Spot] = {}
    unseen_roads: list[Spot] = []
    champions_away: dict[str, int] = {}
    """Those found to serve another crown, and until when it will not ask again."""


class Crown(Struct):
    faction: int
    treasury: Account
    threshold: int
    caution: int
    army: Army
    castle: int = 0
    ledger: Ledger = field(default_factory=Ledger)
    works: list[int] = []
    """The crew's jobs, in order."""
    researched: list[str] = []
    spells_ready_at: dict[str, int] = {}
    fallen: list[Fallen] = []
    greatest_fallen: Remembered | None = None
    deadliest_fallen: Remembered | None = None
    chronicle: list[News] = []
    tally: dict[str, int] = {}
    caravan_lost_at: int = LONG_AGO
    granted_at: int = LONG_AGO
    memory: Memory = field(default_factory=Memory)

    def count(self, what: str, more: int = 1) -> None:
        self.tally[what] = self.tally.get(what, 0) + more


class Outcome(StrEnum):
    RUNNING = auto()
    WON = auto()
    LOST = auto()


class FindState(StrEnum):
    HIDDEN = auto()
    FOUND = auto()
    WON = auto()
    LOST = auto()


class FindProgress(Struct):
    spot: Spot
    state: FindState = FindState.HIDDEN
    found_at: int = 0
    id: int = 0
    """What the player selects it by, once it is found."""


class Story(Struct):
    outcome: Outcome = Outcome.RUNNING
    reason: Text | None = None
    plans_met: list[int] = []
    names: list[str] = []
    """The level's names for things that have appeared. A row's `band` counts from 1 into this."""
    fired: dict[int, int] = {}
    """By trigger: when it last fired."""
    events: dict[str, int] = {}
    """Those in force, and when each ends."""
    event_at: int = 0
    finds: list[FindProgress] = []
