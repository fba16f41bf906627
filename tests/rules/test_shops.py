"""What heroes buy, where they go for it, and what the shop notes down."""

import pytest
from gold_kit import beside, destination, send_shopping, send_to_bed, shop_once, without_collectors
from kingdom_kit import Town

from crownmarch.commands import Demolish, Upgrade
from crownmarch.content.terms import Flow
from crownmarch.economy import claims, directory, shops
from crownmarch.field.orders import Attack
from crownmarch.minds import resting, spending
from crownmarch.state.facts import Cue
from crownmarch.state.records import Purpose
from crownmarch.state.units import HURT


def customer(town, shop, **hero):
    return town.hero(at=beside(town, shop), **hero)


def bought(town):
    return [fact.what for fact in town.facts if fact.kind in {Cue.GEAR, Cue.POTION, Cue.STUDY} and fact.what]


def chosen_shop(town, hero):
    option = spending.offer_shopping(town.world, hero)
    return option and option.task.building


# Goods.


def test_each_visit_to_the_smith_buys_one_tier_of_weapon_and_one_of_armour(town):
    smith = town.build("blacksmith", level=3)
    hero = customer(town, smith, gold=2000)
    attack, defence = town.get(hero, "attack"), town.get(hero, "defence")
    for tier, left in ((1, 1800), (2, 1400), (3, 800), (3, 800)):
        shop_once(town, hero, smith)
        assert town.purse(hero) == left
        assert town.get(hero, "attack") == attack + 3 * tier
        assert town.get(hero, "defence") == defence + 2 * tier


def test_a_better_weapon_sharpens_an_archers_arrows(town):
    smith = town.build("blacksmith")
    ranger = customer(town, smith, kind="ranger", gold=100)
    before = town.get(ranger, "shot_attack")
    shop_once(town, ranger, smith)
    assert town.get(ranger, "shot_attack") == before + 3


@pytest.mark.parametrize("level", [1, 2, 3])
@pytest.mark.parametrize(("kind", "goods"), [("blacksmith", ("weapon", "armour")), ("library", ("lesson",))])
def test_smiths_and_libraries_sell_up_to_their_level_and_each_thing_once(town, kind, goods, level):
    shop = town.build(kind, level=level)
    hero = customer(town, shop, gold=5000)
    for _ in range(4):
        shop_once(town, hero, shop)
    assert bought(town) == [f"{good}_{tier}" for tier in range(1, level + 1) for good in goods]


def test_a_lesson_makes_a_hero_hardier_and_is_booked_as_study(town):
    library = town.build("library")
    hero = customer(town, library, gold=120)
    before = town.get(hero, "max_health")
    shop_once(town, hero, library)
    assert town.get(hero, "max_health") == before + 15
    assert town.crown.ledger.total(Flow.STUDY) == 120


@pytest.mark.parametrize(
    ("gold", "owned", "expected"),
    [
        (99, [], []),
        (199, [], ["weapon_1"]),
        (199, ["weapon_1"], ["armour_1"]),
        (200, ["weapon_1"], ["weapon_2"]),
    ],
)
def test_at_the_smith_a_hero_buys_what_it_can_pay_for_weapon_first(town, gold, owned, expected):
    smith = town.build("blacksmith", level=3)
    shop_once(town, customer(town, smith, gold=gold, goods=owned), smith)
    assert bought(town) == expected


@pytest.mark.parametrize(
    ("level", "goods", "price"),
    [
        (1, {"healing_potion": 3}, 300),
        (2, {"healing_potion": 3, "speed_potion": 2}, 700),
        (3, {"death_ward": 1, "healing_potion": 3, "speed_potion": 2}, 1200),
    ],
)
def test_a_market_sells_more_at_each_level_up_to_what_a_hero_can_carry(town, level, goods, price):
    market = town.build("market", level=level)
    hero = customer(town, market, gold=5000)
    shop_once(town, hero, market)
    shop_once(town, hero, market)
    assert town.goods(hero) == goods
    assert town.purse(hero) == 5000 - price


@pytest.mark.parametrize(
    ("gold", "expected"),
    [
        (100, ["healing_potion"]),
        (599, ["healing_potion"] * 4),
        (600, ["healing_potion", "death_ward"]),
        (1100, ["healing_potion", "death_ward", *["healing_potion"] * 3, "speed_potion"]),
    ],
)
def test_a_hurt_hero_drinks_first_then_buys_the_ring_then_potions_then_speed(town, gold, expected):
    market = town.build("market", level=3)
    hero = customer(town, market, gold=gold)
    town.set(hero, health=60)
    shop_once(town, hero, market)
    assert bought(town) == expected
    assert town.life(hero) >= 100
    assert town.goods(hero).get("healing_potion", 0) == expected.count("healing_potion") - 1


