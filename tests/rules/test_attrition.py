"""The arithmetic of a forecast, against fights small enough to work out by hand."""

import pytest

from crownmarch.core.kernels.attrition import HOPELESS, Mettle
from crownmarch.state.units import Units


def fighter(health=100, blow=0, shot=0, ammo=0, regeneration=0, **columns):
    """`blow` and `shot` are what it deals, in whole points."""
    stats = {"figures": 1, "max_figures": 1, "health": health, "max_health": health, "moves": 1}
    return stats | {"ammo": ammo, "regeneration": regeneration} | columns, (1000 * shot, 1000 * blow)


def loss(ours, theirs, spare=0, fresh=False, most=6):
    units, paces = Units(), {}
    rows = units.add(len(ours) + len(theirs)).tolist()
    for row, (columns, paces[row]) in zip(rows, ours + theirs, strict=True):
        for name, value in columns.items():
            getattr(units, name)[row] = value
    return units.attrition.loss(
        rows[: len(ours)],
        rows[len(ours) :],
        spare,
        fresh,
        most,
        lambda _, row: Mettle(0, units.regeneration.item(row), {}),
        lambda _, row, _enemy: paces[row],
        None,
    )


SWORD, BOW = fighter(blow=5), fighter(shot=10, blow=1, ammo=99, shot_range=1, sight=1)


def test_a_round_holds_two_blows_and_two_answers_each_way():
    # 20 a round fells 40 in two rounds, at 4 a round.
    assert loss([SWORD], [fighter(40, blow=1)]) == 8
    assert loss([SWORD], [SWORD]) == 100


def test_spare_health_and_rest_add_to_what_there_is_to_lose():
    hurt = fighter(50, blow=5, max_health=100)
    assert [loss([hurt], [SWORD], *more) for more in ((0, False), (150, False), (0, True))] == [200, 50, 100]


def test_every_figure_counts_toward_a_life():
    assert loss([SWORD], [fighter(10, blow=1, figures=4, max_figures=9, max_health=10)]) == 8


def test_the_second_foe_strikes_until_its_own_turn_is_over():
    # The first falls in 1.6 rounds at 6 a round, and the second in 2 at 4.
    assert loss([SWORD], [fighter(40, blow=1)] * 2) == 17


def test_only_so_many_get_at_one_foe():
    # Five deal 60 a round and take 120; two deal 30 and take 60, for twice as long.
    ogre = fighter(600, blow=10)
    assert loss([SWORD] * 5, [ogre], most=5) == loss([SWORD] * 5, [ogre], most=2) == 240
    archer = fighter(600, shot=60, ammo=99)
    assert (loss([SWORD] * 5, [archer], most=5), loss([SWORD] * 5, [archer], most=2)) == (144, 360)


def test_an_archer_out_of_shots_closes_with_its_knife():
    # Shots and answers take 12 a round. With two shots, the other 96 go at 4 a round, under twice the blows.
    foe, short = fighter(120, blow=1), fighter(shot=10, blow=1, ammo=2, shot_range=1, sight=1)
    assert (loss([BOW], [foe]), loss([short], [foe])) == (20, 4 + 96)


def test_archers_alone_shoot_free_while_the_foe_comes_and_lose_half_as_much_to_the_slow():
    far, foe = {"shot": 10, "blow": 1, "ammo": 99, "shot_range": 9, "sight": 5}, fighter(120, blow=1)
    assert (loss([fighter(**far)], [foe]), loss([fighter(**far, moves=2)], [foe])) == (12, 6)


@pytest.mark.parametrize("foe", [fighter(regeneration=20), fighter(10**6, figures=100, regeneration=19)])
def test_a_foe_that_cannot_be_worn_down_is_hopeless(foe):
    assert loss([SWORD], [foe]) == HOPELESS


def test_sides_of_any_size_are_reckoned():
    assert loss([BOW] * 300, [fighter(3000, shot=300, ammo=9)]) == 1
    assert loss([SWORD], [fighter(1)] * 300) == 0
