"""Companies and summons rally to Banner flags, march as one, and share their ways of moving."""

from functools import cache, reduce
from operator import or_

import numpy as np

from crownmarch.content.base import TICKS_A_ROUND
from crownmarch.content.terms import Ability, FlagKind, Motive, Topic, Way
from crownmarch.core.arrays import ZERO, Ints, any_true, ints, where_true
from crownmarch.core.geometry import Spot, within
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import say
from crownmarch.field import effects, ground, orders
from crownmarch.kingdom import bounties
from crownmarch.state.facts import Weight
from crownmarch.state.units import GO, WILD
from crownmarch.state.war import Host
from crownmarch.state.world import World
from crownmarch.war import recruiting

BANNER_SLACK = 3
SLACKS = (BANNER_SLACK, 4, 5, 7, 9, 12, 16, 22)
"""Those who cannot get to their banner come as near as they can."""
SAILING = int(Ability.SAILING)


def banners_of(world: World, faction: int) -> list[int]:
    return [flag for flag, each in bounties.of_crown(world, faction).items() if each.kind is FlagKind.BANNER]


def members(world: World, flag: int) -> Ints:
    return where_true(world.units.host == flag)


@cache
def open_ways(abilities: frozenset[int]) -> list[Way]:
    """The ways of moving that a group shares."""
    some = Ability(reduce(or_, abilities))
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
    ways, here = open_ways(frozenset(units.abilities[rows].tolist())), units.spot(row)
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
    return min(ways, key=lambda way: (cost(way), way is Way.NON_CORPOREAL, way != present))


def _release(world: World, rows: Ints) -> None:
    """They guard the place where they stand."""
    units = world.units
    units.host[rows], units.motive[rows], units.fights[rows] = 0, Motive.GUARD.value, 1
    units.post_x[rows], units.post_y[rows] = units.x[rows], units.y[rows]
    orders.send(world, rows, units.x[rows], units.y[rows], 1)
    effects.share_way(world, rows, None, 0)


def _shares(world: World, sizes: dict[int, int | None], troops: Ints, *, settled: bool) -> dict[int, int]:
    """Banners with a size are filled first; the others split what is left evenly.

    Those are evened out by new troops, or at the ruler's word. Were one host to make good another's losses,
    the whole army would walk into a lost fight, a company at a time.
    """
    shares, spare, present = {}, len(troops), world.units.host[troops].tolist()
    for flag, size in sizes.items():
        if size is not None:
            shares[flag] = min(size, spare)
            spare -= shares[flag]
    even = {flag: present.count(flag) * settled for flag in sizes if flag not in shares}
    spare -= sum(even.values())
    for _ in range(abs(spare) if even else 0):
        if spare > 0:
            even[min(even, key=even.__getitem__)] += 1
        else:
            even[max(even, key=even.__getitem__)] -= 1
    return shares | even


def _nearest_first(world: World, rows: Ints, spot: Spot) -> Ints:
    gap = (world.units.x[rows] - spot.x) ** 2 + (world.units.y[rows] - spot.y) ** 2
    ordered: Ints = rows[gap.argsort(kind="stable")]
    return ordered


def _deal(world: World, sizes: dict[int, int | None], troops: Ints, *, settled: bool) -> None:
    """Bring each host to its share of these troops, moving as few units as may be."""
    units = world.units
    if strays := [row for row in troops.tolist() if (host := units.host.item(row)) and host not in sizes]:
        _release(world, ints(*strays))
    shares = _shares(world, sizes, troops, settled=settled)
    for flag, share in shares.items():
        present = troops[units.host[troops] == flag]
        if len(present) > share:
            _release(world, _nearest_first(world, present, world.bounties[flag].spot)[share:])
    for flag, share in shares.items():
        if not len(free := troops[units.host[troops] == ZERO]):
            break
        free = _nearest_first(world, free, world.bounties[flag].spot)
        joining = free[: share - np.count_nonzero(units.host[troops] == flag)]
        units.host[joining], units.motive[joining], units.indoors[joining] = flag, Motive.MARCH.value, 0


def _within_reach(world: World, banners: list[int], troops: Ints) -> list[int]:
    """The Banners that some of these troops can get to; all of them, if there are none such."""
    ids, near = world.units.id[troops].tolist(), world.content.war.armies.node_tiles
    spots = {flag: world.bounties[flag].spot for flag in banners}
    reached = (
        flag for flag in banners if any(ground.can_reach(world, unit, spots[flag], near) for unit in ids)
    )
    return list(reached) or banners


