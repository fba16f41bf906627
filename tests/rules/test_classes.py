import hero_kit
import pytest
from hero_kit import small

from crownmarch.content.terms import Flow
from crownmarch.field import effects
from crownmarch.kingdom import residents
from crownmarch.state.records import Verdict
from crownmarch.views.catalog import VIEWS


@pytest.fixture
def town():
    return small()


@pytest.fixture(scope="module")
def spent():
    return hero_kit.time_spent(hero_kit.living_town(1), 1200)


def test_each_class_spends_its_time_in_its_own_way(spent):
    def keenest(*errands):
        return max(spent, key=lambda kind: sum(spent[kind][each] for each in errands))

    assert keenest("Prowl", "Hunt", "Fight") in {"warrior", "necromancer"}
    assert keenest("Explore") == "ranger"
    assert keenest("read", "Study") == "mage"
    assert keenest("RobLair", "Loiter") == "thief"
    assert keenest("Accompany") == "cleric"
    assert spent["guard"].most_common(1)[0][0] == "Patrol"
    assert not {"Prowl", "Hunt", "Fight", "Defend"} & set(spent["builder"])


def test_a_ranger_uncovers_far_more_of_the_map_than_a_warrior():
    def uncovered(kind):
        town = hero_kit.living_town(2, [kind])
        before = hero_kit.explored_share(town)
        town.run(400)
        return hero_kit.explored_share(town) - before

    assert uncovered("ranger") > 1.5 * uncovered("warrior")


def test_a_mage_with_no_library_studies_at_its_guild_until_a_flag_calls(town):
    mage = town.hero("mage", guild=town.build("mages_guild"))
    town.run_until(lambda: town.world.heroes[mage].experience, 200)
    town.run_until(lambda: town.doing(mage) == "Studying in the Mages' guild")
    town.flag("explore", 300, (80, 80))
    town.run(1)
    assert town.errand(mage) == "Quest"


def test_a_warrior_goes_after_a_monster_that_it_could_have_left_alone(town):
    warrior = town.hero(at=(30, 46))
    goblin = town.monster("goblin", (55, 40), still=True)
    town.run(1)
    assert town.doing(warrior) == "Hunting: Goblin"
    town.run_until(lambda: not town.exists(goblin), 150)


@pytest.mark.parametrize(("kind", "seed"), [("ranger", 1), ("mage", 1), ("mage", 2)])
def test_archers_and_mages_keep_their_distance(kind, seed):
    assert hero_kit.share_at_arms_length(seed, kind) < 0.15


def test_with_no_shots_left_a_ranger_draws_a_knife_but_a_mage_waits_for_more():
    def nearest(kind):
        town = small()
        hero, post = town.hero(kind, (70, 70)), town.monster("zombie", (77, 70), harmless=True)
        town.hold(hero)
        town.set(post, max_health=900, health=900)
        gaps = []
        for _ in range(120):
            town.run(1)
            gaps.append(town.distance(hero, post))
        assert town.tick - town.get(hero, "attacked_at") < 40
        return min(gaps)

    assert nearest("ranger") == 1
    assert nearest("mage") >= 5


def test_a_thief_asks_least_and_guards_and_builders_take_no_flags(town):
    heroes = {kind: town.hero(kind, (40, 46)) for kind in hero_kit.CLASSES}
    flag = town.flag("kill", 1, target=town.monster("goblin", (58, 40), harmless=True))
    answers = {kind: town.answer(flag, hero) for kind, hero in heroes.items()}
    assert {kind for kind in answers if answers[kind].verdict is Verdict.NOT_MY_TRADE} == {"guard", "builder"}
    far = town.flag("explore", 1, (90, 90))
    prices = {kind: town.answer(far, hero).price for kind, hero in heroes.items() if answers[kind].price}
    assert all(price > prices["thief"] for kind, price in prices.items() if kind != "thief")


