@tool
extends FontVariation
## A face of the theme, in the editor as in the game.
##
## Set-up fetches the font files, and may not be able to, so a face names its file and does not depend on it.

const HANGUL := "res://assets/fonts/hangul.ttf"

## Shown if there is no such file.
@export var stand_in: Font:
	set(font):
		stand_in = font
		_choose_fonts()
@export_file_path("*.ttf", "*.otf") var file := "":
	set(path):
		file = path
		_choose_fonts()


func _validate_property(property: Dictionary) -> void:
	if property.name in ["base_font", "fallbacks"]:
		property.usage = PROPERTY_USAGE_NONE


func _choose_fonts() -> void:
	base_font = load(file) if file and ResourceLoader.exists(file) else stand_in
	if ResourceLoader.exists(HANGUL):
		fallbacks = [load(HANGUL)]
