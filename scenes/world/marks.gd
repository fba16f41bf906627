class_name Marks
extends Node2D
## Rings, lines, labels and tiles that the panels lay over the map.
##
## Each tone has a shape as well as a colour. Good is solid, with a circle. Warn is dashed, with a
## triangle. Bad has teeth, and a diamond.

const BADGE_SIDES := {good = 16, warn = 3, bad = 4}
const BADGE_RADIUS := 5.5
const TILE_INSETS := {good = 0.92, plain = 0.92, warn = 0.7, bad = 0.92}
## In the screen's pixels. Of the labels in one such cell, only the last is drawn.
const LABEL_CELL := Vector2(40, 22)
## More marks than this are drawn in the frame after the one that sorts them.
const MANY := 200
const INK := Color(0.07, 0.05, 0.04, 0.85)

@export var tones: Dictionary[String, Color] = {
	"good": Color(0.5, 1.0, 0.42),
	"warn": Color(1.0, 0.85, 0.2),
	"bad": Color(1.0, 0.3, 0.24),
	"plain": Color(1.0, 0.97, 0.88)
}
@export var line_width := 2.5
@export_range(0, 1) var line_opacity := 0.7
@export var font_size := 15

## A mark that names another plane is not drawn.
var plane := 0:
	set(shown):
		plane = shown
		show_marks(_marks)

var _marks: Array = []
## Those on this plane.
var _by_shape: Dictionary[String, Array] = {}
var _zoom := 1.0
var _area := Rect2()
## By tone: the triangles of its badge, and a colour for each of their corners.
var _badges: Dictionary[String, PackedVector2Array] = {}
var _badge_colours: Dictionary[String, PackedColorArray] = {}


func _ready() -> void:
	for tone: String in BADGE_SIDES:
		var corners := PackedVector2Array()
		var turn: float = TAU / BADGE_SIDES[tone]
		for side: int in range(1, BADGE_SIDES[tone] - 1):
			for corner: int in [0, side, side + 1]:
				corners.append(Vector2.UP.rotated(turn * corner) * BADGE_RADIUS)
		_badges[tone] = corners
		_badge_colours[tone] = PackedColorArray()
		_badge_colours[tone].resize(corners.size())
		_badge_colours[tone].fill(tones[tone])


func show_marks(marks: Array) -> void:
	var rings: Array = _by_shape.get("ring", [])
	_marks = marks
	_by_shape = {ring = [], line = [], strokes = [], tiles = [], label = []}
	for mark: Dictionary in marks:
		if mark.get("plane", plane) == plane and mark.get("radius", 1) > 0:
			_by_shape[mark.shape].append(mark)
	if _by_shape.ring != rings:
		$Rings.show_rings(_by_shape.ring, tones)
	if marks.size() > MANY:
		await get_tree().process_frame
	queue_redraw()


## Lines and words keep their size on the screen, and only those near the view are drawn.
func follow(camera: MapCamera) -> void:
	var view := camera.view()
	if camera.zoom != _zoom or not _area.encloses(view):
		_zoom = camera.zoom
		_area = view.grow(view.size.x / 2)
		queue_redraw()


func _draw() -> void:
	var painters := {line = _draw_stroke, strokes = _draw_strokes, tiles = _draw_tiles}
	for shape: String in painters:
		for mark: Dictionary in _by_shape.get(shape, []):
			painters[shape].call(_places(mark.points), mark.get("tone", "plain"))
	_draw_labels(_legible(_by_shape.get("label", [])))


func _places(points: Variant) -> PackedVector2Array:
	var places := PackedVector2Array()
	for index in range(0, len(points) - 1, 2):
		places.append(Iso.middle_of(Vector2(points[index], points[index + 1])))
	return places


func _draw_stroke(points: PackedVector2Array, tone: String) -> void:
	if points.size() < 2:
		return
	var width := line_width / _zoom
	var colour := Color(tones[tone], line_opacity)
	draw_polyline(points, Color(INK, 0.25), width * 1.5, true)
	if tone != "warn":
		draw_polyline(points, colour, width * 0.6, true)
	if tone == "warn" or tone == "bad":
		var strokes := _dashes(points, width * 7, tone == "bad")
		if strokes:
			draw_multiline(strokes, colour, width * 0.6, true)


func _draw_strokes(ends: PackedVector2Array, tone: String) -> void:
	if ends:
		draw_multiline(ends, Color(INK, 0.45), line_width * 2.4 / _zoom, true)
		draw_multiline(ends, tones[tone], line_width * 1.3 / _zoom, true)


## Pairs of points, one pair every `gap`: along the line, or across it.
func _dashes(points: PackedVector2Array, gap: float, across: bool) -> PackedVector2Array:
	var ends := PackedVector2Array()
	var along := 0.0
	for index in points.size() - 1:
		var length := points[index].distance_to(points[index + 1])
		var way := points[index].direction_to(points[index + 1])
		var half := (way.orthogonal() if across else way) * gap * 0.3
		while along < length:
			var middle := points[index] + way * along
			ends.append(middle - half)
			ends.append(middle + half)
			along += gap
		along -= length
	return ends


func _draw_tiles(places: PackedVector2Array, tone: String) -> void:
	var crosses := PackedVector2Array()
	for place in places:
		if _area.has_point(place):
			var corners := Iso.diamond(place, TILE_INSETS[tone]).slice(1)
			draw_primitive(corners, [Color(tones[tone], 0.5)], [])
			if tone == "bad":
				crosses.append_array([corners[0], corners[2], corners[1], corners[3]])
	if crosses:
		draw_multiline(crosses, INK, line_width / _zoom)


## By their places, which are in the screen's pixels from the map's origin.
func _legible(labels: Array) -> Dictionary[Vector2, Dictionary]:
	var cells: Dictionary[Vector2, Vector2] = {}
	var legible: Dictionary[Vector2, Dictionary] = {}
	for label: Dictionary in labels:
		var place := Iso.middle_of(Vector2(label.x, label.y))
		if _area.has_point(place):
			var cell := (place * _zoom / LABEL_CELL).floor()
			legible.erase(cells.get(cell, Vector2.INF))
			cells[cell] = place * _zoom
			legible[place * _zoom] = label
	return legible


## All the plates, then all the badges, then all the words, so that each lot is one draw call.
func _draw_labels(labels: Dictionary[Vector2, Dictionary]) -> void:
	var font := Lettering.font()
	var corners := PackedVector2Array()
	var colours := PackedColorArray()
	var words: Array[Callable] = []
	draw_set_transform(Vector2.ZERO, 0, Vector2.ONE / _zoom)
	for place in labels:
		var text: String = labels[place].text
		var tone: String = labels[place].get("tone", "plain")
		var badge := float(font_size) if BADGE_SIDES.has(tone) else 0.0
		var size := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size) + Vector2(badge, 0)
		draw_rect(Rect2(place - size / 2, size).grow_individual(5, 1, 5, 1), INK)
		if badge:
			corners.append_array(Transform2D(0, place + Vector2(5 - size.x / 2, 0)) * _badges[tone])
			colours.append_array(_badge_colours[tone])
		var baseline := place + Vector2(badge, font.get_ascent(font_size)) - size / 2
		words.append(
			draw_string.bind(font, baseline, text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size, tones[tone])
		)
	if corners:
		RenderingServer.canvas_item_add_triangle_array(get_canvas_item(), [], corners, colours)
	for write in words:
		write.call()
