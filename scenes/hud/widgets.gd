class_name Widgets
extends Object
## Small things that every panel does with what Python sends.

const ICONS := "res://assets/icons/%s.webp"
const STAND_IN_ICON := "crown"

static var _icons: Dictionary[String, Texture2D] = {}


## Null for no id.
static func icon(id: String) -> Texture2D:
	if id and not _icons.has(id):
		_icons[id] = load(ICONS % (id if ResourceLoader.exists(ICONS % id) else STAND_IN_ICON))
	return _icons.get(id)


## Shows the words, or hides the label if there are none.
static func write(label: Label, words: Variant) -> void:
	label.text = words if words else ""
	label.visible = not label.text.is_empty()


static func set_tone(label: Label, tone: String) -> void:
	var colour := label.get_theme_color(tone, &"Tones")
	if colour != label.get_theme_color(&"font_color"):
		label.add_theme_color_override(&"font_color", colour)


## Removes the children that are only there to be seen in the editor.
static func drop_samples(parent: Node) -> void:
	for child in parent.get_children():
		if child.owner:
			parent.remove_child(child)
			child.queue_free()


## Leaves `count` copies of a scene under `parent`, keeping those that are there.
## `on_added(copy, index)` is called for each new one.
static func repeat(parent: Node, scene: PackedScene, count: int, on_added := Callable()) -> Array[Node]:
	drop_samples(parent)
	for spare: Node in parent.get_children().slice(count):
		parent.remove_child(spare)
		spare.queue_free()
	for index in range(parent.get_child_count(), count):
		var copy := scene.instantiate()
		parent.add_child(copy)
		if on_added.is_valid():
			on_added.call(copy, index)
	return parent.get_children()


## The name of an action's first key.
static func key_of(action: String) -> String:
	if not InputMap.has_action(action):
		return ""
	var code: Key = KeyBindings.codes_of(action)[0]
	return char(code) if code > KEY_SPACE and code <= KEY_ASCIITILDE else OS.get_keycode_string(code)
