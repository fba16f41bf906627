from itertools import pairwise

import pytest
from hero_kit import small

from crownmarch.commands import CancelFlag, Demolish, PostFlag, RaiseFlag
from crownmarch.content.terms import FlagKind, Terrain
from crownmarch.field import ground
from crownmarch.kingdom import deaths
from crownmarch.minds import answers, danger
from crownmarch.state.facts import Cue
from crownmarch.state.records import Verdict


@pytest.fixture
def town():
    return small()


def standing(town, flag):
    return str(answers.standing(town.world.bounties[flag]))


def preview(town, kind, reward, at=(0, 0), target=0):
    draft = PostFlag(FlagKind(kind), reward, *at, target=target).draft(town.world, town.crown)
    return answers.hear(town.world, draft, reward)


def paint(town, area, terrain):
    town.world.land.terrain[0][area] = terrain
    ground.survey(town.world)


def test_a_reward_is_held_can_be_raised_and_comes_back_when_cancelled(town):
    flag = town.flag("explore", 100, (80, 80))
    town.do(RaiseFlag(flag, 50))
    assert (town.treasury, town.world.bounties[flag].escrow.gold) == (9850, 150)
    assert "gold short" in town.refusal(RaiseFlag(flag, 9851))
    town.do(CancelFlag(flag))
    assert town.treasury == 10_000
    assert town.refusal(RaiseFlag(flag, 10)) == "That flag is gone."


def test_a_reward_comes_back_when_its_target_goes_without_the_takers(town):
    house = town.build("house", staffed=False)
    gone, slain = (town.monster("goblin", (55, y), harmless=True) for y in (38, 42))
    town.hold(town.hero(at=(10, 80)))
    for kind, target in (("kill", gone), ("kill", slain), ("defend", house)):
        town.flag(kind, 300, target=target)
    deaths.vanish(town.world, gone)
    town.kill(slain)
    town.do(Demolish(house))
    assert (town.treasury, town.world.bounties) == (10_000, {})


def test_takers_near_the_deed_split_it_exactly_with_odd_coins_to_the_first(town):
    goblin = town.monster("goblin", (58, 40), harmless=True)
    heroes = [town.hero(at=(50, 44 + index)) for index in range(3)]
    flag = town.flag("kill", 101, target=goblin)
    first, absent, last = town.world.bounties[flag].takers
    bystander = town.hero(at=(57, 42))
    town.put(absent, (10, 80))
    town.kill(goblin)
    assert {first, absent, last} == set(heroes)
    assert [town.purse(hero) for hero in (first, absent, last, bystander)] == [51, 0, 50, 0]


def test_an_explore_flag_pays_the_hero_who_gets_there(town):
    hero = town.hero()
    flag = town.flag("explore", 200, (70, 70))
    town.run_until(lambda: flag not in town.world.bounties, 90)
    assert town.units.spot(hero).near(town.units.spot(hero)._replace(x=70, y=70), 3)
    assert town.purse(hero) == 200


def test_a_defend_flag_keeps_a_guard_by_a_building_for_two_minutes(town):
    house, hero = town.build("house", (70, 70), staffed=False), town.hero(at=(66, 70))
    flag = town.flag("defend", 200, target=house)
    town.run(100)
    goblin = town.monster("goblin", (76, 70))
    town.run(490)
    assert not town.exists(goblin)
    assert town.distance(hero, house) <= 10
    before = town.purse(hero)
    town.run(15)
    assert flag not in town.world.bounties
    assert town.purse(hero) == before + 200


def test_a_defend_flag_on_a_carrier_is_an_escort(town):
    town.build("market", (85, 85), till=200)
    hero = town.hero()
    town.run(10)
    town.flag("defend", 200, target=town.collector)
    town.run_until(lambda: town.load(town.collector))
    assert town.distance(hero, town.collector) <= 10


def test_a_warn_flag_costs_a_fee_and_keeps_heroes_away(town):
    hero = town.hero(at=(40, 46))
    goblin = town.monster("goblin", (58, 40), harmless=True)
    warning = town.flag("warn", 500, (58, 40))
    assert town.treasury == 10_000 - 25
    assert town.answer(town.flag("explore", 900, (60, 42)), hero).verdict is Verdict.FORBIDDEN
    for _ in range(60):
        town.run(5)
        assert town.distance(hero, goblin) >= 9
    assert "pays no reward" in town.refusal(RaiseFlag(warning, 10))
    town.do(CancelFlag(warning))
    town.run_until(lambda: not town.exists(goblin))


