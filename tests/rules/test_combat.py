"""The dice, through the code that every fight uses."""

from functools import cache
from itertools import pairwise
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from kingdom_kit import Town, content_with

from crownmarch.content.catalog import stock_content
from crownmarch.content.terms import Stat
from crownmarch.core.arrays import ints
from crownmarch.core.geometry import Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import effects, forecast
from crownmarch.field.orders import Attack, Go
from crownmarch.game.odds import fighter, odds
from crownmarch.kingdom import powers
from crownmarch.state.units import PLAYER

SURE = "to_hit: 7"
DUMMY = "{health: 1000}"


def play(attacker, defender=DUMMY, distance=None, trials=20_000):
    content = stock_content()
    return odds(content, fighter(content, attacker, "a"), fighter(content, defender, "d"), trials, distance)


def about(value, tolerance=0.03):
    return pytest.approx(value, rel=tolerance, abs=0.01)


@pytest.mark.parametrize(("to_hit", "mean"), [(0, 0.3), (1, 0.4), (-2, 0.1), (-9, 0.1), (7, 1), (12, 1)])
def test_an_attack_point_deals_one_damage_three_times_in_ten(to_hit, mean):
    assert play(f"{{attack: 1, to_hit: {to_hit}}}").damage == about(mean)


def test_eight_spearmen_strike_eight_times_and_giant_strength_doubles_them():
    assert play("{figures: 8, attack: 1}").damage == about(2.4)
    stronger = 1 + stock_content().spells["giant_strength"].effect.stats[Stat.ATTACK]
    assert play(f"{{figures: 8, attack: {stronger}}}").damage == about(4.8)


def test_each_figure_soaks_a_blow_afresh():
    spearmen = "{figures: 8, defence: 2}"
    assert play(f"{{attack: 13, {SURE}}}", spearmen).wiped_out == pytest.approx(0.660, abs=0.012)
    assert play("{attack: 43}", spearmen).wiped_out == pytest.approx(0.564, abs=0.012)
    assert play(f"{{attack: 80, {SURE}}}", "{figures: 100, defence: 2}", trials=1000).figures_killed == about(
        80 / 1.6
    )


def test_a_weak_blow_gets_through_heavy_armour_by_luck_alone():
    assert play("{attack: 2}", "{defence: 20}", trials=400_000).wiped_out == pytest.approx(
        0.00102, abs=0.0002
    )


@pytest.mark.parametrize(("resistance", "killed"), [(6, 6), (2, 10), (11, 1), (12, 0)])
def test_a_gaze_tests_every_figure(resistance, killed):
    assert play(
        "{stoning_gaze: -2}", f"{{figures: 10, health: 9, resistance: {resistance}}}"
    ).figures_killed == about(killed)


def test_a_stoning_touch_is_resisted_and_a_poison_touch_is_met_by_defence():
    feeble = "attack: 1, to_hit: -2"
    assert play(
        f"{{{feeble}, stoning_touch: -1}}", "{health: 99, figures: 4, resistance: 6}"
    ).figures_killed == about(0.5)
    assert play(f"{{{feeble}, poison_touch: 4}}", "{health: 99, resistance: 30}").damage == about(4.1)
    assert play(f"{{{feeble}, poison_touch: 4}}", "{health: 99, defence: 40}").damage < 0.02


def binomial(dice, chance):
    return [comb(dice, count) * chance**count * (1 - chance) ** (dice - count) for count in range(dice + 1)]


def exact_damage(figures, attack, to_hit, their_figures, health, defence):
    """The mean health lost, worked out from the rulebook's sentences and nothing else."""

    @cache
    def after(life, hits):
        if not life or not hits:
            return {life: 1.0}
        lead, ends = (life - 1) % health + 1, {}
        for blocked, chance in enumerate(binomial(defence, 0.3)):
            net = max(hits - blocked, 0)
            for end, share in (after(life - lead, net - lead) if net >= lead else {life - net: 1.0}).items():
                ends[end] = ends.get(end, 0) + chance * share
        return ends

    lives = {their_figures * health: 1.0}
    for _ in range(figures):
        following = {}
        for life, chance in lives.items():
            for hits, share in enumerate(binomial(attack, min(max(0.3 + 0.1 * to_hit, 0.1), 1))):
                for end, part in after(life, hits).items():
                    following[end] = following.get(end, 0) + chance * share * part
        lives = following
    return their_figures * health - sum(life * chance for life, chance in lives.items())


