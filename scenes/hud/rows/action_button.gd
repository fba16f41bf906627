extends Button
## Carries a ready-made command. While Python refuses it, the button is disabled and says why.

signal action_chosen(action: Dictionary)

var _action := {}


func present(action: Dictionary) -> void:
	_action = action
	text = action.label
	icon = Widgets.icon(action.icon)
	disabled = action.refusal != null
	set_pressed_no_signal(action.chosen)
	tooltip_text = action.refusal if disabled else action.about if action.about else ""


func _pressed() -> void:
	set_pressed_no_signal(_action.chosen)
	action_chosen.emit(_action)


func _make_custom_tooltip(for_text: String) -> Object:
	return Tip.saying(for_text)
