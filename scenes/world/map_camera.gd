class_name MapCamera
extends Node
## Which part of the map is on the screen, and how much of it to ask the rules for.

signal moved
## By the player's own hand.
signal panned

enum Detail { DOTS, SCENERY, SPRITES }

@export var closest_zoom := 2.0
@export var starting_zoom := 0.8
## One notch of the wheel.
@export var zoom_step := 1.2
## Below this zoom units are dots, and below the next so are buildings.
@export var least_zoom_for_sprites := 0.28
@export var least_zoom_for_scenery := 0.11
## In the screen's pixels a second.
@export var key_speed := 900.0
## How closely it keeps up with what it follows.
@export var glide_rate := 5.0
## The share of the view that is asked for beyond each of its sides, so that a pan finds it ready.
@export var margin := 0.2
## How far outside the view, in the map's pixels, a sprite may stand and still reach into it.
@export var overhang := Vector2(140, 190)

## In the map's pixels.
var centre := Vector2.ZERO
var zoom := 1.0

var _map_size := 1
var _wanted_zoom := 1.0
var _zoom_pivot := Vector2.ZERO
var _held: Dictionary[StringName, Vector2] = {}
var _asked := Rect2()
var _asked_zoom := 0.0
var _asked_detail := Detail.SPRITES


func _ready() -> void:
	get_viewport().size_changed.connect(func() -> void: look_at_place(centre))


func _process(delta: float) -> void:
	var heading := Vector2.ZERO
	for action: StringName in _held.keys():
		if Input.is_action_pressed(action):
			heading += _held[action]
		else:
			_held.erase(action)
	if heading:
		pan(heading.normalized() * key_speed * delta)
	if not is_zoom_steady():
		var arrived := MapClock.is_motion_reduced() or absf(zoom / _wanted_zoom - 1) < 0.004
		var pinned := to_map(_zoom_pivot)
		zoom = _wanted_zoom if arrived else lerpf(zoom, _wanted_zoom, 1 - exp(-18 * delta))
		look_at_place(centre + pinned - to_map(_zoom_pivot))


## Keys count only if no text box took them.
func _unhandled_key_input(event: InputEvent) -> void:
	const WAYS := {
		map_left = Vector2.LEFT, map_right = Vector2.RIGHT, map_up = Vector2.UP, map_down = Vector2.DOWN
	}
	for action: StringName in WAYS:
		if event.is_action_pressed(action, false, true):
			_held[action] = WAYS[action]
	var notches := (
		int(event.is_action_pressed(&"map_zoom_in", true))
		- int(event.is_action_pressed(&"map_zoom_out", true))
	)
	if notches:
		zoom_by(pow(zoom_step, notches), _screen() / 2)


func begin(map_size: int, place: Vector2) -> void:
	_map_size = map_size
	zoom = starting_zoom
	_wanted_zoom = zoom
	_asked = Rect2()
	look_at_place(place)


func look_at_place(place: Vector2) -> void:
	# The farther out, the nearer the middle it stays, until the whole map is in view.
	var spare := _map_size / 2.0 * (1 - pow(_farthest_zoom() / maxf(zoom, _farthest_zoom()), 2))
	centre = Iso.PROJECTION * Iso.tile_at(place).clampf(_map_size / 2.0 - spare, _map_size / 2.0 + spare)
	moved.emit()


## Call it each frame.
func glide_to(place: Vector2, delta: float) -> void:
	if place.distance_to(centre) * zoom > 1:
		look_at_place(place.lerp(centre, exp(-glide_rate * maxf(Rules.speed, 1) * delta)))


func pan(screen_pixels: Vector2) -> void:
	panned.emit()
	look_at_place(centre + screen_pixels / zoom)


## What is under `pivot` on the screen stays there.
func zoom_by(factor: float, pivot: Vector2) -> void:
	_wanted_zoom = clampf(_wanted_zoom * factor, _farthest_zoom(), closest_zoom)
	_zoom_pivot = pivot


func is_zoom_steady() -> bool:
	return zoom == _wanted_zoom


## From the map's pixels to the screen's.
func to_screen() -> Transform2D:
	return Transform2D(0, Vector2(zoom, zoom), 0, (_screen() / 2 - centre * zoom).round())


func to_map(screen_point: Vector2) -> Vector2:
	return centre + (screen_point - _screen() / 2) / zoom


func view() -> Rect2:
	return Rect2(to_map(Vector2.ZERO), _screen() / zoom)


func detail() -> Detail:
	if zoom >= least_zoom_for_sprites:
		return Detail.SPRITES
	return Detail.SCENERY if zoom >= least_zoom_for_scenery else Detail.DOTS


## Whether the view has outgrown the last request.
func needs_request() -> bool:
	var covered := _asked.encloses(_grown(margin / 2)) and absf(log(zoom / _asked_zoom)) < 0.3
	return not covered or detail() != _asked_detail


func request() -> Dictionary:
	_asked = _grown(margin)
	_asked_zoom = zoom
	_asked_detail = detail()
	return {
		left = _asked.position.x,
		top = _asked.position.y,
		right = _asked.end.x,
		bottom = _asked.end.y,
		zoom = zoom,
		detail = _asked_detail,
	}


func _grown(share: float) -> Rect2:
	var more := view().size * share
	return view().grow_individual(
		more.x + overhang.x, more.y + overhang.y / 4, more.x + overhang.x / 2, more.y + overhang.y
	)


func _screen() -> Vector2:
	return get_viewport().get_visible_rect().size


func _farthest_zoom() -> float:
	var fit := _screen() / (Iso.HALF_TILE * 2 * _map_size)
	return minf(fit.x, fit.y) * 0.95
