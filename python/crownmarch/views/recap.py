"""The results page, and the same as the lines of a text file."""

from collections.abc import Iterator
from itertools import chain, pairwise

from msgspec import Struct

from crownmarch.content.levels import all_levels
from crownmarch.core.text import Text, listed, say
from crownmarch.state.records import Crown, Outcome
from crownmarch.state.world import World
from crownmarch.story.recap import Ending, Mark, Memory, Recap, recap
from crownmarch.views.chronicle import rewind_to
from crownmarch.views.kingdom import books
from crownmarch.views.missions import Progress, campaign
from crownmarch.views.sheet import Action, Heading, Line, Portrait, Row, Tone, section
from crownmarch.views.wording import clock, figure, icon_of

TITLES = {Outcome.WON: say("Victory"), Outcome.LOST: say("Defeat"), Outcome.RUNNING: say("So far")}
HOARD = 1000
"""So much gold left at a defeat is worth a remark."""


class Results(Struct):
    title: Text
    reason: Text | None
    epilogue: Text | None
    marks: list[Mark]
    columns: list[list[Row]]
    progress: Progress
    """With this game counted in, for the settings."""
    next: str
    closes_story: bool
    rewind: Action | None


def results(world: World, crown: Crown, won: Progress | None = None) -> Results:
    level, progress, victory = world.level, dict(won or {}), world.story.outcome is Outcome.WON
    if victory:
        progress[level.id] = sorted({*progress.get(level.id, ()), world.difficulty_id})
    following = {first.id: then.id for first, then in pairwise(campaign(all_levels()))} if victory else {}
    closes = victory and level.closes_demo
    title = say("{outcome}: {mission}", outcome=TITLES[world.story.outcome], mission=level.text(level.name))
    rewind = rewind_to(world.tick) if world.story.outcome is Outcome.LOST else None
    told = recap(world, crown)
    return Results(
        title,
        world.story.reason,
        _last_word(world, told),
        told.marks,
        _columns(world, crown, told),
        progress,
        following.get(level.id, ""),
        closes,
        rewind,
    )


def save_name(world: World, _crown: Crown) -> Text:
    """For a player who does not care to think of one."""
    return say("{mission}, at {time}", mission=world.level.text(world.level.name), time=clock(world.tick))


def recap_lines(world: World, crown: Crown) -> list[Text]:
    lines = [
        say(
            "{outcome}: {mission}",
            outcome=TITLES[world.story.outcome],
            mission=world.level.text(world.level.name),
        )
    ]
    lines += [world.story.reason] if world.story.reason else []
    told = recap(world, crown)
    marks = (Line(mark.text, say("Earned") if mark.earned else say("Missed")) for mark in told.marks)
    for row in chain(section(say("Marks"), marks), *_columns(world, crown, told)):
        assert isinstance(row, Heading | Line)
        words = say("{label}: {value}", label=row.label, value=row.value) if row.value else row.label
        if isinstance(row, Heading):
            lines += [say("{words}", words=""), say("{words}", words=words)]
        else:
            lines.append(
                say("  {words} ({note})", words=words, note=row.note)
                if row.note
                else say("  {words}", words=words)
            )
    return lines


def _ending(ending: Ending) -> Line:
    return Line(ending.what, note=ending.how, tone=Tone.GOOD if ending.achieved else Tone.BAD)


def _remembered(world: World, memories: list[Memory]) -> Iterator[Portrait]:
    """A hero with two claims to fame is shown once."""
    for index, memory in enumerate(memories):
        hero, kind = memory.hero, world.content.units[memory.hero.kind]
        if all(earlier.hero != hero for earlier in memories[:index]):
            titles = listed([each.title for each in memories if each.hero == hero])
            words = "{title}. {kind}, level {level}; kills: {kills}"
            calling = say("Champion") if kind.is_champion else kind.label
            note = say(words, title=titles, kind=calling, level=hero.level, kills=hero.kills)
            yield Portrait(hero.name, icon=icon_of(kind), note=note)


def _last_word(world: World, told: Recap) -> Text | None:
    """A victory's epilogue; after a defeat, the plainest thing that was left untried."""
    if told.outcome is not Outcome.LOST:
        epilogue = world.level.epilogue if told.outcome is Outcome.WON else None
        return world.level.text(epilogue) if epilogue else None
    if told.treasury >= HOARD:
        words = "You had {gold} gold unspent. It would have done more good as guilds, towers and flags."
        return say(words, gold=figure(told.treasury))
    if not told.bounties_posted:
        return say("You posted no flag. Heroes do the dangerous work only when there is gold on it.")
    return None


def _figures(*counts: tuple[Text, int]) -> list[Line]:
    return [Line(label, figure(count)) for label, count in counts]


def _deeds(world: World, told: Recap) -> list[Row]:
    return [
        *section(say("The plan"), [Line(told.plan, icon="crown")] if told.plan else []),
        *section(say("Feats"), (Line(feat, icon="level_up") for feat in told.feats)),
        *section(say("Goals"), map(_ending, told.goals)),
        *section(say("Named enemies"), map(_ending, told.enemies)),
        *section(say("Finds"), map(_ending, told.finds)),
        *section(
            say("The game"),
            [
                Line(say("Time played"), clock(told.ticks)),
                Line(say("Difficulty"), world.difficulty.label),
                Line(say("Seed"), str(world.seed)),
            ],
        ),
    ]


def _columns(world: World, crown: Crown, told: Recap) -> list[list[Row]]:
    heroes = _figures(
        (say("Recruited"), told.heroes_recruited),
        (say("Lost"), told.heroes_lost),
        (say("Alive"), told.heroes_alive),
        (say("Kills"), told.kills),
        (say("Lairs razed"), told.lairs_razed),
    )
    bounties = _figures(
        (say("Flags posted"), told.bounties_posted),
        (say("Bounties earned"), told.bounties_paid),
        (say("Gold paid for them"), told.bounty_gold),
    )
    realm = _figures(
        (say("Left in the treasury"), told.treasury),
        (say("Buildings raised"), told.buildings_built),
        (say("Buildings lost"), told.buildings_lost),
        (say("Caravan trips"), told.caravan_trips),
        (say("Caravans lost"), told.caravans_lost),
        (say("Collectors lost"), told.collectors_lost),
    )
    army = _figures(
        (say("Troops lost"), told.troops_lost),
        (say("Troops alive"), told.troops_alive),
        (say("Wagons lost"), told.wagons_lost),
        (say("Nodes held"), told.nodes_held),
    )
    deeds = [*_deeds(world, told), *section(say("The army"), army if world.level.armies else ())]
    people = [
        *section(say("Remembered"), _remembered(world, told.remembered)),
        *section(say("Heroes"), heroes),
        *section(say("Bounties"), bounties),
    ]
    return [deeds, people, [*books(crown), *section(say("The realm"), realm)]]
