"""The map's layers. Each circle has the centre and the radius that its rule measures with."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from crownmarch.content.terms import Role
from crownmarch.core.arrays import where_true
from crownmarch.core.geometry import STEP_X, STEP_Y, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.core.text import Text, say
from crownmarch.economy import directory
from crownmarch.field import routes
from crownmarch.kingdom import memory, spells
from crownmarch.minds import carriers, collectors, errand
from crownmarch.state.records import Crown
from crownmarch.state.units import GO, Build
from crownmarch.state.world import World
from crownmarch.views import gold, marks
from crownmarch.views.home_ground import home_ground
from crownmarch.views.marks import Mark
from crownmarch.views.sheet import Tone
from crownmarch.views.things import has_role, sees_a_threat, work_state
from crownmarch.views.wording import figure


class Layer(NamedTuple):
    label: Text
    about: Text
    marks: Callable[[World, Crown], Iterator[Mark]]
    for_armies: bool = False


class LayerSwitch(Struct):
    id: str
    label: Text
    about: Text
    shown: bool


class Layers(Struct):
    layers: list[LayerSwitch]
    marks: list[Mark]


def _supply(world: World, crown: Crown) -> Iterator[Mark]:
    for each in directory.having(world, crown.faction, "anything"):
        if each.record.custom or each.kind.revives:
            tone = Tone.BAD if sees_a_threat(world, each) else Tone.GOOD
            yield marks.ring(each.spot, world.rules.shopping.danger_tiles, tone)


def route_of(world: World, unit: int) -> Iterator[Mark]:
    """The turns of the leg that it has planned, and from there straight to its goal."""
    units, row, here = world.units, unit & ROW_MASK, world.units.spot(unit)
    if units.order.item(row) != GO or units.indoors.item(row):
        return
    steps = routes.plan_ahead(world, unit)
    turns = where_true(np.diff(steps, append=-1))
    xs, ys = here.x + np.cumsum(STEP_X[steps])[turns], here.y + np.cumsum(STEP_Y[steps])[turns]
    leg = [Spot(x, y, here.plane) for x, y in zip(xs.tolist(), ys.tolist(), strict=True)]
    crossing = units.goal_plane.item(row) != here.plane
    x, y = (units.via_x, units.via_y) if crossing else (units.goal_x, units.goal_y)
    goal = Spot(x.item(row), y.item(row), here.plane)
    task = errand.current(world, unit)
    running = units.threat.item(row) or (isinstance(task, carriers.GoHome) and task.frightened)
    yield marks.line([here, *leg, goal], Tone.BAD if running else Tone.GOOD)


def _gold_on_the_move(world: World, crown: Crown) -> Iterator[Mark]:
    for till in directory.having(world, crown.faction, "till"):
        if waiting := collectors.waiting(till):
            tone = gold.till_state(world, crown, till)[1]
            yield marks.label(till.spot, figure(waiting), Tone.GOOD if tone is Tone.PLAIN else tone)
    units = world.units
    for unit in units.id[
        where_true((units.build == Build.CARRIER) & (units.faction == crown.faction))
    ].tolist():
        if has_role(world, unit, Role.COLLECTOR) or has_role(world, unit, Role.CARAVAN):
            yield from route_of(world, unit)


def _works(world: World, crown: Crown) -> Iterator[Mark]:
    for place, building in enumerate(crown.works, 1):
        yield marks.label(world.units.spot(building), str(place), work_state(world, building)[1])


def _known_threats(world: World, crown: Crown) -> Iterator[Mark]:
    for lair in memory.foreign_buildings(world, crown.faction).values():
        if not (kind := world.content.buildings[lair.kind]).lair:
            continue
        spot, gathering = lair.spot, lair.raid_at > world.tick
        yield marks.ring(spot, kind.size, Tone.BAD if gathering else Tone.WARN)
        if gathering and crown.castle in world.buildings:
            yield marks.line([spot, world.units.spot(crown.castle)], Tone.BAD)


def spell_reach(world: World, crown: Crown) -> Iterator[Mark]:
    if crown.castle not in world.buildings:
        return
    yield from (marks.ring(centre, radius, Tone.GOOD) for centre, radius in spells.reach(world, crown))
    linked = spells.network(world, crown)
    for spire in directory.having(world, crown.faction, "relay"):
        if spire.id in linked:
            yield marks.line([world.units.spot(linked[spire.id]), spire.spot], Tone.GOOD)
        else:
            yield marks.label(spire.spot, say("Not linked"), Tone.BAD)


LAYERS = {
    "supply": Layer(say("Supply"), say("Where a monster would drive customers off."), _supply),
    "gold": Layer(
        say("Gold on the move"), say("What waits in each till, and the carriers' routes."), _gold_on_the_move
    ),
    "works": Layer(say("Works"), say("The crew's jobs, in order."), _works),
    "threats": Layer(say("Known threats"), say("Lairs, and the raids that they gather."), _known_threats),
    "spells": Layer(say("Spell reach"), say("Where you can cast, and how spires link."), spell_reach),
    "home": Layer(
        say("Home ground"),
        say("Your borders, and the reach of camps and wagons."),
        home_ground,
        for_armies=True,
    ),
}


def layers(world: World, crown: Crown, shown: Sequence[str] = ()) -> Layers:
    offered = {name: layer for name, layer in LAYERS.items() if layer.for_armies <= world.level.armies}
    return Layers(
        [LayerSwitch(name, layer.label, layer.about, name in shown) for name, layer in offered.items()],
        [mark for name, layer in offered.items() if name in shown for mark in layer.marks(world, crown)],
    )
