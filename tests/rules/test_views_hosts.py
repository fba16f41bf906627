"""The panel over the minimap, and the other ways to command a host without hunting for its Banner."""

import pytest
from army_kit import Realm, fight_it_out
from test_views_armies import use
from view_kit import button, details, look, press, things, values

from crownmarch import commands
from crownmarch.core.geometry import Spot
from crownmarch.kingdom import discoveries
from crownmarch.state.units import RIVAL
from crownmarch.war import sieges

KEEP = (105, 105)


def cards(realm):
    return {card["label"]: card for card in look(realm, "hosts")}


@pytest.fixture
def siege():
    """Ninety-six mouths by their camp."""
    realm = Realm(castle=(12, 12), keep=KEEP, gold=20_000)
    realm.troops("spearmen", (72, 100), 12)
    realm.banner((72, 100))
    discoveries.uncover(realm.world, 1, Spot(*KEEP), 8)
    realm.run(1)
    realm.do(commands.RaiseWarstone(72, 104, 1))
    realm.do(commands.PitchCamp(66, 100))
    realm.run(25)
    return realm


def test_a_host_is_rallied_moved_and_followed_from_its_card():
    realm = Realm()
    assert not cards(realm)
    troops = realm.troops("spearmen", (60, 60), 3)
    idle = cards(realm)["No Banner"]
    assert idle["value"] == "3"
    flag = use(realm, idle["action"]["tool"], [60, 60, 0])
    assert "Rallying" in cards(realm)
    realm.run(5)
    use(realm, cards(realm)["Ready"]["action"]["tool"], [100, 60, 0])
    realm.run(10)
    link = cards(realm)["Marching"]["link"]
    assert link["thing"] == flag
    assert realm.near(troops, (link["x"], link["y"]), 4)
    realm.monster("orc_brute", (link["x"] + 3, link["y"]))
    realm.run_until(lambda: "Fighting" in cards(realm), 20)
    realm.run_until(lambda: "Resting" in cards(realm), 300)
    assert cards(realm)["Resting"]["share"] < 1


def test_a_card_says_when_its_host_is_hungry():
    realm = Realm(castle=(12, 12))
    realm.troops("spearmen", (100, 100), 10)
    realm.banner((100, 100))
    realm.hurry(300)
    assert cards(realm)["Hungry"]["tone"] == "bad"
    assert list(values(look(realm, "supply"))) == ["Short of food"]


def test_a_node_takes_the_host_that_there_is_before_a_second_banner():
    realm = Realm(landmarks=[{"kind": "ember_node", "at": [90, 70]}])
    (node,) = realm.of_kind("ember_node")
    realm.troops("spearmen", (50, 60), 2)
    flag = realm.banner((50, 60))
    assert "splits the army" in button(details(realm, node), "Post a Banner")["about"]
    press(realm, details(realm, node), "Send the host")
    assert realm.world.bounties[flag].spot.near(Spot(90, 70), 3)
    assert flag in things(details(realm, node))
    assert "Post a Banner" not in str(details(realm, node))


def test_a_siege_shows_the_keep_and_the_camp_and_sends_the_host_to_either(siege):
    (flag,) = siege.world.hosts
    press(siege, [cards(siege)["Keep"]], "Storm")
    assert siege.world.bounties[flag].spot == Spot(*KEEP)
    press(siege, [cards(siege)["Camp"]], "Guard")
    assert siege.world.bounties[flag].spot.near(Spot(66, 100), 4)


def test_the_camp_runs_out_when_its_card_said_that_it_would(siege):
    minutes, seconds = map(int, cards(siege)["Camp"]["value"].split(":"))
    assert values(details(siege, siege.army.siege.camp))["At this rate it lasts"] == f"{minutes}:{seconds:02}"
    siege.build("storehouse")
    siege.stock(100)
    siege.hurry((60 * minutes + seconds) * 5 - 50)
    assert "Camp" in cards(siege)
    siege.hurry(100)
    assert "No food" in cards(siege)


def test_an_attack_on_the_camp_is_told_and_shown(siege):
    camp = siege.army.siege.camp
    for unit in siege.of_kind("spearmen"):
        siege.kill(unit)
    siege.troops("cavalry", (62, 100), 1, RIVAL)
    siege.rival_banner((66, 100))
    siege.run_until(lambda: "Attacked" in cards(siege), 50)
    assert cards(siege)["Attacked"]["link"]["thing"] == camp
    assert siege.told("The Siege camp is under attack")


def test_a_warstone_raised_against_the_crown_has_a_card():
    realm = Realm(castle=(12, 12), keep=KEEP)
    sieges.begin(realm.world, realm.rival, realm.crown, Spot(40, 20), 1)
    realm.run(1)
    assert cards(realm)["Siege"]["link"]["thing"] == realm.rival.army.siege.warstone


def test_a_goal_of_holding_nodes_counts_each_as_it_is_taken_and_then_counts_down():
    spots = [[70, 70], [100, 70]]
    realm = Realm(
        landmarks=[{"kind": "ember_node", "at": at} for at in spots],
        goals=[{"text": "Hold", "nodes": 2, "held_for": "1:30"}],
    )
    shown = []
    for x, y in spots:
        realm.pickets("spearmen", (x, y + 3))
        realm.run(5)
        shown.append(look(realm, "status")["progress"])
    assert shown[0] == "1 / 2"
    assert shown[1] in {"1:29", "1:30"}


@pytest.mark.parametrize(
    ("companies", "guards", "verdict", "wins"),
    [
        (8, {"orc_brute": 1}, "It should win", True),
        (2, {"orc_brute": 5}, "It is likely to lose", False),
        (8, {"wraith": 4}, "It is likely to lose", False),
    ],
)
def test_moving_a_banner_foretells_the_fight_with_the_enemies_in_sight(companies, guards, verdict, wins):
    realm = Realm(castle=(12, 12), landmarks=[{"kind": "ember_node", "at": [90, 90], "guards": guards}])
    ours, theirs = realm.troops("swordsmen", (60, 90), companies), realm.of_kind(*guards)
    flag = realm.banner((60, 90))
    realm.run(5)
    aim = {"tool": f"move_banner_{flag}", "at": [90, 92, 0]}
    assert list(values(look(realm, "preview", **aim)["note"])) == ["March here"]
    realm.pickets("catapult", (90, 94))
    realm.settle()
    assert verdict in values(look(realm, "preview", **aim)["note"])
    realm.do(commands.MoveBanner(flag, 90, 92))
    realm.run_until(lambda: {"Fighting", "Losing"} & set(cards(realm)), 200)
    realm.run(10)
    assert ("Losing" in cards(realm)) is not wins
    assert (fight_it_out(realm, [ours, theirs])[0] > 0) is wins
    killer = realm.world.content.units[next(iter(guards))].name
    assert wins or realm.told(f"Swordsmen. The last blow: {killer}")


def test_moving_a_banner_shows_where_a_warstone_may_stand():
    realm = Realm(castle=(12, 12), keep=KEEP)
    discoveries.uncover(realm.world, 1, Spot(*KEEP), 8)
    tool = f"move_banner_{realm.banner((30, 30))}"
    (ring,) = look(realm, "preview", tool=tool, at=[70, 70, 0])["marks"]
    assert ring in look(realm, "preview", tool="warstone_1", at=[70, 70, 0])["marks"]
