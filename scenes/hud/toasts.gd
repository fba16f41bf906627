extends VBoxContainer
## Refusals, warnings and confirmations, each for a few seconds.

const MOST := 3
const SECONDS := 2.5
const SECONDS_A_LETTER := 0.04
const FADE_SECONDS := 0.4

@export var toast_scene: PackedScene
@export var confirmation_scene: PackedScene


func _ready() -> void:
	Widgets.drop_samples(self)
	Rules.command_refused.connect(add.bind(toast_scene))
	Rules.warned.connect(add.bind(toast_scene))
	Rules.informed.connect(add.bind(confirmation_scene))


func add(words: String, scene: PackedScene) -> void:
	for older in get_children():
		if older.get_node("%Words").text == words or get_child_count() >= MOST:
			older.free()
	var toast: Control = scene.instantiate()
	var label: Label = toast.get_node("%Words")
	label.text = words
	add_child(toast)
	if toast.get_combined_minimum_size().x > size.x:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
		toast.size_flags_horizontal = SIZE_FILL
	var life := toast.create_tween()
	life.tween_interval(SECONDS + SECONDS_A_LETTER * words.length())
	life.tween_property(toast, "modulate:a", 0.0, FADE_SECONDS)
	life.tween_callback(toast.queue_free)
