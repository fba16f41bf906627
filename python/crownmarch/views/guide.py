"""A level's guide: the next thing to do, with the means and the place."""

from msgspec import Struct

from crownmarch.content.level import Step
from crownmarch.core.text import Text
from crownmarch.state.records import Crown, Outcome
from crownmarch.state.world import World
from crownmarch.story import conditions
from crownmarch.views.sheet import Link
from crownmarch.views.tools import FLAG
from crownmarch.views.wording import out_of


class Hint(Struct):
    text: Text
    place_in_guide: str
    tool: str
    """The id of the palette's slot that it asks for, if any."""
    link: Link | None


def _is_behind(world: World, crown: Crown, step: Step) -> bool:
    return any(each and conditions.holds(world, crown, each) for each in (step.until, step.unless))


def hint(world: World, crown: Crown) -> Hint | None:
    """It follows from how things stand, so it is right in whatever order they were done, and while paused."""
    steps = world.level.guide if world.story.outcome is Outcome.RUNNING else []
    for number, step in enumerate(steps, 1):
        if not _is_behind(world, crown, step):
            link = Link(*step.at) if step.at else None
            tool = step.build or (FLAG + step.flag if step.flag else "")
            place = out_of(number, len(steps)) if len(steps) > 1 else ""
            return Hint(world.level.text(step.hint), place, tool, link)
    return None
