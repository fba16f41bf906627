@tool
extends HBoxContainer
## An action and its keys. A click, and then a key, rebinds it.

@export var action := "pause"
@export var words := "Pause and resume":
	set(value):
		words = value
		if is_node_ready():
			%Use.text = words


func _ready() -> void:
	%Use.text = words
	if not Engine.is_editor_hint():
		%Key.toggled.connect(_show.unbind(1))
		visibility_changed.connect(_show_once_stopped)
		Rules.setting_changed.connect(_show.unbind(1), CONNECT_DEFERRED)
		_show()


func _input(event: InputEvent) -> void:
	if Engine.is_editor_hint() or not event.is_pressed():
		return
	if event is InputEventKey:
		get_viewport().set_input_as_handled()
		if event.keycode in [KEY_NONE, KEY_UNKNOWN, KEY_SHIFT, KEY_CTRL, KEY_ALT, KEY_META]:
			return
		if event.keycode != KEY_ESCAPE:
			KeyBindings.rebind(action, event.keycode)
	_show_once_stopped()


func _show_once_stopped() -> void:
	%Key.set_pressed_no_signal(false)
	_show()


func _show() -> void:
	set_process_input(%Key.button_pressed)
	var names := KeyBindings.codes_of(action).map(OS.get_keycode_string)
	%Key.text = tr("Press a key") if %Key.button_pressed else ", ".join(names)
