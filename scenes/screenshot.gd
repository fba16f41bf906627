extends Node
## For `shot`: once the launched game, or else the menu, has settled, saves a picture and quits.

signal door_answered

const SETTLING_SECONDS := 1.0
const SETTLING_ROUNDS := 4


func _ready() -> void:
	var rules := get_parent()
	rules.failed.connect(_give_up)
	rules.command_refused.connect(_give_up)
	if rules.launch.level:
		await rules.frame_arrived
	await get_tree().create_timer(SETTLING_SECONDS).timeout
	# Each round lets the door answer what the scenes have asked, however slow the machine.
	for _round in SETTLING_ROUNDS:
		rules.ask({do = "settings"}, door_answered.emit.unbind(1))
		await door_answered
		await RenderingServer.frame_post_draw
	get_tree().quit(get_viewport().get_texture().get_image().save_png(rules.launch.shot))


func _give_up(text: String) -> void:
	printerr(text)
	get_tree().quit(1)
