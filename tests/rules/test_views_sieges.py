"""The panels of supply and sieges, and what they keep of a rival's secrets."""

import numpy as np
import pytest
from army_kit import Realm
from test_views_armies import slots, use
from test_views_looking import every_look
from view_kit import button, details, look, press, things, under, values

from crownmarch import commands
from crownmarch.content.terms import FlagKind, Flow
from crownmarch.core.geometry import Spot
from crownmarch.economy import ledger
from crownmarch.field import ground, sight
from crownmarch.game import setup
from crownmarch.host.frames import Frames
from crownmarch.kingdom import discoveries
from crownmarch.state.facts import Cue
from crownmarch.state.units import RIVAL
from crownmarch.views import scene
from crownmarch.war import stores, territory

KEEP = (105, 105)
WHOLE_MAP = {"viewer": 1, "plane": 0, "left": -4200, "top": 0, "right": 4200, "bottom": 4200, "zoom": 1}


@pytest.fixture
def realm():
    realm = Realm(keep=KEEP, gold=20_000)
    for kind in ("stable", "wagonwright", "storehouse"):
        realm.build(kind)
    realm.stock(1000)
    return realm


def wagon_for(realm, flag):
    press(realm, details(realm, flag), "Order a wagon")
    return next(iter(realm.world.wagons))


def supply(realm, thing):
    (line,) = look(realm, "supply", thing=thing)
    return line["label"], line["note"]


def besiege(realm):
    realm.pickets("spearmen", (80, 84))
    return use(realm, "warstone_2", [82, 82, 0])


def test_the_supply_panel_follows_a_host_from_home_to_hunger_and_to_a_wagon(realm):
    troops, flag = realm.troops("spearmen", (40, 45), 10), realm.banner((40, 45))
    realm.run(25)
    assert supply(realm, flag) == supply(realm, troops[0]) == ("At home", "Recovers at 150%")
    realm.do(commands.MoveBanner(flag, 100, 20))
    for unit in troops:
        realm.put(unit, (100, 20))
    realm.run(25)
    assert supply(realm, flag) == ("Running short", "Goes hungry in 0:50")
    assert flag in things(under(look(realm, "kingdom"), "Things to heed"))
    realm.hurry(255)
    assert supply(realm, flag) == ("Short of food", "Recovers at 62%")
    assert look(realm, "roster", listing="troops", only="hungry")["total"] == 10
    realm.put(wagon_for(realm, flag), (100, 21))
    realm.run(25)
    assert supply(realm, flag) == ("Fed by a wagon", "Recovers at 100%")
    assert supply(realm, 0) == supply(realm, flag)
    assert supply(realm, realm.castle) == ("Supply", "Select a fighter or a host.")


def test_the_castle_and_the_stable_count_convoy_places_and_order_for_any_flag(realm):
    flags = [realm.flag("explore", 100, (90, 20)), realm.banner((60, 60))]
    realm.flag("warn", at=(20, 90))
    for building in (realm.castle, *realm.of_kind("stable")):
        assert things(under(details(realm, building), "Convoy places")) == flags[::-1]
    press(realm, details(realm, realm.castle), "Order a wagon")
    rows = details(realm, realm.castle)
    assert values(rows)["Convoy places"] == "1 / 1"
    assert things(under(rows, "Convoy places")) == things(under(details(realm, flags[1]), "Wagons"))
    assert "places are taken" in button(details(realm, flags[0]), "Order a wagon")["refusal"]


def test_a_wagon_offers_the_reins_only_to_those_in_reach_and_its_food_can_be_left_in_the_field(realm):
    wagon = wagon_for(realm, realm.banner((60, 60)))
    realm.put(wagon, (90, 20))
    (near,), _ = realm.pickets("bowmen", (91, 20)), realm.pickets("cavalry", (96, 20))
    rows = details(realm, wagon)
    assert [row["action"]["label"] for row in under(rows, "The reins")] == ["Follow Bowmen"]
    assert "only in its home town" in button(rows, "Load")["refusal"]
    press(realm, rows, "Follow")
    assert things(under(details(realm, wagon), "The reins")) == [near]
    assert "left on the ground" in button(rows, "Disband")["question"]
    press(realm, rows, "Disband")
    (pile,) = realm.world.spills
    assert values(details(realm, pile))["Food"] == "300"
    assert (pile, "food_pile") in [each[:2] for each in scene.markers(realm.world, realm.crown, 0)]


def test_a_wagon_is_drawn_once_for_its_two_horses_and_then_its_wreck(realm):
    wagon = wagon_for(realm, realm.banner((60, 60)))
    realm.put(wagon, (90, 20))
    realm.pickets("bowmen", (96, 20))
    assert Frames(realm.game).frame(WHOLE_MAP | {"detail": 2})["things"].tolist().count(wagon) == 1
    realm.kill(wagon)
    (wreck,), frames = realm.world.spills, Frames(realm.game)
    frame = frames.frame(WHOLE_MAP | {"detail": 2})
    assert frames.map()["sheets"].index("props/wagon_wreck") in frame["looks"]
    assert wreck in frame["things"]
    assert look(realm, "details", thing=wreck)["title"] == "A wrecked wagon"


