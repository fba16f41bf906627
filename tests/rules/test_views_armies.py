"""The panels of armies: stocks, hiring, training, hosts, landmarks and the expected exchange."""

import pytest
from army_kit import Realm, patch
from kingdom_kit import Town
from test_views_looking import every_look
from view_kit import button, details, look, press, things, under, values

from crownmarch import commands
from crownmarch.content.levels import find_level
from crownmarch.content.terms import Ability
from crownmarch.core.ids import ROW_MASK
from crownmarch.field import combat
from crownmarch.game.game import Game
from crownmarch.views.abilities import MEANINGS
from crownmarch.views.help import CHAPTERS, WAR_CHAPTERS
from crownmarch.war import stores


@pytest.fixture
def realm():
    return Realm()


def slots(town):
    palette = look(town, "palette")
    return {
        slot["id"]: slot
        for slot in palette["flags"] + [s for page in palette["pages"] for s in page["slots"]]
    }


def use(town, tool, at):
    """Click the map with a tool in hand."""
    return town.do(commands.parse(look(town, "preview", tool=tool, at=at)["command"]))


@pytest.mark.parametrize("level", ["first-tithe", "mule-road", "gnashfang"])
def test_the_first_missions_show_nothing_of_armies(level):
    game = Game.new(find_level(level))
    castle = [game.crown.castle]
    seen = [look(game, view, **params) for view, params in every_look(game, castle, (30, 30))]
    seen += [look(game, "help", chapter=chapter) for chapter in CHAPTERS | WAR_CHAPTERS]
    seen.append(look(game, "briefing", level=level, won={level: ["normal"]}))
    words = (
        "Banner",
        "Barracks",
        "Champion",
        "Convoy",
        "Home ground",
        "Troops",
        "upkeep",
        "Summon",
        "Warstone",
    )
    assert [word for word in words if word in str(seen)] == []
    assert (look(game, "status")["food"], look(game, "status")["mana"], look(game, "supply")) == (
        None,
        None,
        [],
    )


def test_a_free_kingdom_offers_armies_and_a_rival_who_brings_them(realm):
    def briefed(**options):
        briefing = look(realm, "briefing", level="free-kingdom", options=options)
        shown = {each["id"]: each["choices"][each["chosen"]]["label"] for each in briefing["options"]}
        return shown["armies"], shown["rival"], "Barracks" in str(briefing["buildings"])

    assert briefed() == ("No", "No", False)
    assert briefed(armies=True) == ("Yes", "No", True)
    assert briefed(rival=True) == ("Yes", "Yes", True)


def test_the_top_bar_tells_of_the_next_upkeep_and_of_what_it_will_lack(realm):
    realm.build("storehouse")
    realm.troops("spearmen", (60, 60), 3)
    realm.stock(2)
    food = look(realm, "status")["food"]
    card = values(food["card"])
    assert (food["amount"], food["short"], card["Owed"], card["Falls due in"]) == (
        "2",
        True,
        "3 food",
        "5:00",
    )
    assert any("1 food short" in label for label in card)
    assert any("1 food short" in label for label in values(under(look(realm, "kingdom"), "Things to heed")))
    assert values(look(realm, "status")["gold_card"])["Owed"] == "30 gold"
    realm.build("farm")
    assert not look(realm, "status")["food"]["short"]
    realm.hurry(300)
    card = values(look(realm, "status")["food"]["card"])
    assert card["From farms, a war hour"] == f"+{(realm.food - 2) * 5}"


def test_a_summoning_is_priced_in_mana_and_cast_from_the_palette(realm):
    hounds = slots(realm)["spell_hell_hounds"]
    assert (hounds["price"], hounds["in_mana"], hounds["refusal"]) == ("40", True, "You are 40 mana short.")
    realm.army.mana = 50
    use(realm, "spell_hell_hounds", [44, 46, 0])
    (summons,) = realm.of_kind("hell_hounds")
    service = values(under(details(realm, summons), "In your service"))
    assert (look(realm, "status")["mana"]["amount"], service["Upkeep, a war hour"]) == ("10", "8 mana")
    assert "Fights better at: Ember node" in service


