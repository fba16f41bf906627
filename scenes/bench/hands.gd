extends RefCounted
## Works the pointer and the keys, with the events that a player's would send.

var _viewport: Viewport
var _pointer := Vector2.ZERO


func _init(viewport: Viewport) -> void:
	_viewport = viewport


## `offset` is from the middle of the screen.
func point(offset: Vector2) -> void:
	_pointer = _viewport.get_final_transform() * (_viewport.get_visible_rect().get_center() + offset)
	var event := InputEventMouseMotion.new()
	event.position = _pointer
	_viewport.push_input(event)


func click(offset: Vector2) -> void:
	point(offset)
	var event := InputEventMouseButton.new()
	event.position = _pointer
	event.button_index = MOUSE_BUTTON_LEFT
	_tap(event)


func press(action: StringName) -> void:
	_tap(InputMap.action_get_events(action)[0])


func _tap(event: InputEvent) -> void:
	for pressed: bool in [true, false]:
		var sent := event.duplicate()
		sent.pressed = pressed
		_viewport.push_input(sent)
