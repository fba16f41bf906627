"""What can be wrong with a level's map, and with the places on it."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from crownmarch.content.catalog import Content
from crownmarch.content.level import GRID_LETTERS, Feature, FindKind, Land, Landmark, Level
from crownmarch.content.reading import Path, hint
from crownmarch.content.terms import Role
from crownmarch.core.geometry import Spot

Problems = Iterator[tuple[Path, str]]
MOST_FEATURE_LENGTH = 50_000
MOST_FEATURE_TILES = 10_000_000
MOST_FIND_MONSTERS = 50


def landmark_spots(mark: Landmark, content: Content) -> list[Spot]:
    twin = mark.kind in content.buildings and content.buildings[mark.kind].portal
    return [mark.at, *[mark.at._replace(plane=int(not mark.at.plane))] * twin]


def sites_of(level: Level, content: Content) -> Iterator[tuple[Path, str, Spot]]:
    """Every building that the level places: where in the file, its kind, and its centre."""
    yield ("start", "castle"), content.seat.id, level.start.castle
    for index, placed in enumerate(level.start.buildings):
        yield ("start", "buildings", index), placed.kind, placed.at
    if level.rival:
        yield ("rival", "castle"), content.seat.id, level.rival.castle
        for index, placed in enumerate(level.rival.buildings):
            yield ("rival", "buildings", index), placed.kind, placed.at
    for index, mark in enumerate(level.landmarks):
        yield from ((("landmarks", index), mark.kind, spot) for spot in landmark_spots(mark, content))
    yield from ((("lairs", index), each.kind, each.at) for index, each in enumerate(level.lairs))
    yield from ((("finds", index), find.lair, find.at) for index, find in enumerate(level.finds) if find.lair)


def known(path: Path, word: str | None, choices: Collection[str], what: str) -> Problems:
    if word is not None and word not in choices:
        yield path, f"unknown {what} '{word}'{hint(word, choices)}"


def _length(feature: Feature) -> int:
    return 1 + sum(start.distance(end) for start, end in pairwise(feature.at))


class SiteChecker:
    def __init__(self, level: Level, content: Content) -> None:
        self.level, self.content = level, content
        self.lairs = [kind.id for kind in content.buildings.values() if kind.lair]
        self.buildable = [kind.id for kind in content.buildings.values() if kind.price is not None]
        self.monsters = [kind.id for kind in content.units.values() if kind.role is Role.MONSTER]
        self.troops = [kind.id for kind in content.units.values() if content.troops[kind.index]]

    def on_map(self, path: Path, spot: Spot | None) -> Problems:
        size = self.level.map.size
        if spot and (spot.x >= size or spot.y >= size):
            yield path, f"[{spot.x}, {spot.y}] is off the map, which runs from 0 to {size - 1}"
        elif spot and spot.plane >= self.level.planes:
            yield path, f"the map has no plane {spot.plane}"

    def _features(self, path: Path, features: list[Feature]) -> Problems:
        for index, feature in enumerate(features):
            for spot in feature.at:
                yield from self.on_map((*path, index, "at"), spot)
        length = sum(map(_length, features))
        tiles = sum((_length(each) + 2 * each.radius) * (2 * each.radius + 1) for each in features)
        if length > MOST_FEATURE_LENGTH:
            yield path, f"the features are {length:,} tiles long in all; the most is {MOST_FEATURE_LENGTH:,}"
        elif tiles > MOST_FEATURE_TILES:
            yield path, f"the features cover {tiles:,} tiles in all; the most is {MOST_FEATURE_TILES:,}"

    def _grid(self, path: Path, rows: list[str]) -> Problems:
        size = self.level.map.size
        if len(rows) != size:
            yield path, f"the grid has {len(rows)} rows, but the map's size is {size}"
            return
        for index, row in enumerate(rows):
            if strange := sorted(set(row) - set(GRID_LETTERS)):
                yield (*path, index), f"the grid has the letter '{strange[0]}'; use {' '.join(GRID_LETTERS)}"
            elif len(row) != size:
                yield (*path, index), f"this row has {len(row)} tiles, but the map's size is {size}"

    def _land(self, path: Path, land: Land) -> Problems:
        if land.woods + land.hills + land.water > 100:
            yield path, "woods, hills and water add up to more than 100"
        if land.ground not in self.content.rules.movement.dry:
            dry = ", ".join(each.name.lower() for each in self.content.rules.movement.dry)
            yield (*path, "ground"), f"the ground must be dry; choose from {dry}"
        yield from self._features((*path, "features"), land.features)
        if land.grid is not None:
            yield from self._grid((*path, "grid"), land.rows)

    def _buildings(self) -> Problems:
        taken: dict[Spot, str] = {}
        for path, kind_id, spot in sites_of(self.level, self.content):
            ours = [self.content.seat.id] if path[-1] == "castle" else self.buildable
            choices, what = (ours, "building") if path[0] in {"start", "rival"} else (self.lairs, "lair")
            if path[0] == "landmarks":
                choices, what = (
                    [kind.id for kind in self.content.buildings.values() if kind.landmark],
                    "landmark",
                )
            key = "lair" if path[0] == "finds" else "kind"
            if found := [*known((*path, key), kind_id, choices, what), *self.on_map((*path, "at"), spot)]:
                yield from found
                continue
            kind, this = self.content.buildings[kind_id], f"the {kind_id} at [{spot.x}, {spot.y}]"
            left, top, right, bottom = spot.footprint(kind.size)
            tiles = [Spot(x, y, spot.plane) for x in range(left, right + 1) for y in range(top, bottom + 1)]
            tiles += [spot.door(kind.size)] * kind.has_door
            if not all(0 <= min(tile[:2]) <= max(tile[:2]) < self.level.map.size for tile in tiles):
                yield path, f"{this}, or its door, hangs off the map"
            elif other := next((taken[tile] for tile in tiles if tile in taken), None):
                yield path, f"{this} overlaps {other}, or one blocks the other's door"
            taken |= dict.fromkeys(tiles, this)

    def _starts(self) -> Problems:
        level, buildings = self.level, self.content.buildings
        for key, start in (("start", level.start), ("rival", level.rival)):
            if start is None:
                continue
            if start.castle.plane:
                yield (key, "castle"), "the castle stands on plane 0"
            for index, placed in enumerate(start.buildings):
                if placed.kind in self.buildable and placed.level > buildings[placed.kind].top_level:
                    yield (key, "buildings", index, "level"), f"a {placed.kind} has no level {placed.level}"
            for troop in start.troops:
                yield from known((key, "troops", troop), troop, self.troops, "company or summons")
            if (start.troops or start.food or start.mana or key == "rival") and not level.armies:
                yield (key,), "troops, food, mana and a rival need `armies: true`"
        for index, mark in enumerate(level.landmarks):
            for guard in mark.guards:
                yield from known(
                    ("landmarks", index, "guards", guard), guard, self.monsters + self.troops, "guard"
                )
            if mark.kind in buildings and buildings[mark.kind].portal and level.planes == 1:
                yield ("landmarks", index), "a portal needs a second plane; give the map a `gloam`"
        for guard in level.scatter.node_guards:
            yield from known(("scatter", "node_guards", guard), guard, self.monsters + self.troops, "guard")
        for index, sanctuary in enumerate(level.sanctuaries):
            yield from self.on_map(("sanctuaries", index, "at"), sanctuary.at)

    def _finds(self) -> Problems:
        for index, find in enumerate(self.level.finds):
            path, count = ("finds", index), sum(find.monsters.values())
            yield from self.on_map((*path, "at"), find.at)
            for monster in find.monsters:
                yield from known((*path, "monsters", monster), monster, self.monsters, "monster")
            if (find.kind is FindKind.LAIR_TREASURE) != bool(find.lair) or bool(find.lair) == bool(count):
                yield path, "a lair_treasure takes a `lair`; the other finds take `monsters`"
            elif find.kind is FindKind.GUARDED_CACHE and count != 1:
                yield (*path, "monsters"), "a guarded_cache has exactly one guardian"
            elif count > MOST_FIND_MONSTERS:
                yield (*path, "monsters"), f"a find has at most {MOST_FIND_MONSTERS} monsters"

    def problems(self) -> Problems:
        yield from self._land(("map",), self.level.map)
        if self.level.map.gloam:
            yield from self._land(("map", "gloam"), self.level.map.gloam)
        yield from self._buildings()
        yield from self._starts()
        for index, chest in enumerate(self.level.chests):
            yield from self.on_map(("chests", index, "at"), chest.at)
        yield from self._finds()
