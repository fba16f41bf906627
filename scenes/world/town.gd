class_name Town
extends Node2D
## The buildings in view, each an instance of its own scene, sorted by y among the slices of the crowd.

const SCENES := "res://scenes/buildings/%s.tscn"
const UNWATCHED := Color(0.58, 0.64, 0.76)
## Smoke and glow are drawn above the silhouettes, or they would count as hiding a unit.
const ABOVE_SILHOUETTES := 2

@export var rubble_seconds := 20.0
@export var rubble_fade_seconds := 6.0

## The latest state of each building in view, by id.
var states: Dictionary[int, Dictionary] = {}

var _looks: Dictionary[int, BuildingLook] = {}
var _scenes: Dictionary[String, PackedScene] = {}
var _rubble: Array[Node2D] = []


func clear() -> void:
	for thing: int in states.keys():
		_remove(thing)
	clear_rubble()


func clear_rubble() -> void:
	for ruin: Variant in _rubble.filter(is_instance_valid):
		ruin.queue_free()
	_rubble.clear()


func present(frame: Dictionary) -> void:
	for thing: int in frame.buildings_gone:
		_remove(thing)
	for state: Dictionary in frame.buildings:
		if not states.has(state.id):
			_add(state)
		states[state.id] = state
		if _looks.has(state.id):
			_looks[state.id].present(state)
			_looks[state.id].modulate = Color.WHITE if state.watched else UNWATCHED


## A new instance of a building's or a ruin's scene, or null if it has none.
func instance_of(scene_name: String) -> Node2D:
	if not _scenes.has(scene_name):
		var exists := ResourceLoader.exists(SCENES % scene_name)
		_scenes[scene_name] = load(SCENES % scene_name) if exists else null
		if not exists:
			push_warning("There is no scene %s." % (SCENES % scene_name))
	return _scenes[scene_name].instantiate() if _scenes[scene_name] else null


func leave_rubble(thing: int) -> void:
	var ruin := instance_of("ruin_%d" % states[thing].size) if states.has(thing) else null
	if ruin:
		ruin.position = centre_of(thing)
		ruin.z_index = -2
		add_child(ruin)
		_rubble.append(ruin)
		var fading := ruin.create_tween()
		fading.tween_property(ruin, ^"modulate:a", 0.0, rubble_fade_seconds).set_delay(rubble_seconds)
		fading.tween_callback(_rubble.erase.bind(ruin))
		fading.tween_callback(ruin.queue_free)


func centre_of(thing: int) -> Vector2:
	return Iso.footprint_centre(Vector2(states[thing].x, states[thing].y), states[thing].size)


## The middle of the top of its picture.
func top_of(thing: int) -> Vector2:
	var height := -_looks[thing].body_rect().position.y if _looks.has(thing) else 0.0
	return centre_of(thing) + Vector2.UP * height


## The nearest building whose picture or footprint is at a place, or 0.
func thing_at(place: Vector2) -> int:
	const WIDEST := 260.0
	var found := 0
	for thing in _looks:
		var look := _looks[thing]
		if (
			absf(look.position.x - place.x) < WIDEST
			and (not found or look.position.y > _looks[found].position.y)
		):
			found = thing if look.covers(place - look.position) else found
	return found


func _add(state: Dictionary) -> void:
	var look: BuildingLook = instance_of(state.kind)
	if look:
		look.position = Iso.footprint_centre(Vector2(state.x, state.y), state.size)
		for particles: Node2D in look.find_children("*", "CPUParticles2D"):
			particles.z_as_relative = false
			particles.z_index = ABOVE_SILHOUETTES
			particles.speed_scale *= float(not MapClock.is_motion_reduced())
		add_child(look)
		_looks[state.id] = look


func _remove(thing: int) -> void:
	states.erase(thing)
	if _looks.has(thing):
		_looks[thing].queue_free()
		_looks.erase(thing)
