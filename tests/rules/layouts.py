"""Measured runs that differ in one choice of the ruler's. docs/gold.md gives their figures."""

from collections import Counter

from kingdom_kit import make_level

from crownmarch.commands import SetTax
from crownmarch.content.terms import Flow
from crownmarch.economy import ledger
from crownmarch.game.game import Game
from crownmarch.state.gold import Holder

CASTLE = (20, 64)
SAMPLE_TICKS = 5


def play(seed, ticks, buildings, lairs=(), policy="normal", castle_level=2, **level):
    start = {"castle_level": castle_level, "buildings": buildings}
    game = Game.new(make_level(size=160, castle=CASTLE, start=start, lairs=list(lairs), **level), seed)
    world, crown = game.world, game.crown
    chosen = world.rules.tax.policies[policy]
    assert game.apply(SetTax(chosen.threshold, chosen.caution)) is None
    waiting = 0
    for _ in range(ticks):
        game.step()
        if world.tick % SAMPLE_TICKS == 0:
            held = ledger.holdings(world)
            waiting += SAMPLE_TICKS * (held[crown.faction, Holder.TILL] + held[crown.faction, Holder.LOAD])
    return Counter(
        delivered=ledger.tax_delivered(crown),
        earned=crown.ledger.total(sink=Holder.TILL),
        dropped=crown.ledger.total(Flow.LOST),
        coin_ticks_waiting=waiting,
        mules=crown.tally.get("caravans lost", 0),
        collectors=crown.tally.get("collectors lost", 0),
    )


def placed(kind, *spots, level=1):
    return [{"kind": kind, "at": list(spot), "level": level} for spot in spots]


def dens(*spots):
    return [{"kind": "wolf_den", "at": list(spot)} for spot in spots]


def far_district(seed, ticks, *, office):
    """Three markets 80 tiles from the castle, in peace."""
    markets = placed("market", (100, 56), (100, 72), (108, 64), level=2)
    return play(seed, ticks, markets + placed("tax_office", (100, 64)) * office, castle_level=1)


def one_post(seed, ticks, *, tiles, wolves=True):
    """A post so many tiles east, in a country with a wolf den 50 tiles off the way."""
    country = dens((90, 118)) if wolves else []
    return play(seed, ticks, placed("trading_post", (CASTLE[0] + tiles, CASTLE[1])), country)


def under_policy(seed, ticks, *, policy):
    """Three markets and four houses some 60 tiles out, between two wolf dens."""
    town = [
        *placed("market", (76, 54), (76, 74), (86, 64)),
        *placed("house", (68, 60), (68, 70), (60, 54), (60, 76)),
    ]
    return play(seed, ticks, town, dens((70, 20), (70, 110)), policy, castle_level=3)


def summed(run, seeds, ticks, **choice):
    return sum((run(seed, ticks, **choice) for seed in seeds), Counter())
