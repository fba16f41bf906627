"""The list of missions, and the briefing before one."""

from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise
from typing import Any, Literal

from msgspec import Struct

from crownmarch.content.catalog import stock_content
from crownmarch.content.level import Level
from crownmarch.content.levels import Listing, all_levels, find_level, with_options
from crownmarch.core.errors import GameError
from crownmarch.core.text import Text, listed, say
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.sheet import Choice, Gallery, Line, Picture, Portrait, Prose, Row, Tone, Words, section
from crownmarch.views.status import ways_to_lose
from crownmarch.views.wording import figure, icon_of, signed

Progress = Mapping[str, list[str]]
"""By level: the difficulties on which it has been won."""
MOST_SEED_DIGITS = 18


class Mission(Struct):
    id: str
    label: Words
    note: Text
    icon: str
    state: Literal["open", "won", "locked", "broken"]


class Missions(Struct):
    missions: list[Mission]
    chosen: str


class Setting(Struct):
    label: Words
    value: int | bool


class Option(Struct):
    id: str
    label: Text
    choices: list[Setting]
    chosen: int


class Briefing(Struct):
    name: Words
    story: list[Row]
    terms: list[Row] = []
    buildings: list[Row] = []
    icon: str = "repair"
    difficulties: list[Choice] = []
    difficulty: str = ""
    figures: Text | None = None
    options: list[Option] = []
    refusal: Text | None = None
    start: dict[str, Any] | None = None
    """The request that begins it."""


def campaign(listings: list[Listing]) -> list[Level]:
    """The missions of which each opens the next."""
    levels = (each.level for each in listings if each.stock and each.level)
    return [level for level in levels if level.order is not None and not level.options]


def _waits_for(listings: list[Listing], level_id: str, won: Progress) -> Level | None:
    """The mission that must be won first."""
    pairs = pairwise(campaign(listings))
    return next(
        (first for first, then in pairs if then.id == level_id and not {first.id, level_id} & won.keys()),
        None,
    )


def _icon(level: Level) -> str:
    """Its boss, or else a siege's camp, its first landmark or its first lair."""
    bosses = (
        step.boss.kind for trigger in level.triggers for step in trigger.do if step.boss and step.boss.kind
    )
    camps = [stock_content().war.sieges.camp] if level.rival else []
    places = [
        *camps,
        *(mark.kind for mark in level.landmarks),
        *(lair.kind for lair in level.lairs),
        "castle",
    ]
    kind = "castle" if level.options else next(bosses, places[0])
    return icon_of(stock_content().kinds_by_id[kind])


def _mission(listings: list[Listing], listing: Listing, won: Progress) -> Mission:
    if not (level := listing.level):
        return Mission(listing.id, listing.path.name, say("This file has a fault"), "repair", "broken")
    name, icon = level.text(level.name), _icon(level)
    if _waits_for(listings, level.id, won):
        return Mission(level.id, name, say("Not open yet"), icon, "locked")
    if beaten := [
        each.label for key, each in stock_content().rules.difficulties.items() if key in won.get(level.id, ())
    ]:
        return Mission(level.id, name, say("Won on {difficulties}", difficulties=listed(beaten)), icon, "won")
    note = (
        say("From your own folder")
        if not listing.stock
        else say("On your own terms")
        if level.options
        else say("Not yet won")
    )
    return Mission(level.id, name, note, icon, "open")


def missions(
    _world: World | None, _crown: Crown | None, won: Progress | None = None, chosen: str = ""
) -> Missions:
    """With none chosen, it chooses the first that is open and not yet won."""
    listings = all_levels()
    cards = [_mission(listings, listing, won or {}) for listing in listings]
    if all(card.id != chosen for card in cards):
        chosen = next((card.id for card in cards if card.state == "open"), cards[0].id if cards else "")
    return Missions(cards, chosen)


