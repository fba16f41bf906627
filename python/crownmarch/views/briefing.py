"""The briefing before a mission, and a free kingdom's options."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from msgspec import Struct

from crownmarch.content.catalog import stock_content
from crownmarch.content.level import Level
from crownmarch.content.levels import all_levels, find_level, with_options
from crownmarch.core.errors import GameError
from crownmarch.core.text import Text, say
from crownmarch.state.records import Crown
from crownmarch.state.world import World
from crownmarch.views.missions import Progress, picture_of, waits_for
from crownmarch.views.objectives import ways_to_lose
from crownmarch.views.sheet import Choice, Gallery, Line, Picture, Prose, Row, Tone, Words, section
from crownmarch.views.wording import figure, signed

MOST_SEED_DIGITS = 18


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
    if first := waits_for(all_levels(), level, won or {}):
        return Briefing(
            mission.text(mission.name),
            [Prose(say("Win {mission} to open this mission.", mission=first.text(first.name)))],
            icon=picture_of(mission),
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
        picture_of(mission),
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
