class_name FrameBudget
## Work that can wait takes its turn here, so that several jobs do not pile up in one frame.

const SHORTEST_FRAME := 1.0 / 60
## Of a frame. A job that begins within it may run past it.
const USUAL_SHARE := 0.03
## In frames. Past it a job goes ahead anyway, so that none starves.
const LONGEST_WAIT := 3

static var _began_usec := 0
static var _frame_usec := SHORTEST_FRAME * 1e6


## Called once a frame, before any other script's work.
static func begin(delta: float) -> void:
	_began_usec = Time.get_ticks_usec()
	_frame_usec = maxf(delta, SHORTEST_FRAME) * 1e6


## Whether all the scripts together have so far taken less than this share of the frame.
static func has_room(share := USUAL_SHARE) -> bool:
	return Time.get_ticks_usec() - _began_usec < _frame_usec * share


## For a job that last had its turn on the given process frame.
static func gives_turn(last_turn: int, share := USUAL_SHARE) -> bool:
	return has_room(share) or Engine.get_process_frames() - last_turn > LONGEST_WAIT
