"""The missions of war, and war in a free kingdom. The win rates over many seeds are among the soak tests."""

import pytest
from army_kit import Realm, patch
from war_mission_kit import SUPPLY, WAR, played

from crownmarch.cli.check import problems_of
from crownmarch.content.catalog import stock_content
from crownmarch.content.levels import find_level, with_options
from crownmarch.game import proving, saves
from crownmarch.game.game import Game
from crownmarch.state.records import Outcome
from crownmarch.state.units import PLAYER, RIVAL, WILD
from crownmarch.state.war import Fed
from crownmarch.views.war_knowledge import WarKnowledge
from crownmarch.war import landmarks, recruiting, supply


def commands_in(game):
    return {type(entry.command).__name__ for entry in game.log}


@pytest.mark.parametrize("mission", WAR)
def test_check_finds_nothing_wrong_with_it(mission):
    assert problems_of(mission) == []


def test_they_follow_the_story_and_between_them_show_every_lair_and_monster_of_war():
    levels, content = [find_level(mission) for mission in WAR], stock_content()
    assert [each.order for each in levels] == [4, 5, 6]
    lairs = {lair.kind for level in levels for lair in level.lairs}
    assert lairs >= {kind.id for kind in content.buildings.values() if kind.lair and kind.for_armies}
    met = {guard for level in levels for mark in level.landmarks for guard in mark.guards}
    met |= {unit for lair in lairs for unit in content.buildings[lair].residents}
    actions = [action for level in levels for trigger in level.triggers for action in trigger.do]
    met |= {action.boss.kind for action in actions if action.boss}
    assert met >= {"spider", "harpy", "wraith", "gorgon", "sea_serpent", "dragon"}


def test_the_steward_takes_three_nodes_one_by_sea_and_wins_back_what_it_loses():
    """Now and then it needs no ship, so the first of a few seeds in which it wins with one is judged."""
    games = (played("three-nodes", seed) for seed in range(1, 5))
    won = (game for game in games if game.world.story.outcome is Outcome.WON)
    game = next(
        each for each in won if any(getattr(entry.command, "company", "") == "ship" for entry in each.log)
    )
    assert commands_in(game) >= {"Train", "Hire", "Cast", "MoveBanner"}
    assert any("has been lost" in str(entry.text) for entry in game.crown.chronicle)


def test_the_steward_goes_through_the_portal_and_slays_the_dragon():
    assert played("the-gloam").world.story.outcome is Outcome.WON


def test_the_long_siege_is_ninety_mouths_a_long_way_from_home():
    game = Game.new(find_level("long-siege"))
    level = game.world.level
    assert level.map.size >= 384
    assert level.start.castle.distance(level.rival.castle) > 150
    assert WarKnowledge(game.world, game.crown).mouths == 90
    assert recruiting.champion_kinds(game.world) == []


def test_the_steward_opens_the_siege_and_its_host_goes_hungry_only_without_a_camp_and_wagons():
    def feeding(game):
        troops = WarKnowledge(game.world, game.crown).troops
        return {supply.state_of(game.world, each.id)[0] for each in troops}

    fed = played("long-siege", until=lambda game: Fed.CAMP in feeding(game))
    assert commands_in(fed) >= {"OrderWagon", "RaiseWarstone", "PitchCamp"}
    assert not fed.is_over
    assert Fed.SHORT not in feeding(fed)
    unfed = played("long-siege", barred=SUPPLY, until=lambda game: Fed.SHORT in feeding(game))
    assert not unfed.is_over


def test_a_host_on_slow_ground_does_not_keep_stopping_for_those_at_its_edge():
    realm = Realm(features=[patch("hills", (80, 60), (80, 110), radius=10)])
    slow = realm.troops("bowmen", (80, 60), 3)
    banner = realm.banner((80, 110))
    realm.hurry(10)
    realm.troops("spearmen", (80, 74), spread=0)
    realm.hurry(190)
    assert len(realm.host(banner)) == 4
    assert all(realm.units.spot(each).y >= 68 for each in slow)


