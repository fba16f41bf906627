class_name WorldView
extends Node2D
## The map. It draws the rules' frames under everything else, and says what the pointer does on it.

## `thing` is the id of a unit, building, flag, chest or pile of food, or 0.
signal clicked(tile: Vector2i, thing: int)
signal hovered(tile: Vector2i, thing: int)
signal dragged(from: Vector2i, to: Vector2i, finished: bool)
signal cancelled
## A frame that was made for this view has been taken in.
signal presented(frame: Dictionary)
signal view_moved
signal plane_changed

## In the screen's pixels: a press that moves less than this is a click.
const DRAG_THRESHOLD := 6.0
const GLOAM := 1

## Whether a left drag is reported as `dragged`. Otherwise it pans.
var drag_draws := false
var plane := 0:
	set(chosen):
		chosen = clampi(chosen, 0, Rules.map.get("planes", 1) - 1)
		if chosen != plane:
			plane = chosen
			for layer: Node in [_happenings] + _channels.values():
				layer.plane = plane
			%Dusk.visible = plane == GLOAM
			%Crowd/Silhouettes.material.set_shader_parameter(&"dusk", plane == GLOAM)
			_happenings.clear()
			_town.clear_rubble()
			_hovering = []
			_ask()
			view_moved.emit()
			plane_changed.emit()

## Tells the frames that were made for this game in this view from any others.
var _viewer := 0
var _followed := 0
var _channels: Dictionary[String, Marks] = {}
var _pointer := Vector2.INF
var _pointer_moved := false
var _hovering: Array = []
var _button := MOUSE_BUTTON_NONE
var _pressed_at := Vector2.ZERO
var _pressed_tile := Vector2i.ZERO
var _dragging := false

@onready var camera: MapCamera = %Camera
@onready var _clock: MapClock = %Clock
@onready var _layer: CanvasLayer = %Map
@onready var _ground: Ground = %Ground
@onready var _town: Town = %Town
@onready var _crowd: Crowd = %Crowd
@onready var _signs: Signs = %Signs
@onready var _happenings: Happenings = %Happenings
@onready var _ghost: Ghost = %Ghost


func _ready() -> void:
	Rules.game_started.connect(_begin)
	Rules.game_left.connect(_end)
	Rules.frame_arrived.connect(_present)
	Rules.cue_arrived.connect(_happenings.present)
	camera.moved.connect(_on_camera_moved)
	camera.panned.connect(follow.bind(0))
	visibility_changed.connect(_show_layer)
	_end()
	if Rules.map:
		_begin(Rules.map)


func _process(delta: float) -> void:
	var feet := _crowd.feet_of(_followed) if _followed else Vector2.INF
	if feet.is_finite():
		camera.glide_to(feet, delta)
	if not _pointer_moved or not _pointer.is_finite():
		return
	_pointer_moved = false
	var under := [tile_at(_pointer), thing_at(_pointer)]
	if under != _hovering:
		_hovering = under
		hovered.emit(under[0], under[1])


## A drag that began on the map goes on over the panels.
func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion:
		_pointer = Vector2.INF
		if _button:
			_drag(event)
	elif event is InputEventMouseButton and event.button_index == _button and not event.pressed:
		_release(event.position)


func _unhandled_input(event: InputEvent) -> void:
	if not _layer.visible:
		return
	if event is InputEventMouseMotion:
		_pointer = event.position
		_pointer_moved = true
	elif event is InputEventMagnifyGesture:
		camera.zoom_by(event.factor, event.position)
	elif event is InputEventPanGesture:
		camera.pan(event.delta * 12)
	elif event is InputEventMouseButton and event.pressed:
		_press(event)
	elif event.is_action_pressed(&"map_home"):
		look_at_tile(Vector2(Rules.map.castle[0], Rules.map.castle[1]), Rules.map.castle[2])


## `on_plane` of -1 keeps the plane.
func look_at_tile(tile: Vector2, on_plane := -1) -> void:
	follow(0)
	camera.look_at_place(Iso.middle_of(tile))
	if on_plane >= 0:
		plane = on_plane


## Keeps a unit that is in view in the middle, until the player looks elsewhere. 0 stops.
func follow(thing: int) -> void:
	_followed = thing


## On a map of one plane this does nothing.
func flip_plane() -> void:
	plane = GLOAM - plane


func centre_tile() -> Vector2:
	return Iso.tile_at(camera.centre) - Iso.MIDDLE


## In tiles, from the centre of the view to its side.
func extent() -> float:
	return camera.view().size.x / 2 / Iso.UNIT_CIRCLE.x


