extends "res://tests/godot/hud_driver.gd"
## Saves and loads, goes back, and tries to quit. It is drawn, for the thumbnails.


func drive() -> void:
	await in_play()
	await pause()
	var saved_at := await _tick()
	await press(KEY_F11)
	await words("The game is saved.")
	await press(KEY_SPACE)
	await until(func() -> bool: return Rules.speed == 1, "the game to go on")
	while await _tick() == saved_at:
		await frames()
	await _refuse_to_quit()
	await press(KEY_F12)
	await words("Paused")
	note("quick", [saved_at, await _tick()])
	await _load_a_damaged_save()
	await press(KEY_J)
	await settle()
	await screenshot("chronicle")
	await click(named("Chronicle").find_child("Rewind", true, false))
	await choose("Yes")
	await words("Gone back to 0:00.")
	note("rewound", await _tick())


func _refuse_to_quit() -> void:
	get_window().close_requested.emit()
	await words("This game has not been saved.")
	await choose("No")


func _load_a_damaged_save() -> void:
	await press(KEY_ESCAPE)
	await choose("Load")
	var card := await words("Damaged")
	await screenshot("saves")
	var picture: Texture2D = showing("Quick save").owner.get_node("%Icon").texture
	picture.get_image().save_png(_folder.path_join("thumbnail.png"))
	await click(card)
	await choose("Load")
	await words("“Damaged” cannot be loaded: it is empty. Load the last good save instead")
	await screenshot("offer")
	await choose("Yes")
	await until(func() -> bool: return named("SavesPage") == null, "the good save")
	await in_play()


func _tick() -> int:
	return (await ask({do = "record"})).tick
