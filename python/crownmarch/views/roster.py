"""The Roster tab: the crown's heroes, guilds, works, tills and troops, a page at a time."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from crownmarch.content.terms import Role
from crownmarch.core.languages import in_every_language
from crownmarch.core.text import Text, say
from crownmarch.economy import directory
from crownmarch.kingdom import construction, people, residents
from crownmarch.minds import collectors, errand
from crownmarch.state.records import Crown, Job
from crownmarch.state.world import World
from crownmarch.views import feeding, gold
from crownmarch.views.sheet import Choice, Fighter, Line, Tone
from crownmarch.views.things import (
    health_tone,
    host_of,
    is_seen_to_halt,
    line_for,
    sees_a_threat,
    troop_line,
    with_health,
    work_percent,
    work_state,
)
from crownmarch.views.wagon_details import wagon_line
from crownmarch.views.wording import figure, out_of
from crownmarch.war import recruiting, wagons

Test = Callable[[World, int], object]


class Listing(NamedTuple):
    label: Text
    members: Callable[[World, Crown], list[int]]
    line: Callable[[World, int], Line]
    filters: dict[str, tuple[Text, Test]]
    for_armies: bool = False


class Roster(Struct):
    lists: list[Choice]
    filters: list[Choice]
    total: int
    rows: list[Line]
    summary: Text


def _is_idle(world: World, hero: int) -> bool:
    task = errand.current(world, hero)
    return not world.heroes[hero].bounty and (not task or task.idle)


def _is_hurt(world: World, hero: int) -> bool:
    return world.units.life_percent(hero) < world.rules.heroes.fit_percent


def _is_leaving(world: World, hero: int) -> bool:
    return people.thinks_of_leaving(world, world.heroes[hero])


def _hero_line(world: World, hero: int) -> Line:
    tone = health_tone(world.units.life_percent(hero))
    tone = Tone.BAD if _is_leaving(world, hero) else Tone.PLAIN if tone is Tone.GOOD else tone
    level = say("Level {level}", level=world.level_of(hero))
    return with_health(world, line_for(world, hero, level, errand.doing(world, hero), tone))


def guilds(world: World, crown: Crown) -> list[int]:
    standing = directory.having(world, crown.faction, "anything")
    return [each.id for each in standing if world.content.houses(each.kind, Role.HERO)]


def _classes(world: World, guild: int) -> list[str]:
    return [kind for kind in world.building_kind(guild).residents if world.content.units[kind].hero]


def places(world: World, guild: int) -> int:
    return sum(residents.places(world, guild, kind) for kind in _classes(world, guild))


def _members(world: World, guild: int) -> int:
    return sum(len(residents.living(world, guild, kind)) for kind in _classes(world, guild))


def _has_room(world: World, guild: int) -> bool:
    return _members(world, guild) < places(world, guild)


def _monsters_near(world: World, building: int) -> bool:
    return sees_a_threat(world, directory.address(world, building))


def _guild_line(world: World, guild: int) -> Line:
    filled = out_of(_members(world, guild), places(world, guild))
    if _monsters_near(world, guild):
        return line_for(world, guild, filled, say("Monsters are near"), Tone.BAD)
    return line_for(world, guild, filled, say("Has room") if _has_room(world, guild) else say("Full"))


def _work_line(world: World, building: int) -> Line:
    state, tone = work_state(world, building)
    note = say("{place}. {state}", place=world.crown_of(building).works.index(building) + 1, state=state)
    return line_for(world, building, f"{work_percent(world, building)}%", note, tone)


def _income_line(world: World, building: int) -> Line:
    till = directory.address(world, building)
    line = gold.till_line(world, world.crown_of(building), till)
    line.tooltip = line.note
    if till.record.custom and line.note:
        line.note = say("Takings {gold}. {state}", gold=figure(till.record.custom.takings), state=line.note)
    return line


def _troops(world: World, crown: Crown) -> list[int]:
    troops: list[int] = world.units.id[recruiting.troops_of(world, crown.faction)].tolist()
    return wagons.of_crown(world, crown.faction) + troops


HURT: tuple[Text, Test] = (say("Hurt"), _is_hurt)
HUNGRY: tuple[Text, Test] = (say("Short of food"), feeding.is_hungry)
MONSTERS_NEAR: tuple[Text, Test] = (say("Monsters near"), _monsters_near)
LISTINGS = {
    "heroes": Listing(
        say("Heroes"),
        lambda world, crown: people.heroes_of(world, crown.faction),
        _hero_line,
        {
            "idle": (say("Idle"), _is_idle),
            "bounty": (say("On a bounty"), lambda world, hero: world.heroes[hero].bounty),
            "hurt": HURT,
            "leaving": (say("Thinking of leaving"), _is_leaving),
            "guildless": (
                say("Guildless"),
                lambda world, hero: world.heroes[hero].guildless_since is not None,
            ),
        },
    ),
    "guilds": Listing(
        say("Guilds"),
        guilds,
        _guild_line,
        {
            "room": (say("Has room"), _has_room),
            "full": (say("Full"), lambda world, guild: not _has_room(world, guild)),
            "monsters": MONSTERS_NEAR,
        },
    ),
    "works": Listing(
        say("Works"),
        lambda _, crown: crown.works,
        _work_line,
        {
            "building": (say("Building"), lambda world, job: world.buildings[job].job is Job.BUILD),
            "upgrading": (say("Upgrading"), lambda world, job: world.buildings[job].job is Job.UPGRADE),
            "damaged": (say("Damaged"), construction.is_damaged),
            "halted": (say("Halted"), is_seen_to_halt),
        },
    ),
    "income": Listing(
        say("Income"),
        lambda world, crown: [till.id for till in directory.having(world, crown.faction, "till")],
        _income_line,
        {
            "gold": (
                say("Gold in the till"),
                lambda world, till: collectors.waiting(directory.address(world, till)),
            ),
            "skipped": (say("Left out of rounds"), lambda world, till: world.buildings[till].skipped),
            "monsters": MONSTERS_NEAR,
        },
    ),
    "champions": Listing(
        say("Champions"),
        lambda world, crown: recruiting.champions_of(world, crown.faction),
        _hero_line,
        {"idle": (say("Idle"), _is_idle), "hurt": HURT, "hungry": HUNGRY},
        for_armies=True,
    ),
    "troops": Listing(
        say("Troops"),
        _troops,
        lambda world, unit: wagon_line(world, unit) if unit in world.wagons else troop_line(world, unit),
        {
            "host": (say("With a host"), host_of),
            "free": (
                say("With no host"),
                lambda world, unit: not (host_of(world, unit) or unit in world.wagons),
            ),
            "wagons": (say("Wagons"), lambda world, unit: unit in world.wagons),
            "hurt": HURT,
            "hungry": HUNGRY,
        },
        for_armies=True,
    ),
}


def _is_called(world: World, thing: int, wanted: str) -> bool:
    names = say("{first} {second}", first=world.name_of(thing), second=world.kind_of(thing).label)
    return any(wanted in each.casefold() for each in in_every_language(names))


def roster(
    world: World,
    crown: Crown,
    listing: str = "heroes",
    only: str = "all",
    search: str = "",
    first: int = 0,
    count: int = 12,
) -> Roster:
    """`search` looks in a thing's name and in the name of its kind, in any of the game's languages."""
    chosen = LISTINGS[listing]
    things = chosen.members(world, crown)
    if only != "all":
        things = [thing for thing in things if chosen.filters[only][1](world, thing)]
    if wanted := search.strip().casefold():
        things = [thing for thing in things if _is_called(world, thing, wanted)]
    first = max(min(first, len(things) - count), 0)
    lines = (chosen.line(world, thing) for thing in things[first : first + count])
    page = [line if isinstance(line, Fighter) else replace(line, look="entry") for line in lines]
    summary = say(
        "{first} to {last} of {total}", first=first + 1, last=first + len(page), total=figure(len(things))
    )
    return Roster(
        [
            Choice(name, each.label)
            for name, each in LISTINGS.items()
            if each.for_armies <= world.level.armies
        ],
        [Choice("all", say("All")), *(Choice(name, label) for name, (label, _) in chosen.filters.items())],
        len(things),
        page,
        summary if page else say("None"),
    )
