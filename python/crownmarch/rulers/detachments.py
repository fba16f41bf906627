"""The steward's lesser Banners: a carter who takes its wagons to and fro, and a guard for the town.

It tells them from the host, and from each other, by their sizes.
"""

from collections.abc import Iterator

from crownmarch.commands import CancelFlag, Command, MoveBanner, PostFlag, SizeBanner
from crownmarch.content.terms import FlagKind
from crownmarch.core.geometry import Spot
from crownmarch.rulers import aims, marching
from crownmarch.views.war_knowledge import Banner, WarKnowledge

CONVOY_SIZE = 1
BEHIND_THE_HOST = 3


def convoy(known: WarKnowledge) -> Banner | None:
    return next((each for each in known.banners if each.size == CONVOY_SIZE), None)


def _convoy_station(known: WarKnowledge, host: Spot) -> Spot | None:
    """Laden wagons go to the camp, or else to the host. Empty ones go home to load."""
    if not (known.wagons or aims.needs_feeding(known)) or not known.stable:
        return None
    if any(known.wagons.values()):
        return known.camp or host.toward(known.home, BEHIND_THE_HOST)
    return known.stable if known.wagons else host


def _guard_station(known: WarKnowledge) -> Spot | None:
    """A long war spares a guard from a large army, but not while the town is under siege."""
    if not aims.is_long_war(known) or aims.siege_works(known):
        return None
    plan = known.content.steward.war.long_war
    posted = any(each.size == plan.guard_size for each in known.banners)
    if len(known.troops) < plan.guard_size * (2 if posted else plan.guard_one_in):
        return None
    return min(
        (each.spot for each in aims.intruders(known)),
        key=known.home.distance,
        default=marching.parade_ground(known),
    )


def _stations(known: WarKnowledge) -> dict[int, Spot | None]:
    """By size: where each should stand, if it is wanted."""
    if not known.banner:
        return {}
    guard_size = known.content.steward.war.long_war.guard_size
    return {CONVOY_SIZE: _convoy_station(known, known.banner.spot), guard_size: _guard_station(known)}


def size_the_newest(known: WarKnowledge) -> Iterator[Command]:
    """On the tick after a Banner is posted, before any troops have left the host for it."""
    for banner in known.banners:
        if not banner.size and banner != known.banner:
            sizes = {each.size for each in known.banners}
            wanted = (size for size, spot in _stations(known).items() if spot and size not in sizes)
            size = next(wanted, 0)
            yield SizeBanner(banner.id, size) if size else CancelFlag(banner.id)


def moves(known: WarKnowledge) -> Iterator[Command]:
    for size, station in _stations(known).items():
        banner = next((each for each in known.banners if each.size == size), None)
        if station and not banner:
            yield PostFlag(FlagKind.BANNER, 0, *station)
        elif banner and not station:
            yield CancelFlag(banner.id)
        elif banner and station and not station.near(banner.spot, marching.BANNER_SLACK):
            yield MoveBanner(banner.id, *station)
