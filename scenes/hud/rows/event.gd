extends "res://scenes/hud/rows/line.gd"
## An entry of the chronicle, with a button that goes back to before it.

signal action_chosen(action: Dictionary)

var _rewind: Dictionary


func _ready() -> void:
	super()
	%Rewind.pressed.connect(func() -> void: action_chosen.emit(_rewind))


func present(row: Dictionary) -> void:
	super(row)
	_rewind = row.rewind
	%Rewind.accessibility_name = _rewind.label
	%Rewind.tooltip_text = _rewind.about
