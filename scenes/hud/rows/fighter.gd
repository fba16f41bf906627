extends "res://scenes/hud/rows/line.gd"
## A line with a bar of health.


func present(row: Dictionary) -> void:
	super(row)
	%Bar.value = row.share
	%Bar.self_modulate = get_theme_color(row.colour, &"Meters")
