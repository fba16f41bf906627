"""The closed sets that content chooses from and the rules understand."""

from enum import IntEnum, IntFlag, StrEnum, auto
from typing import Annotated, Any, TypeVar

from pydantic import BeforeValidator

from crownmarch.content.reading import hint

Numbered = TypeVar("Numbered", bound=IntEnum | IntFlag)


class Stat(StrEnum):
    """What a modifier can change. Each is a column of the unit table."""

    MAX_FIGURES = auto()
    MAX_HEALTH = auto()
    ATTACK = auto()
    TO_HIT = auto()
    DEFENCE = auto()
    RESISTANCE = auto()
    MOVES = auto()
    HASTE = auto()  # percent more movement, after the cap
    SIGHT = auto()
    SHOT_KIND = auto()
    SHOT_ATTACK = auto()
    SHOT_TO_HIT = auto()
    SHOT_RANGE = auto()
    MAX_AMMO = auto()
    THROWN = auto()
    BREATH = auto()
    GAZE = auto()  # the modifier of a stoning gaze
    TOUCH = auto()  # the modifier of a stoning touch
    POISON = auto()
    REGENERATION = auto()  # health a round
    MAX_MANA = auto()
    MAX_STAMINA = auto()
    ABILITIES = auto()


class Ability(IntFlag):
    FIRST_STRIKE = auto()
    LONG_RANGE = auto()
    LARGE_SHIELD = auto()
    MAGIC_WEAPON = auto()
    FANTASTIC = auto()
    WEAPON_IMMUNITY = auto()
    MISSILE_IMMUNITY = auto()
    MAGIC_IMMUNITY = auto()
    FIRE_IMMUNITY = auto()
    FIRE_BREATH = auto()
    STONING_GAZE = auto()
    STONING_TOUCH = auto()
    TIRELESS = auto()
    FORESTER = auto()
    MOUNTAINEER = auto()
    PATHFINDING = auto()
    SWIMMING = auto()
    FLYING = auto()
    SAILING = auto()
    NON_CORPOREAL = auto()
    WIND_WALKING = auto()
    PACK_ANIMAL = auto()
    TELEPORTING = auto()
    MERGING = auto()
    PLANE_SHIFT = auto()
    UNSEEN = auto()  # enemies do not notice it
    LIFE_DRAIN = auto()  # its melee heals it by what it deals
    ARMOUR_PIERCING = auto()  # its target has half its defence


class Way(IntEnum):
    """A row of the table of movement costs."""

    WALKING = 0
    FORESTER = auto()
    MOUNTAINEER = auto()
    PATHFINDING = auto()
    SWIMMING = auto()
    FLYING = auto()
    SAILING = auto()
    NON_CORPOREAL = auto()
    PACK_ANIMAL = auto()


class Terrain(IntEnum):
    GRASS = 0
    DESERT = auto()
    FOREST = auto()
    HILLS = auto()
    MOUNTAIN = auto()
    VOLCANO = auto()
    SWAMP = auto()
    TUNDRA = auto()
    RIVER = auto()
    RIVER_MOUTH = auto()
    SHORE = auto()
    OCEAN = auto()
    ROCK = auto()
    ROAD = auto()  # a column of the cost table; on the map, roads lie over the terrain


class Shot(IntEnum):
    NONE = 0
    BOW = auto()
    SLING = auto()
    ROCK = auto()
    MAGIC = auto()


class Motive(IntEnum):
    """What a unit with no mind does with itself."""

    NONE = 0
    GUARD = auto()
    HUNT = auto()
    RAID = auto()
    ROB = auto()
    FOLLOW = auto()
    GATHER = auto()
    MARCH = auto()  # with a host


class Role(StrEnum):
    HERO = auto()
    WORKER = auto()
    COLLECTOR = auto()
    CARAVAN = auto()
    VILLAGER = auto()
    MONSTER = auto()
    COMPANY = auto()
    SUMMON = auto()
    WAGON = auto()


MINDLESS = (Role.MONSTER, Role.COMPANY, Role.SUMMON)


class Flow(StrEnum):
    """The kinds under which gold is booked."""

    BOUNTY = auto()
    CONSTRUCTION = auto()
    RESEARCH = auto()
    REVIVAL = auto()
    THEFT = auto()
    TAX = auto()
    TRADE = auto()
    REFUND = auto()
    DEMOLITION = auto()
    WINDFALL = auto()
    REWARD = auto()
    LOOT = auto()
    CHEST = auto()
    PLUNDER = auto()
    EQUIPMENT = auto()
    SUPPLIES = auto()
    STUDY = auto()
    LEISURE = auto()
    UPKEEP = auto()
    HIRING = auto()
    SPELLS = auto()
    LOST = auto()
    SHOPKEEPERS = auto()
    SAVINGS = auto()  # what a crown starts with, and what heroes bring or take away


class FlagKind(StrEnum):
    EXPLORE = auto()
    KILL = auto()
    DEFEND = auto()
    WARN = auto()
    BANNER = auto()


class Topic(StrEnum):
    THREATS = auto()
    HEROES = auto()
    GOLD = auto()
    CROWN = auto()


def _by_name(members: type[Numbered]) -> BeforeValidator:
    known = {name.lower(): member for name, member in members.__members__.items()}

    def look_up(word: Any) -> Any:
        if isinstance(word, members):
            return word
        if (name := str(word).strip().casefold()) not in known:
            raise ValueError(f"unknown word{hint(name, known)}")
        return known[name]

    return BeforeValidator(look_up)


AbilityName = Annotated[Ability, _by_name(Ability)]
WayName = Annotated[Way, _by_name(Way)]
TerrainName = Annotated[Terrain, _by_name(Terrain)]
ShotName = Annotated[Shot, _by_name(Shot)]
MotiveName = Annotated[Motive, _by_name(Motive)]
