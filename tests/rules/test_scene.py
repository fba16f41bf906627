from pathlib import Path

import numpy as np
import pytest

from crownmarch.commands import Build, parse
from crownmarch.content.levels import find_level
from crownmarch.core.geometry import Box, Spot
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import bodies, sight
from crownmarch.game.game import Game
from crownmarch.state.records import FindState
from crownmarch.state.units import PLAYER
from crownmarch.story import names
from crownmarch.views import scene, scene_land

LAIR = Spot(80, 80)


@pytest.fixture
def game():
    return Game.new(find_level(str(Path(__file__).parent.parent / "showground.yaml")))


def known_buildings(game):
    rows = scene.shown_rows(game.world, game.crown, 0, game.world.units.size > 0)
    states = scene.watched_buildings(game.world, rows) + scene.remembered_buildings(game.world, game.crown, 0)
    return {each.kind: each for each in states}


def markers(game, look):
    return [each for each in scene.markers(game.world, game.crown, 0) if each.look == look]


def test_a_lair_is_shown_once_its_land_is_uncovered_and_then_remembered(game):
    def land():
        return scene_land.known_land(game.world, game.crown, 0, Box(78, 78, 82, 82)).terrain

    assert "goblin_camp" not in known_buildings(game)
    assert (land() == scene_land.UNKNOWN).all()
    sight.reveal(game.world, PLAYER, LAIR, 6)
    assert not known_buildings(game)["goblin_camp"].watched
    assert (land() != scene_land.UNKNOWN).all()


def test_only_chests_on_explored_land_are_shown(game):
    assert len(game.world.chests) == 2
    assert [each.spot for each in markers(game, "chest")] == [Spot(32, 41)]


def test_the_wagon_stands_from_when_it_is_found_until_it_is_lost(game):
    assert not markers(game, "stranded_wagon")
    for _ in range(5):
        game.step()
    assert [each.spot for each in markers(game, "stranded_wagon")] == [Spot(42, 42)]
    game.world.story.finds[0].state = FindState.LOST
    assert not markers(game, "stranded_wagon")


def test_a_flag_does_not_betray_a_target_that_has_gone_out_of_sight(game):
    chief = names.first_named(game.world, "chief")
    assert game.apply(parse({"type": "PostFlag", "kind": "kill", "reward": 200, "target": chief})) is None
    assert [(each.follows, each.reward) for each in markers(game, "flag_kill")] == [(chief, 200)]
    bodies.move_to(game.world, chief, Spot(70, 70))
    for _ in range(12):
        game.step()
    (flag,) = markers(game, "flag_kill")
    assert not flag.follows
    assert flag.spot.near(Spot(39, 39), 3)


def test_a_site_shows_how_far_it_has_come(game):
    assert game.apply(parse({"type": "Build", "kind": "house", "x": 30, "y": 22})) is None
    site = known_buildings(game)["house"]
    record = game.world.buildings[site.id]
    record.work_left = record.work_total // 2
    assert (site.progress, known_buildings(game)["house"].progress) == (0, 0.5)


def test_a_heros_tint_is_its_best_weapon_or_armour(game):
    armed, bare = list(game.world.heroes)[:2]
    game.world.heroes[armed].goods = {"weapon_1": 1, "armour_1": 1, "armour_2": 1, "death_ward": 1}
    assert scene.gear_tiers(game.world, np.array([armed, bare])).tolist() == [2, 0]


def test_a_hero_indoors_is_off_the_map(game):
    units, hero = game.world.units, next(iter(game.world.heroes))
    assert hero & ROW_MASK in scene.shown_rows(game.world, game.crown, 0, units.id > 0)
    units.indoors[hero & ROW_MASK] = game.crown.castle
    assert hero & ROW_MASK not in scene.shown_rows(game.world, game.crown, 0, units.id > 0)


def test_a_site_is_intact_for_all_its_low_health_until_it_is_harmed(town):
    town.do(Build("market", 50, 50))
    site = known_buildings(town)["market"]
    assert (site.health < 0.5, site.intact) == (True, 1)
    town.world.units.health[site.id & ROW_MASK] //= 2
    town.run(5)
    assert known_buildings(town)["market"].intact == pytest.approx(0.5, abs=0.1)
