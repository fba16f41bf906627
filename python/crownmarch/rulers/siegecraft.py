"""The steward's warstone, camp and wagons, and the gold that it keeps for them."""

from collections.abc import Iterator

from crownmarch.commands import Command, FillCamp, LiftSiege, LoadWagon, OrderWagon, PitchCamp, RaiseWarstone
from crownmarch.core.geometry import Spot
from crownmarch.rulers import aims, detachments, marching, muster
from crownmarch.views.war_knowledge import WarKnowledge

SITES_TRIED = 12
SPREAD = 5


def war_chest(known: WarKnowledge) -> int:
    """Gold that is not to be spent on anything else. It keeps a camp's price only if it has most of it."""
    if not aims.is_for_a_siege(known):
        return 0
    rules = known.content.war.sieges
    camp = rules.camp_prices[0] * (not known.camp and aims.needs_feeding(known))
    return rules.warstone_prices[0] * (not known.warstone) + camp * (2 * known.gold >= camp)


def _round(known: WarKnowledge, spot: Spot) -> Iterator[tuple[int, int]]:
    for _ in range(SITES_TRIED):
        yield spot.x + known.dice.between(-SPREAD, SPREAD), spot.y + known.dice.between(-SPREAD, SPREAD)


def open_or_lift_siege(known: WarKnowledge) -> Iterator[Command]:
    if aims.is_long_war(known) and not aims.is_strong(known):
        yield LiftSiege()
    elif known.keep and known.banner and not known.warstone:
        stage = marching.staging_ground(known, known.keep)
        if known.banner.spot.near(stage, SPREAD) and any(
            each.spot.near(stage, SPREAD) for each in known.troops
        ):
            yield from (RaiseWarstone(x, y) for x, y in _round(known, stage))


def feed_the_host(known: WarKnowledge) -> Iterator[Command]:
    yield from map(FillCamp, known.wagons)
    yield from map(LoadWagon, known.wagons)
    if not known.banner or not aims.needs_feeding(known):
        return
    if known.warstone and not known.camp:
        yield from (PitchCamp(x, y) for x, y in _round(known, known.warstone))
    if not (convoy := detachments.convoy(known)):
        return
    load, order = known.content.war.wagons.holds, OrderWagon(convoy.id)
    paid_for = known.price(order) <= known.gold - war_chest(known) - muster.wages_kept(known)
    if paid_for and known.camp_food < load and known.stock["food"] - known.due["food"] >= load // 2:
        yield order
