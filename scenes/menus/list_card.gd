extends Button
## A mission or a saved game.

## By the state of a mission.
@export var signs: Dictionary


func present(card: Dictionary, chosen: bool) -> void:
	set_pressed_no_signal(chosen)
	accessibility_name = card.label
	%Name.text = card.label
	%Note.text = card.note
	%Icon.texture = Widgets.icon(card.icon)
	%Sign.texture = signs.get(card.get("state"))
