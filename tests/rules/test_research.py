"""Each research's scene is played twice: once it has been bought and has finished, and without it."""

import pytest
from hero_kit import small

from crownmarch.commands import Build, Cast, Research
from crownmarch.content.catalog import stock_content
from crownmarch.content.terms import Terrain
from crownmarch.field import ground

CONTENT = stock_content()


def allows(command):
    def scene(town):
        town.hero(at=(55, 40))
        town.monster("goblin", (56, 40))
        return town.refusal(command) is None

    return scene


def paint(town, area, terrain):
    town.world.land.terrain[0][area] = terrain
    ground.survey(town.world)


def alchemy(town):
    hero = town.hero(at=(40, 54), gold=CONTENT.goods["fire_flask"].price)
    town.run(40)
    return "fire_flask" in town.goods(hero)


def first_blood(town):
    hero, rat = town.hero(at=(70, 70)), town.monster("giant_rat", (71, 70), still=True)
    town.set(rat, health=1, defence=0, to_hit=10, attack=12)
    town.run_until(lambda: not town.exists(rat), 30)
    return town.life(hero) == 110


def trailcraft(town):
    paint(town, (slice(60, 96), slice(0, 96)), Terrain.SWAMP)
    town.hero("ranger", (50, 80))
    town.flag("explore", 500, (85, 80))
    town.run(40)
    return not town.world.bounties


def bodkins(town):
    town.build("arrow_tower", (70, 70))
    knight = town.monster("goblin", (74, 70), harmless=True)
    town.set(knight, defence=40)
    town.run(130)
    return not town.exists(knight)


def throwing_knives(town):
    """Only what is thrown can reach a flyer."""
    town.hero("thief", (70, 70))
    bat = town.monster("giant_rat", (71, 70), harmless=True)
    town.boost(bat, abilities=["flying"], stats={"attack": -9})
    town.run(30)
    return town.life(bat) < 25


def pavises(town):
    guard = town.hero("guard", (70, 70))
    town.set(guard, moves=0)
    town.monster("goblin_archer", (74, 70))
    town.run(30)
    return town.life(guard) == town.get(guard, "max_health")


def living_mortar(town):
    wall = town.build("wall", (70, 70))
    town.set(wall, health=490)
    town.run(30)
    return town.life(wall) == 500


def waders(town):
    paint(town, (slice(0, 96), slice(60, 63)), Terrain.SHORE)
    house = town.build("house", (68, 40), till=100, staffed=False)
    town.run(90)
    return town.till(house) < 100


SCENES = {
    "arcane": allows(Build("spire", 60, 60)),
    "quickening": allows(Cast("haste", 55, 40)),
    "hexes": allows(Cast("curse", 56, 40)),
    "warding": allows(Cast("ward", 55, 40)),
    "bone_lore": allows(Cast("raise_guards", 55, 40)),
    **{
        scene.__name__: scene
        for scene in (
            alchemy,
            first_blood,
            trailcraft,
            bodkins,
            throwing_knives,
            pavises,
            living_mortar,
            waders,
        )
    },
}


@pytest.mark.parametrize("research", CONTENT.researches.values(), ids=lambda research: research.id)
def test_a_research_changes_what_happens(research):
    def played(*, bought):
        town = small()
        building = town.build(research.building, level=research.level, staffed=False)
        if bought:
            town.do(Research(building, research.id))
            town.world.buildings[building].research_at = town.tick
        town.run(5)
        return SCENES[research.id](town)

    assert played(bought=True)
    assert not played(bought=False)


def test_there_are_at_least_twelve_researches():
    assert len(CONTENT.researches) >= 12


def test_a_research_is_bought_once_at_its_own_building_and_takes_a_while():
    town = small()
    library, other, market = town.build("library"), town.build("library"), town.build("market")
    assert "cannot be researched here" in town.refusal(Research(market, "arcane"))
    assert "level 2" in town.refusal(Research(library, "hexes"))
    town.do(Research(library, "arcane"))
    assert town.treasury == 10_000 - CONTENT.researches["arcane"].price
    assert "under way" in town.refusal(Research(other, "arcane"))
    assert town.run_until(lambda: town.crown.researched) >= CONTENT.researches["arcane"].ticks
    assert "already" in town.refusal(Research(other, "arcane"))