@pytest.mark.parametrize(
    ("kind", "health", "drinks"),
    [("warrior", 71, False), ("warrior", 70, True), ("ranger", 36, False), ("ranger", 35, True)],
)
def test_hurt_enough_to_drink_at_the_counter_means_by_forty_or_to_half(town, kind, health, drinks):
    market = town.build("market")
    hero = customer(town, market, kind=kind, gold=100)
    town.set(hero, health=health)
    shops.buy(town.world, hero, market, 0)
    assert town.life(hero) == (min(health + 40, town.get(hero, "max_health")) if drinks else health)
    assert town.goods(hero) == ({} if drinks else {"healing_potion": 1})


@pytest.mark.parametrize(("health", "after", "left"), [(56, 56, 2), (55, 95, 1)])
def test_a_carried_potion_is_drunk_at_half_health_and_heals_forty(town, health, after, left):
    hero = town.hero(goods=["healing_potion"] * 2)
    town.set(hero, health=health, hurt_at=town.tick, wake=HURT)
    town.run(1)
    assert (town.life(hero), town.goods(hero)["healing_potion"]) == (after, left)


def test_a_hero_drinks_in_the_thick_of_a_fight(town):
    hero = town.hero(goods=["healing_potion"])
    town.set(hero, health=58, moves=0)
    town.monster("orc_brute", (40, 47))
    town.run_until(lambda: town.life(hero) <= 55, most=30)
    town.run(1)
    assert town.goods(hero) == {}
    assert town.life(hero) > 55


def test_a_fleeing_hero_drinks_a_speed_potion_that_lasts_sixty_ticks(town):
    hero = town.hero(at=(100, 100), goods=["speed_potion"])
    town.monster("troll", (103, 103))
    town.set(hero, health=20)
    town.run_until(lambda: town.get(hero, "haste"), most=10)
    assert town.goods(hero) == {}
    assert town.run_until(lambda: not town.get(hero, "haste")) == 60


def test_the_ring_stops_one_killing_blow_and_is_never_sold_again(town):
    market = town.build("market", level=3)
    hero = customer(town, market, gold=500)
    shop_once(town, hero, market)
    troll = town.monster("troll", (town.at(hero)[0], town.at(hero)[1] + 1))
    town.set(troll, attack=200)
    town.set(hero, health=1, moves=0)
    town.order(troll, Attack(hero))
    town.run_until(lambda: not town.get(hero, "wards"), most=20)
    assert town.life(hero) > 0
    town.give(hero, 5000)
    assert "death_ward" not in [good.id for good, _ in shops.basket(town.world, hero, market)]
    town.run_until(lambda: not town.exists(hero), most=20)


# Where a hero shops.


@pytest.mark.parametrize("kind", ["market", "blacksmith"])
@pytest.mark.parametrize(
    ("offset", "lured"), [((7, 0), True), ((8, 0), False), ((0, -7), True), ((4, 5), True), ((5, 5), False)]
)
def test_a_hero_who_stops_within_seven_tiles_shops_before_even_a_flag(town, kind, offset, lured):
    shop = town.build(kind, (80, 80))
    hero = town.hero(at=(80 + offset[0], 80 + offset[1]), gold=100)
    town.flag("explore", 1000, (110, 110))
    town.run(1)
    assert town.world.heroes[hero].bounty
    assert (destination(town, hero) == shop) == lured


def test_an_idle_hero_with_gold_walks_to_a_far_shop_by_itself(town):
    town.build("blacksmith", (70, 46))
    hero = town.hero(gold=100)
    town.run_until(lambda: town.goods(hero), most=100)
    assert town.at(hero)[0] >= 69


def test_castle_guilds_inns_and_libraries_lure_nobody_and_the_first_three_sell_no_goods(town):
    guild = town.build("warriors_guild")
    town.build("inn")
    hero = town.hero(at=(36, 46), gold=5000, guild=guild)
    town.run(150)
    assert town.goods(hero) == {}
    library = town.build("library", (80, 80))
    assert spending.offer_nearby_shop(town.world, customer(town, library, gold=5000)) is None


