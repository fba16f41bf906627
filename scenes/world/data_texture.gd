class_name DataTexture
extends ImageTexture
## A texture of numbers from the rules. It stays the same resource when its size changes.


func fill(width: int, height: int, layout: Image.Format, data: PackedByteArray) -> void:
	var image := Image.create_from_data(width, height, false, layout, data)
	if Vector2i(get_size()) == image.get_size():
		update(image)
	else:
		set_image(image)
