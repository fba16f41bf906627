"""Where gold can be, and the record of how it got there."""

from enum import StrEnum, auto

from msgspec import Struct

from crownmarch.content.terms import Flow


class Holder(StrEnum):
    OUTSIDE = auto()  # where gold comes from, and goes when it leaves play
    TREASURY = auto()
    BOUNTY = auto()
    SHOP = auto()
    TILL = auto()
    LOAD = auto()
    PURSE = auto()
    CHEST = auto()
    # Food is held and booked the same way, in books of its own.
    STOREHOUSE = auto()
    CAMP = auto()
    WAGON = auto()
    SPILL = auto()


FOOD = frozenset({Holder.STOREHOUSE, Holder.CAMP, Holder.WAGON, Holder.SPILL})


class Account(Struct, array_like=True, gc=False):
    holder: Holder
    crown: int
    owner: int = 0
    gold: int = 0


class Entry(Struct, array_like=True, gc=False):
    tick: int
    flow: Flow
    gold: int
    source: Holder
    sink: Holder
    source_owner: int
    sink_owner: int


class Ledger(Struct):
    """One crown's books. Gold that passes to or from another crown is OUTSIDE in them."""

    totals: dict[tuple[Flow, Holder, Holder], int] = {}
    """By kind, source and sink."""
    latest: list[Entry] = []
    history: list[int] = []
    """The treasury, once in `history_ticks`."""
    history_ticks: int = 25

    def total(
        self, flow: Flow | None = None, source: Holder | None = None, sink: Holder | None = None
    ) -> int:
        return sum(
            gold
            for (kind, start, end), gold in self.totals.items()
            if flow in {None, kind} and source in {None, start} and sink in {None, end}
        )
