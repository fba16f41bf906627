"""Victory and defeat. A level is settled once, and after that nothing is judged."""

from crownmarch.content.level import Goal
from crownmarch.core.text import Text, say
from crownmarch.state.records import Crown, Outcome
from crownmarch.state.units import PLAYER
from crownmarch.state.world import World
from crownmarch.story import conditions


def progress(world: World, crown: Crown, goal: Goal) -> tuple[bool, int, int]:
    """Whether it is met, and the figures of its first part that can be counted (0 of 0 if there is none)."""
    measures = list(conditions.measures(world, crown, goal))
    counted = sorted((each for each in measures if each.need), key=lambda each: each.met)
    have, need = (min(counted[0].have, counted[0].need), counted[0].need) if counted else (0, 0)
    return all(each.met for each in measures), have, need


def _defeat(world: World, crown: Crown) -> Text | None:
    level = world.level
    if lost := next((each for each in level.defeats if conditions.holds(world, crown, each)), None):
        return level.text(lost.text)
    return say("Time has run out.") if level.time_limit and world.tick >= level.time_limit else None


def _victory(world: World, crown: Crown) -> Text | None:
    level = world.level
    if not (level.goals or level.plans) or not all(
        conditions.holds(world, crown, goal) for goal in level.goals
    ):
        return None
    if not level.plans:
        only = say("Done: {goal}", goal=level.text(level.goals[0].text))
        return only if len(level.goals) == 1 else say("Every goal is met.")
    plans = enumerate(level.plans)
    met = [index for index, plan in plans if all(conditions.holds(world, crown, goal) for goal in plan.goals)]
    world.story.plans_met = met
    return say("Your plan has worked: {plan}", plan=level.text(level.plans[met[0]].name)) if met else None


def judge_goals(world: World) -> None:
    """With plans, defeat comes first. A plain goal met on the very last tick still wins."""
    crown, story = world.crowns[PLAYER], world.story
    if story.outcome is not Outcome.RUNNING:
        return
    if not world.units.exists(crown.castle):
        story.outcome, story.reason = Outcome.LOST, say("The castle has fallen.")
        return
    judges = [(_victory, Outcome.WON), (_defeat, Outcome.LOST)]
    for judge, outcome in reversed(judges) if world.level.plans else judges:
        if reason := judge(world, crown):
            story.outcome, story.reason = outcome, reason
            return
