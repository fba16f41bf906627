extends Node
## For `shot`: once the launched game is on the screen and has settled, saves a picture and quits.

const SETTLING_SECONDS := 1.0
const SETTLING_FRAMES := 8


func _ready() -> void:
	var rules := get_parent()
	rules.failed.connect(_give_up)
	rules.command_refused.connect(_give_up)
	await rules.frame_arrived
	await get_tree().create_timer(SETTLING_SECONDS).timeout
	for _round in SETTLING_FRAMES:
		await RenderingServer.frame_post_draw
	get_tree().quit(get_viewport().get_texture().get_image().save_png(rules.launch.shot))


func _give_up(text: String) -> void:
	printerr(text)
	get_tree().quit(1)