def test_no_page_of_the_palette_overflows_and_the_warn_flag_keeps_its_key():
    palette = look(Realm(keep=(100, 100)), "palette")
    assert max(len(page["slots"]) for page in palette["pages"]) == 10
    assert [(slot["id"], slot["action"]) for slot in palette["flags"][3:]] == [
        ("flag_warn", "flag_4"),
        ("flag_banner", "flag_5"),
    ]


def test_the_castle_offers_every_champion_until_six_are_hired(realm):
    def offers():
        return [row for row in under(details(realm, realm.castle), "For hire") if row["look"] == "portrait"]

    first = offers()[0]
    assert len({row["icon"] for row in offers()}) == 35
    assert (first["label"], first["value"]) == ("Dame Aldith", "600 gold")
    assert "First strike" in first["note"]
    assert "Upkeep: 60 gold" in first["note"]
    for _ in range(6):
        press(realm, details(realm, realm.castle), "Hire ")
    assert len(offers()) == 29
    assert "no more than 6" in button(details(realm, realm.castle), "Hire ")["refusal"]
    assert look(realm, "roster", listing="champions")["total"] == 6
    assert look(realm, "status")["heroes"] == "0 / 0"


def test_a_champions_panel_has_its_items_and_upkeep_and_dismisses_it(realm):
    champion = realm.champion("aldith", level=3, items=["sunblade"])
    rows = details(realm, champion)
    service = values(under(rows, "In your service"))
    assert (service["Upkeep, a war hour"], service["Magic items"]) == ("180 gold", "1 / 3")
    assert "Sunblade" in service
    assert next(row for row in rows if row.get("label") == "Attack")["added"] >= 6
    press(realm, rows, "Dismiss")
    assert "Sunblade" in values(under(details(realm, realm.castle), "Champions"))


def test_a_barracks_shows_its_queue_and_the_company_joins_the_roster(realm):
    barracks = realm.build("barracks")
    for company in ("Spearmen", "Bowmen"):
        press(realm, details(realm, barracks), company)
    realm.run(30)
    first, second = under(details(realm, barracks), "In training")
    assert (first["label"], first["share"], second["label"]) == ("Spearmen", 0.5, "Bowmen")
    realm.run_until(lambda: realm.of_kind("spearmen"))
    (line,) = look(realm, "roster", listing="troops", only="free")["rows"]
    assert (line["label"], line["value"]) == ("Spearmen", "8 / 8")


def test_a_banners_panel_names_its_host_and_its_way_and_sizes_and_moves_it():
    realm = Realm(features=[{"terrain": "mountain", "at": [[80, 0], [80, 127]], "radius": 8}])
    troops = realm.troops("spearmen", (62, 60), 2) + realm.troops("axe_throwers", (62, 60))
    flag = use(realm, "flag_banner", [62, 62, 0])
    realm.run(10)
    use(realm, button(details(realm, flag), "Move it")["tool"], [90, 62, 0])
    realm.run(50)
    rows = details(realm, flag)
    host = values(under(rows, "The host"))
    assert (host["Mouths"], host["Moves as"]) == ("22", "Mountaineer")
    assert things(under(rows, "The host")) == [realm.world.hosts[flag].leader]
    assert sorted(things(under(rows, "Members"))) == sorted(troops)
    assert flag in things(details(realm, troops[0]))
    press(realm, rows, "−1")
    assert len(under(details(realm, flag), "Members")) == 2
    press(realm, details(realm, flag), "Even share")
    assert len(realm.host(flag)) == 3


def test_a_node_and_a_portal_say_how_they_are_won_and_then_that_they_are():
    marks = [{"kind": "ember_node", "at": [70, 70]}, {"kind": "portal", "at": [90, 70]}]
    realm = Realm(map={"gloam": {"woods": 0, "hills": 0}}, landmarks=marks)
    (node,), (portal, _) = realm.of_kind("ember_node"), realm.of_kind("portal")
    assert "Not yours" in values(details(realm, node))
    assert "Shut" in values(details(realm, portal))
    assert "Kill flag" not in str(details(realm, node))
    realm.pickets("spearmen", (70, 73))
    realm.pickets("spearmen", (90, 73))
    realm.run(30)
    assert (
        values(details(realm, node))["This one makes, a war hour"]
        == f"+{10 * stores.yields(realm.world, realm.crown)[1]}"
    )
    rows = details(realm, portal)
    assert "Open" in values(rows)
    assert [row["link"]["plane"] for row in rows if row.get("link")] == [1]
    assert realm.world.bounties[use(realm, "flag_banner", [90, 74, 1])].spot.plane == 1
    assert look(realm, "preview", tool="house", at=[94, 73, 1])["refusal"] is None