LINE = st.tuples(
    st.integers(1, 6), st.integers(1, 6), st.integers(1, 14), st.integers(-3, 4), st.integers(0, 7)
)


@settings(max_examples=15)
@given(LINE, LINE)
def test_the_dice_agree_with_an_exact_calculation_in_both_directions(ours, theirs):
    words = "{{figures: {}, health: {}, attack: {}, to_hit: {}, defence: {}}}".format
    found = play(words(*ours), words(*theirs), trials=6000)
    for (figures, _, attack, to_hit, _), (count, health, _, _, defence), dealt in (
        (ours, theirs, found.damage),
        (theirs, ours, found.damage_back),
    ):
        exact = exact_damage(figures, attack, to_hit, count, health, defence)
        assert dealt == pytest.approx(exact, rel=0.03, abs=0.08)


@given(st.integers(0, 30), st.integers(-2, 7), st.integers(0, 20))
@settings(max_examples=20)
def test_the_forecast_of_a_blow_is_exact(attack, to_hit, defence):
    mean = forecast.mean_damage(attack, 30 + 10 * to_hit, defence, 30) / 1000
    assert mean == pytest.approx(exact_damage(1, attack, to_hit, 1, 99, defence), abs=0.002)


def test_a_figure_that_dies_in_melee_still_strikes():
    assert play(f"{{attack: 5, health: 9, {SURE}}}", f"{{attack: 4, {SURE}}}", trials=50) == (1, 4, 1, 1)


@pytest.mark.parametrize(
    "opening", ["attack: 5, abilities: [first_strike]", "thrown: 5", "breath: 5", "stoning_gaze: 0"]
)
def test_what_comes_before_melee_can_kill_unanswered(opening):
    assert play(f"{{health: 9, {SURE}, {opening}}}", f"{{attack: 4, {SURE}}}", trials=50) == (1, 0, 1, 1)


def test_only_its_gaze_helps_the_defender_before_melee():
    attacker = f"{{attack: 3, {SURE}}}"
    assert (
        play(
            attacker, f"{{health: 9, attack: 1, thrown: 9, breath: 9, {SURE}, abilities: [first_strike]}}"
        ).damage
        == 3
    )
    assert play(attacker, "{health: 9, stoning_gaze: 0}", trials=50)[:2] == (0, 1)


def test_first_strike_is_one_blow_not_two():
    assert play(f"{{attack: 5, {SURE}, abilities: [first_strike]}}", trials=50).damage == 5


def test_walkers_need_something_to_throw_to_attack_a_flyer_but_always_strike_back():
    flyer = f"{{health: 99, attack: 2, {SURE}, abilities: [flying]}}"
    assert play(f"{{health: 99, attack: 3, {SURE}}}", flyer, trials=50)[:2] == (0, 0)
    assert play(f"{{health: 99, attack: 3, thrown: 1, {SURE}}}", flyer, trials=50)[:2] == (4, 2)
    assert play(flyer, f"{{health: 99, attack: 3, {SURE}}}", trials=50)[:2] == (2, 3)
    assert play(flyer, flyer, trials=50)[:2] == (2, 2)


@pytest.mark.parametrize(
    ("kind", "abilities", "percents"),
    [
        ("bow", "", [50, 50, 40, 40, 30, 30, 20, 10]),
        ("rock", "", [50, 50, 40, 40, 30, 30, 20, 10]),
        ("bow", "long_range", [50, 50, 40, 40, 40, 40, 40, 40]),
        ("magic", "", [50] * 8),
    ],
)
def test_missiles_lose_a_tenth_for_every_three_tiles(kind, abilities, percents):
    archer = f"{{to_hit: 2, ranged: {{kind: {kind}, attack: 100}}, abilities: [{abilities}]}}"
    found = [play(archer, distance=tiles, trials=300).damage for tiles in (1, 2, 3, 5, 6, 8, 9, 30)]
    assert found == pytest.approx(percents, abs=1.5)


SHOT = "ranged: {{kind: {}, attack: 40}}".format


