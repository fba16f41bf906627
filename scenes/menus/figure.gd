@tool
extends Node2D
## A unit or a tree on the title screen, played from its sprite sheet.

## Under assets/, without its ending.
@export var sheet := "units/warrior":
	set(path):
		sheet = path
		_layout = {}
@export var animation := "idle"
## A unit's facing.
@export_range(0, 7) var row := 0
## A tree's variant, or the frame at which a unit starts.
@export var column := 0

var _layout := {}
var _seconds := 0.0


func _process(delta: float) -> void:
	if _layout.is_empty():
		_read_sheet()
	_seconds += delta
	var frames: Dictionary = _layout.animations[animation]
	var shown: float = frames.first + (column + int(_seconds * frames.fps)) % int(frames.count)
	var cell := Vector2(_layout.cell[0], _layout.cell[1])
	for sprite: Sprite2D in [$Shadow, $Body]:
		sprite.region_rect = Rect2(cell * Vector2(shown, row), cell)


## Or the editor would write the whole picture into the scene.
func _notification(what: int) -> void:
	if what == NOTIFICATION_EDITOR_PRE_SAVE:
		$Body.texture = null
		$Shadow.texture = null
		_layout = {}


func _read_sheet() -> void:
	var path := "res://assets/" + sheet
	_layout = load(path + ".json").data
	$Body.texture = Sheet.texture_at(path + ".webp")
	$Shadow.texture = Sheet.texture_at(path + "_mask.webp")
	for sprite: Sprite2D in [$Shadow, $Body]:
		sprite.offset = -Vector2(_layout.anchor[0], _layout.anchor[1])
