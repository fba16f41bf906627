extends Node
## Draws no more often than is worth it. A limit given on Godot's command line is left alone.

## For a screen that does not say how often it refreshes.
const USUAL_REFRESH := 60

## While the game stands still and the player does nothing. Only smoke, wind and water move then.
@export var resting_rate := 30
## The same, behind another window.
@export var background_rate := 10
@export var seconds_to_rest := 2.0

var _since_input := 0.0
var _refresh := USUAL_REFRESH
var _in_background := false


func _ready() -> void:
	set_process(Engine.max_fps == 0)
	_ask_the_screen()


func _process(delta: float) -> void:
	_since_input = 0.0 if Input.is_anything_pressed() else _since_input + delta
	if Rules.speed or _since_input < seconds_to_rest:
		Engine.max_fps = _refresh
	else:
		Engine.max_fps = background_rate if _in_background else resting_rate


func _input(_event: InputEvent) -> void:
	_since_input = 0.0


func _notification(what: int) -> void:
	if what == NOTIFICATION_APPLICATION_FOCUS_OUT or what == NOTIFICATION_APPLICATION_FOCUS_IN:
		_in_background = what == NOTIFICATION_APPLICATION_FOCUS_OUT
	elif what == NOTIFICATION_WM_POSITION_CHANGED:
		_ask_the_screen()


## A little over its rate, so that where there is vertical sync, that sets the pace.
func _ask_the_screen() -> void:
	var refresh := DisplayServer.screen_get_refresh_rate()
	_refresh = ceili(refresh) + 2 if is_finite(refresh) and refresh > 0 else USUAL_REFRESH
