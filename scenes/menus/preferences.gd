extends Timer
## Carries out the settings that belong to the whole window: its mode, size and scale, language and keys.
##
## The timer waits for a resize to end, before the size is remembered.

## Every screen is laid out to fit in this.
var _least := Vector2(
	ProjectSettings.get_setting("display/window/size/viewport_width"),
	ProjectSettings.get_setting("display/window/size/viewport_height")
)

@onready var _window := get_window()


func _ready() -> void:
	_speak(Rules.launch.language if Rules.launch.language else _language())
	get_tree().node_added.connect(_keep_words_whole)
	_restore_size()
	for key: String in ["window", "scale", KeyBindings.SETTING]:
		_apply(key)
	Rules.setting_changed.connect(_apply)
	_window.size_changed.connect(_on_resized)
	timeout.connect(_remember_size)


func _apply(key: String) -> void:
	match key:
		"language":
			_speak(_language())
			_name_keys()
		"window":
			var full: bool = Rules.setting("window") == "full_screen"
			if full != (_window.mode == Window.MODE_FULLSCREEN):
				_window.mode = Window.MODE_FULLSCREEN if full else Window.MODE_WINDOWED
		"scale":
			_scale()
		KeyBindings.SETTING:
			KeyBindings.apply()
			_name_keys()


func _speak(language: String) -> void:
	TranslationServer.set_locale(language)
	_window.find_children("*", "Label", true, false).map(_keep_words_whole)


## Left to itself, ICU breaks a Korean line between any two syllables.
func _keep_words_whole(node: Node) -> void:
	if node is Label:
		node.language = TranslationServer.get_locale() + "@lw=phrase"


func _language() -> String:
	return Rules.setting("language", "en")


func _restore_size() -> void:
	var remembered: Variant = Rules.setting("window_size")
	if remembered != null:
		var room := DisplayServer.screen_get_usable_rect(_window.current_screen).size
		_window.size = Vector2i(remembered[0], remembered[1]).min(room).max(_least / 2)
		_window.move_to_center()


func _on_resized() -> void:
	_scale()
	start()


func _remember_size() -> void:
	if _window.mode == Window.MODE_WINDOWED and Rules.setting("window") != "full_screen":
		Rules.remember("window_size", [_window.size.x, _window.size.y])


## The stretch already makes the interface as large as fits. A chosen scale takes some of that back.
func _scale() -> void:
	var fits := Vector2(_window.size) / _least
	var chosen: float = Rules.setting("scale", 0) / 100.0
	var factor := minf(chosen / minf(fits.x, fits.y), 1.0) if chosen else 1.0
	if factor != _window.content_scale_factor:
		_window.content_scale_factor = factor


## The tooltip of a node in this group has a %s for each action in its metadata.
func _name_keys() -> void:
	for control: Control in get_tree().get_nodes_in_group(&"names_keys"):
		control.set_meta(&"tooltip", control.get_meta(&"tooltip", control.tooltip_text))
		var keys: Array = control.get_meta(&"actions").map(Widgets.key_of)
		control.tooltip_text = tr(control.get_meta(&"tooltip")) % keys
