extends "res://tests/godot/army_driver.gd"
## Plays war.yaml. The game is paused but for the marches.

const CASTLE := Vector2(20, 20)
const BARRACKS := Vector2(28, 20)
const YARD := Vector2(24, 31)
const HOME := Vector2(15, 31)
const FIELD := Vector2(33, 37)
const WARSTONE := Vector2(36, 35)
const CAMP := Vector2(29, 39)


func drive() -> void:
	await ask({do = "start", level = "war", seed = 1, paused = true})
	await in_play()
	Rules.warned.connect(fail)
	await _raise_an_army()
	await _march_with_a_wagon()
	await _besiege()
	await _go_home()
	await _flip()
	await note_record()


func _raise_an_army() -> void:
	check(named("Food") != null and named("Mana") != null, "food and mana in the top bar")
	await _click_tile(CASTLE)
	await _push("Hire Dame Aldith")
	await words("1 / 6")
	await _click_tile(BARRACKS)
	await _push("Spearmen: 120 gold")
	await words("In training")
	await press(KEY_N)
	await _click_tile(YARD)
	await _click_tile(CASTLE)
	_banner = _linked("Banner flag")
	await _push("Order a wagon for it")
	_wagon = _linked("Supply wagon")


func _march_with_a_wagon() -> void:
	await _move_banner(FIELD)
	await _run_until(func() -> bool: return _is_near(FIELD, 7) and _button("Follow ") != null)
	await words("Following ")
	await _push("Follow ")
	await _push("Halt")
	await words("Halted, on your order")


func _besiege() -> void:
	await choose("Army")
	await click(named("warstone_1"))
	await _click_tile(WARSTONE)
	await _click_tile(WARSTONE)
	await _push("Pitch the camp")
	await _point_at_tile(CAMP)
	await words("Feeds your people within")
	await _click_tile(CAMP)
	await _open(_wagon)
	await _push("Fill the camp")
	await words("0 / 300")
	await _push("Drive on")
	await _click_tile(CAMP)
	await words("900 / 1,000")
	await _click_tile(WARSTONE)
	await _push("Lift the siege")
	await choose("Yes")


func _go_home() -> void:
	await _move_banner(HOME)
	await _run_until(func() -> bool: return not _button("Load").disabled)
	await _push("Load")
	await words("300 / 300")
	await _push("Disband")
	await words("goes back to the storehouse")
	await choose("Yes")
	await _open(_banner)
	# Supply is reckoned every few seconds, so a host just back may not count as at home yet.
	await _run_until(func() -> bool: return views.supply[0].label == "At home")


func _flip() -> void:
	await press(KEY_G)
	await until(func() -> bool: return frame.plane == 1, "the Gloam")
	await _push("Move it")
	await _click_tile(FIELD)
	await click(named("Flip"))
	await until(func() -> bool: return frame.plane == 0, "the Daylands")
