extends VBoxContainer


func present(row: Dictionary) -> void:
	%Label.text = row.label
	Widgets.write(%Value, row.value)
