class_name Signs
extends Node2D
## What hangs over things and lies round them: rewards, crests, buildings' bars, and rings.

@export var crowd: Crowd
@export var town: Town
@export var reward_scene: PackedScene
@export var crest_scene: PackedScene
@export var bar_scene: PackedScene
@export var raid_ring_scene: PackedScene

var selected := 0:
	set(thing):
		var before := selected
		selected = thing
		crowd.single_out(thing)
		_sign_building(before)
		_sign_building(thing)

## Each by the id of its thing.
var _rewards: Dictionary[int, Node2D] = {}
var _crests: Dictionary[int, Node2D] = {}
var _bars: Dictionary[int, Node2D] = {}
var _raid_rings: Dictionary[int, Node2D] = {}
var _unzoomed := Vector2.ONE

@onready var _selection: GroundRing = $Selection


func _ready() -> void:
	town.changed.connect(_sign_building)


func _process(_delta: float) -> void:
	for flag in _rewards:
		_move(_rewards[flag], crowd.feet_of(flag))
	for boss in _crests:
		_move(_crests[boss], head_of(boss))
	var size: int = town.states[selected].size if town.states.has(selected) else 0
	_move(_selection, town.centre_of(selected) if size else crowd.feet_of(selected))
	_selection.radius = size * 0.72 if size else maxf(0.5, 0.2 * _unzoomed.x)


func clear() -> void:
	selected = 0
	for signs: Dictionary in [_rewards, _crests, _bars, _raid_rings]:
		for thing: int in signs.keys():
			_keep(signs, thing, null)


func present(frame: Dictionary) -> void:
	crowd.single_out(selected)
	_keep_only(_rewards, frame.flags, reward_scene)
	for flag: Dictionary in frame.flags:
		Lettering.write(_rewards[flag.id].get_node(^"%Reward"), str(flag.reward))
	_keep_only(_crests, frame.bosses, crest_scene)
	for boss: Dictionary in frame.bosses:
		Lettering.write(_crests[boss.id].get_node(^"%Name"), Rules.map.boss_names[boss.kind])
		_fill_bar(_crests[boss.id], boss.health, boss.faction)


## Signs keep their size on the screen.
func follow(camera: MapCamera) -> void:
	if _unzoomed != Vector2.ONE / camera.zoom:
		_unzoomed = Vector2.ONE / camera.zoom
		for each: Node2D in _rewards.values() + _crests.values() + _bars.values():
			each.scale = _unzoomed


## The top of a thing's picture, or Vector2.INF if it is not in view.
func head_of(thing: int) -> Vector2:
	if town.states.has(thing):
		return town.top_of(thing)
	var body := crowd.body_of(thing)
	return Vector2(body.get_center().x, body.position.y) if body.has_area() else Vector2.INF


func _move(holder: Node2D, place: Vector2) -> void:
	holder.visible = place.is_finite()
	if holder.visible:
		holder.position = place


func _sign_building(thing: int) -> void:
	var state: Dictionary = town.states.get(thing, {})
	if _keep(_bars, thing, bar_scene if state and _wears_bar(state) else null):
		_bars[thing].position = town.top_of(thing)
		_fill_bar(_bars[thing], state.health, state.faction)
	if _keep(_raid_rings, thing, raid_ring_scene if state.get("gathering") else null):
		_raid_rings[thing].position = town.centre_of(thing)
		_raid_rings[thing].radius = state.size * 0.72 + 0.6


## The sites of a wall wear none until work or harm comes to them, or they would make a comb.
func _wears_bar(state: Dictionary) -> bool:
	if state.kind in Rules.map.get("landmarks", []):
		return false
	var waits: bool = state.size == 1 and state.progress == 0 and state.intact == 1
	return state.id == selected or (not waits and (state.health < 1 or state.progress < 1))


func _fill_bar(holder: Node2D, health: float, faction: int) -> void:
	holder.get_node(^"%Bar").color = Color(health, faction / 4.0, 0)


## Sees that a thing has a sign from this scene, or none if the scene is null. Returns whether it has.
func _keep(signs: Dictionary, thing: int, scene: PackedScene) -> bool:
	if scene and not signs.has(thing):
		signs[thing] = scene.instantiate()
		if signs[thing] is not GroundRing:
			signs[thing].scale = _unzoomed
		add_child(signs[thing])
	elif not scene and signs.has(thing):
		signs[thing].queue_free()
		signs.erase(thing)
	return scene != null


func _keep_only(signs: Dictionary, records: Array, scene: PackedScene) -> void:
	var wanted := {}
	for record: Dictionary in records:
		wanted[record.id] = _keep(signs, record.id, scene)
	for thing: int in signs.keys():
		if not wanted.has(thing):
			_keep(signs, thing, null)
