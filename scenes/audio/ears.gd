class_name Ears
extends Node
## Where the player listens from: how loud a place is, and which part of the map Python is asked about.

## Nothing is heard beyond this many times the distance from the view's centre to its side.
@export var reach := 2.5
## In a view wider than this many tiles, everything on the ground is quieter.
@export var widest_close_extent := 24.0

var world: WorldView

var _watched := {}


## Watches the soundscape again, if the view has moved far enough for that to matter.
func follow() -> void:
	if Rules.map.is_empty() or not is_instance_valid(world):
		return
	var step := maxi(nearest_po2(ceili(world.extent())) >> 2, 1)
	var centre := Vector2i(world.centre_tile()).snappedi(step)
	var radius := snappedi(reach * world.extent(), step) + step
	var wanted := {x = centre.x, y = centre.y, plane = world.plane, radius = radius}
	if wanted != _watched:
		_watched = wanted
		Rules.watch("soundscape", wanted)


func follow_afresh() -> void:
	_watched = {}
	follow()


## From 1 at the view's centre to 0 out of earshot. `place` is [x, y, plane], or null for everywhere.
func gain_at(place: Variant) -> float:
	if place == null:
		return 1.0
	if not is_instance_valid(world) or place[2] != world.plane:
		return 0.0
	var nearness := maxf(1 - _offset(place).length() / reach, 0)
	return nearness ** 1.5 * minf(sqrt(widest_close_extent / world.extent()), 1)


## From -1 at the left of the view to 1 at its right.
func side_of(place: Variant) -> float:
	if place == null or not is_instance_valid(world):
		return 0.0
	return clampf(_offset(place).dot(Vector2(1, -1).normalized()), -1, 1)


func _offset(place: Array) -> Vector2:
	return (Vector2(place[0], place[1]) - world.centre_tile()) / world.extent()
