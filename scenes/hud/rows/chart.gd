@tool
extends PanelContainer
## A line over time. Each height is a share of the greatest.

const FILL_ALPHA := 0.35

var _heights: Array = [0.6, 0.3, 0.35, 0.2, 0.5, 0.45, 1.0, 0.7]


func _ready() -> void:
	%Plot.draw.connect(_draw_plot.bind(%Plot))


func present(row: Dictionary) -> void:
	_heights = row.heights
	%Most.text = row.most
	%Start.text = row.start
	%End.text = row.end
	%Plot.queue_redraw()


func _draw_plot(plot: Control) -> void:
	var faint := Color(get_theme_color(&"faint", &"Tones"), FILL_ALPHA)
	var fill := PackedColorArray([Color(get_theme_color(&"gold", &"Tones"), FILL_ALPHA)])
	var ground := plot.size.y
	for level: float in [0.0, ground / 2, ground]:
		plot.draw_dashed_line(Vector2(0, level), Vector2(plot.size.x, level), faint)
	var points := PackedVector2Array()
	for index in _heights.size():
		points.append(plot.size * Vector2(index / (_heights.size() - 1.0), 1.0 - _heights[index]))
	for index in points.size() - 1:
		var from := points[index]
		var to := points[index + 1]
		var strip := PackedVector2Array([from, to, Vector2(to.x, ground), Vector2(from.x, ground)])
		plot.draw_primitive(strip, fill, PackedVector2Array())
	plot.draw_polyline(points, get_theme_color(&"warn", &"Tones"), 1.5, true)
