"""The help screen's entry for one building, unit, flag or spell."""

from collections.abc import Iterator

from crownmarch.content.catalog import Content
from crownmarch.content.effects import Spell
from crownmarch.content.kinds import BuildingKind, UnitKind
from crownmarch.content.terms import FlagKind, Stat
from crownmarch.core.text import Text, listed, say
from crownmarch.views import provisions
from crownmarch.views.sheet import Line, Portrait
from crownmarch.views.wording import abilities, about, gold, icon_of, sentences


def needs(content: Content, castle_level: int, research: str | None) -> Text | None:
    wanted = [say("a castle of level {level}", level=castle_level)] if castle_level > 1 else []
    if research:
        wanted.append(say("the {research} research", research=content.researches[research].label))
    return say("Needs {things}.", things=listed(wanted)) if wanted else None


def building_entry(content: Content, kind: BuildingKind) -> Portrait:
    upgrades = [gold(each.price) for each in kind.upgrades]
    note = sentences(
        about(kind),
        needs(content, kind.castle_level, kind.research),
        say("Upgrades: {prices}.", prices=listed(upgrades)) if upgrades else None,
    )
    return Portrait(kind.label, gold(kind.price) if kind.price else None, kind.id, note)


def unit_entry(kind: UnitKind) -> Portrait:
    powers, hiring = abilities(kind.stats[Stat.ABILITIES]), kind.hiring
    attack = max(kind.attack, kind.ranged.attack if kind.ranged else 0)
    words = "Health {health}, attack {attack}, defence {defence}"
    figures = say(words, health=kind.figures * kind.health, attack=attack, defence=kind.defence)
    note = sentences(
        about(kind),
        say("{count} figures.", count=kind.figures) if kind.figures > 1 else None,
        say("{sentence}.", sentence=listed(powers)) if powers else None,
        say("{sentence}.", sentence=gold(hiring.price)) if hiring and hiring.price else None,
        provisions.keep_of(hiring) if hiring else None,
    )
    return Portrait(kind.label, figures, icon_of(kind), note)


def skill_lines(content: Content, kind: UnitKind) -> Iterator[Line]:
    for name, level in kind.hero.skills.items() if kind.hero else ():
        skill = content.skills[name]
        yield Line(skill.label, say("Level {level}", level=level), skill.id, about(skill))


def flag_entry(content: Content, kind: FlagKind) -> Portrait:
    flag = content.rules.bounties.flags[kind]
    return Portrait(flag.label, gold(flag.fee) if flag.fee else None, f"flag_{kind}", about(flag))


def spell_price(spell: Spell) -> Text:
    return provisions.amount("mana", spell.mana) if spell.mana else gold(spell.price)


def spell_entry(content: Content, spell: Spell) -> Portrait:
    note = sentences(about(spell), needs(content, spell.castle_level, spell.research))
    return Portrait(spell.label, spell_price(spell), spell.id, note)
