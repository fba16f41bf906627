class_name Jukebox
extends AudioStreamPlayer
## Plays the tracks of a folder of assets/audio/music in a shuffled order, each once before any repeats.

@export var fade_seconds := 1.0
## Of silence between two tracks.
@export var gap_seconds := 1.5

var playlist := ""

var _unplayed: Dictionary[String, Array] = {}
var _last: Dictionary[String, String] = {}
var _change: Tween


func _ready() -> void:
	finished.connect(_after_a_gap)


## Fades out what is playing. The sound `fanfare`, if one is named, comes before the first track.
func change_to(wanted: String, fanfare := "") -> void:
	if wanted == playlist and not fanfare:
		return
	playlist = wanted
	_begin_change().tween_property(self, ^"volume_linear", 0.0, fade_seconds if playing else 0.0)
	_change.tween_callback(_start.bind(SoundChannel.path_of(fanfare)) if fanfare else _start_next)


func _after_a_gap() -> void:
	if not _change.is_running():
		_begin_change().tween_callback(_start_next).set_delay(gap_seconds)


func _begin_change() -> Tween:
	if _change:
		_change.kill()
	_change = create_tween()
	return _change


func _start_next() -> void:
	if _unplayed.get(playlist, []).is_empty():
		_unplayed[playlist] = _shuffled()
	if _unplayed[playlist]:
		_last[playlist] = _unplayed[playlist].pop_back()
		_start(_last[playlist])
	else:
		stop()


## Tracks are taken from the back, where the one that has just played must not be.
func _shuffled() -> Array:
	var folder := "res://assets/audio/music".path_join(playlist)
	var tracks := Array(ResourceLoader.list_directory(folder)).map(
		func(file: String) -> String: return folder.path_join(file)
	)
	tracks.shuffle()
	if tracks and tracks[-1] == _last.get(playlist):
		tracks.reverse()
	return tracks


func _start(path: String) -> void:
	stream = load(path)
	volume_linear = 1.0
	play()