def assign(world: World, faction: int) -> None:
    """A fleet is shared out apart from the army, each among the Banners that it can get to."""
    banners, troops = banners_of(world, faction), recruiting.troops_of(world, faction)
    records = {flag: world.hosts.setdefault(flag, Host()) for flag in banners}
    settled, afloat = (
        all(each.dealt for each in records.values()),
        world.units.abilities[troops] & SAILING > ZERO,
    )
    split, placed = len(banners) > 1 and any_true(afloat), list[int]()
    for arm in (troops[~afloat], troops[afloat]) if split else (troops,):
        flags = _within_reach(world, banners, arm) if split else banners
        sizes = {
            flag: records[flag].size - placed.count(flag) if records[flag].size else None for flag in flags
        }
        _deal(world, sizes, arm, settled=settled)
        placed += world.units.host[arm].tolist()
    for flag, host in records.items():
        host.dealt, host.manned = True, flag in placed
    world.derived.stale = True


def _lower_fallen_banners(world: World) -> None:
    """A Banner falls with the last of its host, so that new troops do not follow them one by one."""
    for flag, host in world.hosts.items():
        if host.manned and flag in world.bounties and not len(members(world, flag)):
            bounty, text = world.bounties[flag], say("A host is no more, and its Banner has fallen.")
            world.tell(bounty.escrow.crown, Topic.THREATS, Weight.GRAVE, text, bounty.spot)
            bounties.close(world, flag, [])


def _steer(world: World, rows: Ints, goal: Spot, slack: int) -> None:
    """Send those who are not fighting, not there, and not already on their way."""
    units = world.units
    if not len(rows := rows[units.foe[rows] == ZERO]):
        return
    x, y, plane = map(np.array, goal)
    there = (np.maximum(abs(units.x[rows] - x), abs(units.y[rows] - y)) <= slack + 1) & (
        units.plane[rows] == plane
    )
    bound = (abs(units.goal_x[rows] - x) + abs(units.goal_y[rows] - y) <= 2) & (
        units.goal_plane[rows] == plane
    )
    if len(rows := rows[~np.where(units.order[rows] == GO, bound, there)]):
        orders.send(world, rows, x, y, slack)
        units.goal_plane[rows] = plane


def _fetchers(world: World, rows: Ints) -> Ints:
    """A member who leads a wagon that is still at the stable goes to fetch it. Returns the others."""
    for wagon, record in world.wagons.items():
        if not record.hitched and any_true(fetching := world.units.id[rows] == record.leader):
            _steer(world, rows[fetching], world.units.spot(wagon), 0)
            effects.share_way(world, rows[fetching], None, 0)
            rows = rows[~fetching]
    return rows


def _nearest_approach(world: World, unit: int, banner: Spot) -> int | None:
    return next((slack for slack in SLACKS if ground.can_reach(world, unit, banner, slack)), None)


def _find_the_way(world: World, host: Host, banner: Spot) -> int | None:
    """How near its banner the host can come. Its crown is told when that is not all the way."""
    slack = _nearest_approach(world, host.leader, banner)
    if slack != BANNER_SLACK and not host.barred:
        text = say("A host can find no way to its Banner.")
        world.tell(world.faction_of(host.leader), Topic.CROWN, Weight.NOTABLE, text, banner)
    host.barred = slack != BANNER_SLACK
    return slack


def _choose_head(world: World, host: Host, rows: Ints, banner: Spot) -> None:
    """The foremost, to begin with; and the one who brings its wagon, on coming up with the rest."""
    units, marchers = world.units, world.units.id[rows].tolist()
    if host.leader not in marchers:
        host.leader = units.id.item(_nearest_first(world, rows, banner)[0])
    carter = next((each.leader for each in world.wagons.values() if each.flag and each.leader in marchers), 0)
    if carter and units.are_near(carter, host.leader, world.content.war.armies.host_tiles):
        host.leader = carter


def move_banner(world: World, flag: int, spot: Spot) -> None:
    """Moving it far while its host is in a fight, or at a keep, is the signal to draw back."""
    rules, host, bounty = world.content.war.armies, world.hosts.setdefault(flag, Host()), world.bounties[flag]
    if not spot.near(bounty.spot, rules.chase_tiles) and any_true(
        world.units.foe[members(world, flag)] > ZERO
    ):
        host.breaks_off_until = world.tick + rules.break_off_ticks
    bounty.spot, host.gather_until = spot, 0


