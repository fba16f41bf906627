class_name DataTexture
extends ImageTexture
## A texture of numbers from the rules. It stays the same resource when its size changes.


func fill(width: int, height: int, layout: Image.Format, data: PackedByteArray) -> void:
	var fresh := Image.create_from_data(width, height, false, layout, data)
	if Vector2i(get_size()) == fresh.get_size():
		update(fresh)
	else:
		set_image(fresh)