@pytest.mark.parametrize(
    ("keener", "other"),
    [
        ({"greed": 90}, {"greed": 30}),
        ({"glory": 90}, {"glory": 10}),
        ({"safety": 10}, {"safety": 90}),
        ({"curiosity": 100, "greed": 10}, {"curiosity": 5, "greed": 10}),
        ({"at": (50, 46)}, {"at": (5, 90)}),
    ],
    ids=["greed", "glory", "safety", "curiosity", "walk"],
)
def test_each_drive_and_the_walk_change_a_heros_price(town, keener, other):
    heroes = [town.hero(**{"at": (10, 60), "glory": 20} | each) for each in (keener, other)]
    flag = town.flag("kill", 1, target=town.monster("bandit", (58, 40), still=True))
    cheap, dear = (town.answer(flag, hero).price for hero in heroes)
    assert cheap < dear


@pytest.mark.parametrize("wait", [0, 60])
def test_a_flag_says_at_once_who_refused_and_raising_it_to_the_price_sends_that_hero(town, wait):
    hero = town.hero(greed=20)
    flag = town.flag("explore", 10, (90, 90))
    assert [fact.subject for fact in town.cues(Cue.FLAG_REFUSED)] == [hero]
    town.run(wait)
    price = town.answer(flag, hero).price
    assert str(answers.reason(town.answer(flag, hero))) == f"Too far for the money. Would go for {price}."
    town.do(RaiseFlag(flag, price - 11))
    assert town.world.bounties[flag].takers == []
    town.do(RaiseFlag(flag, 1))
    town.run(10)
    assert town.doing(hero) == "On a bounty: Explore flag"


def test_meeting_a_dearer_heros_price_sends_it_too_but_a_fortune_does_not_send_the_whole_town(town):
    heroes = [town.hero(greed=greed) for greed in (20, 40, 60, 90)]
    flag = town.flag("explore", 1, (90, 90))
    town.do(RaiseFlag(flag, town.answer(flag, heroes[1]).price - 1))
    assert set(town.world.bounties[flag].takers) == {heroes[3], heroes[1]}
    town.do(CancelFlag(flag))
    flag = town.flag("explore", 1, (90, 90))
    town.do(RaiseFlag(flag, 5000))
    assert town.world.bounties[flag].takers == [heroes[3]]


def test_the_preview_is_the_answer_and_changes_nothing(town):
    for kind in ("warrior", "ranger", "thief", "guard", "mage"):
        town.hero(kind)
    bandit = town.monster("bandit", (58, 40), still=True)
    digest = town.game.digest()
    shown = preview(town, "kill", 40, target=bandit)
    assert town.game.digest() == digest
    assert len({answer.verdict for answer in shown.values()}) >= 3
    assert town.world.bounties[town.flag("kill", 40, target=bandit)].answers == shown


def test_no_price_buys_hopeless_odds_and_the_chronicle_says_so(town):
    hero = town.hero(at=(20, 80))
    flag = town.flag("kill", 9000, target=town.monster("troll", (58, 40), still=True))
    assert town.answer(flag, hero).price is None
    assert "hopeless" in standing(town, flag)
    town.run(130)
    assert sum("hopeless" in line for line in town.chronicle) == 1


def test_no_price_buys_a_place_that_cannot_be_reached(town):
    paint(town, (slice(60, 81), slice(60, 81)), Terrain.OCEAN)
    paint(town, (slice(67, 74), slice(67, 74)), Terrain.GRASS)
    hero = town.hero()
    flag = town.flag("explore", 9000, (70, 70))
    assert town.answer(flag, hero).price is None
    assert standing(town, flag) == "It cannot be reached. No price will do."


def test_a_price_gives_away_neither_hidden_monsters_nor_hidden_ground():
    def shown(hidden):
        town = small(start={"explored": 20})
        town.hero(greed=10)
        den = town.lair("goblin_camp", (85, 20))
        for _ in range(5):
            town.hero(level=3)
        if hidden:
            paint(town, (slice(60, 96), slice(60, 96)), Terrain.SWAMP)
            town.spawn("troll", (85, 85), count=2, spread=2)
            town.spawn("troll", (85, 25), count=2, spread=1)
        return list(preview(town, "explore", 1, (85, 85)).values()), list(
            preview(town, "kill", 1, target=den).values()
        )

    assert shown(hidden=True) == shown(hidden=False)


