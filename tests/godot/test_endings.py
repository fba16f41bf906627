"""What follows a victory or a defeat."""

from crownmarch.content.levels import find_level
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.rulers import RULERS


def test_winning_leads_to_the_results_and_opens_the_next_mission(click_through, tmp_path):
    won, nearly = (Game.new(find_level("first-tithe"), 1, "easy") for _ in range(2))
    while not won.is_over:
        for command in RULERS["steward"](won.world, won.crown):
            won.apply(command)
        won.step()
    until = won.world.tick - 1
    nearly.replay([entry for entry in won.log if entry.tick <= until], until)
    saves.save(nearly, tmp_path / "home/saves/Nearly.save")

    played = click_through("""
        await choose("Missions")
        await click(await words("Not open yet"))
        await words("Win The First Tithe to open")
        await click(showing("The First Tithe"))
        await choose("Easy")
        await choose("Begin")
        await in_play()
        note("difficulty", (await ask({do = "record"})).difficulty)
        await press(KEY_ESCAPE)
        await choose("Load")
        await click(await words("Nearly"))
        await choose("Load")
        await words("Paused")
        await press(KEY_SPACE)
        await words("Victory: The First Tithe")
        await choose("Save the recap")
        await words("The recap is in")
        await choose("Next mission")
        await words("Won on Easy")
        await choose("Begin")
        await in_play()
        note("next", (await ask({do = "record"})).level)
    """)
    assert played.notes == {"difficulty": "easy", "next": "mule-road"}
    (recap,) = (tmp_path / "home/recaps").iterdir()
    assert recap.read_text(encoding="utf-8").startswith("Victory: The First Tithe\n")


def test_after_a_defeat_the_map_can_be_looked_at_and_the_level_restarted(
    click_through, write_level, tmp_path
):
    write_level("doomed", "time_limit: 2\ngoals: [{text: Grow rich, gold: 99999}]")
    write_level("typo", "colour: red")
    click_through("""
        await choose("Missions")
        var list: Control = (await words("typo.yaml")).owner.get_parent().get_parent()
        for _turn in 8:
            await click(list, MOUSE_BUTTON_WHEEL_DOWN)
        await click(showing("typo.yaml"))
        await words("colour")
        await click(await words("doomed"))
        await words("Grow rich")
        await choose("Begin")
        await words("Defeat: doomed")
        check(showing("Next mission") == null, "no way on")
        await choose("Look at the map")
        check(showing("Defeat") == null, "the map")
        await click(from_castle(0, 0))
        await words("seat and its treasury")
        await choose("Back to the results")
        await choose("Play again")
        await pause()
        await settle()
        check(not views.status.over and showing("Back to the results") == null, "a new game")
    """)


def test_the_last_mission_leads_to_the_closing_page(click_through, write_level):
    click_through(
        """
        await choose("Continue")
        await words("Open to you now")
        await choose("To the missions")
        await words("Won on Normal")
        check(Rules.map.is_empty(), "the game to have been left")
        """,
        level=write_level("last", "closes_demo: true\ngoals: [{text: Wait, time: 1}]"),
    )


def test_the_results_show_the_plan_that_won_and_the_other_as_a_feat(click_through, write_level):
    plans = ", ".join(f"{{name: {name}, goals: [{{text: Wait, time: 1}}]}}" for name in ("Patience", "Sloth"))
    played = click_through(
        """
        var rows := (await words("The plan")).find_parent("Columns").get_child(0).get_children()
        note("deeds", rows.map(func(row: Node) -> String: return row.get_node("%Label").text))
        """,
        level=write_level("both", f"plans: [{plans}]"),
    )
    first = played["deeds"].index("The plan")
    assert played["deeds"][first : first + 4] == ["The plan", "Patience", "Feats", "Sloth"]


def test_a_victory_shows_its_epilogue_and_a_crown_for_each_mark(click_through, write_level):
    played = click_through(
        """
        await words("And so to bed.")
        var medals := named("Medals").get_children()
        note("medals", medals.map(func(medal: Node) -> String: return medal.get_node("%Title").text))
        """,
        level=write_level("brief", "epilogue: And so to bed.\ngoals: [{text: Wait, time: 1}]"),
    )
    assert played["medals"] == ["Duty done", "Few funerals", "Every roof standing"]
