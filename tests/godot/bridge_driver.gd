extends "res://tests/godot/driver.gd"
## Checks each conversion of the bridge, by the type and the value that arrive.


func drive() -> void:
	await ask({do = "settings"})  # so that the worker has finished starting up
	_check_to_godot()
	_check_to_python()
	_check_errors()
	_check_nothing_leaks()
	note("finished", true)


func _check_to_godot() -> void:
	var expected := {
		"(None, True, 2**63 - 1, 0.5, '왕 👑', [], {})": [null, true, (1 << 63) - 1, 0.5, "왕 👑", [], {}],
		"{1: {'a': (2,)}}": {1: {"a": [2]}},
		"b'ab'": PackedByteArray([97, 98]),
		"np.array([True, False])": PackedByteArray([1, 0]),
		"np.array([-1, 2], np.int32)": PackedInt32Array([-1, 2]),
		"np.array([2**62 + 1], np.int64)": PackedInt64Array([(1 << 62) + 1]),
		"np.array([0.25], np.float32)": PackedFloat32Array([0.25]),
		"np.array([0.1])": PackedFloat64Array([0.1]),
		"np.arange(6, dtype=np.int32).reshape(2, 3).T": PackedInt32Array([0, 3, 1, 4, 2, 5]),
		"np.arange(5)[::-2]": PackedInt64Array([4, 2, 0]),
		"np.zeros((0, 3), np.float32)": PackedFloat32Array(),
		"[np.int16(-3), np.bool_(True), np.float32(0.5)]": [-3, true, 0.5],
	}
	for expression: String in expected:
		var arrived := var_to_str(_evaluate(expression))
		check(arrived == var_to_str({"value": expected[expression]}), "%s, not %s" % [expression, arrived])


func _check_to_python() -> void:
	var sent := [&"name", Vector2i(1, 2), PackedStringArray(["a"]), PackedByteArray([1]), {key = 1.0}]
	var seen: Variant = Python.invoke("builtins", "repr", [sent]).get("value")
	check(seen == "['name', [1, 2], ['a'], b'\\x01', {'key': 1.0}]", "plain data, not %s" % seen)


func _check_errors() -> void:
	var loop := []
	loop.append(loop)
	var outcomes := {
		"line 1, in <lambda>\nZeroDivisionError": _evaluate("1 // 0"),
		"SystemExit: 3": _evaluate("__import__('sys').exit(3)"),
		"OverflowError": _evaluate("[1, {'big': 2**63}]"),
		"<class 'set'> cannot be passed to Godot": _evaluate("{1}"),
		"no packed array for items of format 'h'": _evaluate("np.zeros(2, np.int16)"),
		"no packed array for items of format '>i'": _evaluate("np.zeros(2, '>i4')"),
		"UnicodeEncodeError": _evaluate("chr(0xD800)"),
		"nested too deeply": _evaluate("(lambda loop: loop.append(loop) or loop)([])"),
		"ValueError: the data is nested": Python.invoke("builtins", "len", [loop]),
		"Godot's Color cannot be passed to Python": Python.invoke("builtins", "id", [{a = [Color.RED]}]),
		"No module named 'absent'": Python.invoke("absent", "function"),
		"has no attribute 'absent'": Python.invoke("math", "absent"),
	}
	loop.clear()
	for words: String in outcomes:
		check(words in outcomes[words].get("error", ""), "'%s' in %s" % [words, outcomes[words]])


func _check_nothing_leaks() -> void:
	const ROUNDS := 2000
	var data := [{words = "x".repeat(100), numbers = [1 << 40, 0.5], bytes = PackedByteArray([1, 2])}]
	_evaluate("__import__('gc').collect()")
	var blocks: int = Python.invoke("sys", "getallocatedblocks").value
	var memory := OS.get_static_memory_usage()
	for _round in ROUNDS:
		Python.invoke("copy", "copy", data)
		Python.invoke("numpy", "arange", [100])
		Python.invoke("builtins", "set", [["refused"]])
	_evaluate("__import__('gc').collect()")
	check(Python.invoke("sys", "getallocatedblocks").value - blocks < ROUNDS / 2.0, "no Python objects left")
	check(OS.get_static_memory_usage() - memory < ROUNDS * 8, "no Variants left")


func _evaluate(expression: String) -> Dictionary:
	return Python.invoke("builtins", "eval", ["(lambda np: %s)(__import__('numpy'))" % expression, {}])
