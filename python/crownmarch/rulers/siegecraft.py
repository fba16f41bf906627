"""The steward's warstone, camp and wagons, and the gold that it keeps for them."""

from collections.abc import Iterator

from crownmarch.commands import Command, DisbandWagon, FillCamp, OrderWagon, PitchCamp, RaiseWarstone
from crownmarch.core.geometry import Spot
from crownmarch.rulers import aims, marching, muster
from crownmarch.views.war_knowledge import WarKnowledge

SITES_TRIED = 12
SPREAD = 5


def _needs_feeding(known: WarKnowledge) -> bool:
    return aims.is_for_a_siege(known) and known.mouths > known.content.war.supply.land_mouths


def war_chest(known: WarKnowledge) -> int:
    """Gold that is not to be spent on anything else. It keeps a camp's price only if it has most of it."""
    if not aims.is_for_a_siege(known):
        return 0
    rules = known.content.war.sieges
    camp = rules.camp_prices[0] * (not known.camp and _needs_feeding(known))
    return rules.warstone_prices[0] * (not known.warstone) + camp * (2 * known.gold >= camp)


def _round(known: WarKnowledge, spot: Spot) -> Iterator[tuple[int, int]]:
    for _ in range(SITES_TRIED):
        yield spot.x + known.dice.between(-SPREAD, SPREAD), spot.y + known.dice.between(-SPREAD, SPREAD)


def open_siege(known: WarKnowledge) -> Iterator[Command]:
    if known.keep and known.banner and not known.warstone:
        stage = marching.staging_ground(known, known.keep)
        if known.banner.spot.near(stage, SPREAD) and any(
            each.spot.near(stage, SPREAD) for each in known.troops
        ):
            yield from (RaiseWarstone(x, y) for x, y in _round(known, stage))


def feed_the_host(known: WarKnowledge) -> Iterator[Command]:
    yield from map(FillCamp, known.wagons)
    yield from (DisbandWagon(wagon) for wagon, food in known.wagons.items() if not food)
    if not known.banner or not _needs_feeding(known):
        return
    if known.warstone and not known.camp:
        yield from (PitchCamp(x, y) for x, y in _round(known, known.warstone))
    load, order = known.content.war.wagons.holds, OrderWagon(known.banner.id)
    paid_for = known.price(order) <= known.gold - war_chest(known) - muster.wages_kept(known)
    if paid_for and known.camp_food < load and known.stock["food"] - known.due["food"] >= load // 2:
        yield order
