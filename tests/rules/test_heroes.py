import hero_kit
import pytest
from hero_kit import small
from kingdom_kit import Town, content_with

from crownmarch.commands import Demolish, Rename, Revive, Upgrade
from crownmarch.content.catalog import stock_content
from crownmarch.content.terms import Motive
from crownmarch.core.errors import GameError
from crownmarch.kingdom import people
from crownmarch.minds import danger
from crownmarch.state.units import PLAYER


@pytest.fixture
def town():
    return small()


def why(town, hero):
    return str(town.world.minds[hero].why)


def test_a_guild_fills_its_places_by_itself_and_gains_one_with_each_level(town):
    guild = town.build("warriors_guild")
    town.do(Upgrade(guild))
    town.run(400)
    assert len(town.of_kind("warrior")) == 4
    town.kill(town.of_kind("warrior")[0])
    town.run_until(lambda: len(town.of_kind("warrior")) == 4, 300)


def test_no_two_recruits_are_alike(town):
    heroes = [town.world.heroes[each] for each in town.spawn("ranger", (60, 60), PLAYER, count=12, spread=4)]
    assert {len(hero.traits) for hero in heroes} == {1, 2}
    drives = [(hero.greed, hero.safety, hero.glory, hero.curiosity) for hero in heroes]
    assert len(set(drives)) == 12
    assert all(0 < drive <= 100 for each in drives for drive in each)
    assert len({str(hero.name) for hero in heroes}) > 9
    assert {hero.purse.gold for hero in heroes} == {30}


def test_a_lucky_hero_finds_more_on_the_same_monster(town):
    plain, lucky = town.hero(), town.hero()
    town.world.heroes[lucky].traits = ["lucky"]
    for hero in (plain, lucky):
        town.kill(town.monster("bandit", (80, 80)), by=hero)
    assert town.purse(lucky) == town.purse(plain) * 3 // 2 > 0


def test_a_hero_grows_to_level_twenty_and_no_further(town):
    hero = town.hero()
    people.gain_experience(town.world, hero, 10**6)
    assert town.get(hero, "level") == 20
    assert (town.get(hero, "max_health"), town.get(hero, "attack")) == (110 + 19 * 12, 12 + 9)


def test_the_ruler_can_rename_a_hero(town):
    hero = town.hero()
    town.do(Rename(hero, " {gold} [b]김철수 "))
    assert str(town.world.name_of(hero)) == "{gold} [b]김철수"
    for bad in ("", "  ", "x" * 41, "two\nlines"):
        assert "A name" in town.refusal(Rename(hero, bad))


def test_a_hero_finishes_its_shopping_before_it_answers_a_flag(town):
    town.build("blacksmith", (60, 60))
    hero = town.hero(gold=100)
    town.run_until(lambda: town.errand(hero) == "Shop", 5)
    flag = town.flag("explore", 500, (20, 80))
    town.run_until(lambda: town.errand(hero) != "Shop")
    assert "weapon_1" in town.goods(hero)
    town.run_until(lambda: flag not in town.world.bounties)


def test_a_hero_flees_a_losing_fight_recovers_and_only_then_goes_back(town):
    hero = town.hero(at=(66, 40), guild=town.build("warriors_guild"))
    zombie = town.monster("zombie", (75, 40))
    town.flag("kill", 500, target=zombie)
    town.run_until(lambda: town.get(hero, "engaged"))
    town.set(hero, health=22)
    town.run_until(lambda: danger.is_fleeing(town.world, hero), 10)
    assert why(town, hero) == "It is badly hurt."
    town.run_until(lambda: town.errand(hero) == "Quest")
    assert town.units.life_percent(hero) >= 90
    town.run_until(lambda: not town.exists(zombie))


@pytest.mark.parametrize("kind", ["warrior", "mage"])
def test_an_outmatched_novice_turns_back_in_time(kind):
    assert hero_kit.outmatched(1, kind)


def test_from_something_faster_a_hero_runs_for_a_tower():
    assert hero_kit.runs_for_help(1) == (True, True)


def test_from_something_faster_a_hero_runs_to_its_friends(town):
    mage = town.hero("mage", (74, 70))
    town.hold(town.hero(at=(58, 70), level=5))
    town.spawn("dire_wolf", (83, 70), count=3, spread=1)
    town.run_until(lambda: town.doing(mage) == "Running for help", 10)
    town.run_until(lambda: town.at(mage)[0] <= 60, 40)


def test_a_runner_goes_round_an_enemy_that_stands_between_it_and_home(town):
    hero = town.hero(at=(80, 43))
    town.hold(hero)
    troll = town.monster("troll", (72, 43), still=True)
    town.run_until(lambda: danger.is_fleeing(town.world, hero), 10)
    town.set(hero, health=50)
    while town.at(hero)[0] > 60:
        assert town.distance(hero, troll) >= 4
        assert town.tick < 130
        town.run(1)


def test_a_hero_turned_back_from_a_shop_finds_a_way_round_to_it(town):
    town.build("blacksmith", (90, 60))
    hero = town.hero(at=(40, 63), gold=100)
    town.monster("troll", (62, 63), still=True)
    town.run_until(lambda: danger.is_fleeing(town.world, hero), 40)
    town.run_until(lambda: "weapon_1" in town.goods(hero), 250)


