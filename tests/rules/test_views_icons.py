"""Skills, traits, researches, events and goods are shown by their own icons."""

from view_kit import button, details, look, press, under

from crownmarch.story import events


def icons(rows):
    return [row["icon"] for row in rows if row.get("icon")]


def test_a_hero_shows_its_skills_and_traits(town):
    hero = town.hero()
    rows = details(town, hero)
    assert icons(under(rows, "Skills")) == ["shield_bash", "challenge", "whirlwind"]
    assert icons(under(rows, "Temper")) == town.world.heroes[hero].traits


def test_a_shop_shows_the_tier_that_it_sells(town):
    assert {"weapon_1", "armour_1"} <= set(icons(details(town, town.build("blacksmith"))))


def test_a_research_keeps_its_icon_from_the_offer_to_the_news(town):
    library = town.build("library")
    assert button(details(town, library), "Arcane")["icon"] == "arcane"
    press(town, details(town, library), "Arcane")
    town.run(105)
    assert "arcane" in icons(details(town, library))
    assert "arcane" in icons(look(town, "chronicle")["rows"])


def test_an_event_shows_in_the_top_bar_and_the_news(town):
    events.happen(town.world, town.world.content.events["tax_rise"])
    town.settle()
    assert icons(look(town, "status")["events_card"]) == ["tax_rise"]
    assert look(town, "popups", after=0)["popups"][-1]["row"]["icon"] == "tax_rise"
