class_name MapClock
extends Node
## The shaders' time. It runs up to a tick behind the rules, so that units glide to where they already are.

const TICK_SECONDS := 0.2
## How far past the latest tick it may run while the next is late.
const GRACE := 0.3
## The share of its error that each new tick corrects.
const CORRECTION := 0.25
## Wind and water start again after this many seconds, before floats grow coarse.
const LONGEST_DRIFT := 7200.0

var _tick := -1
var _now := 0.0
var _drift := 0.0
var _since_tick := 0.0
## Below 1 while the rules cannot keep up with the chosen speed.
var _pace := 1.0


static func is_motion_reduced() -> bool:
	return Rules.setting("reduced_motion", false)


## From 0 to 1 and back once a second, or steady for reduced motion.
static func pulse() -> float:
	return 0.7 if is_motion_reduced() else 0.5 + 0.5 * sin(Time.get_ticks_msec() * TAU / 1000)


func _process(delta: float) -> void:
	var ticks := delta * Rules.speed / TICK_SECONDS
	_since_tick += ticks
	_now = minf(_now + ticks * _pace, _tick + GRACE)
	if not is_motion_reduced():
		_drift = fmod(_drift + delta, LONGEST_DRIFT)
	RenderingServer.global_shader_parameter_set(&"map_clock", _now)
	RenderingServer.global_shader_parameter_set(&"map_drift", _drift)


func restart() -> void:
	_tick = -1
	_pace = 1.0


func reach(tick: int) -> void:
	if tick == _tick:
		return
	if _tick < 0:
		_now = tick
	else:
		_pace = lerpf(_pace, clampf((tick - _tick) / maxf(_since_tick, 0.01), 0.05, 1.2), CORRECTION)
		var due := tick - 1.0
		_now = clampf(lerpf(_now, due, CORRECTION), due - 0.5, due + 0.5)
	_tick = tick
	_since_tick = 0.0
	RenderingServer.global_shader_parameter_set(&"map_tick", float(tick))
	RenderingServer.global_shader_parameter_set(&"map_clock", _now)


## How far along its latest step each unit is drawn. It matches `sprite_of` in the shaders.
func progress() -> float:
	return clampf(_now - _tick + 1, -0.5, 1 + GRACE)
