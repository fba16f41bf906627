"""All the content, read from `data/` once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any, TypeVar

import numpy as np

from crownmarch.content.effects import Event, Good, Moment, Named, Research, Skill, Spell, Trait
from crownmarch.content.kinds import BuildingKind, Kind, UnitKind
from crownmarch.content.reading import Document, hint
from crownmarch.content.terms import Motive, Role, Terrain, Way
from crownmarch.content.tuning import Names, Rules, StewardPlan
from crownmarch.content.war import War
from crownmarch.core.arrays import Bools, Bytes, Ints
from crownmarch.core.errors import GameError

Entry = TypeVar("Entry", bound=Named)
COST_SCALE = 10
"""Movement costs are held in tenths of a point."""


@dataclass(frozen=True)
class Content:
    rules: Rules
    units: dict[str, UnitKind]
    buildings: dict[str, BuildingKind]
    goods: dict[str, Good]
    skills: dict[str, Skill]
    traits: dict[str, Trait]
    spells: dict[str, Spell]
    researches: dict[str, Research]
    events: dict[str, Event]
    names: Names
    steward: StewardPlan
    war: War
    items: dict[str, Good]
    """Champions' magic items. They are among the goods too."""

    @cached_property
    def kinds(self) -> list[Kind]:
        """By index."""
        return [*self.units.values(), *self.buildings.values()]

    @cached_property
    def unit_kinds(self) -> list[UnitKind]:
        """By index: units come first."""
        return list(self.units.values())

    @cached_property
    def habits(self) -> Ints:
        """By motive: how far it roams, its leash and its longest pause. All 0 for motives that are led."""
        habits = np.zeros((len(Motive), 3), dtype=np.int64)
        for motive, habit in self.rules.monsters.motives.items():
            habits[motive] = habit.roam, habit.leash, habit.pause_ticks
        return habits

    @cached_property
    def kinds_by_id(self) -> dict[str, Kind]:
        return {kind.id: kind for kind in self.kinds}

    @cached_property
    def seat(self) -> BuildingKind:
        return next(kind for kind in self.buildings.values() if kind.seat)

    @cached_property
    def step_costs(self) -> Bytes:
        """[way, terrain], 0 where that way cannot go. A terrain that a way leaves out costs as walking."""
        costs = self.rules.movement.costs
        rows = [[(costs[Way.WALKING] | costs[way])[terrain] for terrain in Terrain] for way in Way]
        table: Bytes = np.rint(np.array(rows) * COST_SCALE).astype(np.uint8)
        return table

    @cached_property
    def barriers(self) -> Ints:
        """By kind: 1 for a wall, 2 for a gate."""
        return np.array(
            [k.barrier + k.gate if isinstance(k, BuildingKind) else 0 for k in self.kinds], dtype=np.int64
        )

    @cached_property
    def troops(self) -> Bools:
        """By kind: whether it rallies to banners."""
        return np.array(
            [isinstance(k, UnitKind) and k.role in {Role.COMPANY, Role.SUMMON} for k in self.kinds]
        )

    @cached_property
    def consumables(self) -> list[tuple[Moment, Good]]:
        """The goods that are carried, each with the moment to use it."""
        return [(good.used, good) for good in self.goods.values() if good.used]

    @cached_property
    def lowest_price(self) -> int:
        """Of the goods that any shop sells."""
        return min(self.goods[good].price for kind in self.buildings.values() for good in kind.sells)

    def houses(self, building: BuildingKind, role: Role) -> bool:
        return any(self.units[unit].role is role for unit in building.residents)

    def references(self) -> Iterator[tuple[str, str | None, dict[str, Any]]]:
        """Every id that one definition uses of another: who uses it, the id, and where it must be."""
        for unit in self.units.values():
            yield from ((unit.id, skill, self.skills) for skill in (unit.hero.skills if unit.hero else ()))
            yield from ((unit.id, good, self.goods) for good in unit.gear)
        for building in self.buildings.values():
            raiders = building.lair.raids.units if building.lair and building.lair.raids else ()
            yield from (
                (building.id, unit, self.units) for unit in (*building.residents, *raiders, *building.trains)
            )
            yield from ((building.id, good, self.goods) for good in building.sells)
            for upgrade in building.upgrades:
                yield from ((building.id, needed, self.buildings) for needed in upgrade.needs.buildings)
        for table in (self.buildings, self.goods, self.spells):
            yield from ((locked.id, locked.research, self.researches) for locked in table.values())
        for powers in (self.skills, self.spells):
            summoning = ((power.id, power.effect.summon) for power in powers.values())
            yield from ((power, summon.unit, self.units) for power, summon in summoning if summon)
        for research in self.researches.values():
            yield research.id, research.building, self.buildings
            yield from ((research.id, kind, self.kinds_by_id) for kind in research.improves)
        for event in self.events.values():
            yield from ((event.id, unit, self.units) for unit in (*event.troops, *event.allies))
        yield from ((good.id, good.after, self.goods) for good in self.goods.values())
        yield from (("the steward", building, self.buildings) for building in self.steward.build_order)
        war = self.steward.war
        yield from (
            ("the steward", unit, self.units) for unit in war.army + war.siege_army + war.fleet + war.summons
        )


def _document(name: str) -> Document:
    return Document.parse(
        (files(__package__) / "data" / f"{name}.yaml").read_bytes(), f"content/data/{name}.yaml"
    )


def _entries(shape: type[Entry], *names: str, first_index: int | None = None) -> dict[str, Entry]:
    entries: dict[str, Entry] = {}
    for document in map(_document, names):
        for key, entry in document.read_as(dict[str, shape]).items():  # type: ignore[valid-type]
            if key in entries:
                raise document.error(document.line_of((key,)), f"another file already has the id '{key}'")
            numbered = {} if first_index is None else {"index": first_index + len(entries)}
            entries[key] = entry.model_copy(update={"id": key, **numbered})  # type: ignore[attr-defined]
    return entries


@cache
def stock_content() -> Content:
    units = _entries(UnitKind, "heroes", "people", "monsters", "troops", "champions", first_index=0)
    content = Content(
        rules=_document("rules").read_as(Rules),
        units=units,
        buildings=_entries(BuildingKind, "buildings", "lairs", "war_buildings", first_index=len(units)),
        goods=_entries(Good, "goods", "items"),
        items=_entries(Good, "items"),
        war=_document("war").read_as(War),
        skills=_entries(Skill, "skills"),
        traits=_entries(Trait, "traits"),
        spells=_entries(Spell, "spells"),
        researches=_entries(Research, "researches"),
        events=_entries(Event, "events"),
        names=_document("names").read_as(Names),
        steward=_document("steward").read_as(StewardPlan),
    )
    for user, wanted, table in content.references():
        if wanted is not None and wanted not in table:
            raise GameError(f"In the content, {user} names the unknown '{wanted}'{hint(wanted, table)}")
    return content