@pytest.mark.parametrize(
    ("attack", "guard", "defence"),
    [
        ("attack: 40", "weapon_immunity", 50),
        ("thrown: 40", "weapon_immunity", 50),
        ("attack: 40, abilities: [magic_weapon]", "weapon_immunity", 2),
        ("attack: 40, abilities: [fantastic]", "weapon_immunity", 2),
        (SHOT("bow"), "weapon_immunity", 2),
        (SHOT("bow"), "missile_immunity", 50),
        (SHOT("sling"), "missile_immunity", 50),
        (SHOT("rock"), "missile_immunity", 2),
        (SHOT("magic"), "missile_immunity", 2),
        (SHOT("magic"), "magic_immunity", 50),
        ("breath: 40", "magic_immunity", 50),
        ("attack: 40", "magic_immunity", 2),
        ("breath: 40, abilities: [fire_breath]", "fire_immunity", 50),
        ("breath: 40", "fire_immunity", 2),
        ("thrown: 40", "large_shield", 4),
        ("attack: 40", "large_shield", 2),
        (SHOT("bow"), "large_shield", 2),
        ("attack: 40, abilities: [armour_piercing]", "", 1),
    ],
)
def test_an_immunity_or_a_shield_raises_defence_against_its_own_attacks_only(attack, guard, defence):
    defender = f"{{health: 99, defence: 2, abilities: [{guard}]}}"
    found = play(f"{{{SURE}, {attack}}}", defender, 1 if "ranged" in attack else None, trials=3000)
    assert found.damage == pytest.approx(40 - 0.3 * defence, abs=0.15)


def test_an_immunity_never_lowers_a_higher_defence():
    assert play(
        f"{{attack: 60, {SURE}}}", "{health: 99, defence: 80, abilities: [weapon_immunity]}"
    ).damage == about(36)


def test_attack_rises_at_odd_levels_and_thrown_every_two():
    orc = stock_content().units["orc_brute"]
    gains = [effects.own_stats(orc, level) for level in range(1, 6)]
    assert [each[Stat.ATTACK] - orc.attack for each in gains] == [0, 0, 1, 1, 2]
    assert [each[Stat.THROWN] - orc.thrown for each in gains] == [0, 1, 1, 2, 2]


@pytest.fixture
def yard():
    bow = {"kind": "bow", "attack": 1, "ammunition": 8}
    return Town(
        content=content_with(
            post={"health": 100_000, "moves": 1, "sight": 1},
            fencer={"health": 500, "attack": 1, "to_hit": 7, "moves": 3, "sight": 9},
            bowman={"health": 500, "attack": 1, "moves": 3, "sight": 9, "ranged": bow},
            sky_archer={
                "health": 500,
                "moves": 6,
                "sight": 9,
                "ranged": bow | {"ammunition": 99},
                "abilities": ["flying"],
            },
        )
    )


def ticks_of(town, unit, column, ticks):
    found = []
    for _ in range(ticks):
        town.run(1)
        found += [town.tick] * (town.get(unit, column) == town.tick)
    return found


def set_on_post(town, kind, distance):
    post, unit = (
        town.monster("post", (90, 90), still=True),
        town.monster(kind, (90 - distance, 90), faction=PLAYER),
    )
    town.order(unit, Attack(post))
    return unit, post


def test_a_round_holds_two_melee_attacks_evenly_spaced(yard):
    fencer, _ = set_on_post(yard, "fencer", 1)
    yard.run(10)
    blows = ticks_of(yard, fencer, "attacked_at", 50)
    assert len(blows) == 20
    assert {later - earlier for earlier, later in pairwise(blows)} == {2, 3}


def test_a_unit_with_part_of_its_points_left_attacks_at_full_strength(yard):
    _, post = set_on_post(yard, "fencer", 3)
    assert yard.run_until(lambda: yard.life(post) < 100_000) <= 5  # Two steps take 2 of its first 3 points.
    assert yard.life(post) == 99_999


def test_an_archer_shoots_once_a_round_until_the_quiver_is_empty_and_then_closes(yard):
    bowman, post = set_on_post(yard, "bowman", 9)
    shots = ticks_of(yard, bowman, "shot_at", 42)
    assert len(shots) == 8
    assert {later - earlier for earlier, later in pairwise(shots[1:])} == {5}
    yard.run_until(lambda: yard.distance(bowman, post) == 1, most=30)


def test_a_shot_reaches_no_farther_than_the_archer_sees(yard):
    bowman, post = set_on_post(yard, "bowman", 14)
    yard.run_until(lambda: yard.get(bowman, "ammo") < 8)
    assert yard.distance(bowman, post) == 9


def test_a_hasted_flyer_shoots_twice_a_round(yard):
    archer, _ = set_on_post(yard, "sky_archer", 5)
    yard.run(10)
    assert len(ticks_of(yard, archer, "shot_at", 50)) == 10
    yard.boost(archer, stats={"haste": 100})
    yard.run(10)
    assert len(ticks_of(yard, archer, "shot_at", 50)) == 20


