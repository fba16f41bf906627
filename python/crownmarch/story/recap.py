"""The results of a level, as figures. The views put them into words."""

from msgspec import Struct

from crownmarch.content.level import Condition, Goal
from crownmarch.content.terms import FlagKind, Flow
from crownmarch.core.text import Text, say
from crownmarch.economy import ledger
from crownmarch.kingdom import people
from crownmarch.state.gold import Holder
from crownmarch.state.records import Crown, FindState, Outcome, Remembered
from crownmarch.state.world import World
from crownmarch.story import conditions, finds, names
from crownmarch.war import landmarks, recruiting

LOSSES_ALLOWED = 4
"""The mark is for losing no more than one hero in this many."""


class Ending(Struct):
    """How a goal, a named enemy or a find ended."""

    what: Text
    achieved: bool
    how: Text


class Mark(Struct):
    title: Text
    earned: bool
    text: Text


class Memory(Struct):
    title: Text
    hero: Remembered


class Recap(Struct):
    outcome: Outcome
    reason: Text | None
    ticks: int
    plan: Text | None
    feats: list[Text]
    goals: list[Ending]
    enemies: list[Ending]
    finds: list[Ending]
    heroes_recruited: int
    heroes_lost: int
    heroes_alive: int
    income: dict[Flow, int]
    spending: dict[Flow, int]
    refunds: int
    treasury: int
    caravan_trips: int
    caravans_lost: int
    collectors_lost: int
    troops_lost: int
    troops_alive: int
    wagons_lost: int
    nodes_held: int
    kills: int
    lairs_razed: int
    bounties_posted: int
    bounties_paid: int
    bounty_gold: int
    buildings_built: int
    buildings_lost: int
    remembered: list[Memory]
    marks: list[Mark]


def _goal_ending(world: World, crown: Crown, goal: Goal) -> Ending:
    met = conditions.holds(world, crown, goal)
    return Ending(world.level.text(goal.text), met, say("Met") if met else say("Not met"))


def _enemies(world: World, crown: Crown) -> list[Ending]:
    """The bosses who have come on, and the named lairs that were seen."""
    level, content = world.level, world.content
    orders = (action.boss for trigger in level.triggers for action in trigger.do if action.boss)
    bosses = {boss.name: boss.kind for boss in orders if boss.kind and boss.name in world.story.names}
    endings = []
    for name, kind in bosses.items():
        fell = names.is_destroyed(world, name)
        endings.append(
            Ending(content.units[kind].label, fell, say("Defeated") if fell else say("Still at large"))
        )
    for lair in level.lairs:
        if lair.name and conditions.holds(world, crown, Condition(seen=lair.name)):
            fell = names.is_destroyed(world, lair.name)
            how = say("Razed") if fell else say("Still standing")
            endings.append(Ending(content.buildings[lair.kind].label, fell, how))
    return endings


def _remembered(world: World, crown: Crown) -> list[Memory]:
    living = [
        Remembered(
            world.heroes[hero].name, world.kind_of(hero).id, world.level_of(hero), world.heroes[hero].kills
        )
        for hero in people.heroes_of(world, crown.faction)
    ]
    everyone = living + [each for each in (crown.greatest_fallen, crown.deadliest_fallen) if each]
    found = [
        (say("Highest level"), max(everyone, key=lambda hero: hero.level, default=None)),
        (
            say("Most kills"),
            max((hero for hero in everyone if hero.kills), key=lambda hero: hero.kills, default=None),
        ),
        (say("Strongest of the fallen"), crown.greatest_fallen),
    ]
    return [Memory(title, hero) for title, hero in found if hero]


def _marks(goals: list[Ending], recruited: int, lost: int, buildings_lost: int) -> list[Mark]:
    met = sum(goal.achieved for goal in goals)
    duty = say("The mission is won; goals met: {met} of {all}.", met=met, all=len(goals))
    roofs = say("Buildings lost: {lost}; the mark allows none.", lost=buildings_lost)
    heroes = say(
        "You lost {lost} of {recruited} heroes; the mark allows one in four.", lost=lost, recruited=recruited
    )
    return [
        Mark(say("Duty done"), True, duty),
        Mark(say("Few funerals"), lost * LOSSES_ALLOWED <= recruited, heroes),
        Mark(say("Every roof standing"), not buildings_lost, roofs),
    ]


def recap(world: World, crown: Crown) -> Recap:
    level, story = world.level, world.story

    def count(what: str) -> int:
        return crown.tally.get(what, 0)

    goals = [
        _goal_ending(world, crown, goal)
        for goal in (*level.goals, *(g for plan in level.plans for g in plan.goals))
    ]
    plans = [level.text(level.plans[index].name) for index in story.plans_met]
    untold = {} if story.outcome is Outcome.RUNNING else {FindState.FOUND: say("Found, and left as it was.")}
    found = [
        Ending(title, each.state is FindState.WON, untold.get(each.state, tale))
        for title, each, tale in finds.known(world)
    ]
    won = story.outcome is Outcome.WON
    return Recap(
        outcome=story.outcome,
        reason=story.reason,
        ticks=world.tick,
        plan=plans[0] if plans else None,
        feats=[*plans[1:], *(find.what for find in found if find.achieved)] if won else [],
        goals=goals,
        enemies=_enemies(world, crown),
        finds=found,
        heroes_recruited=count("heroes recruited"),
        heroes_lost=count("heroes lost"),
        heroes_alive=len(people.heroes_of(world, crown.faction)),
        income=ledger.income(crown),
        spending=ledger.spending(crown),
        refunds=ledger.refunds(crown),
        treasury=crown.treasury.gold,
        caravan_trips=count("caravan trips"),
        caravans_lost=count("caravans lost"),
        collectors_lost=count("collectors lost"),
        troops_lost=count("troops lost"),
        troops_alive=len(recruiting.troops_of(world, crown.faction)),
        wagons_lost=count("wagons lost"),
        nodes_held=len(landmarks.nodes_of(world, crown.faction)),
        kills=count("kills"),
        lairs_razed=count("lairs razed"),
        bounties_posted=sum(count(f"{kind} flags") for kind in FlagKind),
        bounties_paid=count("bounties paid"),
        bounty_gold=crown.ledger.total(Flow.BOUNTY, sink=Holder.PURSE),
        buildings_built=count("buildings built"),
        buildings_lost=count("buildings lost"),
        remembered=_remembered(world, crown),
        marks=_marks(goals, count("heroes recruited"), count("heroes lost"), count("buildings lost"))
        if won
        else [],
    )
