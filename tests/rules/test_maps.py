import numpy as np
import pytest
from kingdom_kit import make_level
from scipy import ndimage

from crownmarch.content.levels import find_level, with_options
from crownmarch.content.terms import Terrain
from crownmarch.game import proving
from crownmarch.game.game import Game

EVERY_WAY = np.ones((3, 3))


def free_kingdom(seed, **options):
    return Game.new(with_options(find_level("free-kingdom"), options), seed).world


def test_one_seed_gives_one_map_and_another_seed_another():
    first, again, other = (free_kingdom(seed).land.terrain for seed in (1, 1, 2))
    assert (first == again).all()
    assert (first != other).mean() > 0.3


def test_a_map_with_a_seed_of_its_own_is_the_same_in_every_game():
    first, other = (Game.new(find_level("first-tithe"), seed).world.land.terrain for seed in (1, 2))
    assert (first == other).all()


@pytest.mark.parametrize(("seed", "size", "lairs"), [(1, 64, 4), (2, 160, 6), (3, 160, 32), (4, 512, 64)])
def test_a_generated_map_is_country_and_all_of_it_that_matters_can_be_reached(seed, size, lairs):
    world = free_kingdom(seed, size=size, lairs=lairs)
    terrain = world.land.terrain[0]
    assert list(proving.world_problems(world)) == []
    assert 0.12 < (terrain == Terrain.FOREST).mean() < 0.26
    assert np.isin(terrain, (Terrain.HILLS, Terrain.MOUNTAIN)).mean() > 0.04
    sea, river = np.isin(terrain, (Terrain.SHORE, Terrain.OCEAN)), terrain == Terrain.RIVER
    waters, _ = ndimage.label(sea | river | (terrain == Terrain.RIVER_MOUTH), EVERY_WAY)
    assert river.any()
    assert set(waters[river]) <= set(waters[sea])
    land, _ = ndimage.label(~sea & (terrain != Terrain.ROCK) & (world.derived.blocker[0] == 0))
    places = [*map(world.units.door, world.buildings), *(chest.spot for chest in world.chests.values())]
    assert len({land[spot.y, spot.x] for spot in places}) == 1


def test_woods_favour_no_direction_so_they_make_no_squares():
    woods = (
        Game.new(make_level(size=512, map={"woods": 40, "seed": 5})).world.land.terrain[0] == Terrain.FOREST
    )
    across = [(woods != np.roll(woods, step, (0, 1))).mean() for step in ((5, 0), (0, 5), (3, 4), (4, -3))]
    assert max(across) < 1.1 * min(across)


def test_a_lair_placed_out_at_sea_gets_a_causeway():
    corners = [[8, 8], [119, 8], [8, 119], [119, 119]]
    level = make_level(
        castle=(64, 64), map={"water": 60}, lairs=[{"kind": "wolf_den", "at": at} for at in corners]
    )
    assert list(proving.world_problems(Game.new(level).world)) == []


def test_scattered_lairs_keep_off_the_authors_lake_and_the_land_beyond_it():
    lake = {"terrain": "ocean", "at": [[0, 80], [127, 80]], "radius": 12}
    world = Game.new(make_level(features=[lake], scatter={"lairs": 8})).world
    assert [world.units.spot(building).y < 70 for building in world.buildings] == [True] * 9
