extends Label


func present(row: Dictionary) -> void:
	text = row.text
