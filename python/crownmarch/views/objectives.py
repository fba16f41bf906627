"""How the level is won and lost, and how near each is."""

from collections.abc import Iterator
from functools import reduce

from crownmarch.content.base import TICKS_A_SECOND
from crownmarch.content.level import Goal, Level
from crownmarch.core.text import listed, say
from crownmarch.field import sight
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.story import goals, names
from crownmarch.views.sheet import Line, Row, Tone, section
from crownmarch.views.things import is_plain_to_see, link_to
from crownmarch.views.wording import clock, out_of
from crownmarch.war import landmarks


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
    line = Line(world.level.text(goal.text), value if need else None, tone=Tone.GOOD if met else Tone.PLAIN)
    if quarry := _quarry(world, crown, goal):
        line.link = link_to(world, quarry)
        if is_plain_to_see(world, crown, quarry) and not line.value:
            line.value = say("Health {percent}%", percent=world.units.life_percent(quarry))
    return line


def _quarry(world: World, crown: Crown, goal: Goal) -> int:
    """The one enemy that the goal is to destroy, if the crown can see it; else 0."""
    if not goal.destroyed or len(names.rows_named(world, goal.destroyed)) != 1:
        return 0
    quarry = names.first_named(world, goal.destroyed)
    return quarry if quarry and sight.can_see(world, crown.faction, quarry) else 0


def card(world: World, crown: Crown) -> list[Row]:
    """Every goal and every way to lose, with its figures."""
    losses = list(ways_to_lose(world.level))
    for line, defeat in zip(losses[1:], world.level.defeats, strict=False):
        line.value = _goal_line(world, crown, defeat).value
    return [*_goal_rows(world, crown), *section(say("You lose if"), losses)]


def _goal_rows(world: World, crown: Crown) -> Iterator[Row]:
    level = world.level
    yield from section(say("To win"), (_goal_line(world, crown, goal) for goal in level.goals))
    for plan in level.plans:
        label = say("One way: {plan}", plan=level.text(plan.name))
        yield from section(label, (_goal_line(world, crown, goal) for goal in plan.goals))


def foremost(world: World, crown: Crown) -> Line:
    """The first goal that every plan needs and is not yet met; after those, the plans."""
    if world.story.reason:
        return Line(world.story.reason)
    level = world.level
    for goal in level.goals:
        if (line := _goal_line(world, crown, goal)).tone is not Tone.GOOD:
            return line
    if not level.plans:
        return Line(say("Rule as you please"))
    steps = []
    for plan in level.plans:
        name, lines = level.text(plan.name), (_goal_line(world, crown, goal) for goal in plan.goals)
        figures = [
            say("{words}", words=line.value) for line in lines if line.value and line.tone is not Tone.GOOD
        ]
        steps.append(say("{plan} ({progress})", plan=name, progress=listed(figures)) if figures else name)
    return Line(reduce(lambda first, second: say("{first}, or {second}", first=first, second=second), steps))
