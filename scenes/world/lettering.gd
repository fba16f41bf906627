class_name Lettering
## The face of words on the map. The fonts are fetched by set-up, so no scene can name them.

const BOLD := "res://assets/fonts/body_bold.ttf"
const HANGUL := "res://assets/fonts/hangul.ttf"
## Shaped, for the next time that they are drawn. A layer may have a label on every till.
const LINES_KEPT := 1024

static var _font: FontVariation


static func font() -> Font:
	if _font == null:
		_font = FontVariation.new()
		_font.set_cache_capacity(LINES_KEPT, 1)
		if ResourceLoader.exists(BOLD) and ResourceLoader.exists(HANGUL):
			_font.base_font = load(BOLD)
			_font.fallbacks = [load(HANGUL)]
	return _font


static func write(label: Label, words: String) -> void:
	if not label.has_theme_font_override(&"font"):
		label.add_theme_font_override(&"font", font())
	label.text = words
