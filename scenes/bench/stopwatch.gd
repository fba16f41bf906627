extends Node
## Notes, frame by frame, how long the main thread works and how long the frame lasts, in milliseconds.
##
## The work runs from the start of the tree's processing to its timers: scripts, layout and `_draw`.

var _work := PackedFloat32Array()
var _frames := PackedFloat32Array()
var _began := 0.0


static func now() -> float:
	return Time.get_ticks_usec() / 1000.0


func _ready() -> void:
	get_tree().process_frame.connect(_begin_frame)


## What was noted since the last time.
func take() -> Dictionary:
	var noted := {work = _work, frames = _frames}
	_work = PackedFloat32Array()
	_frames = PackedFloat32Array()
	return noted


func _begin_frame() -> void:
	_frames.append(now() - _began)
	_began = now()
	get_tree().create_timer(0).timeout.connect(_end_work)


func _end_work() -> void:
	_work.append(now() - _began)
