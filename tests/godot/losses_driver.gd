extends "res://tests/godot/army_driver.gd"
## Plays losses.yaml up to the wait for a second camp, and saves. Given `waited`, it goes on from there.

const CASTLE := Vector2(20, 20)
const YARD := Vector2(24, 33)
const FIELD := Vector2(30, 44)
const FAR_FIELD := Vector2(50, 34)
const WARSTONE := Vector2(35, 44)
const CAMP := Vector2(44, 52)

var _leader := 0


func drive() -> void:
	Rules.warned.connect(fail)
	if given.waited:
		await ask({do = "load", name = "Waiting"})
		await in_play()
		await pause()
		await _pitch_the_camp()
		await _lose_the_horses()
		await note_record()
	else:
		await ask({do = "start", level = "losses", seed = 1, paused = true})
		await in_play()
		await _leave_a_wagon_behind()
		await _disband_in_the_field()
		await _lose_the_camp()
		await ask({do = "save", name = "Waiting"})


func _leave_a_wagon_behind() -> void:
	await press(KEY_N)
	await _click_tile(YARD)
	await _order_a_wagon()
	await _move_banner(FIELD)
	await _run_until(_is_near.bind(FIELD, 7))
	await _push("Halt")
	await _move_banner(FAR_FIELD)
	_leader = _linked("Cavalry")
	await _open(_leader)
	await _run_until(_is_near.bind(FAR_FIELD, 6))
	await _open(_wagon)
	await _push("Drive on")
	await words("Left too far behind")


func _disband_in_the_field() -> void:
	var tile := _selected_tile()
	await _push("Disband")
	await words("left on the ground")
	await choose("Yes")
	# Food on the ground shows only while somebody sees it.
	await _move_banner(tile + Vector2(4, 0))
	await _open(_leader)
	await _run_until(_is_near.bind(tile, 9))
	await _click_tile(tile)
	await words("Spoils in")
	check(views.details.rows[0].value == "300", "the wagon's food on the ground")


func _lose_the_camp() -> void:
	await choose("Army")
	await click(named("warstone_1"))
	await _click_tile(WARSTONE)
	await _pitch_the_camp()
	await _click_tile(WARSTONE)
	await _run_until(func() -> bool: return _button("Pitch the camp") != null)
	var pitch := _button("Pitch the camp")
	check(pitch.disabled and "The next camp must wait" in pitch.tooltip_text, "a wait for the next camp")


func _pitch_the_camp() -> void:
	await _click_tile(WARSTONE)
	await _push("Pitch the camp")
	await _click_tile(CAMP)
	await _click_tile(CAMP)
	await words("600 / 1,000")


func _lose_the_horses() -> void:
	await _order_a_wagon()
	await _open(_wagon)
	await _push("Halt")
	var tile := _selected_tile()
	await _run_until(_was_told.bind("The wolf has gone"))
	check(_was_told("has lost its horses"), "news of the horses")
	await _click_tile(tile)
	await words("A wrecked wagon")


func _order_a_wagon() -> void:
	await _click_tile(CASTLE)
	_banner = _linked("Banner flag")
	await _push("Order a wagon for it")
	_wagon = _linked("Supply wagon")


func _was_told(news: String) -> bool:
	return cues.any(func(cue: Dictionary) -> bool: return news in str(cue.text))