@pytest.mark.parametrize(
    ("options", "nodes", "goals"),
    [
        ({}, 0, ["Raze every lair", "Defeat Chief Gnashfang"]),
        ({"armies": True, "boss": False}, 3, ["Raze every lair"]),
        ({"rival": True, "boss": False}, 9, ["Take the rival's keep"]),
    ],
)
def test_a_free_kingdom_has_armies_and_a_rival_by_choice(options, nodes, goals):
    level = with_options(find_level("free-kingdom"), options)
    game = Game.new(level, 3)
    world = game.world
    assert list(proving.world_problems(world)) == []
    assert [goal.text for goal in level.goals] == goals
    assert (level.armies, RIVAL in world.crowns) == (bool(nodes), "rival" in options)
    guarded = [len(world.units.belonging_to(each.id)) for each in landmarks.nodes_of(world, WILD)]
    assert guarded == [3] * nodes
    if level.rival:
        assert level.start.castle.distance(level.rival.castle) > 150
        assert world.crowns[RIVAL].treasury.gold == world.crowns[PLAYER].treasury.gold
    assert saves.from_bytes(saves.to_bytes(game)).world.level.goals == level.goals


LAND = "name: Test\nstart: {gold: 100, castle: [12, 12]}\n"
FLAT = "map: {size: 64, seed: 1}\n"
PLANES = "map: {size: 64, seed: 1, gloam: {}}\n"
ISLAND = """map: {size: 64, seed: 1, features: [{terrain: ocean, at: [[50, 0], [50, 63]], radius: 14},
  {terrain: grass, at: [[52, 30]], radius: 3}]}
landmarks: [{kind: ember_node, at: [52, 30]}]
"""
ARMIES = "armies: true\n"
NODE = "landmarks: [{kind: ember_node, at: [40, 40], name: node}]\n"
PORTAL = "landmarks: [{kind: portal, at: [30, 30]}]\n"
BEYOND = "lairs: [{kind: barrow, at: [50, 50, 1]}]\n"


def goal(condition):
    return f"goals: [{{text: Win, {condition}}}]\n"


@pytest.mark.parametrize(
    ("keys", "fault"),
    [
        (PLANES + PORTAL + BEYOND, None),
        (PLANES + BEYOND, "cannot be reached"),
        (FLAT + PORTAL, "no plane 1"),
        (ISLAND + ARMIES, None),
        (ISLAND + ARMIES + "buildings: [barracks]\n", "cannot be reached"),
        (FLAT + ARMIES + NODE + goal("nodes: 1"), None),
        (FLAT + ARMIES + NODE + goal("nodes: 2"), "the most that this level can have is 1"),
        (FLAT + ARMIES + "scatter: {nodes: 2}\n" + goal("nodes: 2"), None),
        (FLAT + ARMIES + NODE + goal("destroyed: node"), "cannot be destroyed"),
        (FLAT + ARMIES + NODE + goal("held_for: 30"), "needs `nodes`"),
        (
            FLAT + ARMIES + NODE + goal("nodes: 1, held_for: 90") + "time_limit: 60\n",
            "after the level's time limit",
        ),
        (FLAT + ARMIES + goal("portals: 1"), "asks for portals"),
        (FLAT + ARMIES + goal("sieges: 1"), "asks for sieges"),
        (FLAT + ARMIES + "champions: [kesh]\n" + goal("champions: 2"), "asks for champions"),
        (FLAT + ARMIES + "champions: [keshh]\n", "did you mean 'kesh'?"),
        (FLAT + goal("summons: 1"), "needs `armies: true`"),
    ],
)
def test_check_knows_of_war(tmp_path, keys, fault):
    path = tmp_path / "level.yaml"
    path.write_text(LAND + keys)
    causes = [problem.cause for problem in problems_of(str(path))]
    assert any(fault in cause for cause in causes) if fault else causes == []
