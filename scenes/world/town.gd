class_name Town
extends Node2D
## The buildings in view, each an instance of its own scene, sorted by y among the slices of the crowd.

## A building has appeared, changed or gone.
signal changed(thing: int)

const SCENES := "res://scenes/buildings/%s.tscn"
const UNWATCHED := Color(0.58, 0.64, 0.76)
## Smoke and glow are drawn above the silhouettes, or they would count as hiding a unit.
const ABOVE_SILHOUETTES := 2
## How far a building's picture may reach from its centre, in the map's pixels.
const WIDEST := 260.0
const TALLEST := 420.0
const RIVAL := 2

## Stands at the front corner of each of a rival's buildings but its walls.
@export var rival_pennant: PackedScene
@export var rival_tint := Color(1.0, 0.87, 0.85)
@export var rubble_seconds := 20.0
@export var rubble_fade_seconds := 6.0

## The latest state of each building in view, by id.
var states: Dictionary[int, Dictionary] = {}

var _looks: Dictionary[int, BuildingLook] = {}
## The ids of those that have no scene yet.
var _waiting: Array[int] = []
var _scenes: Dictionary[String, PackedScene] = {}
var _near_view := Rect2()
var _rubble: Array[Node2D] = []


## Instancing is slow, so those outside the view wait their turn.
func _process(_delta: float) -> void:
	if _waiting and FrameBudget.has_room():
		_add(_waiting.pop_back())


func follow(camera: MapCamera) -> void:
	_near_view = camera.view().grow_individual(WIDEST, WIDEST / 2, WIDEST, TALLEST)
	_add_those_in_view()


func clear() -> void:
	for thing: int in states.keys():
		_remove(thing)
	clear_rubble()


func clear_rubble() -> void:
	for ruin in _rubble:
		ruin.queue_free()
	_rubble.clear()


func present(frame: Dictionary) -> void:
	for thing: int in frame.buildings_fallen:
		_leave_rubble(thing)
	for thing: int in frame.buildings_gone:
		_remove(thing)
	for state: Dictionary in frame.buildings:
		if not states.has(state.id):
			_waiting.append(state.id)
		states[state.id] = state
		if _looks.has(state.id):
			_refresh(state.id)
	_add_those_in_view()


## A new instance of a building's scene, or null if it has none.
func instance_of(scene_name: String) -> Node2D:
	if not _scenes.has(scene_name):
		var exists := ResourceLoader.exists(SCENES % scene_name)
		_scenes[scene_name] = load(SCENES % scene_name) if exists else null
		if not exists:
			push_warning("There is no scene %s." % (SCENES % scene_name))
	return _scenes[scene_name].instantiate() if _scenes[scene_name] else null


func centre_of(thing: int) -> Vector2:
	return Iso.footprint_centre(Vector2(states[thing].x, states[thing].y), states[thing].size)


## The middle of the top of its picture.
func top_of(thing: int) -> Vector2:
	var height := -_looks[thing].body_rect().position.y if _looks.has(thing) else 0.0
	return centre_of(thing) + Vector2.UP * height


## The nearest building whose picture or footprint is at a place, or 0.
func thing_at(place: Vector2) -> int:
	var found := 0
	for thing in _looks:
		var look := _looks[thing]
		if (
			absf(look.position.x - place.x) < WIDEST
			and (not found or look.position.y > _looks[found].position.y)
		):
			found = thing if look.covers(place - look.position) else found
	return found


func _add_those_in_view() -> void:
	for index in range(_waiting.size() - 1, -1, -1):
		if _near_view.has_point(centre_of(_waiting[index])):
			_add(_waiting.pop_at(index))


func _add(thing: int) -> void:
	var look: BuildingLook = instance_of(states[thing].kind)
	if look:
		look.position = centre_of(thing)
		for particles: Node2D in look.find_children("*", "CPUParticles2D"):
			particles.z_as_relative = false
			particles.z_index = ABOVE_SILHOUETTES
			particles.speed_scale *= float(not MapClock.is_motion_reduced())
		if states[thing].faction == RIVAL and states[thing].size > 1:
			var pennant: Node2D = rival_pennant.instantiate()
			pennant.position.y = (states[thing].size - 0.3) * Iso.HALF_TILE.y
			look.add_child(pennant)
		add_child(look)
		_looks[thing] = look
		_refresh(thing)


func _refresh(thing: int) -> void:
	_looks[thing].present(states[thing])
	var tint := rival_tint if states[thing].faction == RIVAL else Color.WHITE
	_looks[thing].modulate = tint if states[thing].watched else tint * UNWATCHED
	changed.emit(thing)


func _remove(thing: int) -> void:
	states.erase(thing)
	_waiting.erase(thing)
	changed.emit(thing)
	if _looks.has(thing):
		_looks[thing].queue_free()
		_looks.erase(thing)


func _leave_rubble(thing: int) -> void:
	if not _looks.has(thing):
		_add(thing)
	if _looks.has(thing) and _looks[thing].ruin:
		var ruin: Node2D = _looks[thing].ruin.instantiate()
		ruin.position = centre_of(thing)
		ruin.z_index = -2
		add_child(ruin)
		_rubble.append(ruin)
		var fading := ruin.create_tween()
		fading.tween_property(ruin, ^"modulate:a", 0.0, rubble_fade_seconds).set_delay(rubble_seconds)
		fading.tween_callback(_rubble.erase.bind(ruin))
		fading.tween_callback(ruin.queue_free)
