class_name Marks
extends Node2D
## Rings, lines, labels and tiles that the panels lay over the map.
##
## Each tone has a shape as well as a colour. Good is solid, with a circle. Warn is dashed, with a
## triangle. Bad has teeth, and a diamond.

const BADGE_SIDES := {good = 16, warn = 3, bad = 4}
const TILE_INSETS := {good = 0.92, plain = 0.92, warn = 0.7, bad = 0.92}
const INK := Color(0.07, 0.05, 0.04, 0.85)

@export var tones: Dictionary[String, Color] = {
	"good": Color(0.5, 1.0, 0.42),
	"warn": Color(1.0, 0.85, 0.2),
	"bad": Color(1.0, 0.3, 0.24),
	"plain": Color(1.0, 0.97, 0.88)
}
@export var line_width := 2.5
@export var font_size := 15

## A mark that names another plane is not drawn.
var plane := 0:
	set(shown):
		plane = shown
		queue_redraw()

var _marks: Array = []
var _zoom := 1.0
var _area := Rect2()


func show_marks(marks: Array) -> void:
	_marks = marks
	queue_redraw()


## Lines and words keep their size on the screen, and only those near the view are drawn.
func follow(camera: MapCamera) -> void:
	var view := camera.view()
	if camera.zoom != _zoom or not _area.encloses(view):
		_zoom = camera.zoom
		_area = view.grow(view.size.x / 2)
		queue_redraw()


func _draw() -> void:
	var here := _marks.filter(func(mark: Dictionary) -> bool: return mark.get("plane", plane) == plane)
	for mark: Dictionary in here:
		var tone: String = mark.get("tone", "plain")
		match mark.shape:
			"ring":
				_draw_ring(Iso.middle_of(Vector2(mark.x, mark.y)), mark.radius, tone)
			"line":
				_draw_stroke(_places(mark.points), tone)
			"strokes":
				_draw_strokes(_places(mark.points), tone)
			"tiles":
				_draw_tiles(_places(mark.points), tone)
	for mark: Dictionary in here:
		if mark.shape == "label":
			_draw_label(Iso.middle_of(Vector2(mark.x, mark.y)), mark.text, mark.get("tone", "plain"))


func _places(points: Variant) -> PackedVector2Array:
	var places := PackedVector2Array()
	for index in range(0, len(points) - 1, 2):
		places.append(Iso.middle_of(Vector2(points[index], points[index + 1])))
	return places


func _draw_ring(centre: Vector2, radius: float, tone: String) -> void:
	if radius > 0 and _area.grow(radius * Iso.UNIT_CIRCLE.x).has_point(centre):
		var outline := Iso.circle(centre, radius, clampi(int(radius * _zoom * 8), 16, 96))
		draw_colored_polygon(outline.slice(1), Color(tones[tone], 0.07))
		_draw_stroke(outline, tone)


func _draw_stroke(points: PackedVector2Array, tone: String) -> void:
	if points.size() < 2:
		return
	var width := line_width / _zoom
	draw_polyline(points, Color(INK, 0.45), width * 1.8, true)
	if tone != "warn":
		draw_polyline(points, tones[tone], width * 0.8, true)
	if tone == "warn" or tone == "bad":
		var strokes := _dashes(points, width * 7, tone == "bad")
		if strokes:
			draw_multiline(strokes, tones[tone], width * 0.8, true)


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


func _draw_label(place: Vector2, words: String, tone: String) -> void:
	if not _area.has_point(place):
		return
	var font := Lettering.font()
	var badge := float(font_size) if BADGE_SIDES.has(tone) else 0.0
	var size := font.get_string_size(words, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size) + Vector2(badge, 0)
	var plate := Rect2(-size / 2, size).grow_individual(5, 1, 5, 1)
	draw_set_transform(place, 0, Vector2.ONE / _zoom)
	draw_rect(plate, INK)
	if badge:
		var corners := PackedVector2Array()
		for corner: int in BADGE_SIDES[tone]:
			corners.append(
				Vector2(5 - size.x / 2, 0) + Vector2.UP.rotated(TAU * corner / BADGE_SIDES[tone]) * 5.5
			)
		draw_colored_polygon(corners, tones[tone])
	var baseline := Vector2(badge, font.get_ascent(font_size)) - size / 2
	draw_string(font, baseline, words, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size, tones[tone])
	draw_set_transform(Vector2.ZERO)
