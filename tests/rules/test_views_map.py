"""The palette, previews and layers agree with the rules that they show."""

import pytest
from kingdom_kit import Town
from view_kit import look, under

from crownmarch import commands
from crownmarch.commands import Build, Cast, Hurry
from crownmarch.core.geometry import within


def marks(town, layer):
    return look(town, "layers", shown=[layer])["marks"]


def holds(ring, x, y):
    return within(x - ring["x"], y - ring["y"], ring["radius"])


def slots(town):
    palette = look(town, "palette")
    return {
        slot["id"]: slot
        for slot in [*palette["flags"], *(s for page in palette["pages"] for s in page["slots"])]
    }


def test_a_slot_gives_the_present_price_and_why_it_is_disabled():
    town = Town(gold=400)
    town.build("market")
    shown = slots(town)
    assert (shown["inn"]["price"], shown["inn"]["refusal"]) == ("120", None)
    assert (shown["market"]["price"], shown["market"]["refusal"]) == ("450", "The treasury is 50 gold short.")
    assert shown["trading_post"]["refusal"] == "Needs a castle of level 2."
    assert "Warding" in shown["spell_ward"]["refusal"]
    assert [slot for slot in shown if shown[slot]["drags"]] == ["road", "wall"]


def test_the_palette_holds_only_what_the_level_allows():
    assert {slot for slot in slots(Town(buildings=["inn"], spells=["heal"])) if "flag" not in slot} == {
        "inn",
        "road",
        "spell_heal",
    }


@pytest.mark.parametrize(("dx", "dy", "near"), [(8, 0, True), (9, 0, False), (5, 6, True), (6, 6, False)])
def test_the_supply_ring_holds_just_the_monsters_that_drive_customers_off(town, dx, dy, near):
    town.build("market", (80, 80))
    town.monster("goblin", (80 + dx, 80 + dy), harmless=True)
    assert marks(town, "supply")[0]["tone"] == "good"  # The market itself cannot see so far.
    town.boost(town.castle, stats={"sight": 90})
    (ring,) = marks(town, "supply")
    assert holds(ring, 80 + dx, 80 + dy) is near
    assert (ring["tone"] == "bad") is near
    assert ("A monster is near" in str(under(look(town, "kingdom"), "Things to heed"))) is near


def test_the_supply_layer_rings_each_shop_inn_temple_and_library_and_no_house(town):
    ringed = [town.build(kind) for kind in ("market", "blacksmith", "inn", "temple", "library")]
    town.build("house")
    assert [(ring["x"], ring["y"]) for ring in marks(town, "supply")] == [town.at(each) for each in ringed]


@pytest.mark.parametrize(
    ("dx", "dy", "reached"), [(60, 0, True), (61, 0, False), (42, 42, True), (43, 42, False)]
)
def test_the_spell_ring_the_preview_and_the_spell_agree(town, dx, dy, reached):
    x, y = 40 + dx, 40 + dy
    assert any(holds(ring, x, y) for ring in marks(town, "spells")) is reached
    assert (look(town, "preview", tool="spell_scout", at=[x, y, 0])["refusal"] is None) is reached
    assert (town.refusal(Cast("scout", x, y)) is None) is reached


@pytest.mark.parametrize(
    ("dx", "dy", "far"), [(45, 0, True), (44, 0, False), (32, 32, True), (32, 31, False)]
)
def test_a_trading_posts_preview_and_its_placing_agree(dx, dy, far):
    town = Town(start={"castle_level": 2})
    preview = look(town, "preview", tool="trading_post", at=[40 + dx, 40 + dy, 0])
    assert (preview["refusal"] is None) is far
    assert town.refusal(commands.parse(preview["command"])) == preview["refusal"]


def test_a_dragged_road_costs_what_its_preview_says_and_leaves_out_the_castle(town):
    preview = look(town, "preview", tool="road", start=[30, 40], at=[49, 40, 0])
    assert (preview["note"][0]["label"], preview["note"][0]["value"]) == ("14 tiles", "28 gold")
    assert [(mark["tone"], len(mark["points"]) // 2) for mark in preview["marks"]] == [
        ("good", 14),
        ("bad", 6),
    ]
    town.do(commands.parse(preview["command"]))
    assert town.treasury == 10_000 - 28


def test_the_suggested_sum_is_the_least_at_which_the_hero_goes(town):
    hero, aim = town.hero(), {"tool": "flag_explore", "at": [110, 110, 0]}
    offer = look(town, "flag_offer", **aim)
    short = look(town, "flag_offer", **aim, reward=offer["post"]["price"] - offer["step"])
    assert (offer["subtitle"], short["subtitle"]) == ("Heroes who would go: 1", "Heroes who would go: 0")
    assert short["rows"][0]["action"]["price"] == offer["post"]["price"]
    assert town.world.bounties[town.do(commands.parse(short["post"]["command"]))].takers == []
    assert town.world.bounties[town.do(commands.parse(offer["post"]["command"]))].takers == [hero]


def test_a_flag_cannot_be_offered_on_a_monster_that_has_died(town):
    goblin = town.monster("goblin", (48, 40), harmless=True)
    aim = {"tool": "flag_kill", "at": [48, 40, 0], "thing": goblin}
    assert look(town, "flag_offer", **aim)["post"]["refusal"] is None
    town.kill(goblin)
    assert look(town, "flag_offer", **aim)["post"]["refusal"] == "Point at a monster or a lair."


def test_works_are_numbered_in_the_crews_order(town):
    town.do(Build("inn", 50, 50))
    town.do(Hurry(town.do(Build("market", 60, 50))))
    assert [(mark["text"], mark["x"]) for mark in marks(town, "works")] == [("1", 60), ("2", 50)]


def test_gold_on_the_move_shows_a_tills_sum_and_the_way_to_it(town):
    inn = town.build("inn", (60, 70), till=90)
    town.run(10)
    label, route = marks(town, "gold")
    assert (label["text"], label["x"], label["y"]) == ("90", 60, 70)
    assert (*route["points"][:2], *route["points"][-2:]) == (
        *town.at(town.collector),
        *town.units.door(inn)[:2],
    )


def test_a_lair_that_gathers_a_raid_points_at_the_castle():
    town = Town(lairs=[{"kind": "goblin_camp", "at": [100, 40], "first_raid": 2}])
    assert [(mark["shape"], mark["tone"]) for mark in marks(town, "threats")] == [("ring", "warn")]
    town.run(15)
    ring, line = marks(town, "threats")
    assert (ring["tone"], line["points"]) == ("bad", [100, 40, 40, 40])


def test_the_gold_layer_draws_a_caravans_route_to_the_castle(town):
    town.build("trading_post", (90, 40))
    (mule,) = town.of_kind("mule")
    town.run_until(lambda: town.at(mule)[0] < 80)
    (route,) = marks(town, "gold")
    assert route["points"][:2] + route["points"][-2:] == [*town.at(mule), *town.units.door(town.castle)[:2]]
