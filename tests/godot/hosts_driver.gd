extends "res://tests/godot/army_driver.gd"
## Commands the troops of war.yaml from the cards over the minimap alone.

const FIELD := Vector2(33, 37)
const WARSTONE := Vector2(36, 35)


func drive() -> void:
	await ask({do = "start", level = "war", seed = 1, paused = true})
	await in_play()
	Rules.warned.connect(fail)
	await choose("Rally")
	await _click_tile(Vector2(24, 31))
	await choose("Move")
	await _click_tile(FIELD)
	await _run_until(func() -> bool: return views.hosts[0].label == "Ready")
	await click(await words("Ready"))
	await until(func() -> bool: return game().selected == views.hosts[0].link.thing, "the Banner's selection")
	await choose("Army")
	await click(named("warstone_1"))
	await _click_tile(WARSTONE)
	await choose("Storm")
	await choose("Guard")
	await note_record()
