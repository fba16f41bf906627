extends "res://scenes/hud/rows/line.gd"
## A line with a bar of health under it, and a button beside it.

signal action_chosen(action: Dictionary)


func _ready() -> void:
	super()
	%Button.action_chosen.connect(action_chosen.emit)


func present(row: Dictionary) -> void:
	super(row)
	%Bar.value = row.share
	%Bar.self_modulate = get_theme_color(row.colour, &"Meters")
	%Button.visible = row.action != null
	if row.action:
		%Button.present(row.action)
