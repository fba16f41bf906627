"""The invariants that hold between any two ticks."""

from collections.abc import Iterator

import numpy as np

from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.core.arrays import where_true
from crownmarch.core.ids import ROW_MASK
from crownmarch.economy import claims, ledger
from crownmarch.minds import errand
from crownmarch.state.gold import Holder
from crownmarch.state.records import Purpose
from crownmarch.state.units import STAND, WILD
from crownmarch.state.world import World

STUCK_TICKS = 30 * TICKS_A_SECOND


def _limits(world: World) -> Iterator[str]:
    """No account is overdrawn or over its limit, and no sale is left half made."""
    most = {
        Holder.TILL: world.rules.tax.till_holds,
        Holder.LOAD: world.rules.tax.collector_carries,
        Holder.SHOP: 0,
    }
    for account in ledger.accounts(world):
        gold = account.gold
        if gold < 0 or (account.crown != WILD and gold > most.get(account.holder, gold)):
            yield f"unbalanced books: the {account.holder} of {account.owner} holds {gold}"


def _overbooked(world: World, building: int) -> Iterator[str]:
    record, beds = world.buildings[building], world.building_kind(building).beds
    room = {Purpose.TILL: 1, Purpose.BED: beds[world.level_of(building) - 1] if beds else 0}
    for purpose, most in room.items():
        if (held := claims.count(record, purpose)) > most:
            yield f"too many claims: {held} on a {purpose} of the {record.kind} {building}"


def _claims(world: World) -> Iterator[str]:
    for building, record in world.buildings.items():
        if record.expected:
            yield from _overbooked(world, building)
        for unit in record.expected:
            if unit not in world.minds or world.minds[unit].claim != building or unit not in world.errands:
                yield f"claim with no owner: the {record.kind} {building} expects {unit}"
    for unit, mind in world.minds.items():
        if mind.claim and (
            mind.claim not in world.buildings or unit not in world.buildings[mind.claim].expected
        ):
            yield f"claim with no owner: {unit} holds a claim that {mind.claim} does not know"
    for flag, bounty in world.bounties.items():
        for hero in bounty.takers:
            if hero not in world.heroes or world.heroes[hero].bounty != flag:
                yield f"claim with no owner: flag {flag} is held by {hero}"
    for unit, held in ((unit, record.bounty) for unit, record in world.heroes.items()):
        if held and (held not in world.bounties or unit not in world.bounties[held].takers):
            yield f"claim with no owner: {unit} holds a flag that does not know it"


def _references(world: World) -> Iterator[str]:
    units = world.units
    holders = {
        "building record": world.buildings,
        "hero record": world.heroes,
        "mind": world.minds,
        "errand": world.errands,
        "modifier": world.modifiers,
        "job": [job for crown in world.crowns.values() for job in crown.works],
        "arrival": [arrival.building for arrival in world.arrivals],
        "flag": [bounty.target for bounty in world.bounties.values() if bounty.target and not bounty.lost],
        "answer": [hero for bounty in world.bounties.values() for hero in bounty.answers],
        "indoors": units.indoors[where_true(units.indoors)].tolist(),
        "home": units.home[where_true(units.home)].tolist(),
    }
    for what, things in holders.items():
        named = np.fromiter(things, dtype=np.int64)
        yield from (
            f"reference to the dead: {what} of {thing}" for thing in named[~units.all_exist(named)].tolist()
        )


class Auditor:
    """Looks at a world after each tick. It remembers where units stood, to tell who is stuck."""

    def __init__(self) -> None:
        self._marks = np.zeros((2, 0), dtype=np.int64)
        self._since = np.zeros(0, dtype=np.int64)

    def _stuck(self, world: World) -> Iterator[str]:
        """Those with somewhere to go who have neither moved nor fought for 30 s, or who stand in a wall."""
        units = world.units
        marks = np.stack((units.id, units.y * world.land.size + units.x))
        grown = len(units) - len(self._since)
        self._marks, self._since = np.pad(self._marks, ((0, 0), (0, grown))), np.pad(self._since, (0, grown))
        fine = (
            (units.order == STAND)
            | (units.engaged > 0)
            | (units.moves == 0)
            | (marks != self._marks).any(axis=0)
        )
        self._marks, self._since[fine] = marks, world.tick
        for unit in units.id[where_true(world.tick - self._since == STUCK_TICKS)].tolist():
            where, doing = units.spot(unit)[:2], errand.doing(world, unit)
            yield f"stuck unit: {world.name_of(unit)} {unit} at {where}: {doing}"
        rows = where_true(units.moves)
        under = world.derived.blocker[units.plane[rows], units.y[rows], units.x[rows]] - 1
        for unit in units.id[rows[(under >= 0) & (world.content.barriers[units.kind[under]] == 0)]].tolist():
            yield f"stuck unit: {world.name_of(unit)} {unit} is inside a building's walls"
        for unit in world.minds:
            if units.wake_at.item(unit & ROW_MASK) > world.tick + 10 * STUCK_TICKS:
                yield f"stuck unit: {world.name_of(unit)} {unit} will not wake"

    def faults(self, world: World) -> list[str]:
        checks = (ledger.imbalances, _limits, _claims, _references, self._stuck)
        return [f"tick {world.tick}: {fault}" for check in checks for fault in check(world)]
