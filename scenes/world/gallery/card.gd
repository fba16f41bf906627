class_name GalleryCard
extends VBoxContainer
## A title over a row of exhibits, which stand on one line.

const GAP := 12.0
const REPEAT_SECONDS := 2.5
const EFFECT_RADIUS := 2.0

var _room := Rect2()


## `room` is the rectangle that the exhibit takes up, in its own space.
func place(exhibit: Node2D, room: Rect2) -> void:
	exhibit.position.x = _room.end.x + GAP - room.position.x
	_room = _room.merge(Rect2(room.position + exhibit.position, room.size))
	%Row.add_child(exhibit)
	%Row.position.y = -_room.position.y
	%Stage.custom_minimum_size = _room.size + Vector2(GAP, 0)


## Plays an effect again and again.
func repeat(effect: PackedScene, room: Rect2) -> void:
	var spot := Node2D.new()
	place(spot, room)
	var again := create_tween().set_loops()
	again.tween_callback(_play.bind(effect, spot))
	again.tween_interval(REPEAT_SECONDS)


func _play(effect: PackedScene, spot: Node2D) -> void:
	var burst: Burst = effect.instantiate()
	spot.add_child(burst)
	burst.start(EFFECT_RADIUS)
