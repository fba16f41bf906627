extends "res://tests/godot/hud_driver.gd"
## What the drivers of a host with a wagon share.

var _banner := 0
var _wagon := 0


func _move_banner(tile: Vector2) -> void:
	await _open(_banner)
	await _push("Move it")
	await _click_tile(tile)
	await _open(_wagon)


## The game runs on for a moment before the pause, so the condition is asked again.
func _run_until(condition: Callable) -> void:
	while not condition.call():
		await choose("8×")
		await until(condition, "the march to end")
		await pause()
		await settle()


## Whether the selected thing is.
func _is_near(tile: Vector2, tiles: float) -> bool:
	return tile.distance_to(_selected_tile()) <= tiles


func _selected_tile() -> Vector2:
	return Vector2(views.details.link.x, views.details.link.y)


## What the row of Details with this label links to.
func _linked(label: String) -> int:
	var fits := func(row: Dictionary) -> bool: return row.get("label") == label
	return views.details.rows.filter(fits)[0].link.thing


func _open(thing: int) -> void:
	game().select(thing)
	await settle()


func _point_at_tile(tile: Vector2) -> void:
	game().world.look_at_tile(tile)
	await settle()
	await move_to(game().world.screen_of_tile(tile))


func _click_tile(tile: Vector2) -> void:
	await _point_at_tile(tile)
	await click(game().world.screen_of_tile(tile))
	await settle()


func _button(label: String) -> Button:
	return _first("*", "Button", func(node: Node) -> bool: return node.text.begins_with(label))


## Scrolls Details to the button whose label begins so, and clicks it.
func _push(label: String) -> void:
	await until(func() -> bool: return _button(label) != null, "the button “%s”" % label)
	await frames(2)
	var button := _button(label)
	check(not button.disabled, "“%s” to be allowed, not: %s" % [label, button.tooltip_text])
	game().get_node("%SidePanel").details.get_node("%Scroll").ensure_control_visible(button)
	await frames(2)
	await click(button)
	await settle()
