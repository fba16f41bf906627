extends Button
## One thing that the ruler can place or cast.

const REFUSED_TINT := Color(0.5, 0.46, 0.44)

@export var mana_tint := Color(0.5, 0.85, 1.6)

## As views/palette.py describes it.
var slot := {}


func present(shown: Dictionary, in_hand: bool, advised: bool) -> void:
	slot = shown
	name = shown.id
	accessibility_name = shown.label
	disabled = shown.refusal != null
	set_pressed_no_signal(in_hand)
	_beckon(advised and not in_hand)
	%Icon.texture = Widgets.icon(shown.icon)
	%Icon.self_modulate = REFUSED_TINT if disabled else Color.WHITE
	%Price.theme_type_variation = &"PriceRefused" if disabled else &"Price"
	%Price.self_modulate = mana_tint if shown.in_mana and not disabled else Color.WHITE
	Widgets.write(%Price, shown.price)
	Widgets.write(%Key, Widgets.key_of(shown.action))


func _beckon(on: bool) -> void:
	%Glow.visible = on
	if on and not MapClock.is_motion_reduced():
		%Pulse.play(&"pulse")
	else:
		%Pulse.stop()
