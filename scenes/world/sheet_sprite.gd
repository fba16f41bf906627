class_name SheetSprite
extends Sprite2D
## Plays one action of a sheet outside the crowd, turning slowly through the sheet's facings.

const SECONDS_A_FACING := 2.0

var _sheet: Sheet
var _frames: Dictionary
var _variant: int
var _seconds := 0.0


## `variant` chooses among the pictures of a prop that is not animated.
func _init(sheet: Sheet, action := "idle", variant := 0) -> void:
	_sheet = sheet
	_frames = sheet.animation(action)
	_variant = variant
	texture = Sheet.texture_at(sheet.picture_path)
	centered = false
	offset = -sheet.anchor
	region_enabled = true
	_process(0)


func _process(delta: float) -> void:
	_seconds += delta
	var column: int = _frames.first + (_variant + int(_seconds * _frames.fps)) % int(_frames.count)
	var facings := int(texture.get_height() / _sheet.cell.y)
	region_rect = _sheet.region(column, int(_seconds / SECONDS_A_FACING) % facings)
