extends "res://tests/godot/hud_driver.gd"
## Selects a company from the Roster, and points at the guard of the node at NODE.

const NODE := Vector2(30, 26)


func drive() -> void:
	await ask({do = "start", level = "war", seed = 1, paused = true})
	await in_play()
	game().world.look_at_tile(NODE)
	await settle()
	await click(game().world.screen_of_tile(NODE) + Vector2.UP * 40)
	await words("Not yours")
	var guard: Dictionary = views.details.rows[-1].link
	await press(KEY_L)
	await choose("Troops")
	await click(await words("Cavalry"))
	game().world.look_at_tile(Vector2(guard.x, guard.y))
	await settle()
	await move_to(game().world.screen_of_tile(Vector2(guard.x, guard.y)) + Vector2.UP * 24)
	await words("A blow deals")
	note("card", labels_in("PointerCard"))
	await press(KEY_Z)
	await settle()
	check(named("PointerCard") == null, "the card to make way for the flag in hand")
