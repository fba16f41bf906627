"""Missions, briefings, the chronicle's pop-ups, the results and the help."""

import pytest
from kingdom_kit import Town
from view_kit import look, under, values

from crownmarch.commands import Build
from crownmarch.content.levels import find_level, with_options
from crownmarch.content.terms import Topic
from crownmarch.core.text import say
from crownmarch.economy import ledger
from crownmarch.state.facts import Weight
from crownmarch.state.units import PLAYER
from crownmarch.views.recap import recap_lines


@pytest.fixture(autouse=True)
def own_levels(tmp_path, monkeypatch):
    monkeypatch.setenv("CROWNMARCH_HOME", str(tmp_path))
    (tmp_path / "levels").mkdir()
    return tmp_path / "levels"


def states(town, won):
    return {mission["id"]: mission["state"] for mission in look(town, "missions", won=won)["missions"]}


def tell(town, words, weight=Weight.NOTABLE, topic=Topic.CROWN):
    town.world.tell(PLAYER, topic, weight, say(words))
    town.settle()


def popped(view):
    return [popup["row"]["label"] for popup in view["popups"]]


def test_a_won_mission_opens_the_next_and_the_free_kingdom_is_always_open(town):
    fresh = {"first-tithe": "open", "mule-road": "locked", "gnashfang": "locked", "free-kingdom": "open"}
    won = {"first-tithe": ["easy"]}
    assert states(town, {}).items() >= fresh.items()
    assert states(town, won).items() >= (fresh | {"first-tithe": "won", "mule-road": "open"}).items()
    assert look(town, "missions", won=won)["chosen"] == "mule-road"
    assert look(town, "briefing", level="mule-road")["start"] is None
    assert look(town, "briefing", level="mule-road", won=won)["start"]["level"] == "mule-road"


def test_a_players_levels_are_listed_and_a_broken_one_shows_its_fault(town, own_levels):
    level = "name: Mine\nmap: {size: 64}\nstart: {gold: 5, castle: [30, 30]}\n"
    (own_levels / "mine.yaml").write_text(level)
    (own_levels / "typo.yaml").write_text(level.replace("gold", "glod"))
    assert states(town, {}).items() >= {"mine": "open", "typo": "broken", "first-tithe": "open"}.items()
    briefing = look(town, "briefing", level="typo")
    assert briefing["start"] is None
    assert "typo.yaml:3" in str(briefing["story"])


def test_a_briefing_gives_the_story_the_terms_and_the_difficultys_figures(town):
    level, briefing = (
        find_level("first-tithe"),
        look(town, "briefing", level="first-tithe", difficulty="hard"),
    )
    assert briefing["story"][0]["text"] == level.story
    assert list(values(under(briefing["story"], "Advice"))) == level.advice
    assert list(values(under(briefing["terms"], "To win"))) == [goal.text for goal in level.goals]
    assert "The castle falls." in values(under(briefing["terms"], "You lose if"))
    (gallery,) = under(briefing["buildings"], "You may build")
    assert {picture["icon"] for picture in gallery["pictures"]} == set(level.buildings)
    assert briefing["figures"] == "Starting gold 85%. Scripted waves 125%. Raiders in each raid: +2."


def test_every_option_of_the_free_kingdom_can_be_started(town):
    for option in look(town, "briefing", level="free-kingdom")["options"]:
        for choice in option["choices"]:
            chosen = {option["id"]: choice["value"]}
            start = look(town, "briefing", level="free-kingdom", options=chosen, seed=" 42")["start"]
            assert (start["seed"], start["options"][option["id"]]) == (42, choice["value"])
            with_options(find_level("free-kingdom"), start["options"])


def test_a_free_kingdom_with_no_boss_does_not_ask_for_his_defeat(town):
    for boss in (True, False):
        terms = look(town, "briefing", level="free-kingdom", options={"boss": boss})["terms"]
        assert ("Gnashfang" in str(terms)) is boss


