@tool
class_name Sheet
extends RefCounted
## One unit's or prop's grid of pictures, as its JSON file describes it.

const FOLDER := "res://assets/"
const ACTIONS: Array[String] = ["idle", "walk", "attack", "death"]

static var _textures: Dictionary[String, WeakRef] = {}

var cell: Vector2
var anchor: Vector2
var animations: Dictionary
var picture_path: String
var mask_path: String


## Takes a name such as "units/warrior". Null if there is no such sheet.
static func named(sheet_name: String) -> Sheet:
	var stem := FOLDER + sheet_name
	for ending: String in [".json", ".webp", "_mask.webp"]:
		if not ResourceLoader.exists(stem + ending):
			return null
	var layout: Dictionary = load(stem + ".json").data
	var sheet := Sheet.new()
	sheet.picture_path = stem + ".webp"
	sheet.mask_path = stem + "_mask.webp"
	sheet.cell = Vector2(layout.cell[0], layout.cell[1])
	sheet.anchor = Vector2(layout.anchor[0], layout.anchor[1])
	sheet.animations = layout.animations
	return sheet


## A unit's picture is imported as an Image, which the atlas can pack without a trip to the graphics card.
static func texture_at(path: String) -> Texture2D:
	var texture: Texture2D = _textures[path].get_ref() if _textures.has(path) else null
	if not texture:
		var picture := load(path)
		texture = ImageTexture.create_from_image(picture) if picture is Image else picture
		_textures[path] = weakref(texture)
	return texture


static func image_of(picture: Resource) -> Image:
	return picture if picture is Image else picture.get_image()


## An action that the sheet lacks is shown as idle.
func animation(action: String) -> Dictionary:
	return animations.get(action, animations.idle)


func region(column: int, row := 0) -> Rect2:
	return Rect2(cell * Vector2(column, row), cell)
