"""The Roster's lists, filters, search and pages."""

from view_kit import look, things

from crownmarch.commands import Build, Demolish, Hurry, Rename, SetTill, Upgrade
from crownmarch.state.units import PLAYER


def listed(town, listing, only="all", **params):
    return things(look(town, "roster", listing=listing, only=only, **params)["rows"])


def test_heroes_are_filtered(town):
    taker = town.hero(at=(70, 70))
    town.flag("explore", 300, (90, 90))
    idle, hurt, stray = town.hero("guard"), town.hero("guard"), town.hero("builder")
    town.spawn("warrior", (120, 10))
    town.set(hurt, health=20)
    town.do(Demolish(town.world.home_of(stray)))
    town.hold(idle)
    town.run(3)
    assert listed(town, "heroes") == [taker, idle, hurt, stray]
    found = {
        only: listed(town, "heroes", only) for only in ("idle", "bounty", "hurt", "guildless", "leaving")
    }
    assert found == {"idle": [idle], "bounty": [taker], "hurt": [hurt], "guildless": [stray], "leaving": []}
    town.world.heroes[stray].guildless_since -= town.world.rules.heroes.shelter_ticks
    assert listed(town, "heroes", "leaving") == [stray]


def test_guilds_are_filtered(town):
    full, roomy = town.build("warriors_guild", (20, 20)), town.build("rangers_guild", (80, 80))
    town.build("market")
    for _ in range(3):
        town.hero(guild=full)
    town.monster("goblin", (80, 86), harmless=True)
    found = {only: listed(town, "guilds", only) for only in ("all", "room", "full", "monsters")}
    assert found == {"all": [full, roomy], "room": [roomy], "full": [full], "monsters": [roomy]}


def test_works_come_in_the_crews_order_and_are_filtered(town):
    inn, damaged = town.build("inn"), town.build("market")
    site = town.do(Build("library", 90, 90))
    town.do(Upgrade(inn))
    town.set(damaged, health=100)
    town.crown.works.append(damaged)
    town.monster("goblin", (90, 94), harmless=True)
    town.do(Hurry(damaged))
    assert listed(town, "works") == [damaged, site, inn]
    found = {only: listed(town, "works", only) for only in ("building", "upgrading", "damaged", "halted")}
    assert found == {"building": [site], "upgrading": [inn], "damaged": [damaged], "halted": [site]}


def test_income_is_filtered_and_no_lairs_hoard_is_listed(town):
    rich, skipped, watched = town.build("inn", till=5), town.build("inn"), town.build("market", (90, 90))
    town.build("goblin_camp", (40, 24), staffed=False)
    town.do(SetTill(skipped, skipped=True))
    town.monster("goblin", (90, 95), harmless=True)
    found = {only: listed(town, "income", only) for only in ("all", "gold", "skipped", "monsters")}
    assert found == {
        "all": [rich, skipped, watched],
        "gold": [rich],
        "skipped": [skipped],
        "monsters": [watched],
    }


def test_search_finds_a_name_or_a_class_in_any_case(town):
    warrior, ranger = town.hero(), town.hero("ranger")
    town.do(Rename(warrior, "Zoë Quux"))
    assert listed(town, "heroes", search=" ZOË ") == [warrior]
    assert listed(town, "heroes", search="ranger") == [ranger]
    assert listed(town, "heroes", search="[(") == []


def test_only_one_page_of_five_thousand_heroes_is_sent(town):
    heroes = town.spawn("warrior", (80, 80), PLAYER, count=5000, spread=40, home=town.build("warriors_guild"))
    page = look(town, "roster", first=2500, count=12)
    assert (things(page["rows"]), page["total"]) == (heroes[2500:2512], 5000)
    assert listed(town, "heroes", first=9999, count=12) == heroes[-12:]