def test_a_warrior_helps_a_caravan_attacked_in_front_of_it():
    assert hero_kit.helps_a_caravan(1)


def test_heroes_leave_their_wandering_when_a_raid_reaches_the_town(town):
    house = town.build("house", (60, 60), staffed=False)
    near, far = town.hero(at=(40, 75)), town.hero("thief", (40, 80))
    for hero in (near, far):
        town.hold(hero)
    goblin = town.monster("goblin", (66, 60))
    town.set(goblin, motive=Motive.RAID)
    town.run(11)
    assert town.doing(near) == "Going to the defence of the House"
    assert town.errand(far) == "Linger"
    town.run_until(lambda: town.get(near, "attacked_at") > 0, 200)
    town.set(near, engaged=0)
    assert town.doing(near) == "Fighting: Goblin"  # It does not flicker between blows.
    town.run_until(lambda: not town.exists(goblin), 200)
    assert town.exists(house)


def test_heroes_who_would_each_run_from_a_troll_in_town_take_it_on_together():
    def fight(count):
        town = small()
        guild = town.build("warriors_guild")
        heroes = [town.hero(at=(20 + 4 * index, 20), level=4, guild=guild) for index in range(count)]
        for hero in heroes:
            town.hold(hero)
        troll = town.monster("troll", (47, 40))
        town.run(300)
        return town.life(troll), sum(map(town.exists, heroes))

    assert fight(1) == (380, 1)
    assert fight(7) == (0, 7)


def test_a_beaten_hero_waits_indoors_while_what_beat_it_is_at_the_door(town):
    guild = town.build("warriors_guild", (70, 70))
    hero = town.hero(at=(70, 73), guild=guild)
    troll = town.monster("troll", (70, 78), still=True)
    town.run(40)
    for _ in range(20):
        town.run(5)
        assert town.get(hero, "indoors") == guild
    assert town.doing(hero) == "Waiting for help in the Warriors' guild"
    town.kill(troll)
    town.run_until(lambda: not town.get(hero, "indoors"), 20)


def test_a_hero_whose_guild_is_gone_moves_to_another(town):
    old, new = town.build("warriors_guild"), town.build("warriors_guild")
    hero = town.hero(guild=old)
    town.do(Demolish(old))
    assert town.world.home_of(hero) == new


def test_with_no_guild_a_hero_shelters_thinks_of_leaving_and_leaves(town):
    guild = town.build("warriors_guild")
    hero = town.hero(guild=guild)
    town.do(Demolish(guild))
    town.run_until(lambda: town.get(hero, "indoors") == town.castle, 50)
    assert why(town, hero) == "It has no guild."
    town.world.heroes[hero].guildless_since -= 850
    town.run_until(lambda: "thinking of leaving" in why(town, hero), 120)
    town.world.heroes[hero].guildless_since -= 550
    town.run_until(lambda: town.doing(hero) == "Leaving the kingdom", 120)
    assert town.world.bounties[town.flag("explore", 900, (60, 60))].takers == []
    town.run_until(lambda: not town.exists(hero))
    assert "has left the kingdom" in town.chronicle[-1]


def test_a_new_guild_keeps_a_hero_who_was_thinking_of_leaving(town):
    guild = town.build("warriors_guild")
    hero = town.hero(guild=guild)
    town.do(Demolish(guild))
    town.world.heroes[hero].guildless_since -= 1500
    town.run_until(lambda: town.errand(hero) == "Leave", 5)
    guild = town.build("warriors_guild")
    town.run(45)
    assert town.world.home_of(hero) == guild
    assert town.errand(hero) != "Leave"


def test_a_temple_brings_back_the_fallen_as_they_were_for_a_fee(town):
    temple, hero = town.build("temple"), town.hero(level=3, gold=70, goods=["weapon_1"])
    name, attack = town.world.name_of(hero), town.get(hero, "attack")
    town.kill(hero)
    assert "Only a temple" in town.refusal(Revive(town.castle, hero))
    town.do(Revive(temple, hero))
    (back,) = town.of_kind("warrior")
    assert (town.world.name_of(back), town.get(back, "attack"), town.purse(back)) == (name, attack, 70)
    assert town.treasury == 10_000 - 220
    assert "beyond recall" in town.refusal(Revive(temple, hero))
    town.run(25)


def test_a_mass_alarm_is_spread_over_ticks_and_nobody_is_forgotten(town, monkeypatch):
    monkeypatch.setattr("crownmarch.minds.waking.MOST_WOKEN", 4)
    heroes = [town.hero(at=(70 + 2 * place, 90)) for place in range(12)]
    town.run(1)
    assert town.world.work["wake-ups"] == 4
    town.run(4)
    assert all(hero in town.world.errands for hero in heroes)


def test_an_urge_that_no_errand_answers_is_refused_by_name():
    warrior = stock_content().units["warrior"].hero
    angler = {"role": "hero", "hero": warrior.model_copy(update={"urges": {"explor": 5}})}
    with pytest.raises(GameError, match=r"angler's urge 'explor'.*did you mean 'explore'"):
        Town(content=content_with(angler=angler))


def test_no_two_heroes_of_a_town_share_a_given_name(town):
    heroes = [town.hero() for _ in range(20)]
    assert len({str(town.world.name_of(hero)).split()[0] for hero in heroes}) == 20
