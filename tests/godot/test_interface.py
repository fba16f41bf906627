"""The menus and panels, worked with the mouse and the keys."""

import pytest

MARKET = [30, 37]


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
