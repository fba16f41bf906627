class_name Burst
extends Node2D
## A brief effect. Its particles fire once, and it frees itself when its time is up.
##
## A child called "Area" lies on the ground, drawn for a radius of one tile: it spreads to the power's radius
## and fades. A child called "Flash" only fades.

@export var seconds := 1.2


func start(radius: float) -> void:
	var life := create_tween().set_parallel()
	life.tween_interval(seconds)
	for particles: CPUParticles2D in find_children("*", "CPUParticles2D"):
		particles.one_shot = true
		particles.emission_rect_extents *= sqrt(radius)
		particles.restart()
	if has_node(^"Area"):
		var spread: Vector2 = $Area.scale * radius
		$Area.scale = spread * (1.0 if MapClock.is_motion_reduced() else 0.3)
		life.tween_property($Area, ^"scale", spread, seconds / 2).set_ease(Tween.EASE_OUT).set_trans(
			Tween.TRANS_CUBIC
		)
		life.tween_property($Area, ^"modulate:a", 0.0, seconds * 0.6).set_delay(seconds * 0.2)
	if has_node(^"Flash"):
		life.tween_property($Flash, ^"modulate:a", 0.0, seconds * 0.35).set_delay(seconds * 0.1)
	life.chain().tween_callback(queue_free)
