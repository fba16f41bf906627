extends "res://tests/godot/hud_driver.gd"
## Goes through the main screens in Korean, and notes the words on each and those that do not fit.

var _words := {}
var _clipped := {}


func drive() -> void:
	await _look("title")
	for page: String in ["Options", "Help"]:
		await _press(page)
		await _look(page.to_lower())
		await press(KEY_ESCAPE)
	await _press("Missions")
	await _look("missions")
	await click(named("MissionsPage").get_node("%Cards").get_child(-1))
	await _look("briefing")

	await ask({do = "start", level = "long-siege", seed = 1, ticks = 300, paused = true})
	await in_play()
	await click(from_castle(0, 0))
	await _look("details")
	for tab: String in ["Kingdom", "Chronicle", "Roster"]:
		await _press(tab + "Button")
		await _look(tab.to_lower())
	await click(named("Roster").get_node("%List").get_child(0))
	await _press("DetailsButton")
	await _look("hero")

	await ask({do = "start", level = "first-tithe", seed = 1, ticks = 30_000})
	await until(func() -> bool: return named("ResultsPage") != null, "the results")
	await _look("results")
	note("words", _words)
	note("clipped", _clipped)


func _press(button: String) -> void:
	await settle()
	await click(_first(button, "Button", is_instance_valid))


func _look(screen: String) -> void:
	await settle()
	await settle()
	_words[screen] = []
	for control: Control in get_tree().root.find_children("*", "Control", true, false):
		if (control is Label or control is Button) and control.is_visible_in_tree() and control.text:
			var shown: String = control.atr(control.text)
			if control.name != &"Key":  # Keys are named as they are printed.
				_words[screen].append(shown)
			if _is_cut_short(control, shown) or _is_off_the_screen(control):
				_clipped[shown] = screen
	if DisplayServer.get_name() != "headless":
		await screenshot(screen)


func _is_cut_short(control: Control, shown: String) -> bool:
	if control is Label and control.autowrap_mode != TextServer.AUTOWRAP_OFF:
		return control.get_visible_line_count() < control.get_line_count()
	var font := control.get_theme_font(&"font")
	var font_size := control.get_theme_font_size(&"font_size")
	var width := font.get_multiline_string_size(shown, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x
	return control.autowrap_mode == TextServer.AUTOWRAP_OFF and width > control.size.x + 1


## What scrolls may lie below the screen, and what is on the map anywhere.
func _is_off_the_screen(control: Control) -> bool:
	var room := get_viewport().get_visible_rect().grow(1)
	var above := control.get_parent()
	while above:
		if above is WorldView:
			return false
		if above is ScrollContainer:
			room = room.grow_individual(0, 1e6, 0, 1e6)
		above = above.get_parent()
	return not room.encloses(control.get_global_rect())
