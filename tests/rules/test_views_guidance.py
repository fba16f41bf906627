"""What the panels tell a player before they spend: the guide, an upgrade's worth, a flag's odds."""

import pytest
from kingdom_kit import Town
from view_kit import button, details, look, under, values

from crownmarch import commands
from crownmarch.content.levels import find_level
from crownmarch.content.terms import Flow
from crownmarch.economy import ledger
from crownmarch.game.game import Game


def test_a_step_of_the_guide_names_its_slot_its_place_and_how_far_the_guide_has_come():
    steps = [{"hint": "Inn", "build": "inn", "until": {"begun": {"inn": 1}}}]
    town = Town(guide=[*steps, {"hint": "Look", "flag": "explore", "at": [9, 8]}])
    assert look(town, "status")["hint"] == {
        "text": "Inn",
        "place_in_guide": "1 / 2",
        "tool": "inn",
        "link": None,
    }
    town.do(commands.Build("inn", 52, 40))
    hint = look(town, "status")["hint"]
    assert (hint["tool"], hint["link"]["x"], hint["link"]["y"]) == ("flag_explore", 9, 8)


@pytest.mark.parametrize("mission", ["first-tithe", "mule-road", "gnashfang"])
def test_what_a_missions_guide_asks_for_is_on_its_palette(mission):
    level = find_level(mission)
    pages = look(Game.new(level), "palette")["pages"]
    assert {step.build for step in level.guide} <= {
        None,
        *(slot["id"] for page in pages for slot in page["slots"]),
    }


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        ("market", ["Speed potion", "Income +30", "Health +100"]),
        ("warriors_guild", ["Warrior +1"]),
        ("inn", ["Beds +1"]),
        ("arrow_tower", ["Ranged +8"]),
        ("castle", ["Trading post", "Tax collector +1", "Worker +1"]),
    ],
)
def test_an_upgrade_says_what_it_brings(town, kind, told):
    building = town.castle if kind == "castle" else town.build(kind)
    about = button(details(town, building), "Upgrade")["about"]
    assert [words for words in told if words not in about] == []
    assert "Death" not in about


def test_an_expeditions_odds_show_before_it_is_posted(town):
    camp = town.build("goblin_camp", (100, 40))
    town.set(camp, known=0b111)
    for _ in range(3):
        town.hero(level=2)
    offer = look(town, "flag_offer", tool="flag_kill", at=[100, 40, 0], thing=camp)
    flag = town.do(commands.parse(offer["post"]["command"]))
    assert values(offer["rows"])["Odds of winning"] == values(details(town, flag))["Odds of winning"]


def test_a_flag_shows_how_far_and_how_well_its_taker_is_and_folds_those_not_needed(town):
    heroes = [town.hero() for _ in range(4)]
    flag = town.flag("explore", 1000, (100, 46))
    (taker,) = town.world.bounties[flag].takers
    town.run(20)
    rows = details(town, flag)
    (shown,), (spare,) = under(rows, "Taken by"), under(rows, "Answers")
    assert (shown["note"], shown["share"]) == ("On the job", 1)
    assert 40 < int(shown["value"].removesuffix(" tiles")) < 60
    assert all(str(town.world.name_of(hero)) in spare["note"] for hero in heroes if hero != taker)


def test_a_monster_near_the_market_adds_nothing_to_the_distance_shown(town):
    camp = town.build("goblin_camp", (100, 40))
    town.set(camp, known=0b111)
    town.build("market", (20, 90))
    town.hold(town.hero(level=12)), town.hold(town.hero(level=12))
    flag = town.flag("kill", 2000, target=camp)

    def tiles():
        return int(values(details(town, flag))["Potions: Market"].removesuffix(" tiles"))

    calm = tiles()
    town.monster("goblin", (20, 95), still=True, harmless=True)
    town.run(5)
    assert tiles() == pytest.approx(calm, abs=3)


def test_the_roster_shows_each_heros_health(town):
    town.set(town.hero(), health=33)
    (row,) = look(town, "roster")["rows"]
    assert (row["look"], row["share"], row["colour"]) == ("fighter", 0.3, "bad")


