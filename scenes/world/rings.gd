extends Node2D
## Draws any number of the marks' rings in one call.

const PATTERNS := {warn = 1, bad = 2}

var _quads := MultiMesh.new()


func _init() -> void:
	_quads.mesh = SpriteRun.quad()
	_quads.use_colors = true
	_quads.use_custom_data = true


func _draw() -> void:
	if _quads.instance_count:
		RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, SpriteRun.EVERYWHERE)
		draw_multimesh(_quads, null)


func show_rings(rings: Array, tones: Dictionary[String, Color]) -> void:
	if _quads.instance_count != rings.size():
		_quads.instance_count = rings.size()
		queue_redraw()
	for index in rings.size():
		var ring: Dictionary = rings[index]
		var tone: String = ring.get("tone", "plain")
		_quads.set_instance_transform_2d(index, Transform2D(0, Iso.middle_of(Vector2(ring.x, ring.y))))
		_quads.set_instance_color(index, tones[tone])
		_quads.set_instance_custom_data(index, Color(ring.radius, PATTERNS.get(tone, 0), 0))
