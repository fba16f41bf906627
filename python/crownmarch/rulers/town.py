"""What the steward builds, and where."""

from collections import Counter
from collections.abc import Iterator

from crownmarch.commands import Build, Command, Research, Upgrade
from crownmarch.content.kinds import BuildingKind
from crownmarch.content.terms import Role
from crownmarch.core.geometry import Spot
from crownmarch.views.knowledge import Knowledge

SITES_TRIED = 60
LAIR_BERTH = 30
ELBOW_ROOM = 3
CLOSE_PACKED = 20
"""With more buildings than this, it starts looking farther out."""


def _has_elbow_room(known: Knowledge, kind: BuildingKind, spot: Spot) -> bool:
    return not known.has_road(spot.footprint(kind.size)) and all(
        max(abs(spot.x - each.spot.x), abs(spot.y - each.spot.y))
        >= (kind.size + each.kind.size + 1) // 2 + ELBOW_ROOM
        for each in known.buildings
    )


def _candidates(known: Knowledge, kind: BuildingKind) -> Iterator[Spot]:
    """Spots ever farther from the castle. Towers face the nearest known lair; trading posts shun them."""
    home, dice = known.home, known.dice
    if kind.coastal:
        yield from (sea.toward(home, kind.size // 2 + 1) for sea in known.coast()[:SITES_TRIED])
        return
    threat = min((lair.spot for lair in known.lairs), key=home.distance, default=None)
    centre = home.toward(threat, 11) if kind.ranged and threat else home
    sprawl = max(len(known.buildings) - CLOSE_PACKED, 0) // 3
    for attempt in range(SITES_TRIED):
        bearing = centre._replace(x=centre.x + dice.between(-50, 50), y=centre.y + dice.between(-50, 50))
        reach = (
            kind.least_distance + 2 + attempt // 6
            if kind.least_distance
            else attempt // 4 + (centre == home) * (8 + sprawl)
        )
        spot = centre.toward(bearing, reach)
        if not kind.least_distance or not any(
            lair.spot.near(point, LAIR_BERTH - attempt // 4)
            for lair in known.lairs
            for point in (spot, home.toward(spot, 25))
        ):
            yield spot


def site_for(known: Knowledge, kind_id: str) -> Build | None:
    kind = known.content.buildings[kind_id]
    sites = (Build(kind_id, *spot) for spot in _candidates(known, kind) if _has_elbow_room(known, kind, spot))
    return next((site for site in sites if known.allows_but_for_gold(site)), None)


def trading_post(known: Knowledge) -> str | None:
    """The kind of building that sends caravans, if a goal calls for them."""
    if any(goal.caravan_trips for goal in known.goals):
        kinds = known.content.buildings.values()
        return next(kind.id for kind in kinds if known.content.houses(kind, Role.CARAVAN))
    return None


def wishes(known: Knowledge) -> Iterator[Command | str]:
    """Upgrades, and kinds of building, the most wanted first."""
    have = Counter(each.kind.id for each in known.buildings)
    wanted: Counter[str] = Counter()
    post, castle = trading_post(known), Upgrade(known.castle)
    castle_level = max(
        [goal.castle_level or 1 for goal in known.goals]
        + [known.content.buildings[post].castle_level if post else 1]
    )
    guilds = [each for each in known.buildings if known.content.houses(each.kind, Role.HERO)]
    goods = known.content.goods
    armourers = [each for each in known.buildings if any(goods[good].after for good in each.kind.sells)]
    for place, kind in enumerate(known.content.steward.build_order):
        if place == known.content.steward.essentials:
            for goal in known.goals:
                yield from (each for each, count in goal.built.items() if have[each] < count)
            if next(each.level for each in known.buildings if each.id == known.castle) < castle_level:
                yield castle
            if post and not have[post]:
                yield post
        if place == 2 * known.content.steward.essentials:
            yield from (Upgrade(each.id) for each in (*armourers, *guilds) if each.level == 1)
        wanted[kind] += 1
        if have[kind] < wanted[kind]:
            yield kind
    shops = [each for each in known.buildings if each.kind.sells or each.kind.ranged]
    yield from (Upgrade(each.id) for each in sorted([*shops, *guilds], key=lambda each: each.level))
    yield castle
    if known.gold > known.content.steward.rich:
        for each in known.buildings:
            yield from (
                Research(each.id, key)
                for key, one in known.content.researches.items()
                if one.improves and one.building == each.kind.id
            )


def first_possible(
    known: Knowledge, wanted: Iterator[Command | str], gold: int
) -> tuple[Command | None, bool]:
    """The first wish that is possible, unless it cannot be paid for yet; and whether there is such a wish."""
    for wish in wanted:
        if isinstance(wish, str):
            if not known.can_build(wish):
                continue
            if known.price(wish) > gold:
                return None, True
            if site := site_for(known, wish):
                return site, True
        elif known.allows_but_for_gold(wish):
            return wish if known.price(wish) <= gold else None, True
    return None, False


def is_crew_busy(known: Knowledge) -> bool:
    return sum(each.busy for each in known.buildings) >= 2


def next_work(known: Knowledge, gold: int) -> Command | None:
    """If its next wish cannot be paid for yet, nothing: the steward saves for it."""
    return None if is_crew_busy(known) else first_possible(known, wishes(known), gold)[0]