def test_a_warstone_is_raised_by_tier_and_its_panel_pitches_the_camp_and_lifts_the_siege(realm):
    assert [slots(realm)[f"warstone_{tier}"]["price"] for tier in (1, 2, 3)] == ["500", "1,000", "1,500"]
    stone = besiege(realm)
    assert (realm.get(stone, "level"), slots(realm)["warstone_1"]["refusal"]) == (
        2,
        "You have a siege under way already.",
    )
    pitch = button(details(realm, stone), "Pitch the camp: 5,500 gold")
    too_far = look(realm, "preview", tool=pitch["tool"], at=[60, 82, 0])
    assert "within 15 tiles" in too_far["refusal"]
    assert [(ring["x"], ring["radius"]) for ring in too_far["marks"]] == [(60, 50), (82, 15)]
    camp = use(realm, pitch["tool"], [74, 82, 0])
    assert values(details(realm, camp))["Food"] == "600 / 1,000"
    assert (74, 50) in [
        (mark.get("x"), mark.get("radius")) for mark in look(realm, "layers", shown=["home"])["marks"]
    ]
    realm.kill(camp)
    assert "must wait" in button(details(realm, stone), "Pitch")["refusal"]
    press(realm, details(realm, stone), "Lift the siege")
    assert not realm.exists(stone)


def test_the_border_parts_home_ground_from_the_rest(realm):
    (border,) = look(realm, "layers", shown=["home"])["marks"]
    ends = np.array(border["points"]).reshape(-1, 2)
    assert len(ends) > 50
    assert set(np.unique(ends, axis=0, return_counts=True)[1]) == {2}  # It closes.
    before, after = (
        territory.shares(realm.world, 1, 0, *np.clip(ends + step, 0, None).astype(int).T) >= 50
        for step in (0, 1.25)
    )
    assert (before != after).all()


def test_a_new_company_is_at_home_before_mouths_are_next_counted(realm):
    (home,), (away,) = realm.troops("spearmen", (40, 45)), realm.troops("spearmen", (100, 20))
    assert (supply(realm, home)[0], supply(realm, away)[0]) == ("At home", "Living off the land")


def test_the_border_gives_way_only_to_a_rivals_buildings_that_have_been_seen(realm):
    before, spot = look(realm, "layers", shown=["home"]), Spot(66, 40)
    setup.place(realm.world, "market", RIVAL, spot)
    realm.run(1)
    held = territory.shares(realm.world, 1, 0, *np.mgrid[:100, :100])
    assert look(realm, "layers", shown=["home"]) == before
    assert (territory.shares(realm.world, 1, 0, *np.mgrid[:100, :100]) == held).all()
    sight.reveal(realm.world, 1, spot, 1)
    assert look(realm, "layers", shown=["home"]) != before


@pytest.mark.parametrize(
    ("tool", "at", "start"),
    [
        ("house", [80, 70, 0], []),  # On it.
        ("house", [80, 66, 0], []),  # With its own door against it.
        ("road", [90, 70, 0], [70, 70]),
        ("warstone_1", [80, 77, 0], []),  # In the town that it makes.
    ],
)
def test_a_preview_takes_no_account_of_a_rivals_building_until_it_is_seen(realm, tool, at, start):
    realm.pickets("spearmen", (80, 86))
    before = look(realm, "preview", tool=tool, at=at, start=start)
    assert not before["refusal"]
    market = setup.place(realm.world, "market", RIVAL, Spot(80, 70))
    ground.changed(realm.world, 0, realm.units.footprint(market))
    realm.run(1)
    assert not sight.can_see(realm.world, 1, market)
    assert look(realm, "preview", tool=tool, at=at, start=start) == before
    if tool == "road":
        discoveries.uncover(realm.world, 1, Spot(80, 70), 1)
    else:
        gold = realm.treasury
        assert realm.do(commands.parse(before["command"])) is None
        assert (realm.treasury, len(realm.told("The surveyors have given up a site"))) == (gold, 1)
    assert look(realm, "preview", tool=tool, at=at, start=start) != before


def test_looking_at_a_war_changes_nothing(realm):
    realm.troops("spearmen", (44, 46), 3)
    realm.champion("aldith")
    wagon_for(realm, realm.banner((78, 78)))
    besiege(realm)
    realm.do(commands.PitchCamp(74, 82))
    realm.troops("bowmen", (86, 88), 2, RIVAL)
    for _ in range(4):
        realm.hurry(30)
        before, world = realm.game.digest(), realm.world
        everything = [*realm.units.id[realm.units.id > 0].tolist(), *world.spills, *world.bounties]
        for view, params in every_look(realm, everything, (70, 80)):
            look(realm, view, **params)
        assert realm.game.digest() == before


