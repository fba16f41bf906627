extends "res://scenes/menus/list_card.gd"
## A saved game, with its thumbnail and its date.


func present(card: Dictionary, chosen: bool) -> void:
	super(card.merged({state = "broken" if card.broken else ""}), chosen)
	%Date.text = card.date
	var thumbnail := Image.new()
	if not card.thumbnail.is_empty() and thumbnail.load_jpg_from_buffer(card.thumbnail) == OK:
		%Icon.texture = ImageTexture.create_from_image(thumbnail)
