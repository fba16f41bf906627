extends Object
## Gives the theme its real faces, and the pointer its cursors.

const FONT_FILES := "res://assets/fonts/%s.ttf"
const FACES: Dictionary[String, FontVariation] = {
	"heading": preload("res://assets/ui/faces/heading.tres"),
	"body": preload("res://assets/ui/faces/body.tres"),
	"body_bold": preload("res://assets/ui/faces/body_bold.tres"),
	"body_italic": preload("res://assets/ui/faces/body_italic.tres"),
}
const CURSOR_FILES := "res://assets/ui/cursors/%s.png"
## The picture and the hot spot for each shape.
const CURSORS := {
	Input.CURSOR_ARROW: ["arrow", Vector2(2, 2)],
	Input.CURSOR_POINTING_HAND: ["hand", Vector2(2, 2)],
	Input.CURSOR_CROSS: ["aim", Vector2(16, 16)],
}


## The font files are fetched by the set-up. Without them, the system's fonts stand in.
static func install() -> void:
	for face in FACES:
		if ResourceLoader.exists(FONT_FILES % face):
			FACES[face].base_font = load(FONT_FILES % face)
		if ResourceLoader.exists(FONT_FILES % "hangul"):
			FACES[face].fallbacks = [load(FONT_FILES % "hangul")]
	for shape: Input.CursorShape in CURSORS:
		var picture: Texture2D = load(CURSOR_FILES % CURSORS[shape][0])
		Input.set_custom_mouse_cursor(picture.get_image(), shape, CURSORS[shape][1])