def _break_off(world: World, host: Host, rows: Ints, banner: Spot) -> bool:
    """Nobody fights before it has come to the Banner. False once they all have."""
    units = world.units
    there = within(units.x[rows] - banner.x, units.y[rows] - banner.y, world.content.war.armies.host_tiles)
    there &= units.plane[rows] == banner.plane
    orders.drop_foes(world, rows[~there & (units.foe[rows] > ZERO)])
    units.fights[rows] = there
    _steer(world, rows, banner, _find_the_way(world, host, banner) or BANNER_SLACK)
    return bool(any_true(~there))


def _advance(world: World, host: Host, rows: Ints, body: Ints, banner: Spot, slack: int) -> None:
    """Those who shoot keep behind the foremost of those who do not, until it is nearly there.

    The leader goes right up to the Banner, so that one planted by a node or a portal takes it.
    """
    units = world.units
    front = body[units.shot_attack[body] == ZERO]
    if len(front) and any_true(shooting := units.shot_attack[rows] > ZERO):
        van = units.spot(_nearest_first(world, front, banner).item(0))
        if van.plane == banner.plane and not van.near(banner, slack + BANNER_SLACK):
            _steer(world, rows[shooting], van, 1)
            rows = rows[~shooting]
    if slack == BANNER_SLACK and ground.can_reach(world, host.leader, banner, 1):
        leading = units.id[rows] == host.leader
        _steer(world, rows[leading], banner, 1)
        rows = rows[~leading]
    _steer(world, rows, banner, slack)


def _march(world: World, host: Host, rows: Ints, banner: Spot, *, fetching: bool) -> None:
    units, rules = world.units, world.content.war.armies
    _choose_head(world, host, rows, banner)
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
    if world.tick < host.breaks_off_until and _break_off(world, host, rows, banner):
        return
    centre = banner if arrived else lead
    lured = ~within(units.x[rows] - centre.x, units.y[rows] - centre.y, rules.chase_tiles) & (
        units.foe[rows] > ZERO
    )
    orders.drop_foes(world, rows[lured & (units.engaged[rows] == ZERO)])
    units.fights[rows] = ~lured | (units.hurt_at[rows] > world.tick - 10) | (units.order[rows] == GO)
    under_fire = (units.foe[body] > ZERO) & (units.hurt_at[body] > world.tick - 2 * TICKS_A_ROUND)
    if len(fighting := body[(units.engaged[body] > ZERO) | under_fire]):
        _steer(world, rows, units.spot(units.foe.item(fighting[0])), BANNER_SLACK)
        return
    if not arrived and (len(strays) or fetching):
        host.gather_until = host.gather_until or world.tick + rules.gather_ticks
    elif host.gather_until:  # It marches for a while before it waits again, or it might never take a step.
        rested = world.tick >= host.gather_until + rules.gather_ticks
        host.gather_until = 0 if rested else min(host.gather_until, world.tick)
    slack = _find_the_way(world, host, banner)
    if slack is None or world.tick < host.gather_until:
        _steer(world, rows, lead, BANNER_SLACK)
    else:
        _advance(world, host, rows, body, banner, slack)


def march_hosts(world: World) -> None:
    units = world.units
    if world.tick % world.content.war.supply.update_ticks < TICKS_A_ROUND:
        _share_among_parties(world)
    if not world.level.armies:
        return
    _lower_fallen_banners(world)
    world.hosts = {flag: host for flag, host in world.hosts.items() if flag in world.bounties}
    for faction in world.crowns:
        if faction != WILD:
            assign(world, faction)
    for flag, host in world.hosts.items():
        rows, banner = members(world, flag), world.bounties[flag].spot
        afloat = units.abilities[rows] & SAILING > ZERO
        for ship in rows[afloat]:
            if slack := _nearest_approach(world, units.id.item(ship), banner):
                _steer(world, ints(ship), banner, slack)
        ashore = rows[~afloat]
        if len(marchers := _fetchers(world, ashore)):
            _march(world, host, marchers, banner, fetching=len(marchers) < len(ashore))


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
                if units.is_near(hero, lead, world.content.war.armies.host_tiles)
            ]
            rows = np.array(close, dtype=np.int64)
            sharing[rows] = True
            effects.share_way(world, rows, cheapest_way(world, rows, bounty.spot), 0)
    effects.share_way(
        world, where_true((units.shared_way > ZERO) & (units.minded > ZERO) & ~sharing), None, 0
    )
