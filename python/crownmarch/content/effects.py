"""The one effect model, and what carries it: goods, skills, traits, spells, researches and events."""

from enum import StrEnum, auto
from functools import cached_property
from typing import Literal, Self

from pydantic import model_validator

from crownmarch.content.base import Definition, Name, Words
from crownmarch.content.terms import AbilityName, Flow, Stat
from crownmarch.core.text import Text


class Named(Definition):
    id: str = ""
    """Its key in the file."""
    name: Words
    about: str = ""

    @cached_property
    def label(self) -> Text:
        return Text(self.name)


class Summoning(Definition):
    unit: Name
    count: int = 1
    most: int = 0
    """How many one master may keep; 0 for any number."""


class Effect(Definition):
    """Something done to a unit, or to every unit in an area. Any of these parts may be combined."""

    stats: dict[Stat, int] = {}
    abilities: tuple[AbilityName, ...] = ()
    grants_attacks: bool = False
    """Otherwise a bonus to a kind of attack helps only a unit that already has that attack."""
    ticks: int = 0
    """How long the stats and abilities last; 0 for good."""
    radius: int = 0
    resist: int | None = None
    """If set, a unit that passes a resistance test with this modifier is unaffected."""
    heal: int = 0
    wards: int = 0
    """Killing blows that it stops."""
    strike: int = 0
    """Attack points."""
    weapon: Literal["magic", "melee", "bow"] = "magic"
    """What the strike is made with, and so which immunity stops it."""
    drain: bool = False
    """The caster is healed by what the strike deals."""
    push: int = 0
    """Tiles that the target is thrown from the caster, or the caster from its foe."""
    taunt: bool = False
    refill: bool = False
    """Ammunition and stamina come back."""
    cleanse: bool = False
    """Curses end."""
    reveal: int = 0
    """Radius of map uncovered."""
    gold: int = 0
    """Loot for the caster."""
    summon: Summoning | None = None


class Good(Named):
    price: int = 0
    flow: Flow = Flow.EQUIPMENT
    icon: str = "item"
    level: int = 1
    """The level of shop that stocks it."""
    after: Name | None = None
    """A good that must be owned before the visit."""
    research: Name | None = None
    carry: int = 0
    """How many a hero carries to use later. With 0 it works at once, and is bought only once."""
    used: "Moment | None" = None
    effect: Effect

    @model_validator(mode="after")
    def _can_be_sold_and_used(self) -> Self:
        if self.flow not in SOLD_AS:
            raise ValueError(f"a good's flow is one of {', '.join(SOLD_AS)}")
        if bool(self.carry) != (self.used is not None):
            raise ValueError("`carry` and `used` go together: how many are carried, and when one is used")
        if self.used not in {None, *GOODS_MOMENTS}:
            raise ValueError(f"a good is `used` at one of {', '.join(GOODS_MOMENTS)}")
        return self


class Moment(StrEnum):
    """When a skill or a carried good is used."""

    ALWAYS = auto()
    FIGHTING = auto()
    CORNERED = auto()  # an enemy is at arm's length
    HURT = auto()  # at half health or less
    FLEEING = auto()
    ALLY_HURT = auto()
    EXPLORING = auto()
    ROBBING = auto()
    OUT_OF_AMMO = auto()


SOLD_AS = (Flow.EQUIPMENT, Flow.SUPPLIES, Flow.STUDY)
GOODS_MOMENTS = (Moment.FIGHTING, Moment.CORNERED, Moment.HURT, Moment.FLEEING, Moment.OUT_OF_AMMO)


class Aim(StrEnum):
    SELF = auto()
    FOE = auto()
    ALLY = auto()
    FOES = auto()
    ALLIES = auto()


class Skill(Named):
    when: Moment
    target: Aim = Aim.SELF
    mana: int = 0
    cooldown: int = 0
    effect: Effect


class Trait(Named):
    drives: dict[str, int] = {}
    loot_percent: int = 100
    effect: Effect = Effect()


class Spell(Named):
    price: int = 0
    mana: int = 0
    for_armies: bool = False
    target: Aim | None = None
    """None for a place."""
    castle_level: int = 1
    research: Name | None = None
    cooldown: int = 25
    effect: Effect


class Research(Named):
    """Unlocks whatever names it, and may improve kinds of unit or building."""

    building: Name
    level: int = 1
    price: int
    ticks: int = 100
    improves: tuple[Name, ...] = ()
    effect: Effect = Effect()


class Event(Named):
    ticks: int = 0
    tax_percent: int | None = None
    windfall: int = 0
    """Gold for the treasury."""
    chests: int = 0
    troops: dict[Name, int] = {}
    """Raiders that it brings."""
    allies: dict[Name, int] = {}
    """Heroes who come to stay."""
    heroes: Effect | None = None
    monsters: Effect | None = None
    building: Effect | None = None
    """Done to one of the crown's buildings."""
    reveals_lair: bool = False
    urge: str | None = None
    """An urge that heroes feel far more strongly while it lasts."""
