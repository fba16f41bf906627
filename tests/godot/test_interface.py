"""The menus and panels, worked with the mouse and the keys."""

import pytest

from crownmarch.content.levels import find_level
from crownmarch.game import saves
from crownmarch.game.game import Game
from crownmarch.rulers import RULERS

MARKET = [30, 37]
BARE_LEVEL = """
name: {name}
map: {{size: 64, woods: 0, hills: 0}}
barred_events: [all]
start: {{gold: 2000, castle: [30, 30], explored: 30, buildings: [{buildings}]}}
"""


@pytest.fixture
def write_level(tmp_path):
    """Into the user's folder."""

    def write(name, more="", buildings=""):
        folder = tmp_path / "home/levels"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.yaml").write_text(BARE_LEVEL.format(name=name, buildings=buildings) + more)
        return name

    return write


@pytest.fixture
def click_through(drive, tmp_path):
    """Run the body of a driver that has hud_driver.gd's helpers. Nothing is drawn, which is quicker."""

    def run(body, **launch):
        script = tmp_path / "steps.gd"
        script.write_text(
            f'extends "res://tests/godot/hud_driver.gd"\nfunc drive() -> void:{body.rstrip()}\n'
        )
        return drive(script, **{"renderer": None} | launch)

    return run


def commands_of(played):
    return [entry[1]["type"] for entry in played["record"]["commands"]]


def test_from_the_menu_to_a_paid_bounty_and_the_log_replays(drive):
    played = drive("first_steps_driver.gd")
    assert commands_of(played) == ["Build", "PostFlag"]
    assert played.replayed_digest() == played["record"]["digest"]


def test_the_panels_are_clicked_through_and_remember_their_choices(drive, click_through, write_level):
    buildings = (
        f"{{kind: market, at: {MARKET}}}, {{kind: warriors_guild, at: [20, 20]}},"
        "{kind: rangers_guild, at: [30, 18]}"
    )
    level = write_level("town", buildings=buildings)
    played = drive("panels_driver.gd", level=level, seed=1, renderer=None, given={"market": MARKET})
    assert played["looked_at"]
    assert played["income"] == ["Market", "Warriors' guild", "Rangers' guild"]
    assert played["filtered"] == ["Left out of rounds", []]
    assert (played["heroes"], played["rangers"]) == (6, 3)
    assert played["title"] == "[b]홍길동[/b] klm z1"
    assert commands_of(played) == ["Rename", "Demolish", "Drag", "Cast", "PostFlag", "SetTax"]

    again = click_through(
        """
        await in_play()
        note("rings", views.layers.marks.size())
        note("topic", (await words("Threats")).button_pressed)
        """,
        level=level,
        tab="chronicle",
    )
    assert again.notes == {"rings": 1, "topic": True}


def test_a_roster_of_five_thousand_holds_only_the_rows_in_view(click_through, write_level):
    crowd = "triggers: [{do: [{wave: {units: {warrior: 5000}, at: [30, 30], spread: 28, side: crown}}]}]"
    played = click_through(
        """
        await in_play()
        await pause()
        await press(KEY_L)
        await words("of 5,000")
        var first := labels_in("Roster")
        await click(named("Window"), MOUSE_BUTTON_WHEEL_DOWN)
        await words("3 to ")
        note("wheeled", labels_in("Roster")[0] == first[2])
        var bar: Rect2 = named("Roster").get_node("%Scroll").get_global_rect()
        await drag(bar.position + Vector2(4, 8), bar.end + Vector2(-4, 20))
        await words("to 5000 of")
        note("rows", labels_in("Roster").size())
        """,
        level=write_level("crowd", crowd),
    )
    assert played["wheeled"]
    assert 8 <= played["rows"] <= 20


def test_a_list_fills_from_the_top_and_a_new_first_row_leaves_the_others_their_nodes(click_through):
    played = click_through(
        """
        await in_play()
        var list := RowList.new()
        list.looks = {prose = load("res://scenes/hud/rows/prose.tscn")}
        list.share_of_a_frame = 0
        game().add_child(list)
        var row := func(label: String) -> Dictionary: return {look = "prose", label = label, text = label}
        var rows := ["a", "b", "c"].map(row)
        list.present(rows)
        await list.child_entered_tree
        await get_tree().create_timer(0).timeout
        note("at_once", list.get_child_count())
        await until(func() -> bool: return list.get_child_count() == 3, "every row")
        var before := list.get_children()
        list.present([row.call("new")] + rows)
        await until(func() -> bool: return list.get_child_count() == 4, "the new row")
        note("places", list.get_children().map(before.find))
        """,
        level="first-tithe",
    )
    assert (played["at_once"], played["places"]) == (1, [-1, 0, 1, 2])


