extends Object
## Gives the pointer its cursors.

const CURSOR_FILES := "res://assets/ui/cursors/%s.png"
## The picture and the hot spot for each shape.
const CURSORS := {
	Input.CURSOR_ARROW: ["arrow", Vector2(2, 2)],
	Input.CURSOR_POINTING_HAND: ["hand", Vector2(2, 2)],
	Input.CURSOR_CROSS: ["aim", Vector2(16, 16)],
}


static func install() -> void:
	for shape: Input.CursorShape in CURSORS:
		var picture: Texture2D = load(CURSOR_FILES % CURSORS[shape][0])
		Input.set_custom_mouse_cursor(picture.get_image(), shape, CURSORS[shape][1])
