"""What the rules report as it happens. Facts are handed out, not kept."""

from enum import IntEnum, StrEnum, auto

from msgspec import Struct

from crownmarch.content.terms import Topic
from crownmarch.core.geometry import Spot
from crownmarch.core.text import Text


class Cue(StrEnum):
    NEWS = auto()
    POTION = auto()
    GEAR = auto()
    STUDY = auto()
    LODGING = auto()
    LEISURE = auto()
    TRAINING = auto()
    TILL = auto()
    TAX = auto()
    CARAVAN = auto()
    LOOT = auto()
    BOUNTY = auto()
    RECRUIT = auto()
    LEVEL_UP = auto()
    BUILT = auto()
    UPGRADE = auto()
    REPAIR = auto()
    CHEST = auto()
    DISCOVERY = auto()
    FLAG_TAKEN = auto()
    FLAG_REFUSED = auto()
    POWER = auto()  # a spell, a skill or a potion at work
    THEFT = auto()
    ALARM = auto()  # something of the crown's is under attack
    DEATH = auto()
    RAZED = auto()
    HORN = auto()
    DRUMS = auto()
    BOSS = auto()


class Weight(IntEnum):
    MINOR = 0
    ADVICE = 1
    NOTABLE = 2
    GRAVE = 3  # losses and bosses, whose pop-ups cannot be silenced


class Fact(Struct, gc=False):
    kind: Cue
    crown: int
    """Who is told. WILD means whoever can see the place."""
    place: Spot | None = None
    subject: int = 0
    gold: int = 0
    what: str = ""
    """The id of the content that it concerns: a good, a spell, a kind of unit."""
    text: Text | None = None
    topic: Topic = Topic.CROWN
    weight: Weight = Weight.MINOR
