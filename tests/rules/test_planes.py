"""The Daylands and the Gloam."""

from itertools import pairwise

from army_kit import Realm, patch

from crownmarch.commands import Build, Cast, Drag, MoveBanner, OrderWagon, PostFlag
from crownmarch.content.terms import FlagKind
from crownmarch.core.geometry import Spot
from crownmarch.field import ground, sight
from crownmarch.field.orders import Go
from crownmarch.kingdom import discoveries, spells
from crownmarch.state.units import PLAYER

HERE, PORTAL, BEYOND = (60, 60), (70, 50), (90, 60, 1)


def two_planes(guards=None, features=(), **level):
    portal = {"kind": "portal", "at": list(PORTAL), "guards": guards or {}}
    gloam = {"woods": 0, "hills": 0, "features": list(features)}
    return Realm(map={"gloam": gloam}, landmarks=[portal], **level)


def opened(**level):
    realm = two_planes(**level)
    (scout,) = realm.pickets("spearmen", (70, 53))
    realm.run_until(lambda: realm.world.portals, 5)
    realm.kill(scout)
    return realm


def plane(realm, unit):
    return realm.get(unit, "plane")


def test_each_plane_has_its_own_terrain_and_its_own_fog():
    realm = two_planes(features=[patch("forest", (70, 70), radius=30)])
    walkers = [realm.troops("spearmen", (*HERE, each), spread=0)[0] for each in (0, 1)]
    for each, walker in enumerate(walkers):
        realm.order(walker, Go(Spot(90, 60, each)))
    realm.run(30)
    assert [realm.at(walker)[0] for walker in walkers] == [72, 64]
    assert [sight.explored(realm.world, PLAYER, Spot(40, 40, each)) for each in (0, 1)] == [True, False]
    assert [sight.in_sight(realm.world, PLAYER, Spot(80, 60, each)) for each in (0, 1)] == [True, False]


def test_nobody_fights_or_eats_across_the_planes():
    realm = two_planes()
    (bowmen,), goblin = realm.troops("bowmen", (90, 90)), realm.monster("goblin", (91, 90, 1))
    realm.crowd(40, (100, 100)), realm.crowd(40, (100, 100, 1))
    realm.run(25)
    assert max(realm.get(bowmen, "hurt_at"), realm.get(goblin, "hurt_at")) < 0
    assert realm.fed(bowmen) == ("land", 100)


def test_plane_shift_takes_one_unit_to_the_same_spot_and_uses_all_its_movement():
    realm = two_planes(start={"castle_level": 2})
    (shifter,), (other,) = (realm.troops("cavalry", at, spread=0) for at in (HERE, (60, 61)))
    realm.do(Cast("plane_shift", *HERE))
    for unit in (shifter, other):
        realm.order(unit, Go(Spot(*BEYOND)))
    realm.run(1)
    assert realm.units.spot(shifter) == (*HERE, 1)
    assert realm.run_until(lambda: realm.at(shifter) != HERE, 10) == 6
    assert realm.units.spot(other) == (60, 61, 0)


def test_a_shifter_does_not_take_its_host_along():
    realm = two_planes()
    (spirit,), (spearmen,) = realm.troops("storm_spirit", (62, 70)), realm.troops("spearmen", (60, 70))
    realm.banner(BEYOND)
    realm.hurry(200)
    assert (realm.near([spirit], BEYOND, 5), plane(realm, spearmen)) == (True, 0)


def test_a_shifter_does_not_step_into_the_other_planes_sea():
    realm = two_planes(features=[patch("ocean", HERE, radius=8)])
    (shifter,) = realm.troops("cavalry", HERE, spread=0)
    realm.boost(shifter, abilities=["plane_shift"])
    realm.order(shifter, Go(Spot(*BEYOND)))
    realm.run_until(lambda: plane(realm, shifter), 60)
    assert realm.near([shifter], BEYOND, 1)


