class_name Crowd
extends Node2D
## Draws a frame's table of sprites: units, props, corpses, missiles and dots. Also finds things in it.

## The layout of host/frames_sprites.py, in bytes.
const ENTRY_BYTES := 64
const START := 0
const END := 8
const LOOK := 16
const STYLE := 48
const SCALE := 52
const ENTRIES_A_ROW := 256
const DOT_STYLE := 5
const DOT_REACH := 8.0
## In the screen's pixels, when it is too far off to shrink any more.
const TALLEST_FLAG := 70.0
const TALLEST_FIGURE := 160.0
const LOWEST_FIGURE := 24.0
## Clicks near the edge of a sprite's rectangle are mostly on the ground beside it.
const CLICKABLE_WIDTH := 0.75

## The node, sorted by y, that also holds the buildings.
@export var standing: Node2D
@export var slice_material: ShaderMaterial
@export var atlas: SpriteAtlas
@export var clock: MapClock

var _table := DataTexture.new()
var _slices: Array[SpriteRun] = []
var _bytes := PackedByteArray()
## In the order of their feet: each thing that can be selected, its depth, and its entry in the table.
var _things := PackedInt64Array()
var _feet := PackedFloat32Array()
var _entries := PackedInt32Array()
var _banner_look := 0


func begin(sheet_names: Array, fog: Texture2D) -> void:
	atlas.begin(sheet_names)
	_banner_look = sheet_names.find("props/flag_banner")
	_bytes.clear()
	_things.clear()
	_feet.clear()
	_table.fill(1, 1, Image.FORMAT_RGBAF, PackedColorArray([Color.BLACK]).to_byte_array())
	for slice in _slices:
		slice.queue_free()
	_slices.clear()
	var materials: Array[ShaderMaterial] = [slice_material]
	for run: SpriteRun in get_children():
		run.cover(0, 0)
		materials.append(run.material)
	var textures := {
		table = _table, fog = fog, sheets = atlas.sheets, pictures = atlas.pictures, masks = atlas.masks
	}
	for each in materials:
		for uniform: StringName in textures:
			each.set_shader_parameter(uniform, textures[uniform])


func present(frame: Dictionary) -> void:
	atlas.want(frame.looks)
	if _bytes.is_empty() or Rules.speed == 0:
		atlas.finish()
	_bytes = frame.table
	_things = frame.things
	_feet = frame.feet
	_entries = frame.entries
	@warning_ignore("integer_division")
	_table.fill(ENTRIES_A_ROW * 4, _bytes.size() / ENTRY_BYTES / ENTRIES_A_ROW, Image.FORMAT_RGBAF, _bytes)
	$Shadows.cover(0, frame.drawn)
	$Silhouettes.cover(0, 0 if frame.dots else frame.drawn)
	$HealthBars.cover(0, 0 if frame.dots else frame.drawn)
	$Dots.cover(frame.drawn, frame.dots)
	var slices: PackedFloat32Array = frame.slices
	while _slices.size() * 3 < slices.size():
		_slices.append(SpriteRun.new())
		_slices[-1].material = slice_material.duplicate()
		standing.add_child(_slices[-1])
	for index in _slices.size():
		if index * 3 < slices.size():
			_slices[index].cover(int(slices[index * 3]), int(slices[index * 3 + 1]), slices[index * 3 + 2])
		else:
			_slices[index].cover(0, 0)


## Gives a unit a health bar even while it is unhurt. Call it again after each frame.
func single_out(thing: int) -> void:
	var entry := -1
	var index := _things.find(thing)
	while index >= 0 and (entry < 0 or _bytes.decode_float(entry * ENTRY_BYTES + ENTRY_BYTES - 4) == 0):
		entry = _entries[index]
		index = _things.find(thing, index + 1)
	$HealthBars.material.set_shader_parameter(&"selected", entry)


## The rectangle of a thing's figure as it is drawn now, with no area if it is not in view.
func body_of(thing: int) -> Rect2:
	var index := _things.find(thing)
	return _body(index) if index >= 0 else Rect2()


func feet_of(thing: int) -> Vector2:
	var index := _things.find(thing)
	return _feet_now(index) if index >= 0 else Vector2.INF


## The thing whose figure is at a place, hidden or not, or 0. Of several, a Banner, or else the one
## whose middle is nearest.
func thing_at(place: Vector2) -> int:
	var zoom := get_canvas_transform().get_scale().x
	var reach := maxf(TALLEST_FIGURE, TALLEST_FLAG / zoom)
	var first := _feet.bsearch(place.y - maxf(LOWEST_FIGURE, DOT_REACH / zoom))
	var last := _feet.bsearch(place.y + reach)
	var nearest := INF
	var found := 0
	for index in range(first, last):
		var at := _entries[index] * ENTRY_BYTES
		if absf(_bytes.decode_float(at + END) - place.x) > reach:
			continue
		var body := _body(index)
		var is_banner := _bytes.decode_float(at + LOOK) == _banner_look
		var gap := 0.0 if is_banner else body.get_center().distance_squared_to(place)
		if gap < nearest and body.has_point(place):
			nearest = gap
			found = _things[index]
	return found


func _feet_now(index: int) -> Vector2:
	var at := _entries[index] * ENTRY_BYTES
	return _vector(at + START).lerp(_vector(at + END), clock.progress())


func _body(index: int) -> Rect2:
	var at := _entries[index] * ENTRY_BYTES
	if _bytes.decode_float(at + STYLE) == DOT_STYLE:
		return Rect2(_feet_now(index), Vector2.ZERO).grow(DOT_REACH / get_canvas_transform().get_scale().x)
	var body := atlas.bodies[int(_bytes.decode_float(at + LOOK))]
	var stature := _bytes.decode_float(at + SCALE)
	var spare := -body.size.x * stature * (1 - CLICKABLE_WIDTH) / 2
	body = Rect2(_feet_now(index) + body.position * stature, body.size * stature)
	return body.grow_individual(spare, 0, spare, 0)


func _vector(at: int) -> Vector2:
	return Vector2(_bytes.decode_float(at), _bytes.decode_float(at + 4))
