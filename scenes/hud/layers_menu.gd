extends PanelContainer
## Switches the map's layers, and keeps their marks coming while it is closed too.

signal marks_changed(marks: Array)

@export var switch_scene: PackedScene

var _layers: Array
var _marks := Watch.new("layers", _present)


func follow() -> void:
	_marks.open({shown = Rules.setting("layers", [])})


func _present(view: Dictionary) -> void:
	if view.layers != _layers:
		_show_switches(view.layers)
	marks_changed.emit(view.marks)


func _show_switches(layers: Array) -> void:
	_layers = layers
	var switches := Widgets.repeat(%Switches, switch_scene, _layers.size(), _on_added)
	for index in switches.size():
		var switch: CheckBox = switches[index].get_node("%Switch")
		switch.text = _layers[index].label
		switch.set_pressed_no_signal(_layers[index].shown)
		switches[index].get_node("%About").text = _layers[index].about


func _on_added(row: Control, _index: int) -> void:
	row.get_node("%Switch").pressed.connect(_remember)


func _remember() -> void:
	var shown := []
	for index in _layers.size():
		if %Switches.get_child(index).get_node("%Switch").button_pressed:
			shown.append(_layers[index].id)
	Rules.remember("layers", shown)
	follow()
