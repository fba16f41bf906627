class_name Minimap
extends Control
## The whole plane in small: what is explored and who is in sight, the view's outline, and trouble.

const PING_SECONDS := 3.0
const MOST_PINGS := 8
## In the minimap's pixels: an alarm this near a ping gets none of its own.
const PING_SPACING := 8.0

@export var world_view: WorldView:
	set(view):
		if world_view:
			world_view.presented.disconnect(_present)
			world_view.view_moved.disconnect(_redraw)
			world_view.plane_changed.disconnect(_forget_pings)
		world_view = view
		if world_view:
			world_view.presented.connect(_present)
			world_view.view_moved.connect(_redraw)
			world_view.plane_changed.connect(_forget_pings)
@export var outline_colour := Color(1.0, 0.97, 0.88)
@export var trouble_colour := Color(1.0, 0.25, 0.18)
@export var pin_size := Vector2(18, 18)

var _overview := DataTexture.new()
## The tiles of the lairs that are gathering a raid.
var _gathering: Array = []
var _pins: Array = []
## Seconds left, by tile.
var _pings: Dictionary[Vector2, float] = {}

@onready var _land: ColorRect = %Land


func _ready() -> void:
	Rules.cue_arrived.connect(_hear)
	Rules.game_started.connect(_forget_pings.unbind(1))
	_land.hide()


func _process(delta: float) -> void:
	if _pings or _gathering:
		queue_redraw()
	for tile: Vector2 in _pings.keys():
		_pings[tile] -= delta
		if _pings[tile] <= 0:
			_pings.erase(tile)


func _gui_input(event: InputEvent) -> void:
	# A tap can be over before its press is read, so the press is not judged by its mask.
	var click := event as InputEventMouseButton
	var pressed := click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT
	var dragged: bool = event is InputEventMouseMotion and event.button_mask & MOUSE_BUTTON_MASK_LEFT
	if world_view and Rules.map and (pressed or dragged):
		world_view.look_at_tile(Iso.tile_at(_from_map().affine_inverse() * event.position) - Iso.MIDDLE)
		accept_event()


func _draw() -> void:
	if not (world_view and Rules.map):
		return
	for pin: Dictionary in _pins:
		var corner := point_of(Vector2(pin.x, pin.y)) - pin_size * Vector2(0.5, 0.7)
		draw_texture_rect(Widgets.icon(pin.icon), Rect2(corner, pin_size), false)
	for lair: Array in _gathering:
		var square := Rect2(point_of(Vector2(lair[0], lair[1])), Vector2.ZERO).grow(6)
		draw_rect(square, Color(trouble_colour, roundf(MapClock.pulse())), false, 2)
	for tile in _pings:
		var closing := 0.5 if MapClock.is_motion_reduced() else fmod(_pings[tile], 1)
		draw_circle(point_of(tile), 3 + 11 * closing, trouble_colour, false, 2, true)
	draw_rect(_from_map() * world_view.camera.view(), outline_colour, false, 1)


func point_of(tile: Vector2) -> Vector2:
	return _from_map() * Iso.middle_of(tile)


## From the map's pixels to this control's.
func _from_map() -> Transform2D:
	var shrink: Vector2 = size / (Iso.HALF_TILE * 2 * Rules.map.size)
	return Transform2D(0, shrink, 0, Vector2(size.x / 2, 0))


func _forget_pings() -> void:
	_pings.clear()


func _redraw() -> void:
	queue_redraw()


func _present(frame: Dictionary) -> void:
	if frame.has("overview"):
		var side := int(sqrt(frame.overview.size() / 4.0))
		_overview.fill(side, side, Image.FORMAT_RGBA8, frame.overview)
		_land.material.set_shader_parameter(&"overview", _overview)
		_land.material.set_shader_parameter(&"dusk", frame.plane == WorldView.GLOAM)
		_land.show()
	_gathering = frame.get("gathering", _gathering)
	_pins = frame.get("pins", _pins)
	queue_redraw()


func _hear(cue: Dictionary) -> void:
	if cue.kind != "alarm" or cue.place == null or _pings.size() >= MOST_PINGS:
		return
	var tile := Vector2(cue.place[0], cue.place[1])
	var near := func(other: Vector2) -> bool:
		return point_of(other).distance_to(point_of(tile)) < PING_SPACING
	if world_view and cue.place[2] == world_view.plane and not _pings.keys().any(near):
		_pings[tile] = PING_SECONDS
