"""The missions of war over 20 seeds on Normal."""

import pytest
from war_mission_kit import MINUTE, SUPPLY, WAR, played

from crownmarch import rulers
from crownmarch.content.levels import find_level, with_options
from crownmarch.economy import ledger
from crownmarch.game.game import Game
from crownmarch.state.records import Outcome
from crownmarch.state.units import RIVAL

SEEDS = range(1, 21)


def wins(mission, note, **how):
    worlds = (played(mission, seed, **how).world for seed in SEEDS)
    minutes = sorted(round(each.tick / MINUTE, 1) for each in worlds if each.story.outcome is Outcome.WON)
    print(f"{mission}, {note}: won {len(minutes)} of {len(SEEDS)}, in minutes {minutes}")  # Shown by -rP.
    return len(minutes)


@pytest.mark.parametrize(("mission", "least"), [("three-nodes", 16), ("long-siege", 15), ("the-gloam", 16)])
def test_the_steward_wins(mission, least):
    assert wins(mission, "steward") >= least


def test_the_steward_loses_the_siege_without_a_camp_or_wagons():
    assert wins("long-siege", "no supply", barred=SUPPLY) < 7


@pytest.mark.parametrize("mission", WAR)
def test_an_idle_ruler_never_wins(mission):
    assert wins(mission, "idle", ruler=rulers.idle) == 0


def test_a_free_kingdoms_rival_grows_rich_and_takes_a_town_that_has_stopped_building():
    level, taken = with_options(find_level("free-kingdom"), {"rival": True}), []
    for seed in SEEDS[:6]:
        game = Game.new(level, seed)
        world, rival, taxes = game.world, game.world.crowns[RIVAL], []
        while not game.is_over and world.tick < 70 * MINUTE:
            for command in rulers.builder(world, game.crown) if world.tick < 8 * MINUTE else ():
                game.apply(command)
            besieging = rival.army.siege
            game.step()
            if world.tick in {20 * MINUTE, 25 * MINUTE}:
                taxes.append(ledger.tax_delivered(rival))
        assert taxes[1] - taxes[0] > 1300
        if game.is_over and besieging:
            taken.append(world.tick // MINUTE)
        print(f"seed {seed}: {taxes[1] - taxes[0]} tax in the fifth war hour; taken so far at {taken}")
    assert len(taken) >= 4
