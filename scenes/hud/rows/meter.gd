extends HBoxContainer


func present(row: Dictionary) -> void:
	%Label.text = row.label
	%Value.text = row.value
	%Bar.value = row.share
	%Bar.self_modulate = get_theme_color(row.colour, &"Meters")
