class_name Python
extends Object
## Calls into the CPython that this extension embeds in Godot's process.
##
## A call blocks until Python returns, so make every one from a worker thread. The extension is reached
## by name, so that scripts still load in a checkout where it has not been built.

const BRIDGE := &"PythonBridge"
## Written by set-up: {library, executable, paths} of the interpreter that it prepared.
const RECORD := "res://addons/godot_python/bin/python.json"
## In a build it lies beside the program, and its paths start from the folder above.
const SHIPPED_RECORD := "python.json"
const ADVICE := "Run `python3 run.py prepare` in the project's folder."
const SHIPPED_ADVICE := "Unpack the whole of the game's archive again."

static var _starting := Mutex.new()
static var _start_outcome := {}


## Returns {"value": what module.function(*arguments) returned} or {"error": the traceback}.
## The first call starts Python.
static func invoke(module: String, function: String, arguments: Array = []) -> Dictionary:
	_starting.lock()
	if _start_outcome.is_empty():
		_start_outcome = _start()
	_starting.unlock()
	if _start_outcome.has("error"):
		var advice := SHIPPED_ADVICE if OS.has_feature("template") else ADVICE
		return {"error": "Python did not start: %s. %s" % [_start_outcome.error, advice]}
	return ClassDB.class_call_static(BRIDGE, &"invoke", module, function, arguments)


static func _start() -> Dictionary:
	if Engine.is_editor_hint():
		return {"error": "it runs in the game, never in the editor"}
	var beside := OS.get_executable_path().get_base_dir()
	var path := beside.path_join(SHIPPED_RECORD) if OS.has_feature("template") else RECORD
	if not ClassDB.class_exists(BRIDGE) or not FileAccess.file_exists(path):
		return {"error": "the bridge has not been built"}
	var record: Dictionary = JSON.parse_string(FileAccess.get_file_as_string(path))
	if OS.has_feature("template"):
		var placed := func(part: String) -> String: return beside.get_base_dir().path_join(part)
		record = {
			library = placed.call(record.library),
			executable = placed.call(record.executable),
			paths = record.paths.map(placed),
		}
	# Otherwise numpy starts a spinning thread for each core.
	OS.set_environment("OPENBLAS_NUM_THREADS", "1")
	return ClassDB.class_call_static(BRIDGE, &"start", record.library, record.executable, record.paths)
