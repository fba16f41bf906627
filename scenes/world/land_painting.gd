class_name LandPainting
extends SubViewport
## Keeps a picture of the land in view, pixel for pixel, so that the costly terrain shader runs seldom.
##
## The picture wraps round at its edges, so a pan paints only the strips that come into view.

## More changed places than this, and it is all painted afresh.
const MOST_PATCHES := 48

## The picture's pixels to one of the map's.
var _scale := 1.0
## These count the picture's pixels from the map's origin, before they wrap.
var _view := Rect2i()
var _painted := Rect2i()
var _patches: Array[Rect2i] = []

@onready var terrain: Node2D = $Terrain


func _ready() -> void:
	RenderingServer.frame_pre_draw.connect(_paint)


func follow(view: Rect2, pixels: Vector2i, scale: float) -> void:
	if scale != _scale or size != pixels:
		_scale = scale
		size = pixels
		outdate_all()
	_view = Rect2i((view.get_center() * scale - pixels / 2.0).floor(), pixels)


## After how many of the map's pixels the picture repeats.
func period() -> Vector2:
	return Vector2(size) / _scale


func outdate_all() -> void:
	_painted = Rect2i()
	_patches.clear()


## `area` is in the map's pixels.
func outdate(area: Rect2) -> void:
	var patch := Rect2i(area.position * _scale, area.size * _scale).grow(2).intersection(_painted)
	if patch.has_area():
		_patches.append(patch)
	if _patches.size() > MOST_PATCHES:
		outdate_all()


func _paint() -> void:
	if _painted == _view and _patches.is_empty():
		return
	var kept := _painted.intersection(_view)
	RenderingServer.canvas_item_clear(terrain.get_canvas_item())
	for strip in _strips_round(kept):
		_paint_wrapped(strip)
	for patch in _patches:
		_paint_wrapped(patch.intersection(kept))
	render_target_update_mode = UPDATE_ONCE
	_painted = _view
	_patches.clear()


## The rest of the view.
func _strips_round(kept: Rect2i) -> Array[Rect2i]:
	if not kept.has_area():
		return [_view]
	var band := Rect2i(_view.position.x, kept.position.y, _view.size.x, kept.size.y)
	return [
		_view.grow_side(SIDE_BOTTOM, kept.position.y - _view.end.y),
		_view.grow_side(SIDE_TOP, _view.position.y - kept.end.y),
		band.grow_side(SIDE_RIGHT, kept.position.x - _view.end.x),
		band.grow_side(SIDE_LEFT, _view.position.x - kept.end.x),
	]


## The shader is given the map's pixels, and a transform takes them to their place in the picture.
func _paint_wrapped(part: Rect2i) -> void:
	var first := part.position - Vector2i(posmod(part.position.x, size.x), posmod(part.position.y, size.y))
	for lap: Vector2i in [Vector2i.ZERO, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.ONE]:
		var origin := first + lap * size
		var piece := Rect2(part.intersection(Rect2i(origin, size)))
		if piece.has_area():
			var to_picture := Transform2D(0, Vector2.ONE * _scale, 0, -origin)
			RenderingServer.canvas_item_add_set_transform(terrain.get_canvas_item(), to_picture)
			piece = Rect2(piece.position / _scale, piece.size / _scale)
			RenderingServer.canvas_item_add_rect(terrain.get_canvas_item(), piece, Color.WHITE)
