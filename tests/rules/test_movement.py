"""Units really travelling, and what the crown sees of them."""

import numpy as np
import pytest
from kingdom_kit import Town, content_with

from crownmarch.commands import Build, Drag
from crownmarch.core.geometry import Spot, within
from crownmarch.field import sight
from crownmarch.field.orders import Attack, Go
from crownmarch.state.units import PLAYER

WAYS = (
    "forester",
    "mountaineer",
    "pathfinding",
    "swimming",
    "flying",
    "sailing",
    "non_corporeal",
    "wind_walking",
)
CONTENT = content_with(
    walking={"health": 50, "moves": 2, "sight": 5, "abilities": ["tireless"]},
    **{way: {"health": 50, "moves": 2, "sight": 5, "abilities": [way, "tireless"]} for way in WAYS},
)
NO = None
TERRAINS = [
    "grass",
    "desert",
    "forest",
    "hills",
    "mountain",
    "volcano",
    "swamp",
    "tundra",
    "river",
    "river_mouth",
    "shore",
    "ocean",
    "road",
]
COSTS = {
    "walking": [1, 1, 3, 3, 4, 4, 3, 2, 2, 2, NO, NO, 0.5],
    "forester": [1, 1, 1, 3, 4, 4, 3, 2, 2, 2, NO, NO, 0.5],
    "mountaineer": [3, 1, 3, 1, 1, 1, 3, 2, 2, 2, NO, NO, 0.5],
    "pathfinding": [0.5] * 10 + [NO, NO, 0.5],
    "swimming": [1, 1, 3, 3, 4, 4, 1, 1, 1, 1, 1, 1, 0.5],
    "flying": [1] * 13,
    "wind_walking": [1] * 13,
    "sailing": [NO] * 10 + [1, 1, NO],
    "non_corporeal": [0.5] * 13,
}


def band(terrain, start, end, radius=0):
    return {"terrain": terrain, "at": [list(start), list(end)], "radius": radius}


def trip(town, kind, start, goal, most=300, **stats):
    """The tiles stood on at each tick until it arrives; None if it never does."""
    unit = town.monster(kind, start, faction=PLAYER)
    town.boost(unit, stats=stats)
    town.order(unit, Go(Spot(*goal)))
    trail = []
    while town.at(unit) != goal and len(trail) < most:
        town.run(1)
        trail.append(town.at(unit))
    return trail if town.at(unit) == goal else None


@pytest.mark.parametrize(("column", "terrain"), list(enumerate(TERRAINS)))
def test_every_way_of_moving_pays_its_own_price_for_every_terrain(column, terrain):
    letter = dict(zip(TERRAINS, ".:fhmvst~,=o+", strict=True))[terrain]
    grid = "\n".join(("." if y < 20 else letter) * 64 for y in range(64))
    town = Town(size=64, castle=(8, 8), content=CONTENT, map={"grid": grid})
    walkers = {}
    for lane, way in enumerate(COSTS):
        made = town.spawn(way, (10, 30 + 3 * lane), PLAYER)
        walkers[way] = made[0] if made and town.at(made[0]) == (10, 30 + 3 * lane) else None
    for unit in filter(None, walkers.values()):
        town.order(unit, Go(Spot(18, town.at(unit)[1])))
    arrived = dict.fromkeys(COSTS)
    for tick in range(1, 82):
        town.run(1)
        arrived |= {
            way: tick for way, unit in walkers.items() if unit and not arrived[way] and town.at(unit)[0] == 18
        }
    assert arrived == {way: row[column] and 8 * row[column] * 5 / 2 for way, row in COSTS.items()}


def test_a_diagonal_step_costs_half_as_much_again():
    assert len(trip(Town(content=CONTENT), "walking", (70, 70), (78, 78))) == 30


@pytest.mark.parametrize(
    ("kind", "stats", "points"),
    [
        ("walking", {"moves": 9}, 4),
        ("flying", {"moves": 9}, 6),
        ("walking", {"moves": 9, "haste": 100}, 8),
        ("flying", {"moves": 9, "haste": 100}, 12),
        ("walking", {"moves": 9, "haste": 50}, 6),
    ],
)
def test_movement_is_capped_before_haste_and_potions(kind, stats, points):
    assert len(trip(Town(content=CONTENT), kind, (10, 100), (58, 100), **stats)) == 48 * 5 / points


def test_each_way_of_moving_takes_its_own_route():
    woods = [band("forest", (74, y), (86, y)) for y in range(99, 104)]
    town = Town(content=CONTENT, features=[band("shore", (80, 60), (80, 97), 1), *woods])
    ways = ("walking", "swimming", "forester")
    farthest = {way: max(y for _, y in trip(town, way, (70, 97), (90, 97))) for way in ways}
    assert farthest["swimming"] < 99 <= farthest["forester"] < 104
    wide = Town(
        content=CONTENT,
        features=[band("shore", (80, 60), (80, 97), 1), *woods, band("shore", (72, 98), (88, 98))],
    )
    assert max(y for _, y in trip(wide, "walking", (70, 97), (90, 97))) >= 104


