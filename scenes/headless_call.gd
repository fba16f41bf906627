extends SceneTree
## Makes one Python call on a worker thread, then quits: the other half of cli/in_godot.py.

const MODULE := "crownmarch.cli.in_godot"


func _initialize() -> void:
	# Freed before they start, so that this is the process's one worker.
	for autoload in root.get_children():
		autoload.free()
	var worker := Thread.new()
	worker.start(_make_call)
	var written: Dictionary = worker.wait_to_finish()
	if written.has("error"):
		printerr(written.error)
	quit(int(written.has("error")))


func _make_call() -> Dictionary:
	var asked := Python.invoke(MODULE, "read_call")
	if asked.has("error"):
		return asked
	var outcome := Python.invoke(asked.value[0], asked.value[1], asked.value[2])
	return Python.invoke(MODULE, "write_outcome", [outcome])
