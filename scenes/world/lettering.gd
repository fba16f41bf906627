class_name Lettering
## The face of words on the map. The fonts are fetched by set-up, so no scene can name them.

const BOLD := "res://assets/fonts/body_bold.ttf"
const HANGUL := "res://assets/fonts/hangul.ttf"

static var _font: FontVariation


static func font() -> Font:
	if _font == null:
		_font = FontVariation.new()
		if ResourceLoader.exists(BOLD) and ResourceLoader.exists(HANGUL):
			_font.base_font = load(BOLD)
			_font.fallbacks = [load(HANGUL)]
	return _font


static func write(label: Label, words: String) -> void:
	if not label.has_theme_font_override(&"font"):
		label.add_theme_font_override(&"font", font())
	label.text = words