def test_nothing_that_a_rival_keeps_indoors_or_out_of_sight_reaches_a_view_or_a_frame():
    realm = Realm(keep=KEEP, landmarks=[{"kind": "ember_node", "at": [20, 100]}], start={"explored": 0})
    world, rival = realm.world, realm.rival
    kinds = ("market", "barracks", "stable", "wagonwright", "storehouse")
    market, barracks, *_ = (
        setup.place(world, kind, RIVAL, Spot(72 + 6 * n, 60)) for n, kind in enumerate(kinds)
    )
    hero, collector, company = (
        realm.spawn(kind, (78, 65), RIVAL)[0] for kind in ("warrior", "collector", "spearmen")
    )
    for x, y in (KEEP, (20, 100)):
        discoveries.uncover(world, 1, Spot(x, y), 5)
    realm.rival_banner((78, 66))
    (banner,) = world.bounties
    realm.rival_does(commands.OrderWagon(banner))
    realm.pickets("cavalry", (77, 64))
    (wagon,), (node,) = world.wagons, realm.of_kind("ember_node")
    realm.run(1)
    realm.units.path_length[:] = 0  # A step half taken does show, and new orders would end it.
    # Ids that are yet to be given out are looked at too.
    everything = [*realm.units.id[realm.units.id > 0].tolist(), banner, *(world.new_id() for _ in range(6))]
    world.serial -= 6

    def shown():
        frames = [Frames(realm.game).frame(WHOLE_MAP | {"detail": detail}) for detail in (0, 2)]
        packed = [
            {key: part.tobytes() if isinstance(part, np.ndarray) else part for key, part in frame.items()}
            for frame in frames
        ]
        return [
            look(realm, view, **params) for view, params in every_look(realm, everything, (60, 90))
        ], packed

    before = shown()
    assert all(
        look(realm, "details", thing=each)["title"] for each in (market, hero, wagon, rival.castle, node)
    )
    realm.fill_till(market, 77)
    realm.give(hero, 77)
    world.heroes[hero].experience += 5
    ledger.transfer(world, None, world.minds[collector].load, 77, Flow.TAX)
    ledger.transfer(world, None, rival.army.food, 500, Flow.SUPPLIES)
    for command in (
        commands.Train(barracks, "bowmen"),
        commands.LoadWagon(wagon),
        commands.HaltWagon(wagon),
        commands.MoveBanner(banner, 40, 46),
        commands.PostFlag(FlagKind.EXPLORE, 300, 76, 66),
        commands.Build("house", 96, 112),
    ):
        realm.rival_does(command)
    realm.set(company, motive=0, host=0, fed=8)
    realm.set(rival.castle, health=100, level=2)
    realm.set(node, faction=RIVAL)
    stores.spill(world, rival.army.food, Spot(104, 108))
    assert shown() == before
    realm.set(market, health=100)
    assert shown() != before


def test_a_rivals_trade_flags_and_alarms_make_no_cue(realm):
    (hero,) = realm.spawn("warrior", (43, 44), RIVAL)
    for cue in (Cue.FLAG_TAKEN, Cue.GEAR, Cue.ALARM, Cue.POWER):
        realm.world.cue(cue, hero)
    realm.game.settle()
    assert [fact.kind for fact in Frames(realm.game).cues(realm.game.take_facts())] == [Cue.POWER]


def test_a_wagon_is_emptied_from_the_camps_panel_which_says_how_near_it_must_come(realm):
    wagon = wagon_for(realm, realm.banner((60, 60)))
    besiege(realm)
    use(realm, "pitch_camp", [76, 80, 0])
    camp, food = realm.army.siege.camp, realm.army.siege.larder.food
    assert "within 8 tiles" in button(details(realm, camp), "Empty it")["refusal"]
    realm.put(wagon, (76, 85))
    press(realm, details(realm, camp), "Empty it")
    assert food.gold == 900
    assert wagon not in things(details(realm, camp))


def test_a_level_with_no_wagonwright_does_not_speak_of_wagons():
    realm = Realm(buildings=["barracks", "stable"])
    assert "wagon" not in str([details(realm, realm.crown.castle), details(realm, realm.banner((60, 60)))])


def test_a_wagons_end_is_told_from_the_first_bite_to_the_results(realm):
    wagon = wagon_for(realm, realm.banner((60, 60)))
    realm.put(wagon, (90, 20))
    realm.monster("dire_wolf", (91, 20))
    realm.pickets("catapult", (90, 28))
    realm.run_until(lambda: realm.told("wagon is under attack"), 30)
    realm.run_until(lambda: not realm.exists(wagon), 300)
    realm.run(10)
    (wreck,) = realm.world.spills
    assert "It has been picked clean." in values(details(realm, wreck))
    lost, _ = realm.troops("spearmen", (60, 60), 2)
    realm.kill(lost)
    army = values(under(look(realm, "results")["columns"][0], "The army"))
    assert army == {"Troops lost": "1", "Troops alive": "1", "Wagons lost": "1", "Nodes held": "0"}
