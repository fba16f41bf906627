extends SubViewport
## Sends Python a small picture of the screen, for the saves. Only this small copy is read back.

const THUMBNAIL := Vector2i(192, 108)


func _ready() -> void:
	$Screen.texture = get_parent().get_viewport().get_texture()


## It is drawn before the window is, so it shows the frame before this one.
func take() -> void:
	if Rules.map.is_empty() or DisplayServer.get_name() == "headless":
		return
	render_target_update_mode = UPDATE_ONCE
	await RenderingServer.frame_post_draw
	var picture := get_texture().get_image()
	picture.resize(THUMBNAIL.x, THUMBNAIL.y, Image.INTERPOLATE_BILINEAR)
	Rules.ask({do = "thumbnail", jpeg = picture.save_jpg_to_buffer(0.85)})
