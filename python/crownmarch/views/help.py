"""The help screen, written from the content so that it cannot fall behind it."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from crownmarch.content.catalog import Content, stock_content
from crownmarch.content.kinds import BuildingKind, UnitKind
from crownmarch.content.terms import Role, Stat
from crownmarch.core.text import Text, listed, say
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.sheet import Choice, Heading, Line, Portrait, Row
from crownmarch.views.wording import abilities, about, clock, gold, icon_of, sentences


class Help(Struct):
    chapters: list[Choice]
    chapter: str
    rows: list[Row]


def _needs(content: Content, castle_level: int, research: str | None) -> Text | None:
    wanted = [say("a castle of level {level}", level=castle_level)] if castle_level > 1 else []
    if research:
        wanted.append(say("the {research} research", research=content.researches[research].label))
    return say("Needs {things}.", things=listed(wanted)) if wanted else None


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


def _building(content: Content, kind: BuildingKind) -> Portrait:
    upgrades = [gold(each.price) for each in kind.upgrades]
    note = sentences(
        about(kind),
        _needs(content, kind.castle_level, kind.research),
        say("Upgrades: {prices}.", prices=listed(upgrades)) if upgrades else None,
    )
    return Portrait(kind.label, gold(kind.price) if kind.price else None, kind.id, note)


def _unit(kind: UnitKind) -> Portrait:
    powers = abilities(kind.stats[Stat.ABILITIES])
    attack = max(kind.attack, kind.ranged.attack if kind.ranged else 0)
    words = "Health {health}, attack {attack}, defence {defence}"
    figures = say(words, health=kind.figures * kind.health, attack=attack, defence=kind.defence)
    note = sentences(about(kind), say("{sentence}.", sentence=listed(powers)) if powers else None)
    return Portrait(kind.label, figures, icon_of(kind), note)


def _buildings(content: Content) -> Iterator[Row]:
    return (_building(content, kind) for kind in content.buildings.values() if not kind.lair)


def _heroes(content: Content) -> Iterator[Row]:
    for kind in content.units.values():
        if kind.hero and any(
            kind.id in guild.residents and guild.price for guild in content.buildings.values()
        ):
            yield _unit(kind)
            for name, level in kind.hero.skills.items():
                skill = content.skills[name]
                yield Line(skill.label, say("Level {level}", level=level), "level_up", about(skill))
    yield Heading(say("Traits"))
    yield from (Line(trait.label, note=about(trait)) for trait in content.traits.values())


def _goods(content: Content) -> Iterator[Row]:
    for shop in content.buildings.values():
        if shop.sells:
            yield Heading(shop.label)
        for good in map(content.goods.__getitem__, shop.sells):
            stocked = say("From level {level}.", level=good.level) if good.level > 1 else None
            note = sentences(about(good), stocked, _needs(content, 1, good.research))
            yield Portrait(good.label, gold(good.price), good.icon, note)


def _powers(content: Content) -> Iterator[Row]:
    yield Heading(say("Flags"))
    for kind, flag in content.rules.bounties.flags.items():
        yield Portrait(flag.label, gold(flag.fee) if flag.fee else None, f"flag_{kind}", about(flag))
    yield Heading(say("Royal spells"))
    for spell in content.spells.values():
        note = sentences(about(spell), _needs(content, spell.castle_level, spell.research))
        yield Portrait(spell.label, gold(spell.price), spell.id, note)


def _research(content: Content) -> Iterator[Row]:
    for each in content.researches.values():
        where = say(
            "From a {building} of level {level}.",
            building=content.buildings[each.building].label,
            level=each.level,
        )
        yield Portrait(each.label, gold(each.price), each.building, sentences(about(each), where))


def _enemies(content: Content) -> Iterator[Row]:
    yield Heading(say("Monsters"))
    yield from (_unit(kind) for kind in content.units.values() if kind.role is Role.MONSTER)
    yield Heading(say("Lairs"))
    yield from (
        Portrait(kind.label, icon=kind.id, note=about(kind))
        for kind in content.buildings.values()
        if kind.lair
    )


def _events(content: Content) -> Iterator[Row]:
    for event in content.events.values():
        yield Line(event.label, clock(event.ticks) if event.ticks else None, "discovery", about(event))


CHAPTERS: dict[str, tuple[Text, Callable[[Content], Iterator[Row]]]] = {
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


def help_screen(world: World | None, _crown: Crown | None, chapter: str = "") -> Help:
    chapter = chapter or next(iter(CHAPTERS))
    rows = CHAPTERS[chapter][1](world.content if world else stock_content())
    return Help([Choice(name, title) for name, (title, _) in CHAPTERS.items()], chapter, list(rows))
