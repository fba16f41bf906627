extends RefCounted
## Makes the one Python call that the command line asked for: the other half of cli/in_godot.py.

const MODULE := "crownmarch.cli.in_godot"
const VARIABLE := "CROWNMARCH_CALL"


## Call it on the worker. Returns the status to quit with.
static func make() -> int:
	var outcome := Python.invoke(MODULE, "read_call")
	if not outcome.has("error"):
		var asked: Array = outcome.value
		outcome = Python.invoke(MODULE, "write_outcome", [Python.invoke(asked[0], asked[1], asked[2])])
	if outcome.has("error"):
		printerr(outcome.error)
	return int(outcome.has("error"))
