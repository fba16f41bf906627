"""How the steward shares its gold between the town and the army."""

from crownmarch.commands import Command
from crownmarch.rulers import aims, muster, revenue, town
from crownmarch.views.war_knowledge import WarKnowledge


def _in_a_campaign(known: WarKnowledge, gold: int) -> Command | None:
    """First a town that can pay for an army, then the army while there is a call for it, then more town."""
    plan = known.content.steward
    small = sum(not each.kind.for_armies for each in known.buildings) < plan.war.town_first
    if small and (work := town.next_work(known, gold)):
        return work
    garrisoned = 100 * known.due["gold"] >= known.hourly["gold"] * plan.war.peace_wages_percent
    if aims.is_pressed(known) or not (small or garrisoned) or known.gold > plan.war.replacements:
        step, wanted = muster.next_step(known, gold)
        if wanted:
            return step
    return town.next_work(
        known, gold - (plan.war.replacements if aims.is_for_a_siege(known) else plan.reserve)
    )


def _in_a_long_war(known: WarKnowledge, gold: int) -> Command | None:
    """Rents, with a town and a garrison that keep pace with them; then an army; then more of everything."""
    plan, rents = known.content.steward.war.long_war, revenue.rents(known)
    strength = aims.worth(known.host)
    threatened = aims.siege_works(known) or aims.worth(aims.intruders(known)) > strength + plan.heroes_worth
    grown = max(rents - plan.first_rents, 0)
    war_rents = plan.war_rents * (aims.siege_worth(known) + plan.siege_worth) // (2 * plan.siege_worth)
    if rents < war_rents:
        wanted_worth = min(grown * plan.garrison_percent // 100, plan.siege_worth // 2)
    else:
        wanted_worth = aims.siege_worth(known) * rents // war_rents
    if threatened or aims.is_afield(known) or strength + muster.worth_in_training(known) < wanted_worth:
        step, wanted = muster.next_step(known, gold)
        if wanted:
            return step
    if town.is_crew_busy(known):
        return None
    ordered = known.content.steward.build_order
    standing = sum(each.kind.id in ordered and not each.kind.flat_price for each in known.buildings)
    if standing < plan.first_buildings + grown // plan.rents_a_building:
        step, wanted = town.first_possible(known, town.wishes(known), gold)
        if wanted:
            return step
    step, wanted = town.first_possible(known, revenue.wishes(known), gold)
    return step if wanted else muster.next_step(known, gold)[0] or town.next_work(known, gold)


def next_outlay(known: WarKnowledge, gold: int) -> Command | None:
    return (_in_a_long_war if aims.is_long_war(known) else _in_a_campaign)(known, gold)
