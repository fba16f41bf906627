"""Companies and summons rally to Banner flags, march as one, and share their ways of moving."""

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Ability, FlagKind, Motive, Way
from crownmarch.core.arrays import Ints, any_true, where_true
from crownmarch.core.geometry import Spot, within
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import effects, ground, orders
from crownmarch.kingdom import bounties
from crownmarch.state.units import GO, WILD
from crownmarch.state.war import Host
from crownmarch.state.world import World
from crownmarch.war import recruiting

BANNER_SLACK = 3
SHIPS_SLACK = 9
SAILING = int(Ability.SAILING)


def banners_of(world: World, faction: int) -> list[int]:
    return [flag for flag, each in bounties.of_crown(world, faction).items() if each.kind is FlagKind.BANNER]


def members(world: World, flag: int) -> Ints:
    return where_true(world.units.host == flag)


def open_ways(abilities: list[int]) -> list[Way]:
    """The ways of moving that a group shares."""
    some = Ability(int(np.bitwise_or.reduce(abilities)))
    ways = [Way.WALKING]
    ways += [Way.FORESTER] * (Ability.FORESTER in some) + [Way.MOUNTAINEER] * (Ability.MOUNTAINEER in some)
    ghostly = all(each & Ability.NON_CORPOREAL for each in abilities)
    if Ability.PATHFINDING in some or (Ability.FORESTER | Ability.MOUNTAINEER) in some or ghostly:
        ways.append(Way.PATHFINDING)
    if Ability.WIND_WALKING in some:
        ways.append(Way.FLYING)
    own = {effects.way_of(each) for each in abilities}
    return ways + list(own) * (len(own) == 1 and not own <= set(ways))


def cheapest_way(world: World, rows: Ints, goal: Spot) -> Way:
    """Of the ways open to these units together, the one that gets the first of them there for least."""
    units, row = world.units, rows.item(0)
    ways, here = open_ways(units.abilities[rows].tolist()), units.spot(row)
    if len(ways) == 1:
        return ways[0]
    goal = (
        goal
        if goal.plane == here.plane
        else min((p for p in world.portals if p.plane == here.plane), key=here.distance, default=here)
    )

    def cost(way: Way) -> int:
        graph = ground.routes_for(world, here.plane, way, units.faction.item(row)).graph
        found = graph.distance(here.x, here.y, *goal.around(BANNER_SLACK))
        return found if found >= 0 else 1 << 40

    present = units.way.item(row)
    return min(ways, key=lambda way: (cost(way), way != present))


def _release(world: World, rows: Ints) -> None:
    """They guard the place where they stand."""
    units = world.units
    units.host[rows], units.motive[rows], units.fights[rows] = 0, Motive.GUARD.value, 1
    units.post_x[rows], units.post_y[rows] = units.x[rows], units.y[rows]
    orders.send(world, rows, units.x[rows], units.y[rows], 1)
    effects.share_way(world, rows, None, 0)


