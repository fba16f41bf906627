"""What can be wrong with a level that has the right shape: its names, its places and its triggers."""

from collections.abc import Collection, Iterator

from crownmarch.content.catalog import Content
from crownmarch.content.level import (
    CASTLE,
    GRID_LETTERS,
    MOST_UNITS,
    Action,
    Condition,
    FindKind,
    Land,
    Level,
    Side,
)
from crownmarch.content.reading import Path, hint
from crownmarch.content.terms import FlagKind, Role
from crownmarch.core.geometry import Spot

Problems = Iterator[tuple[Path, str]]


def grid_rows(land: Land) -> list[str]:
    return (land.grid or "").casefold().split()


def goals_of(level: Level) -> Iterator[tuple[Path, Condition]]:
    yield from ((("goals", index), goal) for index, goal in enumerate(level.goals))
    for number, plan in enumerate(level.plans):
        yield from ((("plans", number, "goals", index), goal) for index, goal in enumerate(plan.goals))


def sites_of(level: Level, content: Content) -> Iterator[tuple[Path, str, Spot]]:
    """Every building that the level places: where in the file, its kind, and its centre."""
    yield ("start", "castle"), content.seat.id, level.start.castle
    yield from (
        (("start", "buildings", index), each.kind, each.at)
        for index, each in enumerate(level.start.buildings)
    )
    yield from ((("lairs", index), each.kind, each.at) for index, each in enumerate(level.lairs))
    yield from ((("finds", index), find.lair, find.at) for index, find in enumerate(level.finds) if find.lair)


