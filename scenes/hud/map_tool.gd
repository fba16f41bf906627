class_name MapTool
extends Node
## What the ruler has in hand: previews it under the pointer, and uses it where the map is clicked.

## The id of the palette's slot, or nothing.
signal changed(id: String)
signal note_changed(rows: Array)
## A flag has its place, and now needs a sum. `aim` is what the view `flag_offer` takes.
signal flag_placed(aim: Dictionary)

const CHANNEL := "tool"

var _world: WorldView
var _slot := {}
var _tile := Vector2i.ZERO
var _thing := 0
var _dragging := false
var _preview := Watch.new("preview", _present)


func attach(world: WorldView) -> void:
	_world = world
	world.hovered.connect(_on_hovered)
	world.dragged.connect(_on_dragged)


func is_in_hand() -> bool:
	return not _slot.is_empty()


func take_up(slot: Dictionary) -> void:
	_slot = slot
	_dragging = false
	_world.drag_draws = slot.get("drags", false)
	_preview.close()
	_world.hide_ghost()
	_world.show_marks(CHANNEL, [])
	note_changed.emit([])
	Input.set_default_cursor_shape(Input.CURSOR_CROSS if slot else Input.CURSOR_ARROW)
	changed.emit(slot.get("id", ""))
	_on_hovered(_tile, _thing)


func put_down() -> void:
	take_up({})


func use(tile: Vector2i, thing: int, from := tile) -> void:
	var aim := _aim(tile, thing, from)
	var stays_in_hand: bool = _slot.drags or Input.is_key_pressed(KEY_SHIFT)
	Watch.once("preview", aim, _carry_out.bind(aim, stays_in_hand))


func _carry_out(preview: Dictionary, aim: Dictionary, stays_in_hand: bool) -> void:
	if preview.refusal != null:
		Rules.warned.emit(preview.refusal)
	elif preview.needs_sum:
		put_down()
		flag_placed.emit(aim)
	else:
		Rules.command(preview.command)
		if not stays_in_hand:
			put_down()


func _aim(tile: Vector2i, thing: int, from: Vector2i) -> Dictionary:
	return {tool = _slot.id, at = [tile.x, tile.y, _world.plane], thing = thing, start = [from.x, from.y]}


func _on_hovered(tile: Vector2i, thing: int) -> void:
	_tile = tile
	_thing = thing
	if is_in_hand() and not _dragging:
		_preview.open(_aim(tile, thing, tile))


func _on_dragged(from: Vector2i, to: Vector2i, finished: bool) -> void:
	_dragging = not finished
	if is_in_hand():
		_preview.open(_aim(to, 0, to if finished else from))
		if finished:
			use(to, 0, from)


func _present(preview: Dictionary) -> void:
	if preview.ghost:
		_world.show_ghost(preview.ghost, Vector2i(preview.x, preview.y), preview.refusal == null)
	_world.show_marks(CHANNEL, preview.marks)
	note_changed.emit(preview.note)