def test_a_thief_robs_a_troll_hoard_and_gets_away(town):
    cave = town.lair("troll_cave", (80, 40))
    thief = town.hero("thief", (50, 44))
    town.run_until(lambda: town.purse(thief), 150)
    assert town.till(cave) == 1500 - town.purse(thief)
    assert town.crown.ledger.total(Flow.PLUNDER) == town.purse(thief)
    town.run(80)
    assert town.life(thief) == 65


def test_a_builder_mends_and_runs_rather_than_fight(town):
    town.send_home_the_crew()
    house, builder = town.build("house", staffed=False), town.hero("builder")
    town.damage(house, 300)
    town.run_until(lambda: town.life(house) == 500, 150)
    x, y = town.at(builder)
    rat = town.monster("giant_rat", (x + 3, y + 3), harmless=True)
    town.run(11)
    assert str(town.world.minds[builder].why) == "It is no fighter."
    assert town.life(rat) == 25


def test_a_cleric_heals_a_hurt_ally_within_two_seconds_whenever_it_is_hurt():
    for delay in range(5):
        town = small()
        warrior, _ = town.hero(at=(70, 70)), town.hero("cleric", (66, 70))
        town.hold(warrior)
        town.run(10 + delay)
        town.set(warrior, health=65)
        town.run(10)
        assert town.life(warrior) >= 65 + 22


def test_a_cleric_follows_a_warrior_into_a_fight_and_shields_it(town):
    warrior, cleric = town.hero(at=(45, 60)), town.hero("cleric", (40, 60))
    town.flag("explore", 200, (88, 80))
    town.run(50)
    assert town.distance(warrior, cleric) <= 8
    assert town.at(cleric)[0] > 55
    x, y = town.at(warrior)
    town.monster("bandit", (x + 1, y))
    town.set(warrior, health=80)
    town.run_until(lambda: effects.is_under(town.world, warrior, "holy_shield"), 40)


def test_skeletons_follow_their_necromancer_come_back_after_a_fight_and_name_it(town):
    master = town.hero("necromancer", (70, 70))
    goblin = town.monster("goblin", (77, 70), harmless=True)
    town.run_until(lambda: town.of_kind("skeleton"), 30)
    skeleton = town.of_kind("skeleton")[0]
    town.run_until(lambda: not town.exists(goblin))
    town.flag("explore", 500, (30, 80))
    town.run_until(lambda: not town.world.bounties)
    town.hold(master)
    town.run(25)
    assert town.distance(master, skeleton) <= 5
    x, y = town.at(skeleton)
    town.set(master, sight=1)
    rat = town.monster("giant_rat", (x - 6, y), harmless=True)
    town.run_until(lambda: town.distance(skeleton, rat) <= 1, 40)
    town.kill(rat)
    town.run(30)
    assert town.distance(master, skeleton) <= 4
    panel = VIEWS["details"](town.world, town.crown, thing=skeleton)
    assert repr(town.world.name_of(master)) in repr(panel)


def test_a_crypts_skeletons_keep_patrolling_it(town):
    crypt = town.build("crypt", (70, 70))
    residents.refill(town.world, crypt, replacing=False)
    town.run(25)
    guards = [each for each in town.of_kind("skeleton") if town.world.home_of(each) == crypt]
    rat = town.monster("giant_rat", (town.at(guards[0])[0], 79), harmless=True)
    town.set(rat, health=1)
    town.run_until(lambda: not town.exists(rat))
    town.run(50)
    places = set()
    for _ in range(30):
        town.run(10)
        places.add(town.at(guards[0]))
        assert all(town.distance(guard, crypt) <= 9 for guard in guards)
    assert len(guards) == 2
    assert len(places) > 3


def test_clerics_do_not_all_trail_after_the_same_hero(town):
    for glory in (60, 70, 80):
        town.hold(town.hero(glory=glory))
    clerics = []
    for _ in range(3):
        clerics.append(town.hero("cleric"))
        town.run_until(lambda: town.doing(clerics[-1]).startswith("Following"), 100)
    assert len({town.doing(cleric) for cleric in clerics}) == 3
