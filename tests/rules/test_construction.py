import pytest
from hero_kit import Glade, small
from hypothesis import given, settings
from hypothesis import strategies as st
from view_kit import look

from crownmarch import commands
from crownmarch.commands import Build, CancelWork, Demolish, Drag, Hurry, Upgrade
from crownmarch.content.terms import Motive, Terrain
from crownmarch.core.geometry import Spot
from crownmarch.field import ground, orders
from crownmarch.state.records import Outcome
from crownmarch.state.units import PLAYER


@pytest.fixture
def town():
    return small()


def stands(town, building):
    return town.world.buildings[building].standing


def test_the_castle_rises_only_once_its_stated_requirements_are_met(town):
    upgrade = Upgrade(town.castle)
    assert "A standing Market" in town.refusal(upgrade)
    town.build("market", till=150)
    assert "Living heroes: 0 of 4" in town.refusal(upgrade)
    for _ in range(4):
        town.hold(town.hero())
    assert "Tax delivered: 0 of 100" in town.refusal(upgrade)
    town.run_until(lambda: not upgrade.check(town.world, town.crown))
    before = town.treasury
    town.do(upgrade)
    assert town.treasury == before - 1200
    town.run_until(lambda: len(town.of_kind("worker")) == 3)
    assert town.get(town.castle, "level") == 2
    assert upgrade.price(town.world, town.crown) == 3000


@pytest.mark.parametrize(("level", "workers"), [(1, 2), (2, 3), (3, 4)])
def test_each_level_of_castle_keeps_one_more_worker(level, workers):
    town = small(start={"castle_level": level})
    assert len(town.of_kind("worker")) == workers
    assert ("highest level" in town.refusal(Upgrade(town.castle))) == (level == 3)


def test_the_game_is_lost_when_the_castle_falls(town):
    town.kill(town.castle)
    assert town.world.story.outcome is Outcome.LOST
    assert town.refusal(Build("house", 50, 50)) == "The game is over."


def test_the_crew_walks_to_its_jobs_in_order_and_the_ruler_can_change_the_order(town):
    first, second, third = (town.do(Build("house", x, 52)) for x in (30, 40, 50))
    town.do(Hurry(third))
    assert town.crown.works == [third, first, second]
    for site in (third, first, second):
        town.run_until(lambda site=site: stands(town, site))
        assert all(town.distance(worker, site) <= 4 for worker in town.of_kind("worker"))
        assert not any(stands(town, later) for later in town.crown.works)


def test_the_crew_mends_what_a_monster_has_damaged(town):
    house = town.build("house", staffed=False)
    goblin = town.monster("orc_brute", (40, 53))
    town.run_until(lambda: town.life(house) < 490)
    town.kill(goblin)
    assert town.crown.works == [house]
    town.run_until(lambda: town.life(house) == 500)
    assert town.crown.works == []


def test_work_halts_while_a_monster_is_near_and_the_crew_takes_the_next_job(town):
    halted, other = town.do(Build("house", 60, 40)), town.do(Build("house", 30, 52))
    goblin = town.monster("goblin", (65, 40), harmless=True)
    town.run_until(lambda: stands(town, other))
    town.run(40)
    assert town.world.buildings[halted].work_left == town.world.buildings[halted].work_total
    town.kill(goblin)
    town.run_until(lambda: stands(town, halted))


def test_a_lost_worker_is_replaced_after_a_minute(town):
    town.kill(town.of_kind("worker")[0])
    assert town.run_until(lambda: len(town.of_kind("worker")) == 2) == 300


def test_a_site_gives_no_service_and_can_be_knocked_down(town):
    town.send_home_the_crew()
    market, tower = town.do(Build("market", 40, 52)), town.do(Build("arrow_tower", 80, 80))
    guild = town.do(Build("rangers_guild", 30, 52))
    hero = town.hero(at=(42, 56), gold=500)
    orc = town.monster("orc_brute", (83, 80))
    town.run_until(lambda: not town.exists(tower))
    assert town.life(orc) == 150
    assert town.purse(hero) == 500
    assert town.till(market) == 0
    assert not stands(town, guild)
    assert town.of_kind("ranger") == []


def test_each_copy_costs_half_the_base_price_more_but_houses_and_walls_do_not(town):
    def price(kind):
        return Build(kind, 0, 0).price(town.world, town.crown)

    prices = []
    for x in (20, 30, 50):
        prices.append((price("inn"), price("house"), price("wall")))
        inn = town.build("inn", (x, 52))
        town.build("house", (x, 60))
        town.build("wall", (x, 66))
    assert prices == [(120, 100, 40), (180, 100, 40), (240, 100, 40)]
    town.do(Demolish(inn))
    assert price("inn") == 240


def test_a_refund_is_a_share_of_what_was_really_paid(town):
    gift = town.build("inn")
    cheap = town.do(Build("inn", 30, 52))
    town.do(Build("inn", 50, 52))
    before = town.treasury
    town.do(CancelWork(cheap))
    assert town.treasury - before == 180 * 90 // 100
    town.do(Demolish(gift))
    assert town.treasury - before == 180 * 90 // 100
    (dear,) = town.of_kind("inn")
    town.run_until(lambda: stands(town, dear))
    town.do(Upgrade(dear))
    before = town.treasury
    town.do(Demolish(dear))
    assert town.treasury - before == 240 * 30 // 100 + 120 * 90 // 100