def test_pointing_names_what_is_seen_and_says_what_a_hero_is_doing(town):
    hero, near, far = town.hero(), town.monster("goblin", (50, 40)), town.monster("goblin", (120, 120))
    (shown,) = look(town, "glance", thing=hero)
    assert (shown["value"], shown["note"]) == ("Warrior, level 1", town.doing(hero))
    assert look(town, "glance", thing=near)[0]["label"] == "Goblin"
    assert look(town, "glance", thing=far) == []


def test_a_spell_pointed_at_a_monsters_head_lands_on_the_monster():
    town = Town(start={"castle_level": 2})
    troll, hidden = town.monster("troll", (50, 40)), town.monster("troll", (120, 120))
    aim = {"tool": "spell_lightning", "at": [47, 37, 0]}
    assert all(
        "nobody there" in look(town, "preview", **aim, thing=thing)["refusal"] for thing in (0, hidden)
    )
    town.do(commands.parse(look(town, "preview", **aim, thing=troll)["command"]))
    assert town.life(troll) < 380


def test_the_goal_shows_a_boss_only_while_it_is_in_sight():
    boss = {"boss": {"name": "chief", "kind": "gnashfang", "at": [110, 110], "motive": "guard"}}
    town = Town(goals=[{"text": "Win", "destroyed": "chief"}], triggers=[{"do": [boss]}])
    town.run(10)
    (chief,) = town.of_kind("gnashfang")
    status = look(town, "status")
    assert (status["progress"], status["goal_link"]) == (None, None)
    town.put(chief, (50, 40))
    town.set(chief, health=town.get(chief, "max_health") // 2)
    status = look(town, "status")
    assert (status["progress"], status["goal_link"]["thing"]) == ("Health 50%", chief)


def test_the_mule_road_shows_its_trips_its_losses_and_its_deadline():
    game = Game.new(find_level("mule-road"))
    game.crown.tally |= {"caravan trips": 3, "caravans lost": 2}
    status = look(game, "status")
    assert status["goal"] == "Trade through (1 / 2, 3 / 24), or Raze the camp (3 / 8)"
    assert [row["value"] for row in under(status["goal_card"], "You lose if")] == [None, "2 / 8", None]
    assert status["time"] == "0:00 / 24:00"


def test_a_site_says_when_the_crew_has_fled(town):
    site = town.do(commands.Build("inn", 100, 40))
    town.run(10)
    assert "Building" in values(details(town, site))
    town.monster("goblin", (43, 48), still=True, harmless=True)
    town.run_until(lambda: "Waiting: the crew has fled from monsters" in values(details(town, site)), 50)


def test_the_sum_first_suggested_for_a_flag_is_one_that_the_treasury_can_pay(town):
    camp = town.build("goblin_camp", (100, 40))
    town.set(camp, known=0b111)
    for greed in (20, 50, 90):
        town.hero(level=6, greed=greed)
    aim = {"tool": "flag_kill", "at": [100, 40, 0], "thing": camp}
    for_all = look(town, "flag_offer", **aim)["post"]["price"]
    ledger.transfer(town.world, town.crown.treasury, None, town.treasury - for_all + 1, Flow.LOST)
    offer = look(town, "flag_offer", **aim)
    assert (offer["post"]["refusal"], offer["subtitle"]) == (None, "Heroes who would go: 2")


def test_a_caravans_panel_hires_its_escort(town):
    town.build("trading_post", (100, 40))
    town.hero()
    (mule,) = town.of_kind("mule")
    offer = look(town, "flag_offer", **button(details(town, mule), "Hire an escort")["aim"])
    bounty = town.world.bounties[town.do(commands.parse(offer["post"]["command"]))]
    assert (bounty.kind, bounty.target, len(bounty.takers)) == ("defend", mule, 1)


def test_a_guild_shows_its_heroes_and_research_before_its_till(town):
    guild = town.build("mages_guild")
    town.hero("mage", guild=guild)
    headings = [row["label"] for row in details(town, guild) if row["look"] == "heading"]
    assert headings[:3] == ["Heroes", "Research", "Till"]
