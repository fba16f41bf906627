"""What can be wrong with a level that has the right shape: its names, its goals and its triggers."""

from collections.abc import Iterator
from enum import StrEnum

from crownmarch.content.catalog import Content
from crownmarch.content.level import (
    CASTLE,
    MOST_HEROES,
    MOST_UNITS,
    RIVAL,
    Action,
    Boss,
    Condition,
    FlagOrder,
    Goal,
    Level,
    Side,
    Wave,
)
from crownmarch.content.level_logic import Foresight
from crownmarch.content.level_sites import Problems, SiteChecker, known
from crownmarch.content.reading import Path
from crownmarch.content.terms import FlagKind, Motive, Role

MOST_ACTIONS = 2000
MOTIVES = {
    "wave": (Motive.RAID, Motive.GUARD, Motive.HUNT, Motive.ROB),
    "wave on the crown's side": (Motive.GUARD, Motive.HUNT),
    "boss": (Motive.RAID, Motive.GUARD, Motive.HUNT),
}


class Bearer(StrEnum):
    """What a name can belong to."""

    BUILDING = "a building of the crown's"
    ALLIES = "a wave on the crown's side"
    LAIR = "a lair"
    WAVE = "a wave of enemies"
    BOSS = "a boss"
    RIVAL = "a building of the rival's"
    LANDMARK = "a landmark"


OURS = (Bearer.BUILDING, Bearer.ALLIES)


def actions_of(level: Level) -> Iterator[tuple[Path, Action]]:
    for index, trigger in enumerate(level.triggers):
        yield from ((("triggers", index, "do", number), action) for number, action in enumerate(trigger.do))


def goals_of(level: Level) -> Iterator[tuple[Path, Condition]]:
    yield from ((("goals", index), goal) for index, goal in enumerate(level.goals))
    for number, plan in enumerate(level.plans):
        yield from ((("plans", number, "goals", index), goal) for index, goal in enumerate(plan.goals))


def _namings(level: Level) -> Iterator[tuple[Path, str | None, Bearer]]:
    yield ("start", "castle"), CASTLE, Bearer.BUILDING
    for index, placed in enumerate(level.start.buildings):
        yield ("start", "buildings", index, "name"), placed.name, Bearer.BUILDING
    yield from ((("lairs", index, "name"), lair.name, Bearer.LAIR) for index, lair in enumerate(level.lairs))
    if level.rival:
        yield ("rival", "castle"), RIVAL, Bearer.RIVAL
        for index, placed in enumerate(level.rival.buildings):
            yield ("rival", "buildings", index, "name"), placed.name, Bearer.RIVAL
    for index, mark in enumerate(level.landmarks):
        yield ("landmarks", index, "name"), mark.name, Bearer.LANDMARK
    for path, action in actions_of(level):
        if wave := action.wave:
            yield (*path, "wave", "name"), wave.name, Bearer.WAVE if wave.side is Side.WILD else Bearer.ALLIES
        if action.boss and action.boss.kind:
            yield (*path, "boss", "name"), action.boss.name, Bearer.BOSS


