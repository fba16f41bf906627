class_name SpriteRun
extends Node2D
## Draws a run of entries of the sprite table in one call, with its own material's shader.

const EVERYWHERE := Rect2(-1e6, -1e6, 2e6, 2e6)
const FEWEST_QUADS := 16

## The quads are all alike, so runs share them: one MultiMesh for each power of two.
static var _quads: Dictionary[int, MultiMesh] = {}

var _span := Vector3.ZERO
var _capacity := 0


static func quad() -> ArrayMesh:
	var corners := PackedVector2Array([Vector2.ZERO, Vector2.RIGHT, Vector2.ONE, Vector2.DOWN])
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_TEX_UV] = corners
	arrays[Mesh.ARRAY_INDEX] = PackedInt32Array([0, 1, 2, 0, 2, 3])
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return mesh


static func _quads_for(count: int) -> MultiMesh:
	if not _quads.has(count):
		var unmoved := PackedFloat32Array([1, 0, 0, 0, 0, 1, 0, 0])
		while unmoved.size() < count * 8:
			unmoved += unmoved
		var quads := MultiMesh.new()
		quads.mesh = quad()
		quads.instance_count = count
		quads.buffer = unmoved
		_quads[count] = quads
	return _quads[count]


func _draw() -> void:
	if _capacity:
		RenderingServer.canvas_item_set_custom_rect(get_canvas_item(), true, EVERYWHERE)
		draw_multimesh(_quads_for(_capacity), null)


## `depth` is where the run is sorted among the buildings.
func cover(first: int, count: int, depth := 0.0) -> void:
	var span := Vector3(first, count, depth)
	if span == _span:
		return
	_span = span
	position.y = depth
	material.set_shader_parameter(&"span", span)
	var capacity := maxi(nearest_po2(count), FEWEST_QUADS) if count else 0
	if capacity != _capacity:
		_capacity = capacity
		queue_redraw()
