class_name HoverCard
extends PanelContainer
## A tooltip made of rows, which stays up to date while it shows.

const MARGIN := 4.0

var _beside: Control
## Asking the system for it would wait on the window server, for several milliseconds at times.
var _pointer := Vector2.ZERO


## Follows the pointer unless it is given a Control to stand beside.
func present(rows: Array, beside: Control = null) -> void:
	_beside = beside
	visible = not rows.is_empty()
	%List.present(rows)


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_pointer = event.position


func _process(_delta: float) -> void:
	if not visible:
		return
	reset_size()
	var screen := get_viewport_rect().grow(-MARGIN)
	var place := _pointer + Vector2(28, 36)
	if _beside:
		var box := _beside.get_global_rect().grow(2 * MARGIN)
		var above := box.position.y > screen.get_center().y
		place = Vector2(box.get_center().x - size.x / 2, box.position.y - size.y if above else box.end.y)
	# A note about the map is no use while the pointer is on a panel.
	modulate.a = 1.0 if _beside or get_viewport().gui_get_hovered_control() == null else 0.0
	position = place.clamp(screen.position, screen.end - size)
