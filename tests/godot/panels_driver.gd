extends "res://tests/godot/hud_driver.gd"

const NAME := "[b]홍길동[/b] klm z1"


func drive() -> void:
	await in_play()
	await pause()
	await _follow_a_link()
	await _narrow_the_roster()
	await _rename_a_hero()
	await _demolish_the_market()
	await _lay_a_road()
	await _cast_and_post()
	await _hold_a_button_while_the_game_runs()
	await press(KEY_M)
	await choose("Supply")
	await press(KEY_M)
	await press(KEY_J)
	await choose("Threats")
	await note_record()


func _scrolled_to(scroller: String, wanted: String) -> Control:
	var found := await words(wanted)
	named(scroller).ensure_control_visible(found)
	return await words(wanted)


func _follow_a_link() -> void:
	await press(KEY_K)
	await words("Where the gold is")
	await click(await _scrolled_to("Kingdom", "Market"))
	note("looked_at", game().world.centre_tile().round() == Vector2(given.market[0], given.market[1]))
	check(game().selected != 0 and showing("Where the gold is") != null, "a link to select, and keep the tab")


func _narrow_the_roster() -> void:
	await press(KEY_L)
	await choose("Income")
	note("income", labels_in("Roster"))
	await click(named("Filter"))
	for key: Key in [KEY_DOWN, KEY_DOWN, KEY_DOWN, KEY_ENTER]:
		await press(key)
	await settle()
	note("filtered", [named("Filter").text, labels_in("Roster")])
	await choose("Heroes")
	note("heroes", labels_in("Roster").size())
	await click(named("Search"))
	await type("ranger")
	await settle()
	note("rangers", labels_in("Roster").size())


func _rename_a_hero() -> void:
	var row := await words(labels_in("Roster")[0])
	await click(row)
	var second := InputEventMouseButton.new()
	second.button_index = MOUSE_BUTTON_LEFT
	second.pressed = true
	second.double_click = true
	await _send_mouse(second)
	await mouse_button(MOUSE_BUTTON_LEFT, false)
	await choose("Rename")
	var centre := game().world.centre_tile()
	await type(NAME + "wa")
	for key: Key in [KEY_BACKSPACE, KEY_BACKSPACE, KEY_F2]:
		await press(key)
	check(game().world.centre_tile() == centre, "typing not to move the map")
	await press(KEY_ENTER)
	await settle()
	check(Rules.speed == 0 and named("LayersMenu") == null, "typing to fire no hotkey")
	check(not named("Tool").is_in_hand(), "typing to take nothing in hand")
	note("title", named("Details").get_node("%Title").text)


func _demolish_the_market() -> void:
	await press(KEY_HOME)
	await settle()
	await click(game().world.screen_of_tile(Vector2(given.market[0], given.market[1])))
	for answer: String in ["No", "Yes"]:
		await click(await _scrolled_to("Scroll", "Demolish:"))
		await words("Demolish the Market?")
		await choose(answer)
	await until(func() -> bool: return game().selected == 0, "the market to go")
	check(Rules.speed == 0, "a question not to unpause")


func _lay_a_road() -> void:
	await press(KEY_B)
	await click(named("road"))
	await drag(from_castle(6, 0), from_castle(6, -4))
	await click(from_castle(6, 0), MOUSE_BUTTON_RIGHT)
	check(not named("Tool").is_in_hand(), "a right click to put the road down")


func _cast_and_post() -> void:
	await press(KEY_F2)
	await click(from_castle(0, 7))
	await settle()
	await press(KEY_Z)
	await click(from_castle(0, 7))
	await words("Post for")
	var suggested: float = named("Reward").value
	await choose("+")
	await choose("Post for %d gold" % (suggested + 10))
	check(named("FlagCard") == null, "the card to close")


func _hold_a_button_while_the_game_runs() -> void:
	await press(KEY_K)
	var bold := await _scrolled_to("Kingdom", "Bold")
	await choose("8×")
	await move_to(bold.get_global_rect().get_center())
	await mouse_button(MOUSE_BUTTON_LEFT, true)
	var tick: int = frame.tick
	await until(func() -> bool: return frame.tick > tick + 40, "some ticks")
	await mouse_button(MOUSE_BUTTON_LEFT, false)
	await pause()
	await settle()
	check(bold == showing("Bold") and bold.button_pressed, "the same button, now down")