@pytest.mark.parametrize("seed", ["", "-1", "1.5", "²", "lucky", "9" * 19])
def test_a_seed_that_is_no_whole_number_is_refused(town, seed):
    briefing = look(town, "briefing", level="free-kingdom", seed=seed)
    assert (briefing["start"], briefing["refusal"]) == (None, "A seed is a whole number of up to 18 digits.")


def test_the_chronicle_is_newest_first_counts_repeats_and_narrows_to_a_topic(town):
    for words, topic in (("Wolves", Topic.THREATS), ("Coins", Topic.GOLD), ("Wolves", Topic.THREATS)):
        tell(town, words, topic=topic)
    rows = under(look(town, "chronicle")["rows"], "Newest first")
    assert [(row["label"], row["note"]) for row in rows[:2]] == [("Coins", "0:00"), ("Wolves", "0:00 (×2)")]
    assert list(values(under(look(town, "chronicle", topic="gold")["rows"], "Newest first"))) == ["Coins"]


def test_news_pops_up_two_at_a_time_and_only_once(town):
    tell(town, "Old")
    passed = look(town, "popups")["passed"]
    for words in "ABC":
        tell(town, words)
    first = look(town, "popups", after=passed)
    assert popped(first) == ["A", "B"]
    assert popped(look(town, "popups", after=first["passed"], showing=2)) == []
    second = look(town, "popups", after=first["passed"], showing=1)
    assert popped(second) == ["C"]
    assert popped(look(town, "popups", after=second["passed"])) == []


def test_a_loss_pops_up_ahead_of_a_queue_of_trifles_and_each_has_one_turn(town):
    view, seen = look(town, "popups"), []
    for words, weight in (
        ("A", Weight.MINOR),
        ("B", Weight.MINOR),
        ("Raid", Weight.NOTABLE),
        ("Loss", Weight.GRAVE),
    ):
        tell(town, words, weight)
    for _ in range(6):
        view = look(town, "popups", after=view["passed"], early=view["early"], showing=1)
        seen += popped(view)
    assert (seen, view["early"]) == (["Loss", "Raid", "A", "B"], [])


def test_silencing_keeps_back_advice_and_minor_news_but_not_losses(town):
    passed = look(town, "popups")["passed"]
    for words, weight in (("Trifle", Weight.MINOR), ("Counsel", Weight.ADVICE), ("Loss", Weight.GRAVE)):
        tell(town, words, weight)
    assert popped(look(town, "popups", after=passed, quiet=True)) == ["Loss"]
    assert {"Trifle", "Counsel", "Loss"} <= values(look(town, "chronicle")["rows"]).keys()


def test_the_top_bar_shows_the_goal_its_progress_and_the_events_in_force():
    town = Town(goals=[{"text": "Gather heroes", "heroes": 2}, {"text": "Hold out", "time": "2:00"}])
    town.world.story.events["tax_rise"] = 150
    town.hero()
    status = look(town, "status")
    assert (status["goal"], status["progress"], status["events"]) == (
        "Gather heroes",
        "1 / 2",
        "Tax Rise 0:30",
    )
    town.hero()
    assert look(town, "status")["progress"] == "0:00 / 2:00"


def test_the_results_and_their_file_give_the_ledgers_figures():
    town = Town(goals=[{"text": "Collect", "tax": 80}])
    town.build("inn", till=80)
    town.do(Build("market", 60, 60))
    town.hold(town.hero(level=4))
    town.run_until(lambda: town.game.is_over)
    results = look(town, "results", won={"test": ["hard"]})
    _, people, books = results["columns"]
    assert (results["title"], results["progress"]) == ("Victory: Test", {"test": ["hard", "normal"]})
    assert [mark["earned"] for mark in results["marks"]] == [True] * 3
    assert under(people, "Remembered")[0]["note"].startswith("Highest level. Warrior, level 4")
    assert values(under(books, "Income")) == {"Tax": str(ledger.tax_delivered(town.crown))}
    assert values(under(books, "Spending")) == {"Construction": "300"}
    text = "\n".join(map(str, recap_lines(town.world, town.crown)))
    assert text.startswith("Victory: Test\nDone: Collect\n\nMarks\n")
    assert "\nSpending: 300\n  Construction: 300\n" in text


