@tool
extends Control
## A sign for each point, in groups of ten: the unit's own, then those added, then those lost.

const GROUP := 10
const GROUPS_A_LINE := 2
const STEP := Vector2(8, 15)
const GAP := 7.0

@export var pip: Texture2D

var _points := {own = 9, added = 3, lost = 2}


func present(points: Dictionary) -> void:
	_points = points
	var total: int = points.own + points.added + points.lost
	custom_minimum_size.y = STEP.y * ceili(total / float(GROUP * GROUPS_A_LINE))
	queue_redraw()


func _draw() -> void:
	var index := 0
	for source: String in ["own", "added", "lost"]:
		for _point: int in _points[source]:
			var column := index % (GROUP * GROUPS_A_LINE)
			var place := Vector2(column, floori(index / float(GROUP * GROUPS_A_LINE))) * STEP
			place.x += GAP * floori(column / float(GROUP))
			draw_texture(pip, place, get_theme_color(source, &"Tones"))
			index += 1
