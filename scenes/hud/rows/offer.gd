extends VBoxContainer
## A wide button, with what it does and why it cannot be pressed written under it.

signal action_chosen(action: Dictionary)


func _ready() -> void:
	%Button.action_chosen.connect(action_chosen.emit)


func present(row: Dictionary) -> void:
	%Button.present(row.action)
	Widgets.write(%About, row.action.about)
	Widgets.write(%Refusal, row.action.refusal)
