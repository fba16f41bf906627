extends PanelContainer
## One of a victory's marks: bright if it was earned, and dark if it was missed.

@export var missed_tint := Color(0.25, 0.2, 0.15, 0.35)
## Each medal drops in this long after the one before it.
@export var seconds_apart := 0.35


func present(mark: Dictionary) -> void:
	%Title.text = mark.title
	%Sentence.text = mark.text
	%Crown.self_modulate = Color.WHITE if mark.earned else missed_tint
	%Sign.texture = get_theme_icon(&"good" if mark.earned else &"bad", &"Tones")
	if mark.earned and not MapClock.is_motion_reduced():
		%Crown.scale = Vector2.ZERO
		var drop := create_tween().tween_property(%Crown, "scale", Vector2.ONE, seconds_apart)
		drop.set_delay(seconds_apart * get_index()).set_trans(Tween.TRANS_BACK).set_ease(Tween.EASE_OUT)
