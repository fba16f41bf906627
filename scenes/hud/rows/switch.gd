extends "res://scenes/hud/rows/action_button.gd"


func present(row: Dictionary) -> void:
	super(row.action)
