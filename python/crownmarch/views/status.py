"""The top bar, and the cards that explain its figures."""

from collections import Counter
from collections.abc import Iterator
from functools import reduce

from msgspec import Struct

from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.content.level import Goal, Level
from crownmarch.core.text import Text, listed, say
from crownmarch.kingdom import people
from crownmarch.state.gold import Holder
from crownmarch.state.records import Crown, Outcome
from crownmarch.state.world import World
from crownmarch.story import goals
from crownmarch.views import chronicle, gold, provisions, roster
from crownmarch.views.guide import Hint, hint
from crownmarch.views.provisions import Stock
from crownmarch.views.sheet import Line, Row, Tone, section
from crownmarch.views.wording import about, clock, figure, out_of, signed
from crownmarch.war import landmarks, recruiting, upkeep


class Status(Struct):
    gold: str
    coming: str | None
    """In tills and with collectors."""
    gold_card: list[Row]
    food: Stock | None
    mana: Stock | None
    """Only in a level with armies."""
    heroes: str
    heroes_card: list[Row]
    time: str
    goal: Text
    progress: str | None
    goal_card: list[Row]
    events: Text | None
    events_card: list[Row]
    hint: Hint | None
    latest_news: int
    over: bool


def status(world: World, crown: Crown) -> Status:
    over = world.story.outcome is not Outcome.RUNNING
    coming = gold.held(crown, Holder.TILL) + gold.held(crown, Holder.LOAD)
    armies = world.level.armies
    due = upkeep.due(world, crown) if armies else Counter[str]()
    champions = len(recruiting.champions_of(world, crown.faction)) if armies else 0
    heroes = len(people.heroes_of(world, crown.faction)) - champions
    places = sum(roster.places(world, guild) for guild in roster.guilds(world, crown))
    events = [
        (world.content.events[event], clock(end - world.tick)) for event, end in world.story.events.items()
    ]
    goal, progress = _next_goal(world, crown)
    return Status(
        gold=figure(crown.treasury.gold),
        coming=signed(coming) if coming else None,
        gold_card=[
            *section(say("The crown's gold"), gold.split(crown)),
            *section(say("Not yet the crown's"), gold.not_yet_the_crowns(world, crown)),
            *(provisions.upkeep_rows(world, crown, due, "gold") if armies else ()),
        ],
        food=provisions.stock(world, crown, due, "food") if armies else None,
        mana=provisions.stock(world, crown, due, "mana") if armies else None,
        heroes=out_of(heroes, places),
        heroes_card=[
            Line(say("Living heroes"), figure(heroes)),
            Line(say("Places in guilds"), figure(places)),
            *[Line(say("Champions"), out_of(champions, world.content.war.armies.most_champions))] * armies,
        ],
        time=clock(world.tick),
        goal=goal,
        progress=progress,
        goal_card=[*_goal_rows(world, crown), *section(say("You lose if"), ways_to_lose(world.level))],
        events=listed([say("{event} {time}", event=event.label, time=left) for event, left in events[:2]])
        if events
        else None,
        events_card=[Line(event.label, left, event.id, about(event)) for event, left in events],
        hint=hint(world, crown),
        latest_news=chronicle.latest_serial(crown),
        over=over,
    )


def ways_to_lose(level: Level) -> Iterator[Line]:
    yield Line(say("The castle falls."), icon="skull")
    yield from (Line(level.text(defeat.text), icon="skull") for defeat in level.defeats)
    if level.time_limit:
        yield Line(say("The clock reaches {time}.", time=clock(level.time_limit)), icon="hourglass")


def _holding(world: World, crown: Crown, wanted: int, ticks: int) -> str | None:
    """The nodes held now; with enough of them, the time still to go; after that, nothing."""
    since = sorted(node.record.held_since for node in landmarks.nodes_of(world, crown.faction))
    if len(since) < wanted:
        return out_of(len(since), wanted)
    left = since[wanted - 1] + ticks - world.tick
    return clock(left) if left > 0 else None


def _goal_line(world: World, crown: Crown, goal: Goal) -> Line:
    met, have, need = goals.progress(world, crown, goal)
    if (
        goal.nodes
        and goal.held_for
        and not met
        and (holding := _holding(world, crown, goal.nodes, goal.held_for))
    ):
        return Line(world.level.text(goal.text), holding)
    timed = goal.time is not None and goal.time == need * TICKS_A_SECOND
    value = (
        f"{clock(have * TICKS_A_SECOND)} / {clock(need * TICKS_A_SECOND)}" if timed else out_of(have, need)
    )
    return Line(world.level.text(goal.text), value if need else None, tone=Tone.GOOD if met else Tone.PLAIN)


def _goal_rows(world: World, crown: Crown) -> Iterator[Row]:
    level = world.level
    yield from section(say("To win"), (_goal_line(world, crown, goal) for goal in level.goals))
    for plan in level.plans:
        label = say("One way: {plan}", plan=level.text(plan.name))
        yield from section(label, (_goal_line(world, crown, goal) for goal in plan.goals))


def _next_goal(world: World, crown: Crown) -> tuple[Text, str | None]:
    """The first that every plan needs and is not yet met; after those, the plans."""
    if world.story.reason:
        return world.story.reason, None
    level = world.level
    for goal in level.goals:
        if (line := _goal_line(world, crown, goal)).tone is not Tone.GOOD:
            return level.text(goal.text), str(line.value) if line.value else None
    if not level.plans:
        return say("Rule as you please"), None
    steps = []
    for plan in level.plans:
        lines = [_goal_line(world, crown, goal) for goal in plan.goals]
        figures = next((line.value for line in lines if line.tone is not Tone.GOOD), None)
        steps.append(
            say("{plan} ({progress})", plan=level.text(plan.name), progress=figures)
            if figures
            else level.text(plan.name)
        )
    return reduce(lambda first, second: say("{first}, or {second}", first=first, second=second), steps), None
