@tool
class_name GroundRing
extends Node2D
## A ring that lies on the ground.

## In tiles.
@export var radius := 1.0:
	set(tiles):
		if tiles != radius:
			radius = tiles
			queue_redraw()
@export var colour := Color.WHITE
@export var width := 3.0
@export var pulses := false


func _ready() -> void:
	set_process(pulses and not Engine.is_editor_hint())


func _process(_delta: float) -> void:
	scale = Vector2.ONE * lerpf(0.94, 1.06, MapClock.pulse())
	modulate.a = lerpf(0.5, 1.0, MapClock.pulse())


func _draw() -> void:
	var outline := Iso.circle(Vector2.ZERO, radius)
	draw_colored_polygon(outline.slice(1), Color(colour, 0.16))
	draw_polyline(outline, Color(0, 0, 0, 0.35), width + 3, true)
	draw_polyline(outline, colour, width, true)