def test_a_hero_passes_by_a_shop_with_nothing_new_or_nothing_it_can_afford(town):
    near, far = town.build("blacksmith", (50, 46)), town.build("blacksmith", (90, 46), level=2)
    assert chosen_shop(town, town.hero(gold=200)) == near
    assert chosen_shop(town, town.hero(gold=200, goods=["weapon_1", "armour_1"])) == far
    assert chosen_shop(town, town.hero(gold=199, goods=["weapon_1", "armour_1"])) is None


def test_the_nearest_shop_is_the_nearest_on_foot_however_many_lie_across_the_water():
    town = Town(features=[{"terrain": "ocean", "at": [[50, 0], [50, 122]], "radius": 1}])
    for y in (26, 34, 42, 50, 58):
        town.build("market", (56, y))
    this_side = town.build("market", (20, 110))
    assert chosen_shop(town, town.hero(gold=100)) == this_side


def test_a_road_brings_a_farther_shop_nearer():
    town = Town(features=[{"terrain": "road", "at": [[40, 46], [70, 46]]}])
    town.build("market", (40, 66))
    on_the_road = town.build("market", (70, 44))
    assert chosen_shop(town, town.hero(gold=100)) == on_the_road


def test_nobody_sets_out_for_a_shop_with_no_way_to_it():
    town = Town(features=[{"terrain": "ocean", "at": [[50, 0], [50, 127]], "radius": 1}])
    town.build("market", (56, 46))
    assert chosen_shop(town, town.hero(gold=100)) is None


@pytest.mark.parametrize(
    ("offset", "farther_by", "shunned"),
    [
        ((0, -8), 39, True),
        ((0, -8), 41, False),
        ((0, -9), 1, False),
        ((5, -6), 39, True),
        ((6, -6), 1, False),
    ],
)
def test_a_monster_within_eight_tiles_makes_a_shop_forty_tiles_farther(town, offset, farther_by, shunned):
    near, far = town.build("market", (40, 90)), town.build("market", (80 + farther_by, 90))
    town.monster("slime", (40 + offset[0], 90 + offset[1]), harmless=True)
    assert chosen_shop(town, town.hero(at=(60, 92), gold=100)) == (far if shunned else near)


def test_a_warn_flag_keeps_heroes_from_shops_and_pastimes(town):
    town.build("market", (80, 80))
    town.build("training_yard", (86, 80))
    hero, train = town.hero(gold=100), spending.URGES["train"]
    assert chosen_shop(town, hero)
    assert train(town.world, hero)
    town.flag("warn", at=(83, 80))
    assert chosen_shop(town, hero) is None
    assert train(town.world, hero) is None


# Beds and pastimes.


@pytest.mark.parametrize(("level", "beds"), [(1, 3), (2, 4), (3, 5)])
def test_an_inn_sleeps_as_many_as_it_has_beds_and_the_rest_go_to_the_next(town, level, beds):
    inn, next_inn = town.build("inn", (80, 80), level=level), town.build("inn", (100, 80))
    heroes = [town.hero(at=(76, 90), gold=20) for _ in range(beds + 1)]
    for hero in heroes:
        town.set(hero, health=10)
    town.run(1)
    assert [destination(town, hero) for hero in heroes] == [inn] * beds + [next_inn]
    town.run_until(lambda: sum(town.get(hero, "indoors") == inn for hero in heroes) == beds, most=50)
    assert town.world.buildings[inn].custom.takings == 20 * beds
    town.run_until(lambda: shops.free_beds(town.world, directory.address(town.world, inn)) == beds, most=200)


@pytest.mark.parametrize(("gold", "lodges"), [(19, False), (20, True)])
def test_a_hero_who_cannot_pay_for_a_bed_walks_to_its_guild(town, gold, lodges):
    inn, hero = town.build("inn"), town.hero(gold=gold)
    assert resting.resting_place(town.world, hero)[0].id == (inn if lodges else town.get(hero, "home"))