def test_the_expected_blow_is_what_the_dice_deal_on_average(realm):
    (spearmen,), troll = (
        realm.pickets("spearmen", (60, 60)),
        realm.monster("orc_brute", (61, 60), harmless=True),
    )
    told = float(
        values(under(look(realm, "matchup", thing=spearmen, foe=troll), "Spearmen"))["A blow deals"][6:]
    )
    realm.set(troll, max_health=100_000, health=100_000)
    rows = realm.units.id[[spearmen & ROW_MASK, troll & ROW_MASK]] & ROW_MASK
    for _ in range(400):
        realm.world.tick += 1
        combat.exchange(realm.world, rows[:1], rows[1:])
    assert (100_000 - realm.life(troll)) / 400 == pytest.approx(told, rel=0.1)


@pytest.mark.parametrize(
    ("ours", "theirs", "words"),
    [
        ("warlocks", "paladins", "In its way: Magic immunity"),
        ("swordsmen", "fire_elemental", "In its way: Weapon immunity"),
        ("hell_hounds", "fire_elemental", "In its way: Fire immunity"),
        ("spearmen", "harpy", "Its foe flies, so it can only strike back."),
        ("spearmen", "dragon", "Alone, yours would lose."),
    ],
)
def test_pointing_at_an_enemy_names_what_is_in_the_way(realm, ours, theirs, words):
    (unit,), foe = realm.pickets(ours, (60, 60)), realm.monster(theirs, (63, 60), still=True)
    assert words in values(look(realm, "matchup", thing=unit, foe=foe))
    assert words not in values(look(realm, "matchup", thing=unit, foe=realm.monster("goblin", (60, 63))))
    realm.put(foe, (100, 100))
    assert look(realm, "matchup", thing=unit, foe=foe) == look(realm, "matchup", thing=unit, foe=unit) == []


def test_a_monster_just_out_of_sight_is_hinted_at_nowhere():
    town = Town()
    market, guild = town.build("market", (80, 80), till=200), town.build("warriors_guild", (88, 72))

    def seen():
        return [look(town, view, **params) for view, params in every_look(town, [market, guild], (50, 50))]

    before = seen()
    goblin = town.monster("goblin", (88, 80), harmless=True)
    assert seen() == before
    town.put(goblin, (85, 80))
    assert "A monster is near, and keeps customers away." in values(details(town, market))


def test_the_top_bar_counts_on_the_mana_that_will_come_before_the_upkeep():
    realm = Realm()
    realm.troops("hell_hounds", (50, 50))
    assert look(realm, "status")["mana"]["short"]
    realm.build("shrine")
    assert (look(realm, "status")["mana"]["amount"], look(realm, "status")["mana"]["short"]) == ("0", False)


def test_a_panel_says_what_each_ability_does(realm):
    (paladins,) = realm.troops("paladins", (50, 50))
    notes = {row.get("label"): row.get("note") for row in details(realm, paladins)}
    assert "barely hurt it" in notes["Magic immunity"]
    assert set(Ability) - set(MEANINGS) == {Ability.PACK_ANIMAL}


def test_a_harbour_snaps_to_the_nearest_berth_on_the_shore():
    realm = Realm(features=[patch("ocean", (86, 0), (86, 127), radius=6)])
    for x in (75, 83):
        shown = look(realm, "preview", tool="harbour", at=[x, 40, 0])
        assert (shown["refusal"], shown["x"], shown["command"]["x"]) == (None, 79, 79)
    assert look(realm, "preview", tool="harbour", at=[60, 40, 0])["refusal"] == "It must touch the sea."