class _Checker:
    def __init__(self, level: Level, content: Content) -> None:
        self.level, self.content = level, content
        self.lairs = [kind.id for kind in content.buildings.values() if kind.lair]
        self.buildable = [kind.id for kind in content.buildings.values() if kind.price is not None]
        self.monsters = [kind.id for kind in content.units.values() if kind.role is Role.MONSTER]
        self.heroes = [kind.id for kind in content.units.values() if kind.role is Role.HERO]
        actions = [action for trigger in level.triggers for action in trigger.do]
        named = [each.name for each in level.start.buildings] + [each.name for each in level.lairs]
        named += [action.wave.name for action in actions if action.wave]
        named += [action.boss.name for action in actions if action.boss and action.boss.kind]
        self.names = {CASTLE, *filter(None, named)}
        self.triggers = [trigger.name for trigger in level.triggers if trigger.name]

    def known(self, path: Path, word: str | None, choices: Collection[str], what: str) -> Problems:
        if word is not None and word not in choices:
            yield path, f"unknown {what} '{word}'{hint(word, choices)}"

    def on_map(self, path: Path, spot: Spot | None) -> Problems:
        size = self.level.map.size
        if spot and (spot.x >= size or spot.y >= size):
            yield path, f"[{spot.x}, {spot.y}] is off the map, which runs from 0 to {size - 1}"
        elif spot and spot.plane >= self.level.planes:
            yield path, f"the map has no plane {spot.plane}"

    def land(self, path: Path, land: Land) -> Problems:
        size, rows = self.level.map.size, grid_rows(land)
        if land.woods + land.hills + land.water > 100:
            yield path, "woods, hills and water add up to more than 100"
        for index, feature in enumerate(land.features):
            for spot in feature.at:
                yield from self.on_map((*path, "features", index, "at"), spot)
        if land.grid is not None and len(rows) != size:
            yield (*path, "grid"), f"the grid has {len(rows)} rows, but the map's size is {size}"
        for number, row in enumerate(rows, 1):
            if strange := sorted(set(row) - set(GRID_LETTERS)):
                yield (
                    (*path, "grid"),
                    f"row {number} of the grid has '{strange[0]}'; use {' '.join(GRID_LETTERS)}",
                )
            elif len(row) != size:
                yield (
                    (*path, "grid"),
                    f"row {number} of the grid has {len(row)} tiles, but the map's size is {size}",
                )

    def lists(self) -> Problems:
        level, content = self.level, self.content
        for path, words, choices, what in (
            (("buildings",), level.buildings, self.buildable, "building"),
            (("spells",), level.spells, content.spells, "spell"),
            (("barred_events",), level.barred_events, [*content.events, "all", "troops"], "event"),
            (("scatter", "kinds"), level.scatter.kinds, self.lairs, "lair"),
            (
                ("wandering", "monsters"),
                level.wandering and level.wandering.monsters,
                self.monsters,
                "monster",
            ),
        ):
            for index, word in enumerate(words or ()):
                yield from self.known((*path, index), word, choices, what)

    def sites(self) -> Problems:
        taken: dict[Spot, str] = {}
        for path, kind_id, spot in sites_of(self.level, self.content):
            choices = [self.content.seat.id] if path[-1] == "castle" else self.buildable
            is_lair = path[0] != "start"
            problems = [
                *self.known(
                    path, kind_id, self.lairs if is_lair else choices, "lair" if is_lair else "building"
                )
            ]
            if problems := [*problems, *self.on_map(path, spot)]:
                yield from problems
                continue
            kind = self.content.buildings[kind_id]
            box = spot.footprint(kind.size)
            tiles = [
                Spot(x, y, spot.plane)
                for x in range(box.left, box.right + 1)
                for y in range(box.top, box.bottom + 1)
            ]
            tiles += [spot.door(kind.size)] * kind.has_door
            if not all(0 <= min(tile[:2]) <= max(tile[:2]) < self.level.map.size for tile in tiles):
                yield path, f"the {kind_id} at [{spot.x}, {spot.y}], or its door, hangs off the map"
            elif other := next((taken[tile] for tile in tiles if tile in taken), None):
                yield (
                    path,
                    f"the {kind_id} at [{spot.x}, {spot.y}] overlaps {other}, or one blocks the other's door",
                )
            taken |= dict.fromkeys(tiles, f"the {kind_id} at [{spot.x}, {spot.y}]")
        for index, placed in enumerate(self.level.start.buildings):
            if placed.kind in self.buildable and placed.level > self.content.buildings[placed.kind].top_level:
                yield ("start", "buildings", index, "level"), f"a {placed.kind} has no level {placed.level}"
        for index, chest in enumerate(self.level.chests):
            yield from self.on_map(("chests", index, "at"), chest.at)

    def finds(self) -> Problems:
        for index, find in enumerate(self.level.finds):
            path = ("finds", index)
            yield from self.on_map((*path, "at"), find.at)
            for monster in find.monsters:
                yield from self.known((*path, "monsters", monster), monster, self.monsters, "monster")
            if (find.kind is FindKind.LAIR_TREASURE) != bool(find.lair) or bool(find.lair) == bool(
                find.monsters
            ):
                yield path, "a lair_treasure takes a `lair`; the other finds take `monsters`"
            elif find.kind is FindKind.GUARDED_CACHE and sum(find.monsters.values()) != 1:
                yield (*path, "monsters"), "a guarded_cache has exactly one guardian"

    def condition(self, path: Path, condition: Condition) -> Problems:
        yield from self.known((*path, "after"), condition.after, self.triggers, "trigger")
        if condition.wait is not None and not condition.after:
            yield (*path, "wait"), "`wait` counts from a trigger, so it needs `after`"
        for key in ("seen", "destroyed", "standing"):
            yield from self.known((*path, key), getattr(condition, key), self.names, "name")
        for name in condition.health:
            yield from self.known((*path, "health", name), name, self.names, "name")
        for kind in condition.built:
            yield from self.known((*path, "built", kind), kind, self.buildable, "building")

    def impossibility(self, condition: Condition) -> str | None:
        """Why a condition can never hold, if that can be told from the level alone."""
        level = self.level
        starting = [each.kind for each in level.start.buildings]
        allowed = self.buildable if level.buildings is None else level.buildings
        traders = [kind for kind in (*allowed, *starting) if kind in self.buildable]
        if level.time_limit and (condition.time or 0) > level.time_limit:
            return "its time is past the level's time limit"
        for kind, count in condition.built.items():
            if kind in self.buildable and kind not in allowed and starting.count(kind) < count:
                return f"the level does not allow a {kind}"
        if condition.caravan_trips and not any(
            self.content.houses(self.content.buildings[kind], Role.CARAVAN) for kind in traders
        ):
            return "the level allows no building that sends caravans"
        if condition.destroyed and condition.destroyed in {condition.standing, CASTLE}:
            return f"'{condition.destroyed}' cannot be destroyed while it holds"
        return None

    def action(self, path: Path, action: Action) -> Problems:
        if not action.model_fields_set - {"topic", "at"}:
            yield path, "this action does nothing; give it a message, wave, boss, flag, gold or reveal"
        for key, part in (
            ("", action),
            ("wave", action.wave),
            ("boss", action.boss),
            ("flag", action.flag),
            ("reveal", action.reveal),
        ):
            here = (*path, key) if key else path
            yield from self.on_map((*here, "at"), part.at if part else None)
            for reference in ("beside", "target", "on"):
                yield from self.known((*here, reference), getattr(part, reference, None), self.names, "name")
        if wave := action.wave:
            choices = self.monsters + self.heroes * (wave.side is Side.CROWN)
            for unit in wave.units:
                yield from self.known((*path, "wave", "units", unit), unit, choices, "unit")
            if sum(wave.units.values()) > MOST_UNITS:
                yield (*path, "wave", "units"), f"a wave holds at most {MOST_UNITS:,} units"
            if wave.top_up and not wave.name:
                yield (*path, "wave", "top_up"), "a wave that tops itself up needs a `name`"
        if action.boss:
            yield from self.known((*path, "boss", "kind"), action.boss.kind, self.monsters, "monster")
            yield from self.known((*path, "boss", "name"), action.boss.name, self.names, "name")
            summon = action.boss.effect and action.boss.effect.summon
            if summon:
                yield (*path, "boss", "effect"), "bring a boss's helpers with a wave, not a summon"
        if (flag := action.flag) and not (
            flag.on if flag.kind in {FlagKind.KILL, FlagKind.DEFEND} else flag.at
        ):
            yield (*path, "flag"), "kill and defend flags need `on`; explore and warn flags need `at`"

    def story(self) -> Problems:
        level = self.level
        defeats = ((("defeats", index), defeat) for index, defeat in enumerate(level.defeats))
        for path, goal in (*goals_of(level), *defeats):
            yield from self.condition(path, goal)
            if not goal.model_fields_set - {"text", "only_with"}:
                yield path, "this has a text but no condition"
            elif why := self.impossibility(goal):
                yield path, f"this can never be met: {why}"
        can_fire: set[str | None] = {None}
        for _ in level.triggers:
            can_fire |= {trigger.name for trigger in level.triggers if trigger.when.after in can_fire}
        for index, trigger in enumerate(level.triggers):
            path = ("triggers", index)
            yield from self.condition((*path, "when"), trigger.when)
            yield from self.condition((*path, "unless"), trigger.unless or Condition())
            if trigger.name and self.triggers.count(trigger.name) > 1:
                yield (*path, "name"), f"two triggers are named '{trigger.name}'"
            if why := self.impossibility(trigger.when):
                yield (*path, "when"), f"this trigger can never fire: {why}"
            elif trigger.when.after in self.triggers and trigger.when.after not in can_fire:
                yield (
                    (*path, "when"),
                    "this trigger can never fire: it waits on triggers that wait on each other",
                )
            elif trigger.unless == trigger.when:
                yield (*path, "unless"), "this trigger can never fire: `unless` is the same as `when`"
            for number, action in enumerate(trigger.do):
                yield from self.action((*path, "do", number), action)


def problems(level: Level, content: Content) -> Problems:
    checker = _Checker(level, content)
    yield from checker.land(("map",), level.map)
    if level.map.gloam:
        yield from checker.land(("map", "gloam"), level.map.gloam)
    for part in (checker.lists, checker.sites, checker.finds, checker.story):
        yield from part()
