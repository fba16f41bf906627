"""The top bar, and the cards that explain its figures."""

from collections import Counter

from msgspec import Struct

from crownmarch.core.text import Text, listed, say
from crownmarch.kingdom import people
from crownmarch.state.gold import Holder
from crownmarch.state.records import Crown, Outcome
from crownmarch.state.world import World
from crownmarch.views import chronicle, gold, objectives, provisions, roster
from crownmarch.views.guide import Hint, hint
from crownmarch.views.provisions import Stock
from crownmarch.views.sheet import Line, Link, Row, Words, section
from crownmarch.views.wording import about, clock, figure, out_of, signed
from crownmarch.war import recruiting, upkeep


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
    goal: Words
    progress: Words | None
    goal_link: Link | None
    """To the enemy that the goal names, if it can be seen."""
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
    aim = objectives.foremost(world, crown)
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
        time=f"{clock(world.tick)} / {clock(limit)}"
        if (limit := world.level.time_limit)
        else clock(world.tick),
        goal=aim.label,
        progress=aim.value,
        goal_link=aim.link,
        goal_card=objectives.card(world, crown),
        events=listed([say("{event} {time}", event=event.label, time=left) for event, left in events[:2]])
        if events
        else None,
        events_card=[Line(event.label, left, event.id, about(event)) for event, left in events],
        hint=hint(world, crown),
        latest_news=chronicle.latest_serial(crown),
        over=over,
    )
