extends Node
## The base of a test's driver, which overrides `drive()` and plays as a player would: with input events.
##
## Await every helper that acts or waits. Points are in the 1280x720 screen's pixels.

## Generous, since it only bounds a failure, and software rendering on a busy machine is slow.
const PATIENCE_SECONDS := 90.0

## The scene under test: the game's main scene, unless the test names another.
var scene: Node
## What the test passed as `given=`. It has been through JSON, so its numbers are floats.
var given: Dictionary
## All that has come through the door so far.
var cues: Array[Dictionary] = []
var refusals: Array[String] = []
var failures: Array[String] = []
## The latest frame, and the latest of each watched view.
var frame := {}
var views := {}
## Unless this is set, `Rules.failed` fails the test.
var expects_failure := false

var _folder: String
var _notes := {}
var _pointer := Vector2.ZERO
var _buttons := 0


func drive() -> void:
	fail("The driver does not override drive()")


func perform(plan: Dictionary) -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	_folder = plan.folder
	given = plan.given
	Rules.cue_arrived.connect(func(cue: Dictionary) -> void: cues.append(cue))
	Rules.command_refused.connect(func(text: String) -> void: refusals.append(text))
	Rules.frame_arrived.connect(func(latest: Dictionary) -> void: frame = latest)
	Rules.view_updated.connect(func(view_name: String, view: Variant) -> void: views[view_name] = view)
	Rules.failed.connect(_on_failed)
	if plan.scene:
		scene = load(plan.scene).instantiate()
		get_tree().root.add_child(scene)
		get_tree().current_scene = scene
	await frames(2)
	await drive()
	FileAccess.open(_folder.path_join("notes.json"), FileAccess.WRITE).store_string(JSON.stringify(_notes))
	get_tree().quit()


## Hands a value back to the Python test.
func note(key: String, value: Variant) -> void:
	_notes[key] = value


func check(condition: bool, what: String) -> void:
	if not condition:
		fail("Expected %s" % what)


func fail(why: String) -> void:
	if DisplayServer.get_name() != "headless":
		why += " (the screen then: %s)" % _save_screen("failure")
	push_error(why)


func frames(count := 1) -> void:
	for _round in count:
		await get_tree().process_frame


func until(condition: Callable, what: String, seconds := PATIENCE_SECONDS) -> void:
	var deadline := Time.get_ticks_msec() + seconds * 1000
	while not condition.call():
		if Time.get_ticks_msec() > deadline:
			fail("Gave up waiting for %s" % what)
			return
		await frames()


## The door's reply. Once it is here, everything asked before has been served too.
func ask(request: Dictionary) -> Dictionary:
	var replies: Array[Dictionary] = []
	Rules.ask(request, func(reply: Dictionary) -> void: replies.append(reply))
	await until(func() -> bool: return not replies.is_empty(), "the reply to %s" % request)
	return replies[0]


func view(view_name: String, params := {}) -> Variant:
	var reply := await ask({do = "view", name = view_name, params = params})
	check(reply.refusal == null, "the view %s, not: %s" % [view_name, reply.refusal])
	return reply.view


## Notes the game's level, seed, difficulty, tick, commands and digest as "record", for a replay.
func note_record() -> void:
	note("record", await ask({do = "record"}))


## The first visible node whose name fits the pattern, or null.
func named(pattern: String) -> Node:
	return _first(pattern, "", func(_node: Node) -> bool: return true)


## The first visible button or label whose text contains these words, or null.
func showing(words: String) -> Control:
	return _first("*", "Control", func(node: Node) -> bool: return words in str(node.get("text")))


func move_to(point: Vector2) -> void:
	var event := InputEventMouseMotion.new()
	event.relative = point - _pointer
	event.screen_relative = event.relative
	_pointer = point
	# Some code asks the system where the pointer is, and must get the same answer.
	get_viewport().warp_mouse(point)
	await _send_mouse(event)


## Clicks the middle of a Control, or a point. Whatever lies on top gets the click.
func click(target: Variant, button := MOUSE_BUTTON_LEFT) -> void:
	await move_to(_point_of(target))
	await mouse_button(button, true)
	await mouse_button(button, false)


func drag(from: Variant, to: Variant, button := MOUSE_BUTTON_LEFT) -> void:
	const STEPS := 4
	var start := _point_of(from)
	var end := _point_of(to)
	await move_to(start)
	await mouse_button(button, true)
	for step in STEPS:
		await move_to(start.lerp(end, (step + 1.0) / STEPS))
	await mouse_button(button, false)


func mouse_button(button: MouseButton, pressed: bool) -> void:
	var event := InputEventMouseButton.new()
	event.button_index = button
	event.pressed = pressed
	_buttons = _buttons | (1 << (button - 1)) if pressed else _buttons & ~(1 << (button - 1))
	await _send_mouse(event)


## Presses and releases a key. Add KEY_MASK_CTRL and the like to hold them.
func press(key: int, unicode := 0) -> void:
	await hold(key, true, unicode)
	await hold(key, false, unicode)


func hold(key: int, pressed: bool, unicode := 0) -> void:
	var event := InputEventKey.new()
	event.keycode = (key & KEY_CODE_MASK) as Key
	event.physical_keycode = event.keycode
	event.shift_pressed = key & KEY_MASK_SHIFT != 0
	event.ctrl_pressed = key & KEY_MASK_CTRL != 0
	event.alt_pressed = key & KEY_MASK_ALT != 0
	event.unicode = unicode
	event.pressed = pressed
	await _send(event)


func type(text: String) -> void:
	for letter in text:
		var code := letter.to_upper().unicode_at(0)
		await press(code if code < 128 else KEY_NONE, letter.unicode_at(0))


## Saves NAME.png in the test's folder.
func screenshot(picture_name: String) -> void:
	await RenderingServer.frame_post_draw
	_save_screen(picture_name)


func _save_screen(picture_name: String) -> String:
	var path := _folder.path_join(picture_name + ".png")
	get_viewport().get_texture().get_image().save_png(path)
	return path


func _first(pattern: String, node_type: String, fits: Callable) -> Node:
	for node in get_tree().root.find_children(pattern, node_type, true, false):
		var hidden: bool = node is CanvasItem and not node.is_visible_in_tree()
		if not hidden and not node.is_queued_for_deletion() and fits.call(node):
			return node
	return null


func _point_of(target: Variant) -> Vector2:
	if target is Vector2 or target is Vector2i:
		return target
	if not (target is Control and target.is_visible_in_tree()):
		fail("Cannot point at %s: it is not a visible Control" % str(target))
		return Vector2.ZERO
	var point: Vector2 = target.get_screen_transform() * (target.size / 2)
	check(get_viewport().get_visible_rect().has_point(point), "%s to be on the screen" % target)
	return point


func _send_mouse(event: InputEventMouse) -> void:
	event.position = get_viewport().get_final_transform() * _pointer
	event.global_position = event.position
	event.button_mask = _buttons
	await _send(event)


func _send(event: InputEvent) -> void:
	Input.parse_input_event(event)
	Input.flush_buffered_events()
	await frames()


func _on_failed(text: String) -> void:
	failures.append(text)
	if not expects_failure:
		fail("The rules failed: %s" % text)
