extends HFlowContainer

signal action_chosen(action: Dictionary)

@export var button_scene: PackedScene


func present(row: Dictionary) -> void:
	var buttons := Widgets.repeat(self, button_scene, row.actions.size(), _on_added)
	for index in buttons.size():
		buttons[index].present(row.actions[index])


func _on_added(button: Button, _index: int) -> void:
	button.action_chosen.connect(action_chosen.emit)