def test_royal_spells_reach_as_far_into_the_gloam_as_into_the_daylands():
    realm = two_planes()
    assert "beyond the reach" in realm.refusal(Cast("scout", 101, 40, 1))
    realm.do(Cast("scout", 100, 40, 1))
    assert sight.explored(realm.world, PLAYER, Spot(100, 40, 1))


def test_a_portal_opens_from_neither_side_until_its_guards_are_dead():
    realm = two_planes({"troll": 1})
    (guard,) = realm.of_kind("troll")
    realm.put(guard, (110, 110))
    realm.pickets("spearmen", (70, 53)), realm.pickets("spearmen", (70, 53, 1))
    realm.run(10)
    assert not realm.world.portals
    realm.kill(guard)
    realm.run(5)
    assert len(realm.world.portals) == 2
    assert len(realm.told("The portal is open")) == 1


def test_an_open_portal_carries_a_host_and_its_wagon_there_and_back():
    realm = opened()
    realm.build("stable", (56, 54)), realm.build("wagonwright")
    members, flag = realm.troops("swordsmen", HERE, 3), realm.banner(BEYOND)
    realm.do(OrderWagon(flag))
    members += realm.world.wagons
    realm.run_until(lambda: realm.near(members, BEYOND, 7), 400)
    realm.do(MoveBanner(flag, *HERE))
    realm.run_until(lambda: realm.near(members, HERE, 7), 400)


def test_a_hero_answers_a_flag_in_the_gloam_only_if_there_is_a_way_and_comes_home_to_rest():
    def sent(realm):
        hero = realm.hero(at=HERE)
        realm.do(PostFlag(FlagKind.EXPLORE, 500, *BEYOND))
        realm.run(5)
        return hero

    closed = two_planes()
    assert not closed.world.heroes[sent(closed)].bounty
    realm = opened()
    hero = sent(realm)
    realm.run_until(lambda: realm.purse(hero) >= 500, 200)
    assert plane(realm, hero) == 1
    realm.set(hero, health=20)
    realm.run_until(lambda: realm.get(hero, "indoors"), 500)
    assert plane(realm, hero) == 0


def surveyed(realm):
    discoveries.uncover(realm.world, PLAYER, Spot(64, 64, 1), 100)
    return realm


def test_the_crew_builds_in_the_gloam_once_a_portal_is_open_and_its_tax_comes_home_through_it():
    assert "cannot walk there" in surveyed(two_planes()).refusal(Build("house", *BEYOND))
    realm = surveyed(opened())
    house = realm.do(Build("house", *BEYOND))
    realm.run_until(lambda: realm.world.buildings[house].standing, 400)
    realm.fill_till(house, 200)
    before = realm.treasury
    realm.run_until(lambda: realm.treasury >= before + 200, 400)


def test_a_trading_post_in_the_gloam_keeps_its_distance_and_its_mule_uses_the_portal():
    realm = surveyed(opened(start={"castle_level": 2}))
    assert "at least 45 tiles" in realm.refusal(Build("trading_post", 60, 60, 1))
    realm.build("trading_post", BEYOND)
    realm.run_until(lambda: realm.crown.tally.get("caravan trips"), 500)


def test_a_spire_links_across_the_planes():
    realm = two_planes()
    spire = realm.build("spire", (80, 40, 1))
    assert spells.network(realm.world, realm.crown) == {spire: realm.castle}


def test_nothing_may_be_built_on_a_portals_threshold_or_wall_it_in():
    realm = surveyed(opened())
    for x, y, side in realm.world.portals:
        assert "door of the Portal" in realm.refusal(Build("wall", x, y, side))
    x, y, _ = realm.world.portals[0]
    corners = [(x - 4, y - 5), (x + 4, y - 5), (x + 4, y + 3), (x - 4, y + 3), (x - 4, y - 5)]
    for start, end in pairwise(corners):
        realm.do(Drag("wall", *start, *end))
    assert ground.can_reach(realm.world, realm.collector, Spot(*BEYOND))