def briefing(
    _world: World | None,
    _crown: Crown | None,
    level: str,
    won: Progress | None = None,
    difficulty: str = "normal",
    options: Mapping[str, int | bool] | None = None,
    seed: str = "1",
) -> Briefing:
    """`seed` is as the player typed it, and counts only for a level with options."""
    try:
        mission = find_level(level)
    except GameError as error:
        faults = (Line(fault, tone=Tone.BAD) for fault in str(error).splitlines())
        return Briefing(level, [Prose(say("This level cannot be played until its file is mended.")), *faults])
    if first := _waits_for(all_levels(), level, won or {}):
        return Briefing(
            mission.text(mission.name),
            [Prose(say("Win {mission} to open this mission.", mission=first.text(first.name)))],
            icon=_icon(mission),
        )
    difficulties = stock_content().rules.difficulties
    difficulty = difficulty if difficulty in difficulties else "normal"
    hardness, advice = (
        difficulties[difficulty],
        (Line(mission.text(each), icon="crown") for each in mission.advice),
    )
    start: dict[str, Any] = {"do": "start", "level": level, "difficulty": difficulty}
    shown = Briefing(
        mission.text(mission.name),
        [*([Prose(mission.text(mission.story))] if mission.story else []), *section(say("Advice"), advice)],
        list(_terms(mission)),
        _buildings(mission),
        _icon(mission),
        [Choice(key, each.label) for key, each in difficulties.items()],
        difficulty,
        say(
            "Starting gold {gold}%. Scripted waves {waves}%. Raiders in each raid: {raiders}.",
            gold=hardness.gold_percent,
            waves=hardness.wave_percent,
            raiders=signed(hardness.raiders) if hardness.raiders else say("as usual"),
        ),
        start=start,
    )
    if mission.options:
        shown.options = _options(mission, options or {})
        start["options"] = {each.id: each.choices[each.chosen].value for each in shown.options}
        chosen = with_options(mission, start["options"])
        shown.terms, shown.buildings = list(_terms(chosen)), _buildings(chosen)
        # A rival brings armies and a large map with it.
        shown.options = _options(
            mission, start["options"] | {"armies": chosen.armies, "size": chosen.map.size}
        )
        if (digits := seed.strip()).isascii() and digits.isdigit() and len(digits) <= MOST_SEED_DIGITS:
            start["seed"] = int(digits)
        else:
            shown.start = None
            shown.refusal = say("A seed is a whole number of up to {most} digits.", most=MOST_SEED_DIGITS)
    return shown


def _terms(level: Level) -> Iterator[Row]:
    yield from section(say("To win"), (Line(level.text(goal.text), icon="flag_kill") for goal in level.goals))
    for plan in level.plans:
        label = say("One way: {plan}", plan=level.text(plan.name))
        yield from section(label, (Line(level.text(goal.text), icon="flag_kill") for goal in plan.goals))
    yield from section(say("You lose if"), ways_to_lose(level))


def _buildings(level: Level) -> list[Row]:
    kinds = (kind for kind in stock_content().buildings.values() if kind.price is not None)
    allowed = [
        Picture(kind.id, kind.label)
        for kind in kinds
        if kind.for_armies <= level.armies and (level.buildings is None or kind.id in level.buildings)
    ]
    return section(say("You may build"), [Gallery(allowed)] if allowed else [])


def _yes_or_no(chosen: int) -> Text:
    return say("Yes") if chosen else say("No")


def _options(level: Level, chosen: Mapping[str, int | bool]) -> list[Option]:
    def option(
        key: str, label: Text, usual: int, others: tuple[int, ...], words: Callable[[int], Words]
    ) -> Option:
        values = sorted({usual, *others})
        wanted = chosen.get(key, usual)
        place = values.index(wanted if wanted in values else usual)
        return Option(key, label, [Setting(words(value), value) for value in values], place)

    return [
        option(
            "size",
            say("Map"),
            level.map.size,
            (96, 128, 192, 256, 384, 512, 1024),
            lambda side: f"{side} × {side}",
        ),
        option("lairs", say("Lairs"), max(level.scatter.lairs, 1), (4, 8, 16, 32, 64), figure),
        option("gold", say("Gold"), level.start.gold, (500, 1000, 2500, 5000, 20000), figure),
        option(
            "loot_percent",
            say("Loot"),
            level.loot_percent,
            (50, 100, 150, 200),
            lambda percent: f"{percent}%",
        ),
        option("boss", say("Boss"), True, (False,), _yes_or_no),
        option("armies", say("Armies"), False, (True,), _yes_or_no),
        option("rival", say("Rival"), False, (True,), _yes_or_no),
    ]


CLOSING = (
    (say("Open to you now"), (
        ("castle", say("The free kingdom"), say("A new land from every seed, at the size that you choose.")),
        ("skull", say("The story, on Hard"), say("Less gold and larger raids, in every mission.")),
        ("study", say("Levels of your own"), say("Put one text file in your levels folder, and play it.")),
    )),
    (say("For the free kingdom, if you choose"), (
        ("attack", say("Armies"), say("Companies, champions and summons, and their upkeep.")),
        ("caravan", say("A rival crown"), say("A keep to besiege, and a long march that has to be fed.")),
        ("boss", say("A boss"), say("Something large, to end the game on.")),
    )),
)  # fmt: skip


def closing(_world: World | None, _crown: Crown | None) -> list[list[Row]]:
    """The page after the story's last mission."""
    return [
        section(heading, (Portrait(title, icon=icon, note=note) for icon, title, note in items))
        for heading, items in CLOSING
    ]
