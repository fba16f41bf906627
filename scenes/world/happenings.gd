class_name Happenings
extends Node2D
## Shows the cues that happen in view, as rising icons and as brief effects.

const EFFECTS := "res://scenes/world/effects/%s.tscn"
## By kind of cue. A purchase shows the icon of its good instead.
const ICON_OF: Dictionary[String, String] = {
	"potion": "healing_potion",
	"gear": "weapon",
	"study": "study",
	"lodging": "lodging",
	"leisure": "leisure",
	"training": "training",
	"till": "till",
	"tax": "tax",
	"caravan": "caravan",
	"loot": "gold",
	"bounty": "gold",
	"theft": "skull",
	"recruit": "recruit",
	"level_up": "level_up",
	"built": "upgrade",
	"upgrade": "upgrade",
	"repair": "repair",
	"chest": "chest",
	"discovery": "discovery",
	"flag_taken": "flag_taken",
	"flag_refused": "flag_refused",
}
const EFFECT_OF: Dictionary[String, String] = {"razed": "collapse", "built": "dust", "level_up": "blessing"}
const ANSWERS: Array[String] = ["flag_taken", "flag_refused"]
## How high over the ground, in the map's pixels, an icon starts when it has no head to start from.
const USUAL_HEIGHT := 70.0
## In the screen's pixels: how far apart icons stand that start together.
const STACKING := 26.0
## In the screen's pixels: sums of one sort that are this near are added up.
const MERGING := 80.0

@export var camera: MapCamera
@export var signs: Signs
@export var icon_scene: PackedScene
@export var answer_scene: PackedScene
@export var most_icons := 32
@export var most_effects := 20

var plane := 0

var _scenes: Dictionary[String, PackedScene] = {}
var _waiting: Array[Dictionary] = []
var _last_turn := 0
var _started_at: Array[Vector2] = []

@onready var _icons: Node2D = $Icons
@onready var _effects: Node2D = $Effects


func _process(_delta: float) -> void:
	_started_at.clear()
	while _waiting and FrameBudget.gives_turn(_last_turn):
		_last_turn = Engine.get_process_frames()
		_show(_waiting.pop_front())
	for icon: RisingIcon in _icons.get_children():
		icon.scale = Vector2.ONE / camera.zoom
		var head := signs.head_of(icon.follows) if icon.follows else Vector2.INF
		if head.is_finite():
			icon.position = head


func clear() -> void:
	_waiting.clear()
	for each in _icons.get_children() + _effects.get_children():
		each.queue_free()


func present(cue: Dictionary) -> void:
	if _waiting.size() >= most_icons or cue.place == null or cue.place[2] != plane:
		return
	var bursts: bool = cue.kind == "power" or EFFECT_OF.has(cue.kind)
	var shows := bursts or (ICON_OF.has(cue.kind) and camera.detail() == MapCamera.Detail.SPRITES)
	if shows and camera.view().grow(USUAL_HEIGHT * 2).has_point(_place_of(cue)):
		_waiting.append(cue)


func _place_of(cue: Dictionary) -> Vector2:
	return Iso.middle_of(Vector2(cue.place[0], cue.place[1]))


func _show(cue: Dictionary) -> void:
	var place := _place_of(cue)
	if cue.kind == "power":
		_show_power(cue.what, place)
	elif EFFECT_OF.has(cue.kind):
		_burst(_effect(EFFECT_OF[cue.kind]), place, Rules.map.footprints.get(cue.what, 1) * 0.7)
	if ICON_OF.has(cue.kind) and camera.detail() == MapCamera.Detail.SPRITES:
		_raise_icon(cue, place)


## A power has the scene that bears its id, or else the one that the rules say it is like.
func _show_power(id: String, place: Vector2) -> void:
	var power: Dictionary = Rules.map.powers.get(id, {like = "blessing", radius = 0})
	var scene := _effect(id)
	_burst(scene if scene else _effect(power.like), place, maxf(power.radius, 0.7))


func _burst(scene: PackedScene, place: Vector2, radius: float) -> void:
	if scene and _effects.get_child_count() < most_effects:
		var burst: Burst = scene.instantiate()
		burst.position = place
		_effects.add_child(burst)
		burst.start(radius)


func _raise_icon(cue: Dictionary, place: Vector2) -> void:
	var picture := Widgets.icon(Rules.map.icons.get(cue.what, ICON_OF[cue.kind]))
	var answers: bool = cue.kind in ANSWERS
	for other: RisingIcon in [] if answers else _icons.get_children():
		var gap := other.position.distance_to(place + Vector2.UP * USUAL_HEIGHT) * camera.zoom
		if gap < MERGING and other.takes(picture, cue.gold):
			other.add(cue.gold)
			return
	if _icons.get_child_count() >= most_icons:
		return
	var icon: RisingIcon = (answer_scene if answers else icon_scene).instantiate()
	icon.follows = cue.subject if answers else 0
	icon.position = place + Vector2.UP * (USUAL_HEIGHT + STACKING * _started_at.count(place) / camera.zoom)
	icon.scale = Vector2.ONE / camera.zoom
	_icons.add_child(icon)
	icon.start(picture, cue.gold)
	_started_at.append(place)


## Null if there is no such scene.
func _effect(id: String) -> PackedScene:
	if not _scenes.has(id):
		_scenes[id] = load(EFFECTS % id) if ResourceLoader.exists(EFFECTS % id) else null
	return _scenes[id]
