"""The help screen, written from the content so that it cannot fall behind it."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from crownmarch.content.catalog import Content, stock_content
from crownmarch.content.terms import FlagKind, Role
from crownmarch.core.text import Text, say
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views import help_war
from crownmarch.views.help_entries import (
    building_entry,
    flag_entry,
    needs,
    skill_lines,
    spell_entry,
    unit_entry,
)
from crownmarch.views.sheet import Choice, Heading, Line, Portrait, Row
from crownmarch.views.wording import about, clock, gold, sentences


class Help(Struct):
    chapters: list[Choice]
    chapter: str
    rows: list[Row]


def _ruling(content: Content) -> Iterator[Row]:
    rules = content.rules
    steps = (
        (
            "crown",
            say("You rule; you do not command"),
            say(
                "You build, post flags, set the tax policy and cast spells. "
                "Heroes decide for themselves, and a hero's panel always says why."
            ),
        ),
        (
            "warriors_guild",
            say("Guilds bring heroes"),
            say(
                "Choose a building from the palette and click the map. "
                "The crown's crew builds it, and a guild then fills its places by itself."
            ),
        ),
        (
            "flag_kill",
            say("Flags tempt them"),
            say(
                "Put a reward on a place or a monster. "
                "While you choose the sum you see who would go, and what the others would ask."
            ),
        ),
        (
            "market",
            say("They spend what they earn"),
            say(
                "The crown takes {percent}% of heroes' loot, and of what they pay at your shops and inns.",
                percent=rules.tax.percent,
            ),
        ),
        (
            "tax",
            say("Every coin comes on foot"),
            say(
                "That share waits in a till, which holds {till} gold. "
                "It is yours only when a collector has carried it home, {load} at a time.",
                till=rules.tax.till_holds,
                load=rules.tax.collector_carries,
            ),
        ),
        (
            "castle",
            say("Keep the castle standing"),
            say("Lairs gather their raids in plain view. If the castle falls, the game is lost."),
        ),
    )
    yield from (Portrait(title, icon=icon, note=words) for icon, title, words in steps)


def _buildings(content: Content) -> Iterator[Row]:
    kinds = content.buildings.values()
    return (
        building_entry(content, kind) for kind in kinds if (kind.price or kind.seat) and not kind.for_armies
    )


def _heroes(content: Content) -> Iterator[Row]:
    for kind in content.units.values():
        if kind.hero and any(
            kind.id in guild.residents and guild.price for guild in content.buildings.values()
        ):
            yield unit_entry(kind)
            yield from skill_lines(content, kind)
    yield Heading(say("Traits"))
    yield from (Line(trait.label, icon=trait.id, note=about(trait)) for trait in content.traits.values())


def _goods(content: Content) -> Iterator[Row]:
    for shop in content.buildings.values():
        if shop.sells:
            yield Heading(shop.label)
        for good in map(content.goods.__getitem__, shop.sells):
            stocked = say("From level {level}.", level=good.level) if good.level > 1 else None
            note = sentences(about(good), stocked, needs(content, 1, good.research))
            yield Portrait(good.label, gold(good.price), good.icon, note)


def _powers(content: Content) -> Iterator[Row]:
    yield Heading(say("Flags"))
    yield from (flag_entry(content, kind) for kind in FlagKind if kind is not FlagKind.BANNER)
    yield Heading(say("Royal spells"))
    yield from (spell_entry(content, spell) for spell in content.spells.values() if not spell.for_armies)


def _research(content: Content) -> Iterator[Row]:
    for each in content.researches.values():
        where = say(
            "From a {building} of level {level}.",
            building=content.buildings[each.building].label,
            level=each.level,
        )
        yield Portrait(each.label, gold(each.price), each.id, sentences(about(each), where))


def _enemies(content: Content) -> Iterator[Row]:
    yield Heading(say("Monsters"))
    yield from (unit_entry(kind) for kind in content.units.values() if kind.role is Role.MONSTER)
    yield Heading(say("Lairs"))
    yield from (
        Portrait(kind.label, icon=kind.id, note=about(kind))
        for kind in content.buildings.values()
        if kind.lair
    )


def _events(content: Content) -> Iterator[Row]:
    for event in content.events.values():
        yield Portrait(event.label, clock(event.ticks) if event.ticks else None, event.id, about(event))


Chapters = dict[str, tuple[Text, Callable[[Content], Iterator[Row]]]]
CHAPTERS: Chapters = {
    "ruling": (say("How to rule"), _ruling),
    "keys": (say("Controls"), lambda _: iter(())),  # The scene has these, since the keys are its own.
    "buildings": (say("Buildings"), _buildings),
    "heroes": (say("Heroes"), _heroes),
    "goods": (say("Goods"), _goods),
    "powers": (say("Flags and spells"), _powers),
    "research": (say("Research"), _research),
    "enemies": (say("Enemies"), _enemies),
    "events": (say("Events"), _events),
}
WAR_CHAPTERS: Chapters = {
    "armies": (say("Armies"), help_war.armies),
    "champions": (say("Champions"), help_war.champions),
    "sieges": (say("Supply and sieges"), help_war.sieges),
}
"""Left out while a level with no armies is being played."""


def help_screen(world: World | None, _crown: Crown | None, chapter: str = "") -> Help:
    chapters = CHAPTERS | WAR_CHAPTERS if not world or world.level.armies else CHAPTERS
    chapter = chapter if chapter in chapters else next(iter(chapters))
    rows = chapters[chapter][1](world.content if world else stock_content())
    return Help([Choice(name, title) for name, (title, _) in chapters.items()], chapter, list(rows))
