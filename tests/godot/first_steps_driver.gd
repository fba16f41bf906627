extends "res://tests/godot/hud_driver.gd"


func drive() -> void:
	await choose("Missions")
	await choose("Begin")
	await in_play()
	await words("Build a warriors' guild")

	await click(named("warriors_guild"))
	await move_to(from_castle(1, 1))
	await words("Something already stands there.")
	await click(from_castle(6, -5))
	await choose("8×")
	await until(func() -> bool: return not _cues("recruit").is_empty(), "a hero")
	await pause()

	var tick: int = (await ask({do = "record"})).tick
	await press(KEY_Z)
	await click(from_castle(0, 8))
	await words("Would go.")
	await press(KEY_ENTER)
	await until(func() -> bool: return not _cues("flag_taken").is_empty(), "the flag to be taken")
	check(Rules.speed == 0 and (await ask({do = "record"})).tick == tick, "the game to stay paused")

	await press(KEY_SPACE)
	await until(func() -> bool: return not _cues("bounty").is_empty(), "the bounty to be paid")
	await pause()
	await note_record()


func _cues(kind: String) -> Array:
	return cues.filter(func(cue: Dictionary) -> bool: return cue.kind == kind)
