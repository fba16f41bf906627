"""The Details tab, for each kind of thing."""

from view_kit import button, details, look, press, things, under, values

from crownmarch import commands
from crownmarch.commands import Build
from crownmarch.content.terms import Motive


def test_a_building_shows_its_till_what_is_carried_from_it_and_its_distance(town):
    inn, other = town.build("inn", (46, 48), till=450), town.build("inn", (30, 50))
    town.run_until(lambda: town.load(town.collector))
    shown = values(details(town, inn))
    assert (shown["Holds"], shown["Being carried from here"]) == ("50 / 600", "400")
    assert shown["From the castle"] == "10 tiles"
    assert values(details(town, other))["Being carried from here"] == "0"
    assert values(details(town, town.collector))["Load"] == "400 / 400"
    assert values(details(town, town.collector))["Still waiting in tills"] == "50"
    assert details(town, town.collector)[0]["label"] == "Carrying 400 gold to the Castle"
    castle = details(town, town.castle)
    assert values(under(castle, "Gold")) == {"Waiting in tills": "50", "On its way": "400"}
    assert things(under(castle, "Collectors")) == [town.collector]


def test_a_tills_switches_turn_on_and_off(town):
    inn = town.build("inn")
    for words, setting in (("Leave it out", "skipped"), ("Empty it first", "urgent")):
        for expected in (True, False):
            press(town, details(town, inn), words)
            assert getattr(town.world.buildings[inn], setting) is expected
            assert button(details(town, inn), words)["chosen"] is expected


def test_a_tax_office_says_what_its_collector_is_doing(town):
    office = town.build("tax_office", (100, 100))
    town.build("inn", (108, 100), till=60)
    town.run(10)
    assert "On the way to the till of the Inn" in [row.get("note") for row in details(town, office)]


def test_a_shop_records_its_trade(town):
    market = town.build("market", (40, 60))
    hero = town.hero(at=(56, 62), gold=200)
    town.run_until(lambda: town.errand(hero) == "Shop")
    assert things(under(details(town, market), "On the way, or here")) == [hero]
    town.run_until(lambda: town.goods(hero))
    trade = values(under(details(town, market), "Trade"))
    assert (trade["Heroes have spent"], trade["Visits"], trade["Attacks on it"]) == ("200", "1", "0")
    assert trade["Mean time walking here"] not in {"–", "0:00"}
    assert things(under(details(town, market), "Latest customers")) == [hero]


def test_the_castles_upgrade_lists_what_it_lacks(town):
    town.build("market")
    rows = details(town, town.castle)
    assert button(rows, "Upgrade to level 2: 1,200 gold")["refusal"]
    tones = {row["label"]: row["tone"] for row in rows if row["look"] == "line"}
    assert (tones["A standing Market"], tones["Living heroes: 0 of 4"]) == ("good", "bad")


def test_a_job_can_be_moved_to_the_front_or_cancelled_for_the_sum_shown(town):
    first, second = town.do(Build("inn", 50, 50)), town.do(Build("market", 60, 50))
    press(town, details(town, second), "Do this first")
    assert town.crown.works == [second, first]
    before = town.treasury
    press(town, details(town, second), "Cancel: 270 back")
    assert town.treasury == before + 270
    assert look(town, "details", thing=second)["title"] is None


def test_demolishing_asks_first_and_the_castle_does_not_offer_it(town):
    assert "Demolish the Inn?" in button(details(town, town.build("inn")), "Demolish")["question"]
    assert "Demolish" not in str(details(town, town.castle))


def test_research_is_bought_waited_for_and_known(town):
    library = town.build("library")
    assert button(details(town, library), "Hexes")["refusal"] == "Needs this building at level 2."
    press(town, details(town, library), "Arcane")
    assert values(details(town, library))["Arcane"] == "0:20"
    town.run(105)
    assert values(details(town, library))["Arcane"] == "Known"


def test_a_temple_offers_to_revive_the_fallen(town):
    temple, hero = town.build("temple"), town.hero(level=3)
    name = str(town.world.name_of(hero))
    town.kill(hero)
    press(town, details(town, temple), f"Revive {name}: 220 gold")
    assert name in [str(hero.name) for hero in town.world.heroes.values()]


