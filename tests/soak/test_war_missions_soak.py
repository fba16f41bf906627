"""The missions of war over 20 seeds on Normal."""

import pytest
from war_mission_kit import MINUTE, SUPPLY, WAR, played

from crownmarch import rulers
from crownmarch.state.records import Outcome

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