def test_ammunition_comes_back_after_three_quiet_seconds(yard):
    bowman, post = set_on_post(yard, "bowman", 5)
    yard.run_until(lambda: yard.get(bowman, "ammo") == 2)
    yard.kill(post)
    assert 14 <= yard.run_until(lambda: yard.get(bowman, "ammo") > 2) <= 19
    yard.run_until(lambda: yard.get(bowman, "ammo") == 8, most=20)


def test_a_tower_never_runs_out(yard):
    tower = yard.build("arrow_tower", (85, 90))
    yard.monster("post", (90, 90), still=True)
    assert len(ticks_of(yard, tower, "shot_at", 100)) >= 19


def test_at_most_six_strike_one_unit(yard):
    post = yard.monster("post", (90, 90), still=True)
    fencers = yard.spawn("fencer", (90, 86), PLAYER, count=12, spread=2)
    yard.run(30)
    before = yard.life(post)
    yard.run(50)
    assert 100 <= before - yard.life(post) <= 6 * 20 + 6
    assert len({yard.at(fencer) for fencer in fencers}) >= 6


def test_a_unit_that_runs_is_not_struck_for_leaving(yard):
    runner = yard.monster("fencer", (90, 90), faction=PLAYER)
    yard.set(yard.monster("fencer", (91, 90), still=True), moves=1)
    yard.order(runner, Go(Spot(70, 90)))
    yard.run(20)
    assert yard.life(runner) == 500


def test_an_exhausted_unit_has_half_its_movement_and_a_worse_aim(yard):
    fencer, post = set_on_post(yard, "fencer", 1)
    yard.set(fencer, stamina=0, attack=100)
    yard.run(50)
    assert 100_000 - yard.life(post) == pytest.approx(20 * 90, rel=0.07)
    yard.order(fencer, Go(Spot(59, 90)))
    assert yard.run_until(lambda: yard.at(fencer)[0] == 59) == pytest.approx(100, abs=4)


@pytest.mark.parametrize("kind", ["renegade_warrior", "bandit", "orc_brute", "gorgon"])
def test_an_even_fight_lasts_long_enough_to_watch(kind, town):
    pairs = [
        (town.monster(kind, (x, 110)), town.monster(kind, (x + 1, 110), faction=PLAYER))
        for x in range(5, 125, 15)
    ]
    ticks = town.run_until(lambda: sum(all(map(town.exists, pair)) for pair in pairs) <= len(pairs) // 2)
    assert 8 <= ticks / 5 <= 20


def test_weapon_immunity_does_not_stop_a_raised_skeleton(town):
    wraith = town.monster("wraith", (100, 100), harmless=True)
    town.monster("skeleton", (101, 100), faction=PLAYER)
    town.run_until(lambda: not town.exists(wraith), 200)


@pytest.mark.parametrize(
    ("skill", "goods", "stopped_by"),
    [
        ("whirlwind", [], {"weapon_immunity"}),
        ("whirlwind", ["weapon_3"], set()),
        ("volley", [], {"missile_immunity"}),
        ("fireball", [], {"magic_immunity"}),
    ],
)
def test_a_skills_strike_meets_the_immunity_to_its_weapon(town, skill, goods, stopped_by):
    hero, effect, taken = town.hero(goods=goods), town.world.content.skills[skill].effect, {}
    for immunity in ("weapon_immunity", "missile_immunity", "magic_immunity"):
        victim = town.monster("slime", (100, 100), harmless=True)
        town.boost(victim, stats={"max_health": 965}, abilities=[immunity])
        for _ in range(10):
            powers.invoke(town.world, effect, skill, PLAYER, Spot(100, 100), ints(victim & ROW_MASK), hero)
        taken[immunity] = 1000 - town.life(victim)
    assert {immunity for immunity, lost in taken.items() if lost < 30} == stopped_by


def test_a_forecast_follows_a_change_of_stats_and_a_row_that_is_used_again(town):
    def risk(enemy):
        return forecast.risk(town.world, [hero & ROW_MASK], [enemy & ROW_MASK])

    hero, goblin = town.hero(), town.monster("goblin", (90, 90), still=True)
    plain = risk(goblin)
    town.boost(goblin, stats={"attack": 6})
    fierce = risk(goblin)
    assert fierce > plain
    town.kill(goblin)
    successor = town.monster("goblin", (90, 90), still=True)
    assert successor & ROW_MASK == goblin & ROW_MASK
    assert risk(successor) == plain
