extends "res://scenes/hud/rows/fighter.gd"
## A line with a bar of health under it, and a button beside it.

signal action_chosen(action: Dictionary)


func _ready() -> void:
	super()
	%Button.action_chosen.connect(action_chosen.emit)


func present(row: Dictionary) -> void:
	super(row)
	%Button.visible = row.action != null
	if row.action:
		%Button.present(row.action)
