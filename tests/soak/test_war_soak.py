"""Long runs of war. With `-n 0 -s` the fights print the figures of docs/armies.md."""

from itertools import combinations
from typing import get_args

import pytest
from army_kit import battle, duel, worth
from rich_land import chaos_in
from test_armies import COUNTERS, ON_LAND
from test_champions import ALL_GEAR, CHAMPIONS, ITEMS
from war_land import reloaded, war_level

from crownmarch.cli import sim
from crownmarch.commands import AnyCommand, FillCamp
from crownmarch.content.levels import find_level
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.rulers import RULERS

SEEDS = range(1, 11)
CHAOS_TICKS = 6_000
WAR = ("armies", "sieges", "wagons")


def chaos_in_a_siege(seed, folder):
    """It seldom brings a wagon to a camp by itself, so it takes over from a steward who has."""
    game, save = Game.new(find_level("long-siege"), seed), folder / "siege.save"
    while not game.is_over and all(
        FillCamp(each).check(game.world, game.crown) for each in game.world.wagons
    ):
        for command in RULERS["steward"](game.world, game.crown):
            if not isinstance(command, FillCamp):
                game.apply(command)
        game.step()
    saves.save(game, save)
    report = sim.play(sim.Run(None, load=str(save), save=str(save), ruler="chaos", ticks=1500, audit=True))
    return report, [entry for entry in saves.load(save).log if entry.tick > game.world.tick]


def test_chaos_finds_no_fault_in_a_war_and_has_every_command_of_war_taken(tmp_path):
    taken = set()
    for seed in SEEDS:
        report, game = chaos_in(war_level(), seed, CHAOS_TICKS, tmp_path)
        assert (seed, report["faults"]) == (seed, [])
        taken |= {type(entry.command) for entry in game.log}
    for seed in SEEDS[:4]:
        report, log = chaos_in_a_siege(seed, tmp_path)
        assert (seed, report["faults"]) == (seed, [])
        taken |= {type(entry.command) for entry in log}
    assert {command for command in get_args(AnyCommand) if command.__module__.endswith(WAR)} <= taken


def play(game, ticks):
    for _ in range(ticks):
        for command in RULERS["chaos"](game.world, game.crown):
            game.apply(command)
        game.step()
    return game


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_a_war_in_chaos_reloaded_on_every_tick_never_differs(seed):
    game = play(Game.new(war_level(), seed), 500 * seed)
    twin = game
    for _ in range(300):
        twin = play(reloaded(twin), 1)
        assert twin.digest() == play(game, 1).digest()


def wins(ours, theirs, **where):
    results = [battle(ours, theirs, seed, **where) for seed in SEEDS]
    won, kept = sum(left > right for left, right in results), sum(left for left, _ in results) // len(SEEDS)
    print(ours, "against", theirs, where, f"wins {won} of {len(SEEDS)}, keeping {kept}%")
    return won


@pytest.mark.parametrize(("winner", "loser"), COUNTERS, ids=lambda side: side[0])
def test_counters_work_on_every_seed(winner, loser):
    assert wins(winner, loser) == len(SEEDS)


def test_every_company_has_one_that_usually_beats_it():
    beaten = set()
    for one, other in combinations(ON_LAND, 2):
        won = wins(worth(one), worth(other))
        beaten |= {other} if won >= 8 else {one} if won <= 2 else set()
    assert beaten == set(ON_LAND)


def test_home_ground_decides_between_equal_hosts():
    host = "swordsmen", 6
    assert (wins(host, host, castle=(90, 84)), wins(host, host, keep=(90, 84))) == (len(SEEDS), 0)
    assert 2 <= wins(host, host) <= 8


@pytest.mark.parametrize("champion", [kind.id for kind in CHAMPIONS])
def test_a_late_champion_beats_the_best_warrior_and_a_new_one_loses_to_the_dragon(champion):
    assert duel((champion, 8, ITEMS), ("warrior", 20, ALL_GEAR))[1] == 0
    assert duel((champion, 1, ()), ("dragon", 1, ()))[0] == 0