def test_a_bad_site_is_refused_with_its_reason_and_costs_nothing():
    town = small(start={"explored": 50})
    terrain = town.world.land.terrain[0]
    terrain[10:21, 10:21], terrain[70, 70] = Terrain.OCEAN, Terrain.SWAMP
    terrain[13:18, 13:18] = Terrain.GRASS
    ground.survey(town.world)
    for spot, reason in {
        (92, 92): "Nobody has explored",
        (70, 70): "not dry",
        (15, 15): "cannot walk there",
        (41, 41): "already stands",
        (40, 44): "block the door of the Castle",
        (40, 35): "own door",
        (0, 40): "off the map",
    }.items():
        assert reason in town.refusal(Build("house", *spot))
    assert town.treasury == 10_000


def ring(town, gap=None):
    """Wall the castle in, but for the tile (40, 48)."""
    for line in ((32, 32, 48, 32), (48, 33, 48, 48), (32, 33, 32, 48), (33, 48, 39, 48), (41, 48, 47, 48)):
        for tile in Drag("wall", *line).tiles(town.world, town.crown):
            town.build("wall", tile[:2])
    return gap and town.build(gap, (40, 48))


def test_a_wall_may_not_cut_a_door_or_a_hero_off_but_a_gate_may_close_the_gap(town):
    ring(town)
    house = town.build("house", (60, 60), staffed=False)
    assert "cut House off" in town.refusal(Build("wall", 40, 48))
    town.do(Demolish(house))
    hero = town.hero(at=(60, 40), guild=town.build("warriors_guild", (35, 35)))
    assert f"cut {town.world.name_of(hero)} off" in town.refusal(Build("wall", 40, 48))
    assert town.refusal(Build("gate", 40, 48)) is None


def test_a_gate_lets_only_our_own_through_and_monsters_break_in(town):
    gate = ring(town, "gate")
    site = town.do(Build("house", 40, 60))
    town.run_until(lambda: stands(town, site))
    town.do(Demolish(site))
    town.run(60)
    troll = town.monster("troll", (40, 53))
    town.set(troll, motive=Motive.RAID, attack=200)
    barriers = [gate, *town.of_kind("wall")]
    while all(map(town.exists, barriers)):
        assert town.at(troll)[1] > 48
        town.run(1)
    town.run_until(lambda: town.life(town.castle) < 3000)


def test_a_tower_shoots_and_each_level_shoots_harder():
    def ticks_to_kill(level):
        town = small()
        town.build("arrow_tower", (70, 70), level=level)
        orc = town.monster("orc_brute", (78, 70), harmless=True)
        return town.run_until(lambda: not town.exists(orc))

    assert ticks_to_kill(3) < ticks_to_kill(1)


def test_villagers_flee_or_die_when_their_house_falls(town):
    houses = [town.build("house", (x, 60)) for x in range(20, 70, 8)]
    villagers = town.of_kind("villager")
    for villager in villagers:
        town.set(villager, indoors=town.get(villager, "home"))
    for house in houses:
        town.set(house, figures=0, health=0)
    town.run(2)
    living = [each for each in villagers if town.exists(each)]
    assert 0 < len(living) < len(villagers)
    assert {town.doing(each) for each in living} == {"Running for the Castle"}


@pytest.mark.parametrize("kind", ["wall", "arrow_tower", "house", "market"])
def test_whoever_stands_on_a_new_site_steps_off_it_even_while_paused(town, kind):
    hero, goblin = town.hero(at=(70, 70)), town.monster("goblin", (70, 70), harmless=True)
    site = town.do(Build(kind, 70, 70))
    for unit in (hero, goblin):
        assert not town.units.footprint(site).holds(*town.at(unit))
        assert ground.can_reach(town.world, unit, town.units.door(town.castle))


def test_a_walker_goes_round_a_building_placed_on_its_route(town):
    walker = town.monster("zombie", (60, 70), faction=PLAYER)
    town.set(walker, moves=4)
    town.order(walker, orders.Go(Spot(80, 70)))
    town.run(5)
    site = town.do(Build("market", 68, 70))
    while town.at(walker) != (80, 70):
        town.run(1)
        assert not town.units.footprint(site).holds(*town.at(walker))
        assert town.tick < 60


SITES = st.tuples(
    st.sampled_from(["wall", "house", "inn", "arrow_tower"]), st.integers(0, 5), st.integers(0, 8)
)


@settings(max_examples=8)
@given(st.lists(SITES, min_size=25, max_size=25))
def test_building_on_and_around_people_never_traps_one(sites):
    town = Glade(size=64, gold=100_000)
    people = [town.hero(at=(36 + 2 * index, 46)) for index in range(4)] + town.of_kind("worker")
    for kind, whom, offset in sites:
        x, y = town.at(people[whom])
        town.refusal(Build(kind, x + offset % 3 * 2 - 2, y + offset // 3 * 2 - 2))
        assert all(ground.can_reach(town.world, each, town.units.door(town.castle)) for each in people)
        assert town.auditor.faults(town.world) == []
        town.run(offset % 2 * 3)
    assert len(town.world.buildings) > 2


@pytest.mark.parametrize("standing", [True, False])
def test_a_gate_takes_the_place_of_a_piece_of_your_own_wall(town, standing):
    town.do(Drag("wall", 50, 38, 50, 42))
    if standing:
        town.run_until(lambda: not town.crown.works)
    assert town.refusal(Build("arrow_tower", 50, 40)) == "Something already stands there."
    (wall,) = (each for each in town.of_kind("wall") if town.units.spot(each)[:2] == (50, 40))
    pointed_at_its_top = look(town, "preview", tool="gate", at=[49, 39, 0], thing=wall)
    town.do(commands.parse(pointed_at_its_top["command"]))
    town.run_until(lambda: not town.crown.works)
    (gate,) = town.of_kind("gate")
    assert (len(town.of_kind("wall")), town.units.spot(gate)[:2]) == (4, (50, 40))
    assert town.refusal(Build("gate", 50, 40)) == "Something already stands there."
