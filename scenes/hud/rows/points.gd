extends HBoxContainer
## Attack, defence or resistance, as a row of small signs.

@export var signs: Dictionary


func present(row: Dictionary) -> void:
	tooltip_text = row.tooltip
	%Label.text = row.label
	%Value.text = row.value
	%Pips.pip = signs[row.sign]
	%Pips.present(row)


func _make_custom_tooltip(for_text: String) -> Object:
	return Tip.saying(for_text)
