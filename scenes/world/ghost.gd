class_name Ghost
extends Node2D
## A building or a flag that is about to be placed, on its footprint. One that may not be is crossed out.

@export var town: Town
@export var allowed_tint := Color(0.85, 1.15, 0.85, 0.8)
@export var refused_tint := Color(1.3, 0.5, 0.45, 0.65)
@export var allowed_ground := Color(0.5, 1.0, 0.42)
@export var refused_ground := Color(1.0, 0.3, 0.24)

var _kind := ""
var _size := 1
var _allowed := true
var _look: Node2D
var _zoom := 1.0


func present(kind: String, tile: Vector2i, allowed: bool) -> void:
	if kind != _kind:
		_kind = kind
		_size = Rules.map.get("footprints", {}).get(kind, 1)
		if _look:
			_look.queue_free()
		_look = _flag(kind) if kind.begins_with("flag_") else town.instance_of(kind)
		if _look:
			add_child(_look)
	if _look:
		_look.modulate = allowed_tint if allowed else refused_tint
	_allowed = allowed
	_scale_flag()
	position = Iso.footprint_centre(tile, _size)
	show()
	queue_redraw()


func follow(camera: MapCamera) -> void:
	_zoom = camera.zoom
	_scale_flag()


## As large as it will be on the map.
func _scale_flag() -> void:
	if _look is SheetSprite and Rules.map:
		var tall: float = Rules.map.tall_flag_scale if _kind == "flag_banner" else 1.0
		_look.scale = Vector2.ONE * tall * maxf(Rules.map.least_flag_zoom / _zoom, 1)


func _draw() -> void:
	var colour := allowed_ground if _allowed else refused_ground
	var outline := Iso.diamond(Vector2.ZERO, _size)
	draw_colored_polygon(outline.slice(1), Color(colour, 0.3))
	draw_polyline(outline, colour, 2.5, true)
	if not _allowed:
		draw_multiline([outline[0], outline[2], outline[1], outline[3]], colour, 4.0, true)


func _flag(kind: String) -> Sprite2D:
	var sheet := Sheet.named("props/" + kind)
	return SheetSprite.new(sheet) if sheet else null
