extends "res://tests/godot/hud_driver.gd"
## Changes every setting in the Options page, in the middle of a game.


func drive() -> void:
	await in_play()
	get_window().size = Vector2i(3840, 2160)
	await press(KEY_ESCAPE)
	await choose("Options")
	note("fitted", get_viewport().get_visible_rect().size.x)
	await _pick("Scale", "200%")
	note("doubled", get_viewport().get_visible_rect().size.x)
	await _pick("Speed", "2×")
	await _pick("Renderer", "Compatibility (OpenGL)")
	for slider: String in ["Master", "Music", "Effects", "Voice"]:
		await click(_first(slider, "HSlider", is_instance_valid))
	await choose("No pop-ups for advice and minor news")
	await choose("Reduce motion")
	await _rebind("PauseKey", KEY_K)
	await _rebind("FasterKey", KEY_ESCAPE)
	await _rebind("SlowerKey", KEY_A)
	note("keys", ["PauseKey", "TabKingdomKey", "FasterKey", "MapLeftKey"].map(_keys_shown))
	await _pick("Window", "Full screen")
	await _pick("Language", "한국어")
	note("locale", TranslationServer.get_locale())
	await press(KEY_ESCAPE)
	await press(KEY_ESCAPE)
	await until(func() -> bool: return Rules.speed == 2, "the chosen speed")
	await press(KEY_K)
	await until(func() -> bool: return Rules.speed == 0, "the pause, on its new key")
	note("settings", (await ask({do = "settings"})).settings)


func _pick(list_name: String, wanted: String) -> void:
	var list: OptionButton = _first(list_name, "OptionButton", is_instance_valid)
	await click(list)
	var popup := list.get_popup()
	check(popup.visible, "the list of %s to open" % list_name)
	for _item in list.item_count + 1:
		if popup.get_focused_item() < 0 or popup.get_item_text(popup.get_focused_item()) != wanted:
			await press(KEY_DOWN)
	await press(KEY_ENTER)
	await settle()


func _rebind(row: String, key: Key) -> void:
	await click(named(row).get_node("%Key"))
	await press(key)
	await settle()


func _keys_shown(row: String) -> String:
	return named(row).get_node("%Key").text
