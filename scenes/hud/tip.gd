class_name Tip
extends Label
## A tooltip whose lines wrap.

const SCENE := "res://scenes/hud/tip.tscn"


static func saying(words: String) -> Tip:
	if words.is_empty():
		return null
	var tip: Tip = load(SCENE).instantiate()
	tip.text = words
	tip.size = tip.custom_minimum_size
	return tip
