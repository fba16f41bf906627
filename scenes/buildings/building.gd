class_name BuildingLook
extends Node2D
## Shows one building as a site, or standing at its level, with its damage.
##
## The scene has three groups, which an artist may fill as they like. "Levels" has a child for each
## level and "Site" one for each stage of construction, each with a sprite called "Body". The children
## of "Damage" appear one after another as it is harmed: on a site, at the markers in its stage's "Blazes".

const HALF_TILE := Vector2(32, 16)
## The first blaze shows below this share of health, and the last below the second.
const FIRST_BLAZE_HEALTH := 0.7
const LAST_BLAZE_HEALTH := 0.3
const SCORCHED := Color(0.62, 0.56, 0.54)

## The side of the square footprint, in tiles.
@export_range(1, 8) var footprint: int = 1
## The rubble that it leaves.
@export var ruin: PackedScene
## What its body is drawn with when a rival owns it.
@export var rival_paint: Material

var _shown: Node2D
## Where the scene has each child of "Damage".
var _blaze_places: Array[Vector2] = []


## Takes level (from 1), progress (below 1 while it is a site), intact (0 to 1) and faction.
func present(state: Dictionary) -> void:
	var level: int = state.get("level", 1)
	var progress: float = state.get("progress", 1.0)
	var standing := progress >= 1.0
	var levels: Node2D = $Levels
	var site: Node2D = $Site
	levels.visible = standing
	site.visible = not standing
	if standing:
		_show_only(levels, level - 1)
	else:
		_show_only(site, floori(progress * site.get_child_count()))
	if rival_paint:
		_body().material = rival_paint if state.get("faction") == Town.RIVAL else null
	_place_blazes(_shown.get_node_or_null(^"Blazes"))
	_show_damage(state.get("intact", 1.0))


## Whether a point in this node's own space is on the footprint or on the sprite.
func covers(local_point: Vector2) -> bool:
	var tiles := (local_point / HALF_TILE).abs()
	if tiles.x + tiles.y <= footprint:
		return true
	return _body().is_pixel_opaque(_body_transform().affine_inverse() * local_point)


## The sprite's rectangle in this node's own space.
func body_rect() -> Rect2:
	return _body_transform() * _body().get_rect()


func _show_only(group: Node2D, index: int) -> void:
	_shown = group.get_child(clampi(index, 0, group.get_child_count() - 1))
	for look: Node2D in group.get_children():
		look.visible = look == _shown


func _place_blazes(markers: Node) -> void:
	var blazes := $Damage.get_children()
	if _blaze_places.is_empty():
		_blaze_places.assign(blazes.map(func(blaze: Node2D) -> Vector2: return blaze.position))
	for index in blazes.size():
		blazes[index].position = _blaze_places[index]
		if markers and markers.get_child_count():
			var marker: Node2D = markers.get_child(index % markers.get_child_count())
			blazes[index].position = marker.get_relative_transform_to_parent(self).origin


func _show_damage(health: float) -> void:
	_body().self_modulate = SCORCHED.lerp(Color.WHITE, minf(1.0, health / FIRST_BLAZE_HEALTH))
	var blazes := $Damage.get_children()
	for index in blazes.size():
		var blaze: Node2D = blazes[index]
		var share := index / maxf(1.0, blazes.size() - 1)
		blaze.visible = health < lerpf(FIRST_BLAZE_HEALTH, LAST_BLAZE_HEALTH, share)


func _body() -> Sprite2D:
	var look: Node = _shown if _shown else $Levels.get_child(0)
	return look.get_node("Body")


func _body_transform() -> Transform2D:
	return _body().get_relative_transform_to_parent(self)
