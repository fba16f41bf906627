class_name Choices
extends HFlowContainer
## A row of buttons of which one is down. Each choice is {id, label}.

signal chosen(id: String)

@export var button_scene: PackedScene

var _choices: Array
var _group := ButtonGroup.new()


func present(choices: Array, current: String) -> void:
	_choices = choices
	var buttons := Widgets.repeat(self, button_scene, choices.size(), _on_added)
	for index in buttons.size():
		buttons[index].text = choices[index].label
		buttons[index].set_pressed_no_signal(choices[index].id == current)


func _on_added(button: Button, index: int) -> void:
	button.button_group = _group
	button.pressed.connect(func() -> void: chosen.emit(_choices[index].id))
