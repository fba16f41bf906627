"""Kinds of unit and building. Both fill rows of the unit table, so both are a Body."""

from functools import cached_property, reduce
from operator import or_
from typing import Annotated

from pydantic import Field

from crownmarch.content.base import Definition, Name
from crownmarch.content.effects import Effect, Named
from crownmarch.content.terms import (
    Ability,
    AbilityName,
    Flow,
    Motive,
    MotiveName,
    Role,
    Shot,
    ShotName,
    Stat,
)

Points = Annotated[int, Field(ge=0, le=1000)]
Modifier = Annotated[int, Field(ge=-20, le=20)]


class Ranged(Definition):
    kind: ShotName
    attack: Points
    to_hit: Modifier = 0
    ammunition: Points = 8
    range: Points = 1000
    """Where it stops to shoot, if it sees that far."""


class Body(Definition):
    figures: Annotated[int, Field(ge=1, le=100)] = 1
    health: Annotated[int, Field(ge=1, le=1_000_000)] = 1
    attack: Points = 0
    to_hit: Modifier = 0
    defence: Points = 0
    resistance: Points = 0
    moves: Points = 0
    sight: Points = 0
    ranged: Ranged | None = None
    thrown: Points = 0
    breath: Points = 0
    stoning_gaze: Modifier | None = None
    stoning_touch: Modifier | None = None
    poison_touch: Points = 0
    regeneration: Points = 0
    mana: Points = 0
    stamina: Points = 400
    abilities: tuple[AbilityName, ...] = ()

    @cached_property
    def stats(self) -> dict[Stat, int]:
        """Its base figures, in the order of Stat."""
        shot = self.ranged or Ranged(kind=Shot.NONE, attack=0, ammunition=0, range=0)
        abilities = reduce(or_, self.abilities, Ability(0))
        abilities |= Ability.STONING_GAZE if self.stoning_gaze is not None else 0
        abilities |= Ability.STONING_TOUCH if self.stoning_touch is not None else 0
        return {
            Stat.MAX_FIGURES: self.figures,
            Stat.MAX_HEALTH: self.health,
            Stat.ATTACK: self.attack,
            Stat.TO_HIT: self.to_hit,
            Stat.DEFENCE: self.defence,
            Stat.RESISTANCE: self.resistance,
            Stat.MOVES: self.moves,
            Stat.HASTE: 0,
            Stat.SIGHT: self.sight,
            Stat.SHOT_KIND: int(shot.kind),
            Stat.SHOT_ATTACK: shot.attack,
            Stat.SHOT_TO_HIT: shot.to_hit,
            Stat.SHOT_RANGE: shot.range,
            Stat.MAX_AMMO: shot.ammunition,
            Stat.THROWN: self.thrown,
            Stat.BREATH: self.breath,
            Stat.GAZE: self.stoning_gaze or 0,
            Stat.TOUCH: self.stoning_touch or 0,
            Stat.POISON: self.poison_touch,
            Stat.REGENERATION: self.regeneration,
            Stat.MAX_MANA: self.mana,
            Stat.MAX_STAMINA: self.stamina,
            Stat.ABILITIES: int(abilities),
        }


class Kind(Body, Named):
    index: int = 0
    """Its number in the unit table's `kind` column. Saves hold the id instead."""
    experience: int = 0
    """For whoever destroys it."""
    health_a_level: int = 0
    realm: str | None = None
    """Of a summons or a node."""


class Drives(Definition):
    """In hundredths."""

    greed: int
    safety: int
    glory: int
    curiosity: int


class HeroClass(Definition):
    drives: Drives
    urges: dict[str, int]
    """The weight of each kind of errand. One left out is never chosen."""
    zeal: int
    """How far it goes out of its way to start a fight, in tiles. With 0 it never fights."""
    flag_price_percent: int = 100
    """0 for a class that takes no flags."""
    keeps_distance: bool = False
    skills: dict[Name, int] = {}
    """The level at which each is learned."""


class Hiring(Definition):
    """What a champion, company or summons costs: once, and then each war hour."""

    price: int = 0
    ticks: int = 60
    level: int = 1
    """Of the building that trains it."""
    upkeep: int = 0
    food: int = 0
    mana: int = 0


class UnitKind(Kind):
    hiring: Hiring | None = None
    role: Role = Role.MONSTER
    hero: HeroClass | None = None
    motive: MotiveName = Motive.GUARD
    loot: int = 0
    boss: bool = False
    look: Name | None = None
    """The sprite that it shares with others."""
    colour: str | None = None
    """Shown in place of its owner's, as #rrggbb."""
    unarmed: bool = False
    """Its blows are heard as teeth, claws or fists."""
    gear: tuple[Name, ...] = ()
    arrival_ticks: int = 0
    """Between one resident of a building and the next."""
    replace_ticks: int = 300

    @cached_property
    def is_champion(self) -> bool:
        return self.role is Role.HERO and self.hiring is not None


class Requirements(Definition):
    buildings: tuple[Name, ...] = ()
    heroes: int = 0
    tax: int = 0


class Upgrade(Definition):
    price: int
    work: int = 150
    needs: Requirements = Requirements()
    effect: Effect = Effect()


class Service(Definition):
    """Something that a hero pays for and spends time on."""

    price: int
    ticks: int
    flow: Flow
    experience: int = 0
    again_ticks: int = 0
    """Before the same hero wants it again."""


class Income(Definition):
    gold: int
    """For each level."""
    ticks: int


class Raids(Definition):
    first_tick: int
    every_ticks: int
    gathering_ticks: int = 100
    size: int
    units: tuple[Name, ...]
    motive: MotiveName = Motive.RAID


class Lair(Definition):
    hoard: int
    raids: Raids | None = None


class BuildingKind(Kind):
    size: int
    sight: Points = 7
    defence: Points = 4
    resistance: Points = 30
    price: int | None = None
    """None for what the ruler cannot build."""
    flat_price: bool = False
    work: int = 200
    """Ticks of one worker's labour."""
    castle_level: int = 1
    research: Name | None = None
    least_distance: int = 0
    """From the castle."""
    upgrades: tuple[Upgrade, ...] = ()
    residents: dict[Name, tuple[int, ...]] = {}
    """How many of each kind it keeps, by level."""
    till: bool = False
    income: Income | None = None
    sells: tuple[Name, ...] = ()
    lures: bool = False
    """A hero who stops nearby shops here."""
    beds: tuple[int, ...] = ()
    services: dict[str, Service] = {}
    seat: bool = False
    """The kingdom falls with it."""
    barrier: bool = False
    gate: bool = False
    revives: bool = False
    relays_spells: bool = False
    lair: Lair | None = None
    pull: int = 24
    """How far its claim to the land reaches. With 0 it is no part of a town."""
    for_armies: bool = False
    """It belongs only in a level with armies."""
    trains: tuple[Name, ...] = ()
    food: int = 0
    mana_yield: int = 0
    """Each harvest, like `food`."""
    stores_food: int = 0
    convoys: tuple[int, ...] = ()
    """Wagons that may be out, by level."""
    makes_wagons: bool = False
    coastal: bool = False
    landmark: bool = False
    """It cannot be harmed."""
    portal: bool = False

    @cached_property
    def top_level(self) -> int:
        return len(self.upgrades) + 1

    @cached_property
    def is_wall(self) -> bool:
        return self.barrier and not self.gate

    @cached_property
    def has_door(self) -> bool:
        return self.size > 2
