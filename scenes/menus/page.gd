class_name Page
extends Control
## A screen of the menus. While it shows, no key or click reaches the game behind it.

signal closed


func _ready() -> void:
	if has_node("%Back"):
		%Back.pressed.connect(closed.emit)


## Called each time that it comes to the front.
func refresh() -> void:
	pass


func _unhandled_key_input(event: InputEvent) -> void:
	if visible and event.is_pressed():
		get_viewport().set_input_as_handled()
		if event.is_action_pressed(&"ui_cancel") and has_node("%Back"):
			closed.emit()