class _Checker(SiteChecker):
    def __init__(self, level: Level, content: Content) -> None:
        super().__init__(level, content)
        self.heroes = [
            kind.id for kind in content.units.values() if kind.role is Role.HERO and not kind.is_champion
        ]
        self.names = {name: bearer for _, name, bearer in reversed(list(_namings(level))) if name}
        if level.options:
            self.names.setdefault(RIVAL, Bearer.RIVAL)
        self.triggers = [trigger.name for trigger in level.triggers if trigger.name]

    def lists(self) -> Problems:
        level, content = self.level, self.content
        champions = [kind.id for kind in content.units.values() if kind.is_champion]
        wanderers = level.wandering.monsters if level.wandering else None
        for path, words, choices, what in (
            (("buildings",), level.buildings, self.buildable, "building"),
            (("spells",), level.spells, content.spells, "spell"),
            (("champions",), level.champions, champions, "champion"),
            (("barred_events",), level.barred_events, [*content.events, "all", "troops"], "event"),
            (("scatter", "kinds"), level.scatter.kinds, self.lairs, "lair"),
            (("wandering", "monsters"), wanderers, self.monsters, "monster"),
        ):
            for index, word in enumerate(words or ()):
                yield from known((*path, index), word, choices, what)
        for naming, name, bearer in _namings(level):
            if name and self.names[name] is not bearer:
                yield naming, f"the name '{name}' already belongs to {self.names[name]}"
        if level.options and level.map.grid is not None:
            yield ("options",), "a drawn grid cannot change its size, so it cannot have `options`"

    def condition(self, path: Path, condition: Condition | None, *, may_be_empty: bool = False) -> Problems:
        if condition is None:
            return
        if not condition.parts and not may_be_empty:
            yield path, "this needs a condition, such as `time` or `destroyed`"
        yield from known((*path, "after"), condition.after, self.triggers, "trigger")
        if condition.wait is not None and not condition.after:
            yield (*path, "wait"), "`wait` counts from a trigger, so it needs `after`"
        if condition.held_for is not None and not condition.nodes:
            yield (*path, "held_for"), "`held_for` times the holding of nodes, so it needs `nodes`"
        for key in ("seen", "destroyed", "standing", "flagged"):
            yield from known((*path, key), getattr(condition, key), self.names, "name")
        for name in condition.health:
            yield from known((*path, "health", name), name, self.names, "name")
        for key in ("built", "begun"):
            for kind in getattr(condition, key):
                yield from known((*path, key, kind), kind, self.buildable, "building")

    def _orders(self, path: Path, order: Wave | Boss, what: str) -> Problems:
        yield from self.on_map((*path, "at"), order.at)
        yield from known((*path, "target"), order.target, self.names, "name")
        if order.motive is not None and order.motive not in MOTIVES[what]:
            choices = ", ".join(motive.name.lower() for motive in MOTIVES[what])
            yield (*path, "motive"), f"the motive of a {what} is one of {choices}"
        raids = order.motive in {None, Motive.RAID} and Motive.RAID in MOTIVES[what]
        if raids and order.target in self.names and self.names[order.target] not in OURS:
            yield (*path, "target"), f"raiders cannot attack '{order.target}', which is on their own side"

    def wave(self, path: Path, wave: Wave) -> Problems:
        allied = wave.side is Side.CROWN
        yield from self._orders(path, wave, "wave on the crown's side" if allied else "wave")
        yield from known((*path, "beside"), wave.beside, self.names, "name")
        for unit in wave.units:
            if unit in self.heroes and not allied:
                yield (*path, "units", unit), f"a {unit} is a hero, so its wave needs `side: crown`"
            else:
                yield from known(
                    (*path, "units", unit), unit, self.monsters + self.heroes + self.troops, "unit"
                )
        heroes = sum(count for unit, count in wave.units.items() if unit in self.heroes)
        if sum(wave.units.values()) > MOST_UNITS:
            yield (*path, "units"), f"a wave holds at most {MOST_UNITS:,} units"
        elif (sum(wave.units.values()) if wave.motive is Motive.ROB else heroes) > MOST_HEROES:
            yield (*path, "units"), f"a wave holds at most {MOST_HEROES:,} heroes or robbers"
        if wave.at and wave.beside:
            yield (*path, "beside"), "give a wave `at` or `beside`, not both"
        if wave.top_up and not wave.name:
            yield (*path, "top_up"), "a wave that tops itself up needs a `name`"

    def boss(self, path: Path, boss: Boss) -> Problems:
        yield from self._orders(path, boss, "boss")
        yield from known((*path, "kind"), boss.kind, self.monsters, "monster")
        if not boss.kind:
            bosses = [name for name, bearer in self.names.items() if bearer is Bearer.BOSS]
            yield from known((*path, "name"), boss.name, bosses, "boss")

    def flag(self, path: Path, flag: FlagOrder) -> Problems:
        yield from self.on_map((*path, "at"), flag.at)
        yield from known((*path, "on"), flag.on, self.names, "name")
        bearer, most = self.names.get(flag.on or ""), self.content.rules.bounties.most_reward
        if not (flag.on if flag.kind in {FlagKind.KILL, FlagKind.DEFEND} else flag.at):
            yield path, "kill and defend flags need `on`; explore and warn flags need `at`"
        elif flag.kind is FlagKind.KILL and bearer in OURS:
            yield (*path, "on"), f"a kill flag cannot go on {bearer}"
        elif flag.kind is FlagKind.DEFEND and bearer not in {None, Bearer.BUILDING}:
            yield (*path, "on"), f"a defend flag cannot go on {bearer}"
        if not self.content.rules.bounties.flags[flag.kind].fee and not 1 <= flag.reward <= most:
            yield (*path, "reward"), f"a flag's reward is from 1 to {most:,}"

    def action(self, path: Path, action: Action) -> Problems:
        if not action.model_fields_set - {"topic", "at"}:
            yield path, "this action does nothing; give it a message, wave, boss, flag, gold or reveal"
        yield from self.on_map((*path, "at"), action.at)
        if action.reveal:
            yield from self.on_map((*path, "reveal", "at"), action.reveal.at)
        if action.wave:
            yield from self.wave((*path, "wave"), action.wave)
        if action.boss:
            yield from self.boss((*path, "boss"), action.boss)
        if action.flag:
            yield from self.flag((*path, "flag"), action.flag)

    def story(self) -> Problems:
        level = self.level
        for path, goal in goals_of(level):
            yield from self.condition(path, goal)
        for index, defeat in enumerate(level.defeats):
            yield from self.condition(("defeats", index), defeat)
        for index, step in enumerate(level.guide):
            yield from self.condition(("guide", index, "until"), step.until)
            yield from self.condition(("guide", index, "unless"), step.unless)
            yield from known(("guide", index, "build"), step.build, self.buildable, "building")
            yield from self.on_map(("guide", index, "at"), step.at)
        for index, trigger in enumerate(level.triggers):
            yield from self.condition(("triggers", index, "when"), trigger.when, may_be_empty=True)
            yield from self.condition(("triggers", index, "unless"), trigger.unless)
            if trigger.name and self.triggers.count(trigger.name) > 1:
                yield ("triggers", index, "name"), f"two triggers are named '{trigger.name}'"
        if len(actions := list(actions_of(level))) > MOST_ACTIONS:
            yield ("triggers",), f"a level holds at most {MOST_ACTIONS:,} actions"
            return
        for path, action in actions:
            yield from self.action(path, action)


def _impossibilities(level: Level, content: Content) -> Problems:
    foresight = Foresight(level, content)
    defeats = ((("defeats", index), defeat) for index, defeat in enumerate(level.defeats))
    steps = ((("guide", index, "until"), step.until) for index, step in enumerate(level.guide) if step.until)
    for path, condition in (*goals_of(level), *defeats, *steps):
        left_out = isinstance(condition, Goal) and not level.includes(condition)
        if not left_out and (why := foresight.never_holds(condition)):
            yield path, f"this can never be met: {why}"
    for index, trigger in enumerate(level.triggers):
        if level.includes(trigger) and (why := foresight.never_fires(trigger)):
            yield ("triggers", index, "when"), f"this trigger can never fire: {why}"


def problems(level: Level, content: Content) -> Problems:
    """What can never happen is looked for only once every word is known."""
    checker, sound = _Checker(level, content), True
    for part in (checker.problems, checker.lists, checker.story):
        for problem in part():
            sound = False
            yield problem
    if sound:
        yield from _impossibilities(level, content)
