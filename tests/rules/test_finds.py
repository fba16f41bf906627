import pytest
from kingdom_kit import Town
from view_kit import button, details, look, under, values

from crownmarch.content.terms import FlagKind, Motive
from crownmarch.core.geometry import Spot
from crownmarch.field import sight
from crownmarch.state.records import FindState
from crownmarch.state.units import PLAYER
from crownmarch.story import finds, names
from crownmarch.story.recap import recap
from crownmarch.views import scene

PLACE = (100, 100)
PARTY = {"kind": "supply_party", "monsters": {"slime": 2}}
CACHE = {"kind": "guarded_cache", "monsters": {"orc_brute": 1}}
TREASURE = {"kind": "lair_treasure", "lair": "goblin_camp"}


def hiding(find):
    return Town(start={"explored": 0}, finds=[find | {"at": list(PLACE)}])


def discover(town):
    sight.reveal(town.world, PLAYER, Spot(*PLACE), 3)
    town.run_until(lambda: state(town) is FindState.FOUND, 5)


def state(town):
    return town.world.story.finds[0].state


def clear(town):
    for thing in town.units.id[names.rows_named(town.world, names.of_find(0))].tolist():
        town.kill(thing)
    town.run(5)


def chests(town):
    return sorted(chest.contents.gold for chest in town.world.chests.values())


@pytest.mark.parametrize("find", [PARTY, CACHE, TREASURE], ids=lambda find: find["kind"])
def test_nothing_tells_of_a_find_until_its_place_is_seen(find):
    town = hiding(find)
    town.run(30)
    told = recap(town.world, town.crown)
    assert (town.chronicle, town.facts, finds.known(town.world), town.world.bounties) == ([], [], [], {})
    assert (told.finds, told.enemies) == ([], [])
    discover(town)
    ((_, progress, tale),) = finds.known(town.world)
    (news,) = (each for each in town.crown.chronicle if each.text == tale)
    assert news.spot == progress.spot == Spot(*PLACE)
    assert [(ending.achieved, ending.how) for ending in recap(town.world, town.crown).finds] == [
        (False, tale)
    ]


def test_a_supply_party_pays_once_its_besiegers_are_dead_and_a_hero_has_come():
    town = hiding(PARTY)
    discover(town)
    clear(town)
    assert (state(town), town.treasury) == (FindState.FOUND, 10_000)
    town.hold(town.hero(at=PLACE))
    town.run(5)
    town.reload()
    town.run(10)
    assert (state(town), town.treasury) == (FindState.WON, 10_300)


def test_a_hero_alone_does_not_lift_the_siege():
    town = hiding(PARTY)
    discover(town)
    town.hero(at=PLACE)
    town.run(5)
    assert state(town) is FindState.FOUND


def test_a_supply_party_holds_out_six_minutes_from_its_discovery():
    town = hiding(PARTY)
    town.world.tick = 5000
    discover(town)
    assert town.chronicle[0].endswith("It will pay 300 gold if a hero saves it within 6 minutes.")
    town.world.tick += 1790
    assert town.run_until(lambda: state(town) is FindState.LOST, 20) == 10
    clear(town)
    town.hero(at=PLACE)
    town.run(10)
    assert (state(town), town.treasury) == (FindState.LOST, 10_000)


def test_a_supply_party_shows_its_time_running_out_and_offers_a_flag():
    town = hiding(PARTY)
    discover(town)
    town.run(55)
    (listed,) = under(look(town, "chronicle")["rows"], "Finds")
    rows = details(town, listed["link"]["thing"])
    assert listed["value"] == values(rows)["It can hold out for"] == "5:49"
    assert [marker.id for marker in scene.markers(town.world, town.crown, 0)] == [listed["link"]["thing"]]
    assert values(rows)["It will pay"] == "300"
    assert tuple(button(rows, "Explore flag")["aim"]["at"][:2]) == PLACE


def test_a_caches_guardian_has_twice_the_health_and_the_crown_flags_it():
    town = hiding(CACHE)
    (guardian,) = town.of_kind("orc_brute")
    assert town.life(guardian) == 2 * town.world.content.units["orc_brute"].health
    discover(town)
    (flag,) = town.world.bounties.values()
    assert (flag.kind, flag.target, town.treasury) == (FlagKind.KILL, guardian, 10_000)


def test_the_caches_chest_is_the_heros():
    town = hiding(CACHE)
    discover(town)
    clear(town)
    assert (state(town), chests(town)) == (FindState.WON, [400])
    hero = town.hero(at=(98, 98))
    town.run_until(lambda: not town.world.bounties, 10)
    before = town.treasury
    town.run_until(lambda: not town.world.chests, 200)
    assert (town.purse(hero), town.treasury) == (400, before)


def test_a_treasures_lair_never_raids_and_leaves_a_chest():
    town = hiding(TREASURE)
    town.world.tick = 50_000
    town.run(10)
    assert not (town.units.motive == Motive.GATHER).any()
    discover(town)
    clear(town)
    hoard = town.world.content.buildings["goblin_camp"].lair.hoard
    assert (state(town), chests(town)) == (FindState.WON, sorted([hoard, 500]))


def test_the_results_do_not_speak_of_an_unclaimed_find_as_if_the_game_went_on():
    town = Town(start={"explored": 0}, finds=[CACHE | {"at": list(PLACE)}], time_limit=5)
    discover(town)
    town.run_until(lambda: town.game.is_over)
    assert [str(ending.how) for ending in recap(town.world, town.crown).finds] == [
        "Found, and left as it was."
    ]
