class_name RisingIcon
extends Node2D
## An icon that rises and fades, with a sum of gold beside it if any changed hands.

@export var seconds := 1.8
@export var rise := 34.0

## The thing whose head it stays over, or 0 to stay on the spot.
var follows := 0

var _gold := 0


func start(icon: Texture2D, gold: int) -> void:
	var rising: Control = %Rising
	%Icon.texture = icon
	%Sum.visible = gold != 0
	add(gold)
	var life := create_tween().set_parallel()
	if not MapClock.is_motion_reduced():
		var climb := life.tween_property(rising, ^"position:y", -rise, seconds).as_relative()
		climb.set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_QUAD)
	life.tween_property(self, ^"modulate:a", 0.0, seconds * 0.3).set_delay(seconds * 0.7)
	life.chain().tween_callback(queue_free)


## Whether a sum can join this one's: it is of the same sort, and this has not begun to fade.
func takes(icon: Texture2D, gold: int) -> bool:
	return %Icon.texture == icon and gold * _gold > 0 and modulate.a == 1 and not follows


func add(gold: int) -> void:
	_gold += gold
	Lettering.write(%Sum, "%+d" % _gold)