def test_a_list_shown_again_brings_back_its_low_rows_last_and_up_to_date(click_through):
    played = click_through(
        """
        await in_play()
        var list := RowList.new()
        list.looks = {prose = load("res://scenes/hud/rows/prose.tscn")}
        list.size.x = 300
        game().add_child(list)
        var row := func(place: int, words: String) -> Dictionary:
            return {look = "prose", label = str(place), text = words}
        var showing := func(words: String) -> Array:
            var shows := func(node: Label) -> bool: return node.visible and node.text == words
            return list.get_children().filter(shows).map(list.get_children().find)
        list.present(range(100).map(row.bind("old")))
        await until(func() -> bool: return showing.call("old").size() == 100, "every row")
        await frames(2)
        list.hide()
        await frames(5)
        list.share_of_a_frame = 0
        list.show()
        note("at_once", showing.call("old"))
        list.present(range(100).map(row.bind("new")))
        await until(func() -> bool: return not showing.call("new").is_empty(), "a new row")
        note("first", showing.call("new")[0])
        list.share_of_a_frame = 1
        await until(func() -> bool: return showing.call("new").size() == 100, "every row again")
        """,
        level="first-tithe",
    )
    assert 10 < len(played["at_once"]) < 70
    assert played["at_once"] == list(range(len(played["at_once"])))
    assert played["first"] == 0


def test_icons_and_effects_are_loaded_before_they_are_wanted(click_through):
    played = click_through(
        """
        RenderingServer.render_loop_enabled = false
        var stockpile := get_tree().root.find_child("Stockpile", true, false)
        await until(func() -> bool: return not stockpile.is_processing(), "the stockpile")
        var wanted := ["res://assets/icons/sea_serpent.webp", "res://scenes/world/effects/gale.tscn"]
        note("cached", wanted.map(ResourceLoader.has_cached))
        """,
        renderer="gl_compatibility",
    )
    assert played["cached"] == [True, True]


@pytest.mark.parametrize(("corner_height", "cards"), [(0, 2), (520, 1)])
def test_news_pops_up_one_at_a_time_over_a_tall_stack_of_host_cards(
    click_through, write_level, corner_height, cards
):
    news = "triggers: [{when: {time: 3}, do: [{message: First news}, {message: Second news}]}]"
    played = click_through(
        f"""
        await in_play()
        named("MapCorner").custom_minimum_size.y = {corner_height}
        await words("First news")
        note("cards", named("NewsPopups").get_child_count())
        """,
        level=write_level("news", news),
    )
    assert played["cards"] == cards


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


def test_a_tap_on_the_minimap_that_is_over_before_it_is_read_still_moves_the_view(click_through, write_level):
    click_through(
        """
        await in_play()
        var minimap: Minimap = scene.find_children("*", "Minimap", true, false)[0]
        await move_to(minimap.get_screen_transform() * minimap.point_of(Vector2(44, 20)))
        var tap := InputEventMouseButton.new()
        tap.button_index = MOUSE_BUTTON_LEFT
        tap.pressed = true
        await _send_mouse(tap)  # with no button in its mask
        check(game().world.centre_tile().distance_to(Vector2(44, 20)) < 1, "the view to go there")
        """,
        level=write_level("tap"),
    )


def test_war_magic_is_one_key_away_whichever_page_is_open(click_through, write_level):
    played = click_through(
        """
        await in_play()
        await press(KEY_Y)
        await until(func() -> bool: return showing("40 mana short") != null, "the summoning's refusal")
        var palette: Dictionary = await view("palette")
        var slots: Array = palette.flags + palette.pages[-2].slots + palette.pages[-1].slots
        note("keys", slots.map(func(slot: Dictionary) -> String: return Widgets.key_of(slot.action)))
        """,
        level=write_level("war", "armies: true"),
    )
    assert len(set(played["keys"]) - {""}) == len(played["keys"]) > 20


def test_a_free_kingdom_is_set_up_saved_left_and_continued(click_through):
    played = click_through("""
        await choose("Missions")
        await click(await words("Free Kingdom"))
        await settle()
        await click(named("Seed"))
        await press(KEY_A | KEY_MASK_CTRL)
        await type("x")
        check((await words("A seed is a whole number")) and named("Begin").disabled, "a refusal")
        await press(KEY_BACKSPACE)
        await type("77")
        await choose("Begin")
        await in_play()
        await choose("2×")
        await press(KEY_ESCAPE)
        await settle()
        await press(KEY_SPACE)
        await choose("Options")
        await click(named("Music"))
        await choose("Reduce motion")
        note("settings", (await ask({do = "settings"})).settings)
        await choose("Back")
        await choose("Help")
        await choose("Buildings")
        await words("Trading post")
        await press(KEY_ESCAPE)
        check(Rules.speed == 0, "the menu to hold the game")
        await choose("Resume")
        check(Rules.speed == 2, "the speed from before the menu")
        await press(KEY_ESCAPE)
        await choose("Save")
        await type("../my realm")
        await press(KEY_ENTER)
        note("saved", await ask({do = "record"}))
        await choose("Main menu")
        await choose("Continue")
        await in_play()
        check(Rules.speed == 0, "a loaded game to wait for the player")
        await note_record()
    """)
    assert played["record"] == played["saved"]
    assert played["record"]["seed"] == 77
    assert (played["settings"]["volume_music"], played["settings"]["reduced_motion"]) == (50, True)


