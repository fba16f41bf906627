"""Where the steward keeps its host's Banner. Where that stands is all the memory that it has of its plans."""

from crownmarch.commands import Command, MoveBanner, PostFlag
from crownmarch.content.terms import Ability, FlagKind
from crownmarch.core.geometry import Spot
from crownmarch.rulers import aims
from crownmarch.views.war_knowledge import Fighter, Site, WarKnowledge

BANNER_SLACK = 4
"""It leaves the Banner alone while that is this near to where it should be."""
PARADE_TILES = 6


def parade_ground(known: WarKnowledge) -> Spot:
    return known.home._replace(y=min(known.home.y + PARADE_TILES, known.size - 1))


def staging_ground(known: WarKnowledge, keep: Site) -> Spot:
    return keep.spot.toward(known.home, known.content.steward.war.staging_tiles)


def _life_percent(troops: list[Fighter]) -> int:
    return sum(each.life_percent for each in troops) // max(len(troops), 1)


def _lacks_shots(known: WarKnowledge, troops: list[Fighter], percent: int) -> bool:
    """With the clock running, it fights on with empty quivers."""
    return aims.is_long_war(known) and known.shots_percent(troops) < percent


def _gathered(known: WarKnowledge, banner: Spot) -> list[Fighter]:
    """Those on land near the Banner."""
    near = (each for each in known.host if each.spot.near(banner, known.content.steward.war.fight_tiles))
    return [each for each in near if Ability.SAILING not in each.kind.abilities]


def _dares(known: WarKnowledge, foes: list[Fighter]) -> bool:
    return 100 * aims.worth(known.troops) >= known.content.steward.war.sally_odds_percent * aims.worth(foes)


def _alarm(known: WarKnowledge, banner: Spot) -> Spot | None:
    """Where enemies threaten its town or its siege works, if the host is in reach and can do any good."""
    plan = known.content.steward.war
    for ward in filter(None, (known.camp, known.warstone, known.home)):
        foes = aims.foes_near(known, ward)
        if (
            aims.worth(foes) >= plan.alarm_worth
            and banner.near(ward, plan.march_tiles)
            and _dares(known, foes)
        ):
            return min((each.spot for each in foes), key=ward.distance)
    foes = (
        aims.intruders(known) if aims.is_long_war(known) and banner.near(known.home, plan.march_tiles) else []
    )
    if aims.worth(foes) >= plan.alarm_worth and _dares(known, foes):
        return min((each.spot for each in foes), key=known.home.distance)
    return None


def _haven(known: WarKnowledge, banner: Spot) -> Spot:
    """Where a worn or outmatched host goes: its camp, the portal that it came by, or a safe part of town."""
    beyond = [each for each in known.open_portals if each.plane == banner.plane != known.home.plane]
    if works := known.camp or known.warstone or min(beyond, key=banner.distance, default=None):
        return works
    if foes := aims.foes_near(known, known.home):
        return max((each.spot for each in known.buildings if each.kind.pull), key=foes[0].spot.distance)
    return parade_ground(known)


def _force_for(known: WarKnowledge, site: Site) -> list[Fighter]:
    overseas = known.is_overseas(site)
    return [each for each in known.host if (Ability.SAILING in each.kind.abilities) == overseas]


def _least_worth(known: WarKnowledge, site: Site) -> int:
    plan = known.content.steward.war
    if site in aims.siege_works(known):
        return plan.sally_worth
    blind = site.spot.plane != known.home.plane and site.id not in known.wanted_dead
    return plan.great_worth if blind else plan.least_worth


def _is_ready(known: WarKnowledge, banner: Spot, site: Site) -> bool:
    """Enough of the host is gathered at the Banner, and rested."""
    plan = known.content.steward.war
    if known.is_overseas(site):
        fleet = _force_for(known, site)
        return len(fleet) >= len(plan.fleet) and _life_percent(fleet) >= plan.worn_percent
    gathered = _gathered(known, banner)
    odds = plan.sally_odds_percent if site in aims.siege_works(known) else plan.odds_percent
    odds *= not (site.kind.seat and not known.warstone)  # A siege opens at a safe distance.
    mustered = aims.worth(known.host) * plan.long_war.gathered_percent // 100 * aims.is_long_war(known)
    return (
        aims.worth(gathered)
        >= max(_least_worth(known, site), mustered, aims.danger(known, site) * odds // 100)
        and _life_percent(gathered) >= plan.fit_percent
        and not _lacks_shots(known, gathered, plan.fit_percent)
        and sum(map(known.stamina_percent, gathered)) >= plan.worn_percent * len(gathered)
    )


def _is_worn(known: WarKnowledge, force: list[Fighter], least: int) -> bool:
    return aims.worth(force) < least // 2 or _life_percent(force) < known.content.steward.war.worn_percent


def _approach(known: WarKnowledge, banner: Spot, site: Site) -> Spot:
    """It stops short of a keep to raise the warstone, and short of a far town to gather and rest."""
    far = not banner.near(site.spot, known.content.steward.war.staging_tiles + 2 * BANNER_SLACK)
    raid = far and not known.warstone and site in aims.rival_town(known)
    return staging_ground(known, site) if raid or (site.kind.seat and not known.warstone) else site.spot


def _between_blows(known: WarKnowledge, banner: Spot) -> Spot:
    """In a long war, with nothing that it is ready for. If no hero has found the town, the host looks."""
    town, guess = aims.rival_town(known), aims.far_side(known)
    if not aims.is_strong(known) or (not town and known.explored.item(guess.y, guess.x)):
        return _haven(known, banner)
    if not town:
        return guess
    site = known.keep or town[0]
    inside = banner.near(site.spot, known.content.steward.war.staging_tiles - BANNER_SLACK)
    return staging_ground(known, site) if inside else banner


def _station(known: WarKnowledge, banner: Spot) -> Spot:
    if alarm := _alarm(known, banner):
        return alarm
    foes = aims.foes_near(known, banner)
    if boss := next((each for each in foes if each.id in known.wanted_dead), None):
        beaten = _is_worn(known, known.troops, known.content.steward.war.least_worth)
        return _haven(known, banner) if beaten else boss.spot
    sites = aims.targets(known)
    for site in sites:
        if banner.near(_approach(known, banner, site), BANNER_SLACK):
            least = _least_worth(known, site) * (not known.is_overseas(site))
            spent = _is_worn(known, _force_for(known, site), least)
            if spent:
                return _haven(known, banner)
            dry = site.crowned and _lacks_shots(
                known, _gathered(known, banner), known.content.steward.war.worn_percent
            )
            return staging_ground(known, site) if dry else banner
    if ready := next((site for site in sites if _is_ready(known, banner, site)), None):
        return _approach(known, banner, ready)
    if aims.is_long_war(known):
        return _between_blows(known, banner)
    adrift = any(
        Ability.SAILING in each.kind.abilities and each.spot.near(banner, BANNER_SLACK + 1)
        for each in known.troops
    )
    return _haven(known, banner) if adrift or not _dares(known, foes) else banner


def next_move(known: WarKnowledge) -> Command | None:
    if not known.banner:
        return PostFlag(FlagKind.BANNER, 0, *parade_ground(known)) if known.troops else None
    flag, spot, _ = known.banner
    station = _station(known, spot)
    return None if station.near(spot, BANNER_SLACK) else MoveBanner(flag, *station)
