"""What the steward's army is for: the places that it means to take, and what it expects to meet there."""

from collections.abc import Iterable

from crownmarch.core.geometry import Spot
from crownmarch.rulers import campaign
from crownmarch.views.war_knowledge import Fighter, Site, WarKnowledge


def worth(fighters: Iterable[Fighter]) -> int:
    return sum(each.worth for each in fighters)


def foes_near(known: WarKnowledge, spot: Spot) -> list[Fighter]:
    return [each for each in known.foes if each.spot.near(spot, known.content.steward.war.fight_tiles)]


def danger(known: WarKnowledge, site: Site) -> int:
    """The worth of those in sight there, or of a lair's usual guards if that is more."""
    units = known.content.units
    guards = site.kind.residents.items() if site.kind.lair else ()
    usual = sum(units[kind].experience * counts[0] for kind, counts in guards)
    return max(usual, worth(foes_near(known, site.spot)))


def siege_works(known: WarKnowledge) -> list[Site]:
    """The camp and the warstone of a siege against it, the camp first."""
    rules = known.content.war.sieges
    return [each for kind in (rules.camp, rules.warstone) for each in known.sites if each.kind.id == kind]


def intruders(known: WarKnowledge) -> list[Fighter]:
    """The enemies in its town."""
    reach = known.content.steward.war.fight_tiles // 2
    town = [each.spot for each in known.buildings if each.kind.pull]
    return [foe for foe in known.foes if foe.worth and any(foe.spot.near(spot, reach) for spot in town)]


def is_long_war(known: WarKnowledge) -> bool:
    """It is to take another crown's keep, and has the time to grow rich first."""
    return known.wants_a_keep and not known.time_limit


def far_side(known: WarKnowledge) -> Spot:
    """Where it supposes another crown to have settled."""
    return Spot(known.size - 1 - known.home.x, known.size - 1 - known.home.y)


def rival_town(known: WarKnowledge) -> list[Site]:
    """What it has seen of it, the likeliest to lead to the keep first."""
    town = (each for each in known.sites if each.crowned and each.kind.pull)
    return sorted(town, key=lambda each: far_side(known).distance(each.spot))


def siege_worth(known: WarKnowledge) -> int:
    """Of the host that it wants for a town in a long war. Its losses teach it to want more, up to treble."""
    plan = known.content.steward.war.long_war
    return plan.siege_worth + min(known.troops_lost * plan.worth_a_loss, 2 * plan.siege_worth)


def is_afield(known: WarKnowledge) -> bool:
    reach = known.content.steward.war.march_tiles
    return bool(known.warstone or (known.banner and not known.banner.spot.near(known.home, reach)))


def is_strong(known: WarKnowledge) -> bool:
    """Enough for a town. A host that has set out keeps on until it is down to a third of that."""
    return worth(known.host) * (3 if is_afield(known) else 1) >= siege_worth(known)


def hunts_the_unseen(known: WarKnowledge) -> bool:
    return any(goal.destroyed and not known.named(goal.destroyed) for goal in known.goals)


def is_seeking(known: WarKnowledge) -> bool:
    """Whether its heroes should explore. If it knows a portal, what it seeks is taken to lie beyond."""
    if known.open_portals or any(each.kind.portal for each in known.sites):
        return False
    kinds = [each.kind for each in known.sites] + [each.kind for each in known.buildings]
    nodes = sum(bool(kind.realm) for kind in kinds)
    return campaign.is_seeking(known) or any(
        goal.portals or (goal.nodes or 0) > nodes for goal in known.goals
    )


def _long_war_targets(known: WarKnowledge, nodes: list[Site]) -> list[Site]:
    """The nodes near home while the host grows. Then it burns its way into the town, to find the keep."""
    if is_strong(known) and (town := rival_town(known)):
        return [known.keep] if known.keep else town[:1]
    return [each for each in nodes if each.spot.near(known.home, known.content.steward.war.march_tiles)]


def targets(known: WarKnowledge) -> list[Site]:
    """The most wanted first, and among equals the nearest to the Banner."""
    if works := siege_works(known):
        return works
    origin = known.banner.spot if known.banner else known.home
    sites = sorted(
        (each for each in known.sites if each.spot.plane == known.home.plane or known.open_portals),
        key=lambda each: origin.distance(each.spot),
    )
    nodes = [each for each in sites if each.kind.realm]
    if any(goal.nodes for goal in known.goals):
        return nodes
    if is_long_war(known):
        return _long_war_targets(known, nodes)
    if named := [each for each in sites if each.id in known.wanted_dead and each.kind.lair]:
        return named
    lairs = [each for each in sites if each.kind.lair]
    lost = hunts_the_unseen(known) or any(goal.portals for goal in known.goals)
    beyond = [each for each in lairs if each.spot.plane != known.home.plane]
    portals = [each for each in sites if each.kind.portal] * lost
    reach = known.content.steward.war.march_tiles
    clearing = any(goal.lairs_left is not None for goal in known.goals)
    handy = [
        each for each in sites if each in lairs + nodes and (clearing or each.spot.near(known.home, reach))
    ]
    return beyond or portals or [*handy, *filter(None, [known.keep])]


def is_for_a_siege(known: WarKnowledge) -> bool:
    return bool(known.warstone) or (known.keep is not None and targets(known) == [known.keep])


def needs_feeding(known: WarKnowledge) -> bool:
    return is_for_a_siege(known) and known.mouths > known.content.war.supply.land_mouths


def is_pressed(known: WarKnowledge) -> bool:
    """It knows of work for an army that its goals call for, or that an enemy has brought to its door."""
    return any(goal.nodes for goal in known.goals) or any(
        each.id in known.wanted_dead
        or each.spot.plane != known.home.plane
        or not (each.kind.lair or each.kind.realm)
        for each in targets(known)
    )
