"""The Chronicle tab, and which of its entries pop up."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import asdict, replace

from crownmarch.content.terms import Topic
from crownmarch.core.text import Text, say
from crownmarch.state.facts import Weight
from crownmarch.state.records import Crown, FindState, News
from crownmarch.state.world import World
from crownmarch.story import finds
from crownmarch.views.sheet import Action, Choice, Event, Line, Link, Prose, Row, Tone, section
from crownmarch.views.wording import clock

POPUPS_AT_ONCE = 2
POPUP_SECONDS = 9
HURRIED_POPUP_SECONDS = 4
"""While others wait their turn."""
TOPICS = {
    Topic.THREATS: (say("Threats"), "skull"),
    Topic.HEROES: (say("Heroes"), "recruit"),
    Topic.GOLD: (say("Gold"), "gold"),
    Topic.CROWN: (say("Crown"), "crown"),
}
FIND_TONES = {FindState.FOUND: Tone.WARN, FindState.WON: Tone.GOOD, FindState.LOST: Tone.BAD}


class Chronicle(Struct):
    topics: list[Choice]
    topic: str
    rows: list[Row]


class Popup(Struct):
    row: Line
    seconds: int


class Popups(Struct):
    after: int | None
    passed: int
    """What to give as `after` next time."""
    early: list[int]
    """And as `early`."""
    popups: list[Popup]


def chronicle(world: World, crown: Crown, topic: str = "all") -> Chronicle:
    topic = topic if topic in TOPICS else "all"
    entries: list[Row] = [_event(news) for news in reversed(crown.chronicle) if topic in {"all", news.topic}]
    rows = section(say("Finds"), _finds(world)) + section(
        say("Newest first"), entries or [Prose(say("Nothing of this kind has happened yet."))]
    )
    topics = [Choice("all", say("All")), *(Choice(each, name) for each, (name, _) in TOPICS.items())]
    return Chronicle(topics, topic, rows)


def popups(
    _world: World,
    crown: Crown,
    after: int | None = None,
    showing: int = 0,
    quiet: bool = False,
    early: Sequence[int] = (),
) -> Popups:
    """The entries after the serial `after` for which there is room, the gravest first.

    Those in `early` have had their turn already. With no `after`, all so far are old.
    """
    if after is None:
        return Popups(after, latest_serial(crown), [], [])
    least = Weight.NOTABLE if quiet else Weight.MINOR
    due = [
        news
        for news in crown.chronicle
        if news.serial > after and news.weight >= least and news.serial not in early
    ]
    due.sort(key=lambda news: (news.weight < Weight.GRAVE, news.weight == Weight.MINOR, news.serial))
    room = max(POPUPS_AT_ONCE - showing, 0)
    shown, waiting = due[:room], due[room:]
    seconds = HURRIED_POPUP_SECONDS if waiting else POPUP_SECONDS
    passed = min((news.serial - 1 for news in waiting), default=latest_serial(crown))
    ahead = [serial for serial in (*early, *(news.serial for news in shown)) if serial > passed]
    return Popups(after, passed, ahead, [Popup(_line(news), seconds) for news in shown])


def latest_serial(crown: Crown) -> int:
    return max((news.serial for news in crown.chronicle), default=0)


def rewind_to(tick: int) -> Action:
    question = say("Go back to a minute before {time}, and play on from there?", time=clock(tick))
    about = say("Go back to a minute before this")
    return Action(say("Rewind"), None, about=about, question=question, request={"do": "rewind", "tick": tick})


def _event(news: News) -> Event:
    return Event(**asdict(replace(_line(news), look="event")), rewind=rewind_to(news.retold_at or news.tick))


def _finds(world: World) -> Iterator[Line]:
    stranded = finds.stranded(world)
    for title, progress, tale in finds.known(world):
        line = Line(title, None, "discovery", tale, FIND_TONES[progress.state], Link(*progress.spot))
        if progress in stranded:
            line.value, line.link = (
                clock(finds.ticks_left(world, progress)),
                Link(*progress.spot, progress.id),
            )
        yield line


def _line(news: News) -> Line:
    when: Text | str = clock(news.tick)
    if news.retold_at:
        again = clock(news.retold_at)
        when = say("{time} (×{count}), and again at {again}", time=when, count=news.count, again=again)
    elif news.count > 1:
        when = say("{time} (×{count})", time=when, count=news.count)
    tone = Tone.BAD if news.weight == Weight.GRAVE else Tone.PLAIN
    link = Link(*news.spot) if news.spot else None
    return Line(news.text, icon=news.icon or TOPICS[news.topic][1], note=when, tone=tone, link=link)