def test_walkers_go_out_of_their_way_for_a_road_that_the_ruler_has_drawn():
    town = Town(content=CONTENT)
    across_grass = len(trip(town, "walking", (70, 90), (100, 90)))
    town.do(Drag("road", 70, 93, 100, 93))
    trail = trip(town, "walking", (70, 90), (100, 90))
    assert (85, 93) in trail
    assert len(trail) < 0.75 * across_grass


def walled_yard(town, gate):
    for x in range(80, 91):
        for y in range(80, 91):
            if x in {80, 90} or y in {80, 90}:
                town.build("gate" if gate and (x, y) == (80, 85) else "wall", (x, y))


def test_a_gate_lets_our_own_through_and_flyers_and_wraiths_cross_the_wall():
    town = Town(content=CONTENT)
    walled_yard(town, gate=True)
    assert (80, 85) in trip(town, "walking", (95, 85), (85, 85))
    assert (90, 86) in trip(town, "flying", (95, 86), (85, 86))
    assert (90, 84) in trip(town, "non_corporeal", (95, 84), (85, 84))


def test_flyers_cross_rocks_that_stop_walkers():
    town = Town(content=CONTENT, features=[band("rock", (0, 90), (127, 90), 1)])
    assert trip(town, "walking", (70, 85), (70, 95), most=40) is None
    assert trip(town, "flying", (72, 85), (72, 95))


@pytest.mark.parametrize("gate", [False, True])
def test_monsters_break_a_wall_or_a_gate_to_get_at_what_is_inside(gate, town):
    walled_yard(town, gate)
    house, troll = town.build("house", (85, 85), staffed=False), town.monster("troll", (74, 85))
    town.order(troll, Attack(house))
    town.run_until(lambda: town.at(troll)[0] > 80)
    assert len(town.of_kind("wall") + town.of_kind("gate")) == 39
    town.run_until(lambda: town.life(house) < 500, most=40)


def test_a_building_placed_on_a_route_is_walked_round():
    town = Town(content=CONTENT)
    unit = town.monster("walking", (50, 60), faction=PLAYER)
    town.order(unit, Go(Spot(70, 60)))
    town.run(10)
    town.do(Build("market", 60, 60))
    town.run_until(lambda: town.at(unit) == (70, 60), most=60)


def test_units_spread_out_when_they_stop():
    town = Town(content=CONTENT)
    crowd = town.spawn("walking", (60, 90), PLAYER, count=12)
    for unit in crowd:
        town.order(unit, Go(Spot(70, 90)))
    town.run(120)
    assert len({town.at(unit) for unit in crowd}) == 12


def test_marching_spends_stamina_and_standing_brings_it_back(town):
    goblin = town.monster("goblin", (70, 100))
    town.order(goblin, Go(Spot(110, 100)))
    town.run_until(lambda: town.at(goblin) == (110, 100))
    assert town.get(goblin, "stamina") <= 366
    town.run(40)
    assert town.get(goblin, "stamina") == 400


def test_recovery_brings_back_health_and_then_lost_figures():
    town = Town(content=content_with(squad={"figures": 3, "health": 4, "moves": 1, "regeneration": 1}))
    squad = town.monster("squad", (60, 60), still=True, faction=PLAYER)
    town.set(squad, figures=1, health=1)
    town.run_until(lambda: town.get(squad, "figures") == 2)
    assert town.get(squad, "health") <= 2
    town.run(60)
    assert town.life(squad) == 12


def test_the_castle_sees_twenty_tiles_in_a_straight_line():
    town = Town(start={"explored": 0})
    ys, xs = np.indices((128, 128))
    assert (town.world.land.explored[PLAYER, 0] == within(xs - 40, ys - 40, 20)).all()


def test_a_lair_stays_on_the_map_once_seen_and_a_monster_shows_only_in_sight():
    town = Town(content=CONTENT, start={"explored": 0})
    lair, goblin = (
        town.build("slime_pool", (100, 100), staffed=False),
        town.monster("goblin", (100, 97), harmless=True),
    )

    def seen():
        return [sight.can_see(town.world, PLAYER, thing) for thing in (lair, goblin)]

    assert seen() == [False, False]
    assert not sight.explored(town.world, PLAYER, Spot(100, 100))
    scout = town.monster("walking", (97, 98), still=True, faction=PLAYER)
    town.run(5)
    assert seen() == [True, True]
    town.put(scout, (50, 50))
    assert seen() == [True, False]
    assert sight.explored(town.world, PLAYER, Spot(100, 100))
    assert not sight.in_sight(town.world, PLAYER, Spot(100, 100))
    assert town.chronicle.count("A lair has been sighted: Slime pool.") == 1


def test_a_timed_effect_renews_rather_than_stacks_and_then_ends(town):
    goblin = town.monster("goblin", (90, 90), still=True)
    for _ in range(2):
        town.boost(goblin, stats={"attack": 5, "shot_attack": 5}, ticks=10)
        town.run(9)
        assert (town.get(goblin, "attack"), town.get(goblin, "shot_attack")) == (12, 0)
    town.run(1)
    assert town.get(goblin, "attack") == 7
    assert goblin not in town.world.modifiers
