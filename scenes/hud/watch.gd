class_name Watch
extends RefCounted
## Follows one of Python's views. While it is closed, Python does not work the view out.

var _view_name: String
var _present: Callable
var _open := false


func _init(view_name: String, present: Callable) -> void:
	_view_name = view_name
	_present = present
	Rules.view_updated.connect(_on_view_updated)


## Asks for a view once. A refusal is shown to the player.
static func once(view_name: String, params: Dictionary, present: Callable) -> void:
	Rules.ask(
		{do = "view", name = view_name, params = params},
		func(reply: Dictionary) -> void:
			if reply.refusal != null:
				Rules.warned.emit(reply.refusal)
			elif present.is_valid():
				present.call(reply.view)
	)


## Call it again whenever the parameters change.
func open(params := {}) -> void:
	_open = true
	Rules.watch(_view_name, params)


func close() -> void:
	if _open:
		_open = false
		Rules.unwatch(_view_name)


func _on_view_updated(view_name: String, view: Variant) -> void:
	if _open and view_name == _view_name:
		_present.call(view)