func screen_of_tile(tile: Vector2) -> Vector2:
	return camera.to_screen() * Iso.middle_of(tile)


## The nearest tile of the map to a point of the screen.
func tile_at(screen_point: Vector2) -> Vector2i:
	return Vector2i(Iso.tile_at(camera.to_map(screen_point)).floor()).clampi(0, Rules.map.get("size", 1) - 1)


## Units, flags and chests come before the buildings that hide them.
func thing_at(screen_point: Vector2) -> int:
	var place := camera.to_map(screen_point)
	var thing := _crowd.thing_at(place)
	return thing if thing else _town.thing_at(place)


func select(thing: int) -> void:
	_signs.selected = thing


## `kind` is a building's id, or flag_explore and the like.
func show_ghost(kind: String, tile: Vector2i, allowed: bool) -> void:
	_ghost.present(kind, tile, allowed)


func hide_ghost() -> void:
	_ghost.hide()


## Replaces a channel's marks. docs/rendering.md lists their shapes.
func show_marks(channel: String, marks: Array) -> void:
	if not _channels.has(channel):
		_channels[channel] = %Marks.duplicate()
		%Marks.add_sibling(_channels[channel])
		_channels[channel].follow(camera)
		_channels[channel].plane = plane
	_channels[channel].show_marks(marks)


func _begin(map: Dictionary) -> void:
	_end()
	_viewer = Time.get_ticks_usec()
	_clock.restart()
	_ground.begin(map.size)
	_crowd.begin(map.sheets, _ground.fog)
	camera.begin(map.size, Iso.middle_of(Vector2(map.castle[0], map.castle[1])) + Vector2.UP * 60)
	plane = map.castle[2]
	_show_layer()


func _end() -> void:
	_viewer = 0
	_followed = 0
	_button = MOUSE_BUTTON_NONE
	_signs.clear()
	_town.clear()
	_happenings.clear()
	hide_ghost()
	for channel in _channels:
		show_marks(channel, [])
	_show_layer()


func _show_layer() -> void:
	_layer.visible = _viewer != 0 and is_visible_in_tree()
	camera.set_process_unhandled_key_input(_layer.visible)


func _ask() -> void:
	if _viewer:
		Rules.camera(camera.request().merged({viewer = _viewer, plane = plane}))


func _present(frame: Dictionary) -> void:
	if _viewer == 0 or frame.viewer != _viewer:
		return
	_clock.reach(frame.tick)
	_ground.present(frame)
	_town.present(frame)
	_crowd.present(frame)
	_signs.present(frame)
	_pointer_moved = true
	presented.emit(frame)


func _on_camera_moved() -> void:
	_layer.transform = camera.to_screen()
	RenderingServer.global_shader_parameter_set(&"map_zoom", camera.zoom)
	%Dusk.transform = _layer.transform.affine_inverse()
	for follower: Node in [_ground, _town, _signs, _ghost] + _channels.values():
		follower.follow(camera)
	if camera.needs_request():
		_ask()
	_pointer_moved = true
	view_moved.emit()


func _press(event: InputEventMouseButton) -> void:
	match event.button_index:
		MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN:
			var notches := (
				(event.factor if event.factor else 1.0)
				* (1 if event.button_index == MOUSE_BUTTON_WHEEL_UP else -1)
			)
			camera.zoom_by(pow(camera.zoom_step, notches), event.position)
		MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE, MOUSE_BUTTON_RIGHT:
			_button = event.button_index
			_pressed_at = event.position
			_pressed_tile = tile_at(event.position)
			_dragging = false


func _drag(event: InputEventMouseMotion) -> void:
	if not _dragging and event.position.distance_to(_pressed_at) < DRAG_THRESHOLD:
		return
	if _is_drawing():
		dragged.emit(_pressed_tile, tile_at(event.position), false)
	else:
		camera.pan(_pressed_at - event.position)
		_pressed_at = event.position
	_dragging = true


func _release(at: Vector2) -> void:
	var button := _button
	var drew := _dragging and _is_drawing()
	_button = MOUSE_BUTTON_NONE
	if drew:
		dragged.emit(_pressed_tile, tile_at(at), true)
	elif not _dragging and button == MOUSE_BUTTON_LEFT:
		clicked.emit(tile_at(at), thing_at(at))
	elif not _dragging and button == MOUSE_BUTTON_RIGHT:
		cancelled.emit()


func _is_drawing() -> bool:
	return drag_draws and _button == MOUSE_BUTTON_LEFT
