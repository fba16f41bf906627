extends "res://tests/godot/driver.gd"
## What the drivers of the menus and panels share.


## With no drawing, the window would be a small square.
func _ready() -> void:
	get_window().size = Vector2i(1280, 720)


func game() -> GameScreen:
	return scene.get_node("%GameScreen")


## Waits for a label or button with these words, and for it to be laid out.
func words(wanted: String) -> Control:
	await until(func() -> bool: return showing(wanted) != null, "the words “%s”" % wanted)
	await settle()
	return showing(wanted)


## Clicks the button that has exactly these words, once it is there.
func choose(wanted: String) -> void:
	var fits := func(node: Node) -> bool: return node.text == wanted
	await until(func() -> bool: return _first("*", "Button", fits) != null, "the button “%s”" % wanted)
	await settle()
	await click(_first("*", "Button", fits))
	await settle()


## Until all that was asked has been answered, watched views included, and laid out.
func settle() -> void:
	await ask({do = "settings"})
	await ask({do = "settings"})
	await frames(2)


func in_play() -> void:
	await until(func() -> bool: return named("flag_explore") != null and not frame.is_empty(), "the game")
	await settle()


func pause() -> void:
	if Rules.speed:
		await press(KEY_SPACE)
		await until(func() -> bool: return Rules.speed == 0, "the pause")


## The point of the screen that is so many tiles from the castle.
func from_castle(x: int, y: int) -> Vector2:
	return game().world.screen_of_tile(Vector2(Rules.map.castle[0] + x, Rules.map.castle[1] + y))


## The labels of the rows that a tab of the side panel is showing.
func labels_in(tab: String) -> Array:
	var rows := named(tab).get_node("%List").get_children()
	return rows.map(func(row: Node) -> String: return row.get_node("%Label").text)
