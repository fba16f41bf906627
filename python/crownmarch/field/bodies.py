"""Putting rows on the map, and taking them off."""

from crownmarch.content.effects import Good, Research
from crownmarch.content.kinds import BuildingKind, Kind, UnitKind
from crownmarch.content.terms import MINDLESS, Ability, Role, Stat
from crownmarch.core.arrays import Ints, ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import effects, ground
from crownmarch.state.records import Modifier
from crownmarch.state.units import LONG_AGO, Build
from crownmarch.state.world import World


def _build_of(kind: Kind) -> Build:
    if isinstance(kind, BuildingKind):
        return Build.BARRIER if kind.barrier or kind.landmark else Build.BUILDING
    if isinstance(kind, UnitKind) and kind.role not in {Role.HERO, *MINDLESS}:
        return Build.CARRIER
    return Build.FLYER if Ability.FLYING in kind.abilities else Build.FIGHTER


def _born_with(world: World, kind: Kind, faction: int) -> list[Modifier]:
    """Its gear, and what its crown has researched for its kind."""
    content = world.content
    gear = [content.goods[good] for good in kind.gear] if isinstance(kind, UnitKind) else []
    learned = [content.researches[each] for each in world.crowns[faction].researched]
    sources: list[Good | Research] = [
        *gear,
        *(research for research in learned if kind.id in research.improves),
    ]
    return [
        modifier for each in sources for modifier in effects.modifiers_of(each.effect, each.id, world.tick)
    ]


def newborn(world: World, kind: Kind, faction: int, level: int) -> tuple[Ints, list[Modifier]]:
    """The columns, but for its id, and the modifiers of a new unit at full strength."""
    key = id(kind), faction, level, len(world.crowns[faction].researched)
    if key not in world.derived.newborn:
        modifiers = _born_with(world, kind, faction)
        stats = effects.stats_with(kind, level, modifiers)
        values: dict[str, int] = {
            **{str(stat): value for stat, value in stats.items()},
            **dict.fromkeys(("attacked_at", "shot_at", "hurt_at", "assault_at"), LONG_AGO),
            "kind": kind.index,
            "faction": faction,
            "build": _build_of(kind),
            "known": 1 << faction,
            "level": level,
            "facing": 1,
            "way": effects.way_of(stats[Stat.ABILITIES]),
            "figures": stats[Stat.MAX_FIGURES],
            "health": stats[Stat.MAX_HEALTH],
            "ammo": stats[Stat.MAX_AMMO],
            "mana": stats[Stat.MAX_MANA],
            "stamina": stats[Stat.MAX_STAMINA],
        }
        column = ints(*(values.get(name, 0) for name in world.units.COLUMNS[1:]))[:, None]
        world.derived.newborn[key] = column, modifiers
    return world.derived.newborn[key]


def add(world: World, kind: Kind, faction: int, x: Ints, y: Ints, plane: int, level: int = 1) -> Ints:
    """Add a row at full strength for each position, and return the rows."""
    units = world.units
    rows = units.add(len(x))
    units.data[1:, rows], modifiers = newborn(world, kind, faction, level)
    if modifiers:
        world.modifiers.update((unit, modifiers.copy()) for unit in units.id[rows].tolist())
    units.x[rows] = units.post_x[rows] = x
    units.y[rows] = units.post_y[rows] = y
    if plane:
        units.plane[rows] = units.goal_plane[rows] = plane
    world.derived.stale = True
    return rows


def add_building(world: World, kind: BuildingKind, faction: int, spot: Spot) -> int:
    """Add a building's row. The caller reports the change of ground."""
    row = add(world, kind, faction, ints(spot.x), ints(spot.y), spot.plane).item()
    world.units.size[row], world.units.sheltered[row] = kind.size, kind.seat or kind.landmark
    world.derived.blocker[spot.plane][spot.footprint(kind.size).area] = row + 1
    world.derived.building_rows = None
    return world.units.id.item(row)


def scatter(
    world: World, kind: Kind, faction: int, centre: Spot, spread: int, count: int
) -> tuple[Ints, Ints]:
    """Open tiles round `centre` for `count` units of a kind; none at all if there is no such ground."""
    routes = ground.routes_for(world, centre.plane, effects.way_of(kind.stats[Stat.ABILITIES]), faction)
    anchor = ground.nearest_open(world, routes, centre)
    if anchor is None:
        return ints(), ints()
    world.serial += 1
    dice, graph = world.dice("scatter", world.serial), routes.graph
    home, across, xs, ys = graph.component_at(anchor.x, anchor.y), 2 * spread + 1, [], []
    barrier = world.rules.movement.barrier_cost
    for _ in range(count):
        dy, dx = divmod(dice.below(across * across), across)
        x, y = anchor.x - spread + dx, anchor.y - spread + dy
        good = graph.component_at(x, y) == home and routes.costs.item(y, x) < barrier
        xs.append(x if good else anchor.x)
        ys.append(y if good else anchor.y)
    return ints(*xs), ints(*ys)


def move_to(world: World, unit: int, spot: Spot) -> None:
    """Set a unit down somewhere else, with no route."""
    units, row = world.units, unit & ROW_MASK
    units.x[row], units.y[row], units.plane[row] = spot
    units.path_at[row] = units.path_length[row] = units.engaged[row] = 0
    world.derived.stale = True


def remove(world: World, things: list[int]) -> None:
    units = world.units
    rows = ints(*things) & ROW_MASK
    ruins = [(units.spot(row).plane, units.footprint(row)) for row in rows[units.size[rows] > 0].tolist()]
    for thing in things:
        world.modifiers.pop(thing, None)
    units.remove(rows)
    for plane, box in ruins:
        world.derived.blocker[plane][box.area], world.derived.building_rows = 0, None
    for plane, box in ruins:
        ground.changed(world, plane, box)
    world.derived.stale = True
