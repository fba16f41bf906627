"""What the economy's stories share."""

from crownmarch.content.terms import Flow
from crownmarch.core.text import say
from crownmarch.minds import errand, resting, spending
from crownmarch.state.gold import Holder


def send_shopping(town, hero, shop):
    errand.assign(town.world, hero, spending.Shop(building=shop), say("Sent."))


def shop_once(town, hero, shop):
    """One visit, from setting out to leaving the counter. The hero then stays where it is."""
    send_shopping(town, hero, shop)
    visit = town.world.errands[hero]
    town.run_until(lambda: town.world.errands.get(hero) is not visit)
    town.hold(hero)


def send_to_bed(town, hero, building):
    errand.assign(town.world, hero, resting.Rest(building=building), say("Sent."))


def destination(town, unit):
    """The building that its errand leads to, if any."""
    return getattr(town.world.errands.get(unit), "building", None)


def beside(town, building):
    return tuple(town.units.door(building)[:2])


def delivered(town, flow=Flow.TAX):
    return town.crown.ledger.total(flow, Holder.LOAD, Holder.TREASURY)


def lost(town):
    return town.crown.ledger.total(Flow.LOST)


def trips(town):
    return town.crown.tally.get("caravan trips", 0)


def without_collectors(town):
    """Keep the collectors at home, so that tills can be watched."""
    for collector in town.collectors:
        town.hold(collector, 1400)
