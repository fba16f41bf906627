"""Work that the screen spreads over frames: long lists, and loading ahead."""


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


def test_a_row_that_comes_under_a_still_pointer_takes_the_next_click(click_through):
    played = click_through(
        """
        await in_play()
        var list := RowList.new()
        list.looks = {line = load("res://scenes/hud/rows/line.tscn")}
        list.position = Vector2(400, 300)
        list.size.x = 300
        game().add_child(list)
        var followed := []
        list.link_followed.connect(func(link: Dictionary, _opens: bool) -> void: followed.append(link.thing))
        await move_to(list.global_position + Vector2(50, 8))
        var row := {look = "line", label = "New", link = {thing = 7}, icon = "", tone = "plain"}
        list.present([row.merged({tooltip = null, value = null, note = null})])
        await frames(6)
        await mouse_button(MOUSE_BUTTON_LEFT, true)
        await mouse_button(MOUSE_BUTTON_LEFT, false)
        note("followed", followed)
        """,
        level="first-tithe",
    )
    assert played["followed"] == [7]