def test_a_hero_says_what_it_does_why_and_where_it_stands_on_each_flag(town):
    hero = town.hero()
    cheap, rich = town.flag("explore", 10, (110, 110)), town.flag("explore", 500, (70, 40))
    town.run(30)
    rows = details(town, hero)
    assert (rows[0]["label"], rows[0]["note"]) == (
        "On a bounty: Explore flag",
        "It took the flag for 500 gold.",
    )
    stands = {row["link"]["thing"]: row["note"] for row in under(rows, "Flags")}
    assert stands[rich] == "Has taken it."
    assert stands[cheap].startswith("Prefers another flag.")


def test_points_are_shown_as_own_added_and_lost(town):
    hero = town.hero(goods=["weapon_1", "armour_1"])
    town.boost(hero, "curse", stats={"attack": -5, "defence": -1}, ticks=50)
    rows = {row["label"]: row for row in details(town, hero) if row["look"] == "points"}
    signs = {label: (row["value"], row["own"], row["added"], row["lost"]) for label, row in rows.items()}
    assert signs == {"Attack": ("10", 10, 0, 5), "Defence": ("5", 4, 1, 1), "Resistance": ("4", 4, 0, 0)}


def test_a_name_stays_as_typed_everywhere(town):
    hero, name = town.hero(), "[b]홍길동[/b] {gold}"
    flag = town.flag("explore", 500, (70, 40))
    town.do(commands.parse(look(town, "details", thing=hero)["rename"] | {"name": name}))
    assert look(town, "details", thing=hero)["title"] == name
    assert name in values(look(town, "roster", search="홍길")["rows"])
    assert name in values(details(town, flag))
    assert name in values(look(town, "results")["columns"][1])


def test_a_flag_is_raised_to_the_price_shown_and_cancelled_for_all_of_it(town):
    hero, flag = town.hero(), town.flag("explore", 10, (110, 110))
    assert under(details(town, flag), "Answers")[0]["note"].startswith("Too far for the money.")
    press(town, details(town, flag), "for one more hero")
    assert town.world.bounties[flag].takers == [hero]
    press(town, details(town, flag), "Cancel")
    assert town.treasury == 10_000


def test_an_expedition_shows_readiness_odds_supplies_and_who_can_heal(town):
    camp, market = town.build("goblin_camp", (100, 40)), town.build("market")
    town.set(camp, known=0b111)
    party = [town.hero(level=6), town.hero(level=6), town.hero("cleric", level=6)]
    flag = town.flag("kill", 2000, target=camp)
    rows = details(town, flag)
    shown = under(rows, "Expedition")
    assert values(rows)["Expedition"] == "0 / 3 ready"
    assert set(party) | {market} <= set(things(shown))
    assert int(values(shown)["Odds of winning"].rstrip("%")) > 50
    assert f"Healing: {town.world.name_of(party[2])}" in values(shown)
    town.run_until(lambda: town.world.bounties[flag].departed)
    assert values(details(town, flag))["Expedition"] == "Gone in"


def test_an_expedition_names_the_immunities_of_the_defenders(town):
    barrow = town.build("barrow", (100, 40))
    town.set(barrow, known=0b111)
    for _ in range(4):
        town.hero("ranger", level=20)
    rows = under(details(town, town.flag("kill", 2000, target=barrow)), "Expedition")
    assert "Missile immunity" in [row["note"] for row in rows]


def test_an_enemy_shows_its_motive_and_offers_a_kill_flag(town):
    goblin = town.monster("goblin", (50, 40))
    town.set(goblin, motive=Motive.HUNT)
    rows = details(town, goblin)
    assert "Hunting" in values(rows)
    offer = look(town, "flag_offer", **button(rows, "Post a Kill flag")["aim"])
    flag = town.do(commands.parse(offer["post"]["command"]))
    assert things(details(town, goblin)) == [flag]


def test_a_skeleton_names_its_master(town):
    master = town.hero("necromancer")
    (skeleton,) = town.spawn("skeleton", (41, 46), faction=1, home=master)
    assert f"Master: {town.world.name_of(master)}" in values(details(town, skeleton))


def test_an_expeditions_potion_shop_is_one_that_sells_potions(town):
    camp = town.build("goblin_camp", (100, 40))
    town.set(camp, known=0b111)
    town.build("blacksmith"), town.build("market", (20, 90))
    town.hero(level=12), town.hero(level=12)
    assert "Potions: Market" in values(details(town, town.flag("kill", 2000, target=camp)))