def test_a_failure_is_shown_and_leaves_the_game_paused(click_through, write_level):
    click_through(
        """
        await in_play()
        expects_failure = true
        Rules.watch("roster", {listing = "no such list"})
        await words("Your saved games are safe")
        await choose("Close")
        check(Rules.speed == 0 and showing("Something went wrong") == null, "the paused game")
        """,
        level=write_level("plain"),
    )


def test_the_guide_lights_its_slot_puts_it_in_hand_and_moves_on_while_paused(click_through):
    played = click_through(
        """
        await in_play()
        await pause()
        var lit := func() -> String: return named("Glow").owner.name if named("Glow") else ""
        note("first", lit.call())
        await choose("Warriors' guild")
        await click(from_castle(6, -5))
        await words("Now build a market.")
        note("second", lit.call())
        await move_to(from_castle(0, 0))
        await words("seat and its treasury.")
        await move_to(named("Hint").global_position + Vector2(20, 20))
        check(named("PointerCard") == null, "the card to go when the pointer leaves the map")
        await press(KEY_ESCAPE)
        await choose("Save")
        await settle()
        await press(KEY_ENTER)
        await until(func() -> bool: return named("SavesPage") == null, "the game to be saved")
        var told := await words("The game is saved.")
        check(told.owner.name == "Confirmation", "good news not to be a warning")
        note("saved", (await ask({do = "saves"})).saves[0].name)
        """,
        level="first-tithe",
    )
    assert (played["first"], played["second"]) == ("warriors_guild", "market")
    assert played["saved"].startswith("The First Tithe, at 0:")


def test_the_speed_buttons_stay_put_when_the_figures_grow_and_a_long_title_is_not_cut(
    click_through, write_level
):
    more = "lairs: [{kind: bandit_camp, at: [42, 22], raids: false}]\n"
    more += "triggers: [{when: {time: 4}, do: [{gold: 998000}]}]"
    played = click_through(
        """
        await in_play()
        var before: Vector2 = named("Eightfold").global_position
        await choose("8×")
        await words("1,000,000")
        await pause()
        note("moved", named("Eightfold").global_position.distance_to(before))
        game().world.look_at_tile(Vector2(42, 22))
        await settle()
        await press(KEY_X)
        await click(from_castle(12, -8))
        await words("Post for")
        var title: Label = named("FlagCard").get_node("%Title")
        note("title", [title.text, title.get_visible_line_count(), title.text_overrun_behavior])
        """,
        level=write_level("rich", more),
    )
    assert played["moved"] == 0
    assert played["title"] == ["Kill flag on Bandit camp", 2, 0]


def test_a_korean_line_breaks_only_between_words(click_through):
    played = click_through(
        """
        await in_play()
        var hint: Label = named("Hint")
        var broken := []
        var top_of := func(index: int) -> float: return hint.get_character_bounds(index).position.y
        for index in range(1, hint.text.length()):
            if top_of.call(index) > top_of.call(index - 1) and hint.text[index] != " ":
                broken.append(hint.text[index - 1])
        note("before_breaks", broken)
        """,
        level="first-tithe",
        language="ko",
    )
    assert set(played["before_breaks"]) == {" "}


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


def test_follow_keeps_a_wandering_hero_in_the_middle_of_the_view(click_through, write_level):
    ranger = "triggers: [{do: [{wave: {units: {ranger: 1}, at: [30, 36], side: crown}}]}]"
    played = click_through(
        """
        await in_play()
        await press(KEY_L)
        await words("Level 1")
        await pause()
        var far_flag := {type = "PostFlag", kind = "explore", reward = 500, x = 50, y = 36}
        await ask({do = "command", command = far_flag})
        game().select(views.roster.rows[0].link.thing)
        await choose("Follow")
        await choose("4×")
        await until(func() -> bool: return game().world.centre_tile().x > 45, "the view to go with the hero")
        await pause()
        await settle()
        var hero: Dictionary = views.details.link
        note("apart", game().world.centre_tile().distance_to(Vector2(hero.x, hero.y)))
        """,
        level=write_level("walk", ranger),
    )
    assert played["apart"] < 8