def _shares(world: World, banners: list[int], troops: int) -> dict[int, int]:
    """Banners with a size are filled first; the others split what is left evenly."""
    shares = {}
    for flag in banners:
        shares[flag] = min(world.hosts[flag].size, troops)
        troops -= shares[flag]
    rest = [flag for flag in banners if not world.hosts[flag].size]
    return shares | {flag: (troops + len(rest) - 1 - place) // len(rest) for place, flag in enumerate(rest)}


def _nearest_first(world: World, rows: Ints, spot: Spot) -> Ints:
    gap = (world.units.x[rows] - spot.x) ** 2 + (world.units.y[rows] - spot.y) ** 2
    ordered: Ints = rows[gap.argsort(kind="stable")]
    return ordered


def assign(world: World, faction: int) -> None:
    """Bring each host to its share, moving as few units as may be."""
    units, banners, troops = world.units, banners_of(world, faction), recruiting.troops_of(world, faction)
    for flag in banners:
        world.hosts.setdefault(flag, Host())
    _release(world, troops[(units.host[troops] > 0) & ~np.isin(units.host[troops], banners)])
    shares = _shares(world, banners, len(troops))
    for flag, share in shares.items():
        _release(world, _nearest_first(world, members(world, flag), world.bounties[flag].spot)[share:])
    for flag, share in shares.items():
        free = _nearest_first(world, troops[units.host[troops] == 0], world.bounties[flag].spot)
        joining = free[: share - len(members(world, flag))]
        units.host[joining], units.motive[joining], units.indoors[joining] = flag, Motive.MARCH.value, 0
    world.derived.stale = True


def _steer(world: World, rows: Ints, goal: Spot, slack: int) -> None:
    """Send those who are not fighting, not there, and not already on their way."""
    units = world.units
    there = (np.maximum(abs(units.x[rows] - goal.x), abs(units.y[rows] - goal.y)) <= slack + 1) & (
        units.plane[rows] == goal.plane
    )
    bound = (units.order[rows] == GO) & (
        abs(units.goal_x[rows] - goal.x) + abs(units.goal_y[rows] - goal.y) <= 2
    )
    rows = rows[
        (units.foe[rows] == 0)
        & ~(bound & (units.goal_plane[rows] == goal.plane))
        & (~there | (units.order[rows] == GO))
    ]
    orders.send(world, rows, goal.x, goal.y, slack)
    units.goal_plane[rows] = goal.plane


def _fetchers(world: World, rows: Ints) -> Ints:
    """A member who leads a wagon that is still at the stable goes to fetch it. Returns the others."""
    for wagon, record in world.wagons.items():
        if not record.hitched and any_true(fetching := world.units.id[rows] == record.leader):
            _steer(world, rows[fetching], world.units.spot(wagon), 0)
            effects.share_way(world, rows[fetching], None, 0)
            rows = rows[~fetching]
    return rows


def _march(world: World, host: Host, rows: Ints, banner: Spot) -> None:
    units, rules = world.units, world.content.war.armies
    if not any_true(units.id[rows] == host.leader):
        host.leader = units.id.item(_nearest_first(world, rows, banner)[0])
    lead, row = units.spot(host.leader), host.leader & ROW_MASK
    together = within(units.x[rows] - lead.x, units.y[rows] - lead.y, rules.host_tiles) & (
        units.plane[rows] == lead.plane
    )
    body, strays = np.concatenate(([row], rows[together & (rows != row)])), rows[~together]
    host.way = int(cheapest_way(world, body, banner))
    slowest = int(np.minimum(units.moves[body], world.rules.movement.foot_cap + 2).min())
    effects.share_way(world, body, Way(host.way), slowest)
    effects.share_way(world, strays, None, 0)
    arrived = lead.near(banner, rules.host_tiles)
    centre = banner if arrived else lead
    lured = ~within(units.x[rows] - centre.x, units.y[rows] - centre.y, rules.chase_tiles) & (
        units.foe[rows] > 0
    )
    orders.drop_foes(world, rows[lured & (units.engaged[rows] == 0)])
    units.fights[rows] = ~lured | (units.hurt_at[rows] > world.tick - 10) | (units.order[rows] == GO)
    under_fire = (units.foe[body] > 0) & (units.hurt_at[body] > world.tick - 2 * TICKS_A_ROUND)
    if len(fighting := body[(units.engaged[body] > 0) | under_fire]):
        _steer(world, rows, units.spot(units.foe.item(fighting[0])), BANNER_SLACK)
        return
    if arrived or not len(strays):
        host.gather_until = 0
    else:
        host.gather_until = host.gather_until or world.tick + rules.gather_ticks
    _steer(world, body, lead if world.tick < host.gather_until else banner, BANNER_SLACK)
    _steer(world, strays, lead if world.tick < host.gather_until else banner, BANNER_SLACK)


def march_hosts(world: World) -> None:
    units = world.units
    if world.tick % world.content.war.supply.update_ticks < TICKS_A_ROUND:
        _share_among_parties(world)
    if not world.level.armies:
        return
    world.hosts = {flag: host for flag, host in world.hosts.items() if flag in world.bounties}
    for faction in world.crowns:
        if faction != WILD:
            assign(world, faction)
    for flag, host in world.hosts.items():
        rows, banner = members(world, flag), world.bounties[flag].spot
        afloat = units.abilities[rows] & SAILING > 0
        _steer(world, rows[afloat], banner, SHIPS_SLACK)
        if len(rows := _fetchers(world, rows[~afloat])):
            _march(world, host, rows, banner)


def _share_among_parties(world: World) -> None:
    """The takers of one flag share their ways too, while they are together."""
    units = world.units
    sharing = np.zeros(len(units), dtype=bool)
    for bounty in world.bounties.values():
        if len(bounty.takers) > 1:
            lead = units.spot(bounty.takers[0])
            close = [
                hero & ROW_MASK
                for hero in bounty.takers
                if units.spot(hero).near(lead, world.content.war.armies.host_tiles)
            ]
            rows = np.array(close, dtype=np.int64)
            sharing[rows] = True
            effects.share_way(world, rows, cheapest_way(world, rows, bounty.spot), 0)
    effects.share_way(world, where_true((units.shared_way > 0) & (units.minded > 0) & ~sharing), None, 0)
