extends Node
## The autoload `Rules`: the scenes' one way to the Python rules.
##
## One worker thread makes every Python call, so a slow tick never stalls the drawing. Signals and
## replies come back on the main thread, in the order in which they arose. host/requests.py lists
## the requests.

# Most are emitted by name.
@warning_ignore_start("unused_signal")
signal game_started(map: Dictionary)
signal game_left
## Ticks may pass between two frames, but a frame that was made is never lost.
signal frame_arrived(frame: Dictionary)
signal view_updated(view_name: String, view: Variant)
signal cue_arrived(cue: Dictionary)
signal speed_changed(speed: float)
## A command was refused, or some other request that nobody awaits a reply to.
signal command_refused(text: String)
## The machine cannot keep up with the speed. Empty once it can.
signal slowed(text: String)
signal setting_changed(key: String)
signal warned(text: String)
## Something has gone as it should.
signal informed(text: String)
signal failed(text: String)
@warning_ignore_restore("unused_signal")

const ENTRY := "crownmarch.host.entry"
const Screenshot := preload("res://scenes/screenshot.gd")
const HeadlessCall := preload("res://scenes/headless_call.gd")
const PROBE := "res://scenes/bench/probe.gd"
## The share of a frame for handing on what has come. The rest waits, and doubles the next frame's share.
const DELIVERY_SHARE := 0.03
const NEVER := (1 << 63) - 1

## What the command line asked for: see host/launch.py.
var launch := {
	level = "", seed = null, difficulty = "normal", ticks = 0, tab = "", shot = "", language = "", bench = ""
}
## The last `game_started` map; empty outside a game.
var map := {}
## 0 while paused. A tick lasts 0.2 / speed seconds.
var speed := 0.0

var _settings := {}
var _catalogues := []
var _due: Array[Callable] = []
var _share := DELIVERY_SHARE
var _worker := Thread.new()
var _wake := Semaphore.new()
var _greeted := Semaphore.new()
var _last_error := ""  # the worker's own; an error that only repeats is told once

# Shared with the worker, under the mutex.
var _mutex := Mutex.new()
var _requests: Array[Array] = []  # of [request, on_reply]
var _deliveries: Array[Callable] = []
var _frame_waiting := false
var _wake_at_usec := NEVER
var _closing := false


## Not in `_ready`: from here, Python starts up and makes the level while Godot loads the main scene.
func _init() -> void:
	process_mode = Node.PROCESS_MODE_ALWAYS
	process_priority = -1
	game_started.connect(func(started: Dictionary) -> void: map = started)
	game_left.connect(func() -> void: map = {})
	speed_changed.connect(func(changed: float) -> void: speed = changed)
	_worker.start(_work)
	_greeted.wait()
	for path: String in _catalogues:
		TranslationServer.add_translation(load(path))
	if launch.shot:
		add_child(Screenshot.new())
	if launch.bench:
		add_child(load(PROBE).new())
	if launch.level:
		ask(launch.merged({do = "start", paused = launch.shot != ""}))


func _process(delta: float) -> void:
	FrameBudget.begin(delta)
	_mutex.lock()
	var fresh := _deliveries
	_deliveries = []
	# Once a frame is taken, the worker may owe another.
	var wakes := _frame_waiting or Time.get_ticks_usec() >= _wake_at_usec
	if wakes:
		_frame_waiting = false
		_wake_at_usec = NEVER
	_mutex.unlock()
	if wakes:
		_wake.post()
	_share = _share * 2 if _due else DELIVERY_SHARE
	_due.append_array(fresh)
	while _due and FrameBudget.has_room(_share):
		_due.pop_front().call()


func _exit_tree() -> void:
	if not map.is_empty():
		ask({do = "leave"})  # which autosaves
	_mutex.lock()
	_closing = true
	_mutex.unlock()
	_wake.post()
	_worker.wait_to_finish()


## `on_reply` gets a Dictionary whose `refusal` is null, or says why not.
func ask(request: Dictionary, on_reply := Callable()) -> void:
	_mutex.lock()
	_requests.append([request.duplicate(true), on_reply])
	_mutex.unlock()
	_wake.post()


func command(order: Dictionary, on_reply := Callable()) -> void:
	ask({do = "command", command = order}, on_reply)


func watch(view_name: String, params := {}) -> void:
	ask({do = "watch", name = view_name, params = params})


func unwatch(view_name: String) -> void:
	ask({do = "unwatch", name = view_name})


func camera(view: Dictionary) -> void:
	ask(view.merged({do = "camera"}))


func setting(key: String, default: Variant = null) -> Variant:
	return _settings.get(key, default)


func remember(key: String, value: Variant) -> void:
	_settings[key] = value
	ask({do = "set", key = key, value = value})
	setting_changed.emit(key)


func _quit(status: int) -> void:
	get_tree().quit(status)


func _emit(name_and_arguments: Array) -> void:
	callv(&"emit_signal", name_and_arguments)


func _reply(request: Dictionary, on_reply: Callable, reply: Dictionary) -> void:
	if reply.refusal != null and (request.get("do") == "command" or on_reply.is_null()):
		command_refused.emit(reply.refusal)
	if on_reply.is_valid():
		on_reply.call(reply)


# Everything below runs on the worker.


func _work() -> void:
	if OS.has_environment(HeadlessCall.VARIABLE):
		_deliver(_quit.bind(HeadlessCall.make()))
		_greeted.post()
		return
	var greeting := _call("greet", [])
	launch = greeting.get("launch", launch)
	_settings = greeting.get("settings", {})
	_catalogues = greeting.get("catalogues", [])
	_greeted.post()
	while true:
		_mutex.lock()
		var requests := _requests
		var closing := _closing
		_requests = []
		_mutex.unlock()
		for asked in requests:
			var served := _call("serve", [asked[0]])
			_deliver(_reply.bind(asked[0], asked[1], served.get("reply", {refusal = _last_error})))
		if closing:
			return
		if not _advance():
			_wake.wait()


## Returns whether there is more to do at once.
func _advance() -> bool:
	_mutex.lock()
	var wants_frame := not _frame_waiting
	_mutex.unlock()
	var advanced := _call("advance", [wants_frame])
	if not advanced.is_empty():
		_last_error = ""
	var wait: Variant = advanced.get("wait")
	_mutex.lock()
	_wake_at_usec = NEVER if wait == null else Time.get_ticks_usec() + int(wait * 1e6)
	_mutex.unlock()
	return wait != null and wait <= 0


func _call(function: String, arguments: Array) -> Dictionary:
	var outcome := Python.invoke(ENTRY, function, arguments)
	if outcome.has("error"):
		_fail(outcome.error)
		return {}
	_mutex.lock()
	for emitted: Array in outcome.value.get("signals", []):
		_frame_waiting = _frame_waiting or emitted[0] == "frame_arrived"
		_deliveries.append(_emit.bind(emitted))
	_mutex.unlock()
	return outcome.value


## For what the door cannot report itself: Python did not start, or the data could not cross.
func _fail(error: String) -> void:
	var cause := error.strip_edges().rsplit("\n", true, 1)[-1]
	if cause != _last_error:
		_last_error = cause
		push_error(error)
		_deliver(failed.emit.bind(cause))
		ask({do = "speed", speed = 0})


func _deliver(delivery: Callable) -> void:
	_mutex.lock()
	_deliveries.append(delivery)
	_mutex.unlock()