@pytest.mark.parametrize(
    ("kind", "price", "flow", "experience"),
    [("inn", 40, Flow.LEISURE, 0), ("training_yard", 80, Flow.STUDY, 60)],
)
def test_heroes_pay_for_an_evening_out_and_for_training(town, kind, price, flow, experience):
    place = town.build(kind)
    hero = customer(town, place, gold=price)
    town.run_until(lambda: town.get(hero, "indoors") == place, most=200)
    assert (town.purse(hero), town.till(place), town.crown.ledger.total(flow)) == (0, price // 5, price)
    town.run_until(lambda: not town.get(hero, "indoors"), most=100)
    assert town.world.heroes[hero].experience == experience


# No half-made sale.


def test_nothing_is_paid_before_the_counter(town):
    market = town.build("market", (60, 46))
    hero = town.hero(gold=100)
    send_shopping(town, hero, market)
    town.run_until(lambda: town.at(hero) == beside(town, market))
    assert (town.purse(hero), town.goods(hero), town.till(market)) == (100, {}, 0)
    town.run_until(lambda: town.goods(hero), most=10)
    assert (town.purse(hero), town.till(market), town.at(hero)) == (0, 20, beside(town, market))


def test_a_shop_upgraded_while_the_hero_walks_sells_what_it_has_on_arrival(town):
    market = town.build("market")
    town.do(Upgrade(market))
    town.run_until(lambda: town.world.buildings[market].work_left <= 20)
    hero = town.hero(at=(70, 52), gold=500)
    assert len(shops.basket(town.world, hero, market)) == 3
    shop_once(town, hero, market)
    assert (town.goods(hero), town.purse(hero)) == ({"healing_potion": 3, "speed_potion": 1}, 0)


def test_a_hero_who_dies_on_the_way_gives_its_bed_back(town):
    inn, hero = town.build("inn", (80, 80)), town.hero(gold=20)
    send_to_bed(town, hero, inn)
    assert claims.holders(town.world.buildings[inn], Purpose.BED) == [hero]
    town.kill(hero)
    assert town.world.buildings[inn].expected == {}


def test_a_sleeper_is_turned_out_when_the_inn_is_pulled_down(town):
    inn = town.build("inn")
    hero = customer(town, inn, gold=20)
    send_to_bed(town, hero, inn)
    town.run_until(lambda: town.get(hero, "indoors"))
    town.do(Demolish(inn))
    assert (town.get(hero, "indoors"), town.world.minds[hero].claim) == (0, 0)


# Rations.


def rest_once(town, hero):
    town.put(hero, beside(town, town.get(hero, "home")))
    send_to_bed(town, hero, town.get(hero, "home"))
    town.run(1)


@pytest.mark.parametrize(
    ("gold", "owned", "after"), [(99, 0, 1), (100, 0, 0), (0, 1, 1)], ids=["poor", "can pay", "has one"]
)
def test_only_a_hero_with_no_potion_and_no_gold_for_one_draws_a_ration(town, gold, owned, after):
    hero = town.hero(gold=gold, goods=["healing_potion"] * owned)
    rest_once(town, hero)
    assert (town.goods(hero).get("healing_potion", 0), town.purse(hero)) == (after, gold)


def test_a_ration_comes_at_most_once_in_six_hundred_ticks(town):
    hero = town.hero()
    rest_once(town, hero)
    assert town.goods(hero).pop("healing_potion") == 1
    town.hold(hero)
    town.run(598)
    rest_once(town, hero)
    assert town.goods(hero) == {}
    rest_once(town, hero)
    assert town.goods(hero) == {"healing_potion": 1}


def test_a_hero_with_no_guild_gets_no_ration(town):
    hero = town.hero()
    town.do(Demolish(town.get(hero, "home")))
    send_to_bed(town, hero, town.castle)
    town.run_until(lambda: town.get(hero, "indoors"))
    assert town.goods(hero) == {}


# The shop's own record.


def test_a_shop_records_its_takings_its_visits_and_its_last_six_customers(town):
    without_collectors(town)
    market = town.build("market")
    record, heroes = town.world.buildings[market], []
    for _ in range(7):
        heroes.append(customer(town, market, gold=200))
        shop_once(town, heroes[-1], market)
    assert (record.custom.takings, record.custom.visits) == (1400, 7)
    assert [(each.hero, each.gold) for each in record.custom.customers] == [
        (hero, 200) for hero in heroes[1:]
    ]


def test_a_shop_knows_who_is_on_the_way_and_how_long_they_walked(town):
    market = town.build("market", (70, 44))
    record, hero = town.world.buildings[market], town.hero(gold=100)
    send_shopping(town, hero, market)
    assert claims.holders(record, Purpose.CUSTOM) == [hero]
    walked = town.run_until(lambda: "At the counter" in town.doing(hero))
    town.run_until(lambda: town.goods(hero))
    assert walked >= 50
    assert (record.custom.walking_ticks, record.expected) == (walked, {})


def test_a_shop_counts_attacks_on_it_not_blows(town):
    market = town.build("market", (90, 90))
    for attacks in (1, 2):
        goblin = town.monster("goblin", (90, 93))
        town.order(goblin, Attack(market))
        town.run(30)
        town.kill(goblin)
        town.run(51)
        assert town.world.buildings[market].attacks == attacks