@pytest.mark.parametrize(
    ("ending", "gold", "last_word"),
    [
        ("goals", 5000, "And so to bed."),
        ("defeats", 5000, "You had 5,000 gold"),
        ("defeats", 500, "You posted no flag."),
    ],
)
def test_a_victory_has_its_epilogue_and_a_defeat_its_lesson(ending, gold, last_word):
    town = Town(epilogue="And so to bed.", gold=gold, **{ending: [{"text": "Wait", "time": 1}]})
    town.run_until(lambda: town.game.is_over)
    assert look(town, "results")["epilogue"].startswith(last_word)


def test_a_hero_with_two_claims_to_fame_is_remembered_once(town):
    town.world.heroes[town.hero(level=4)].kills = 3
    (hero,) = under(look(town, "results")["columns"][1], "Remembered")
    assert hero["note"] == "Highest level, Most kills. Warrior, level 4; kills: 3"


def test_the_results_name_the_main_plan_and_as_feats_the_other_plan_and_the_finds():
    plans = [{"name": name, "goals": [{"text": "Wait", "time": 4}]} for name in ("Patience", "Sloth")]
    town = Town(plans=plans, finds=[{"kind": "lair_treasure", "at": [100, 100], "lair": "slime_pool"}])
    town.run(5)
    town.kill(*town.of_kind("slime_pool"))
    town.run_until(lambda: town.game.is_over)
    deeds = look(town, "results")["columns"][0]
    assert list(values(under(deeds, "The plan"))) == ["Patience"]
    assert list(values(under(deeds, "Feats"))) == ["Sloth", "The treasure under the lair"]


def test_a_find_is_listed_with_a_link_and_the_results_tell_how_it_and_each_named_enemy_ended():
    town = Town(
        finds=[{"kind": "supply_party", "at": [100, 100], "monsters": {"goblin": 1}}],
        triggers=[{"do": [{"boss": {"name": "chief", "kind": "troll", "at": [110, 10], "motive": "guard"}}]}],
        time_limit=3,
    )
    town.kill(town.collector)
    town.run_until(lambda: town.game.is_over)
    (find,) = under(look(town, "chronicle")["rows"], "Finds")
    assert (find["label"], find["link"]["x"], find["link"]["y"]) == ("The stranded supply party", 100, 100)
    deeds, _, books = look(town, "results")["columns"]
    assert [(row["label"], row["note"]) for row in under(deeds, "Named enemies")] == [
        ("Troll", "Still at large")
    ]
    assert [row["label"] for row in under(deeds, "Finds")] == [find["label"]]
    assert values(under(books, "The realm")).items() >= {"Collectors lost": "1", "Caravans lost": "0"}.items()


def test_the_closing_page_shows_what_is_open_and_the_missions_of_the_full_game(town):
    now, ahead = look(town, "closing")
    assert "The free kingdom" in values(under(now, "Open to you now"))
    later = [find_level(each).name for each in ("three-nodes", "long-siege", "the-gloam")]
    assert next(iter(values(under(now, "Open to you now")))) == later[0]
    assert list(values(under(ahead, "Ahead, in the full game"))) == later[1:]


def test_a_defeat_opens_nothing():
    town = Town(goals=[{"text": "Collect", "tax": 80}], time_limit=1)
    town.run_until(lambda: town.game.is_over)
    results = look(town, "results")
    assert (results["title"], results["progress"], results["next"]) == ("Defeat: Test", {}, "")


def test_the_help_names_every_building_good_spell_research_trait_and_event():
    town = Town(armies=True)
    chapters = [chapter["id"] for chapter in look(town, "help")["chapters"]]
    named = {label for chapter in chapters for label in values(look(town, "help", chapter=chapter)["rows"])}
    content = town.world.content
    tables = (
        content.buildings,
        content.goods,
        content.spells,
        content.researches,
        content.traits,
        content.events,
    )
    assert {entry.name for table in tables for entry in table.values()} <= named
