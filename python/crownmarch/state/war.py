"""The records of armies, supply and sieges."""

from enum import IntEnum

from msgspec import Struct, field

from crownmarch.core.geometry import Spot
from crownmarch.state.gold import Account, Ledger


class Fed(IntEnum):
    """Where a unit's food comes from: its `fed` column."""

    LAND = 0
    HOME = 1
    SETTLEMENT = 2
    SANCTUARY = 3
    CAMP = 4
    WAGON = 5
    SPILL = 6
    RESERVES = 7  # The land is not enough, but it does not feel that yet.
    SHORT = 8


class Larder(Struct):
    """Food in the field."""

    food: Account
    crumbs: int = 0
    """Thousandths eaten and not yet booked."""
    warned: bool = False
    hunger: int = 0
    """What drew on it at the last count, in thousandths of a mouth that the land does not feed."""


class Host(Struct):
    """Those who rally to a Banner flag. Its members have the flag's id in their `host` column."""

    size: int = 0
    """How many units it wants; 0 for an even share."""
    dealt: bool = False
    """The army has been shared out since its Banner was posted, or given a size."""
    manned: bool = False
    """It had members when they were last counted."""
    leader: int = 0
    way: int = 0
    gather_until: int = 0
    breaks_off_until: int = 0
    barred: bool = False
    """There is no way to its banner, and its crown has been told."""


class Wagon(Struct):
    larder: Larder
    flag: int
    """Whoever heads this flag's host, or takes it, leads the wagon until the reins are handed over."""
    leader: int = 0
    hitched: bool = False
    """Its leader has come to fetch it."""
    halted: bool = False
    left_behind: bool = False


class Spill(Struct):
    """Food on the ground, for anyone."""

    spot: Spot
    larder: Larder
    until: int
    wreck: bool = False


class Siege(Struct):
    warstone: int
    defender: int
    camp: int = 0
    larder: Larder | None = None
    camp_wait_until: int = 0


class Army(Struct):
    food: Account
    mana: int = 0
    provisions: Ledger = field(default_factory=Ledger)
    """The books of its food."""
    upkeep_at: int = 0
    warned: list[str] = []
    """What it has been told that it will be short of, for the upkeep next due."""
    vault: list[str] = []
    """Magic items that no champion has room for."""
    siege: Siege | None = None
    hunger_told_at: int = -(10**9)