def test_a_kill_flag_cannot_be_put_on_a_hidden_monster_and_does_not_follow_one(town):
    goblin = town.monster("goblin", (55, 40), harmless=True)
    assert "Point at" in town.refusal(PostFlag(FlagKind.KILL, 10, target=town.monster("goblin", (90, 90))))
    flag = town.flag("kill", 10, target=goblin)
    town.put(goblin, (90, 10))
    town.run(10)
    assert town.world.bounties[flag].spot[:2] == (55, 40)


def test_a_hero_turned_back_on_the_way_says_so_and_does_not_walk_into_it_again(town):
    hero = town.hero(at=(50, 70))
    troll = town.monster("troll", (68, 70), still=True)
    flag = town.flag("explore", 500, (92, 70))
    town.run_until(lambda: town.answer(flag, hero).verdict is Verdict.DRIVEN_OFF, 40)
    assert "barred the way" in standing(town, flag)
    town.run(200)
    assert town.world.bounties[flag].takers == []
    town.kill(troll)
    town.run_until(lambda: flag not in town.world.bounties, 600)


def test_what_one_hero_saw_at_a_flag_keeps_the_next_from_walking_into_it(town):
    scout, other = town.hero("ranger", (72, 70)), town.hero(at=(10, 10))
    town.monster("troll", (84, 70), still=True)
    flag = town.flag("explore", 500, (86, 70))
    town.put(scout, (10, 12))
    town.run(60)
    assert town.answer(flag, other).verdict is Verdict.HOPELESS


def test_takers_who_find_more_than_they_bargained_for_do_not_run_to_and_fro(town):
    heroes = [town.hero(at=(30, 60 + index)) for index in range(3)]
    goblin = town.monster("goblin", (58, 42), still=True)
    flag = town.flag("kill", 900, target=goblin)
    town.put(goblin, (85, 60))
    for y in (56, 64):
        town.monster("troll", (77, y), still=True)
    running = []
    for _ in range(70):
        town.run(5)
        running.append(danger.is_fleeing(town.world, heroes[0]))
    assert 1 <= sum(after and not before for before, after in pairwise(running)) <= 2
    assert not town.world.bounties[flag].manned


def test_a_hero_changes_flags_for_a_better_offer_and_does_not_change_back(town):
    hero = town.hero(at=(48, 48))
    first, second = town.flag("explore", 150, (92, 5)), town.flag("explore", 100, (5, 92))
    answer = town.answer(second, hero)
    assert answer.verdict is Verdict.PREFERS_ANOTHER
    town.do(RaiseFlag(second, answer.price - 100))
    town.run_until(lambda: second not in town.world.bounties)
    assert len(town.cues(Cue.FLAG_TAKEN)) == 2
    assert first in town.world.bounties


def test_more_heroes_make_a_hopeless_boss_worth_a_try(town):
    boss = town.monster("gnashfang", (58, 40), still=True)
    flag = town.flag("kill", 3000, target=boss)
    guild, bounty = town.build("warriors_guild", (10, 80)), town.world.bounties[flag]
    for _ in range(12):
        town.hero(at=(20, 80), level=4, guild=guild, goods=["weapon_1", "armour_1"])
        answers.poll(town.world, flag)
        if bounty.manned:
            break
    assert bounty.manned
    assert 6 < len(bounty.takers) == len(town.world.heroes)


def test_no_cross_shows_over_a_hero_who_was_not_needed_or_only_prefers_another_flag(town):
    taker, other = town.hero(), town.hero()
    rich = town.flag("explore", 900, (90, 90))
    assert town.answer(rich, other).verdict is Verdict.ENOUGH_TAKERS
    poor = town.flag("explore", 1, (20, 90))
    assert town.answer(poor, taker).verdict is Verdict.PREFERS_ANOTHER
    assert [fact.subject for fact in town.cues(Cue.FLAG_TAKEN)] == [taker]
    assert [fact.subject for fact in town.cues(Cue.FLAG_REFUSED)] == [other]
